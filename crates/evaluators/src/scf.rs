//! Structured control flow. The iterations of a parallel loop run in order.

use irlab_dialects_core::integer_math::{self as math, Comparison};
use irlab_dialects_core::scf;
use irlab_dialects_memory::tensor::ParallelInsertSliceOp;
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;

use crate::control::{bad_step, counted_loop, enter, for_each_point};
use crate::memory::slices::{Slice, mixed};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        scf::YIELD_OP | scf::CONDITION_OP | scf::REDUCE_OP | scf::REDUCE_RETURN_OP | scf::FORALL_IN_PARALLEL_OP => {
            yields()
        }
        scf::EXECUTE_REGION_OP => control(|run, _| Ok(enter(run, 0))),
        scf::IF_OP => control(|run, x| Ok(enter(run, usize::from(!x[0].is_true()?)))),
        scf::INDEX_SWITCH_OP => {
            let cases = ir.attr_ints(op, "cases");
            control(move |run, x| {
                let flag = x[0].defined("branches on")?.signed();
                Ok(enter(run, cases.iter().position(|&case| case == flag).map_or(0, |case| case + 1)))
            })
        }
        scf::FOR_OP => {
            let (body, is_unsigned) = (ir.body(op, 0), ir.has_attr(op, "unsignedCmp"));
            control(move |_, operands| for_loop(body, is_unsigned, operands))
        }
        scf::WHILE_OP => {
            let (before, after) = (ir.body(op, 0), ir.body(op, 1));
            control(move |_, inits| Ok(while_loop(before, after, inits)))
        }
        scf::PARALLEL_OP => control(parallel),
        scf::FORALL_OP => control(forall),
        _ => return None,
    })
}

fn for_loop(body: Block, is_unsigned: bool, mut operands: Data) -> Outcome<Next> {
    let bounds: Data = operands.drain(..3).collect();
    for bound in &bounds {
        bound.defined("counts with")?;
    }
    // Passes count the trips as if this could not happen, while lowered code wraps and goes on.
    let overflow = || Fault::undefined(&UNDEFINED, "overflows its counter");
    if let Datum::Int(width, _) = bounds[0] {
        let read = |datum: &Datum| if is_unsigned { i128::from(datum.bits()) } else { i128::from(datum.signed()) };
        let (mut counter, upper, step) = (read(&bounds[0]), read(&bounds[1]), read(&bounds[2]));
        let past_greatest = 1 << (width - u8::from(!is_unsigned));
        if step <= 0 {
            return Err(bad_step());
        }
        return counted_loop(body, operands, move || {
            let now = counter;
            counter += step;
            if now >= past_greatest {
                Err(overflow())
            } else {
                Ok((now < upper).then(|| Datum::wrapped(width, now as u64)))
            }
        });
    }
    let below = if is_unsigned { Comparison::Ult } else { Comparison::Slt };
    let (mut counter, upper, step) = (Some(bounds[0].int()), bounds[1].int(), bounds[2].int());
    if !below.holds(&ApInt::from_i64(step.width(), 0), &step) {
        return Err(bad_step());
    }
    counted_loop(body, operands, move || {
        let now = counter.take().ok_or_else(overflow)?;
        counter = math::add(&now, &step).filter(|next| below.holds(&now, next));
        Ok(below.holds(&now, &upper).then(|| now.into()))
    })
}

fn while_loop(before: Block, after: Block, inits: Data) -> Next {
    let mut is_in_before = false;
    let resume = move |_: &mut Interpreter, mut yielded: Data| {
        is_in_before = !is_in_before;
        Ok(if !is_in_before {
            Next::Repeat(before, yielded)
        } else if yielded.remove(0).is_true()? {
            Next::Repeat(after, yielded)
        } else {
            Next::Results(yielded)
        })
    };
    Next::Enter(before, inits, Some(Box::new(resume)))
}

fn parallel(run: &mut Interpreter, operands: Data) -> Outcome<Next> {
    let (ir, op) = (run.ir, run.op);
    let rank = ir.operand_range(op, 0).len();
    let bounds = operands[..3 * rank].iter().map(|bound| Ok(bound.defined("counts with")?.signed()));
    let bounds = bounds.collect::<Outcome<Vec<_>>>()?;
    let mut reduced: Data = operands[3 * rank..].iter().cloned().collect();
    let reductions = ir.last_op(ir.body(op, 0)).map_or(&[][..], |reduce| ir.regions(reduce));
    for_each_point([&bounds[..rank], &bounds[rank..2 * rank], &bounds[2 * rank..]], &mut |counters| {
        let parts = run.run_region(ir.regions(op)[0], counters)?;
        for ((so_far, part), &reduction) in reduced.iter_mut().zip(parts).zip(reductions) {
            *so_far = run.run_region(reduction, smallvec![so_far.clone(), part])?.swap_remove(0);
        }
        Ok(())
    })?;
    Ok(Next::Results(reduced))
}

/// Every iteration sees the outputs as they were before the loop.
fn forall(run: &mut Interpreter, operands: Data) -> Outcome<Next> {
    let (ir, op) = (run.ir, run.op);
    let list = |group, name| mixed(&ir.attr_ints(op, name), &operands[ir.operand_range(op, group)]);
    let (lower, upper, steps) = (list(0, "staticLowerBound")?, list(1, "staticUpperBound")?, list(2, "staticStep")?);
    let outputs = &operands[ir.operand_range(op, 3)];
    let mut results: Data = outputs.iter().cloned().collect();
    let body = ir.body(op, 0);
    let shared = &ir.arguments(body)[steps.len()..];
    let updates: Vec<_> = ir.last_op(body).into_iter().flat_map(|terminator| ir.child_ops(terminator)).collect();
    for_each_point([&lower, &upper, &steps], &mut |mut arguments| {
        arguments.extend(outputs.iter().cloned());
        run.run_region(ir.regions(op)[0], arguments)?;
        for &update in &updates {
            run.op = update;
            let dest = ParallelInsertSliceOp::of(ir, update).map(|insert| insert.dest(ir));
            let output = shared.iter().position(|&output| Some(output) == dest);
            let output = output.ok_or_else(|| Fault::unsupported("it does not insert into an output of its loop"))?;
            let x = run.values(ir.operands(update))?;
            Slice::of(run, &x)?.insert(run, &x[0], &mut results[output])?;
        }
        run.op = op;
        Ok(())
    })?;
    Ok(Next::Results(results))
}
