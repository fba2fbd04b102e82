//! The further rules of ops on quantized tensors.

use irlab_dialects_tosa::quant::{Granularity, Quantized, check_scales, scientific};
use irlab_ir::*;

use crate::checker::*;

function_rule! {
    /// An op that only moves elements leaves the stored integers as they are, so they must keep their meaning: the
    /// result has the operand's scales and zero points. Scales along an axis go wherever that axis goes. To change a
    /// scale, use `uniform_quantize`.
    KEPT_SCALES = "stablehlo.quantized-move", "Moving quantized elements keeps their scales",
    ("%a: tensor<2x3x!quant.uniform<i8:f32, 0.5>>")
    "%b = stablehlo.reshape %a : (tensor<2x3x!quant.uniform<i8:f32, 0.5>>) -> tensor<6x!quant.uniform<i8:f32, "
    ["0.25" => "0.5"] ">>"
}

function_rule! {
    /// A quantized op means: dequantize the operands, compute with floats, and quantize the result. So all stand for
    /// floats of one type, and the operands are stored alike. Where an operand has scales along an axis, so has the
    /// result. A product may also multiply plain floats by quantized weights, and then gives floats.
    ARITHMETIC = "stablehlo.quantized-types", "The quantized operands and result of an op go together",
    ("%a: tensor<4x!quant.uniform<i8:f32, 0.5>>")
    "%b = stablehlo.add %a, %a : (tensor<4x!quant.uniform<i8:f32, 0.5>>, tensor<4x!quant.uniform<i8:f32, 0.5>>)\n    \
    -> tensor<4x" ["f32" => "!quant.uniform<i8:f32, 1.0>"] ">"
}

function_rule! {
    /// A product of quantized tensors sums integers, and scales each sum once. So all weights in one sum share a scale:
    /// scales may differ only along the output's features. The weights of a `dot_general` have no zero point.
    WEIGHTS = "stablehlo.quantized-weights", "The weights in one sum share a scale",
    ("%a: tensor<1x2xf32>, %w: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>")
    "%b = stablehlo.dot_general %a, %w, contracting_dims = [1] x [" ["0" => "1"]
    "]\n    : (tensor<1x2xf32>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<1x2xf32>"
}

/// It has a width that StableHLO knows, and its zero points can be stored.
fn is_supported(cx: &Context, quantized: &Quantized) -> bool {
    quantized.storage.is_some_and(|storage| {
        matches!(storage.width(cx), 2 | 4 | 8 | 16 | 32)
            && quantized.zero_points().all(|zero_point| (storage.least..=storage.most).contains(&zero_point))
    })
}

pub fn is_per_tensor(cx: &Context, ty: Type) -> bool {
    Quantized::of(cx, ty).is_some_and(|it| it.granularity() == Granularity::Tensor && is_supported(cx, &it))
}

pub fn is_per_axis(cx: &Context, ty: Type) -> bool {
    Quantized::of(cx, ty).is_some_and(|it| axis_of(&it).is_some() && is_supported(cx, &it))
}

/// If the tensor has scales along an axis, it has that axis, with an index for each.
pub fn has_its_axis(cx: &Context, tensor: Type) -> bool {
    Quantized::of(cx, cx.element_type(tensor)).is_none_or(|quantized| check_scales(cx, &quantized, tensor).is_ok())
}

fn axis_of(quantized: &Quantized) -> Option<i64> {
    if let Granularity::Axis(axis) = quantized.granularity() { Some(axis) } else { None }
}

fn stored_as(quantized: &Quantized) -> Option<Type> {
    quantized.storage.map(|storage| storage.ty)
}

pub fn differ_only_in_scales(cx: &Context, left: Type, right: Type) -> bool {
    Quantized::of(cx, left).zip(Quantized::of(cx, right)).is_some_and(|(left, right)| {
        left.storage == right.storage
            && left.expressed == right.expressed
            && axis_of(&left).is_some() == axis_of(&right).is_some()
    })
}

fn elements<'c>(c: &Checker<'_, 'c>, ty: Type) -> Option<Quantized<'c>> {
    Quantized::of(c.ir.cx, c.element(ty))
}

/// The elements of the two operands and of the result.
fn three_sides<'c>(c: &Checker<'_, 'c>) -> [Option<Quantized<'c>>; 3] {
    [c.operand(0), c.operand(1), c.result()].map(|ty| elements(c, ty))
}

