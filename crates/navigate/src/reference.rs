//! An op's definition, in words.

use irlab_ir::schema::*;
use irlab_ir::{Context, HashMap};
use irlab_protocol::navigation::{Fact, FactEntry, OpReference};

use crate::snippet::Syntax;

pub fn fact(label: &str, entries: impl IntoIterator<Item = FactEntry>) -> Fact {
    Fact { label: label.into(), entries: entries.into_iter().collect() }
}

pub fn code(code: impl Into<String>) -> FactEntry {
    FactEntry { code: code.into(), ..FactEntry::default() }
}

pub fn words(words: impl Into<String>) -> FactEntry {
    FactEntry { words: words.into(), ..FactEntry::default() }
}

/// The full name of every op that has a definition, dialect by dialect.
pub fn op_names(cx: &Context) -> Vec<String> {
    let dialects = cx.dialects();
    dialects
        .flat_map(|dialect| dialect.schema().ops.iter().map(|(name, _)| format!("{}.{name}", dialect.name())))
        .collect()
}

pub fn op_reference(cx: &Context, name: &str) -> Option<OpReference> {
    let info = cx.op_info(name);
    let schema = info.schema.as_ref()?;
    let entry = |name: &str, text: String| FactEntry { code: name.into(), ..words(text) };
    let group = |group: &ValueGroup| {
        // The summary of a list is worded for an error message.
        let summary = group.constraint.summary.trim_start_matches("variadic of ");
        let arity = match group.arity {
            Arity::One => "",
            Arity::Optional => "optional: ",
            Arity::Variadic => "a list of ",
            Arity::Nested(_) => "lists of ",
        };
        entry(&group.name, format!("{arity}{summary}"))
    };
    let attr = |slot: &AttrSlot| {
        let kind = match slot.constraint.test.base() {
            AttrTest::Enum(named) => format!("one of {}", cx.enum_schema(named.id(cx)).case_list()),
            _ => slot.constraint.summary.clone(),
        };
        entry(
            &slot.name,
            match &slot.presence {
                Presence::Required => kind,
                Presence::Optional => format!("optional: {kind}"),
                Presence::Default(value) | Presence::OptionalDefault(value) => {
                    format!("{kind}; by default {}", value.text)
                }
            },
        )
    };
    let region = |region: &RegionSchema| {
        let blocks = match region.blocks {
            BlockCount::Any => "any number of blocks",
            BlockCount::One => "one block",
            BlockCount::AtMostOne => "at most one block",
            BlockCount::AtLeastOne => "at least one block",
        };
        entry(&region.name, format!("{}{blocks}", if region.variadic { "any number, each of " } else { "" }))
    };
    let successor = |each: &SuccessorSchema| entry(&each.name, if each.variadic { "any number" } else { "" }.into());
    let listed = |names: Vec<String>| (!names.is_empty()).then(|| words(names.join(", ")));
    let mut facts = vec![
        fact("About", schema.description.lines().map(words)),
        fact("Operands", schema.operands.iter().map(group)),
        fact("Results", schema.results.iter().map(group)),
        fact("Attributes", schema.declared_attrs.iter().map(|&slot| attr(&schema.attrs[usize::from(slot)]))),
        fact("Regions", schema.regions.iter().map(region)),
        fact("Successors", schema.successors.iter().map(successor)),
        fact("Stands in", listed(schema.parents.clone())),
        fact("Ends with", schema.terminator.iter().map(code)),
        fact("Requires", schema.predicates.iter().map(|predicate| words(&predicate.summary))),
        fact("Its own rules", schema.rules.iter().map(|rule| code(&rule.text))),
        fact("Not checked", listed(schema.gaps.clone())),
        fact("Effects", listed(schema.effects.iter().map(|effect| effect_words(schema, effect)).collect())),
        fact("Traits", listed(trait_names(schema))),
    ];
    facts.retain(|fact| !fact.entries.is_empty());
    shorten_repeats(&mut facts);
    Some(OpReference {
        name: name.into(),
        syntax: Syntax::of(cx, info, false).example(name),
        facts,
        rules: rules(schema),
    })
}

