//! The tensor dialect.

use irlab_dialects_memory::tensor;
use irlab_interpreter::*;
use irlab_ir::*;

use super::slices::{Slice, collapsed, expanded, mixed};
use super::{dim, indices, rank, result_shape};
use crate::scalar::integers::bitcast;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        tensor::EMPTY_OP => compute(|run, x| run.splat(&result_shape(run, &x)?, Datum::Unwritten(run.op))),
        tensor::FROM_ELEMENTS_OP => compute(|run, x| Ok(Datum::array(&result_shape(run, &[])?, x.into_vec()))),
        tensor::SPLAT_OP => compute(|run, x| run.splat(&result_shape(run, &x[1..])?, x[0].clone())),
        tensor::GENERATE_OP => compute(|run, x| generate(run, &result_shape(run, &x)?, &|_| None)),
        tensor::PAD_OP => compute(pad),
        tensor::YIELD_OP => yields(),
        tensor::CONCAT_OP => {
            let dim = ir.attr_int(op, "dim")? as usize;
            compute(move |run, x| concatenate(run, &x, dim))
        }
        tensor::DIM_OP => dim(),
        tensor::RANK_OP => rank(),
        tensor::CAST_OP => compute(|run, mut x| {
            run.check_shape(x[0].shape(), run.result_type())?;
            Ok(x.swap_remove(0))
        }),
        tensor::BITCAST_OP => {
            let number = Number::of(ir, ir.result_types(op)[0])?;
            elementwise(move |x| Ok(bitcast(&x[0], number)))
        }
        tensor::RESHAPE_OP => compute(|run, x| run.reshape(&x[0], &x[1].as_indices()?)),
        tensor::COLLAPSE_SHAPE_OP => compute(|run, x| run.reshape(&x[0], &collapsed(run, x[0].shape()))),
        tensor::EXPAND_SHAPE_OP => compute(|run, x| run.reshape(&x[0], &expanded(run, &x)?)),
        tensor::EXTRACT_OP => inspect(|_, x| x[0].get(&indices(&x[1..])?)),
        tensor::INSERT_OP => compute(|run, mut x| {
            let (index, mut dest) = (indices(&x[2..])?, x.swap_remove(1));
            run.prepare_to_change(&dest)?;
            dest.set(&index, x.swap_remove(0))?;
            Ok(dest)
        }),
        tensor::EXTRACT_SLICE_OP => compute(|run, x| Slice::of(run, &x)?.extract(run, &x[0])),
        tensor::INSERT_SLICE_OP => compute(|run, mut x| {
            let (slice, mut dest) = (Slice::of(run, &x)?, x.swap_remove(1));
            slice.insert(run, &x[0], &mut dest)?;
            Ok(dest)
        }),
        tensor::GATHER_OP => compute(gather),
        tensor::SCATTER_OP => compute(scatter),
        _ => return None,
    })
}

/// Each element that `known` does not give comes from the running op's region.
fn generate(run: &mut Interpreter, shape: &[i64], known: &dyn Fn(&[i64]) -> Option<Datum>) -> Outcome<Datum> {
    let (mut elements, body) = (Vec::with_capacity(run.reserve(shape)?), run.ir.regions(run.op)[0]);
    for_each_index(shape, &mut |index| {
        elements.push(match known(index) {
            Some(element) => element,
            None => run.run_region(body, index.iter().map(|&at| Datum::index(at)).collect())?.swap_remove(0),
        });
        Ok(())
    })?;
    Ok(Datum::array(shape, elements))
}

fn pad(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let side = |group, name| mixed(&run.ints(name), &x[run.ir.operand_range(run.op, group)]);
    let (low, high, source) = (side(1, "static_low")?, side(2, "static_high")?, x[0].shape());
    let shape: Dims =
        (0..source.len()).map(|dim| source[dim].saturating_add(low[dim]).saturating_add(high[dim])).collect();
    generate(run, &shape, &|index| {
        let inner: Dims = index.iter().zip(&low).map(|(at, low)| at.saturating_sub(*low)).collect();
        let is_inside = inner.iter().zip(source).all(|(at, size)| (0..*size).contains(at));
        if is_inside { x[0].get(&inner).ok() } else { None }
    })
}

pub fn concatenate(run: &mut Interpreter, parts: &[Datum], dim: usize) -> Outcome<Datum> {
    let mut shape = Dims::from(parts[0].shape());
    for part in &parts[1..] {
        let sizes = part.shape();
        if sizes.len() != shape.len() || (0..shape.len()).any(|other| other != dim && sizes[other] != shape[other]) {
            return Err(Fault::shapes(parts[0].shape(), sizes));
        }
        shape[dim] = shape[dim].saturating_add(sizes[dim]);
    }
    let count = run.reserve(&shape)?;
    let (mut elements, rows) =
        (Vec::with_capacity(count), if count == 0 { 0 } else { super::product(&shape[..dim]) as usize });
    for row in 0..rows {
        for part in parts {
            let length = part.elements().len() / rows;
            elements.extend_from_slice(&part.elements()[row * length..][..length]);
        }
    }
    Ok(Datum::array(&shape, elements))
}

/// For a gather or a scatter: the sizes of all slices together, and where each of their elements is in the whole.
fn coordinates<'d>(
    whole: &[i64],
    coordinates: &'d Datum,
    dims: Dims,
) -> (Dims, impl Fn(&[i64]) -> Outcome<Dims> + use<'d>) {
    let batch = coordinates.shape().len().saturating_sub(1);
    let mut shape = Dims::from(&coordinates.shape()[..batch]);
    shape.extend((0..).zip(whole).map(|(dim, &size)| if dims.contains(&dim) { 1 } else { size }));
    let locate = move |index: &[i64]| {
        let mut place = Dims::from(&index[batch..]);
        for (nth, &dim) in (0..).zip(&dims) {
            place[dim as usize] = coordinates.get(&[&index[..batch], &[nth]].concat())?.as_index()?;
        }
        Ok(place)
    };
    (shape, locate)
}

fn gather(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let dims = run.ints("gather_dims");
    let (mut shape, locate) = coordinates(x[0].shape(), &x[1], dims.clone());
    let slices = run.tabulate(&shape, &mut |index| x[0].get(&locate(index)?))?;
    if run.ir.rank(run.result_type()) != Some(shape.len()) {
        let batch = shape.len() - x[0].shape().len();
        for &dim in dims.iter().rev() {
            shape.remove(batch + dim as usize);
        }
    }
    run.reshape(&slices, &shape)
}

fn scatter(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (shape, locate) = coordinates(x[1].shape(), &x[2], run.ints("scatter_dims"));
    let (slices, mut dest) = (run.reshape(&x[0], &shape)?, x[1].clone());
    run.prepare_to_change(&dest)?;
    for_each_index(&shape, &mut |index| dest.set(&locate(index)?, slices.get(index)?))?;
    Ok(dest)
}
