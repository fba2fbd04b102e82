//! The header, the sections, and the tables of strings and names.

use irlab_protocol::BYTECODE_MAGIC as MAGIC;

use crate::cursor::Cursor;
use crate::error::{Error, Result};

pub const NEWEST_VERSION: u64 = 6;

/// What each version of the format added.
#[derive(Clone, Copy)]
pub enum Feature {
    DialectVersions = 1,
    RegionSections = 2,
    UseListOrders = 3,
    OptionalArgumentLocations = 4,
    Properties = 5,
    PackedSegmentSizes = 6,
}

#[derive(Clone, Copy)]
pub enum Section {
    Strings = 0,
    Dialects = 1,
    Entries = 2,
    EntrySizes = 3,
    Ops = 4,
    Resources = 5,
    ResourceSizes = 6,
    Properties = 8,
}

pub struct OpName<'b> {
    pub dialect: &'b [u8],
    pub mnemonic: &'b [u8],
    /// Whether the writer had the op's definition.
    pub was_registered: bool,
}

#[derive(Default)]
pub struct File<'b> {
    version: u64,
    sections: [Option<Cursor<'b>>; 9],
    end: Cursor<'b>,
    pub strings: Vec<&'b [u8]>,
    pub dialects: Vec<&'b [u8]>,
    pub op_names: Vec<OpName<'b>>,
    /// Ops with equal properties share one of these.
    pub properties: Vec<Cursor<'b>>,
}

/// Whether the bytes start as MLIR bytecode does.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

impl<'b> File<'b> {
    pub fn read(bytes: &'b [u8]) -> Result<Self> {
        if !is_bytecode(bytes) {
            return Err(Error::NotBytecode);
        }
        let mut input = Cursor::new(bytes);
        input.part(MAGIC.len() as u64)?;
        let (version, producer) = (input.number()?, input.terminated()?);
        if version > NEWEST_VERSION {
            return Err(Error::NewerVersion { version, producer: String::from_utf8_lossy(producer).into() });
        }
        let mut file = Self { version, ..Self::default() };
        while !input.is_empty() {
            let start = input;
            let (id, contents) = input.section()?;
            match file.sections.get_mut(usize::from(id)) {
                Some(place @ None) => *place = Some(contents),
                _ => return Err(start.damaged("a section is unknown or repeated")),
            }
        }
        file.end = input;
        file.read_strings()?;
        file.read_names()?;
        if let Some(mut section) = file.optional_section(Section::Properties) {
            file.properties = section.list(Cursor::sized_part)?;
        }
        Ok(file)
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.version >= feature as u64
    }

    pub fn optional_section(&self, section: Section) -> Option<Cursor<'b>> {
        self.sections[section as usize].filter(|contents| !contents.is_empty())
    }

    pub fn section(&self, section: Section) -> Result<Cursor<'b>> {
        self.sections[section as usize].ok_or_else(|| self.end.damaged("a section is missing"))
    }

    /// The sizes come first, in reverse order. Each counts a final zero.
    fn read_strings(&mut self) -> Result {
        let mut input = self.section(Section::Strings)?;
        for size in input.list(Cursor::number)?.into_iter().rev() {
            let string = input.part(size)?.rest();
            self.strings.push(&string[..string.len().saturating_sub(1)]);
        }
        input.expect_end()
    }

    fn read_names(&mut self) -> Result {
        let mut input = self.section(Section::Dialects)?;
        for _ in 0..input.count()? {
            let (name, has_version) = self.flagged_since(Feature::DialectVersions, &mut input)?;
            self.dialects.push(input.pick(&self.strings, name)?);
            if has_version {
                input.section()?;
            }
        }
        if self.has(Feature::OptionalArgumentLocations) {
            // The same version added a count of all the names.
            input.number()?;
        }
        while !input.is_empty() {
            let dialect = *input.item(&self.dialects)?;
            for _ in 0..input.count()? {
                let (name, was_registered) = self.flagged_since(Feature::Properties, &mut input)?;
                self.op_names.push(OpName { dialect, mnemonic: input.pick(&self.strings, name)?, was_registered });
            }
        }
        Ok(())
    }

    /// A number that has had a flag only since some version.
    pub fn flagged_since(&self, feature: Feature, input: &mut Cursor) -> Result<(u64, bool)> {
        if self.has(feature) { input.flagged() } else { Ok((input.number()?, false)) }
    }
}
