//! Slicing and padding.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::{Ints, with_shape};
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, Padding, numbers, one};

pub fn slice(b: &mut Builder) -> Option<Values> {
    let [starts, limits, strides] = ["start_indices", "limit_indices", "strides"].map(|name| b.ints(name));
    let size = |dim: usize| ((limits[dim] - starts[dim]) as u64).div_ceil(strides[dim] as u64) as i64;
    let sizes: Ints = (0..starts.len()).map(size).collect();
    one(b.extract_slice(b.inputs[0], [numbers(&starts), numbers(&sizes), numbers(&strides)]))
}

fn start_index(b: &mut Builder, operand: usize) -> Value {
    let start = b.extract(b.inputs[operand], &[]);
    b.as_index(start, operand)
}

/// Moves a start that was read from this operand into a range.
fn clamp(b: &mut Builder, start: Value, operand: usize, [zero, last]: [Value; 2]) -> Mixed {
    if b.overflows_index(operand) {
        return Mixed::Value(b.binary(arith::MINUI_OP, start, last));
    }
    let raised = b.binary(arith::MAXSI_OP, start, zero);
    Mixed::Value(b.binary(arith::MINSI_OP, raised, last))
}

pub fn dynamic(b: &mut Builder) -> Option<Values> {
    let (input, sizes, mut offsets) = (b.inputs[0], b.ints("slice_sizes"), List::new());
    for (dim, &size) in sizes.iter().enumerate() {
        let (start, zero) = (start_index(b, dim + 1), b.index(0));
        let (whole, size) = (b.folded_dim(input, dim), b.index(size));
        let last = b.folded(arith::SUBI_OP, &[whole, size], Type::INDEX);
        offsets.push(clamp(b, start, dim + 1, [zero, last]));
    }
    one(b.extract_slice(input, b.block(offsets, numbers(&sizes))))
}

pub fn update(b: &mut Builder) -> Option<Values> {
    let (whole, part) = (b.inputs[0], b.inputs[1]);
    ensure(b.has_static_shape(b.type_of(whole)) && b.has_static_shape(b.type_of(part)))?;
    let (sizes, zero, mut offsets) = (b.shape_of(part), b.index(0), List::new());
    for (dim, size) in sizes.iter().enumerate() {
        let (start, last) = (start_index(b, dim + 2), b.index(b.shape_of(whole)[dim] - size));
        offsets.push(clamp(b, start, dim + 2, [zero, last]));
    }
    one(b.insert_slice(part, whole, b.block(offsets, numbers(sizes))))
}

pub fn real_dynamic(b: &mut Builder) -> Option<Values> {
    ensure(b.element_of(b.inputs[1]) == b.element_of(b.inputs[2]))?;
    ensure(b.element_of(b.inputs[1]) == b.element_of(b.inputs[3]))?;
    let (input, zero) = (b.inputs[0], b.index(0));
    let [mut offsets, mut sizes, mut strides] = <[List; 3]>::default();
    for (dim, &stated) in b.result_shape().iter().enumerate() {
        let dim = b.index(dim as i64);
        let [start, limit, stride] = [1, 2, 3].map(|operand| b.extract(b.inputs[operand], &[dim]));
        let size = if stated == DYNAMIC {
            let span = b.sub(limit, start);
            let count = b.binary(arith::CEILDIVUI_OP, span, stride);
            b.as_index(count, 1)
        } else {
            b.index(stated)
        };
        let (start, whole) = (b.as_index(start, 1), b.folded(tensor::DIM_OP, &[input, dim], Type::INDEX));
        let last = b.folded(arith::SUBI_OP, &[whole, size], Type::INDEX);
        offsets.push(clamp(b, start, 1, [zero, last]));
        sizes.push(if stated == DYNAMIC { Mixed::Value(size) } else { Mixed::Number(stated) });
        strides.push(Mixed::Value(b.as_index(stride, 3)));
    }
    one(b.extract_slice(input, [offsets, sizes, strides]))
}

pub fn set_size(b: &mut Builder) -> Option<Values> {
    let (input, dim) = (b.inputs[0], b.attr_int(b.op, "dimension")? as usize);
    let mut sizes = b.sizes(input);
    sizes[dim] = Mixed::Value(start_index(b, 1));
    one(b.extract_slice(input, b.block(smallvec![Mixed::Number(0); sizes.len()], sizes)))
}

pub fn pad(b: &mut Builder) -> Option<Values> {
    let padding = Padding { low: b.ints("edge_padding_low"), high: b.ints("edge_padding_high") };
    let filler = b.only_element(b.inputs[1]);
    one(b.spread(b.inputs[0], &padding, &b.ints("interior_padding"), filler)?)
}

/// The shape once there are `gaps` between the elements, and padding around them.
fn spread_shape(shape: &[i64], padding: &Padding, gaps: &[i64]) -> Option<Ints> {
    let spread = |(&size, &gap): (&i64, &i64)| match size {
        DYNAMIC | 0 => Some(size),
        _ => (size - 1).checked_mul(gap)?.checked_add(size),
    };
    padding.applied_to(&shape.iter().zip(gaps).map(spread).collect::<Option<Ints>>()?)
}

impl Builder<'_, '_, '_, '_> {
    /// Pads around the elements and between them. Negative padding cuts elements off, and needs a static shape.
    pub(super) fn spread(&mut self, input: Value, padding: &Padding, gaps: &[i64], filler: Value) -> Option<Value> {
        let shape = spread_shape(self.shape_of(input), padding, gaps)?;
        if padding.low.iter().chain(&padding.high).any(|&amount| amount < 0) {
            ensure(shape.iter().all(|&size| size >= 0))?;
            let low = padding.low.iter().map(|&low| low.max(0)).collect();
            let high = padding.high.iter().map(|high| high.saturating_abs()).collect();
            let padded = self.spread(input, &Padding { low, high }, gaps, filler)?;
            let offsets = padding.low.iter().map(|low| Mixed::Number(low.saturating_neg().max(0))).collect();
            return Some(self.extract_slice(padded, self.block(offsets, numbers(&shape))));
        } else if gaps.iter().all(|&gap| gap == 0) {
            return self.pad(input, padding, filler);
        }
        let empty = self.empty_with(with_shape(self, self.type_of(input), &shape), &|b, dim| {
            let size = b.dim(input, dim);
            let count = b.binary_with(arith::SUBI_OP, size, 1);
            let count = b.binary_with(arith::MAXSI_OP, count, 0);
            let between = b.binary_with(arith::MULI_OP, count, gaps[dim]);
            let spread = b.add(size, between);
            b.binary_with(arith::ADDI_OP, spread, padding.low[dim].saturating_add(padding.high[dim]))
        });
        let (background, sizes) = (self.fill(empty, filler)?, self.sizes(input));
        let strides = gaps.iter().map(|gap| Mixed::Number(gap.saturating_add(1))).collect();
        Some(self.insert_slice(input, background, [numbers(&padding.low), sizes, strides]))
    }
}
