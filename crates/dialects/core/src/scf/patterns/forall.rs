use irlab_ir::*;
use irlab_passes::*;

use super::for_loop::{Trips, is_entered, trips};
use super::*;
use crate::arith::fold::new_constant;

/// Each kind of bound has its numbers in an attribute, and its values in a group of operands.
const STATIC: [&str; 3] = ["staticLowerBound", "staticUpperBound", "staticStep"];
const OUTPUTS: usize = 3;

type Dimension = [FoldResult; 3];

/// The lower bound, upper bound and step of each dimension.
pub fn dimensions(ir: &Ir, op: Op) -> Vec<Dimension> {
    let parts = [0, 1, 2].map(|part| {
        let mut values = ir.operands(op)[ir.operand_range(op, part)].iter();
        let bound = |number| match number {
            DYNAMIC => FoldResult::Value(*values.next().expect("it was verified")),
            _ => FoldResult::Constant(ir.int_attr(Type::INDEX, number)),
        };
        ir.attr_ints(op, STATIC[part]).into_iter().map(bound).collect::<Vec<_>>()
    });
    (0..parts[0].len()).map(|dimension| parts.each_ref().map(|part| part[dimension])).collect()
}

fn outputs(ir: &Ir, op: Op) -> Values {
    ir.operands(op)[ir.operand_range(op, OUTPUTS)].into()
}

fn set_dimensions(ir: &mut Ir, op: Op, dimensions: &[Dimension]) {
    for (part, name) in STATIC.into_iter().enumerate() {
        let (mut numbers, mut values) = (Vec::new(), Values::new());
        for dimension in dimensions {
            match dimension[part] {
                FoldResult::Constant(attr) => numbers.extend(ir.as_int(attr)),
                FoldResult::Value(value) => {
                    numbers.push(DYNAMIC);
                    values.push(value);
                }
            }
        }
        ir.set_attr(op, name, ir.int_array_attr(Type::I64, &numbers));
        ir.set_operand_group(op, part, &values);
    }
}

pub fn build_bound(rw: &mut Rewriter, loc: Loc, bound: FoldResult) -> Value {
    match bound {
        FoldResult::Value(value) => value,
        FoldResult::Constant(attr) => rw.create_value(new_constant(rw, attr, Type::INDEX, loc)),
    }
}

pub fn always_enters(ir: &Ir, op: Op, _: usize) -> bool {
    dimensions(ir, op).into_iter().all(|dimension| is_entered(trips(ir, dimension, true)))
}

pub static FORALL: Patterns = Patterns(&[
    Pattern::new("ForallOpControlOperandsFolder", "constant bounds go into the loop itself", absorb_constants),
    Pattern::new("ForallOpIterArgsFolder", "an output that is not written or not used is dropped", drop_outputs),
    Pattern::new(
        "ForallOpSingleOrZeroIterationDimsFolder",
        "a dimension with one iteration or none needs no loop",
        drop_trivial_dimensions,
    ),
    Pattern::new(
        "ForallOpReplaceConstantInductionVar",
        "with one iteration, the counter is its lower bound",
        |rw, op| ensure(fix_single_counters(rw, op)),
    ),
]);

fn absorb_constants(rw: &mut Rewriter, op: Op) -> Option<()> {
    let absorb = |bound| match bound {
        FoldResult::Value(value) if constant_i64(rw, value).is_some_and(|number| number != DYNAMIC) => {
            constant(rw, value).map_or(bound, FoldResult::Constant)
        }
        _ => bound,
    };
    let old = dimensions(rw, op);
    let new: Vec<Dimension> = old.iter().map(|dimension| dimension.map(absorb)).collect();
    (new != old).then(|| rw.modify(op, |ir| set_dimensions(ir, op, &new)))
}

/// The ops in the terminator that write into this argument, which is their second operand.
fn writers(ir: &Ir, op: Op, argument: Value) -> Vec<Op> {
    let is_write = |each: &Operand| each.index == 1 && ir.parent_op(each.op) == Some(terminator(ir, op, 0));
    ir.uses(argument).filter(is_write).map(|each| each.op).collect()
}

