//! Each round of a loop frees the stack memory that it took. Plain branches free nothing, so lowering must see to it.

use irlab_ir::*;
use irlab_passes::*;

use super::patterns::terminator;

/// Keeps the stack from growing with each round, once `the_loop` is no longer a scope. Its rounds must run in turn.
pub fn bound_stack(rw: &mut Rewriter, the_loop: Op) {
    let allocations = stack_allocations(rw, the_loop);
    let mut cycles = Cycles::default();
    let is_one_fixed_cell = |&op: &Op| rw.operands(op).is_empty() && !cycles.repeats_within_scope(rw, op);
    if allocations.iter().all(is_one_fixed_cell) {
        share_cells(rw, the_loop, &allocations);
    } else {
        enclose_body(rw, the_loop);
    }
}

/// No cell outlives its round, so all rounds can use one that is taken in the entry block, which is in no cycle.
fn share_cells(rw: &mut Rewriter, the_loop: Op, allocations: &[Op]) {
    let entry = rw.parent_region(the_loop).and_then(|region| rw.entry_block(region));
    let anchor = if entry == rw.parent_block(the_loop) { Some(the_loop) } else { entry.and_then(|it| rw.last_op(it)) };
    for &op in allocations {
        rw.move_before(op, anchor.expect("the block has a terminator"));
    }
}

/// Puts all of the body but its terminator into a `memref.alloca_scope`.
fn enclose_body(rw: &mut Rewriter, the_loop: Op) {
    let (loc, body, last) = (rw.loc(the_loop), rw.body(the_loop, 0), terminator(rw, the_loop, 0));
    let region = rw.create_region();
    let inside = rw.create_block(region, None, &[]);
    while let Some(op) = rw.first_op(body).filter(|&op| op != last) {
        rw.move_op(op, inside, None);
    }
    let is_from_inside = |&index: &usize| rw.value_block(rw.operand(last, index)) == Some(inside);
    let places: Vec<usize> = (0..rw.operands(last).len()).filter(is_from_inside).collect();
    let values: Values = places.iter().map(|&index| rw.operand(last, index)).collect();
    rw.insert_before(last);
    let scope = rw.create(rw.new_op("memref.alloca_scope", loc).results(&rw.types_of(&values)).regions(&[region]));
    rw.insert_at_end(inside);
    rw.create(rw.new_op("memref.alloca_scope.return", loc).operands(&values));
    for (result, index) in places.into_iter().enumerate() {
        rw.set_operand(last, index, rw.results(scope)[result]);
    }
}
