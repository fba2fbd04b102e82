//! The functions whose buffers cannot be followed.

use irlab_dialects_core::cf;
use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_passes::hooks::Call;
use irlab_passes::own_effects;
use irlab_verify::RegionBranch;

use crate::bufferization::DEALLOC_OP;
use crate::flow::{buffers_in, has_effect_on, is_buffer};
use crate::one_shot::reaches;

rule! {
    /// To free each buffer exactly once, the pass has to see every allocation and every path that a buffer takes.
    /// So nothing may be freed yet, each op on buffers must have known effects, and loops must be structured.
    FOLLOWABLE = "bufferization.followable", "Deallocation can follow every buffer",
}

/// Marks an op that allocates or frees a buffer which the program looks after itself.
pub const MANUAL: &str = "bufferization.manual_deallocation";

/// Whether the function can be given deallocations. That it cannot is an error only if it has buffers.
pub fn can_follow(ir: &Ir, function: Op) -> Result<bool> {
    let ops = ir.post_order(function);
    let has_buffers = |&op: &Op| ir.operands(op).iter().chain(ir.results(op)).any(|&value| is_buffer(ir, value));
    match ops.iter().filter(|&&op| op != function).try_for_each(|op| check(ir, *op, has_buffers(op))) {
        Ok(()) => Ok(true),
        Err(error) if ops.iter().any(has_buffers) => Err(error),
        Err(_) => Ok(false),
    }
}

fn check(ir: &Ir, op: Op, has_buffers: bool) -> Result {
    let hooks = &ir.info(op).hooks;
    let is_followed = hooks.get::<RegionBranch>().is_some() || ir.regions(op).is_empty();
    let loops_back = |&next: &Block| ir.parent_block(op).is_some_and(|own| next == own || reaches(ir, next, own, None));
    let frees = |&operand: &Value| has_effect_on(ir, op, EffectKind::Free, operand);
    let message = if ir.successors(op).iter().any(loops_back) {
        let function = ir.parent_op(op).unwrap_or(op);
        return Err(ir.error(function, &FOLLOWABLE, "Only structured control-flow loops are supported."));
    } else if ir.successors(op).len() > 1 && !ir.is(op, cf::COND_BR_OP) {
        "Terminators with more than one successor are not supported!"
    } else if ir.is(op, DEALLOC_OP) {
        "No deallocation operations must be present when running this pass!"
    } else if !has_buffers {
        return Ok(());
    } else if own_effects(ir, op).is_none() && hooks.get::<Call>().is_none() && !ir.has_trait(op, Trait::Terminator) {
        "ops with unknown memory side effects are not supported"
    } else if !is_followed && !buffers_in(ir, ir.results(op)).is_empty() {
        "All operations with attached regions need to implement the RegionBranchOpInterface."
    } else if !ir.has_attr(op, MANUAL) && ir.operands(op).iter().any(frees) {
        "memory free side-effect on MemRef value not supported!"
    } else {
        return Ok(());
    };
    Err(ir.error(op, &FOLLOWABLE, message))
}