fn drop_outputs(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (body, outputs) = (rw.body(op, 0), outputs(rw, op));
    let rank = rw.arguments(body).len() - outputs.len();
    let pairs: Vec<(Value, Value)> = rw.results(op).iter().copied().zip(rw.arguments(body)[rank..].to_vec()).collect();
    let dropped: Vec<bool> =
        pairs.iter().map(|&(result, it)| !rw.is_used(result) || writers(rw, op, it).is_empty()).collect();
    ensure(dropped.contains(&true))?;
    let mut kept = Values::new();
    for (index, (result, argument)) in pairs.into_iter().enumerate() {
        if dropped[index] {
            writers(rw, op, argument).into_iter().for_each(|writer| rw.erase(writer));
            rw.replace_all_uses(argument, outputs[index]);
            rw.replace_all_uses(result, outputs[index]);
        } else {
            kept.push(outputs[index]);
        }
    }
    rw.erase_arguments(body, |index| index >= rank && dropped[index - rank]);
    rw.modify(op, |ir| ir.set_operand_group(op, OUTPUTS, &kept));
    rw.erase_results(op, |index| dropped[index]);
    Some(())
}

/// Replaces the counter of each dimension that has one iteration. Returns whether any was in use.
fn fix_single_counters(rw: &mut Rewriter, op: Op) -> bool {
    let mut changed = false;
    for (index, dimension) in dimensions(rw, op).into_iter().enumerate() {
        let counter = rw.arguments(rw.body(op, 0))[index];
        if rw.is_used(counter) && trips(rw, dimension, true) == Some(Trips::One) {
            let lower = build_bound(rw, rw.loc(op), dimension[0]);
            rw.replace_all_uses(counter, lower);
            changed = true;
        }
    }
    changed
}

fn drop_trivial_dimensions(rw: &mut Rewriter, op: Op) -> Option<()> {
    ensure(rw.attr(op, "mapping").and_then(|mapping| rw.as_array(mapping)).is_none_or(<[_]>::is_empty))?;
    let (all, body) = (dimensions(rw, op), rw.body(op, 0));
    let counts: Vec<_> = all.iter().map(|&dimension| trips(rw, dimension, true)).collect();
    if counts.contains(&Some(Trips::None)) {
        rw.replace(op, &outputs(rw, op));
        return Some(());
    }
    let is_single = |index: usize| counts.get(index) == Some(&Some(Trips::One));
    let kept: Vec<Dimension> = (0..all.len()).filter(|&index| !is_single(index)).map(|index| all[index]).collect();
    let can_unwrap = || rw.child_ops(terminator(rw, op, 0)).all(|writer| rw.is(writer, "tensor.parallel_insert_slice"));
    ensure(if kept.is_empty() { can_unwrap() && can_dissolve_scope(rw, op) } else { kept.len() < all.len() })?;
    fix_single_counters(rw, op);
    rw.erase_arguments(body, is_single);
    if kept.is_empty() {
        return unwrap_body(rw, op);
    }
    rw.modify(op, |ir| set_dimensions(ir, op, &kept));
    Some(())
}

/// Replaces a loop without dimensions by its body, and each parallel write by an ordinary one.
fn unwrap_body(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (body, last, initial) = (rw.body(op, 0), terminator(rw, op, 0), outputs(rw, op));
    let writes: Vec<(Op, usize)> = rw.child_ops(last).map(|it| (it, rw.value_position(rw.operand(it, 1)))).collect();
    rw.inline_block(body, rw.parent_block(op)?, Some(op), &initial);
    let mut results = initial;
    for (writer, output) in writes {
        let mut new = rw.new_op("tensor.insert_slice", rw.loc(writer)).operands(rw.operands(writer));
        new.operands[1] = results[output];
        rw.inherent_attrs(writer).for_each(|(name, value)| new.set_attr(name, value));
        results[output] = rw.create_value(new.results(&[rw.type_of(results[output])]));
    }
    rw.erase(last);
    rw.replace(op, &results);
    Some(())
}
