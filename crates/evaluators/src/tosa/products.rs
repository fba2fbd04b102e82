//! Convolutions and matrix products: those of StableHLO, between taking away the zero points and adding the bias.

use irlab_dialects_tosa::tosa;
use irlab_interpreter::*;
use irlab_ir::*;

use super::{scalar, wrong_rank};
use crate::stablehlo::numbers::{convert, whole};
use crate::stablehlo::products::{Convolution, Operands, contract, convolve};
use crate::stablehlo::windows::Window;
use crate::stablehlo::{Axes, check_same, operand_number, result_number};

const WHOLE: Number = Number::Int { width: 64, is_unsigned: false };

/// The first two operands, each less its zero point.
struct Centred {
    arrays: [Datum; 2],
    numbers: [Number; 2],
}

impl Centred {
    /// The zero points are the last two operands.
    fn of(run: &mut Interpreter, x: &[Datum], rank: usize) -> Outcome<Self> {
        let mut centred = Self { arrays: [x[0].clone(), x[1].clone()], numbers: [WHOLE; 2] };
        for side in 0..2 {
            if x[side].shape().len() != rank {
                return Err(wrong_rank(&x[side], rank));
            }
            let number = operand_number(run, side)?;
            if let Number::Int { .. } = number {
                let zero = scalar(&x[x.len() - 2 + side], number)?;
                centred.arrays[side] =
                    run.map_defined(&x[side..=side], &|x| Ok(Datum::index(whole(&x[0], number).wrapping_sub(zero))))?;
            } else {
                centred.numbers[side] = number;
            }
        }
        Ok(centred)
    }

    /// Their sums are as wide as can be, to be rounded once.
    fn operands(&self) -> Operands<'_> {
        let result = if self.numbers[0] == WHOLE { WHOLE } else { Number::Float(FloatFormat::F64) };
        Operands { arrays: &self.arrays, numbers: self.numbers, result }
    }
}

pub fn matmul(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (centred, to) = (Centred::of(run, &x, 3)?, result_number(run)?);
    let sums = contract(run, centred.operands(), [0, 0, 2, 1].map(|axis| smallvec![axis]))?;
    let from = centred.operands().result;
    run.map_defined(&[sums], &|x| Ok(convert(&x[0], from, to)))
}

pub fn convolution(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (strides, name) = (run.ints("stride"), run.ir.op_name(run.op));
    let (rank, last) = (strides.len() + 2, strides.len() + 1);
    let mut centred = Centred::of(run, &x, rank)?;
    let (space, mut kernel) = (&x[0].shape()[1..last], Dims::from(&x[1].shape()[1..last]));
    let image: [Axes; 3] = [smallvec![0], smallvec![last], (1..last).collect()];
    let mut weight: [Axes; 3] = [smallvec![last], smallvec![0], (1..last).collect()];
    let (mut feature_groups, mut reversal) = (1, Dims::new());
    if let (tosa::DEPTHWISE_CONV2D_OP, &[height, width, channels, each]) = (name, x[1].shape()) {
        centred.arrays[1] = run.reshape(&centred.arrays[1], &[height, width, 1, channels.saturating_mul(each)])?;
        (kernel, feature_groups) = (smallvec![height, width], channels.max(1));
        weight = [smallvec![2], smallvec![3], smallvec![0, 1]];
    }
    let window = if name == tosa::TRANSPOSE_CONV2D_OP {
        // The flipped kernel slides over the input, which has been spread out by the strides.
        reversal = smallvec![1, 1];
        let ends = run.ints("out_pad").into_iter().enumerate();
        let padding: Dims = ends.map(|(end, pad)| pad.saturating_add(kernel[end / 2] - 1)).collect();
        Window::with_factors(space, &kernel, &padding, [&[], &strides, &[]])
    } else {
        Window::with_factors(space, &kernel, &run.ints("pad"), [&strides, &[], &run.ints("dilation")])
    };
    let axes = std::array::from_fn(|nth| if nth / 3 == 1 { &weight } else { &image }[nth % 3].clone());
    let sums =
        convolve(run, centred.operands(), Convolution { axes, window, feature_groups, batch_groups: 1, reversal })?;
    add_bias(run, &sums, centred.operands().result, &x[2])
}

fn add_bias(run: &mut Interpreter, sums: &Datum, number: Number, bias: &Datum) -> Outcome<Datum> {
    let (from, to, channels) = (operand_number(run, 2)?, result_number(run)?, &sums.shape()[sums.shape().len() - 1..]);
    if bias.shape() != [1] {
        check_same(channels, bias.shape())?;
    }
    run.reserve(sums.shape())?;
    let mut elements = Vec::with_capacity(sums.elements().len());
    for (sum, bias) in sums.elements().iter().zip(bias.elements().iter().cycle()) {
        let bias = convert(bias.defined("computes with")?, from, number);
        let total = match number {
            WHOLE => Datum::index(sum.signed().wrapping_add(bias.signed())),
            _ => number.with_value(sum.to_f64() + bias.to_f64()),
        };
        elements.push(convert(&total, number, to));
    }
    Ok(Datum::array(sums.shape(), elements))
}
