//! Which values the IR shows to be poison for some inputs. Branching on one is undefined behaviour.

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::MakesPoison;
use crate::regions::forwarded_to;
use crate::{constant_value, is_poison};

/// A value that depends on more values than this is not searched to the end, and counts as suspect.
const MOST_SOURCES: usize = 1024;

/// Whether the value depends on an op that can make poison. A function's arguments are taken to be sound.
pub fn may_be_poison(ir: &Ir, value: Value) -> bool {
    let (mut pending, mut seen) = (vec![value], HashSet::new());
    while let Some(value) = pending.pop() {
        if !seen.insert(value) {
            continue;
        }
        if seen.len() > MOST_SOURCES || ir.defining_op(value).is_some_and(|op| makes_poison(ir, op)) {
            return true;
        }
        add_sources(ir, value, &mut pending);
    }
    false
}

fn makes_poison(ir: &Ir, op: Op) -> bool {
    constant_value(ir, op).is_some_and(|value| is_poison(ir, value))
        || ir.info(op).hooks.all::<MakesPoison>().any(|hook| hook.0(ir, op))
}

fn add_sources(ir: &Ir, value: Value, sources: &mut Vec<Value>) {
    let op = match ir.value_def(value) {
        ValueDef::Result(op) => Some(op),
        ValueDef::Argument(block) if ir.previous_block(block).is_none() => ir.block_owner(block),
        ValueDef::Argument(block) => {
            let passed = ir.block_uses(block).filter_map(|branch| ir.successor_operands(branch.op, branch.index));
            return sources.extend(passed.filter_map(|values| values.get(ir.value_position(value))));
        }
        ValueDef::Missing => None,
    };
    let Some(op) = op.filter(|&op| !ir.has_trait(op, Trait::IsolatedFromAbove)) else { return };
    if let Some(forwarded) = forwarded_to(ir, op, value) {
        return sources.extend(forwarded);
    }
    sources.extend_from_slice(ir.operands(op));
    if ir.defining_op(value).is_some() {
        let terminators = ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).filter_map(|it| ir.last_op(it));
        sources.extend(terminators.flat_map(|terminator| ir.operands(terminator)));
    }
}
