//! `tosa.rescale`. Its operands are the input, the multipliers, the shifts, and the two zero points.

use irlab_ir::*;

use super::Checker;
use super::zero_points::ZERO_POINT;
use crate::tosa::types::{integer_width, stored_element};

function_rule! {
    /// A rescale turns integers of one scale into integers of another: it multiplies each, and shifts the product right.
    /// The multipliers have 32 bits with `scale32`, and else 16. With `per_channel` there is a multiplier and a shift for
    /// each index of the last axis, and else there is one of each.
    RESCALE = "tosa.rescale", "A rescale takes integers, and a multiplier and a shift for each channel",
    ("%a: tensor<2x3xi32>, %times: tensor<3xi32>, %shift: tensor<3xi8>, %from: tensor<1xi32>, %to: tensor<1xi8>")
    "%b = tosa.rescale %a, %times, %shift, %from, %to {per_channel = " ["false" => "true"] ", scale32 = true,\n    \
    rounding_mode = SINGLE_ROUND, input_unsigned = false, output_unsigned = false}\n    \
    : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3xi8>"
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &RESCALE };
    let sides = [("input", stored_element(ir, c.operand(0)), 3), ("output", stored_element(ir, c.result()), 4)];
    for (name, data, _) in sides {
        ensure!(c, ir.signedness(data).is_some(), "expect {name} to have integer element type, got {}", c.quote(data));
    }
    for (name, data, operand) in sides {
        let zero_point = stored_element(ir, c.operand(operand));
        ensure!(
            c.under(&ZERO_POINT),
            integer_width(ir, data) == integer_width(ir, zero_point),
            "expected {name} and {name}_zp to both be integer of the same bitwidth, but got {} vs. {}",
            c.quote(data),
            c.quote(zero_point)
        );
    }
    for (name, _, operand) in sides {
        verify_zero_point(c.under(&ZERO_POINT), name, operand)?;
    }
    let (is_wide, multiplier) = (c.is_set("scale32"), ir.element_type(c.operand(1)));
    let wanted = if is_wide { Type::I32 } else { Type::I16 };
    ensure!(
        c,
        multiplier == wanted,
        "expect {} element type for multiplier for scale32={is_wide}, got {}",
        ir.show(wanted),
        c.quote(multiplier)
    );
    verify_channels(c)
}

fn verify_zero_point(c: Checker, name: &str, operand: usize) -> Result {
    let is_unsigned = c.is_set(&format!("{name}_unsigned"));
    let Some(value) = c.zero_point(operand, is_unsigned).filter(|&value| value != 0) else { return Ok(()) };
    match integer_width(c.ir, c.ir.element_type(c.operand(operand))) {
        Some(8) => {}
        Some(16) if is_unsigned => {
            ensure!(c, value == 32768, "expect {name}_zp of 0 or 32768 for unsigned int16 {name}, got {value}");
        }
        _ => return Err(c.error(format!("expect {name}_zp of 0, got {value}"))),
    }
    Ok(())
}

fn verify_channels(c: Checker) -> Result {
    let channels = match c.operand_shape(0) {
        None => return Ok(()),
        Some(_) if !c.is_set("per_channel") => 1,
        Some(&[.., channels]) => channels,
        Some([]) => {
            return Err(c.error("requires input to be at least rank 1 when per_channel is true, but got rank 0".into()));
        }
    };
    for (name, operand) in [("multiplier", 1), ("shift", 2)] {
        if let Some(&[count]) = c.operand_shape(operand) {
            ensure!(
                c,
                count == DYNAMIC || count == channels,
                "expect shape of {{ {channels} }} for {name} input, got {{ {count} }}"
            );
        }
    }
    Ok(())
}
