//! The patterns of `vector.extract`, which make the part directly.

use irlab_dialects_memory::shared::build::cast_source;
use irlab_ir::*;
use irlab_passes::*;

use super::broadcast::repeated_source;
use super::masks::{replace_by_uniform, uniform_mask};
use super::{replace_by_op, static_position};
use crate::vector;
use crate::vector::casts::can_broadcast;
use crate::vector::types::{Vector, flatten};

pub static PATTERNS: Patterns = Patterns(&[
    Pattern::new("ExtractOpFromBroadcast", "a part of a broadcast is a smaller broadcast", |rw, op| {
        let source = repeated_source(rw, rw.operand(op, 0))?;
        ensure(can_broadcast(Vector::of(rw, source), Vector::result(rw, op)))?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[source])
    }),
    Pattern::new("ExtractOpFromCreateMask", "a row of a mask is off, or is a mask with the other sizes", from_mask),
    Pattern::new("ExtractFromShapeCast", "the part has all the elements, so it is only another shape", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), vector::SHAPE_CAST_OP)?;
        let (whole, part) = (Vector::of(rw, source), Vector::result(rw, op));
        ensure(!part.is_scalar() && super::casts::can_reshape(whole, part))?;
        replace_by_op(rw, op, vector::SHAPE_CAST_OP, &[source])
    }),
    Pattern::new("ExtractFromFromElements", "the part can be made of its own elements", |rw, op| {
        let (made, part) = (rw.defined_by(rw.operand(op, 0), vector::FROM_ELEMENTS_OP)?, Vector::result(rw, op));
        ensure(!part.is_scalar() && !part.is_scalable())?;
        let first = flatten(Vector::result(rw, made).shape, &static_position(rw, op)?);
        let elements = rw.operands(made)[first as usize..][..part.count() as usize].to_vec();
        replace_by_op(rw, op, vector::FROM_ELEMENTS_OP, &elements)
    }),
]);

fn from_mask(rw: &mut Rewriter, op: Op) -> Option<()> {
    let create = rw.defined_by(rw.operand(op, 0), vector::CREATE_MASK_OP)?;
    let (indices, mask) = (rw.attr_ints(op, "static_position"), Vector::result(rw, create));
    ensure(rw.is_vector(rw.result_types(op)[0]) && indices.len() < mask.rank())?;
    let (mut is_off, mut is_on) = (uniform_mask(rw, rw.operand(op, 0)) == Some(false), true);
    for (dim, &index) in indices.iter().enumerate() {
        match constant_i64(rw, rw.operand(create, dim)) {
            None => is_on = false,
            Some(size) if index == DYNAMIC => is_on &= size >= mask.shape[dim] && !mask.scalable[dim],
            Some(size) => is_off |= index >= size,
        }
    }
    if is_off {
        return replace_by_uniform(rw, op, false);
    }
    ensure(is_on)?;
    let sizes = rw.operands(create)[indices.len()..].to_vec();
    replace_by_op(rw, op, vector::CREATE_MASK_OP, &sizes)
}
