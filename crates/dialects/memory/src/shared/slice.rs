//! Offsets, sizes and strides, which pick a rectangle out of a tensor or a memref.

use irlab_ir::*;
use irlab_syntax::forms::index_list;

use super::mixed::{self, List};
use super::sizes::dynamic_count;
use super::{Ints, shape_of};
use crate::memref;

rule! {
    /// A slice is written `[offsets] [sizes] [strides]`: along each dimension it starts at the offset and
    /// takes `size` elements that are `stride` apart. So each list has an entry for every dimension of the
    /// whole, even for one that the result drops, and offsets and sizes are not negative.
    SLICE_LISTS = "slice.lists", "A slice has an offset, a size and a stride for each dimension",
    bad: "func.func @f(%t: tensor<4x8xf32>) {\n  %row = tensor.extract_slice %t[0] [8] [1] : tensor<4x8xf32> to tensor<8xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<4x8xf32>) {\n  %row = tensor.extract_slice %t[0, 0] [1, 8] [1, 1] : tensor<4x8xf32> to tensor<8xf32>\n  return\n}",
}

rule! {
    /// Along each dimension a slice touches `offset` up to `offset + (size - 1) * stride`. The second list
    /// holds sizes, not end positions. Where all of these are constants, running off the end is caught now.
    SLICE_BOUNDS = "slice.bounds", "A slice stays inside the whole",
    bad: "func.func @f(%t: tensor<8xf32>) {\n  %s = tensor.extract_slice %t[4] [8] [1] : tensor<8xf32> to tensor<8xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<8xf32>) {\n  %s = tensor.extract_slice %t[4] [4] [1] : tensor<8xf32> to tensor<4xf32>\n  return\n}",
}

/// The operand group and the attribute of each list.
pub const LISTS: [(&str, &str); 3] =
    [("offsets", "static_offsets"), ("sizes", "static_sizes"), ("strides", "static_strides")];

/// The offsets, sizes and strides, with `DYNAMIC` for each that is a value.
pub type StaticSlice = [Ints; 3];

pub fn static_slice(ir: &Ir, op: Op) -> StaticSlice {
    LISTS.map(|(_, attr)| ir.attr_ints(op, attr))
}

/// The offsets, sizes and strides.
pub struct Slice(pub [List; 3]);

impl Slice {
    pub fn of(ir: &Ir, op: Op) -> Self {
        Self(LISTS.map(|names| mixed::read(ir, op, names)))
    }

    pub fn numbers(&self) -> StaticSlice {
        self.0.each_ref().map(|list| mixed::split(list).0)
    }

    /// With numbers for its constants, if it has any.
    pub fn with_constants(mut self, ir: &Ir) -> Option<Self> {
        let absorbed =
            self.0.iter_mut().zip([0, 0, DYNAMIC]).map(|(list, least)| mixed::absorb_constants(ir, list, least));
        (absorbed.filter(|&any| any).count() > 0).then_some(self)
    }

    pub fn fits(&self, shape: &[i64]) -> bool {
        overrun(shape, &self.numbers()).is_none()
    }

    pub fn is_whole(&self, ir: &Ir, shape: &[i64]) -> bool {
        shape
            .iter()
            .enumerate()
            .all(|(dim, &size)| self.0.each_ref().map(|list| list[dim].known(ir)) == [0, size, 1].map(Some))
    }

    /// Gives a new op its `leading` operands and then this slice.
    pub fn apply<'c>(&self, mut new: NewOp<'c>, leading: &[Value]) -> NewOp<'c> {
        let parts = self.0.each_ref().map(|list| mixed::split(list));
        LISTS
            .iter()
            .zip(&parts)
            .for_each(|((_, attr), (numbers, _))| new.set_attr(attr, new.cx.int_array_attr(Type::I64, numbers)));
        let groups: Vec<&[Value]> = leading.chunks(1).chain(parts.iter().map(|(_, values)| &values[..])).collect();
        new.operand_groups(&groups)
    }
}

