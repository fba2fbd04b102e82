//! Reshaping and joining tensors.

use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::reassociation::{Group, groups_of_lengths, merged_size};
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, numbers, one};

/// Which of the `long` sizes make up each of the `short` ones, if they can be grouped so.
fn grouping(long: &[i64], short: &[i64]) -> Option<Vec<Group>> {
    ensure(long.len() > short.len() && !long.contains(&DYNAMIC) && !short.contains(&DYNAMIC))?;
    let (mut groups, mut start) = (Vec::<Group>::new(), 0);
    for &size in short {
        let end = (start + 1..=long.len()).find(|&end| merged_size(&long[start..end]) == size)?;
        groups.push(start..end);
        start = end;
    }
    if let Some(last) = groups.last_mut() {
        last.end = long.len();
    }
    Some(groups)
}

impl Builder<'_, '_, '_, '_> {
    /// The shape is static.
    pub(super) fn reshaped(&mut self, mut input: Value, shape: &[i64]) -> Value {
        let from = self.shape_of(input);
        if shape.contains(&0) {
            return self.empty_of_sizes(&numbers(shape), self.element_of(input));
        } else if from == shape {
            return input;
        } else if shape.is_empty() {
            let ones = self.cast_to_shape(input, &vec![1; from.len()]);
            return self.collapse(ones, &[]);
        } else if let Some(groups) = grouping(from, shape) {
            return self.collapse(input, &groups);
        } else if let Some(groups) = grouping(shape, from) {
            return self.expand(input, &groups, &numbers(shape));
        }
        if from.len() > 1 {
            input = self.collapse(input, &groups_of_lengths([from.len()]));
        }
        let flat_type = self.tensor_type(&[merged_size(shape)], self.element_of(input));
        let flat = self.build(tensor::CAST_OP, &[input], flat_type);
        if shape.len() == 1 { flat } else { self.expand(flat, &groups_of_lengths([shape.len()]), &numbers(shape)) }
    }
}

pub fn reshape(b: &mut Builder) -> Option<Values> {
    ensure(b.has_static_shape(b.result_type()))?;
    one(b.reshaped(b.inputs[0], b.result_shape()))
}

pub fn concatenate(b: &mut Builder) -> Option<Values> {
    /// Each part nests one `scf.if` deeper.
    const MOST_NESTED_PARTS: usize = 32;
    let (parts, axis) = (b.inputs.clone(), b.attr_int(b.op, "dimension")? as usize);
    let rank = b.result_shape().len();
    if let [only] = parts[..] {
        return one(only);
    } else if b.prefers_primitive_ops() {
        let new = b.start(tensor::CONCAT_OP).operands(&parts).with("dim", b.int_attr(Type::I64, axis as i64));
        return one(b.value(new, b.result_type()));
    }
    let zero = b.index(0);
    let output = b.empty_result(&|b| {
        let mut all_sizes = Vec::new();
        for &part in &parts {
            all_sizes.push((0..rank).map(|dim| b.dim(part, dim)).collect::<Values>());
        }
        let mut sizes = all_sizes[0].clone();
        for other in &all_sizes[1..] {
            sizes[axis] = b.add(sizes[axis], other[axis]);
        }
        b.list_sizes(&sizes)
    });
    if parts.len() > MOST_NESTED_PARTS {
        let (mut offsets, mut offset) = (Vec::new(), zero);
        for &part in &parts {
            offsets.push(Mixed::Value(offset).folded(b));
            let size = b.folded_dim(part, axis);
            offset = b.folded(irlab_dialects_core::arith::ADDI_OP, &[offset, size], Type::INDEX);
        }
        return one(b.insert_parts(output, &parts, axis, &offsets));
    }
    let result = b.tabulate(&[], output, &|b, _| {
        let mut index: Values = (0..rank).map(|dim| b.counter(dim)).collect();
        index[axis] = b.counter(axis);
        read_from_parts(b, &parts, axis, &index, zero)
    })?;
    one(b.inherit_attrs(result))
}

/// The element at `index`, where the first of the parts lies at `start` along the axis.
fn read_from_parts(b: &mut Builder, parts: &[Value], axis: usize, index: &[Value], start: Value) -> Option<Values> {
    let read_first = |b: &mut Builder, _: &[Value]| {
        let mut index = Values::from(index);
        index[axis] = b.sub(index[axis], start);
        one(b.extract(parts[0], &index))
    };
    if parts.len() == 1 {
        return read_first(b, &[]);
    }
    let size = b.dim(parts[0], axis);
    let end = b.add(start, size);
    let is_in_first = b.compare("ult", index[axis], end);
    let read_rest = |b: &mut Builder, _: &[Value]| read_from_parts(b, &parts[1..], axis, index, end);
    one(b.branch(is_in_first, b.result_element(), &read_first, &read_rest)?)
}
