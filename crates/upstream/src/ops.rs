//! A dialect's ops.

use std::collections::BTreeMap;

use irlab_builder::Known;
use irlab_builder::format::{self, Scrutiny, Written};
use irlab_builder::rules::NEEDS_RUST;
use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Span};
use irlab_tablegen::Record;

use crate::customs::{presence, unchecked};
use crate::terms::{Setting, part_name};
use crate::text::{camel_case, quoted, snake_case, wrapped};
use crate::writer::Writer;

/// An op's record, and what the importer made of it.
#[derive(Clone, Copy)]
struct Op<'a> {
    record: Record<'a>,
    schema: &'a OpSchema,
}

impl<'a> Op<'a> {
    /// The record of a part's constraint.
    fn constraint(self, name: &str) -> Option<Record<'a>> {
        let parts = ["arguments", "results"].into_iter().filter_map(|field| irlab_ods::declared(self.record, field));
        parts.flatten().find(|part| part.name == name)?.record
    }
}

fn clause(keyword: &str, entries: impl IntoIterator<Item = String>) -> String {
    let entries: Vec<_> = entries.into_iter().collect();
    if entries.is_empty() { String::new() } else { wrapped(2, &format!("{keyword} {}", entries.join(", "))) }
}

impl Writer<'_> {
    pub fn ops(&mut self) -> String {
        let (records, dialect) = (self.records, self.dialect);
        let is_own = |op: &Record| op.record("opDialect").is_some_and(|of| of.text("name") == dialect.name);
        let by_name: BTreeMap<_, _> = records.all().filter(is_own).map(|op| (op.text("opName"), op)).collect();
        dialect.ops.iter().map(|(name, schema)| self.op(name, Op { record: by_name[name.as_str()], schema })).collect()
    }

    /// A name for the constraint of a part, if it is the first to have that one.
    fn hint(&self, op: Op, part: &str) -> String {
        camel_case(&format!("{} {} {part}", self.dialect.name, op.record.text("opName")))
    }

    fn groups(&mut self, op: Op, groups: &[ValueGroup]) -> String {
        let mut entries = Vec::new();
        for ValueGroup { name, arity, constraint } in groups {
            let constraint = self.type_constraint(constraint, op.constraint(name), &self.hint(op, name));
            let arity = match *arity {
                Arity::One => String::new(),
                Arity::Optional => "?".into(),
                Arity::Variadic => "...".into(),
                Arity::Nested(slot) => format!("...[{}]", part_name(op.schema, Variable::Attr(slot))),
            };
            entries.push(format!("{}: {constraint}{arity}", name.replace(' ', "_")));
        }
        format!("({})", entries.join(", "))
    }

    fn header(&mut self, name: &str, op: Op) -> String {
        let mut header = format!("op {}", if name.starts_with(char::is_numeric) { quoted(name) } else { name.into() });
        if !op.schema.operands.is_empty() {
            header += &self.groups(op, &op.schema.operands);
        }
        if !op.schema.results.is_empty() {
            header += &format!(" -> {}", self.groups(op, &op.schema.results));
        }
        let traits: Vec<_> = op.schema.traits.iter().map(|marker| format!("{marker:?}")).collect();
        if !traits.is_empty() {
            header += &format!(": {}", traits.join(" + "));
        }
        wrapped(0, &header)
    }

    fn attr(&mut self, op: Op, slot: u8) -> String {
        let attr = &op.schema.attrs[usize::from(slot)];
        let constraint = self.attr_constraint(&attr.constraint, op.constraint(&attr.name), &self.hint(op, &attr.name));
        format!("{}: {constraint}{}", attr.name, presence(&attr.presence))
    }

    fn predicate(&mut self, schema: &OpSchema, predicate: &Predicate) -> String {
        let (name, setting) = (|variable| part_name(schema, variable), Setting { parts: schema, is_about_attr: false });
        let test = match &predicate.test {
            PredicateTest::Same(aspect, peers) => {
                format!(
                    "same {} {}",
                    snake_case(aspect),
                    peers.iter().copied().map(name).collect::<Vec<_>>().join(", ")
                )
            }
            PredicateTest::Derived { target, source, derivation: Derivation::Term(term) } if term.is_known() => {
                format!("derive {} = {}({})", name(*target), self.braced(term, setting), name(*source))
            }
            PredicateTest::Holds(term) => format!("require {}", self.braced(term, setting)),
            _ => "require unknown".into(),
        };
        wrapped(2, &format!("{test} {}", quoted(&predicate.summary)))
    }

    fn op(&mut self, name: &str, op: Op) -> String {
        let schema = op.schema;
        let mut text = format!("\n{}", self.header(name, op));
        text += &clause("attrs", schema.declared_attrs.iter().map(|&slot| self.attr(op, slot)));
        text += &clause("regions", schema.regions.iter().map(region));
        let successor = |each: &SuccessorSchema| each.name.clone() + if each.variadic { "..." } else { "" };
        text += &clause("successors", schema.successors.iter().map(successor));
        text += &clause("parent", schema.parents.iter().cloned());
        text += &clause("terminator", schema.terminator.clone());
        text += &clause("default_dialect", Some(schema.default_dialect.clone()).filter(|name| !name.is_empty()));
        // With such a clause, passes take the effects to be complete.
        if schema.traits.contains(&Trait::KnownEffects) {
            text += &clause("effects", schema.effects.iter().map(|each| effect(schema, each)));
        }
        for predicate in &schema.predicates {
            text += &self.predicate(schema, predicate);
        }
        text + &syntax(op) + &unchecked(stated_gaps(schema))
    }
}

