//! The attributes and the properties of an op.

use irlab_ir::schema::*;
use irlab_tablegen::{Record, Value};

use crate::cpp::attr_class;
use crate::importer::{Importer, WithGap};
use crate::predicates;
use crate::type_constraints::{gap_for_record, gap_for_unknown, home};

pub struct ImportedAttr {
    pub slot: AttrSlot,
    pub gap: Option<String>,
    /// A format writes it in a way that only C++ knows.
    pub has_foreign_syntax: bool,
}

/// What the wrappers such as `OptionalAttr` are around.
fn innermost<'r>(mut record: Record<'r>, field: &str) -> Record<'r> {
    // A record may be its own base.
    for _ in 0..32 {
        record = record.record(field).unwrap_or(record);
    }
    record
}

fn typed(class: AttrClass, ty: &str) -> AttrTest {
    AttrTest::Typed(class, TypeTest::Exactly(Literal::new(ty.into())))
}

/// The attribute that holds a C++ number or string.
pub fn plain_value(cpp: &str) -> Option<AttrTest> {
    let integer = |ty| Some(typed(AttrClass::Integer, ty));
    match cpp.trim().rsplit("::").next()? {
        "bool" => Some(AttrTest::Class(AttrClass::Bool)),
        "int8_t" => integer("i8"),
        "int16_t" | "short" => integer("i16"),
        "int32_t" | "int" => integer("i32"),
        "int64_t" | "long" => integer("i64"),
        "uint8_t" => integer("ui8"),
        "uint16_t" => integer("ui16"),
        "uint32_t" | "unsigned" | "unsigned int" => integer("ui32"),
        "uint64_t" | "size_t" => integer("ui64"),
        "float" => Some(typed(AttrClass::Float, "f32")),
        "double" => Some(typed(AttrClass::Float, "f64")),
        "StringRef" | "string" => Some(AttrTest::Class(AttrClass::String)),
        _ => None,
    }
}

impl<'r> Importer<'r> {
    /// The condition of a constraint on attributes, by itself.
    pub fn attr_condition(&self, constraint: Record) -> WithGap<Term> {
        let no_parts = OpSchema::default();
        let mut translator = self.translator(home(innermost(constraint, "baseAttr")), &no_parts);
        let condition = predicates::condition(&mut translator, constraint);
        (condition, translator.has_gap.then(|| gap_for_record(constraint)))
    }

    /// The test for the C++ class that holds the attribute, which decides how it is written.
    pub fn storage(&mut self, attr: Record<'r>) -> Option<AttrTest> {
        let base = innermost(attr, "baseAttr");
        if base.is_a("EnumAttrInfo") {
            return self.integer_enum(base);
        } else if base.name() == "SymbolNameAttr" {
            return Some(AttrTest::Class(AttrClass::SymbolName));
        }
        let class = match attr.get("storageType") {
            Value::Unset if attr.unknown_classes().next().is_none() => "::mlir::Attribute",
            other => other.as_str()?,
        };
        let value_type = attr.record("valueType").map(|ty| {
            let no_parts = OpSchema::default();
            self.translator("", &no_parts).value(ty.text("builderCall"))
        });
        match (attr_class(class), value_type) {
            (Some(AttrTest::Class(class @ (AttrClass::Integer | AttrClass::Float))), Some(Term::Type(ty)))
                if !ty.text.starts_with('!') =>
            {
                Some(AttrTest::Typed(class, TypeTest::Exactly(ty)))
            }
            (Some(test), _) => Some(test),
            (None, _) if base.is_a("AttrInterface") => Some(AttrTest::Class(AttrClass::Any)),
            (None, _) => match self.catalog.find(class, home(base))[..] {
                [definition] if definition.is_a("AttrDef") => self.defined_attr(definition),
                // Only a class that a dialect defines can have a short form.
                [] => Some(AttrTest::Class(AttrClass::Any)),
                _ => None,
            },
        }
    }

    pub fn op_attr(&mut self, name: &str, attr: Record<'r>) -> ImportedAttr {
        let storage = self.storage(attr);
        let has_foreign_syntax = storage.is_none();
        let (test, gap) = match storage.unwrap_or(AttrTest::Class(AttrClass::Any)) {
            flag @ AttrTest::Class(AttrClass::Unit) => (flag, None),
            // The predicate of an enum says only what its storage does.
            storage @ AttrTest::Enum(_) if !attr.is_a("ConfinedAttr") => (storage, None),
            storage => {
                let (condition, gap) = self.attr_condition(attr);
                (AttrTest::AllOf(vec![storage, AttrTest::Holds(condition.into())]), gap)
            }
        };
        let gap =
            if let unknown @ Value::Unknown(_) = attr.get("baseAttr") { Some(gap_for_unknown(unknown)) } else { gap };
        let presence = self.presence(&test, attr.text("defaultValue"), attr.flag("isOptional") || has_foreign_syntax);
        let constraint = AttrConstraint { summary: attr.text("summary").into(), test };
        ImportedAttr { slot: AttrSlot { name: name.into(), constraint, presence }, gap, has_foreign_syntax }
    }

    /// `default` is C++, or empty.
    pub fn presence(&self, test: &AttrTest, default: &str, is_optional: bool) -> Presence {
        match self.literal(test, default).filter(|_| !matches!(test, AttrTest::Class(AttrClass::Unit))) {
            Some(value) if is_optional => Presence::OptionalDefault(value),
            Some(value) => Presence::Default(value),
            None if is_optional || !default.is_empty() => Presence::Optional,
            None => Presence::Required,
        }
    }

    /// A property is kept as the attribute that its generic form shows.
    pub fn op_property(&mut self, name: &str, property: Record<'r>) -> ImportedAttr {
        let base = innermost(property, "baseProperty");
        let item = match base.record("enum") {
            Some(info) => self.integer_enum(info),
            None if base.name() == "UnitProp" => Some(AttrTest::Class(AttrClass::Unit)),
            None => plain_value(base.text("storageType")),
        };
        let test = match (item, property.text("storageType").contains("SmallVector")) {
            (Some(AttrTest::Typed(_, element)), true)
                if element.only_type().is_some_and(|ty| ty.text.starts_with('i')) =>
            {
                Some(AttrTest::Typed(AttrClass::DenseArray, element))
            }
            (item, is_list) => item.filter(|_| !is_list),
        };
        let has_foreign_syntax = test.is_none();
        let is_confined = property.is_a("ConfinedProp")
            || property.record("baseProperty").is_some_and(|inner| inner.is_a("ConfinedProp"));
        let gap = (has_foreign_syntax || is_confined).then(|| format!("the property {name}"));
        let test = test.unwrap_or(AttrTest::Class(AttrClass::Any));
        let is_optional = has_foreign_syntax || property.is_a("OptionalProp") || base.name() == "UnitProp";
        let presence = self.presence(&test, property.text("defaultValue"), is_optional);
        let constraint = AttrConstraint { summary: property.text("summary").into(), test };
        ImportedAttr { slot: AttrSlot { name: name.into(), constraint, presence }, gap, has_foreign_syntax }
    }
}
