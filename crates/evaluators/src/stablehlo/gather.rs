//! Gather and scatter, which find their places in the same way.

use irlab_dialects_stablehlo::stablehlo::{GATHER_ATTR, SCATTER_ATTR};
use irlab_interpreter::*;

use super::numbers::whole;
use super::reductions::promoted;
use super::shapes::list;
use super::{Axes, attr_int, dimension_numbers, operand_number, other_axes, picked};

/// How an index of the slices, which are a gather's result or a scatter's updates, leads to one of the operand.
struct Places<'d> {
    indices: &'d Datum,
    number: Number,
    /// The axes of the slices that lie within one slice, and the operand's axis for each.
    window: Axes,
    window_in_operand: Axes,
    /// The other axes of the slices, and the axis of the indices for each.
    batch: Axes,
    batch_in_indices: Axes,
    /// Axes of the operand and of the indices that go together.
    paired: Vec<(usize, usize)>,
    /// The operand's axis for each number of an index vector.
    start_map: Axes,
    vector_axis: usize,
    rank: usize,
}

impl<'d> Places<'d> {
    fn new(numbers: [Axes; 6], rank: usize, indices: &'d Datum, number: Number) -> Self {
        let [window, collapsed, operand_batching, indices_batching, start_map, vector_axis] = numbers;
        let vector_axis = vector_axis.first().copied().unwrap_or_default();
        let batch_in_indices = other_axes(indices.shape().len(), &[&[vector_axis]]);
        Self {
            window_in_operand: other_axes(rank, &[&collapsed, &operand_batching]),
            batch: other_axes(window.len() + batch_in_indices.len(), &[&window]),
            paired: operand_batching.into_iter().zip(indices_batching).collect(),
            indices,
            number,
            window,
            batch_in_indices,
            start_map,
            vector_axis,
            rank,
        }
    }

    /// `adjust` may move the start of the slice along an axis of the operand.
    fn locate(&self, index: &[i64], adjust: &dyn Fn(usize, i64) -> i64) -> Outcome<Dims> {
        let (mut place, mut in_indices) =
            (Dims::from_elem(0, self.rank), Dims::from_elem(0, self.indices.shape().len()));
        for (&from, &to) in self.batch.iter().zip(&self.batch_in_indices) {
            in_indices[to] = index[from];
        }
        for (nth, &axis) in (0..).zip(&self.start_map) {
            if let Some(at) = in_indices.get_mut(self.vector_axis) {
                *at = nth;
            }
            place[axis] = adjust(axis, whole(self.indices.get(&in_indices)?.defined("indexes with")?, self.number));
        }
        for &(to, from) in &self.paired {
            place[to] = in_indices[from];
        }
        for (&from, &to) in self.window.iter().zip(&self.window_in_operand) {
            place[to] = place[to].saturating_add(index[from]);
        }
        Ok(place)
    }
}

/// A slice that would stick out is moved until it fits.
pub fn gather(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (source, sizes) = (x[0].shape(), if x.len() == 3 { list(run, &x, 2)? } else { run.ints("slice_sizes") });
    if sizes.len() != source.len() || sizes.iter().any(|&size| size < 0) {
        return Err(Fault::shapes(source, &sizes));
    }
    let numbers = dimension_numbers(run.ir, run.op, "dimension_numbers", GATHER_ATTR);
    let places = Places::new(numbers, source.len(), &x[1], operand_number(run, 1)?);
    let mut shape = Dims::from_elem(0, places.window.len() + places.batch.len());
    let lengths =
        picked(&sizes, &places.window_in_operand).into_iter().chain(picked(x[1].shape(), &places.batch_in_indices));
    for (&axis, length) in places.window.iter().chain(&places.batch).zip(lengths) {
        shape[axis] = length;
    }
    let clamp = |axis: usize, start: i64| start.min(source[axis] - sizes[axis]).max(0);
    run.tabulate(&shape, &mut |index| x[0].get(&places.locate(index, &clamp)?))
}

/// An update that falls outside is dropped.
pub fn scatter(run: &mut Interpreter, mut x: Data) -> Outcome<Next> {
    let (count, body) = (x.len() / 2, run.ir.regions(run.op)[0]);
    let updates = promoted(run, x.drain(count + 1..).collect(), count + 1, body)?;
    let indices = x.swap_remove(count);
    let mut results = promoted(run, x, 0, body)?;
    let shape = Dims::from(results[0].shape());
    let numbers = dimension_numbers(run.ir, run.op, "scatter_dimension_numbers", SCATTER_ATTR);
    let places = Places::new(numbers, shape.len(), &indices, operand_number(run, count)?);
    for result in &results {
        run.prepare_to_change(result)?;
    }
    run.reserve(updates[0].shape())?;
    for_each_index(updates[0].shape(), &mut |index| {
        let place = places.locate(index, &|_, start| start)?;
        if place.iter().zip(&shape).all(|(at, size)| (0..*size).contains(at)) {
            let old = results.iter().map(|result| result.get(&place));
            let arguments = old.chain(updates.iter().map(|update| update.get(index))).collect::<Outcome<_>>()?;
            for (result, new) in results.iter_mut().zip(run.run_region(body, arguments)?) {
                result.set(&place, new)?;
            }
        }
        Ok(())
    })?;
    Ok(Next::Results(results))
}

pub fn index_select(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let (source, indices, number) = (x[0].shape(), x[1].shape(), operand_number(run, 1)?);
    let axis = |name, rank: usize| {
        let dim = attr_int(run, name);
        usize::try_from(if dim < 0 { dim + rank as i64 } else { dim }).unwrap_or(usize::MAX)
    };
    let (dim, batch) = (axis("dim", source.len()), axis("batch_dims", indices.len()));
    if dim >= source.len() || batch > dim.min(indices.len()) {
        return Err(Fault::shapes(source, indices));
    }
    let after = dim + indices.len() - batch;
    run.tabulate(&[&source[..dim], &indices[batch..], &source[dim + 1..]].concat(), &mut |index| {
        let chosen = x[1].get(&[&index[..batch], &index[dim..after]].concat())?;
        let at = whole(chosen.defined("indexes with")?, number).min(source[dim] - 1).max(0);
        x[0].get(&[&index[..dim], &[at], &index[after..]].concat())
    })
}
