//! How MLIR stores the properties that are no attributes. Only bytecode shows that.

use irlab_ir::HashMap;
use irlab_tablegen::{Record, Records};

use crate::ops::declared;

/// A record may be its own base.
const MOST_WRAPPERS: u32 = 8;

#[derive(Clone, PartialEq)]
pub enum Storage {
    Unit,
    Bool,
    /// An integer or an enum.
    Integer,
    Text,
    Optional(Box<Storage>),
    List(Box<Storage>),
    /// C++ reads and writes it.
    Unknown,
}

/// For each op that has any, by its full name: those properties, in the order of their declaration.
pub type NativeProperties = HashMap<String, Vec<(String, Storage)>>;

pub fn native_properties(records: &Records) -> NativeProperties {
    let mut all = NativeProperties::default();
    for op in records.all().filter(|record| record.is_a("Op")) {
        let mut properties = Vec::new();
        if op.flag("useCustomPropertiesEncoding") {
            properties.push((String::new(), Storage::Unknown));
        }
        for argument in declared(op, "arguments").unwrap_or_default() {
            if let Some(property) = argument.record.filter(|record| record.is_a("PropConstraint")) {
                properties.push((argument.name, storage(property, MOST_WRAPPERS)));
            }
        }
        if let Some(dialect) = op.record("opDialect").filter(|_| !properties.is_empty()) {
            all.insert(format!("{}.{}", dialect.text("name"), op.text("opName")), properties);
        }
    }
    all
}

fn storage(property: Record, wrappers_left: u32) -> Storage {
    if wrappers_left == 0 || !property.text("readFromMlirBytecode").is_empty() {
        return Storage::Unknown;
    }
    match property.record("baseProperty").map(|base| storage(base, wrappers_left - 1)) {
        Some(base) if property.is_a("OptionalProp") => Storage::Optional(base.into()),
        Some(base) if property.is_a("ArrayProp") => Storage::List(base.into()),
        Some(base) => base,
        None => match property.name() {
            "UnitProp" => Storage::Unit,
            "BoolProp" => Storage::Bool,
            "StringProp" => Storage::Text,
            _ if property.is_a("IntProp") || property.is_a("EnumProp") => Storage::Integer,
            _ => Storage::Unknown,
        },
    }
}
