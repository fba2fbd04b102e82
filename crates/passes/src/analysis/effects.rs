//! What an op does besides giving its results, and so whether it may be erased, merged or moved.

use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;

use crate::hooks::{ListEffects, MayTrap, Speculate};

#[derive(Clone, Copy, Debug)]
pub struct EffectOn<'c> {
    pub kind: EffectKind,
    /// What is affected, if that is known.
    pub value: Option<Value>,
    /// Empty for ordinary memory.
    pub resource: &'c str,
}

pub type Effects<'c> = SmallVec<[EffectOn<'c>; 2]>;

/// The effects of the op itself, without those of the ops in it. Nothing if they are unknown.
#[inline]
pub fn own_effects<'c>(ir: &Ir<'c>, op: Op) -> Option<Effects<'c>> {
    let info = ir.info(op);
    let mut effects = Effects::new();
    if !info.has(Trait::KnownEffects) {
        return match info.hooks.get::<ListEffects>() {
            Some(hook) => hook.0(ir, op),
            None => info.has(Trait::RecursiveMemoryEffects).then_some(effects),
        };
    }
    for declared in &ir.schema(op).effects {
        let on = |value| EffectOn { kind: declared.kind, value, resource: &declared.resource };
        match declared.on {
            Some(variable) => effects.extend(ir.variable_values(op, variable).iter().map(|&value| on(Some(value)))),
            None => effects.push(on(None)),
        }
    }
    Some(effects)
}

/// The first op, be it `op` or one whose effects count as its own, whose effects are unknown or not `allowed`.
fn first_offender(ir: &Ir, op: Op, allowed: &impl Fn(Op, &[EffectOn]) -> bool) -> Option<Op> {
    if !own_effects(ir, op).is_some_and(|effects| allowed(op, &effects)) {
        return Some(op);
    }
    if !ir.has_trait(op, Trait::RecursiveMemoryEffects) {
        return None;
    }
    ir.child_ops(op).find_map(|child| first_offender(ir, child, allowed))
}

pub fn is_effect_free(ir: &Ir, op: Op) -> bool {
    first_offender(ir, op, &|_, effects| effects.is_empty()).is_none()
}

/// True also if its effects are unknown.
pub fn may_have_effect(ir: &Ir, op: Op, kind: EffectKind) -> bool {
    first_offender(ir, op, &|_, effects| effects.iter().all(|effect| effect.kind != kind)).is_some()
}

/// Whether control may not get past the op, as with an assertion or a call. It then guards what follows.
pub fn may_stop(ir: &Ir, op: Op) -> bool {
    first_offender(ir, op, &|_, effects| effects.iter().all(|effect| effect.value.is_some())).is_some()
}

/// Whether a speculatable op, or an op in it, may yet have undefined behaviour where it would not have run.
pub fn may_trap(ir: &Ir, op: Op) -> bool {
    ir.info(op).hooks.all::<MayTrap>().any(|hook| hook.0(ir, op))
        || ir.child_ops(op).any(|child| !is_speculatable(ir, child) || may_trap(ir, child))
}

/// Whether MLIR lets the op run where it would not have. Ask [`may_trap`] too before moving it there.
pub fn is_speculatable(ir: &Ir, op: Op) -> bool {
    let info = ir.info(op);
    let itself = match info.hooks.get::<Speculate>() {
        Some(hook) => hook.0(ir, op),
        None if info.has(Trait::Speculatable) => return true,
        None => info.has(Trait::RecursivelySpeculatable),
    };
    itself && ir.child_ops(op).all(|child| is_speculatable(ir, child))
}

pub fn is_pure(ir: &Ir, op: Op) -> bool {
    is_speculatable(ir, op) && is_effect_free(ir, op)
}

/// Why an op stays even if nothing uses its results. An effect names the op that has it, which may be inside.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Needed {
    Terminator,
    Symbol,
    UnknownEffects(Op),
    Effect(Op, EffectKind),
}

pub const UNUSED: &str = "nothing uses it, and it has no effect";

/// Reading does not count, and nor does anything done to memory that the op itself allocates and returns.
fn lasting_effect(ir: &Ir, op: Op, effects: &[EffectOn]) -> Option<EffectKind> {
    let is_own = |value| {
        ir.defining_op(value) == Some(op)
            && effects.iter().any(|effect| effect.kind == EffectKind::Allocate && effect.value == Some(value))
    };
    let lasts = |effect: &&EffectOn| effect.kind != EffectKind::Read && !effect.value.is_some_and(is_own);
    effects.iter().find(lasts).map(|effect| effect.kind)
}

#[inline]
pub fn why_needed(ir: &Ir, op: Op) -> Option<Needed> {
    let info = ir.info(op);
    if info.has(Trait::Terminator) {
        return Some(Needed::Terminator);
    } else if info.has(Trait::Symbol) || info.has(Trait::OptionalSymbol) && irlab_verify::is_symbol(ir, op) {
        return Some(Needed::Symbol);
    }
    let offender = first_offender(ir, op, &|op, effects| lasting_effect(ir, op, effects).is_none())?;
    let kind = own_effects(ir, offender).and_then(|effects| lasting_effect(ir, offender, &effects));
    Some(kind.map_or(Needed::UnknownEffects(offender), |kind| Needed::Effect(offender, kind)))
}

#[inline]
pub fn is_unused(ir: &Ir, op: Op) -> bool {
    ir.results(op).iter().all(|&result| !ir.is_used(result))
}

#[inline]
pub fn is_trivially_dead(ir: &Ir, op: Op) -> bool {
    is_unused(ir, op) && why_needed(ir, op).is_none()
}
