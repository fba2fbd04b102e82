//! Pooling, resizing and transforming batches of images.

use std::cmp::Ordering;

use irlab_interpreter::rules::SHAPE;
use irlab_interpreter::*;
use irlab_ir::*;
use num_complex::Complex64;

use super::elementwise::extreme;
use super::fixed_point::{apply_scale, saturated};
use super::{has_case, not_for_its_type, scalar, sizes};
use crate::stablehlo::matrices::{FORWARD, INVERSE, OF_REALS, fourier};
use crate::stablehlo::numbers::{complexes, convert, whole};
use crate::stablehlo::windows::Window;
use crate::stablehlo::{attr_flag, check_same, operand_number, result_number};

/// Applies `combine` to the elements under each place of the window, without the padding.
fn pool(run: &mut Interpreter, images: &Datum, combine: &dyn Fn(&[Datum]) -> Outcome<Datum>) -> Outcome<Datum> {
    let [batches, height, width, channels] = sizes(images)?;
    let kernel = run.ints("kernel");
    let window = Window::with_factors(&[height, width], &kernel, &run.ints("pad"), [&run.ints("stride"), &[], &[]]);
    let (places, strides) = (window.positions(), row_major_strides(images.shape()));
    let shape = [batches, places[0], places[1], channels];
    let (count, taps) = (run.reserve(&shape)?, run.reserve(&kernel)?);
    run.spend(count as u64 * taps as u64 / 4)?;
    let mut covered = Vec::new();
    run.tabulate(&shape, &mut |index| {
        let start = (index[0] * strides[0] + index[3]) as usize;
        covered.clear();
        for_each_index(&kernel, &mut |tap| {
            if let Some(offset) = window.source(&index[1..3], tap, &strides[1..3]) {
                covered.push(images.elements()[start + offset].clone());
            }
            Ok(())
        })?;
        match covered.iter().find(|element| element.is_undefined()) {
            Some(undefined) => Ok(undefined.clone()),
            None if covered.is_empty() => Err(Fault::undefined(&SHAPE, "has a window that covers only padding")),
            None => combine(&covered),
        }
    })
}

pub fn max_pool(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let greater = extreme(run.ir, run.op, Ordering::Greater, result_number(run)?).ok_or_else(not_for_its_type)?;
    pool(run, &x[0], &|covered| {
        covered[1..].iter().try_fold(covered[0].clone(), |most, next| greater(&[most, next.clone()]))
    })
}

pub fn average_pool(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (from, to) = (operand_number(run, 0)?, result_number(run)?);
    let (input_zero, output_zero) = (scalar(&x[1], from)?, scalar(&x[2], to)?);
    match (from, to) {
        (Number::Float(_), Number::Float(_)) => pool(run, &x[0], &|covered| {
            Ok(to.with_value(covered.iter().map(Datum::to_f64).sum::<f64>() / covered.len() as f64))
        }),
        (Number::Int { .. }, Number::Int { .. }) => pool(run, &x[0], &|covered| {
            let sum = covered.iter().fold(0i64, |sum, it| sum.wrapping_add(whole(it, from).wrapping_sub(input_zero)));
            // tosa divides by multiplying with a reciprocal of 30 bits.
            let bits = i64::from(covered.len().next_power_of_two().ilog2());
            let reciprocal = (((1 << 30) + 1) << bits) / covered.len() as i64;
            Ok(saturated(apply_scale(sum, reciprocal, 30 + bits, false)? + i128::from(output_zero), to))
        }),
        _ => Err(not_for_its_type()),
    }
}

/// How the output's indices along one axis lie among the input's. Each is `(index * step + offset) / unit`.
struct Sampling {
    input: i64,
    unit: i128,
    step: i128,
    offset: i128,
}

impl Sampling {
    fn output_size(&self, border: i64) -> i64 {
        let span = i128::from(self.input - 1) * self.unit - self.offset + i128::from(border);
        (span / self.step + 1).clamp(-1, i64::MAX.into()) as i64
    }

