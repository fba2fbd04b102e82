//! Branches whose way is known, and values that pass through a branch or a loop unchanged.

use irlab_ir::*;
use irlab_passes::*;

use crate::tf;
use crate::tf::build::Build;
use crate::tf::checks::control_flow::yielded_values;
use crate::tf::operands::Tensors;

pub static ASSERT: Patterns = Patterns(&[Pattern::new("AssertWithTrue", "the assertion always holds", |rw, op| {
    super::is_all(rw, constant(rw, rw.operand(op, 0)), 1).then(|| rw.erase(op))
})]);

/// The number of the branch that runs, out of `count`.
fn chosen_branch(ir: &Ir, op: Op, count: usize) -> Option<usize> {
    let [known] = ir.operand_ints(op, 0)?[..] else { return None };
    if ir.op_name(op).starts_with(tf::CASE_OP) {
        return Some(usize::try_from(known).ok().filter(|&index| index < count).unwrap_or(count - 1));
    }
    // A tensor that is no scalar is true if it is not empty.
    Some(usize::from(known == 0 && ir.constant_shape(op, 0)?.is_empty()))
}

pub static FUNCTIONAL: Patterns = Patterns(&[
    Pattern::new("FoldConstantBranch", "the branch is known, so it is called directly", |rw, op| {
        let branches = match rw.attr(op, "branches") {
            Some(list) => rw.as_array(list)?.to_vec(),
            None => vec![rw.attr(op, "then_branch")?, rw.attr(op, "else_branch")?],
        };
        let (function, empty) = (branches[chosen_branch(rw, op, branches.len())?], rw.string_attr(""));
        let name = if rw.flag(op, "is_stateless") { tf::PARTITIONED_CALL_OP } else { tf::STATEFUL_PARTITIONED_CALL_OP };
        let call = rw.successor_of(op, name, &rw.operands(op)[1..]).with("f", function);
        rw.replace_with(op, call.with("config", empty).with("config_proto", empty).with("executor_type", empty));
        Some(())
    }),
    Pattern::new("DropAttributes", "the result types already have the shapes", |rw, op| {
        rw.has_attr(op, "output_shapes").then(|| rw.modify(op, |ir| ir.set_attr(op, "output_shapes", None)))
    }),
]);

pub static BRANCHES: Patterns = Patterns(&[
    Pattern::new("FoldConstantIfRegionOp", "the condition is a constant, so only one branch is left", |rw, op| {
        let block = rw.body(op, chosen_branch(rw, op, 2).filter(|_| rw.is(op, tf::IF_REGION_OP))?);
        let last = rw.last_op(block)?;
        rw.insert_before(last);
        for index in 0..rw.operands(last).len() {
            let value = rw.cast(rw.loc(op), rw.operand(last, index), rw.result_types(op)[index]);
            rw.set_operand(last, index, value);
        }
        rw.replace_with_block(op, block, &[]);
        Some(())
    }),
    Pattern::new("CaseOrIfRegionEliminatePassThrough", "every branch gives the same value from outside", |rw, op| {
        // TensorFlow gives up on the whole op if one outer value of the first branch is not that of all.
        ensure(!rw.results(op).is_empty())?;
        let first = yielded_values(rw, op, 0);
        for (index, value) in first.iter().enumerate() {
            let is_given_by = |region| yielded_values(rw, op, region).get(index) == Some(value);
            ensure(rw.value_region(*value) == Some(rw.regions(op)[0]) || (1..rw.regions(op).len()).all(is_given_by))?;
        }
        drop_outer_results(rw, op, |_, _| true)
    }),
]);

fn erase_operands(rw: &mut Rewriter, op: Op, first: usize, erased: &[bool]) {
    let kept = rw.operands(op).iter().enumerate().filter(|&(index, _)| index < first || !erased[index - first]);
    let kept: Values = kept.map(|(_, &value)| value).collect();
    rw.modify(op, |ir| ir.set_operands(op, &kept));
}

