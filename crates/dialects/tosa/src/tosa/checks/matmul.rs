//! `tosa.matmul`. As in MLIR, its sizes are not compared until it runs.

use irlab_ir::*;

use super::zero_points::ZERO_POINT;
use super::{Checker, ELEMENTS};
use crate::tosa::types::{quantized_width, stored_element};

pub fn verify(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &ELEMENTS };
    let [a, b] = [0, 1].map(|operand| ir.element_type(c.operand(operand)));
    match (quantized_width(ir, a), quantized_width(ir, b)) {
        (Some(a), Some(b)) => ensure!(c, a == b, "expect quantized operands to have same widths, got {a} and {b}"),
        (None, None) => {}
        _ => {
            let (a, b) = (c.quote(a), c.quote(b));
            return Err(c.error(format!("expect operands to be both quantized or both not quantized, got {a} and {b}")));
        }
    }
    for (operand, name) in ["a", "b"].into_iter().enumerate() {
        let [data, zero_point] = [operand, operand + 2].map(|index| stored_element(ir, c.operand(index)));
        ensure!(
            c.under(&ZERO_POINT),
            data == zero_point,
            "expect input {name} and {name}_zp have the same element type, got {} and {}",
            c.quote(data),
            c.quote(zero_point)
        );
    }
    c.zero_point_values([("a", 2), ("b", 3)])
}
