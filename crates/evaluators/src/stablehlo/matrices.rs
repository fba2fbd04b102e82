//! Factorizing, solving and the Fourier transform. All compute with complex `f64`, and round once.

use std::f64::consts::TAU;

use irlab_interpreter::*;
use num_complex::Complex64;

use super::numbers::{complexes, from_complex};
use super::{attr_flag, check_same, offsets, other_axes, result_number};

const PRODUCTS_OF_A_STEP: u64 = 8;
const TRANSPOSE: u64 = 2;
const ADJOINT: u64 = 3;
pub const FORWARD: u64 = 0;
pub const INVERSE: u64 = 1;
pub const OF_REALS: u64 = 2;
const TO_REALS: u64 = 3;

fn result(run: &Interpreter, shape: &[i64], values: &[Complex64]) -> Outcome<Datum> {
    let number = result_number(run)?;
    Ok(Datum::array(shape, values.iter().map(|&value| from_complex(value, number)).collect()))
}

/// The number of rows of a batch of square matrices.
fn side(shape: &[i64]) -> Outcome<usize> {
    let rank = shape.len();
    check_same(&shape[rank - 2..rank - 1], &shape[rank - 1..])?;
    Ok(shape[rank - 1] as usize)
}

/// A matrix that is not positive definite gives NaNs.
pub fn cholesky(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (n, is_lower, input) = (side(x[0].shape())?, attr_flag(run, "lower"), complexes(&x[0])?);
    let mut values = vec![Complex64::ZERO; run.reserve(x[0].shape())?];
    run.spend(input.len() as u64 * n as u64 / PRODUCTS_OF_A_STEP)?;
    // The upper factor of a matrix is the transposed lower factor of its transpose.
    let at = |row: usize, column: usize| if is_lower { row * n + column } else { column * n + row };
    let size = n.saturating_mul(n).max(1);
    for (matrix, factor) in input.chunks(size).zip(values.chunks_mut(size)) {
        for row in 0..n {
            for column in 0..=row {
                let known: Complex64 = (0..column).map(|k| factor[at(row, k)] * factor[at(column, k)].conj()).sum();
                let rest = matrix[at(row, column)] - known;
                factor[at(row, column)] =
                    if row == column { libm::sqrt(rest.re).into() } else { rest / factor[at(column, column)] };
            }
        }
    }
    result(run, x[0].shape(), &values)
}

pub fn triangular_solve(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (shape, n, is_left) = (x[1].shape(), side(x[0].shape())?, attr_flag(run, "left_side"));
    let (batch, axis) = (shape.len() - 2, shape.len() - if is_left { 2 } else { 1 });
    check_same(&x[0].shape()[..=batch], &[&shape[..batch], &[shape[axis]]].concat())?;
    let (matrices, mut values) = (complexes(&x[0])?, complexes(&x[1])?);
    if run.reserve(shape)? == 0 {
        return Ok(x[1].clone());
    }
    run.spend(values.len() as u64 * n as u64 / PRODUCTS_OF_A_STEP)?;
    let mode = run.ir.attr_enum(run.op, "transpose_a").unwrap_or_default();
    // Solving from the right is solving each row with the transposed matrix.
    let is_transposed = (mode >= TRANSPOSE) == is_left;
    let (is_lower, has_unit_diagonal) = (attr_flag(run, "lower") != is_transposed, attr_flag(run, "unit_diagonal"));
    let (members, size) = (offsets(run, shape, &[axis])?, (shape[batch] * shape[batch + 1]) as usize);
    let order: Vec<_> = (0..n).map(|step| if is_lower { step } else { n - 1 - step }).collect();
    for start in offsets(run, shape, &other_axes(shape.len(), &[&[axis]]))? {
        let entry = |row: usize, column: usize| {
            let value =
                matrices[start / size * n * n + if is_transposed { column * n + row } else { row * n + column }];
            if mode == ADJOINT { value.conj() } else { value }
        };
        for (step, &row) in order.iter().enumerate() {
            let known: Complex64 =
                order[..step].iter().map(|&column| entry(row, column) * values[start + members[column]]).sum();
            let rest = values[start + members[row]] - known;
            values[start + members[row]] = match entry(row, row) {
                _ if has_unit_diagonal => rest,
                diagonal if diagonal.im == 0.0 => rest / diagonal.re,
                diagonal => rest / diagonal,
            };
        }
    }
    result(run, shape, &values)
}

pub fn fft(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (kind, lengths) = (run.ir.attr_enum(run.op, "fft_type").unwrap_or_default(), run.ints("fft_length"));
    let (shape, values) = fourier(run, kind, &lengths, x[0].shape().into(), complexes(&x[0])?)?;
    result(run, &shape, &values)
}

/// Transforms as many of the last axes as there are `lengths`. Gives the new shape and values.
pub fn fourier(
    run: &mut Interpreter,
    kind: u64,
    lengths: &[i64],
    mut shape: Dims,
    mut values: Vec<Complex64>,
) -> Outcome<(Dims, Vec<Complex64>)> {
    let (last, is_inverse) = (shape.len().saturating_sub(1), kind == INVERSE || kind == TO_REALS);
    for axis in shape.len().saturating_sub(lengths.len())..shape.len() {
        let (given, mut new_shape) = (shape[axis], shape.clone());
        let n = if axis == last && kind == TO_REALS { lengths[lengths.len() - 1] } else { given };
        new_shape[axis] = if axis == last && kind == OF_REALS && n > 0 { n / 2 + 1 } else { n };
        let mut transformed = vec![Complex64::ZERO; run.reserve(&new_shape)?];
        if !values.is_empty() {
            let others = other_axes(shape.len(), &[&[axis]]);
            let (from, to) = (offsets(run, &shape, &[axis])?, offsets(run, &new_shape, &[axis])?);
            for (start, new_start) in offsets(run, &shape, &others)?.into_iter().zip(offsets(run, &new_shape, &others)?)
            {
                let stored = |at: usize| from.get(at).map(|member| values[start + member]);
                // The spectrum of a real signal is stored without its mirrored half.
                let sample = |at| stored(at).or_else(|| Some(stored(n as usize - at)?.conj())).unwrap_or_default();
                let spectrum =
                    transform(run, (0..n as usize).map(sample).collect(), if is_inverse { TAU } else { -TAU })?;
                for (member, value) in to.iter().zip(spectrum) {
                    transformed[new_start + member] = if is_inverse { value / n as f64 } else { value };
                }
            }
        }
        (shape, values) = (new_shape, transformed);
    }
    Ok((shape, values))
}

/// Splits the signal by the least factor of its length. `turn` is the angle of a whole turn, with its direction.
fn transform(run: &mut Interpreter, signal: Vec<Complex64>, turn: f64) -> Outcome<Vec<Complex64>> {
    let n = signal.len();
    if n <= 1 {
        return Ok(signal);
    }
    let factor = (2..=n.isqrt()).find(|&factor| n.is_multiple_of(factor)).unwrap_or(n);
    run.spend(n as u64 * factor as u64 / 2)?;
    let mut spectrum = vec![Complex64::ZERO; n];
    for first in 0..factor {
        let part = transform(run, signal[first..].iter().step_by(factor).copied().collect(), turn)?;
        for (frequency, value) in spectrum.iter_mut().enumerate() {
            let phase = (first as u64 * frequency as u64 % n as u64) as f64 / n as f64;
            *value += part[frequency % part.len()] * Complex64::cis(turn * phase);
        }
    }
    Ok(spectrum)
}
