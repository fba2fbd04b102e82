use irlab_ir::schema::*;
use irlab_tablegen::{Record, Value};

use crate::catalog::custom_name;
use crate::cpp::type_class;
use crate::importer::{Importer, WithGap};
use crate::predicates;

/// The namespace that the C++ of a constraint stands in, as far as it says.
pub fn home(constraint: Record<'_>) -> &str {
    constraint.record("dialect").map_or("", |dialect| dialect.text("cppNamespace"))
}

/// The words for a constraint that is not understood.
pub fn gap_for_record(constraint: Record) -> String {
    match constraint.text("summary") {
        "" if constraint.is_anonymous() => "a constraint in C++".into(),
        "" => format!("the constraint {}", constraint.name()),
        summary => irlab_builder::gap_in(summary),
    }
}

pub fn gap_for_unknown(value: &Value) -> String {
    match value {
        Value::Unknown(name) => format!("the definition of {name}"),
        _ => "a constraint in C++".into(),
    }
}

impl Importer<'_> {
    pub fn type_constraint(&mut self, value: &Value) -> WithGap<TypeConstraint> {
        let Some(record) = self.records.record(value) else {
            return (
                TypeConstraint { summary: "any type".into(), ..TypeConstraint::default() },
                Some(gap_for_unknown(value)),
            );
        };
        if let Some(known) = self.type_constraints.get(&record.id) {
            self.budget.spend(irlab_builder::encoded_size(&known.0));
            return known.clone();
        }
        let imported = self.new_type_constraint(record);
        self.type_constraints.insert(record.id, imported.clone());
        imported
    }

    fn new_type_constraint(&self, record: Record) -> WithGap<TypeConstraint> {
        let is_wrapper = record.is_a("Variadic") || record.is_a("Optional");
        let base = record.record("baseType").filter(|_| is_wrapper).unwrap_or(record);
        let no_parts = OpSchema::default();
        let mut translator = self.translator(home(base), &no_parts);
        let condition = predicates::condition(&mut translator, base);
        let gap = translator.has_gap.then(|| match record.get("baseType") {
            unknown @ Value::Unknown(_) => gap_for_unknown(unknown),
            _ => gap_for_record(base),
        });
        let mut tests = Vec::from_iter(self.read_as(base));
        if let Term::Type(literal) = translator.value(base.text("builderCall")) {
            tests.push(TypeTest::Buildable(literal));
        }
        tests.push(TypeTest::Holds(condition.into()));
        (TypeConstraint { summary: base.text("summary").into(), test: TypeTest::AllOf(tests) }, gap)
    }

    /// Whether a format would leave it to C++ to read such a type in a short form.
    pub fn is_read_by_cpp(&self, constraint: Record) -> bool {
        let is_unnamed = |definition: &Record| custom_name(*definition).is_none();
        let class = constraint.text("cppType");
        let has_own_parser =
            constraint.record("dialect").is_some_and(|dialect| !dialect.flag("useDefaultTypePrinterParser"));
        has_own_parser && self.catalog.is_base_of_types(class)
            || self.catalog.find(class, home(constraint)).iter().any(is_unnamed)
    }

    /// The generated parser reads a type as the constraint's C++ class.
    fn read_as(&self, constraint: Record) -> Option<TypeTest> {
        let class = constraint.text("cppType");
        let (test, name) = type_class(class).or_else(|| {
            let [definition] = self.catalog.find(class, home(constraint))[..] else { return None };
            custom_name(definition).filter(|_| definition.is_a("TypeDef")).map(|name| (TypeTest::Custom(name), None))
        })?;
        Some(TypeTest::ReadAs(test.into(), name))
    }
}
