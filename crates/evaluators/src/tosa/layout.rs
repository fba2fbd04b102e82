//! The ops that only move elements about.

use irlab_dialects_tosa::tosa;
use irlab_interpreter::rules::{SHAPE, UNDEFINED};
use irlab_interpreter::*;
use irlab_ir::*;

use super::{axis_of, sizes, wrong_rank};
use crate::memory::slices::Slice;
use crate::memory::tensor::concatenate;
use crate::stablehlo::shapes::{pad, reverse, transpose};
use crate::stablehlo::{check_same, only};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        tosa::CONCAT_OP => compute(|run, x| {
            if let Some(odd) = x.iter().find(|part| part.shape().len() != x[0].shape().len()) {
                return Err(wrong_rank(odd, x[0].shape().len()));
            }
            concatenate(run, &x, axis_of(run, &x[0])?)
        }),
        tosa::REVERSE_OP => compute(|run, x| reverse(run, &x[0], &[axis_of(run, &x[0])? as i64])),
        tosa::TRANSPOSE_OP => compute(|run, x| {
            let permutation = run.ints("perms");
            check_rank(&x[0], permutation.len())?;
            transpose(run, &x[0], &permutation)
        }),
        tosa::RESHAPE_OP => compute(reshape),
        tosa::PAD_OP => compute(pad_ends),
        tosa::SLICE_OP => compute(slice),
        tosa::TILE_OP => compute(tile),
        tosa::GATHER_OP => compute(gather),
        tosa::SCATTER_OP => compute(scatter),
        _ => return None,
    })
}

fn check_rank(tensor: &Datum, rank: usize) -> Outcome {
    if tensor.shape().len() == rank { Ok(()) } else { Err(wrong_rank(tensor, rank)) }
}

/// A shape with `each` entries for every axis of `tensor`.
fn for_each_axis(tensor: &Datum, shape: &Datum, each: usize) -> Outcome<Dims> {
    let list = shape.as_indices()?;
    if list.len() == each * tensor.shape().len() { Ok(list) } else { Err(wrong_rank(tensor, list.len() / each)) }
}

fn reshape(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let mut shape = x[1].as_indices()?;
    let known = shape.iter().filter(|&&size| size != -1).fold(1i64, |product, &size| product.saturating_mul(size));
    if let Some(open) = shape.iter_mut().find(|size| **size == -1) {
        *open = x[0].elements().len() as i64 / known.max(1);
    }
    run.reshape(&x[0], &shape)
}

fn pad_ends(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let padding = for_each_axis(&x[0], &x[1], 2)?;
    if padding.iter().any(|&count| count < 0) {
        return Err(Fault::undefined(&SHAPE, "is given a negative padding"));
    }
    let [before, after] = [0, 1].map(|end| padding.iter().skip(end).step_by(2).copied().collect::<Dims>());
    let between = smallvec![0; before.len()];
    pad(run, &[x[0].clone(), only(&x[2])?.clone()], [before, after, between])
}

/// A size of -1 goes to the end.
fn slice(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (offsets, mut sizes) = (for_each_axis(&x[0], &x[1], 1)?, for_each_axis(&x[0], &x[2], 1)?);
    for ((size, whole), offset) in sizes.iter_mut().zip(x[0].shape()).zip(&offsets) {
        if *size == -1 {
            *size = whole.saturating_sub(*offset);
        }
    }
    Slice { strides: smallvec![1; sizes.len()], offsets, sizes }.extract(run, &x[0])
}

fn tile(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (sizes, multiples) = (x[0].shape(), for_each_axis(&x[0], &x[1], 1)?);
    let shape: Dims = sizes.iter().zip(multiples).map(|(size, multiple)| size.saturating_mul(multiple)).collect();
    run.tabulate(&shape, &mut |index| x[0].get(&index.iter().zip(sizes).map(|(at, size)| at % size).collect::<Dims>()))
}

fn gather(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let ([batches, _, channels], [index_batches, rows]) = (sizes(&x[0])?, sizes(&x[1])?);
    check_same(&[batches], &[index_batches])?;
    run.tabulate(&[batches, rows, channels], &mut |at| x[0].get(&[at[0], x[1].get(&at[..2])?.as_index()?, at[2]]))
}

fn scatter(run: &mut Interpreter, mut x: Data) -> Outcome<Datum> {
    let ([batches, _, channels], [index_batches, rows]) = (sizes(&x[0])?, sizes(&x[1])?);
    check_same(&[batches], &[index_batches])?;
    check_same(&[batches, rows, channels], x[2].shape())?;
    let (mut values, mut written) = (x.remove(0), HashSet::new());
    let (indices, updates) = (&x[0], &x[1]);
    run.prepare_to_change(&values)?;
    run.reserve(updates.shape())?;
    for_each_index(indices.shape(), &mut |at| {
        let row = indices.get(at)?.as_index()?;
        if !written.insert((at[0], row)) {
            return Err(Fault::undefined(&UNDEFINED, format!("writes the row {row} twice")));
        }
        for channel in 0..channels {
            values.set(&[at[0], row, channel], updates.get(&[at[0], at[1], channel])?)?;
        }
        Ok(())
    })?;
    Ok(values)
}
