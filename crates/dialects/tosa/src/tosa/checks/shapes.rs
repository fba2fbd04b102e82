//! The ops that make a `!tosa.shape`.

use irlab_ir::*;

use super::Checker;
use super::reduction::AXIS;
use crate::tosa::types::shape_rank;

rule! {
    /// A `!tosa.shape` does not exist when the program runs: the compiler works out every shape beforehand. So a shape
    /// comes from `tosa.const_shape` or another op on shapes, and never from an argument or a call.
    RESOLVABLE = "tosa.shape-origin", "A shape is made by an op on shapes",
    bad: r"func.func @main(%a: tensor<6xf32>, %shape: !tosa.shape<2>) {
  %b = tosa.reshape %a, %shape : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}",
    good: r"func.func @main(%a: tensor<6xf32>) {
  %shape = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.reshape %a, %shape : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  return
}",
}

function_rule! {
    /// `!tosa.shape<2>` is a list of two sizes. The number in the type is exactly how many sizes the op gives.
    pub LENGTH = "tosa.shape-length", "A shape's type says how many sizes it has",
    ("") "%shape = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<" ["6" => "2"] ">"
}

/// Marks the ops whose result may be used as a shape.
pub struct MakesShape;

pub static MAKES_SHAPE: MakesShape = MakesShape;

pub fn verify_origins(ir: &Ir, op: Op) -> Result {
    for &operand in ir.operands(op).iter().filter(|&&operand| shape_rank(ir, ir.type_of(operand)).is_some()) {
        let maker = ir.defining_op(operand);
        if !maker.is_some_and(|maker| {
            ir.info(maker).hooks.get::<MakesShape>().is_some() || ir.written.suspects.contains(&maker)
        }) {
            let error = op_error!(ir, op, RESOLVABLE, "shape operand is not compile time resolvable");
            return Err(error.label(ir.value_loc(operand), "the shape comes from here"));
        }
    }
    Ok(())
}

impl Checker<'_, '_> {
    /// How many sizes a shape has.
    pub fn length(self, shape: Type) -> i64 {
        shape_rank(self.ir, shape).expect("the schema requires a shape")
    }
}

pub fn verify_same_lengths(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &LENGTH };
    ensure!(c, ir.operand_types(op).iter().all(|&ty| ty == c.operand(0)), "operands don't have matching ranks");
    ensure!(c, c.result() == c.operand(0), "result shape has different rank than operands");
    Ok(())
}

pub fn verify_const(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &LENGTH };
    let Some(&[count]) = ir.attr(op, "values").and_then(|values| ir.shape(ir.attr_type(values)?)) else {
        return Err(c.error("expect elements in attribute values with rank 1".into()));
    };
    let length = c.length(c.result());
    ensure!(
        c,
        count == length || count == 1 && length == 0,
        "expect number of elements in attribute values ({count}) to be equal to the rank ({length}) for the result shape type"
    );
    Ok(())
}

pub fn verify_dim(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &LENGTH };
    ensure!(
        c,
        c.length(c.result()) == 1,
        "expect output shape type to contain one element, got {}",
        c.quote(c.result())
    );
    let (axis, Some(rank)) = (c.axis(), ir.rank(c.operand(0))) else { return Ok(()) };
    ensure!(c.under(&AXIS), (0..rank as i64).contains(&axis), "expect axis to be in the range [0, {rank}), got {axis}");
    Ok(())
}

pub fn verify_concat(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &LENGTH };
    let (sum, length) = (ir.operand_types(op).iter().map(|&ty| c.length(ty)).sum::<i64>(), c.length(c.result()));
    ensure!(
        c,
        sum == length,
        "requires output shape rank to be equal to the sum of the input shape ranks ({sum}), got {length}"
    );
    Ok(())
}

pub fn verify_slice(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &LENGTH };
    let [start, size] = [1, 2].map(|operand| ir.as_int(c.first_element(operand)?));
    if let Some(start) = start {
        ensure!(c, start >= 0, "expected non-negative start index, got {start}");
    }
    let Some(size) = size else { return Ok(()) };
    ensure!(c, size > 0, "expected positive size, got {size}");
    let (whole, part) = (c.length(c.operand(0)), c.length(c.result()));
    ensure!(c, part == size, "expected output type size to be equal to size attribute, got {part} vs {size}");
    if let Some(end) = start.map(|start| start.saturating_add(size)) {
        ensure!(
            c,
            end <= whole,
            "expected start + size to be less than or equal to input shape rank ({whole}), got {end}"
        );
    }
    Ok(())
}
