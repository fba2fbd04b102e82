//! tosa, as its specification has it. A `!tosa.shape` is held as a list of indices.

mod elementwise;
mod fixed_point;
mod images;
mod layout;
mod products;
mod reductions;
mod shapes;

use irlab_dialects_tosa::tosa;
use irlab_interpreter::*;
use irlab_ir::*;
use irlab_verify::nearest_symbol_table;

use crate::control::forwards;
use crate::stablehlo::numbers::whole;
use crate::stablehlo::{only, while_loop};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        tosa::CONST_OP => {
            let values = ir.attr(op, "values")?;
            compute(move |run, _| run.constant(values))
        }
        tosa::IDENTITY_OP => forwards(),
        tosa::YIELD_OP => yields(),
        tosa::COND_IF_OP => control(|run, mut x| {
            let region = usize::from(!only(&x.remove(0))?.is_true()?);
            Ok(Next::Enter(run.ir.body(run.op, region), x, None))
        }),
        tosa::WHILE_LOOP_OP => {
            control(|run, inputs| Ok(while_loop(run.ir.body(run.op, 0), run.ir.body(run.op, 1), inputs)))
        }
        tosa::VARIABLE_READ_OP => {
            let variable = variable_of(ir, op)?;
            compute(move |run, _| read_variable(run, variable))
        }
        tosa::VARIABLE_WRITE_OP => {
            let variable = variable_of(ir, op)?;
            effect(move |run, x| {
                run.globals.insert(variable, x[0].clone());
                Ok(())
            })
        }
        tosa::CONV2D_OP | tosa::CONV3D_OP | tosa::DEPTHWISE_CONV2D_OP | tosa::TRANSPOSE_CONV2D_OP => {
            compute(products::convolution)
        }
        tosa::MATMUL_OP => compute(products::matmul),
        tosa::AVG_POOL2D_OP => compute(images::average_pool),
        tosa::MAX_POOL2D_OP => compute(images::max_pool),
        tosa::RESIZE_OP => compute(images::resize),
        tosa::FFT2D_OP | tosa::RFFT2D_OP => control(images::transform),
        tosa::RESCALE_OP => compute(fixed_point::rescale),
        tosa::TABLE_OP => compute(fixed_point::table),
        _ => {
            let kinds = [layout::evaluate, reductions::evaluate, shapes::evaluate, elementwise::evaluate];
            return kinds.iter().find_map(|evaluate| evaluate(ir, op));
        }
    })
}

fn variable_of(ir: &Ir, access: Op) -> Option<Op> {
    let name = ir.attr(access, "name")?;
    ir.child_ops(nearest_symbol_table(ir, access)?).find(|&op| ir.attr(op, "sym_name") == Some(name))
}

fn read_variable(run: &mut Interpreter, variable: Op) -> Outcome<Datum> {
    let ir = run.ir;
    if let Some(value) = run.globals.get(&variable) {
        return Ok(value.clone());
    }
    if let Some(initial) = ir.attr(variable, "initial_value") {
        return run.constant(initial);
    }
    let ty = tosa::variable_type(ir, variable).filter(|&ty| ir.has_static_shape(ty));
    let shape = ty.and_then(|ty| ir.shape(ty)).ok_or_else(|| Fault::unsupported("its variable has no size yet"))?;
    run.splat(shape, Datum::Unwritten(variable))
}

/// The verifier leaves the rank of an unranked tensor open.
fn sizes<const RANK: usize>(tensor: &Datum) -> Outcome<[i64; RANK]> {
    tensor.shape().try_into().map_err(|_| wrong_rank(tensor, RANK))
}

fn wrong_rank(tensor: &Datum, rank: usize) -> Box<Fault> {
    Fault::undefined(&rules::SHAPE, format!("needs the rank {rank}, and is given the sizes {:?}", tensor.shape()))
}

/// The running op's `axis`, which `tensor` must have.
fn axis_of(run: &Interpreter, tensor: &Datum) -> Outcome<usize> {
    let axis = run.ir.attr_int(run.op, "axis").unwrap_or_default();
    let known = usize::try_from(axis).ok().filter(|&axis| axis < tensor.shape().len());
    known
        .ok_or_else(|| Fault::undefined(&rules::SHAPE, format!("has no axis {axis} in the sizes {:?}", tensor.shape())))
}

/// The integer in a tensor of one element, such as a zero point. That of floats is 0.
fn scalar(tensor: &Datum, number: Number) -> Outcome<i64> {
    let element = only(tensor)?.defined("computes with")?;
    Ok(if matches!(number, Number::Int { .. }) { whole(element, number) } else { 0 })
}

fn has_case(ir: &Ir, op: Op, attr: &str, case: &str) -> bool {
    ir.attr(op, attr).and_then(|attr| ir.enum_case(attr)) == Some(case)
}

/// For an op that the verifier lets through on elements for which tosa does not define it.
fn not_for_its_type() -> Box<Fault> {
    Fault::unsupported("tosa does not define it for its element type")
}
