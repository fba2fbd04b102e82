//! Checks that a loaded op is what the parser, the printer and the passes take its traits to mean.

use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, HashSet, Result, Span, is_bare_identifier};

use crate::parts;
use crate::rules::{REDEFINITION, STRUCTURE};

/// The traits that a loaded op may name. The others come with a clause, or need hooks to back them.
pub const TRAITS: &str = "Terminator ReturnLike NoTerminator SingleBlock NoRegionArguments IsolatedFromAbove GraphRegions \
    SymbolTable Symbol OptionalSymbol AttrSizedOperandSegments AttrSizedResultSegments ConstantLike Commutative \
    Idempotent Involution Cast Elementwise SameOperandsAndResultType SameOperandsAndResultShape \
    SameOperandsAndResultElementType SameOperandsShape SameOperandsElementType SameTypeOperands InferredResults \
    NamedResults KnownEffects RecursiveMemoryEffects Speculatable RecursivelySpeculatable AutomaticAllocationScope \
    AffineScope EqualLists Function FunctionReturn Call";

/// What is wrong with an op. It may be mended by taking a trait away.
pub struct Misfit {
    pub complaint: &'static str,
    pub blamed: Option<Trait>,
}

/// `name` is the op's, without the dialect's.
pub fn check(name: &str, span: Span, schema: &OpSchema, dialect: &str) -> Result {
    let mut seen = HashSet::default();
    if let Some((part, _)) = parts(schema).find(|(part, _)| !seen.insert(*part)) {
        return Err(Diagnostic::error(&REDEFINITION, span, format!("`{name}` has two parts named `{part}`")));
    }
    match misfit(name, schema, dialect) {
        Some(Misfit { complaint, .. }) => Err(Diagnostic::error(&STRUCTURE, span, format!("`{name}` {complaint}"))),
        None => Ok(()),
    }
}

pub fn misfit(name: &str, schema: &OpSchema, dialect: &str) -> Option<Misfit> {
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
        (is_bare_identifier(format!("{dialect}.{name}").as_bytes()), "must be named with letters, digits, `_` and `.`"),
        (
            lists(operands) < 2 || has(Trait::EqualLists) || has(Trait::AttrSizedOperandSegments),
            "has several operands that vary in number, so it needs the trait `AttrSizedOperandSegments`",
        ),
        (
            lists(results) < 2 || has(Trait::EqualLists) || has(Trait::AttrSizedResultSegments),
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
    ];
    if let Some(&(_, complaint)) = needs.iter().find(|(holds, _)| !holds) {
        return Some(Misfit { complaint, blamed: None });
    }
    let is_in_own_parent = has(Trait::Terminator) && has(Trait::HasParent) && schema.parents.iter().all(is_own);
    let needs_of_traits = [
        (
            Trait::ReturnLike,
            is_in_own_parent,
            "is `ReturnLike`, so it needs `Terminator`, and a `parent` clause with ops of its own dialect",
        ),
        (
            Trait::FunctionReturn,
            is_in_own_parent,
            "returns from a function, so it needs `Terminator`, and a `parent` clause with ops of its own dialect",
        ),
        (
            Trait::Involution,
            is_plain && singles(operands, 1),
            "is an `Involution`, so it has one operand, one result and no regions",
        ),
        (
            Trait::Idempotent,
            is_plain && (singles(operands, 1) || singles(operands, 2)),
            "is `Idempotent`, so it has one or two operands, one result and no regions",
        ),
        (
            Trait::Cast,
            regions.is_empty() && !has(Trait::Terminator),
            "is a `Cast`, so it has no regions and is no terminator",
        ),
        (
            Trait::Commutative,
            successors.is_empty() && (operands.len() == 1 || lists(operands) == 0),
            "is `Commutative`, so it has single operands or one list, and no successors",
        ),
        (
            Trait::ConstantLike,
            is_plain && operands.is_empty() && holds_its_value(schema),
            "is `ConstantLike`, so it is `Pure`, and has no operands, one result and one required attribute `value`. \
             Either the result is a type of a dialect, or `value` is a number or dense elements and there is the clause \
             `same type value, result`",
        ),
        (
            Trait::SymbolTable,
            matches!(&regions[..], [only] if !only.variadic),
            "is a `SymbolTable`, so it has one region",
        ),
        (
            Trait::Function,
            is_function(schema),
            "is a `Function`, so it has the traits, the attributes and the one region of the family `FunctionLike`, and \
             no operands or results",
        ),
        (
            Trait::Call,
            regions.is_empty()
                && !has(Trait::Terminator)
                && has_attr(schema, "callee", true, |test| matches!(test, AttrTest::Class(AttrClass::FlatSymbolRef))),
            "is a `Call`, so it has the attribute `callee: FlatSymbolRefAttr`, has no regions and is no terminator",
        ),
    ];
    let &(marker, _, complaint) = needs_of_traits.iter().find(|&&(marker, holds, _)| has(marker) && !holds)?;
    Some(Misfit { complaint, blamed: Some(marker) })
}

fn has_attr(schema: &OpSchema, name: &str, is_required: bool, fits: fn(&AttrTest) -> bool) -> bool {
    schema.attrs.iter().any(|attr| {
        attr.name == name
            && matches!(attr.presence, Presence::Required) == is_required
            && fits(attr.constraint.test.base())
    })
}

fn is_function(schema: &OpSchema) -> bool {
    let is_string = |test: &AttrTest| matches!(test, AttrTest::Class(AttrClass::String | AttrClass::SymbolName));
    let is_signature =
        |test: &AttrTest| matches!(test, AttrTest::Typed(AttrClass::Type, TypeTest::Class(TypeClass::Function)));
    let are_dictionaries = |test: &AttrTest| matches!(test, AttrTest::ArrayOf(item) if matches!(item.base(), AttrTest::Class(AttrClass::Dictionary)));
    schema.traits.contains(&Trait::Symbol)
        && schema.traits.contains(&Trait::IsolatedFromAbove)
        && matches!(&schema.regions[..], [only] if !only.variadic)
        && schema.operands.is_empty()
        && schema.results.is_empty()
        && schema.successors.is_empty()
        && has_attr(schema, "sym_name", true, is_string)
        && has_attr(schema, "function_type", true, is_signature)
        && has_attr(schema, "arg_attrs", false, are_dictionaries)
        && has_attr(schema, "res_attrs", false, are_dictionaries)
}

/// Folds take the attribute for the result, and do not look at its type again. None of them takes a dialect's type.
fn holds_its_value(schema: &OpSchema) -> bool {
    let ties_types = |predicate: &Predicate| {
        matches!(&predicate.test, PredicateTest::Same(Aspect::Type, tied)
            if tied.contains(&Variable::Attr(0)) && tied.contains(&Variable::Result(0)))
    };
    let [AttrSlot { name, constraint, presence: Presence::Required }] = &schema.attrs[..] else { return false };
    let is_number = is_numeric(&constraint.test) && schema.predicates.iter().any(ties_types);
    name == "value"
        && (is_number || schema.results[0].constraint.test.only_custom().is_some())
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
