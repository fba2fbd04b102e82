//! The ops that slide a window over a tensor.

use irlab_dialects_core::arith;
use irlab_dialects_memory::linalg;
use irlab_dialects_memory::shared::reassociation::groups_of_lengths;
use irlab_dialects_memory::shared::{Ints, terminator};
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_ir::*;
use irlab_passes::ensure;

use super::Axes;
use super::reductions::combine;
use crate::build::{Builder, Nest, Padding, Subscripts, numbers, one};

impl Builder<'_, '_, '_, '_> {
    /// What goes around the elements of these dimensions, and how many between them, by the attribute `dilation`.
    pub(super) fn window_padding(&self, input: Value, dims: &[usize], dilation: &str) -> (Padding, Ints) {
        let (rank, mut pairs) = (self.shape_of(input).len(), Ints::new());
        if let Some(dense) = self.attr(self.op, "padding").and_then(|padding| self.as_dense(padding)) {
            pairs.extend((0..2 * dims.len()).filter_map(|at| self.as_int(self.unpack(Type::I64, dense.element(at)))));
        }
        let mut gaps: Ints = smallvec![0; rank];
        for (&dim, factor) in dims.iter().zip(self.ints(dilation)) {
            gaps[dim] = factor - 1;
        }
        (Padding::of_pairs(rank, dims.iter().copied(), &pairs), gaps)
    }
}

struct Window {
    sizes: Ints,
    strides: Ints,
    dilations: Ints,
    padding: Padding,
    gaps: Ints,
    /// The dimensions in which it has more than one element. Each gets a reduction loop.
    wide: Axes,
}

impl Window {
    fn of(b: &Builder) -> Self {
        let all: Axes = (0..b.shape_of(b.inputs[0]).len()).collect();
        let [sizes, strides, dilations] =
            ["window_dimensions", "window_strides", "window_dilations"].map(|name| b.factors(name, all.len()));
        let (padding, gaps) = b.window_padding(b.inputs[0], &all, "base_dilations");
        let wide = all.into_iter().filter(|&dim| sizes[dim] != 1).collect();
        Self { sizes, strides, dilations, padding, gaps, wide }
    }

    fn is_padded(&self) -> bool {
        !self.padding.is_none() || self.gaps.iter().any(|&gap| gap != 0)
    }

    /// The loops over each place and each tap. An empty tensor in the window's shape gives the taps their bounds.
    fn nest(&self, b: &mut Builder, inputs: &[Value], outputs: &[Value]) -> Nest {
        let rank = self.sizes.len();
        let subscript = |dim: usize| match self.wide.iter().position(|&each| each == dim) {
            Some(nth) => b.window_subscript([dim, rank + nth], self.strides[dim], self.dilations[dim]),
            None => b.affine_scaled(b.affine_dim(dim as u32), self.strides[dim]),
        };
        let subscripts: Subscripts = (0..rank).map(subscript).collect();
        let sizes: Ints = self.wide.iter().map(|&dim| self.sizes[dim]).collect();
        let taps = b.empty_of_sizes(&numbers(&sizes), Type::F32);
        Nest::reducing(rank, sizes.len())
            .inputs(inputs, subscripts)
            .input(taps, b.counters(rank..rank + sizes.len()))
            .outputs(outputs, b.counters(0..rank))
    }
}

pub fn reduce(b: &mut Builder) -> Option<Values> {
    ensure(b.has_scalar_region(0))?;
    let (window, count) = (Window::of(b), b.result_types.len());
    if let Some(name) = pooling_name(b, &window) {
        return pool(b, name, &window);
    }
    ensure(b.result_types.iter().all(|&ty| b.has_static_shape(ty)))?;
    let mut outputs = Values::new();
    for nth in 0..count {
        let (initial, empty) = (b.inputs[count + nth], b.empty(b.result_types[nth], &[]));
        outputs.push(b.tabulate(&[(initial, Subscripts::new())], empty, &|b, x| one(b.promoted(x[0], count + nth)))?);
    }
    if b.result_shape().contains(&0) {
        return Some(outputs);
    }
    let mut inputs = Values::from(&b.inputs[..count]);
    for (nth, input) in inputs.iter_mut().enumerate().filter(|_| window.is_padded()) {
        let initial = b.only_element(b.inputs[count + nth]);
        *input = b.spread(*input, &window.padding, &window.gaps, initial)?;
    }
    let nest = window.nest(b, &inputs, &outputs);
    let results = b.generic(nest, &combine)?;
    b.inherit_attrs(results[0]);
    Some(results)
}

/// The named op, if this is a plain pooling of `f32` images.
fn pooling_name(b: &Builder, window: &Window) -> Option<&'static str> {
    let rank = window.sizes.len();
    ensure(matches!(rank, 4 | 5) && b.inputs.len() == 2 && !window.is_padded() && !b.result_shape().contains(&0))?;
    ensure(b.element_of(b.inputs[0]) == Type::F32 && b.result_element() == Type::F32)?;
    ensure([0, rank - 1].iter().all(|&dim| window.sizes[dim] == 1 && window.strides[dim] == 1))?;
    let (body, end) = (b.body(b.op, 0), terminator(b, b.op, 0));
    let (only, &[running, next]) = (b.defining_op(b.operand(end, 0))?, b.arguments(body)) else { return None };
    ensure(
        b.ops(body).eq([only, end]) && (b.operands(only) == [running, next] || b.operands(only) == [next, running]),
    )?;
    let names = match b.op_name(only) {
        hlo::ADD_OP => [linalg::POOLING_NHWC_SUM_OP, linalg::POOLING_NDHWC_SUM_OP],
        hlo::MAXIMUM_OP => [linalg::POOLING_NHWC_MAX_OP, linalg::POOLING_NDHWC_MAX_OP],
        hlo::MINIMUM_OP => [linalg::POOLING_NHWC_MIN_OP, linalg::POOLING_NDHWC_MIN_OP],
        _ => return None,
    };
    Some(names[rank - 4])
}

