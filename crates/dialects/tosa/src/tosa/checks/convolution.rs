//! Convolutions. Their operands are the input, the weight, the bias, and the zero points of the first two.

use irlab_ir::*;

use super::windows::{OUTPUT_SIZE, Slide, WINDOW};
use super::{Checker, listed, spelled};
use crate::tosa::DEPTHWISE_CONV2D_OP;
use crate::tosa::types::{integer_width, stored_element};

function_rule! {
    /// A convolution multiplies integers by integers or floats by floats, and an 8-bit float only by its own kind. A bias
    /// of floats is added to the output as it is, so it has the output's type.
    FACTORS = "tosa.convolution-types", "A convolution's input, weight and bias have types that go together",
    ("%image: tensor<1x8x8x3xf32>, %weight: tensor<16x1x1x3xf32>, %half: tensor<16xf16>, %bias: tensor<16xf32>,\n    \
    %zero: tensor<1xf32>")
    "%out = tosa.conv2d %image, %weight, " ["%half" => "%bias"] ", %zero, %zero\n    \
    {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}\n    \
    : (tensor<1x8x8x3xf32>, tensor<16x1x1x3xf32>, tensor<16x" ["f16" => "f32"]
    ">, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x16xf32>"
}

function_rule! {
    /// `acc_type` is the type in which a window is summed. It is fixed by the input, so that every implementation
    /// overflows and rounds alike: `i32` for `i8`, `i48` for the `i16` of a convolution, `f16` for 8-bit floats, and `f32`
    /// for other floats. Only `f16` has a choice, between `f16` and `f32`.
    pub ACCUMULATOR = "tosa.accumulator", "A sum is accumulated in the type that belongs to its input",
    ("%image: tensor<1x4x4x3xf32>, %zero: tensor<1xf32>") "%out = tosa.avg_pool2d %image, %zero, %zero {acc_type = "
    ["f16" => "f32"] ",\n    kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}\n    \
    : (tensor<1x4x4x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x3xf32>"
}

function_rule! {
    /// The bias is added along the output's last axis. It has a value for each channel there, or one for all of them.
    BIAS = "tosa.bias", "A bias has one value, or one for each output channel",
    ("%image: tensor<1x8x8x3xf32>, %weight: tensor<16x1x1x3xf32>, %few: tensor<3xf32>, %bias: tensor<16xf32>,\n    \
    %zero: tensor<1xf32>")
    "%out = tosa.conv2d %image, %weight, " ["%few" => "%bias"] ", %zero, %zero\n    \
    {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}\n    \
    : (tensor<1x8x8x3xf32>, tensor<16x1x1x3xf32>, tensor<" ["3" => "16"]
    "xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x16xf32>"
}

fn verify_types(c: Checker) -> Result {
    let (ir, c) = (c.ir, c.under(&FACTORS));
    let [input, weight, bias, output] =
        [c.operand(0), c.operand(1), c.operand(2), c.result()].map(|ty| stored_element(ir, ty));
    let is_float = |ty| ir.as_float_type(ty).is_some();
    let is_small = |ty| matches!(ir.as_float_type(ty), Some(FloatFormat::F8E5M2 | FloatFormat::F8E4M3FN));
    let both = |left, right| format!("{} and {}", c.quote(left), c.quote(right));
    ensure!(
        c,
        bias == output || !is_float(bias) || !is_float(output),
        "expect both bias and result to have same element type, got {}",
        both(bias, output)
    );
    ensure!(
        c,
        input == weight || !is_small(input) && !is_small(weight),
        "expect both input and weight to have same element type, got {}",
        both(input, weight)
    );
    ensure!(
        c,
        is_float(input) == is_float(weight),
        "expect both input and weight to be float or not together, got {}",
        both(input, weight)
    );
    c.zero_point_type("input", input, 3)?;
    c.zero_point_type("weight", weight, 4)?;
    c.zero_point_values([("input", 3), ("weight", 4)])?;
    match (integer_width(ir, input), ir.as_float_type(input)) {
        (Some(8), _) => verify_accumulator(c, "i8", &[Type::I32]),
        (Some(16), _) => verify_accumulator(c, "i16", &[ir.int_type(48)]),
        (_, Some(FloatFormat::F8E5M2 | FloatFormat::F8E4M3)) => {
            verify_accumulator(c, "f8", &[Type::float(FloatFormat::F16)])
        }
        _ => verify_float_accumulator(c, input),
    }
}

