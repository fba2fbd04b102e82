//! The data that text has between `{-#` and `#-}`.

use irlab_ir::Context;

use crate::budget::Budget;
use crate::cursor::Cursor;
use crate::error::{Error, Result};
use crate::file::{File, Section};
use crate::spelling::{hex, quoted};

#[derive(Default)]
pub struct Resources {
    /// In quotes. A `dense_resource` has an index into these.
    pub keys: Vec<String>,
    pub text: String,
}

struct Reader<'a, 'b> {
    cx: &'a Context,
    file: &'a File<'b>,
    budget: &'a Budget,
    sizes: Cursor<'b>,
    data: Cursor<'b>,
}

pub fn read(cx: &Context, file: &File, budget: &Budget) -> Result<Resources> {
    let Some(sizes) = file.optional_section(Section::ResourceSizes) else { return Ok(Resources::default()) };
    let mut reader = Reader { cx, file, budget, sizes, data: file.section(Section::Resources)? };
    let mut external = Vec::new();
    for _ in 0..reader.sizes.count()? {
        let name = *reader.sizes.item(&file.strings)?;
        budget.spend(name.len())?;
        if !irlab_ir::is_bare_identifier(name) {
            return Err(reader.sizes.damaged("a group of resources has no proper name"));
        }
        let lines = reader.group(&mut Vec::new())?;
        external.push(format!("{}: {{{}}}", String::from_utf8_lossy(name), lines.join(",\n")));
    }
    let (mut keys, mut builtin) = (Vec::new(), Vec::new());
    while !reader.sizes.is_empty() {
        let dialect = *reader.sizes.item(&file.dialects)?;
        if dialect != b"builtin" {
            return Err(Error::UnknownEncoding {
                dialect: String::from_utf8_lossy(dialect).into(),
                noun: "a resource",
            });
        }
        builtin.extend(reader.group(&mut keys)?);
    }
    if builtin.is_empty() && external.is_empty() {
        return Ok(Resources { keys, text: String::new() });
    }
    let (builtin, external) = (builtin.join(",\n"), external.join(",\n"));
    let text =
        format!("{{-#\ndialect_resources: {{builtin: {{{builtin}}}}},\nexternal_resources: {{{external}}}\n#-}}\n");
    Ok(Resources { keys, text })
}

impl Reader<'_, '_> {
    fn string(&self, bytes: &[u8]) -> Result<String> {
        let text = quoted(self.cx, bytes);
        self.budget.spend(text.len()).map(|()| text)
    }

    /// A line for each resource that has a value.
    fn group(&mut self, keys: &mut Vec<String>) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for _ in 0..self.sizes.count()? {
            let key = *self.sizes.item(&self.file.strings)?;
            let key = self.string(key)?;
            let (size, kind) = (self.sizes.number()?, self.sizes.byte()?);
            let value = self.data.part(size)?;
            if !value.is_empty() {
                lines.push(format!("{key}: {}", self.value(kind, value)?));
            }
            keys.push(key);
        }
        Ok(lines)
    }

    fn value(&self, kind: u8, mut input: Cursor) -> Result<String> {
        match kind {
            0 => {
                let (alignment, size) = (input.number()?, input.number()?);
                input.align(alignment)?;
                let blob = input.part(size)?.rest();
                self.budget.spend(blob.len().saturating_mul(2))?;
                Ok(hex(&[&(alignment as u32).to_le_bytes(), blob].concat()))
            }
            1 => Ok(input.bool()?.to_string()),
            2 => self.string(input.item(&self.file.strings)?),
            _ => Err(self.sizes.damaged("a resource is of an unknown kind")),
        }
    }
}
