//! `tosa.resize`, which samples images at other places.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::reassociation::groups_of_lengths;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, one};

/// How the output's indices along one axis lie among the input's. Each is `(index * step + offset) / unit`.
struct Axis {
    size: i64,
    last: Value,
    unit: Value,
    /// The input's index at or before the place, and how far past it the place is.
    index: Value,
    past: Value,
}

pub fn lower(b: &mut Builder) -> Option<Values> {
    let (input, shape) = (b.inputs[0], b.result_shape());
    let (from, scales) = (b.shape_of(input), b.known_ints(1)?);
    ensure(!from[1..3].contains(&DYNAMIC) && !shape[1..3].contains(&DYNAMIC))?;
    ensure(b.is_float(b.element_of(input)) == b.is_float(b.result_element()))?;
    ensure(b.width(b.element_of(input)) <= b.width(b.result_element()))?;
    // An axis with one pixel is sampled once, and then repeated.
    let is_kept = |dim: usize| dim == 0 || dim == 3 || from[dim] != 1;
    let sampled_shape: Ints = (0..4).map(|dim| if is_kept(dim) { shape[dim] } else { 1 }).collect();
    let sampled = if from[1..3] == [1, 1] { scale_pixels(b, &scales)? } else { sample(b, &sampled_shape, &scales)? };
    if *sampled_shape == *shape {
        return one(sampled);
    }
    let kept: Vec<usize> = (0..4).filter(|&dim| is_kept(dim)).collect();
    let lengths = [1].into_iter().chain(kept.windows(2).map(|pair| pair[1] - pair[0]));
    let (collapsed, output) = (b.collapse(sampled, &groups_of_lengths(lengths)), b.empty_like(b.result_type(), input));
    one(b.rearrange(collapsed, b.counters(kept), output)?)
}

fn is_bilinear(b: &Builder) -> bool {
    b.case("mode") == Some("BILINEAR")
}

fn widened(b: &mut Builder, pixel: Value) -> Value {
    b.convert(pixel, b.result_element(), [b.is_unsigned(b.old_element(0)), false])
}

/// For images of one pixel. An interpolated integer is not divided by the weights' sum.
fn scale_pixels(b: &mut Builder, scales: &[i64]) -> Option<Value> {
    let (input, to) = (b.inputs[0], b.result_element());
    let is_weighted = is_bilinear(b) && !b.is_float(to);
    if b.element_of(input) == to && !is_weighted {
        return Some(input);
    }
    let groups = groups_of_lengths([1, 3]);
    let pixels = b.collapse(input, &groups);
    let output = b.empty_with(b.with_element_type(b.type_of(pixels), to), &|b, dim| b.dim(input, 3 * dim));
    let scaled = b.map_elements(&[pixels], output, &|b, x| {
        let mut pixel = widened(b, x[0]);
        for unit in [scales[0], scales[2]].into_iter().filter(|_| is_weighted) {
            pixel = b.binary_with(arith::MULI_OP, pixel, unit);
        }
        one(pixel)
    })?;
    let sizes = b.expanded_sizes(scaled, &groups, b.shape_of(input))?;
    Some(b.expand(scaled, &groups, &sizes))
}