pub fn verify_lists(ir: &Ir, op: Op) -> Result {
    let numbers = static_slice(ir, op);
    let values = LISTS.map(|(group, _)| ir.operand_group(op, group));
    for list in [1, 2, 0] {
        let (name, wanted, given) = (LISTS[list].0, dynamic_count(&numbers[list]), values[list].len());
        require_plain!(
            wanted == given,
            ir,
            op,
            SLICE_LISTS,
            "expected the number of '{name}' to match the number of dynamic entries in 'static_{name}' ({given} vs {wanted})"
        );
    }
    let counts = if ir.is(op, memref::REINTERPRET_CAST_OP) {
        let rank = shape_of(ir, ir.result(op)).len();
        [1, rank, rank]
    } else {
        let whole = ir.operands(op).len() - values.iter().map(|list| list.len()).sum::<usize>() - 1;
        [shape_of(ir, ir.operand(op, whole)).len(); 3]
    };
    let has_one_offset = counts[0] == 1 && numbers[0].len() == 1;
    for list in usize::from(has_one_offset)..2 {
        let [(first, left), (second, right)] = [list, list + 1].map(|at| (LISTS[at].0, numbers[at].len()));
        require_plain!(
            left == right,
            ir,
            op,
            SLICE_LISTS,
            "expected mixed {first} rank to match mixed {second} rank ({left} vs {right}) so the rank of the result type is well-formed."
        );
    }
    for (list, noun) in ["offset", "size", "stride"].into_iter().enumerate() {
        index_list::verify(ir, op, &SLICE_LISTS, noun, counts[list], &numbers[list], values[list])?;
    }
    for ((name, _), list) in LISTS.iter().zip(&numbers[..2]) {
        for &number in list {
            require_plain!(
                number >= 0 || number == DYNAMIC,
                ir,
                op,
                SLICE_LISTS,
                "expected {name} to be non-negative, but got {number}"
            );
        }
    }
    Ok(())
}

/// Says how the slice leaves a whole of this shape, if it does.
pub fn overrun(shape: &[i64], [offsets, sizes, strides]: &StaticSlice) -> Option<String> {
    shape.iter().enumerate().find_map(|(dim, &extent)| {
        let (offset, size, stride) = (offsets[dim], sizes[dim], strides[dim]);
        if extent == DYNAMIC || offset == DYNAMIC {
            return None;
        } else if offset >= extent {
            return Some(format!("offset {dim} is out-of-bounds: {offset} >= {extent}"));
        }
        let last = offset.wrapping_add(size.wrapping_sub(1).wrapping_mul(stride));
        (size != DYNAMIC && stride != DYNAMIC && last >= extent)
            .then(|| format!("slice along dimension {dim} runs out-of-bounds: {last} >= {extent}"))
    })
}

pub fn verify_bounds(ir: &Ir, op: Op, whole: Value, slice: &StaticSlice) -> Result {
    overrun(shape_of(ir, whole), slice).map_or(Ok(()), |message| Err(ir.error(op, &SLICE_BOUNDS, message)))
}

pub type Mask = SmallVec<[bool; 8]>;

/// The dimensions of size 1 that `full` must drop to become `reduced`, if that can be done.
pub fn dropped_dims(full: &[i64], reduced: &[i64]) -> Option<Mask> {
    dropped_dims_by(full, reduced, |size, kept| size == kept)
}

pub fn dropped_dims_by(full: &[i64], reduced: &[i64], matches: fn(i64, i64) -> bool) -> Option<Mask> {
    let mut rest = reduced.iter().peekable();
    let drops = |&size: &i64| match rest.next_if(|&&kept| matches(size, kept)) {
        Some(_) => Some(false),
        None => (size == 1).then_some(true),
    };
    let mask = full.iter().map(drops).collect::<Option<_>>()?;
    rest.peek().is_none().then_some(mask)
}

/// The items that are not dropped.
pub fn kept<T: Copy, C: FromIterator<T>>(items: &[T], dropped: &[bool]) -> C {
    items.iter().zip(dropped).filter(|(_, dropped)| !**dropped).map(|(&item, _)| item).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mismatch {
    Rank,
    Sizes,
    Elements,
}

/// Why `written` is not `expected` with some dimensions of size 1 left out.
pub fn mismatch(cx: &Context, expected: Type, written: Type) -> Option<Mismatch> {
    let (full, reduced) = (cx.shape(expected).unwrap_or_default(), cx.shape(written).unwrap_or_default());
    if reduced.len() > full.len() {
        Some(Mismatch::Rank)
    } else if dropped_dims(full, reduced).is_none() {
        Some(Mismatch::Sizes)
    } else {
        (cx.element_type(expected) != cx.element_type(written)).then_some(Mismatch::Elements)
    }
}
