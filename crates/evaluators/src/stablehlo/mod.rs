//! StableHLO, and the dialects that JAX emits beside it. Where the specification leaves a result to the
//! implementation, as for an integer division by zero, it is XLA's.

pub mod chlo;
pub mod elementwise;
mod gather;
pub mod matrices;
pub mod numbers;
pub mod products;
mod reductions;
pub mod shapes;
mod special;
mod statistics;
pub mod windows;

use irlab_dialects_stablehlo::stablehlo::dimension_numbers;
pub use irlab_dialects_stablehlo::stablehlo::{Axes, other_axes};
use irlab_dialects_stablehlo::{sdy, stablehlo as hlo};
use irlab_interpreter::*;
use irlab_ir::*;

use crate::control::{enter, forwards};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let token = || compute(|_, _| Ok(Datum::Tuple(Default::default())));
    Some(match ir.op_name(op) {
        hlo::CONSTANT_OP => {
            let value = ir.attr(op, "value")?;
            compute(move |run, _| run.constant(value))
        }
        hlo::RETURN_OP => yields(),
        hlo::IF_OP => control(|run, x| Ok(enter(run, usize::from(!only(&x[0])?.is_true()?)))),
        hlo::CASE_OP => control(|run, x| {
            let (index, last) = (only(&x[0])?.defined("branches on")?.signed(), run.ir.regions(run.op).len() - 1);
            Ok(enter(run, usize::try_from(index).map_or(last, |index| index.min(last))))
        }),
        hlo::WHILE_OP => control(|run, inits| Ok(while_loop(run.ir.body(run.op, 0), run.ir.body(run.op, 1), inits))),
        hlo::COMPOSITE_OP => control(|run, arguments| {
            let decomposition = run.resolve("decomposition")?;
            crate::func::call(run, decomposition, arguments)
        }),
        hlo::OPTIMIZATION_BARRIER_OP | sdy::SHARDING_CONSTRAINT_OP | sdy::RESHARD_OP => forwards(),
        hlo::CUSTOM_CALL_OP
            if ir.attr_str(op, "call_target_name") == Some("Sharding")
                && *ir.operand_types(op) == *ir.result_types(op) =>
        {
            forwards()
        }
        sdy::SHARDING_GROUP_OP => effect(|_, _| Ok(())),
        hlo::TUPLE_OP => compute(|_, members| Ok(Datum::Tuple(members.into_vec().into()))),
        hlo::GET_TUPLE_ELEMENT_OP => {
            let index = ir.attr_int(op, "index")? as usize;
            compute(move |_, x| Ok(if let Datum::Tuple(members) = &x[0] { &members[index] } else { &x[0] }.clone()))
        }
        hlo::CREATE_TOKEN_OP | hlo::AFTER_ALL_OP => token(),
        // There is one process.
        hlo::REPLICA_ID_OP | hlo::PARTITION_ID_OP => compute(|_, _| Ok(Datum::Int(32, 0))),
        hlo::GATHER_OP | hlo::DYNAMIC_GATHER_OP => compute(gather::gather),
        hlo::SCATTER_OP => control(gather::scatter),
        hlo::TORCH_INDEX_SELECT_OP => compute(gather::index_select),
        hlo::DOT_OP | hlo::DOT_GENERAL_OP => compute(products::dot),
        hlo::CONVOLUTION_OP | hlo::DYNAMIC_CONV_OP => compute(products::convolution),
        hlo::CHOLESKY_OP => compute(matrices::cholesky),
        hlo::TRIANGULAR_SOLVE_OP => compute(matrices::triangular_solve),
        hlo::FFT_OP => compute(matrices::fft),
        hlo::REDUCE_OP => control(reductions::reduce),
        hlo::REDUCE_WINDOW_OP => control(reductions::reduce_window),
        hlo::SELECT_AND_SCATTER_OP => compute(reductions::select_and_scatter),
        hlo::MAP_OP => compute(reductions::map),
        hlo::SORT_OP => control(reductions::sort),
        hlo::BATCH_NORM_INFERENCE_OP => compute(statistics::batch_norm_inference),
        hlo::BATCH_NORM_TRAINING_OP => control(statistics::batch_norm_training),
        hlo::BATCH_NORM_GRAD_OP => control(statistics::batch_norm_grad),
        hlo::RNG_OP => compute(statistics::rng),
        _ => return shapes::evaluate(ir, op).or_else(|| elementwise::evaluate(ir, op)),
    })
}

pub fn while_loop(condition: Block, body: Block, inits: Data) -> Next {
    let mut tested = Some(inits.clone());
    let resume = move |_: &mut Interpreter, yielded: Data| {
        Ok(match tested.take() {
            Some(state) if only(&yielded[0])?.is_true()? => Next::Repeat(body, state),
            Some(state) => Next::Results(state),
            None => Next::Repeat(condition, tested.insert(yielded).clone()),
        })
    };
    Next::Enter(condition, inits, Some(Box::new(resume)))
}

/// The element of a tensor that has one.
pub fn only(tensor: &Datum) -> Outcome<&Datum> {
    match tensor.elements() {
        [element] => Ok(element),
        _ => Err(Fault::shapes(tensor.shape(), &[])),
    }
}

fn number_of(ir: &Ir, value: Value) -> Outcome<Number> {
    Number::of(ir, ir.type_of(value)).ok_or_else(|| Fault::unsupported("the interpreter has no quantized numbers"))
}

pub fn operand_number(run: &Interpreter, operand: usize) -> Outcome<Number> {
    number_of(run.ir, run.ir.operand(run.op, operand))
}

pub fn result_number(run: &Interpreter) -> Outcome<Number> {
    number_of(run.ir, run.ir.results(run.op)[0])
}

pub fn attr_int(run: &Interpreter, name: &str) -> i64 {
    run.ir.attr_or_default(run.op, name).and_then(|attr| run.ir.as_int(attr)).unwrap_or_default()
}

pub fn attr_flag(run: &Interpreter, name: &str) -> bool {
    run.ir.attr(run.op, name) == Some(Attr::TRUE)
}

pub fn axes(dims: &[i64]) -> Axes {
    dims.iter().map(|&dim| dim as usize).collect()
}

fn picked(items: &[i64], axes: &[usize]) -> Dims {
    axes.iter().map(|&axis| items[axis]).collect()
}

/// For each index of these axes, how far it is among the elements from where they are all 0.
pub fn offsets(run: &mut Interpreter, shape: &[i64], axes: &[usize]) -> Outcome<Vec<usize>> {
    let (sizes, strides) = (picked(shape, axes), picked(&row_major_strides(shape), axes));
    let mut offsets = Vec::with_capacity(run.reserve(&sizes)?);
    for_each_index(&sizes, &mut |index| {
        offsets
            .push(index.iter().zip(&strides).map(|(at, stride)| at.wrapping_mul(*stride)).fold(0, i64::wrapping_add)
                as usize);
        Ok(())
    })?;
    Ok(offsets)
}

pub fn check_same(one: &[i64], other: &[i64]) -> Outcome {
    if one == other { Ok(()) } else { Err(Fault::shapes(one, other)) }
}
