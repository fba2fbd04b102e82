//! A contraction that is no plain matrix product becomes smaller ones, a loop at a time and in MLIR's order.

use irlab_dialects_memory::affine::maps::new_map;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_vector::vector::{Nest, kind_of, vector_type};
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::Maker;
use super::one;
use crate::expand::positions;

pub fn peel_loop(m: &mut Maker) -> Option<Values> {
    let (nest, operands) = (Nest::of(m, m.op), [0, 1, 2].map(|side| m.input(side)));
    let (lengths, to) = (nest.lengths(m, m.op), m.vector(operands[2]));
    ensure(lengths.len() > 1 && kind_of(m, m.op) == "add" && !is_matrix_product(&nest))?;
    ensure(operands.iter().all(|&it| m.vector(it).element == to.element && !m.vector(it).is_scalable()))?;
    let [left, right, kept] = &nest.loops;
    let is_shared = |each: &usize| left.contains(each) && right.contains(each);
    ensure((0..lengths.len()).all(|each| kept.contains(&each) || is_shared(&each)) && kept.len() < lengths.len())?;
    positions(&lengths.iter().map(|length| length.size).collect::<Ints>())?;

    let batch = (0..lengths.len()).find(|each| kept.contains(each) && is_shared(each));
    let free = left.iter().chain(right).copied().find(|each| !is_shared(each));
    let peeled = batch.or(free).unwrap_or(0);
    let dims = nest.loops.each_ref().map(|loops| loops.iter().position(|&each| each == peeled));
    let smaller = without_loop(m, &nest, peeled);
    let mut result = if dims[2].is_some() { m.zeros(to.ty) } else { operands[2] };
    for index in 0..lengths[peeled].size {
        let [left, right] =
            [0, 1].map(|side| dims[side].map_or(operands[side], |dim| slice(m, operands[side], dim, index)));
        let sum = dims[2].map_or(result, |dim| slice(m, operands[2], dim, index));
        let part = m.value(smaller.clone().operands(&[left, right, sum]), m.type_of(sum));
        result = dims[2].map_or(part, |dim| with_slice(m, part, result, dim, index));
    }
    one(result)
}

/// A matrix times a matrix or a vector, with the reduction as the last loop.
fn is_matrix_product(Nest { reduces, loops: [left, right, _] }: &Nest) -> bool {
    match reduces[..] {
        [false, true] => left.len() + right.len() == 3,
        [false, false, true] => left.len() == 2 && right.len() == 2 && left.contains(&0) && right.contains(&1),
        _ => false,
    }
}

/// The contraction without one of its loops. It has no operands or result yet.
fn without_loop<'c>(m: &Maker<'_, '_, 'c>, nest: &Nest, peeled: usize) -> NewOp<'c> {
    let maps = nest.loops.each_ref().map(|loops| {
        let others = loops.iter().filter(|&&each| each != peeled);
        let results = others.map(|&each| m.affine_dim((each - usize::from(each > peeled)) as u32));
        m.affine_map_attr(new_map(nest.reduces.len() - 1, 0, results))
    });
    let mut kinds = m.attr(m.op, "iterator_types").and_then(|it| m.as_array(it)).expect("the op is valid").to_vec();
    kinds.remove(peeled);
    let new = m.start(m.op_name(m.op), &[]).with("kind", m.attr_or_default(m.op, "kind"));
    new.with("indexing_maps", m.array_attr(&maps)).with("iterator_types", m.array_attr(&kinds))
}

/// The elements that have this index in the dimension.
fn slice(m: &mut Maker, whole: Value, dim: usize, index: i64) -> Value {
    if dim == 0 {
        return m.extract(whole, &[index]);
    }
    let vector = m.vector(whole);
    let mut dims = vector.dims();
    dims.remove(dim);
    let mut result = m.zeros(vector_type(m, &dims, vector.element));
    for position in 0..vector.shape[0] {
        let row = m.extract(whole, &[position]);
        let part = slice(m, row, dim - 1, index);
        result = m.insert(part, result, &[position]);
    }
    result
}

/// Puts `part` where [`slice`] would take it from.
fn with_slice(m: &mut Maker, part: Value, mut whole: Value, dim: usize, index: i64) -> Value {
    if dim == 0 {
        return m.insert(part, whole, &[index]);
    }
    for position in 0..m.vector(whole).shape[0] {
        let (row, new) = (m.extract(whole, &[position]), m.extract(part, &[position]));
        let row = with_slice(m, new, row, dim - 1, index);
        whole = m.insert(row, whole, &[position]);
    }
    whole
}
