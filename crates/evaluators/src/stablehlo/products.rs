//! Dot products and convolutions. Floats are summed as `f64`, and rounded once.

use std::ops::{Add, Mul};

use irlab_dialects_stablehlo::stablehlo::{CONV_ATTR, DOT_ATTR, DOT_OP};
use irlab_interpreter::*;
use irlab_ir::*;
use num_complex::Complex64;

use super::numbers::{convert, from_complex, to_complex};
use super::shapes::list;
use super::windows::{Window, stated_padding};
use super::{
    Axes, attr_int, check_same, dimension_numbers, offsets, operand_number, other_axes, picked, result_number,
};

const PRODUCTS_OF_A_STEP: u64 = 16;

/// The two arrays of a product, the types of their elements, and that of the result's.
#[derive(Clone, Copy)]
pub struct Operands<'d> {
    pub arrays: &'d [Datum],
    pub numbers: [Number; 2],
    pub result: Number,
}

impl<'d> Operands<'d> {
    fn of(run: &Interpreter, arrays: &'d [Datum]) -> Outcome<Self> {
        Ok(Self { arrays, numbers: [operand_number(run, 0)?, operand_number(run, 1)?], result: result_number(run)? })
    }
}

/// How a kernel is laid over an input.
pub struct Convolution {
    /// The input's batch, feature and spatial axes; the kernel's input, output and spatial ones; and the result's, as
    /// for the input.
    pub axes: [Axes; 9],
    pub window: Window,
    pub feature_groups: i64,
    pub batch_groups: i64,
    /// Not 0 for each spatial axis along which the kernel is flipped.
    pub reversal: Dims,
}

/// The elements of both operands, in a form that is quick to multiply.
enum Factors {
    Whole([Vec<std::num::Wrapping<i64>>; 2]),
    Real([Vec<f64>; 2]),
    Complex([Vec<Complex64>; 2]),
}

fn sum<T: Copy + Default + Add<Output = T> + Mul<Output = T>>(
    [left, right]: &[Vec<T>; 2],
    starts: (usize, usize),
    terms: &[(usize, usize)],
) -> T {
    terms.iter().fold(T::default(), |sum, term| sum + left[starts.0 + term.0] * right[starts.1 + term.1])
}

impl Factors {
    fn of(Operands { arrays, numbers, result }: Operands) -> Outcome<Self> {
        fn read<T>(
            arrays: &[Datum],
            numbers: [Number; 2],
            number: Number,
            value: fn(&Datum) -> T,
        ) -> Outcome<[Vec<T>; 2]> {
            let side = |operand: usize| -> Outcome<Vec<T>> {
                let from = numbers[operand];
                let to = if matches!((from, number), (Number::Float(_), Number::Float(_))) { from } else { number };
                arrays[operand]
                    .elements()
                    .iter()
                    .map(|it| Ok(value(&convert(it.defined("computes with")?, from, to))))
                    .collect()
            };
            Ok([side(0)?, side(1)?])
        }
        Ok(match result {
            Number::Int { .. } => {
                Self::Whole(read(arrays, numbers, result, |it| std::num::Wrapping(it.bits() as i64))?)
            }
            Number::Float(_) => Self::Real(read(arrays, numbers, result, Datum::to_f64)?),
            Number::Complex(_) => Self::Complex(read(arrays, numbers, result, to_complex)?),
        })
    }

    /// Each term has the offsets of its two factors from `starts`.
    fn sum(&self, starts: (usize, usize), terms: &[(usize, usize)], result: Number) -> Datum {
        match self {
            Self::Whole(sides) if result.width() == 1 => (sum(sides, starts, terms).0 != 0).into(),
            Self::Whole(sides) => ApInt::from_i64(result.width(), sum(sides, starts, terms).0).into(),
            Self::Real(sides) => result.with_value(sum(sides, starts, terms)),
            Self::Complex(sides) => from_complex(sum(sides, starts, terms), result),
        }
    }
}

pub fn dot(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (left, right) = (x[0].shape(), x[1].shape());
    let axes = match run.ir.is(run.op, DOT_OP) {
        true if left.is_empty() || right.is_empty() => return Err(Fault::shapes(left, right)),
        true => [Axes::new(), Axes::new(), smallvec![left.len() - 1], smallvec![0]],
        false => dimension_numbers(run.ir, run.op, "dot_dimension_numbers", DOT_ATTR),
    };
    contract(run, Operands::of(run, &x)?, axes)
}