fn pool(b: &mut Builder, name: &str, window: &Window) -> Option<Values> {
    let (input, spatial) = (b.inputs[0], 1..window.sizes.len() - 1);
    let taps = b.empty_of_sizes(&numbers(&window.sizes[spatial.clone()]), Type::F32);
    let empty = b.empty_with(b.result_type(), &|b, dim| {
        let size = b.dim(input, dim);
        if !spatial.contains(&dim) {
            return size;
        }
        let reach = (window.sizes[dim] - 1).saturating_mul(window.dilations[dim]).saturating_add(1);
        let room = b.binary_with(arith::SUBI_OP, size, reach);
        let steps = b.binary_with(arith::DIVUI_OP, room, window.strides[dim]);
        b.binary_with(arith::ADDI_OP, steps, 1)
    });
    let initial = b.extract(b.inputs[1], &[]);
    let output = b.fill(empty, initial)?;
    let new = b.start_windowed(name, &window.strides[spatial.clone()], &window.dilations[spatial], true);
    let result = b.named(new, &[input, taps], output)?;
    one(b.inherit_attrs(result))
}

/// Only for windows that do not overlap. Each lies at the start of a cell that is as large as the strides.
pub fn select_and_scatter(b: &mut Builder) -> Option<Values> {
    let (window, operand, source) = (Window::of(b), b.inputs[0], b.inputs[1]);
    let (shape, cells) = (b.shape_of(operand), b.shape_of(source));
    ensure(b.has_scalar_region(0) && b.has_scalar_region(1) && b.element_of(operand) == b.result_element())?;
    ensure(!window.is_padded() && window.sizes.iter().zip(&window.strides).all(|(size, stride)| size <= stride))?;
    ensure(shape.iter().chain(cells).all(|&size| size > 0))?;
    let cell_size = window.strides.iter().try_fold(1i32, |all, &stride| all.checked_mul(stride.try_into().ok()?));
    cell_size?;
    let selected = select_places(b, &window, cells)?;

    // Each dimension is split into the cell, and the place in it if there are several.
    let (mut sizes, mut of_cell, mut in_cell) = (Ints::new(), Axes::new(), Vec::new());
    for (&count, &stride) in cells.iter().zip(&window.strides) {
        of_cell.push(sizes.len());
        sizes.push(count);
        in_cell.push((stride > 1).then_some(sizes.len()));
        sizes.extend((stride > 1).then_some(stride));
    }
    let (empty, initial) = (b.empty_of_sizes(&numbers(&sizes), b.result_element()), b.extract(b.inputs[2], &[]));
    let (output, of_cell) = (b.fill(empty, initial)?, b.counters(of_cell));
    let mut result = b.tabulate(&[(selected, of_cell.clone()), (source, of_cell)], output, &|b, x| {
        let updated = b.inline_scalar_region(1, &[x[2], x[1]])?[0];
        let place = place_in_cell(b, &window.strides, &in_cell);
        let is_selected = b.compare("eq", place, x[0]);
        one(b.select(is_selected, updated, x[2]))
    })?;
    b.inherit_attrs(result);
    if sizes.len() > shape.len() {
        result = b.collapse(result, &groups_of_lengths(in_cell.iter().map(|it| 1 + usize::from(it.is_some()))));
    }
    let zeros: Ints = smallvec![0; shape.len()];
    let high = shape.iter().zip(b.shape_of(result)).map(|(wanted, size)| wanted - size).collect();
    let padding = Padding { low: zeros.clone(), high };
    one(if padding.is_none() { result } else { b.spread(result, &padding, &zeros, initial)? })
}

/// For each window, the place in its cell of the element that the first region selects.
fn select_places(b: &mut Builder, window: &Window, cells: &[i64]) -> Option<Value> {
    let best = b.empty_of_sizes(&numbers(cells), b.result_element());
    let (places, nowhere) = (b.empty_of_sizes(&numbers(cells), Type::I32), b.int(Type::I32, -1));
    let places = b.fill(places, nowhere)?;
    let best = b.fill_with_zeros(best)?;
    let nest = window.nest(b, &[b.inputs[0]], &[best, places]);
    let tap_of = |dim: usize| Some(cells.len() + window.wide.iter().position(|&each| each == dim)?);
    let taps: Vec<_> = (0..cells.len()).map(tap_of).collect();
    let results = b.generic(nest, &|b, x| {
        let &[next, _, best, best_place] = x else { return None };
        let is_still_best = b.inline_scalar_region(0, &[best, next])?[0];
        let has_best = b.compare("ne", best_place, nowhere);
        let keeps = b.binary(arith::ANDI_OP, is_still_best, has_best);
        let place = place_in_cell(b, &window.strides, &taps);
        Some(smallvec![b.select(keeps, best, next), b.select(keeps, best_place, place)])
    })?;
    Some(results[1])
}

/// The row-major place in a cell, from the loop that gives the index in each dimension. Without one the index is 0.
fn place_in_cell(b: &mut Builder, cell: &[i64], loops: &[Option<usize>]) -> Value {
    let mut place = b.index(0);
    for (&size, &counter) in cell.iter().zip(loops).filter(|(size, _)| **size > 1) {
        place = b.binary_with(arith::MULI_OP, place, size);
        if let Some(counter) = counter {
            let index = b.counter(counter);
            place = b.add(place, index);
        }
    }
    b.index_cast(place, Type::I32)
}