fn region(region: &RegionSchema) -> String {
    let blocks = match region.blocks {
        BlockCount::Any => "",
        BlockCount::One => ": 1",
        BlockCount::AtMostOne => ": ..1",
        BlockCount::AtLeastOne => ": 1..",
    };
    format!("{}{blocks}{}", region.name.replace(' ', "_"), if region.variadic { " ..." } else { "" })
}

fn effect(schema: &OpSchema, effect: &Effect) -> String {
    let on = effect.on.map_or(String::new(), |variable| format!("({})", part_name(schema, variable)));
    let resource = if effect.resource.is_empty() { String::new() } else { format!(" {}", quoted(&effect.resource)) };
    format!("{}{on}{resource}", snake_case(effect.kind))
}

fn syntax(Op { record, schema }: Op) -> String {
    let text = record.text("assemblyFormat");
    if text.trim().is_empty() {
        return if schema.has_foreign_syntax { "  foreign_syntax\n".into() } else { String::new() };
    }
    // A format that needs a directive or an inferred type comes into use by itself, once a later file has those.
    let written = Written { text, offset: 0, whole: Span::NOWHERE, scrutiny: Scrutiny::Sound };
    let refuse = &mut |_: &str, _: &[Element], span| Err(Diagnostic::error(&NEEDS_RUST, span, ""));
    let is_whole = format::of_op(written, schema, false, refuse).is_ok();
    let has_lists_of_lists = schema.operands.iter().any(|group| matches!(group.arity, Arity::Nested(_)));
    let is_foreign = schema.has_foreign_syntax && is_whole && !has_lists_of_lists;
    let lines: Vec<_> = text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    wrapped(2, &format!("upstream_format {}", lines.join(" "))) + if is_foreign { "  foreign_syntax\n" } else { "" }
}

/// The gaps in constraints and predicates show in their own text.
fn stated_gaps(schema: &OpSchema) -> impl Iterator<Item = &String> {
    let shows_gaps = !schema.operands.iter().chain(&schema.results).all(|group| group.constraint.test.is_known())
        || !schema.attrs.iter().all(|attr| attr.constraint.test.is_known());
    let is_of_predicate = |gap: &str| gap.starts_with("the rule \"") && !schema.predicates.iter().all(Known::is_known);
    schema.gaps.iter().filter(move |gap| !(shows_gaps && gap.contains(" constraint ") || is_of_predicate(gap)))
}