/// Drops each `wanted` result that all regions of `op` take from one value outside it.
pub fn drop_outer_results(rw: &mut Rewriter, op: Op, wanted: fn(&Ir, Value) -> bool) -> Option<()> {
    let (regions, results) = (0..rw.regions(op).len(), Values::from(rw.results(op)));
    ensure(regions.clone().all(|region| {
        rw.entry_block(rw.regions(op)[region]).is_some() && yielded_values(rw, op, region).len() == results.len()
    }))?;
    let given = Values::from(yielded_values(rw, op, 0));
    let is_passed = |index: usize| {
        wanted(rw, results[index])
            && rw.value_region(given[index]) != Some(rw.regions(op)[0])
            && rw.type_of(given[index]) == rw.type_of(results[index])
            && regions.clone().all(|region| yielded_values(rw, op, region)[index] == given[index])
    };
    let passed: Vec<_> = (0..results.len()).map(is_passed).collect();
    ensure(passed.contains(&true))?;
    (0..results.len())
        .filter(|&index| passed[index])
        .for_each(|index| rw.replace_all_uses(results[index], given[index]));
    regions.for_each(|region| {
        erase_operands(rw, rw.last_op(rw.body(op, region)).expect("it has a terminator"), 0, &passed)
    });
    rw.erase_results(op, |index| passed[index]);
    Some(())
}

pub static WHILE: Patterns = Patterns(&[
    Pattern::new("WhileRegionExplicitCast", "a cast gives an operand the type that the regions take", |rw, op| {
        let arguments = |region| rw.types_of(rw.arguments(rw.body(op, region)));
        let (wanted, other) = (arguments(0), arguments(1));
        let stale: Vec<_> = (0..wanted.len())
            .filter(|&index| wanted[index] == other[index] && wanted[index] != rw.operand_type(op, index))
            .collect();
        ensure(!stale.is_empty())?;
        for index in stale {
            let value = rw.cast(rw.loc(op), rw.operand(op, index), wanted[index]);
            rw.set_operand(op, index, value);
        }
        Some(())
    }),
    Pattern::new("WhileRegionEliminatePassThrough", "the loop does not change this value", |rw, op| {
        drop_invariants(rw, op, |_, _| true)
    }),
]);

/// Drops each value of a `wanted` type that a loop does not use, or does not change.
pub fn drop_invariants(rw: &mut Rewriter, op: Op, wanted: fn(&Context, Type) -> bool) -> Option<()> {
    let ([condition, body], count) = ([0, 1].map(|region| rw.body(op, region)), rw.operands(op).len());
    let ([decision, last], mut changed) = ([rw.last_op(condition)?, rw.last_op(body)?], false);
    ensure(rw.results(op).len() == count)?;
    let mut erased = vec![false; count];
    for (index, erased) in erased.iter_mut().enumerate() {
        let copies = [rw.arguments(body)[index], rw.arguments(condition)[index], rw.results(op)[index]];
        let (initial, sent) = (rw.operand(op, index), rw.operand(last, index));
        if !wanted(rw, rw.type_of(initial)) {
            continue;
        }
        let source = |&value: &Value| super::inputs_of(rw, value, tf::IDENTITY_OP).map(|[source]| source);
        let next = std::iter::successors(Some(sent), source).last().unwrap_or(sent);
        // What the condition hands on must stay its own argument.
        let is_real = |_: &Ir, each: Operand| each.op != decision || each.index == 0;
        if next == copies[0] || next == initial {
            for copy in copies.into_iter().filter(|&copy| rw.type_of(copy) == rw.type_of(initial)).collect::<Values>() {
                changed |= rw.replace_uses_if(copy, initial, is_real);
            }
        }
        *erased = copies.iter().all(|&copy| !rw.uses(copy).any(|each| is_real(rw, each)));
    }
    if !erased.contains(&true) {
        return ensure(changed);
    }
    for (user, first) in [(op, 0), (last, 0), (decision, 1)] {
        erase_operands(rw, user, first, &erased);
    }
    [condition, body].into_iter().for_each(|block| rw.erase_arguments(block, |index| erased[index]));
    rw.erase_results(op, |index| erased[index]);
    Some(())
}

pub static CALL_MODULE: Patterns = Patterns(&[Pattern::new(
    "EraseUnusedCallModule",
    "a module that calls no function and takes no token only computes its results",
    |rw, op| {
        ensure(rw.array_len(op, "function_list") == 0 && !rw.flag(op, "has_token_input_output") && is_unused(rw, op))?;
        rw.erase(op);
        Some(())
    },
)]);
