//! Ops that make a tensor from nothing.

use irlab_dialects_tosa::quant::Quantized;
use irlab_ir::*;

use crate::checker::*;

function_rule! {
    /// A constant's type is the type of its value. The custom form says it once; in generic form the two must agree.
    CONSTANT = "stablehlo.constant", "A constant has the type of its value",
    ("") "%c = \"stablehlo.constant\"() <{value = dense<1> : tensor<i32>}> : () -> tensor<" ["3xi32" => "i32"] ">"
}

function_rule! {
    /// Each element of an `iota` is its own index along one dimension, so the result must have that dimension.
    IOTA = "stablehlo.iota", "An iota counts along a dimension of its result",
    ("") "%i = stablehlo.iota dim = " ["1" => "0"] " : tensor<4xi32>"
}

function_rule! {
    /// Some ops take their result's shape as an operand: a list with one size for each dimension. Where that list is a
    /// constant, it must be a shape that the result's type allows.
    pub SHAPE_OPERAND = "stablehlo.shape-operand", "A shape operand agrees with the result's type",
    ("") "%shape = stablehlo.constant dense<" ["5" => "4"]
    "> : tensor<1xi64>\n  %i = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<4xi32>"
}

function_rule! {
    /// A generator hands back a state like the one it took, to be used next. A normal distribution gives floats, from a
    /// mean and a deviation that are floats.
    RANDOM = "stablehlo.random", "A generator's state and parameters fit its algorithm",
    ("%state: tensor<2xui64>")
    "%next, %bits = stablehlo.rng_bit_generator %state, algorithm = THREE_FRY\n    : (tensor<2xui64>) -> (tensor<"
    ["3" => "2"] "xui64>, tensor<8xui32>)"
}

pub fn constant(c: &Checker) -> Result<Types> {
    c.under(&CONSTANT);
    let Some(ty) = c.ir.attr(c.op, "value").and_then(|value| c.ir.attr_type(value)) else { return Ok(Types::new()) };
    // Quantized values are written as the integers that store them.
    let storage = Quantized::of(c.ir, c.element(c.result())).and_then(|quantized| quantized.storage);
    let is_stored = storage.is_some_and(|storage| storage.ty == c.element(ty));
    Ok(smallvec![if is_stored { c.ir.with_element_type(ty, c.element(c.result())) } else { ty }])
}

pub fn iota(c: &Checker) -> Result {
    c.under(&IOTA);
    let rank = len(c.shape(c.result()));
    ensure!(c, rank > 0, "does not support scalars.");
    ensure!(c, c.int("iota_dimension") < rank, "iota dimension cannot go beyond the output rank.");
    Ok(())
}

pub fn shape_operand(c: &Checker, index: usize) -> Result {
    c.under(&SHAPE_OPERAND);
    let Some(sizes) = c.constant(index) else { return Ok(()) };
    let fits = sizes.iter().all(|&size| size >= 0) && compatible_sizes(&sizes, c.shape(c.result()));
    ensure!(
        c,
        fits,
        "output shape [{}] is incompatible with return type of operation {}",
        List(&sizes),
        c.quote(c.result())
    );
    Ok(())
}

pub fn dynamic_iota(c: &Checker) -> Result {
    c.under(&IOTA);
    ensure!(c, c.int("iota_dimension") < len(c.shape(c.result())), "iota dimension cannot go beyond the output rank.");
    shape_operand(c, 0)
}

pub fn rng(c: &Checker) -> Result<Types> {
    c.under(&RANDOM);
    ensure!(
        c,
        c.ir.attr_enum(c.op, "rng_distribution") == Some(1) || c.is_float(c.operand(0)),
        "mu and sigma must be floats"
    );
    c.under(&SHAPE_OPERAND);
    let Some(sizes) = c.constant(2) else {
        return c.shaped(&vec![DYNAMIC; at(c.sizes(2), 0).clamp(0, len(c.shape(c.result())) + 64) as usize]);
    };
    c.shaped(&sizes)
}

pub fn random_bits(c: &Checker) -> Result {
    c.under(&RANDOM);
    let (initial, next) = (c.operand(0), c.result());
    ensure!(
        c,
        c.ir.compatible_shapes(initial, next),
        "output state shape must be compatible with initial state shape. Got: {} and {}",
        c.quote(initial),
        c.quote(next)
    );
    Ok(())
}
