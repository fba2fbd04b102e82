//! Checks that a loaded op is what the parser, the printer and the passes take its traits to mean.

use irlab_ir::schema::*;
use irlab_ir::{HashSet, Result, is_bare_identifier};

use crate::cursor::Token;
use crate::errors::{REDEFINITION, STRUCTURE};
use crate::op::parts;

/// The traits that a loaded op may name. The others come with a clause, or need hooks to back them.
pub const TRAITS: &str = "Terminator ReturnLike NoTerminator SingleBlock NoRegionArguments IsolatedFromAbove GraphRegions \
    SymbolTable Symbol OptionalSymbol AttrSizedOperandSegments AttrSizedResultSegments ConstantLike Commutative \
    Idempotent Involution Cast Elementwise SameOperandsAndResultType SameOperandsAndResultShape \
    SameOperandsAndResultElementType SameOperandsShape SameOperandsElementType SameTypeOperands InferredResults \
    NamedResults KnownEffects RecursiveMemoryEffects Speculatable RecursivelySpeculatable AutomaticAllocationScope";

pub fn check(name: Token, schema: &OpSchema, dialect: &str) -> Result {
    let mut seen = HashSet::default();
    if let Some((part, _)) = parts(schema).find(|(part, _)| !seen.insert(*part)) {
        return Err(name.breaks(&REDEFINITION, format!("`{}` has two parts named `{part}`", name.text)));
    }
    let has = |marker| schema.traits.contains(&marker);
    let is_variable = |group: &&ValueGroup| group.arity != Arity::One;
    let lists = |groups: &[ValueGroup]| groups.iter().filter(is_variable).count();
    let singles = |groups: &[ValueGroup], count| groups.len() == count && lists(groups) == 0;
    let OpSchema { operands, results, regions, successors, attrs, .. } = schema;
    let is_plain = regions.is_empty() && !has(Trait::Terminator) && singles(results, 1);
    let mut forwarded = HashSet::default();
    let is_own = |parent: &String| parent.split_once('.').is_some_and(|(prefix, _)| prefix == dialect);
    let is_sizes = |attr: &&AttrSlot| [OPERAND_SEGMENTS, RESULT_SEGMENTS].contains(&attr.name.as_str());
    let needs = [
        (is_bare_identifier(name.text.as_bytes()), "must be named with letters, digits, `_` and `.`"),
        (
            lists(operands) < 2 || has(Trait::AttrSizedOperandSegments),
            "has several operands that vary in number, so it needs the trait `AttrSizedOperandSegments`",
        ),
        (
            lists(results) < 2 || has(Trait::AttrSizedResultSegments),
            "has several results that vary in number, so it needs the trait `AttrSizedResultSegments`",
        ),
        (
            !schema.declared_attrs.iter().map(|&slot| &attrs[usize::from(slot)]).any(|attr| is_sizes(&attr)),
            "cannot declare its segment sizes, which come with a trait",
        ),
        (regions.iter().rev().skip(1).all(|each| !each.variadic), "can have a list of regions only as its last"),
        (successors.iter().rev().skip(1).all(|each| !each.variadic), "can have a list of successors only as its last"),
        (successors.is_empty() || has(Trait::Terminator), "has successors, so it needs the trait `Terminator`"),
        (
            successors.iter().all(|successor| {
                successor.operands.is_none_or(|group| {
                    let is_list = operands[usize::from(group)].arity == Arity::Variadic;
                    is_list && !successor.variadic && forwarded.insert(group)
                })
            }),
            "must give each single successor a list of operands of its own, such as `args: AnyType...`",
        ),
        (schema.terminator.is_none() || !regions.is_empty(), "has a `terminator` clause, but no regions"),
        (
            !has(Trait::ReturnLike)
                || has(Trait::Terminator) && has(Trait::HasParent) && schema.parents.iter().all(is_own),
            "is `ReturnLike`, so it needs `Terminator`, and a `parent` clause with ops of its own dialect",
        ),
        (
            !has(Trait::Involution) || is_plain && singles(operands, 1),
            "is an `Involution`, so it has one operand, one result and no regions",
        ),
        (
            !has(Trait::Idempotent) || is_plain && (singles(operands, 1) || singles(operands, 2)),
            "is `Idempotent`, so it has one or two operands, one result and no regions",
        ),
        (
            !has(Trait::Cast) || regions.is_empty() && !has(Trait::Terminator),
            "is a `Cast`, so it has no regions and is no terminator",
        ),
        (
            !has(Trait::Commutative) || successors.is_empty() && (operands.len() == 1 || lists(operands) == 0),
            "is `Commutative`, so it has single operands or one list, and no successors",
        ),
        (
            !has(Trait::ConstantLike) || is_plain && operands.is_empty() && holds_its_value(schema),
            "is `ConstantLike`, so it is `Pure`, and has no operands, one result, one required attribute `value` that is a \
             number or dense elements, and the clause `same type value, result`",
        ),
        (
            !has(Trait::SymbolTable) || matches!(&regions[..], [only] if !only.variadic),
            "is a `SymbolTable`, so it has one region",
        ),
    ];
    match needs.iter().find(|(holds, _)| !holds) {
        Some((_, complaint)) => Err(name.breaks(&STRUCTURE, format!("`{}` {complaint}", name.text))),
        None => Ok(()),
    }
}

/// Folds take the attribute for the result, and do not look at its type again.
fn holds_its_value(schema: &OpSchema) -> bool {
    let ties_types = |predicate: &Predicate| {
        matches!(&predicate.test, PredicateTest::Same(Aspect::Type, tied)
            if tied.contains(&Variable::Attr(0)) && tied.contains(&Variable::Result(0)))
    };
    matches!(&schema.attrs[..], [AttrSlot { name, constraint, presence: Presence::Required }]
        if name == "value" && is_numeric(&constraint.test))
        && schema.predicates.iter().any(ties_types)
        && schema.traits.contains(&Trait::KnownEffects)
        && schema.effects.is_empty()
}

fn is_numeric(test: &AttrTest) -> bool {
    use AttrClass::*;
    match test.base() {
        AttrTest::AnyOf(tests) => tests.iter().all(is_numeric),
        AttrTest::Class(class) | AttrTest::Typed(class, _) => {
            matches!(class, Bool | Integer | Float | Elements | DenseElements | DenseIntElements)
        }
        _ => false,
    }
}
