//! `reduce`, and the region that all reducing ops have.

use irlab_dialects_tosa::quant::Quantized;
use irlab_ir::*;

use crate::checker::*;
use crate::stablehlo::types::{Dim, complex_part};

function_rule! {
    /// A reduction takes inputs of one shape, with a first value for each. The dimensions that it names, each once, are
    /// combined away, and the result has the rest.
    REDUCE = "stablehlo.reduce", "A reduction drops the dimensions that it names",
    ("%a: tensor<2x3xf32>, %zero: tensor<f32>")
    "%sums = stablehlo.reduce(%a init: %zero) applies stablehlo.add across dimensions = [" ["0" => "1"]
    "]\n    : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>"
}

function_rule! {
    /// The region combines two partial results into one, in any order. So for each input it takes two scalars of one
    /// type, and returns that type. This may be wider than the input's elements, but not of another kind.
    REDUCER = "stablehlo.reducer", "A reducer takes two of each accumulator, and returns one",
    ("%a: tensor<4xf32>, %zero: tensor<f32>")
    "%r = stablehlo.reduce(%a init: %zero) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>\n   \
    reducer(%x: tensor<f32>, %y: tensor<f32>) {\n    %sum = stablehlo.add %x, %y : tensor<f32>\n    stablehlo.return"
    ["" => " %sum : tensor<f32>"] "\n  }"
}

/// Compatible, but for the precision of floats.
pub fn alike(c: &Checker, left: Type, right: Type) -> bool {
    c.ir.compatible_shapes(left, right) && (c.compatible_elements(left, right) || c.is_float(left) && c.is_float(right))
}

fn promotes(c: &Checker, from: Type, to: Type) -> bool {
    let expressed = |ty| Quantized::of(c.ir, c.element(ty)).map(|quantized| quantized.expressed);
    if expressed(from) != expressed(to) {
        return false;
    }
    let kind =
        |ty| (c.ir.signedness(c.element(ty)).is_some(), complex_part(c.ir, c.element(ty)).is_some(), c.is_float(ty));
    kind(from) == kind(to) && (c.is_float(from) || c.width(from) <= c.width(to))
}

/// Checks a region that combines values. Its arguments may have some of the sizes in `allowed`, in their order.
pub fn reducer(c: &Checker, region: usize, inputs: &[Type], inits: &[Type], allowed: &[i64]) -> Result {
    c.under(&REDUCER);
    let (arguments, returned, count) = (c.arguments(region), c.returned(region), inputs.len());
    ensure!(
        c,
        arguments.len() == 2 * count,
        "Reduction-region must take {} parameters, but takes {} parameter(s)",
        2 * count,
        arguments.len()
    );
    ensure!(c, !returned.is_empty(), "The reduction-region expected to return some value(s)");
    ensure!(
        c,
        returned.len() == count,
        "Reduction-region here must produce {count} tensors, but produces {} instead",
        returned.len()
    );
    for &ty in &returned {
        ensure!(
            c,
            c.ir.is_shaped(ty),
            "Reduction-region here must produce tensor-typed result(s), but produces {} instead",
            c.quote(ty)
        );
    }
    for (index, ((&sum, &input), &init)) in returned.iter().zip(inputs).zip(inits).enumerate() {
        let (second, next) = (count + index, arguments[count + index]);
        for (place, fits) in [(index, c.compatible(sum, arguments[index])), (second, alike(c, sum, next))] {
            ensure!(
                c,
                fits,
                "The type of reduction-region's parameter at index {place} is different than the corresponding \
                result type: {} vs {}",
                c.quote(arguments[place]),
                c.quote(sum)
            );
        }
        let both = || format!("{} vs {}", c.quote(sum), c.quote(init));
        ensure!(
            c,
            c.ir.compatible_shapes(init, sum),
            "The shape of reduction-region's result type at index {index} differs from the op's corresponding \
            init-value type: {}",
            both()
        );
        ensure!(
            c,
            promotes(c, init, sum),
            "The element-type of reduction-region's result type at index {index} is expected to be promotable from \
            the op's corresponding init-value element-type: {}",
            both()
        );
        ensure!(
            c,
            promotes(c, input, next),
            "The element-type of reduction-region's argument at index {second} is expected to be promotable from {}, \
            but got {}",
            c.quote(c.element(input)),
            c.quote(c.element(next))
        );
        let (sizes, mut rest) = (c.shape(next), allowed.iter());
        ensure!(
            c,
            sizes.len() <= allowed.len(),
            "The rank of reduction-region's argument at index {second} is expected to be <= {}, got {}",
            allowed.len(),
            sizes.len()
        );
        let fits = sizes.iter().all(|&size| rest.any(|&other| compatible_dims(size, other)));
        ensure!(
            c,
            fits,
            "The shape of reduction-region's argument at index {second} is not compatible with that of reduce-op's \
            input-parameter at index {index}"
        );
    }
    Ok(())
}

/// These shapes, with the elements that a region returns.
pub fn accumulated(c: &Checker, region: usize, shapes: &[Type]) -> Types {
    shapes.iter().zip(c.returned(region)).map(|(&ty, sum)| c.ir.with_element_type(ty, c.element(sum))).collect()
}

pub fn inputs_and_inits<'a>(c: &'a Checker) -> Result<(&'a [Type], &'a [Type])> {
    c.under(&REDUCE);
    let (inputs, inits) = c.operands.split_at(c.operands.len() / 2);
    ensure!(
        c,
        !inputs.is_empty() && inputs.len() == inits.len(),
        "expects the same, positive number of inputs and init values"
    );
    for (index, &ty) in inputs.iter().enumerate() {
        ensure!(
            c,
            c.ir.compatible_shapes(ty, inputs[0]),
            "expects all inputs to have compatible shapes. Shape at input-index {index} is not compatible with shape \
            at input-index 0"
        );
    }
    Ok((inputs, inits))
}

fn remaining(c: &Checker) -> Vec<Dim> {
    let reduced = c.ints("dimensions");
    c.dims(c.operand(0))
        .into_iter()
        .zip(0..)
        .filter(|(_, index)| !reduced.contains(index))
        .map(|(dim, _)| dim)
        .collect()
}

pub fn reduce(c: &Checker) -> Result {
    let ((inputs, inits), dims, rank) = (inputs_and_inits(c)?, c.ints("dimensions"), len(c.sizes(0)));
    for &dim in &dims {
        ensure!(c, in_range(dim, rank), "Out-of-bounds dimension {dim}, expected to be in range [0, {rank})");
    }
    if let Some(twice) = repeated(&dims) {
        return Err(c.error(format_args!("Duplicate reduction dimension: {twice}")));
    }
    reducer(c, 0, inputs, inits, &remaining(c).iter().map(|dim| dim.size).collect::<Vec<_>>())
}

pub fn reduced(c: &Checker) -> Result<Types> {
    c.under(&REDUCE);
    let dims = remaining(c);
    Ok(c.returned(0).iter().map(|&ty| c.bounded(&dims, c.element(ty))).collect())
}
