use irlab_ir::*;
use irlab_passes::*;
use irlab_verify::Target;

use super::*;
use crate::arith;
use crate::arith::fold::compare::comparison;
use crate::arith::fold::{build_int, new_constant};
use crate::scf;

pub fn choose_exit(ir: &Ir, _: Op, constants: &[Option<Attr>]) -> Option<Target> {
    Some(if ir.as_bool(constants[0]?)? { Target::Region(1) } else { Target::Parent })
}

pub fn always_enters(_: &Ir, _: Op, region: usize) -> bool {
    region == 0
}

pub static WHILE: Patterns = Patterns(&[
    Pattern::new("WhileConditionTruth", "in the body of the loop its condition is true", propagate_condition),
    Pattern::new("WhileCmpCond", "the loop's condition has already made this comparison", propagate_comparison),
    Pattern::new("WhileOpAlignBeforeArgs", "the values pass through the test in their own order", align_arguments),
    Pattern::new("WhileMoveIfDown", "an if on the loop's condition belongs in the loop's body", move_if_down),
]);

/// The condition, and each value that goes on with the argument of the body that receives it.
fn handover(ir: &Ir, op: Op) -> (Value, Vec<(Value, Value)>) {
    let operands = ir.operands(terminator(ir, op, 0));
    (operands[0], operands[1..].iter().copied().zip(ir.arguments(ir.body(op, 1)).iter().copied()).collect())
}

fn propagate_condition(rw: &mut Rewriter, op: Op) -> Option<()> {
    let ((condition, pairs), mut truth) = (handover(rw, op), None);
    for (value, argument) in pairs {
        if value == condition && rw.is_used(argument) {
            let truth = *truth.get_or_insert_with(|| build_int(rw, rw.loc(op), Type::I1, 1));
            rw.replace_all_uses(argument, truth);
        }
    }
    truth.map(drop)
}

fn propagate_comparison(rw: &mut Rewriter, op: Op) -> Option<()> {
    let ((condition, pairs), mut changed) = (handover(rw, op), false);
    let known = rw.defined_by(condition, arith::CMPI_OP)?;
    let test = comparison(rw, known)?;
    for ((value, argument), side) in pairs.into_iter().flat_map(|pair| [(pair, 0), (pair, 1)]) {
        if value != rw.operand(known, side) {
            continue;
        }
        for user in rw.users(argument).collect::<Vec<_>>() {
            let is_repeat = !rw.is_erased(user)
                && rw.is(user, arith::CMPI_OP)
                && rw.operand(user, 1 - side) == rw.operand(known, 1 - side);
            if let Some(again) = comparison(rw, user).filter(|&it| is_repeat && (it == test || it == test.inverse())) {
                rw.replace_with(user, new_constant(rw, Attr::bool(again == test), Type::I1, rw.loc(user)));
                changed = true;
            }
        }
    }
    ensure(changed)
}

fn new_while<'c>(ir: &Ir<'c>, old: Op, types: &[Type], regions: [Region; 2]) -> NewOp<'c> {
    ir.new_op(scf::WHILE_OP, ir.loc(old)).operands(ir.operands(old)).results(types).regions(&regions)
}

fn align_arguments(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (before, exit) = (rw.body(op, 0), terminator(rw, op, 0));
    let (arguments, passed) = (Values::from(rw.arguments(before)), &rw.operands(exit)[1..]);
    let mut sorted = Values::from(passed);
    sorted.order_by_key(|&value| rw.value_position(value));
    ensure(*arguments != *passed && sorted == arguments)?;
    let order: Vec<usize> = passed.iter().map(|&value| rw.value_position(value)).collect();
    rw.modify(exit, |ir| ir.splice_operands(exit, 1..1 + arguments.len(), &arguments));
    let (types, regions) = (rw.types_of(&arguments), [rw.take_blocks(rw.regions(op)[0]), rw.create_region()]);
    let after = rw.create_block(regions[1], None, &types.iter().map(|&ty| (ty, rw.loc(op))).collect::<Vec<_>>());
    let new = rw.create(new_while(rw, op, &types, regions));
    let reordered = |values: &[Value]| order.iter().map(|&position| values[position]).collect::<Values>();
    rw.inline_block(rw.body(op, 1), after, None, &reordered(rw.arguments(after)));
    rw.replace(op, &reordered(rw.results(new)));
    Some(())
}

/// The values of the loop's first region that the `then` region of `branch` uses.
fn values_from_test(ir: &Ir, op: Op, branch: Op) -> Values {
    let (mut seen, inside) = (HashSet::new(), ir.region_ops(ir.regions(branch)[0]).flat_map(|it| ir.post_order(it)));
    let used = inside.flat_map(|each| ir.operands(each)).copied();
    used.filter(|&value| ir.value_block(value) == Some(ir.body(op, 0)) && seen.insert(value)).collect()
}

fn move_if_down(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (exit, (condition, pairs)) = (terminator(rw, op, 0), handover(rw, op));
    let branch = rw.previous_op(exit).filter(|&it| rw.is(it, scf::IF_OP) && rw.operand(it, 0) == condition)?;
    ensure(is_bare(rw, branch, 1))?;
    // What the if takes from the test becomes an argument of the body, which is no affine symbol.
    let is_symbol =
        |value| particular_users(rw, value).into_iter().any(|user| rw.ancestors(user).any(|it| it == branch));
    ensure(!values_from_test(rw, op, branch).into_iter().any(is_symbol))?;
    let ([yes, no], body) = ([0, 1].map(|side| yielded(rw, branch, side)), rw.body(op, 1));
    for (value, argument) in pairs {
        if rw.defining_op(value) == Some(branch) {
            rw.replace_all_uses(value, no[rw.value_position(value)]);
            rw.replace_all_uses(argument, yes[rw.value_position(value)]);
        }
    }
    let extra = values_from_test(rw, op, branch);
    let types = [rw.result_types(op), &rw.types_of(&extra)].concat();
    let regions = [0, 1].map(|index| rw.take_blocks(rw.regions(op)[index]));
    let new = rw.create(new_while(rw, op, &types, regions));
    rw.modify(exit, |ir| ir.set_operands(exit, &[ir.operands(exit), &extra].concat()));
    rw.erase(terminator(rw, branch, 0));
    rw.inline_block(rw.body(branch, 0), body, rw.first_op(body), &[]);
    for value in extra {
        let argument = rw.add_argument(body, rw.type_of(value), rw.loc(op));
        replace_uses_in(rw, regions[1], value, argument);
    }
    rw.erase(branch);
    rw.replace(op, &Values::from(&rw.results(new)[..rw.results(op).len()]));
    Some(())
}
