//! `TypeDef` and `AttrDef`.

use irlab_builder::MOST_PARTS;
use irlab_builder::format::{self, Scrutiny, Written};
use irlab_ir::Span;
use irlab_ir::schema::*;
use irlab_tablegen::{Record, Value};

use crate::attr_constraints::plain_value;
use crate::catalog::custom_name;
use crate::cpp::{attr_class, type_class};
use crate::importer::Importer;
use crate::traits::flattened;
use crate::type_constraints::home;

/// A format that `mlir-tblgen` has accepted.
pub fn written(text: &str) -> Written<'_> {
    Written { text, offset: 0, whole: Span::NOWHERE, scrutiny: Scrutiny::Sound }
}

/// The `T` of `Wrapper<T>`, for one of these wrappers.
fn wrapped<'s>(cpp: &'s str, wrappers: &[&str]) -> Option<&'s str> {
    let (outer, inner) = cpp.trim().strip_suffix('>')?.split_once('<')?;
    wrappers.contains(&outer.rsplit("::").next()?).then_some(inner)
}

fn interface_name(interface: Record) -> String {
    match interface.text("cppInterfaceName") {
        "MemRefElementTypeInterface" => MEMREF_ELEMENT.into(),
        "VectorElementTypeInterface" => VECTOR_ELEMENT.into(),
        "" => interface.text("trait").into(),
        name => name.into(),
    }
}

impl<'r> Importer<'r> {
    pub fn custom(&mut self, record: Record<'r>) {
        let (Some(name), is_type) = (custom_name(record), record.is_a("TypeDef")) else { return self.note_cpp() };
        let is_known = self.dialect().schema.customs.iter().any(|other| other.name == name && other.is_type == is_type);
        self.budget.spend(self.dialects[self.current].schema.customs.len());
        if is_known || self.attr_enum(record).is_some() {
            return;
        }
        let mut custom = CustomSchema { name, is_type, class: record.name().into(), ..CustomSchema::default() };
        let (traits, unknown_traits) = flattened(record, &self.budget);
        custom.interfaces = traits.iter().copied().map(interface_name).collect();
        if !unknown_traits.is_empty() {
            custom.interfaces.extend(unknown_traits.into_iter().map(String::from));
            custom.interfaces.extend([MEMREF_ELEMENT, VECTOR_ELEMENT, SHAPED].map(String::from));
        }
        if record.flag("genVerifyDecl") || traits.iter().any(|each| each.is_a("PredTrait")) {
            custom.gaps.push("its C++ verifier".into());
        }
        match self.syntax(record, &mut custom) {
            Some(steps) => custom.syntax = CustomSyntax::Format(steps),
            None => (custom.params, custom.own_type) = (Vec::new(), None),
        }
        let uses_own_parser = if is_type { "useDefaultTypePrinterParser" } else { "useDefaultAttributePrinterParser" };
        if matches!(custom.syntax, CustomSyntax::Text)
            || !record.record("dialect").is_some_and(|dialect| dialect.flag(uses_own_parser))
        {
            self.note_cpp();
        }
        self.dialect().schema.customs.push(custom);
    }

    /// Adds the parameters too. Nothing if any of it needs C++.
    fn syntax(&mut self, record: Record<'r>, custom: &mut CustomSchema) -> Option<Vec<Step>> {
        let declared = &record.dag("parameters")?.arguments;
        if record.flag("hasCustomAssemblyFormat") || declared.len() > MOST_PARTS {
            return None;
        }
        for ((value, name), index) in declared.iter().zip(0..) {
            if self.records.record(value).is_some_and(|param| param.is_a("AttributeSelfTypeParameter")) {
                custom.own_type = Some(index);
            }
            let param = self.param(name.as_deref()?, value, home(record), &mut custom.gaps)?;
            custom.params.push(param);
        }
        // An attribute that has a type among its other parameters says so only in C++.
        if custom.own_type.is_none() && custom.interfaces.iter().any(|name| name == "TypedAttr") {
            return None;
        }
        format::of_params(written(record.text("assemblyFormat")), custom).ok()
    }

    fn param(&mut self, name: &str, value: &Value, home: &str, gaps: &mut Vec<String>) -> Option<Param> {
        let record = self.records.record(value);
        let field = |field: &str| record.map_or("", |record| record.text(field));
        let class = value.as_str().unwrap_or(if field("cppType").is_empty() {
            field("storageType").trim()
        } else {
            field("cppType")
        });
        if !field("parser").is_empty() && !record.is_some_and(|param| param.is_a("EnumParameter")) {
            return None;
        }
        let (optional, list) = (wrapped(class, &["optional"]), wrapped(class, &["ArrayRef", "SmallVector"]));
        let mut constraint =
            AttrConstraint { summary: class.into(), test: self.param_value(optional.or(list).unwrap_or(class), home)? };
        match record {
            Some(record) if record.is_a("TypeConstraint") => {
                let (TypeConstraint { summary, test }, gap) = self.type_constraint(value);
                constraint = AttrConstraint {
                    summary: if record.is_a("TypeDef") { class.into() } else { summary },
                    test: AttrTest::Typed(AttrClass::Type, test),
                };
                gaps.extend(gap);
            }
            Some(record) if record.is_a("AttrConstraint") && !record.is_a("EnumInfo") && !record.is_a("AttrDef") => {
                let (condition, gap) = self.attr_condition(record);
                constraint.test = AttrTest::AllOf(vec![constraint.test, AttrTest::Holds(condition.into())]);
                constraint.summary = record.text("summary").into();
                gaps.extend(gap);
            }
            _ => {}
        }
        if list.is_some() {
            constraint.test = AttrTest::ArrayOf(constraint.test.into());
        }
        let presence = match self.presence(&constraint.test, field("defaultValue"), false) {
            // Reading such a default could need the very definition that it is part of.
            Presence::Default(value) if value.text.starts_with('#') || optional.is_some() => Presence::Optional,
            presence => presence,
        };
        Some(Param {
            slot: AttrSlot { name: name.into(), constraint, presence },
            is_list: list.is_some(),
            class: class.into(),
        })
    }

    /// The attribute that holds a parameter of this C++ type.
    fn param_value(&mut self, class: &str, home: &str) -> Option<AttrTest> {
        if let Some((test, _)) = type_class(class) {
            return Some(AttrTest::Typed(AttrClass::Type, test));
        }
        if let Some(test) = plain_value(class).or_else(|| attr_class(class)) {
            return Some(test).filter(|test| !matches!(test, AttrTest::Class(AttrClass::Unit)));
        }
        let [definition] = self.catalog.find(class, home)[..] else { return None };
        if definition.is_a("TypeDef") {
            custom_name(definition).map(|name| AttrTest::Typed(AttrClass::Type, TypeTest::Custom(name)))
        } else if definition.is_a("AttrDef") {
            // It is written without its name here, so nothing shows where a syntax from C++ would end.
            self.defined_attr(definition).filter(|_| !self.catalog.has_cpp_syntax(definition))
        } else {
            // The attribute class of an enum is written as a number.
            class.trim().ends_with(definition.text("className")).then(|| self.integer_enum(definition))?
        }
    }
}
