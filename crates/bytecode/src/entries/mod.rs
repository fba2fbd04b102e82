//! The table of attributes and types, each as text.

mod fields;
mod written;

use std::fmt::Write;

pub use fields::Fields;
use irlab_ir::Context;
pub use written::distinct_number;

use crate::budget::Budget;
use crate::cursor::Cursor;
use crate::dialects;
use crate::error::{Error, Result};
use crate::file::{File, Section};
use crate::spelling::Number;

/// A longer text gets an alias, so that sharing in the file is sharing in the text.
const LONGEST_INLINE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Attr,
    Type,
}

/// An attribute or a type.
pub struct Entry<'b> {
    pub text: String,
    pub kind: Kind<'b>,
}

/// What other entries need to know of one, besides its text.
pub enum Kind<'b> {
    Other,
    /// It stands in for an entry that has not been read yet, and passes for any kind.
    Pending,
    /// Its text is used as a word of a larger one, where no alias could stand.
    Word,
    /// Its text is `loc(...)`, or an alias, which can also stand inside those brackets.
    Location,
    /// It also has a text that is no alias, for where the syntax has no room for one.
    Spelt(String),
    Number(Number),
    Shaped {
        shape: Vec<i64>,
        element: Option<Number>,
    },
    /// The index of its type, and its packed elements.
    Dense(u64, &'b [u8]),
}

impl<'b> Entry<'b> {
    pub fn new(text: impl Into<String>, kind: Kind<'b>) -> Self {
        Self { text: text.into(), kind }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Kind::Other)
    }

    pub fn number(&self) -> Option<Number> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }
}

struct Encoded<'b> {
    dialect: &'b [u8],
    bytes: Cursor<'b>,
    /// Otherwise it is text.
    is_binary: bool,
}

pub struct Entries<'a, 'b> {
    pub cx: &'a Context,
    pub file: &'a File<'b>,
    pub budget: &'a Budget,
    resource_keys: &'a [String],
    /// The attributes, and then the types.
    decoded: Vec<Option<Entry<'b>>>,
    attr_count: usize,
}

impl<'a, 'b> Entries<'a, 'b> {
    /// Writes the definitions of the aliases to `out`.
    pub fn read(
        cx: &'a Context,
        file: &'a File<'b>,
        resource_keys: &'a [String],
        budget: &'a Budget,
        out: &mut String,
    ) -> Result<Self> {
        let (encoded, attr_count) = split(file)?;
        let decoded = encoded.iter().map(|_| None).collect();
        let mut entries = Self { cx, file, budget, resource_keys, decoded, attr_count };
        entries.decode_all(&encoded, out)?;
        Ok(entries)
    }

    /// An entry may name later ones, in chains of any length, so this keeps its own stack. An attempt to decode one
    /// lists the parts that it lacks, and is made again after those.
    fn decode_all(&mut self, encoded: &[Encoded<'b>], out: &mut String) -> Result {
        let mut pending: Vec<_> = (0..encoded.len()).rev().collect();
        let mut is_waiting = vec![false; encoded.len()];
        while let Some(index) = pending.pop() {
            if self.decoded[index].is_some() {
                continue;
            }
            let mut fields = Fields::new(self, encoded[index].bytes);
            let attempt = self.decode(index, &encoded[index], &mut fields);
            let missing = fields.missing;
            if missing.is_empty() {
                self.decoded[index] = Some(self.aliased(index, attempt?, out));
                continue;
            }
            is_waiting[index] = true;
            if missing.iter().any(|&part| is_waiting[part]) {
                return Err(encoded[index].bytes.damaged("an attribute or a type is a part of itself"));
            }
            pending.push(index);
            pending.extend(missing);
        }
        Ok(())
    }

    fn decode(&self, index: usize, encoded: &Encoded<'b>, fields: &mut Fields<'_, 'b>) -> Result<Entry<'b>> {
        let entry = if encoded.is_binary {
            let sort = self.sort(index);
            dialects::decode(encoded.dialect, sort, index, fields)?.ok_or_else(|| Error::UnknownEncoding {
                dialect: String::from_utf8_lossy(encoded.dialect).into(),
                noun: if sort == Sort::Attr { "an attribute" } else { "a type" },
            })?
        } else {
            written::read(index, fields)?
        };
        fields.expect_end().map(|()| entry)
    }

    fn sort(&self, index: usize) -> Sort {
        if index < self.attr_count { Sort::Attr } else { Sort::Type }
    }

    fn aliased(&self, index: usize, entry: Entry<'b>, out: &mut String) -> Entry<'b> {
        let alias = match (&entry.kind, self.sort(index)) {
            (Kind::Word, _) => return entry,
            _ if entry.text.len() <= LONGEST_INLINE => return entry,
            (Kind::Location, _) => format!("#loc{index}"),
            (_, Sort::Attr) => format!("#attr{index}"),
            (_, Sort::Type) => format!("!type{}", index - self.attr_count),
        };
        _ = writeln!(out, "{alias} = {}", entry.text);
        Entry::new(alias, entry.kind)
    }
}

/// Each entry's bytes, and how many are attributes.
fn split<'b>(file: &File<'b>) -> Result<(Vec<Encoded<'b>>, usize)> {
    let (mut sizes, mut data) = (file.section(Section::EntrySizes)?, file.section(Section::Entries)?);
    let (attr_count, type_count) = (sizes.count()?, sizes.count()?);
    let mut encoded = Vec::new();
    while !sizes.is_empty() {
        let dialect = *sizes.item(&file.dialects)?;
        for _ in 0..sizes.count()? {
            let (size, is_binary) = sizes.flagged()?;
            encoded.push(Encoded { dialect, bytes: data.part(size)?, is_binary });
        }
    }
    if encoded.len() != attr_count + type_count {
        return Err(sizes.damaged("the count of attributes and types is wrong"));
    }
    Ok((encoded, attr_count))
}
