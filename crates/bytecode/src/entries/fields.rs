use std::ops::{Deref, DerefMut};

use irlab_ir::Context;

use super::{Entries, Entry, Kind, Sort};
use crate::cursor::Cursor;
use crate::error::Result;
use crate::spelling::{Number, quoted};

/// What the brackets, commas and labels around one field may take.
const PUNCTUATION_BYTES: usize = 4;

static PENDING: Entry = Entry { text: String::new(), kind: Kind::Pending };

/// A cursor that also reads references to strings, attributes and types, and pays for their text.
pub struct Fields<'a, 'b> {
    pub entries: &'a Entries<'a, 'b>,
    input: Cursor<'b>,
    /// The entries that were asked for before they had been decoded.
    pub(super) missing: Vec<usize>,
}

impl<'b> Deref for Fields<'_, 'b> {
    type Target = Cursor<'b>;

    fn deref(&self) -> &Self::Target {
        &self.input
    }
}

impl DerefMut for Fields<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.input
    }
}

impl<'a, 'b> Fields<'a, 'b> {
    pub fn new(entries: &'a Entries<'a, 'b>, input: Cursor<'b>) -> Self {
        Self { entries, input, missing: Vec::new() }
    }

    pub fn cx(&self) -> &'a Context {
        self.entries.cx
    }

    pub fn spend(&self, bytes: usize) -> Result {
        self.entries.budget.spend(bytes.saturating_add(PUNCTUATION_BYTES))
    }

    pub fn entry(&mut self, sort: Sort, index: u64) -> Result<&'a Entry<'b>> {
        let (attrs, types) = self.entries.decoded.split_at(self.entries.attr_count);
        let (table, first) = if sort == Sort::Attr { (attrs, 0) } else { (types, attrs.len()) };
        let Some(entry) = self.pick(table, index)? else {
            self.missing.push(first + index as usize);
            return Ok(&PENDING);
        };
        self.spend(entry.text.len()).map(|()| entry)
    }

    pub fn next(&mut self, sort: Sort) -> Result<&'a Entry<'b>> {
        let index = self.number()?;
        self.entry(sort, index)
    }

    pub fn attr(&mut self) -> Result<&'a str> {
        Ok(&self.next(Sort::Attr)?.text)
    }

    pub fn optional_attr(&mut self) -> Result<Option<&'a str>> {
        let Some(index) = self.optional_number()? else { return Ok(None) };
        Ok(Some(&self.entry(Sort::Attr, index)?.text))
    }

    pub fn ty(&mut self) -> Result<&'a str> {
        Ok(&self.next(Sort::Type)?.text)
    }

    /// The text of a string, a symbol or the like, which must start so.
    pub fn word(&mut self, start: char) -> Result<&'a str> {
        let entry = self.next(Sort::Attr)?;
        match entry.kind {
            Kind::Word if entry.text.starts_with(start) => Ok(&entry.text),
            Kind::Pending => Ok(""),
            _ => Err(self.damaged("an attribute is of the wrong kind")),
        }
    }

    /// What goes inside `loc(...)`.
    pub fn location(&mut self) -> Result<&'a str> {
        let entry = self.next(Sort::Attr)?;
        match entry.kind {
            Kind::Location | Kind::Pending => {
                Ok(entry.text.strip_prefix("loc(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(&entry.text))
            }
            _ => Err(self.damaged("an attribute is not a location")),
        }
    }

    /// An attribute's text that is no alias, which must start so.
    pub fn spelt(&mut self, start: &str) -> Result<&'a str> {
        let entry = self.next(Sort::Attr)?;
        self.spelling_of(entry, start)
    }

    pub fn spelling_of(&self, entry: &'a Entry, start: &str) -> Result<&'a str> {
        match &entry.kind {
            Kind::Spelt(text) if text.starts_with(start) => self.spend(text.len()).map(|()| text.as_str()),
            Kind::Pending => Ok(""),
            _ => Err(self.damaged("an attribute is of the wrong kind")),
        }
    }

    /// In quotes.
    pub fn string(&mut self) -> Result<String> {
        let text = quoted(self.cx(), self.input.item(&self.entries.file.strings)?);
        self.spend(text.len()).map(|()| text)
    }

    pub fn resource_key(&mut self) -> Result<&'a str> {
        let key = self.input.item(self.entries.resource_keys)?;
        self.spend(key.len()).map(|()| key.as_str())
    }

    pub fn each<T>(&mut self, mut field: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count()?).map(|_| field(self)).collect()
    }

    pub fn signed_list(&mut self) -> Result<Vec<i64>> {
        let list = self.list(Cursor::signed)?;
        self.spend(list.len().saturating_mul(PUNCTUATION_BYTES)).map(|()| list)
    }

    /// The little-endian bytes of a constant. A wide one lacks its leading zeros.
    pub fn constant(&mut self, number: Number) -> Result<Vec<u8>> {
        Ok(match number.width() {
            ..=8 => vec![self.byte()?],
            9..=64 => self.signed()?.to_le_bytes().into(),
            _ => self.signed_list()?.into_iter().flat_map(i64::to_le_bytes).collect(),
        })
    }

    pub fn double(&mut self) -> Result<f64> {
        Ok(f64::from_bits(self.signed()? as u64))
    }
}