/// A long constraint is spelt out for the first part that has it.
fn shorten_repeats(facts: &mut [Fact]) {
    const LONG: usize = 60;
    let mut first_with = HashMap::<String, String>::default();
    for entry in facts.iter_mut().flat_map(|fact| &mut fact.entries).filter(|entry| entry.words.len() > LONG) {
        match first_with.get(&entry.words) {
            Some(first) => entry.words = format!("as for {first}"),
            None => _ = first_with.insert(entry.words.clone(), entry.code.clone()),
        }
    }
}

fn effect_words(schema: &OpSchema, effect: &Effect) -> String {
    let verb = match effect.kind {
        EffectKind::Read => "reads",
        EffectKind::Write => "writes",
        EffectKind::Allocate => "allocates",
        EffectKind::Free => "frees",
    };
    let resource = if effect.resource.is_empty() { "memory" } else { &effect.resource };
    format!("{verb} {}", effect.on.map_or(resource, |variable| variable_name(schema, variable)))
}

pub fn variable_name(schema: &OpSchema, variable: Variable) -> &str {
    match variable {
        Variable::Operand(index) => &schema.operands[usize::from(index)].name,
        Variable::Result(index) => &schema.results[usize::from(index)].name,
        Variable::Attr(index) => &schema.attrs[usize::from(index)].name,
        Variable::Region(index) => &schema.regions[usize::from(index)].name,
        Variable::Successor(index) => &schema.successors[usize::from(index)].name,
        Variable::AllOperands => "operands",
        Variable::AllResults => "results",
    }
}

/// MLIR's names, where the definitions have others.
fn trait_names(schema: &OpSchema) -> Vec<String> {
    let has_no_effects = schema.traits.contains(&Trait::KnownEffects) && schema.effects.is_empty();
    let is_pure = has_no_effects && schema.traits.contains(&Trait::Speculatable);
    let name = |each: &Trait| match each {
        Trait::KnownEffects if is_pure => Some("Pure".into()),
        Trait::KnownEffects => has_no_effects.then(|| "NoMemoryEffect".into()),
        Trait::Speculatable if is_pure => None,
        Trait::HasParent | Trait::NamedResults | Trait::UnevenLists => None,
        _ => Some(format!("{each:?}")),
    };
    schema.traits.iter().filter_map(name).collect()
}

fn rules(schema: &OpSchema) -> Vec<String> {
    let has = |traits: &[Trait]| traits.iter().any(|each| schema.traits.contains(each));
    let limits = |groups: &[ValueGroup]| {
        groups.iter().any(|group| !matches!(group.constraint.test, TypeTest::Class(TypeClass::Any)))
    };
    let same_type = [
        Trait::SameOperandsAndResultType,
        Trait::SameTypeOperands,
        Trait::SameOperandsAndResultElementType,
        Trait::SameOperandsElementType,
    ];
    let applying = [
        (limits(&schema.operands), "op.operand-type"),
        (limits(&schema.results), "op.result-type"),
        (schema.attrs.iter().any(|slot| matches!(slot.presence, Presence::Required)), "op.missing-attribute"),
        (!schema.declared_attrs.is_empty(), "op.attribute-kind"),
        (!schema.predicates.is_empty(), "op.type-relation"),
        (has(&same_type), "op.same-type"),
        (has(&[Trait::SameOperandsAndResultShape, Trait::SameOperandsShape, Trait::Elementwise]), "op.same-shape"),
        (has(&[Trait::Cast]), "op.cast-types"),
        (has(&[Trait::InferredResults]), "op.inferred-results"),
        (has(&[Trait::AttrSizedOperandSegments, Trait::AttrSizedResultSegments]), "op.segment-sizes"),
        (has(&[Trait::HasParent]), "op.parent"),
        (has(&[Trait::Terminator]), "block.terminator-not-last"),
        (!schema.successors.is_empty(), "block.branch-arguments"),
        (
            has(&[Trait::SingleBlock]) || schema.regions.iter().any(|each| each.blocks != BlockCount::Any),
            "region.block-count",
        ),
        (has(&[Trait::ImplicitTerminator]), "region.wrong-terminator"),
        (has(&[Trait::IsolatedFromAbove]), "ssa.isolated-from-above"),
        (has(&[Trait::Function]), "function.entry-block"),
        (has(&[Trait::Symbol, Trait::SymbolTable]), "symbol.redefinition"),
    ];
    applying.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| id.into()).collect()
}
