//! The cf and ub dialects, and builtin's one cast.

use irlab_dialects_core::{builtin, cf, ub};
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;

use crate::llvm::{descriptors, rows};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        cf::ASSERT_OP => effect(|run, x| match x[0].is_true()? {
            true => Ok(()),
            false => Err(Fault::failed_assertion(run.ir.attr_str(run.op, "msg").unwrap_or_default())),
        }),
        cf::BR_OP => branch(ir, op, |_| Ok(0)),
        cf::COND_BR_OP => branch(ir, op, |x| Ok(usize::from(!x[0].is_true()?))),
        cf::SWITCH_OP => switch(ir, op),
        ub::POISON_OP => {
            let ty = ir.result_types(op)[0];
            let shape: Dims = match ir.is_shaped(ty) && !ir.is_memref(ty) {
                true => ir.shape(ty).filter(|_| ir.has_static_shape(ty))?.into(),
                false => Dims::new(),
            };
            compute(move |run, _| run.splat(&shape, Datum::Poison(op, &"makes it")))
        }
        ub::UNREACHABLE_OP => effect(|_, _| Err(Fault::undefined(&UNDEFINED, "is reached"))),
        builtin::UNREALIZED_CONVERSION_CAST_OP => {
            let (from, to) = (ir.operand_types(op), ir.result_types(op));
            let keeps_bits = |(&from, &to): (&Type, &Type)| {
                let is_int = |ty| !ir.is_shaped(ty) && ir.is_int_or_index(ty);
                let are_alike = ir.is_tensor(from) && ir.is_tensor(to) && ir.shape(from) == ir.shape(to);
                let [from, to] = [from, to].map(|ty| if are_alike { ir.element_type(ty) } else { ty });
                from == to || is_int(from) && is_int(to) && ir.bit_width(from) == ir.bit_width(to)
            };
            let changes_nothing = from.len() == to.len() && from.iter().zip(to).all(keeps_bits);
            if changes_nothing { forwards() } else { rows::cast(ir, op).or_else(|| descriptors::cast(ir, op))? }
        }
        _ => return None,
    })
}

/// For an op whose results are its operands.
pub fn forwards() -> Action {
    control(|_, operands| Ok(Next::Results(operands)))
}

/// For an op whose first successor is the default, and whose others belong to its `case_values`.
pub fn switch(ir: &Ir, op: Op) -> Action {
    let values = ir.attr(op, "case_values").and_then(|values| ir.dense_ints(ir.as_dense(values)?));
    let cases: Vec<_> = values.into_iter().flatten().take(ir.successors(op).len() - 1).collect();
    branch(ir, op, move |x| {
        let flag = x[0].defined("branches on")?.int();
        Ok(cases.iter().position(|case| case.bits() == flag.bits()).map_or(0, |case| case + 1))
    })
}

/// `choose` gives the number of a successor.
pub fn branch(ir: &Ir, op: Op, choose: impl Fn(&[Datum]) -> Outcome<usize> + 'static) -> Action {
    let target = |(number, &block)| (block, ir.successor_operand_range(op, number).unwrap_or_default());
    let targets: Vec<_> = ir.successors(op).iter().enumerate().map(target).collect();
    control(move |_, operands| {
        let (block, passed) = targets[choose(&operands)?].clone();
        Ok(Next::Jump(block, operands[passed].iter().cloned().collect()))
    })
}

/// Runs a region of the running op once. An empty one gives nothing.
pub fn enter(run: &Interpreter, region: usize) -> Next {
    match run.ir.entry_block(run.ir.regions(run.op)[region]) {
        Some(block) => Next::Enter(block, Data::new(), None),
        None => Next::Results(Data::new()),
    }
}

/// A sequential loop. `next` gives the counter of each iteration, which goes before the carried values.
pub fn counted_loop(
    body: Block,
    mut carried: Data,
    mut next: impl FnMut() -> Outcome<Option<Datum>> + 'static,
) -> Outcome<Next> {
    let Some(first) = next()? else { return Ok(Next::Results(carried)) };
    carried.insert(0, first);
    let resume = move |_: &mut Interpreter, mut carried: Data| {
        let Some(counter) = next()? else { return Ok(Next::Results(carried)) };
        carried.insert(0, counter);
        Ok(Next::Repeat(body, carried))
    };
    Ok(Next::Enter(body, carried, Some(Box::new(resume))))
}

pub fn bad_step() -> Box<Fault> {
    Fault::undefined(&UNDEFINED, "has a step that is not positive")
}

/// The iterations of a parallel loop, in order. Each bound and step is given for every counter.
pub fn for_each_point([lower, upper, steps]: [&[i64]; 3], visit: &mut dyn FnMut(Data) -> Outcome) -> Outcome {
    if steps.iter().any(|&step| step <= 0) {
        return Err(bad_step());
    }
    let trips = |dim: usize| {
        let span = if upper[dim] > lower[dim] { upper[dim].abs_diff(lower[dim]) } else { 0 };
        i64::try_from(span.div_ceil(steps[dim] as u64)).unwrap_or(i64::MAX)
    };
    let counts: Dims = (0..steps.len()).map(trips).collect();
    for_each_index(&counts, &mut |trip| {
        let counter = |dim: usize| Datum::index(lower[dim].wrapping_add(trip[dim].wrapping_mul(steps[dim])));
        visit((0..trip.len()).map(counter).collect())
    })
}
