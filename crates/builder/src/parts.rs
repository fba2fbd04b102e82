//! The named parts of an op.

use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Order, Result, Span};

use crate::rules::{LIMIT, UNKNOWN_NAME};

/// Parts are numbered in a byte, and attributes in a 64-bit mask.
pub const MOST_PARTS: usize = 64;

/// Everything that a format or a rule can name.
pub fn parts(schema: &OpSchema) -> impl Iterator<Item = (&String, Variable)> {
    fn numbered(names: Vec<&String>, make: fn(u8) -> Variable) -> impl Iterator<Item = (&String, Variable)> {
        names.into_iter().zip((0..=u8::MAX).map(make))
    }
    numbered(schema.operands.iter().map(|each| &each.name).collect(), Variable::Operand)
        .chain(numbered(schema.results.iter().map(|each| &each.name).collect(), Variable::Result))
        .chain(numbered(schema.attrs.iter().map(|each| &each.name).collect(), Variable::Attr))
        .chain(numbered(schema.regions.iter().map(|each| &each.name).collect(), Variable::Region))
        .chain(numbered(schema.successors.iter().map(|each| &each.name).collect(), Variable::Successor))
}

/// The part that has this name, which is written at `span`.
pub fn variable(schema: &OpSchema, name: &str, span: Span) -> Result<Variable> {
    parts(schema).find(|(part, _)| *part == name).map(|(_, variable)| variable).ok_or_else(|| {
        let error = Diagnostic::error(&UNKNOWN_NAME, span, format!("the definition has nothing named `{name}`"));
        error.misspelt(span, parts(schema).map(|(part, _)| part))
    })
}

/// Nothing for a part that is not an operand or a result.
pub fn group(schema: &OpSchema, variable: Variable) -> Option<&ValueGroup> {
    match variable {
        Variable::Operand(index) => Some(&schema.operands[usize::from(index)]),
        Variable::Result(index) => Some(&schema.results[usize::from(index)]),
        _ => None,
    }
}

/// Nothing for a part that is not made of values.
pub fn arity(schema: &OpSchema, variable: Variable) -> Option<Arity> {
    match variable {
        Variable::AllOperands | Variable::AllResults => Some(Arity::Variadic),
        _ => group(schema, variable).map(|group| group.arity),
    }
}

pub fn add_trait(schema: &mut OpSchema, added: Trait) {
    if !schema.traits.contains(&added) {
        schema.traits.push(added);
    }
}

/// Gives the attributes their slots, once all of them and the traits are known. Other parts refer to them by slot.
pub fn arrange_attrs(schema: &mut OpSchema) {
    let declared: Vec<_> = schema.attrs.iter().map(|attr| attr.name.clone()).collect();
    for (marker, name) in
        [(Trait::AttrSizedOperandSegments, OPERAND_SEGMENTS), (Trait::AttrSizedResultSegments, RESULT_SEGMENTS)]
    {
        if schema.traits.contains(&marker) {
            let test = AttrTest::Typed(AttrClass::DenseArray, TypeTest::Exactly(Literal::new("i32".into())));
            let constraint = AttrConstraint { summary: "i32 dense array attribute".into(), test };
            schema.attrs.push(AttrSlot { name: name.into(), constraint, presence: Presence::Required });
        }
    }
    schema.attrs.order_by(|a, b| a.name.cmp(&b.name));
    let slot = |name: &String| schema.attrs.iter().position(|attr| attr.name == *name).map(|slot| slot as u8);
    schema.declared_attrs = declared.iter().filter_map(slot).collect();
}

pub fn check_counts(schema: &OpSchema, span: Span) -> Result {
    let OpSchema { attrs, operands, results, regions, successors, .. } = schema;
    let counts = [attrs.len(), operands.len(), results.len(), regions.len(), successors.len()];
    if counts.iter().any(|&count| count > MOST_PARTS) {
        return Err(Diagnostic::error(
            &LIMIT,
            span,
            format!("a definition has at most {MOST_PARTS} parts of each kind"),
        ));
    }
    Ok(())
}

/// A type's or an attribute's parameters as the attributes of an op, which is how its format and its rules see them.
pub fn params_as_parts(params: &[Param]) -> OpSchema {
    OpSchema { attrs: params.iter().map(|param| param.slot.clone()).collect(), ..OpSchema::default() }
}

/// The text of the attribute for a case of an enum.
pub fn case_literal(dialect: &str, schema: &EnumSchema, value: u64) -> Literal {
    let mut case = String::new();
    schema.write(value, &mut case);
    if schema.case_of(value).is_some() && !irlab_ir::is_bare_identifier(case.as_bytes()) {
        case = format!("{case:?}");
    }
    Literal::new(match &schema.storage {
        EnumStorage::Integer(width) => format!("{value} : i{width}"),
        EnumStorage::Attribute(syntax) if syntax.bracketed => format!("#{dialect}.{}<{case}>", syntax.mnemonic),
        EnumStorage::Attribute(syntax) => format!("#{dialect}<{} {case}>", syntax.mnemonic),
    })
}