/// `axes` has the batching axes of each side, and then those that are summed.
pub fn contract(run: &mut Interpreter, operands: Operands, axes: [Axes; 4]) -> Outcome<Datum> {
    let (left, right, number) = (operands.arrays[0].shape(), operands.arrays[1].shape(), operands.result);
    let [left_batch, right_batch, left_summed, right_summed] = axes;
    if picked(left, &left_batch) != picked(right, &right_batch)
        || picked(left, &left_summed) != picked(right, &right_summed)
    {
        return Err(Fault::shapes(left, right));
    }
    let rows = other_axes(left.len(), &[&left_batch, &left_summed]);
    let columns = other_axes(right.len(), &[&right_batch, &right_summed]);
    let shape = [picked(left, &left_batch), picked(left, &rows), picked(right, &columns)].concat();
    let count = run.reserve(&shape)?;
    let terms: Vec<_> =
        offsets(run, left, &left_summed)?.into_iter().zip(offsets(run, right, &right_summed)?).collect();
    run.spend(count as u64 * terms.len() as u64 / PRODUCTS_OF_A_STEP)?;
    let (rows, columns) = (offsets(run, left, &rows)?, offsets(run, right, &columns)?);
    let (factors, mut elements) = (Factors::of(operands)?, Vec::with_capacity(count));
    let batches = offsets(run, left, &left_batch)?.into_iter().zip(offsets(run, right, &right_batch)?);
    for (left_start, right_start) in batches.take(count) {
        for row in &rows {
            elements.extend(
                columns.iter().map(|column| factors.sum((left_start + row, right_start + column), &terms, number)),
            );
        }
    }
    Ok(Datum::array(&shape, elements))
}

pub fn convolution(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let axes: [Axes; 9] = dimension_numbers(run.ir, run.op, "dimension_numbers", CONV_ATTR);
    let padding = if x.len() == 3 { list(run, &x, 2)? } else { stated_padding(run)? };
    let (space, sizes) = (picked(x[0].shape(), &axes[2]), picked(x[1].shape(), &axes[5]));
    let convolution = Convolution {
        axes,
        window: Window::new(run, &space, &sizes, &padding, ["lhs_dilation", "rhs_dilation"]),
        feature_groups: attr_int(run, "feature_group_count"),
        batch_groups: attr_int(run, "batch_group_count"),
        reversal: run.ints("window_reversal"),
    };
    convolve(run, Operands::of(run, &x)?, convolution)
}

pub fn convolve(run: &mut Interpreter, operands: Operands, convolution: Convolution) -> Outcome<Datum> {
    let Convolution { axes, window, feature_groups, batch_groups, reversal } = convolution;
    let (x, number, sizes) = (operands.arrays, operands.result, window.sizes());
    let (input, kernel) = (x[0].shape(), x[1].shape());
    let [batch, feature, kernel_in, kernel_out, out_batch, out_feature] = [0, 1, 3, 4, 6, 7].map(|nth| axes[nth][0]);
    let [input_space, kernel_space, out_space] = [2, 5, 8].map(|nth| &axes[nth]);
    let (batches, features, depth) = (input[batch] / batch_groups, kernel[kernel_out], kernel[kernel_in]);
    check_same(&[input[feature]], &[depth.saturating_mul(feature_groups)])?;
    if features % feature_groups != 0 || features % batch_groups != 0 {
        return Err(Fault::shapes(input, kernel));
    }

    let (positions, mut shape) = (window.positions(), Dims::from_elem(0, input.len()));
    (shape[out_batch], shape[out_feature]) = (batches, features);
    for (&axis, &count) in out_space.iter().zip(&positions) {
        shape[axis] = count;
    }
    let mut result = run.splat(&shape, number.with_value(0.0))?;
    if result.elements().is_empty() || x[1].elements().is_empty() {
        return Ok(result);
    }
    run.spend(result.elements().len() as u64 * (x[1].elements().len() as u64 / features as u64) / PRODUCTS_OF_A_STEP)?;

    let [input_strides, kernel_strides, strides] = [input, kernel, &shape].map(row_major_strides);
    let space_strides = picked(&input_strides, input_space);
    let (factors, mut terms) = (Factors::of(operands)?, Vec::new());
    let elements = result.elements_mut();
    for_each_index(&positions, &mut |position| {
        terms.clear();
        for_each_index(&sizes, &mut |in_window| {
            let Some(in_input) = window.source(position, in_window, &space_strides) else { return Ok(()) };
            let in_kernel = in_window.iter().enumerate().map(|(axis, &at)| {
                let is_reversed = reversal.get(axis).is_some_and(|&flag| flag != 0);
                kernel_strides[kernel_space[axis]] * if is_reversed { sizes[axis] - 1 - at } else { at }
            });
            let in_kernel = in_kernel.sum::<i64>();
            let term = |at| {
                (
                    in_input + (at * input_strides[feature]) as usize,
                    (in_kernel + at * kernel_strides[kernel_in]) as usize,
                )
            };
            terms.extend((0..depth).map(term));
            Ok(())
        })?;
        let start: i64 = position.iter().zip(out_space).map(|(at, &axis)| at * strides[axis]).sum();
        for_each_index(&[batches, features], &mut |index| {
            let (example, output) = (index[0], index[1]);
            let first_feature = output / (features / feature_groups) * depth;
            let in_batch = output / (features / batch_groups) * batches + example;
            let in_input = in_batch * input_strides[batch] + first_feature * input_strides[feature];
            let starts = (in_input as usize, (output * kernel_strides[kernel_out]) as usize);
            let place = start + example * strides[out_batch] + output * strides[out_feature];
            elements[place as usize] = factors.sum(starts, &terms, number);
            Ok(())
        })
    })?;
    Ok(result)
}
