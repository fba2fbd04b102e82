//! Ops that work along one axis.

use irlab_ir::*;

use super::{Checker, ELEMENTS, compatible_sizes, listed};

function_rule! {
    /// Axes are counted from 0, and never from the end. An op's `axis` is one that its input has.
    pub AXIS = "tosa.axis", "An axis is within the rank",
    ("%a: tensor<2x3xf32>") "%b = tosa.reduce_sum %a {axis = " ["-1" => "1"] " : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>"
}

function_rule! {
    /// A reduction keeps the rank: its axis stays, with the size 1, so that the result broadcasts against the input.
    /// Only `argmax` drops its axis. All other sizes stay as they are.
    REDUCED = "tosa.reduced-shape", "A reduction leaves its axis with the size 1",
    ("%a: tensor<2x3xf32>") "%b = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<" ["" => "1x"] "3xf32>"
}

/// The input and the output have one rank, and both have the axis. `noun` is what messages call that.
fn verify_ranks(c: Checker, noun: &str) -> Result {
    let (axis, input, output) = (c.axis(), c.ir.rank(c.operand(0)), c.ir.rank(c.result()));
    let has_axis = |side: &str, rank: Option<usize>| match rank {
        Some(rank) if axis >= rank as i64 => Err(c
            .under(&AXIS)
            .error(format!("expect {side} tensor rank ({rank}) to be larger than {noun} axis ({axis})"))),
        _ => Ok(()),
    };
    has_axis("input", input)?;
    let are_equal = input.zip(output).is_none_or(|(input, output)| input == output);
    ensure!(c, are_equal, "expect output tensor rank to be equal to input tensor rank");
    has_axis("output", output)
}

pub fn verify_reduce(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &REDUCED };
    ensure!(c.under(&AXIS), c.axis() >= 0, "reduce axis must not be negative");
    let (axis, element) = (c.axis() as usize, ir.element_type(c.operand(0)));
    let given = match c.operand_shape(0).filter(|shape| axis < shape.len()) {
        Some(shape) => ir.tensor_type(&[&shape[..axis], &[1], &shape[axis + 1..]].concat(), element),
        None => ir.unranked_tensor_type(element),
    };
    verify_ranks(c, "reduce")
        .map_err(|error| if error.rule == &REDUCED { c.with_result(error, given) } else { error })?;
    if let Some(size) = c.result_shape().map(|shape| shape[axis]).filter(|&size| !compatible_dims(size, 1)) {
        return Err(c.with_result(c.error(format!("expect reduced dimension size to be 1, got {size}")), given));
    }
    if ir.element_type(c.result()) == element { c.result_fits(given) } else { c.under(&ELEMENTS).result_fits(given) }
}

pub fn verify_reverse(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &AXIS };
    c.keeps_elements(0)?;
    ensure!(c, c.axis() >= 0, "expected non-negative reverse axis");
    verify_ranks(c, "reverse")
}

pub fn verify_argmax(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &REDUCED };
    let element = ir.element_type(c.result());
    ensure!(
        c.under(&irlab_verify::rules::RESULT_TYPE),
        ir.is_int_or_index(element),
        "result tensor is not of integer type"
    );
    let Some(input) = c.operand_shape(0) else { return Ok(()) };
    let has_axis = (0..input.len() as i64).contains(&c.axis());
    ensure!(c.under(&AXIS), has_axis, "specified axis is outside the rank of the tensor");
    let mut kept = input.to_vec();
    kept.remove(c.axis() as usize);
    let Some(written) = c.result_shape().filter(|written| !compatible_sizes(&kept, written)) else { return Ok(()) };
    let error = c.error(format!("expected output shape '{}', got '{}'", listed(&kept), listed(written)));
    Err(c.with_result(error, ir.tensor_type(&kept, element)))
}
