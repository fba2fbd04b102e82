//! Puts a dialect's file together.

use std::collections::{BTreeMap, BTreeSet};

use irlab_builder::DialectBuilder;
use irlab_tablegen::Records;

use crate::text::wrapped;

pub struct Writer<'a> {
    pub records: &'a Records,
    pub dialect: &'a DialectBuilder,
    /// The items that others rely on: interfaces, and the C++ predicates that a later file may restate.
    pub declarations: BTreeSet<String>,
    /// The named constraints, by their keyword and their name.
    pub constraints: BTreeMap<(&'static str, String), String>,
}

pub fn write(records: &Records, dialect: &DialectBuilder) -> String {
    let mut writer = Writer { records, dialect, declarations: BTreeSet::new(), constraints: BTreeMap::new() };
    let enums: String = dialect.schema.enums.iter().map(|each| writer.enumeration(each)).collect();
    let customs: String = dialect.schema.customs.iter().map(|custom| writer.custom(custom)).collect();
    let ops = writer.ops();

    let mut text = String::from("// Generated from MLIR 22 by `cargo xtask upstream-ops`. Do not edit.\n\n");
    text += &format!("dialect {}\n  generated\n", dialect.name);
    if writer.has_unknown_types() {
        text += "  partial_types\n";
    }
    text.push('\n');
    for declaration in &writer.declarations {
        text += &wrapped(0, declaration);
    }
    text += &enums;
    text.push('\n');
    for ((keyword, name), constraint) in &writer.constraints {
        text += &wrapped(0, &format!("{keyword} {name} = {constraint}"));
    }
    text + &customs + &ops
}

impl Writer<'_> {
    /// Whether C++ reads some of its types or attributes by mnemonics that no record gives.
    fn has_unknown_types(&self) -> bool {
        let is_own =
            |record: &irlab_tablegen::Record| record.is_a("Dialect") && record.text("name") == self.dialect.name;
        let Some(dialect) = self.records.all().find(is_own) else { return false };
        let is_unnamed = |record: irlab_tablegen::Record| {
            record.is_a("AttrOrTypeDef")
                && record.record("dialect").is_some_and(|of| is_own(&of))
                && record.text("mnemonic").is_empty()
        };
        let has_own_parser = |flag, is_type| {
            !dialect.flag(flag) && self.dialect.schema.customs.iter().any(|custom| custom.is_type == is_type)
        };
        ["parseType", "parseAttribute"].iter().any(|method| dialect.text("extraClassDeclaration").contains(method))
            || has_own_parser("useDefaultTypePrinterParser", true)
            || has_own_parser("useDefaultAttributePrinterParser", false)
            || self.records.all().any(|record| {
                record.is_a("DialectType")
                    && !record.is_a("TypeDef")
                    && record.record("dialect").is_some_and(|of| is_own(&of))
            })
            || self.records.all().any(is_unnamed)
    }
}
