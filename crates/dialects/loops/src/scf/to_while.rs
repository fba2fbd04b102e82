//! `scf-for-to-while`.

use irlab_dialects_core::scf::stack::bound_stack;
use irlab_dialects_core::{arith, scf};
use irlab_dialects_memory::shared::terminator;
use irlab_ir::*;
use irlab_passes::*;

use crate::making::Maker;

const SIGNED_LESS: i64 = 2;
const UNSIGNED_LESS: i64 = 6;

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    const PATTERN: Pattern = Pattern::new(
        "ForLoopLoweringPattern",
        "the counter becomes a carried value, with its own test and step",
        lower,
    );
    Greedy::new(&|rw, op| rw.is(op, scf::FOR_OP) && Pattern::apply_first(rw, op, [&PATTERN])).run(runner, root);
    Ok(())
}

fn lower(rw: &mut Rewriter, op: Op) -> Option<()> {
    bound_stack(rw, op);
    let ([start, end, step], body) = ([0, 1, 2].map(|index| rw.operand(op, index)), rw.body(op, 0));
    let (types, last) = (rw.types_of(rw.arguments(body)), terminator(rw, op, 0));
    let mut maker = Maker::before(rw, op);
    let ((before, test), after) = (maker.region(&types), maker.rw.take_blocks(maker.regions(op)[0]));
    let mut new = maker.start(scf::WHILE_OP).operands(&[start]).operands(&maker.operands(op)[3..]);
    new.discardable = maker.all_attrs(op).into();
    let (the_while, loc) = (rw.create(new.results(&types).regions(&[before, after])), rw.loc(op));

    rw.insert_at_end(test);
    let predicate = rw.int_attr(Type::I64, if rw.has_attr(op, "unsignedCmp") { UNSIGNED_LESS } else { SIGNED_LESS });
    let comparison = rw.new_op(arith::CMPI_OP, loc).operands(&[rw.arguments(test)[0], end]).results(&[Type::I1]);
    let goes_on = rw.create_value(comparison.with("predicate", predicate));
    rw.create(rw.new_op(scf::CONDITION_OP, loc).operands(&[goes_on]).operands(rw.arguments(test)));

    rw.insert_at_start(body);
    let next = rw.build(arith::ADDI_OP, loc, &[rw.arguments(body)[0], step], types[0]);
    rw.modify(last, |ir| ir.splice_operands(last, 0..0, &[next]));
    // As in MLIR, the driver meets the body's ops again.
    for inner in rw.ops(body).collect::<Vec<_>>() {
        rw.modify(inner, |_| {});
    }
    rw.replace(op, &Values::from(&rw.results(the_while)[1..]));
    Some(())
}
