use irlab_ir::schema::*;
use irlab_tablegen::Record;

use crate::catalog::custom_name;
use crate::importer::Importer;

fn schema(name: &str, info: Record, storage: EnumStorage) -> EnumSchema {
    let case = |case: Record| Some((case.text("str").to_string(), case.get("value").as_int()? as u64));
    EnumSchema {
        name: name.into(),
        class: format!("{}::{}", info.text("cppNamespace"), info.text("className")),
        cases: info.records("enumerants").filter_map(case).collect(),
        separator: Some(info.text("separator")).filter(|separator| !separator.trim().is_empty()).map(Into::into),
        storage,
    }
}

/// How an `EnumAttr` is written, if it is in one of the two usual ways: whether it has angle brackets.
fn is_bracketed(attr: Record) -> Option<bool> {
    let format: String = attr.text("assemblyFormat").split_whitespace().collect();
    let is_plain = attr.is_a("EnumAttr") && !attr.flag("hasCustomAssemblyFormat");
    ["$value", "`<`$value`>`"].iter().position(|usual| is_plain && format == *usual).map(|index| index == 1)
}

impl<'r> Importer<'r> {
    fn add_enum(&mut self, info: Record<'r>, schema: EnumSchema) -> Option<AttrTest> {
        let name = format!("{}.{}", self.dialects.get(self.current)?.name, schema.name);
        let is_complete = !schema.cases.is_empty() && schema.cases.len() == info.list("enumerants").len();
        if is_complete && self.enums.insert(name.clone(), info).is_none() {
            self.dialect().schema.enums.push(schema);
        }
        self.budget.spend(32 * info.list("enumerants").len());
        is_complete.then(|| AttrTest::Enum(EnumRef::new(name)))
    }

    /// An enum that is stored as an integer.
    pub fn integer_enum(&mut self, info: Record<'r>) -> Option<AttrTest> {
        let width = info.get("bitwidth").as_int().filter(|width| (1..=64).contains(width))?;
        let schema = schema(info.name(), info, EnumStorage::Integer(width as u32));
        let fits = schema.cases.iter().all(|(_, value)| value.checked_shr(width as u32).is_none_or(|rest| rest == 0));
        fits.then(|| self.add_enum(info, schema))?
    }

    /// Adds an attribute of the current dialect as an enum, if it is one that is written in a usual way.
    pub fn attr_enum(&mut self, attr: Record<'r>) -> Option<AttrTest> {
        let (info, bracketed) = (attr.record("enum")?, is_bracketed(attr)?);
        let syntax =
            EnumAttrSyntax { mnemonic: attr.text("mnemonic").into(), bracketed, attr_class: attr.name().into() };
        self.add_enum(info, schema(attr.name(), info, EnumStorage::Attribute(syntax)))
    }

    /// The test for an attribute that a dialect defines.
    pub fn defined_attr(&self, attr: Record) -> Option<AttrTest> {
        let name = custom_name(attr)?;
        let (dialect, mnemonic) = name.split_once('.')?;
        let enums = match self.built_in.dialect_named(dialect) {
            Some(built_in) => &built_in.schema().enums[..],
            None => self.dialects.iter().find(|each| each.name == dialect).map_or(&[][..], |each| &each.schema.enums),
        };
        let is_it =
            |each: &&EnumSchema| matches!(&each.storage, EnumStorage::Attribute(syntax) if syntax.mnemonic == mnemonic);
        Some(match enums.iter().find(is_it) {
            Some(schema) => AttrTest::Enum(EnumRef::new(format!("{dialect}.{}", schema.name))),
            None => AttrTest::Custom(name),
        })
    }

    /// The dialect and the schema of an enum, by its full name.
    pub fn enum_schema<'a>(&'a self, name: &'a str) -> Option<(&'a str, &'a EnumSchema)> {
        let (dialect, own_name) = name.split_once('.')?;
        let schema = match self.built_in.enum_named(name) {
            Some(id) => self.built_in.enum_schema(id),
            None => self
                .dialects
                .iter()
                .find(|each| each.name == dialect)?
                .schema
                .enums
                .iter()
                .find(|each| each.name == own_name)?,
        };
        Some((dialect, schema))
    }
}
