//! What is known of an op's operands while shapes are inferred: their shapes, and the values that have been computed.

use irlab_ir::*;

use super::Sizes;
use crate::tf::operands::{Tensors, ints_of, normalized_axis};
use crate::tf_type::{Shape, variable_type};
use crate::{tf, tf_executor};

/// TensorFlow's limit.
const HIGHEST_RANK: i64 = 254;

/// The values that are known to be constants, though the IR computes them.
pub type Constants = HashMap<Value, Attr>;

pub struct Known<'a, 'c> {
    pub ir: &'a Ir<'c>,
    pub op: Op,
    pub constants: &'a Constants,
}

/// The value that an island or a graph hands on as `value`, or else `value`.
pub fn source(ir: &Ir, mut value: Value) -> Value {
    while let Some(op) = ir.defining_op(value)
        && matches!(ir.op_name(op), tf_executor::ISLAND_OP | tf_executor::GRAPH_OP)
        && let Some(&inner) = ir.last_op(ir.body(op, 0)).and_then(|last| ir.operands(last).get(ir.value_position(value)))
        && ir.is_tensor(ir.type_of(inner))
        // A graph may have a cycle of islands that only hand a value on.
        && ir.defining_op(inner).is_some_and(|maker| ir.parent_op(maker) == Some(op))
    {
        value = inner;
    }
    value
}

pub fn constant_of(ir: &Ir, constants: &Constants, value: Value) -> Option<Attr> {
    let value = source(ir, value);
    constants.get(&value).copied().or_else(|| irlab_passes::constant(ir, value))
}

pub fn unknown_sizes(rank: i64) -> Sizes {
    (0..=HIGHEST_RANK).contains(&rank).then(|| smallvec![DYNAMIC; rank as usize])
}

/// Unknown if either size is, or if the result is no size.
pub fn combined(left: i64, right: i64, combine: fn(i64, i64) -> Option<i64>) -> i64 {
    if left < 0 || right < 0 {
        return DYNAMIC;
    }
    combine(left, right).filter(|&size| size >= 0).unwrap_or(DYNAMIC)
}

pub fn product(sizes: &[i64]) -> i64 {
    sizes.iter().fold(1, |product, &size| combined(product, size, i64::checked_mul))
}

pub fn axis_in(shape: &[i64], axis: i64) -> Option<usize> {
    normalized_axis(axis, shape.len() as i64)
}

impl Known<'_, '_> {
    pub fn count(&self) -> usize {
        self.ir.operands(self.op).len()
    }

    pub fn shape(&self, operand: usize) -> Sizes {
        self.ir.shape(self.ir.type_of(*self.ir.operands(self.op).get(operand)?)).map(Shape::from)
    }

    /// The shape of the variable whose handle is the first operand.
    pub fn variable(&self) -> Sizes {
        self.ir.shape(variable_type(self.ir, self.ir.operand_type(self.op, 0))?).map(Shape::from)
    }

    /// For an operand that must have this rank.
    pub fn ranked(&self, operand: usize, rank: usize) -> Sizes {
        self.shape(operand).or_else(|| unknown_sizes(rank as i64)).filter(|shape| shape.len() == rank)
    }

    pub fn ints(&self, operand: usize) -> Option<Shape> {
        self.ints_in(*self.ir.operands(self.op).get(operand)?)
    }

    fn ints_in(&self, value: Value) -> Option<Shape> {
        ints_of(self.ir, constant_of(self.ir, self.constants, value)?)
    }

    pub fn int(&self, operand: usize) -> Option<i64> {
        self.ints(operand)?.first().copied()
    }

    pub fn size(&self, operand: usize) -> i64 {
        self.int(operand).filter(|&size| size >= 0).unwrap_or(DYNAMIC)
    }

    /// The shape that an operand lists, as far as its elements are known.
    pub fn listed_shape(&self, operand: usize) -> Sizes {
        let (ir, value) = (self.ir, source(self.ir, *self.ir.operands(self.op).get(operand)?));
        let [length] = *ir.shape(ir.type_of(value))? else { return None };
        let unknown = unknown_sizes(length)?;
        let listed = self.ints_in(value).or_else(|| {
            let maker = ir.defining_op(value)?;
            let element = |&each: &Value| self.ints_in(each).and_then(|ints| ints.first().copied()).unwrap_or(DYNAMIC);
            match ir.op_name(maker) {
                tf::SHAPE_OP => ir.operand_shape(maker, 0).map(Shape::from),
                tf::PACK_OP => Some(ir.operands(maker).iter().map(element).collect()),
                _ => None,
            }
        });
        Some(listed.unwrap_or(unknown).into_iter().map(|size| if size < 0 { DYNAMIC } else { size }).collect())
    }

    pub fn attr(&self, name: &str) -> i64 {
        self.ir.int_or_default(self.op, name)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.ir.flag(self.op, name)
    }
}