/// Whether either of the first two operands, or the result, is quantized.
pub fn is_involved(c: &Checker) -> bool {
    three_sides(c).iter().any(Option::is_some)
}

pub fn quantize(c: &Checker) -> Result {
    c.under(&ARITHMETIC);
    let floats = |ty| elements(c, ty).and_then(|quantized| quantized.expressed).unwrap_or(c.element(ty));
    let (from, to) = (floats(c.operand(0)), floats(c.result()));
    ensure!(c, from == to, "Expressed type of result expected to be {}, but got {}", c.quote(from), c.quote(to));
    Ok(())
}

pub fn dequantized(c: &Checker) -> Result<Types> {
    c.under(&ARITHMETIC);
    let floats = elements(c, c.operand(0)).and_then(|quantized| quantized.expressed).expect("the schema requires it");
    Ok(smallvec![c.ir.with_element_type(c.operand(0), floats)])
}

pub fn add(c: &Checker) -> Result {
    c.under(&ARITHMETIC);
    let [Some(lhs), Some(rhs), Some(result)] = three_sides(c) else {
        return Err(c.error(format_args!("expects  all operands and results to be either quantized or non-quantized")));
    };
    let are_stored_alike = stored_as(&lhs) == stored_as(&result) && stored_as(&rhs) == stored_as(&result);
    ensure!(c, are_stored_alike, "mismatched operands and result quantization storage types");
    let express_alike = lhs.expressed == result.expressed && rhs.expressed == result.expressed;
    ensure!(c, express_alike, "mismatched operands and result quantization expressed types");
    let quote = |ty| c.quote(c.element(ty));
    let has_axis = axis_of(&lhs).or(axis_of(&rhs)).is_some();
    let Some(axis) = axis_of(&result) else {
        ensure!(c, !has_axis, "result is not per_axis quantized but lhs or rhs are");
        return Ok(());
    };
    ensure!(c, has_axis, "result per_axis quantized but none from rhs and lhs are per_axis quantized");
    for (name, side, ty) in [("lhs", &lhs, c.operand(0)), ("rhs", &rhs, c.operand(1))] {
        let agrees = axis_of(side).is_none_or(|own| own == axis);
        ensure!(
            c,
            agrees,
            "quantization_dimension of {name} and result are not same {} vs {}",
            quote(ty),
            quote(c.result())
        );
    }
    Ok(())
}

/// The elements of the operand and of the result, if both are quantized.
fn moved<'c>(c: &Checker<'_, 'c>) -> Option<(Quantized<'c>, Quantized<'c>)> {
    c.under(&KEPT_SCALES);
    elements(c, c.operand(0)).zip(elements(c, c.result()))
}

fn scales_differ(c: &Checker, what: &str) -> Error {
    c.error(format_args!(
        "expect same quantization {what} but got {} vs {}",
        c.quote(c.operand(0)),
        c.quote(c.result())
    ))
}

/// For tensors that each have one scale.
pub fn same_scale(c: &Checker) -> Result {
    let have_one = moved(c).is_some_and(|(from, to)| axis_of(&from).or(axis_of(&to)).is_none());
    if have_one && c.element(c.operand(0)) != c.element(c.result()) {
        return Err(scales_differ(c, "scale and zero_point"));
    }
    Ok(())
}

/// Checks the scales that both sides have. Gives the axes of the operand's and of the result's, if they lie along one.
fn kept_axes(c: &Checker) -> Result<Option<(i64, i64)>> {
    same_scale(c)?;
    let Some((from, to)) = moved(c) else { return Ok(None) };
    let axes = axis_of(&from).zip(axis_of(&to));
    let mut pairs = from.scales().zip(from.zero_points()).zip(to.scales().zip(to.zero_points()));
    if axes.is_some() && pairs.any(|(old, new)| old != new) {
        return Err(scales_differ(c, "scales and zero_points"));
    }
    Ok(axes)
}