fn sample(b: &mut Builder, shape: &[i64], scales: &[i64]) -> Option<Value> {
    let (input, to, offsets, borders) = (b.inputs[0], b.result_element(), b.known_ints(2)?, b.known_ints(3)?);
    let output = b.empty_like(b.tensor_type(shape, to), input);
    b.tabulate(&[], output, &|b, _| {
        let [batch, y, x, channel] = [0, 1, 2, 3].map(|dim| b.counter(dim));
        let (zero, zero_pixel, sizes) = (b.int(Type::I32, 0), b.number(to, 0.0), &b.shape_of(input)[1..3]);
        let lasts = [0, 1].map(|axis| b.int(Type::I32, sizes[axis] - 1));
        let places = [y, x].map(|place| b.index_cast(place, Type::I32));
        let stated: Values = scales.iter().chain(&offsets).chain(&borders).map(|&it| b.int(Type::I32, it)).collect();
        let axes = [0, 1].map(|axis| {
            let (size, last, unit) = (sizes[axis], lasts[axis], stated[2 * axis]);
            if size == 1 {
                return Axis { size, last, unit, index: zero, past: if b.is_float(to) { zero_pixel } else { zero } };
            }
            let stepped = b.mul(places[axis], stated[2 * axis + 1]);
            let place = b.add(stepped, stated[4 + axis]);
            let [index, past] = divide(b, place, unit, offsets[axis] < 0);
            Axis { size, last, unit, index, past }
        });
        let unity = b.int(Type::I32, 1);
        if !is_bilinear(b) {
            let [y, x] = axes.each_ref().map(|axis| nearest(b, axis, [zero, unity]));
            let pixel = b.extract(input, &[batch, y, x, channel]);
            return one(widened(b, pixel));
        }
        let [rows, columns] = axes.each_ref().map(|axis| {
            let neighbours = [axis.index, b.add(axis.index, unity)];
            let inside = neighbours.map(|index| b.clamp_int(index, [zero, axis.last], false));
            inside.map(|index| b.index_cast(index, Type::INDEX))
        });
        let pixels = rows.map(|y| columns.map(|x| b.extract(input, &[batch, y, x, channel])));
        let pixels = pixels.map(|row| row.map(|pixel| widened(b, pixel)));
        one(blend(b, pixels, axes))
    })
}

/// The whole and the fractional part of `place / unit`. For integers the fraction stays in parts of the unit.
fn divide(b: &mut Builder, place: Value, unit: Value, may_be_negative: bool) -> [Value; 2] {
    let to = b.result_element();
    if b.is_float(to) {
        let (index, rest) = (b.binary(arith::FLOORDIVSI_OP, place, unit), b.binary(arith::REMSI_OP, place, unit));
        let (rest, unit) = (b.convert(rest, to, [false; 2]), b.convert(unit, to, [true; 2]));
        return [index, b.div(rest, unit)];
    }
    let index =
        b.binary(if may_be_negative && is_bilinear(b) { arith::FLOORDIVSI_OP } else { arith::DIVSI_OP }, place, unit);
    let whole = b.mul(index, unit);
    [index, b.sub(place, whole)]
}

fn nearest(b: &mut Builder, axis: &Axis, [zero, unity]: [Value; 2]) -> Value {
    if axis.size == 1 {
        return b.index(0);
    }
    let is_past_half = if b.is_float(b.result_element()) {
        let half = b.number(b.result_element(), 0.5);
        b.compare("oge", axis.past, half)
    } else {
        let twice = b.binary(arith::SHLI_OP, axis.past, unity);
        b.compare("sge", twice, axis.unit)
    };
    let step = b.select(is_past_half, unity, zero);
    let index = b.add(axis.index, step);
    let inside = b.clamp_int(index, [zero, axis.last], false);
    b.index_cast(inside, Type::INDEX)
}

/// Weighs the two pixels of each row, and then the two rows.
fn blend(b: &mut Builder, pixels: [[Value; 2]; 2], mut axes: [Axis; 2]) -> Value {
    let to = b.result_element();
    if b.is_float(to) {
        let unit = b.number(to, 1.0);
        (axes[0].unit, axes[1].unit) = (unit, unit);
    } else {
        for axis in axes.iter_mut().rev() {
            axis.past = b.resize(axis.past, to, false);
        }
        for axis in &mut axes {
            axis.unit = b.resize(axis.unit, to, false);
        }
    }
    let weigh = |b: &mut Builder, [before, after]: [Value; 2], axis: &Axis| {
        if axis.size == 1 {
            return if b.is_float(to) { before } else { b.mul(before, axis.unit) };
        }
        let short = b.sub(axis.unit, axis.past);
        let (before, after) = (b.mul(before, short), b.mul(after, axis.past));
        b.add(before, after)
    };
    let rows = pixels.map(|row| weigh(b, row, &axes[1]));
    weigh(b, rows, &axes[0])
}
