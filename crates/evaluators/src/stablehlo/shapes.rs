//! The ops that only move elements about.

use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_interpreter::rules::SHAPE;
use irlab_interpreter::*;
use irlab_ir::*;

use super::numbers::{convert, wholes};
use super::{attr_int, axes, only, operand_number, picked, result_number};
use crate::memory::slices::Slice;
use crate::memory::tensor::concatenate;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        hlo::IOTA_OP => compute(|run, _| iota(run, &stated_shape(run)?)),
        hlo::DYNAMIC_IOTA_OP => compute(|run, x| iota(run, &list(run, &x, 0)?)),
        hlo::BROADCAST_OP => compute(|run, x| {
            let sizes = run.ints("broadcast_sizes");
            run.tabulate(&[&sizes, x[0].shape()].concat(), &mut |index| x[0].get(&index[sizes.len()..]))
        }),
        hlo::BROADCAST_IN_DIM_OP => compute(|run, x| broadcast(run, &x[0], &stated_shape(run)?)),
        hlo::DYNAMIC_BROADCAST_IN_DIM_OP => compute(|run, x| broadcast(run, &x[0], &list(run, &x, 1)?)),
        hlo::RESHAPE_OP => compute(|run, x| run.reshape(&x[0], &stated_shape(run)?)),
        hlo::DYNAMIC_RESHAPE_OP => compute(|run, x| run.reshape(&x[0], &list(run, &x, 1)?)),
        hlo::TRANSPOSE_OP => compute(|run, x| transpose(run, &x[0], &run.ints("permutation"))),
        hlo::REVERSE_OP => compute(|run, x| reverse(run, &x[0], &run.ints("dimensions"))),
        hlo::CONCATENATE_OP => compute(|run, x| concatenate(run, &x, attr_int(run, "dimension") as usize)),
        hlo::GET_DIMENSION_SIZE_OP => {
            compute(|run, x| Ok(Datum::wrapped(32, x[0].shape()[attr_int(run, "dimension") as usize] as u64)))
        }
        hlo::SET_DIMENSION_SIZE_OP => compute(|run, x| {
            let mut shape = Dims::from(x[0].shape());
            shape[attr_int(run, "dimension") as usize] = only(&x[1])?.as_index()?;
            let beyond = Datum::Unwritten(run.op);
            run.tabulate(&shape, &mut |index| Ok(x[0].get(index).unwrap_or_else(|_| beyond.clone())))
        }),
        hlo::SLICE_OP => compute(|run, x| {
            slice(run, &x[0], ["start_indices", "limit_indices", "strides"].map(|name| run.ints(name)))
        }),
        hlo::REAL_DYNAMIC_SLICE_OP => compute(|run, x| slice(run, &x[0], three_lists(run, &x, 1)?)),
        hlo::DYNAMIC_SLICE_OP => compute(|run, x| clamped(run, &x, 1, run.ints("slice_sizes"))?.extract(run, &x[0])),
        hlo::DYNAMIC_UPDATE_SLICE_OP => compute(|run, mut x| {
            let slice = clamped(run, &x, 2, x[1].shape().into())?;
            let (update, mut whole) = (x.swap_remove(1), x.swap_remove(0));
            slice.insert(run, &update, &mut whole)?;
            Ok(whole)
        }),
        hlo::PAD_OP => compute(|run, x| {
            pad(run, &x, ["edge_padding_low", "edge_padding_high", "interior_padding"].map(|name| run.ints(name)))
        }),
        hlo::DYNAMIC_PAD_OP => compute(|run, x| pad(run, &x, three_lists(run, &x, 2)?)),
        _ => return None,
    })
}

fn stated_shape(run: &Interpreter) -> Outcome<Dims> {
    let shape = run.ir.shape(run.result_type()).filter(|shape| !shape.contains(&DYNAMIC));
    shape.map(Dims::from).ok_or_else(|| Fault::unsupported("its result has a bounded size"))
}

/// An operand that is a list of integers.
pub fn list(run: &Interpreter, x: &[Datum], operand: usize) -> Outcome<Dims> {
    wholes(&x[operand], operand_number(run, operand)?)
}

/// Three operands that each have an integer for every dimension of the first.
fn three_lists(run: &Interpreter, x: &[Datum], first: usize) -> Outcome<[Dims; 3]> {
    let lists = [list(run, x, first)?, list(run, x, first + 1)?, list(run, x, first + 2)?];
    match lists.iter().find(|list| list.len() != x[0].shape().len()) {
        Some(list) => Err(Fault::shapes(x[0].shape(), list)),
        None => Ok(lists),
    }
}