pub fn broadcast(c: &Checker) -> Result {
    let Some((from, to)) = moved(c) else { return Ok(()) };
    let Some((axis, written)) = axis_of(&from).zip(axis_of(&to)) else { return Ok(()) };
    let place = at(&c.ints("broadcast_dimensions"), axis);
    ensure!(
        c,
        written == place,
        "result quantization_dimension {written} not same as broadcast_dimensions[{axis}] = {place}"
    );
    let first = from.scales().zip(from.zero_points()).next();
    let Some((scale, zero_point)) = first.filter(|_| at(c.sizes(0), axis) == 1) else { return Ok(()) };
    for (index, (other_scale, other_zero_point)) in to.scales().zip(to.zero_points()).enumerate() {
        ensure!(
            c,
            other_scale == scale,
            "mismatch result scale {index} ({}) and operand scale 0 ({})",
            scientific(other_scale),
            scientific(scale)
        );
        ensure!(
            c,
            other_zero_point == zero_point,
            "mismatch result zero_point {index} ({other_zero_point}) and operand zero_point 0 ({zero_point})"
        );
    }
    Ok(())
}

pub fn reshape(c: &Checker) -> Result {
    let Some((from, to)) = kept_axes(c)? else { return Ok(()) };
    let (operand, result) = (c.sizes(0), c.shape(c.result()));
    ensure!(
        c,
        compatible_dims(at(operand, from), at(result, to)),
        "expect same quantization dimension size for operand and result {} and {}",
        c.quote(c.operand(0)),
        c.quote(c.result())
    );
    if operand.contains(&DYNAMIC) || result.contains(&DYNAMIC) {
        return Ok(());
    }
    let before =
        |sizes: &[i64], axis: i64| sizes[..axis as usize].iter().fold(1i64, |all, &size| all.saturating_mul(size));
    let (old, new) = (before(operand, from), before(result, to));
    ensure!(
        c,
        old == new,
        "product of dimensions before quantization dimension must match between operand and result for {old} and {new}"
    );
    Ok(())
}

pub fn transpose(c: &Checker) -> Result {
    let Some((from, to)) = kept_axes(c)? else { return Ok(()) };
    let source = at(&c.ints("permutation"), to);
    ensure!(c, from == source, "operand quantization_dimension {from} is not same as permutation[{to}] = {source}");
    Ok(())
}

/// What products and convolutions share.
fn product_types(c: &Checker) -> Result {
    c.under(&ARITHMETIC);
    match three_sides(c) {
        [None, None, None] => {}
        [Some(lhs), Some(rhs), Some(result)] => {
            ensure!(c, stored_as(&lhs) == stored_as(&rhs), "mismatched lhs and rhs quantization storage types");
            let express_alike = lhs.expressed == rhs.expressed && lhs.expressed == result.expressed;
            ensure!(c, express_alike, "mismatched lhs, rhs and result quantization expressed types");
            let has_source = axis_of(&result).is_none() || axis_of(&rhs).is_some();
            ensure!(c, has_source, "mismatched rhs and result quantization granularity");
        }
        [None, Some(rhs), None] => {
            let are_its_floats = [c.operand(0), c.result()].iter().all(|&ty| Some(c.element(ty)) == rhs.expressed);
            ensure!(c, are_its_floats, "mismatched rhs quantization expressed type and lhs and result element type");
        }
        _ => {
            return Err(c.error(format_args!(
                "rhs should be quantized for quantized operations and is_quantized(lhs)=is_quantized(result) should hold"
            )));
        }
    }
    Ok(())
}

pub fn dot_general(c: &Checker) -> Result {
    c.under(&WEIGHTS);
    if let Some(rhs) = elements(c, c.operand(1)) {
        let noun = if axis_of(&rhs).is_some() { "points" } else { "point" };
        ensure!(c, rhs.zero_points().all(|zero_point| zero_point == 0), "Zero {noun} of rhs should be 0");
        let is_summed = axis_of(&rhs).is_some_and(|axis| c.field("dot_dimension_numbers", 3).contains(&axis));
        ensure!(c, !is_summed, "Quantization dimension of rhs should not be in the contracting dimension of rhs");
    }
    product_types(c)
}

pub fn convolution(c: &Checker) -> Result {
    c.under(&WEIGHTS);
    let sides = [
        ("rhs", c.operand(1), "kernel_output_feature_dimension", 4),
        ("result", c.result(), "output_feature_dimension", 7),
    ];
    for (name, ty, feature, field) in sides {
        let axis = elements(c, ty).as_ref().and_then(axis_of);
        let is_on_features = axis.is_none_or(|axis| c.field("dimension_numbers", field) == [axis]);
        ensure!(c, is_on_features, "quantization dimension of {name} should be same with {feature}");
    }
    product_types(c)
}
