//! What is known of an op's tensors before it runs.

use irlab_ir::*;

use crate::tf_type::Shape;

/// A splat can be huge, and a list of sizes or axes never is.
const MOST_INTS: u64 = 1 << 20;

pub trait Tensors<'c> {
    fn operand_type(&self, op: Op, index: usize) -> Type;
    fn operand_shape(&self, op: Op, index: usize) -> Option<&'c [i64]>;
    fn result_type(&self, op: Op) -> Type;
    fn result_shape(&self, op: Op) -> Option<&'c [i64]>;
    /// The shape of an operand that is a constant, of which its type may say less.
    fn constant_shape(&self, op: Op, index: usize) -> Option<&'c [i64]>;
    /// The elements of a constant of integers.
    fn constant_ints(&self, value: Value) -> Option<Shape>;
    fn operand_ints(&self, op: Op, index: usize) -> Option<Shape>;
    /// The integers in an array attribute, or in its default.
    fn list_attr(&self, op: Op, name: &str) -> Shape;
    fn array_len(&self, op: Op, name: &str) -> usize;
    fn int_or_default(&self, op: Op, name: &str) -> i64;
    fn str_or_default(&self, op: Op, name: &str) -> &'c str;
    /// Whether a boolean attribute, or else its default, is true.
    fn flag(&self, op: Op, name: &str) -> bool;

    fn operand_rank(&self, op: Op, index: usize) -> Option<i64> {
        self.operand_shape(op, index).map(|shape| shape.len() as i64)
    }

    /// True also if the rank is unknown.
    fn may_have_rank(&self, op: Op, index: usize, rank: i64) -> bool {
        self.operand_rank(op, index).is_none_or(|known| known == rank)
    }

    /// The first element of a constant operand.
    fn operand_int(&self, op: Op, index: usize) -> Option<i64> {
        self.operand_ints(op, index)?.first().copied()
    }
}

impl<'c> Tensors<'c> for Ir<'c> {
    fn operand_type(&self, op: Op, index: usize) -> Type {
        self.type_of(self.operand(op, index))
    }

    fn operand_shape(&self, op: Op, index: usize) -> Option<&'c [i64]> {
        self.cx.shape(self.operand_type(op, index))
    }

    fn result_type(&self, op: Op) -> Type {
        self.result_types(op)[0]
    }

    fn result_shape(&self, op: Op) -> Option<&'c [i64]> {
        self.cx.shape(self.result_type(op))
    }

    fn constant_shape(&self, op: Op, index: usize) -> Option<&'c [i64]> {
        self.cx.shape(self.attr_type(irlab_passes::constant(self, self.operand(op, index))?)?)
    }

    fn constant_ints(&self, value: Value) -> Option<Shape> {
        ints_of(self, irlab_passes::constant(self, value)?)
    }

    fn operand_ints(&self, op: Op, index: usize) -> Option<Shape> {
        self.constant_ints(self.operand(op, index))
    }

    fn list_attr(&self, op: Op, name: &str) -> Shape {
        let items = self.attr_or_default(op, name).and_then(|list| self.as_array(list)).unwrap_or_default();
        items.iter().filter_map(|&item| self.as_int(item)).collect()
    }

    fn array_len(&self, op: Op, name: &str) -> usize {
        self.attr(op, name).and_then(|list| self.as_array(list)).map_or(0, <[_]>::len)
    }

    fn int_or_default(&self, op: Op, name: &str) -> i64 {
        self.attr_or_default(op, name).and_then(|attr| self.as_int(attr)).unwrap_or(0)
    }

    fn str_or_default(&self, op: Op, name: &str) -> &'c str {
        self.attr_or_default(op, name).and_then(|attr| self.cx.as_str(attr)).unwrap_or("")
    }

    fn flag(&self, op: Op, name: &str) -> bool {
        self.attr_or_default(op, name) == Some(Attr::TRUE)
    }
}

pub fn ints_of(cx: &Context, attr: Attr) -> Option<Shape> {
    let dense = cx.as_dense(attr).filter(|dense| cx.element_count(dense.ty).is_some_and(|count| count <= MOST_INTS))?;
    cx.dense_ints(dense)?.map(|element| element.to_i64()).collect()
}

/// An axis counted from the front, if it is within `-rank..rank`.
pub fn normalized_axis(axis: i64, rank: i64) -> Option<usize> {
    (-rank..rank).contains(&axis).then(|| axis.rem_euclid(rank) as usize)
}

/// The numbers with commas between them.
pub fn joined(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}