fn iota(run: &mut Interpreter, shape: &[i64]) -> Outcome<Datum> {
    let (dim, number) = (attr_int(run, "iota_dimension") as usize, result_number(run)?);
    run.check_shape(shape, run.result_type())?;
    let counter = Number::Int { width: 64, is_unsigned: false };
    run.tabulate(shape, &mut |index| Ok(convert(&Datum::index(index[dim]), counter, number)))
}

/// The strides are among the elements of `source`, and must stay within them.
fn strided(run: &mut Interpreter, source: &Datum, shape: &[i64], strides: &[i64]) -> Outcome<Datum> {
    let elements = source.elements();
    run.tabulate(shape, &mut |index| {
        Ok(elements[index.iter().zip(strides).map(|(at, stride)| at * stride).sum::<i64>() as usize].clone())
    })
}

pub fn transpose(run: &mut Interpreter, source: &Datum, permutation: &[i64]) -> Outcome<Datum> {
    let order = axes(permutation);
    strided(run, source, &picked(source.shape(), &order), &picked(&row_major_strides(source.shape()), &order))
}

pub fn reverse(run: &mut Interpreter, source: &Datum, dims: &[i64]) -> Outcome<Datum> {
    let shape = source.shape();
    let mirror = |(dim, &at): (usize, &i64)| if dims.contains(&(dim as i64)) { shape[dim] - 1 - at } else { at };
    run.tabulate(shape, &mut |index| source.get(&index.iter().enumerate().map(mirror).collect::<Dims>()))
}

fn broadcast(run: &mut Interpreter, source: &Datum, shape: &[i64]) -> Outcome<Datum> {
    run.check_shape(shape, run.result_type())?;
    stretch(run, source, shape, &axes(&run.ints("broadcast_dimensions")))
}

/// `places` has the axis of `shape` that each axis of `source` goes to.
pub fn stretch(run: &mut Interpreter, source: &Datum, shape: &[i64], places: &[usize]) -> Outcome<Datum> {
    let (sizes, mut strides) = (source.shape(), Dims::from_elem(0, shape.len()));
    for ((&dim, &size), stride) in places.iter().zip(sizes).zip(row_major_strides(sizes)) {
        if size == shape[dim] {
            strides[dim] = stride;
        } else if size != 1 {
            return Err(Fault::shapes(sizes, shape));
        }
    }
    match source.elements() {
        [element] => run.splat(shape, element.clone()),
        _ => strided(run, source, shape, &strides),
    }
}

fn slice(run: &mut Interpreter, source: &Datum, [offsets, limits, strides]: [Dims; 3]) -> Outcome<Datum> {
    if (0..strides.len()).any(|dim| strides[dim] <= 0 || limits[dim] < offsets[dim] || offsets[dim] < 0) {
        return Err(Fault::undefined(&SHAPE, format!("slices from {offsets:?} to {limits:?} by {strides:?}")));
    }
    let sizes =
        (0..strides.len()).map(|dim| limits[dim].abs_diff(offsets[dim]).div_ceil(strides[dim] as u64) as i64).collect();
    Slice { offsets, sizes, strides }.extract(run, source)
}

/// The slice that starts at the operands from `first` on, moved as little as it takes to fit in the first operand.
fn clamped(run: &Interpreter, x: &[Datum], first: usize, sizes: Dims) -> Outcome<Slice> {
    let mut offsets = Dims::new();
    for (dim, (whole, size)) in x[0].shape().iter().zip(&sizes).enumerate() {
        offsets.push(list(run, x, first + dim)?[0].min(whole - size).max(0));
    }
    Ok(Slice { strides: smallvec![1; sizes.len()], offsets, sizes })
}

/// `x` has the array, and then the value to pad it with.
pub fn pad(run: &mut Interpreter, x: &[Datum], [low, high, interior]: [Dims; 3]) -> Outcome<Datum> {
    let sizes = x[0].shape();
    if interior.iter().any(|&gap| gap < 0) {
        return Err(Fault::undefined(&SHAPE, "is given a negative interior padding"));
    }
    let place = |dim: usize, at: i64| at.saturating_mul(interior[dim].saturating_add(1)).saturating_add(low[dim]);
    let end = |dim: usize| if sizes[dim] == 0 { low[dim] } else { place(dim, sizes[dim] - 1).saturating_add(1) };
    let shape: Dims = (0..sizes.len()).map(|dim| end(dim).saturating_add(high[dim])).collect();
    let mut padded = run.splat(&shape, x[1].clone())?;
    run.reserve(sizes)?;
    for_each_index(sizes, &mut |index| {
        let target: Dims = index.iter().enumerate().map(|(dim, &at)| place(dim, at)).collect();
        // Negative padding cuts elements off.
        let is_kept = target.iter().zip(&shape).all(|(at, size)| (0..*size).contains(at));
        if is_kept { padded.set(&target, x[0].get(index)?) } else { Ok(()) }
    })?;
    Ok(padded)
}
