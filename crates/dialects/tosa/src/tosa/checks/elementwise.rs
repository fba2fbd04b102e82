//! Ops that work on each element alone, and constants.

use std::cmp::Ordering;

use irlab_ir::*;
use irlab_verify::{broadcast_shape, check_broadcast};

use super::{Checker, ELEMENTS};
use crate::tosa::types::{integer_width, stored_element};

function_rule! {
    /// An elementwise op stretches a size of 1 to match the other operand, and the result has the shape that this gives.
    /// Unlike NumPy, tosa never adds dimensions: all operands and the result have one rank. Use `tosa.reshape` first.
    BROADCAST = "tosa.broadcast", "An elementwise op's tensors have one rank, and sizes that are equal or 1",
    ("%a: tensor<2x3xf32>, %row: tensor<3xf32>, %wide: tensor<1x3xf32>") "%b = tosa.add %a, "
    ["%row : (tensor<2x3xf32>, tensor<3xf32>)" => "%wide : (tensor<2x3xf32>, tensor<1x3xf32>)"] " -> tensor<2x3xf32>"
}

function_rule! {
    /// The limits of a clamp are numbers of the tensor's own element type, or of the integer that stores a quantized one.
    /// Neither is NaN, and the least is not above the greatest.
    CLAMP = "tosa.clamp", "A clamp's limits are in order, and have the type of its elements",
    ("%a: tensor<4xf32>") "%b = tosa.clamp %a {min_val = " ["0 : i64" => "0.0 : f32"]
    ", max_val = 6.0 : f32} : (tensor<4xf32>) -> tensor<4xf32>"
}

function_rule! {
    /// A product of integers may be wider than its factors, and is shifted right by the third operand, as fixed-point
    /// numbers need. A product of floats has the type of its factors, and its shift is 0.
    PRODUCT = "tosa.mul", "A product is at least as wide as its factors, and only integers are shifted",
    ("%a: tensor<4xf32>") "%shift = \"tosa.const\"() <{values = dense<" ["1" => "0"]
    "> : tensor<1xi8>}> : () -> tensor<1xi8>\n  \
    %b = tosa.mul %a, %a, %shift : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>"
}

pub fn verify_broadcast(ir: &Ir, op: Op) -> Result {
    check_broadcast(ir, op, &BROADCAST)?;
    let c = Checker { ir, op, rule: &BROADCAST };
    let mut ranks = ir.operands(op).iter().filter_map(|&operand| ir.rank(ir.type_of(operand)));
    let Some(rank) = ranks.next() else { return Ok(()) };
    ensure!(c, ranks.all(|other| other == rank), "operands don't have matching ranks");
    ensure!(c, ir.rank(c.result()).is_none_or(|other| other == rank), "result type has different rank than operands");
    Ok(())
}

pub fn verify_select(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &ELEMENTS };
    c.keeps_elements(1)?;
    c.keeps_elements(2)
}

pub fn verify_clamp(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &CLAMP };
    let element = stored_element(ir, c.operand(0));
    let [least, most] = ["min_val", "max_val"].map(|name| ir.attr(op, name).expect("the schema requires it"));
    let have_its_type = [least, most].iter().all(|&limit| ir.attr_type(limit) == Some(element));
    ensure!(c, have_its_type, "min/max attributes types are incompatible with input/output element types.");
    let order = match ir.as_ap_int(least).zip(ir.as_ap_int(most)) {
        Some((least, most)) if least.width() == 1 || ir.signedness(element) == Some(Signedness::Unsigned) => {
            Some(least.bits().cmp(most.bits()))
        }
        Some((least, most)) => Some(least.signed().cmp(&most.signed())),
        None => ir.as_float(least).zip(ir.as_float(most)).and_then(|(least, most)| least.compare(most)),
    };
    let complaint = match order {
        None => "min/max attributes should not be 'NaN'",
        Some(Ordering::Greater) => "expected min_val <= max_val",
        Some(_) => return Ok(()),
    };
    Err(c.error(format!("{complaint}, got min_val={}, max_val={}", ir.show(least), ir.show(most))))
}

pub fn verify_mul(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &PRODUCT };
    let [a, b, product] = [c.operand(0), c.operand(1), c.result()].map(|ty| ir.element_type(ty));
    if let Some(width) = integer_width(ir, product) {
        ensure!(c, a == b && ir.signedness(a).is_some(), "requires the same element type for all operands");
        ensure!(c, integer_width(ir, a) <= Some(width), "invalid data type size for operands or result");
    } else {
        ensure!(c, a == product && b == product, "requires the same element type for all operands and results");
        ensure!(c, c.zero_point(2, false).is_none_or(|shift| shift == 0), "require shift to be 0 for float type");
    }
    let c = c.under(&BROADCAST);
    if let Some((a, b)) = c.operand_shape(0).zip(c.operand_shape(1)) {
        ensure!(c, a.len() == b.len(), "a and b operands don't have matching ranks, got {} and {}", a.len(), b.len());
        ensure!(
            c,
            broadcast_shape(a, b).is_some(),
            "a and b operands don't have broadcast-compatible shapes, got {} and {}",
            c.quote(c.operand(0)),
            c.quote(c.operand(1))
        );
    }
    for (operand, name) in ["a", "b"].into_iter().enumerate() {
        if let Some((result, factor)) = ir.rank(c.result()).zip(ir.rank(c.operand(operand))) {
            ensure!(c, result == factor, "result type has different rank than {name}, got {result} vs {factor}");
        }
    }
    Ok(())
}

pub fn verify_negate(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &irlab_verify::rules::SAME_SHAPE };
    c.keeps_elements(0)?;
    ensure!(c, ir.all_compatible_shapes(&[c.operand(0), c.result()]), "requires the same shape for input1 and output");
    c.zero_point_type("input1", c.operand(0), 1)?;
    c.zero_point_type("output", c.result(), 2)?;
    c.zero_point_values([("input1", 1), ("output", 2)])
}

pub fn verify_table(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &irlab_verify::rules::SAME_SHAPE };
    let Some((input, output)) = c.operand_shape(0).zip(c.result_shape()) else { return Ok(()) };
    ensure!(c, input.len() == output.len(), "expected input tensor rank to equal result tensor rank");
    for (dim, (&from, &to)) in input.iter().zip(output).enumerate() {
        ensure!(c, to == DYNAMIC || to == from, "dim(result, {dim}) = {to} doesn't match dim(input, {dim}) = {from}");
    }
    Ok(())
}

pub fn verify_const(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &irlab_verify::rules::TYPE_RELATION };
    let values = ir.attr(op, "values").and_then(|values| ir.attr_type(values)).unwrap_or(Type::NONE);
    let has_its_shape = ir.shape(values).unwrap_or_default() == c.result_shape().unwrap_or_default();
    ensure!(c, has_its_shape, "failed to verify that all of {{values, output}} have same shape");
    ensure!(c, ir.is_tensor(values), "expected tensors for attr/result type");
    let allowed = [ir.element_type(c.result()), stored_element(ir, c.result())];
    ensure!(c, allowed.contains(&ir.element_type(values)), "expected same attr/result element types");
    Ok(())
}