    /// The two neighbours in the input, each with its weight in parts of the unit.
    fn neighbours(&self, index: i64) -> [(i64, i128); 2] {
        let place = i128::from(index) * self.step + self.offset;
        let (before, past) = (place.div_euclid(self.unit), place.rem_euclid(self.unit));
        let inside = |at: i128| at.min(i128::from(self.input - 1)).max(0) as i64;
        [(inside(before), self.unit - past), (inside(before + 1), past)]
    }

    fn nearest(&self, index: i64) -> i64 {
        let [(before, before_weight), (after, after_weight)] = self.neighbours(index);
        if after_weight >= before_weight { after } else { before }
    }
}

/// An interpolated integer is not divided by the weights' sum.
pub fn resize(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (mut shape, scales, offsets, borders) =
        (sizes::<4>(&x[0])?, x[1].as_indices()?, x[2].as_indices()?, x[3].as_indices()?);
    if scales.iter().any(|&scale| scale <= 0) {
        return Err(Fault::undefined(&SHAPE, "is given a scale that is not positive"));
    }
    let [rows, columns] = [0, 1].map(|axis| Sampling {
        input: shape[axis + 1],
        unit: scales[2 * axis].into(),
        step: scales[2 * axis + 1].into(),
        offset: offsets[axis].into(),
    });
    let written = run.ir.shape(run.result_type()).unwrap_or(&[DYNAMIC; 4]);
    for (axis, sampling) in [&rows, &columns].into_iter().enumerate() {
        let is_stretched = sampling.input == 1 && written[axis + 1] != DYNAMIC;
        shape[axis + 1] = if is_stretched { written[axis + 1] } else { sampling.output_size(borders[axis]) };
    }
    let (from, to) = (operand_number(run, 0)?, result_number(run)?);
    if has_case(run.ir, run.op, "mode", "NEAREST_NEIGHBOR") {
        let source = |at: &[i64]| x[0].get(&[at[0], rows.nearest(at[1]), columns.nearest(at[2]), at[3]]);
        return run.tabulate(&shape, &mut |at| Ok(convert(&source(at)?, from, to)));
    }
    run.tabulate(&shape, &mut |at| {
        let (mut integers, mut floats) = (0i128, 0.0);
        for (row, row_weight) in rows.neighbours(at[1]) {
            for (column, column_weight) in columns.neighbours(at[2]) {
                let (pixel, weight) = (x[0].get(&[at[0], row, column, at[3]])?, row_weight * column_weight);
                match from {
                    _ if pixel.is_undefined() => return Ok(pixel),
                    Number::Int { .. } => {
                        integers = integers.wrapping_add(weight.wrapping_mul(whole(&pixel, from).into()))
                    }
                    _ => floats += pixel.to_f64() * weight as f64 / (rows.unit * columns.unit) as f64,
                }
            }
        }
        Ok(match (from, to) {
            (Number::Int { .. }, Number::Int { width, .. }) => ApInt::new(width, integers).into(),
            _ => to.with_value(floats + integers as f64),
        })
    })
}

/// `fft2d` and `rfft2d`. Unlike StableHLO's, the inverse is not divided by the size.
pub fn transform(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let ([_, height, width], mut values) = (sizes(&x[0])?, complexes(&x[0])?);
    let (kind, factor) = match x.get(1) {
        None => (OF_REALS, 1),
        Some(_) if attr_flag(run, "inverse") => (INVERSE, height * width),
        Some(_) => (FORWARD, 1),
    };
    if let Some(imaginary) = x.get(1) {
        check_same(x[0].shape(), imaginary.shape())?;
        for (value, part) in values.iter_mut().zip(complexes(imaginary)?) {
            value.im = part.re;
        }
    }
    let ((shape, values), number) =
        (fourier(run, kind, &[height, width], x[0].shape().into(), values)?, result_number(run)?);
    let parts: [fn(&Complex64) -> f64; 2] = [|value| value.re, |value| value.im];
    let array = |part: fn(&Complex64) -> f64| {
        Datum::array(&shape, values.iter().map(|value| number.with_value(part(value) * factor as f64)).collect())
    };
    Ok(Next::Results(parts.into_iter().map(array).collect()))
}