/// `noun` is what the message calls the input's type.
pub fn verify_accumulator(c: Checker, noun: &str, allowed: &[Type]) -> Result {
    let written = c.ir.attr(c.op, "acc_type").and_then(|ty| c.ir.as_type(ty)).expect("the schema requires it");
    if allowed.contains(&written) {
        return Ok(());
    }
    let names: Vec<_> = allowed.iter().map(|&ty| c.ir.show(ty).to_string()).collect();
    let error = c.under(&ACCUMULATOR).error(format!("accumulator type for {noun} tensor is not {}", names.join("/")));
    Err(error.clue(Clue::Retype(written, allowed[0])))
}

pub fn verify_float_accumulator(c: Checker, input: Type) -> Result {
    match c.ir.as_float_type(input) {
        Some(FloatFormat::F16) => verify_accumulator(c, "f16", &[input, Type::F32]),
        Some(format @ (FloatFormat::BF16 | FloatFormat::F32)) => verify_accumulator(c, format.name(), &[Type::F32]),
        _ => Ok(()),
    }
}

fn verify_bias(c: Checker) -> Result {
    let (Some(&[values]), Some(&[.., channels])) = (c.operand_shape(2), c.result_shape()) else { return Ok(()) };
    if values == 1 || compatible_dims(values, channels) {
        return Ok(());
    }
    let mut table = Table::new("The bias is added along the last axis of the output.");
    let output = c.result_shape().unwrap_or_default();
    table.add_row("Output", c.loc().span, output.iter().map(|&size| (spelled(size), false)));
    let before = vec![(String::new(), false); output.len() - 1];
    let bias = c.ir.value_loc(c.ir.operand(c.op, 2)).span;
    table.add_row("Bias", bias, before.into_iter().chain([(spelled(values), true)]));
    let message = format!("bias channels expected to be equal to output channels ({channels}) or 1, got {values}");
    Err(c.under(&BIAS).error(message).table(table))
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &OUTPUT_SIZE };
    verify_types(c)?;
    c.at_least("pad", "padding", 0)?;
    c.at_least("stride", "stride", 1)?;
    c.at_least("dilation", "dilation", 1)?;
    if let Some(weight) = c.operand_shape(1) {
        // Other weights start with the output's channels.
        let kernel = if ir.is(op, DEPTHWISE_CONV2D_OP) { weight } else { &weight[1..] };
        c.verify_places(&c.slides(kernel, &c.ints("pad")), uneven)?;
    }
    verify_bias(c)
}

fn uneven(&Slide { axis, input, kernel, padding: [before, after], stride, dilation, .. }: &Slide) -> String {
    let (name, letter, [start, end]) = (axis.name, axis.letter, axis.ends);
    format!(
        "expected input_{name} - 1 + pad_{start} + pad_{end} - (kernel_{name} - 1) * dilation_{letter} to be wholly \
         divisible by stride_{letter}, got ({input} - 1 + {before} + {after} - ({kernel} - 1) * {dilation}) / {stride}"
    )
}

pub fn verify_transposed(ir: &Ir, op: Op) -> Result {
    let c = Checker { ir, op, rule: &WINDOW };
    verify_types(c)?;
    let (strides, padding) = (c.ints("stride"), c.ints("out_pad"));
    ensure!(
        c,
        strides.iter().all(|&stride| stride >= 1),
        "expect all stride values to be >= 1, got [{}]",
        listed(&strides)
    );
    if let Some(&[_, height, width, _]) = c.operand_shape(1) {
        let ends = [("top", "KH", height), ("bottom", "KH", height), ("left", "KW", width), ("right", "KW", width)];
        for ((end, name, size), &pad) in ends.into_iter().zip(&padding) {
            ensure!(
                c,
                size == DYNAMIC || pad > -size,
                "expected out_pad_{end} > -{name}, but got: out_pad_{end}={pad} and {name}={size}"
            );
        }
        verify_spread(c.under(&OUTPUT_SIZE), &c.slides(&[height, width], &padding))?;
    }
    verify_bias(c)
}

fn verify_spread(c: Checker, slides: &[Slide]) -> Result {
    for (slide, size) in slides.iter().zip(["H", "W"]) {
        if !slide.is_static() || slide.has_output(slide.spread()) {
            continue;
        }
        let &Slide { axis, input, kernel, padding: [before, after], stride, output, .. } = slide;
        let (letter, [start, end]) = (axis.letter, axis.ends);
        let error = c.error(format!(
            "dimension mismatch: expected O{size} == (I{size} - 1) * stride_{letter} + out_pad_{start} + out_pad_{end} + \
             K{size}, but got {output} != ({input} - 1) * {stride} + {before} + {after} + {kernel}"
        ));
        return Err(c.with_output(error.table(c.spread_picture(slides)), slides, Slide::spread));
    }
    Ok(())
}
