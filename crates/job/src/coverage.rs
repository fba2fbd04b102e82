//! How far each op could be checked.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use irlab_ir::schema::CustomSchema;
use irlab_ir::{AttrKind, Entity, Error, HashMap, Ir, Op, Opaque, Severity, Span, TypeKind};
use irlab_protocol::UncheckedOp;
use irlab_syntax::Lexer;
use irlab_verify::hooks::Advise;

use crate::misspelt_ops;

const MOST_SPANS: usize = 2_000;
const MOST_WARNINGS: usize = 100;

/// Counts of ops. IR may be called valid only if it has no error, and all its ops are `checked`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    pub checked: u32,
    /// The op has a definition, but the real op has rules that it lacks, or it holds a type or an attribute that
    /// could not be checked.
    pub partly: u32,
    /// The op has no definition, or could not be read.
    pub unchecked: u32,
}

impl AddAssign for Coverage {
    fn add_assign(&mut self, other: Self) {
        self.checked += other.checked;
        self.partly += other.partly;
        self.unchecked += other.unchecked;
    }
}

pub struct Census {
    pub coverage: Coverage,
    /// The ops that were not wholly checked, but for those that an error is about.
    pub unchecked: Vec<UncheckedOp>,
    /// Where the names of the first of those are.
    pub spans: Vec<[u32; 2]>,
    /// About the first ops that go against what their dialect [advises](Advise), or that look misspelt.
    pub warnings: Vec<Error>,
}

/// Why a known op is only partly checked, as words to follow its name: ` on !` and `quant`.
type Cause<'a> = (&'static str, &'a str);

impl Census {
    /// A module that the text leaves out does not count.
    pub fn of(ir: &Ir, module: Op) -> Self {
        let (mut coverage, mut spans, mut warnings) = (Coverage::default(), Vec::new(), Vec::new());
        let mut counts = BTreeMap::<(&str, Cause), u32>::new();
        let mut finder = CauseFinder { ir, known: HashMap::default() };
        ir.walk_post_order(module, &mut |op| {
            let span = ir.loc(op).span;
            if op == module && span == Span::NOWHERE {
                return;
            }
            if ir.written.suspects.contains(&op) {
                coverage.unchecked += 1;
                return;
            }
            let follows_advice = follows_advice(ir, op, &mut warnings);
            let cause = if ir.info(op).schema.is_none() && !follows_advice {
                coverage.unchecked += 1;
                let is_first_use = !counts.contains_key(&(ir.op_name(op), ("", "")));
                if is_first_use && let Some(warning) = misspelt_ops::warning(ir, op) {
                    warn(&mut warnings, warning);
                }
                ("", "")
            } else if let Some(cause) = finder.cause(op) {
                coverage.partly += 1;
                cause
            } else {
                coverage.checked += 1;
                return;
            };
            *counts.entry((ir.op_name(op), cause)).or_default() += 1;
            if spans.len() < MOST_SPANS && span != Span::NOWHERE {
                let name = Lexer(ir.source.text).token(span.start).span;
                spans.push([name.start, name.end]);
            }
        });
        let describe = |((op, (link, cause)), count)| UncheckedOp { name: format!("{op}{link}{cause}"), count };
        Self { coverage, unchecked: counts.into_iter().map(describe).collect(), spans, warnings }
    }
}

fn follows_advice(ir: &Ir, op: Op, warnings: &mut Vec<Error>) -> bool {
    match ir.info(op).hooks.get::<Advise>().and_then(|advise| advise.0(ir, op)) {
        Some(Ok(())) => return true,
        Some(Err(warning)) => warn(warnings, warning),
        None => {}
    }
    false
}

fn warn(warnings: &mut Vec<Error>, mut warning: Error) {
    if warnings.len() < MOST_WARNINGS {
        // The passes may have erased the op by the time that this is shown.
        (warning.severity, warning.op) = (Severity::Warning, None);
        warnings.push(warning);
    }
}

struct CauseFinder<'a, 'c> {
    ir: &'a Ir<'c>,
    known: HashMap<Entity, Option<Cause<'a>>>,
}

impl<'a> CauseFinder<'a, '_> {
    fn cause(&mut self, op: Op) -> Option<Cause<'a>> {
        if let Some(gap) = self.ir.info(op).schema.as_ref().and_then(|schema| schema.gaps.first()) {
            return Some((" without ", gap));
        }
        let may_have_any = self.ir.may_have_opaques() || self.ir.may_have_gaps();
        let in_entities = if may_have_any { self.in_entities_of(op) } else { None };
        in_entities.or_else(|| irlab_verify::unchecked_attr(self.ir, op).map(|name| (" with ", name)))
    }

    /// A foreign type is blamed on the op that introduces it, and on those that work on arrays of it.
    fn in_entities_of(&mut self, op: Op) -> Option<Cause<'a>> {
        let ir = self.ir;
        let arrays = ir.operands(op).iter().filter(|&&operand| ir.is_shaped(ir.type_of(operand)));
        let blocks = ir.regions(op).iter().flat_map(|&region| ir.blocks(region));
        let values = arrays.chain(ir.results(op)).chain(blocks.flat_map(|block| ir.arguments(block)));
        let types = values.map(|&value| Entity::Type(ir.type_of(value)));
        let attrs = ir.slots(op).iter().flatten().copied().chain([ir.discardable_dictionary(op)]);
        types.chain(attrs.map(Entity::Attr)).find_map(|entity| self.within(entity))
    }

    fn within(&mut self, entity: Entity) -> Option<Cause<'a>> {
        if let Some(&known) = self.known.get(&entity) {
            return known;
        }
        let ir = self.ir;
        let cause = match entity {
            Entity::Type(ty) if let Some(schema) = ir.type_definition(ty).filter(|schema| !schema.gaps.is_empty()) => {
                Some((" on !", schema.name.as_str()))
            }
            Entity::Attr(attr)
                if let Some(schema) = ir.attr_definition(attr).filter(|schema| !schema.gaps.is_empty()) =>
            {
                Some((" with #", schema.name.as_str()))
            }
            Entity::Type(ty) if let TypeKind::Opaque(opaque) = ir.type_kind(ty) => {
                self.blame(" on !", *opaque, ir.type_definition(ty))
            }
            Entity::Attr(attr) if let AttrKind::Opaque(opaque, _) = ir.attr_kind(attr) => {
                self.blame(" with #", *opaque, ir.attr_definition(attr))
            }
            // A chain of locations may have any length.
            Entity::Attr(attr) if ir.as_location(attr).is_some() => None,
            _ => ir.parts(entity).into_iter().find_map(|part| self.within(part)),
        };
        self.known.insert(entity, cause);
        cause
    }

    /// Text is not checked, but for the mnemonic of a type or an attribute that has a definition.
    fn blame(&self, link: &'static str, opaque: Opaque, definition: Option<&'a CustomSchema>) -> Option<Cause<'a>> {
        let (ir, dialect) = (self.ir, self.ir.name_str(opaque.dialect));
        match definition {
            Some(schema) => (ir.name_str(opaque.body) != schema.mnemonic()).then_some((link, &schema.name)),
            None => ir.dialect_named(dialect).is_none_or(|known| known.schema().is_partial).then_some((link, dialect)),
        }
    }
}
