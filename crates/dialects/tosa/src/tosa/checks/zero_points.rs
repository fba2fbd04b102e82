//! The operands that say which integer stands for zero.

use irlab_ir::*;

use super::Checker;
use crate::tosa::types::{integer_width, stored_element};

function_rule! {
    /// Quantized numbers are integers with an offset: the zero point is the integer that stands for 0. An op takes it
    /// as a tensor of one element, of the same type as the data that it belongs to. Only 8-bit data may have an offset,
    /// and in a `rescale` also unsigned 16-bit data, whose zero point is then 32768. All other zero points are 0.
    pub ZERO_POINT = "tosa.zero-point", "A zero point has its data's type, and is 0 unless that has 8 bits",
    ("%a: tensor<4xf32>") "%zero = \"tosa.const\"() <{values = dense<" ["1.0" => "0.0"]
    "> : tensor<1xf32>}> : () -> tensor<1xf32>\n  \
    %b = tosa.negate %a, %zero, %zero : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>"
}

impl Checker<'_, '_> {
    /// The operand's value, if it is a constant. A float that is not zero counts as -1.
    pub fn zero_point(self, operand: usize, is_unsigned: bool) -> Option<i64> {
        let element = self.first_element(operand)?;
        match self.ir.as_ap_int(element) {
            Some(int) if is_unsigned => int.to_u64().map(|bits| bits as i64),
            Some(int) => int.to_i64(),
            None => self.ir.as_float(element).map(|float| if float.is_zero() { 0 } else { -1 }),
        }
    }

    /// The zero point in this operand has the type of `data`, which a message calls `name`.
    pub fn zero_point_type(self, name: &str, data: Type, operand: usize) -> Result {
        let [data, zero_point] = [data, self.operand(operand)].map(|ty| stored_element(self.ir, ty));
        ensure!(
            self.under(&ZERO_POINT),
            data == zero_point,
            "expect both {name} and its zero point are the same element type, got {} and {}",
            self.quote(data),
            self.quote(zero_point)
        );
        Ok(())
    }

    /// Each pair is the name of some data, and the operand that is its zero point.
    pub fn zero_point_values(self, zero_points: [(&str, usize); 2]) -> Result {
        for (name, operand) in zero_points {
            let is_byte = integer_width(self.ir, self.ir.element_type(self.operand(operand))) == Some(8);
            let is_allowed = is_byte || self.zero_point(operand, false).is_none_or(|value| value == 0);
            ensure!(self.under(&ZERO_POINT), is_allowed, "{name} zero point must be zero for non-int8 integer types");
        }
        Ok(())
    }
}
