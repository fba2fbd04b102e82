//! Ops that work on each element alone.

use irlab_ir::*;

use super::quantization;
use crate::checker::*;
use crate::stablehlo::types::complex_part;

function_rule! {
    /// StableHLO never broadcasts or converts on its own, as NumPy does. An elementwise op pairs up the elements at the
    /// same index, so its tensors have one shape, up to dynamic sizes. Use `broadcast_in_dim` first.
    SHAPES = "stablehlo.elementwise", "An elementwise op's tensors have one shape",
    ("%a: tensor<4xf32>, %b: tensor<1xf32>")
    "%wide = stablehlo.broadcast_in_dim %b, dims = [0] : (tensor<1xf32>) -> tensor<4xf32>\n  \
    %c = stablehlo.multiply %a, "
    ["%b : (tensor<4xf32>, tensor<1xf32>) -> " => "%wide : "] "tensor<4xf32>"
}

function_rule! {
    /// Only `convert` and a few other ops change the type of elements. Everywhere else it stays as it is, so that each
    /// rounding is written in the program.
    pub ELEMENTS = "stablehlo.element-type", "An op keeps the type of its elements",
    ("%a: tensor<4xf32>") "%b = stablehlo.reshape %a : (tensor<4xf32>) -> tensor<2x2x" ["f64" => "f32"] ">"
}

function_rule! {
    /// `select` chooses between two tensors of one type. Its predicate has their shape, to choose each element, or is a
    /// scalar, to choose a whole tensor. The limits of `clamp` likewise have the operand's shape, or are scalars.
    SCALAR_OR_SAME = "stablehlo.scalar-or-same-shape", "A predicate or a limit is a scalar, or has the operand's shape",
    ("%a: tensor<4xf32>, %pair: tensor<2xi1>, %flag: tensor<i1>") "%b = stablehlo.select "
    ["%pair, %a, %a : tensor<2xi1>" => "%flag, %a, %a : tensor<i1>"] ", tensor<4xf32>"
}

function_rule! {
    /// A bitcast keeps every bit. A wide element becomes a new last dimension of narrow ones, or the reverse, so that
    /// dimension's size is the ratio of the two widths.
    BITCAST = "stablehlo.bitcast", "A bitcast keeps the number of bits",
    ("%a: tensor<3xf32>") "%b = stablehlo.bitcast_convert %a : (tensor<3xf32>) -> tensor<3x" ["2" => "4"] "xi8>"
}

/// Fails unless `fits` holds between the first operand and each of the other types.
fn all_fit(c: &Checker, results: &[Type], fits: &dyn Fn(Type, Type) -> bool, wanted: &str) -> Result {
    let first = c.operand(0);
    let Some(&odd) = c.operands.iter().chain(results).find(|&&ty| !fits(first, ty)) else { return Ok(()) };
    let (loc, error) = (c.ir.loc(c.op), op_error!(c.ir, c.op, *c.rule.get(), "requires compatible {wanted}"));
    Err(error.mismatch(Side::new("the first operand", loc, &[first]), Side::new("does not fit", loc, &[odd])))
}

pub fn same_types(c: &Checker) -> Result {
    c.under(&SHAPES);
    all_fit(c, c.results, &|left, right| c.compatible(left, right), "types for all operands and results")
}

pub fn same_elements(c: &Checker) -> Result {
    c.under(&ELEMENTS);
    all_fit(
        c,
        c.results,
        &|left, right| c.compatible_elements(left, right),
        "element types for all operands and results",
    )
}

pub fn same_operand_elements(c: &Checker) -> Result {
    c.under(&ELEMENTS);
    all_fit(c, &[], &|left, right| c.compatible_elements(left, right), "element types for all operands")
}

pub fn add(c: &Checker) -> Result {
    if quantization::is_involved(c) {
        return quantization::add(c);
    }
    c.under(&ELEMENTS);
    let fits = c.operands.iter().all(|&ty| c.compatible_elements(ty, c.result()));
    ensure!(c, fits, "op requires the same element type for all operands and results");
    Ok(())
}

pub fn most_specific(c: &Checker) -> Result<Types> {
    c.under(&SHAPES);
    Ok(smallvec![c.most_specific(&c.operands)?])
}

fn with_elements(c: &Checker, element: Type) -> Result<Types> {
    c.under(&ELEMENTS);
    Ok(smallvec![c.ir.with_element_type(c.operand(0), element)])
}

pub fn real_part(c: &Checker) -> Result<Types> {
    let element = c.element(c.operand(0));
    with_elements(c, complex_part(c.ir, element).unwrap_or(element))
}

pub fn booleans(c: &Checker) -> Result<Types> {
    with_elements(c, Type::I1)
}

pub fn complex(c: &Checker) -> Result<Types> {
    with_elements(c, c.ir.intern_type(TypeKind::Complex(c.element(c.operand(0)))))
}

pub fn select(c: &Checker) -> Result<Types> {
    c.under(&SCALAR_OR_SAME);
    ensure!(c, c.compatible(c.operand(1), c.operand(2)), "requires compatible types for non-predicate operands");
    ensure!(
        c,
        c.sizes(0).is_empty() || compatible_sizes(c.sizes(0), c.sizes(1)),
        "requires the same shape for all operands"
    );
    Ok(smallvec![c.most_specific(&c.operands[1..])?])
}

pub fn clamp(c: &Checker) -> Result<Types> {
    c.under(&SCALAR_OR_SAME);
    for (name, limit) in [("min", c.sizes(0)), ("max", c.sizes(2))] {
        ensure!(
            c,
            limit.is_empty() || compatible_sizes(limit, c.sizes(1)),
            "{name} shape [{}] is not scalar and is not compatible to operand shape [{}]",
            List(limit),
            List(c.sizes(1))
        );
    }
    Ok(smallvec![c.operand(1)])
}

pub fn bitcast(c: &Checker) -> Result {
    c.under(&BITCAST);
    let (from, to) = (c.operand(0), c.result());
    let both = || format!("{} and {}", c.quote(from), c.quote(to));
    let is_complex = |ty| complex_part(c.ir, c.element(ty)).is_some();
    ensure!(
        c,
        is_complex(from) == is_complex(to),
        "cannot convert between real and complex types, but got: {}",
        both()
    );
    let (narrow, wide) = if c.width(from) < c.width(to) { (from, to) } else { (to, from) };
    let (mut sizes, bits, wide_bits) = (c.shape(narrow), c.width(narrow), c.width(wide));
    if bits == wide_bits {
        ensure!(
            c,
            compatible_sizes(sizes, c.shape(wide)),
            "operand and result shapes must match except for the innermost dimension of the shape with the smaller \
            element type. Got: {}.",
            both()
        );
        return Ok(());
    }
    let (rank, wide_rank) = (sizes.len(), c.shape(wide).len());
    ensure!(
        c,
        rank == wide_rank + 1,
        "rank of smaller element type ({rank}) should be 1 more than rank of larger element type ({wide_rank}), but \
        {rank} != {wide_rank} + 1."
    );
    let last = sizes[wide_rank];
    sizes = &sizes[..wide_rank];
    ensure!(
        c,
        compatible_sizes(sizes, c.shape(wide)),
        "operand and result shapes must match except for the innermost dimension of the shape with the smaller \
        element type. Got: {}.",
        both()
    );
    ensure!(
        c,
        last == DYNAMIC || last.saturating_mul(bits) == wide_bits,
        "requires compatible bit widths. Got: {}, but {bits} * {last} != {wide_bits}.",
        both()
    );
    Ok(())
}
