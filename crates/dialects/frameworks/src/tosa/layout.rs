//! The ops that become those of the tensor dialect.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::reassociation::{Group, groups_of_lengths, merged_size};
use irlab_dialects_memory::shared::sizes::dynamic_count;
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, numbers, one};

impl Builder<'_, '_, '_, '_> {
    /// The sizes of `shape`, which splits the tensor's dimensions by these groups. Each has at most one dynamic size.
    pub(super) fn expanded_sizes(&mut self, tensor: Value, groups: &[Group], shape: &[i64]) -> Option<List> {
        let mut sizes = numbers(shape);
        for (dim, group) in groups.iter().enumerate() {
            ensure(dynamic_count(&shape[group.clone()]) <= 1)?;
            if let Some(unknown) = group.clone().find(|&each| shape[each] == DYNAMIC) {
                let others: Ints = group.clone().filter(|&each| each != unknown).map(|each| shape[each]).collect();
                let operands = [self.folded_dim(tensor, dim), self.index(merged_size(&others))];
                sizes[unknown] = Mixed::Value(self.folded(arith::DIVSI_OP, &operands, Type::INDEX));
            }
        }
        Some(sizes)
    }
}

/// The finest groups of two static shapes that have the same number of elements each.
fn common_sizes(one: &[i64], other: &[i64]) -> Option<Ints> {
    let (mut one, mut other, mut sizes) = (one.iter().copied(), other.iter().copied(), Ints::new());
    while let Some((mut left, mut right)) = one.next().zip(other.next()) {
        while left != right {
            if left < right {
                left = left.checked_mul(one.next()?)?;
            } else {
                right = right.checked_mul(other.next()?)?;
            }
        }
        sizes.push(left);
    }
    Some(sizes)
}

/// A size of 1 joins the group before it, unless it is the next group.
fn grouping(long: &[i64], short: &[i64]) -> Option<Vec<Group>> {
    if short.len() == 1 {
        return Some(groups_of_lengths([long.len()]));
    }
    let (mut groups, mut start) = (Vec::new(), 0);
    for (dim, &size) in short.iter().enumerate() {
        let mut end = (start + 1..=long.len()).find(|&end| merged_size(&long[start..end]) == size)?;
        while long.get(end) == Some(&1) && short.get(dim + 1) != Some(&1) {
            end += 1;
        }
        groups.push(start..end);
        start = end;
    }
    Some(groups)
}

pub fn reshape(b: &mut Builder) -> Option<Values> {
    let (mut result, stated) = (b.inputs[0], b.known_ints(1)?);
    if stated.is_empty() {
        result = b.cast_to_shape(result, &vec![1; b.shape_of(result).len()]);
    }
    let (from, known) = (b.shape_of(result), stated.iter().copied().filter(|&size| size >= 0).collect::<Ints>());
    let (count, is_static) = (merged_size(from), dynamic_count(from) == 0);
    let left_over = if is_static { count.checked_div(merged_size(&known))? } else { DYNAMIC };
    let mut shape: Ints = stated.iter().map(|&size| if size < 0 { left_over } else { size }).collect();
    if !is_static && dynamic_count(&shape) == 0 {
        shape[0] = DYNAMIC;
    }
    ensure(count == merged_size(&shape) && b.compatible_shapes(b.tensor_type(&shape, Type::I1), b.result_type()))?;
    let merged = match is_static {
        true => common_sizes(from, &shape)?,
        false => smallvec![DYNAMIC],
    };
    if from.len() > merged.len() {
        result = b.collapse(result, &grouping(from, &merged)?);
        result = b.refolded(result);
    }
    let groups = grouping(&shape, &merged)?;
    let sizes = b.expanded_sizes(result, &groups, &shape)?;
    if shape.len() > merged.len() {
        result = b.expand(result, &groups, &sizes);
        result = b.refolded(result);
    }
    one(result)
}

pub fn slice(b: &mut Builder) -> Option<Values> {
    let (input, starts, mut sizes) = (b.inputs[0], b.known_ints(1)?, List::new());
    for (dim, size) in b.known_ints(2)?.into_iter().enumerate() {
        let whole = b.shape_of(input)[dim];
        ensure(starts[dim] >= 0 && (whole == DYNAMIC || starts[dim].checked_add(size.max(1))? <= whole))?;
        // A size of -1 takes the rest.
        sizes.push(if size >= 0 {
            Mixed::Number(size)
        } else {
            let whole = b.dim(input, dim);
            Mixed::Value(b.binary_with(arith::SUBI_OP, whole, starts[dim]))
        });
    }
    let result = b.extract_slice(input, b.block(numbers(&starts), sizes));
    ensure(b.compatible_shapes(b.type_of(result), b.result_type()))?;
    let (op, shapes) = (b.op, [1, 2].map(|operand| b.operand(b.op, operand)));
    b.conversion.rw.modify(op, |ir| ir.splice_operands(op, 1..3, &[]));
    for shape in shapes {
        if let Some(unused) = b.defining_op(shape).filter(|&made| !b.is_erased(made) && !b.is_used(shape)) {
            b.conversion.rw.erase(unused);
        }
    }
    one(result)
}

pub fn pad(b: &mut Builder) -> Option<Values> {
    let (input, amounts) = (b.inputs[0], b.known_ints(1)?);
    ensure(amounts.iter().all(|&amount| amount >= 0))?;
    let (filler, [mut low, mut high]) = (b.only_element(b.inputs[2]), <[List; 2]>::default());
    for pair in amounts.chunks_exact(2) {
        low.push(Mixed::Value(b.index(pair[0])));
        high.push(Mixed::Value(b.index(pair[1])));
    }
    one(b.pad_to(b.result_type(), input, [&low, &high], filler)?)
}

pub fn concat(b: &mut Builder) -> Option<Values> {
    let (parts, axis) = (b.inputs.clone(), b.axis()?);
    let (axis_index, mut sizes) = (b.index(axis as i64), b.sizes(parts[0]));
    let mut offsets = vec![Mixed::Number(0)];
    for &part in &parts[1..] {
        offsets.push(sizes[axis]);
        let (length, offset) = (b.folded(tensor::DIM_OP, &[part, axis_index], Type::INDEX), b.materialize(sizes[axis]));
        sizes[axis] = Mixed::Value(b.folded(arith::ADDI_OP, &[offset, length], Type::INDEX)).folded(b);
    }
    let output = b.empty_with(b.result_type(), &|b, dim| b.materialize(sizes[dim]));
    one(b.insert_parts(output, &parts, axis, &offsets))
}
