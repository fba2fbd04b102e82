//! Allocations, and the scopes that end them.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::hooks::Runs;
use irlab_passes::*;
use irlab_verify::RegionBranch;

use crate::affine;
use crate::memref;
use crate::memref::access::is_plain_access;
use crate::shared::build::*;
use crate::shared::{result_type, shape_of, with_shape};

pub static CONSTANT_SIZES: Patterns =
    Patterns(&[Pattern::new("SimplifyAllocConst", "constant sizes go into the type", |rw, op| {
        let (shape, sizes) =
            with_constant_sizes(rw, shape_of(rw, rw.result(op)), rw.operand_group(op, "dynamicSizes"))?;
        let new = like(rw, op).operand_groups(&[&sizes, rw.operand_group(op, "symbolOperands")]);
        replace_and_cast(
            rw,
            op,
            new.results(&[with_shape(rw, result_type(rw, op), &shape)]).with("alignment", rw.attr(op, "alignment")),
        )
    })]);

pub static UNREAD: Patterns = Patterns(&[Pattern::new("SimplifyDeadAlloc", "the memory is never read", |rw, op| {
    let memory = rw.result(op);
    let only_writes =
        |each: Operand| rw.is(each.op, memref::DEALLOC_OP) || rw.is(each.op, memref::STORE_OP) && each.index == 1;
    ensure(rw.uses(memory).all(only_writes))?;
    rw.users(memory).chain([op]).collect::<Vec<_>>().into_iter().for_each(|dead| rw.erase(dead));
    Some(())
})]);

pub static SCOPE: Patterns = Patterns(&[
    Pattern::new("AllocaScopeInliner", "the scope frees nothing that would not be freed there anyway", |rw, op| {
        let mut may_allocate = false;
        rw.walk(op, &mut |inner| {
            may_allocate |= inner != op && takes_stack(rw, inner) != Some(false);
            inner == op || !is_allocation_scope(rw, inner)
        });
        ensure(!may_allocate || is_allocation_scope(rw, rw.parent_op(op)?) && is_last(rw, op))?;
        rw.replace_with_block(op, rw.body(op, 0), &[]);
        Some(())
    }),
    Pattern::new("AllocaScopeHoister", "stack memory is taken once, in the scope further out", hoist),
]);

/// Whether only a terminator follows the op, in a region of one block.
fn is_last(ir: &Ir, op: Op) -> bool {
    let ends = |next| ir.next_op(next).is_none() && ir.info(next).might_have(Trait::Terminator);
    ir.next_op(op).is_some_and(ends) && ir.parent_region(op).and_then(|region| ir.only_block(region)).is_some()
}

fn hoist(rw: &mut Rewriter, op: Op) -> Option<()> {
    let between: Vec<_> = rw.ancestors(op).skip(1).take_while(|&outer| !is_allocation_scope(rw, outer)).collect();
    let &outermost = between.last().filter(|&&outermost| rw.parent_op(outermost).is_some())?;
    ensure(between.iter().chain([&op]).all(|&each| is_last(rw, each)))?;
    let is_outside = |&value: &Value| {
        rw.value_block(value)
            .and_then(|block| rw.block_owner(block))
            .is_none_or(|owner| rw.ancestors(owner).all(|each| each != outermost))
    };
    let mut cycles = Cycles::default();
    let movable = |&inner: &Op| {
        takes_stack(rw, inner) == Some(true)
            && rw.operands(inner).iter().all(is_outside)
            && can_share_cell(rw, &mut cycles, inner, outermost)
    };
    let moved: Vec<_> = rw.post_order(op).into_iter().filter(movable).collect();
    moved.iter().for_each(|&alloca| rw.move_before(alloca, outermost));
    ensure(!moved.is_empty())
}

/// Whether one cell, taken before `outermost`, can stand for each that `alloca` takes inside it.
fn can_share_cell(ir: &Ir, cycles: &mut Cycles, alloca: Op, outermost: Op) -> bool {
    let mut crossed = ir.ancestors(alloca).skip(1).take_while(|&op| Some(op) != ir.parent_op(outermost));
    // An op that does not say where control goes may run its region on many threads at once.
    let runs_in_turn = |op| ir.info(op).schema.is_none() || ir.info(op).hooks.get::<RegionBranch>().is_some();
    // A size that is known only at run time may be too large, or negative, where the op would not have run.
    let guards_size =
        |op| !ir.operands(alloca).is_empty() && (ir.info(op).hooks.get::<Runs>().is_some() || ir.is(op, affine::IF_OP));
    let stays_in_round = || ir.uses(ir.result(alloca)).all(|each| is_plain_access(ir, each));
    crossed.all(|op| runs_in_turn(op) && !guards_size(op))
        && (!cycles.repeats_within_scope(ir, alloca) || stays_in_round())
}
