//! `vector.broadcast`

use irlab_dialects_memory::shared::build::cast_source;
use irlab_ir::*;
use irlab_passes::*;

use super::constants::fold_uniform;
use super::{fold_same_type, replace_by_op};
use crate::vector;
use crate::vector::casts::can_broadcast;
use crate::vector::types::Vector;

/// The operand of a broadcast, or of a shape cast that only adds dimensions of size 1 in front.
pub fn repeated_source(ir: &Ir, value: Value) -> Option<Value> {
    let adds_ones = |&source: &Value| Vector::of(ir, value).dims().ends_with(&Vector::of(ir, source).dims());
    cast_source(ir, value, vector::BROADCAST_OP)
        .or_else(|| cast_source(ir, value, vector::SHAPE_CAST_OP).filter(adds_ones))
}

pub fn fold(f: &Folding) -> Option<Folded> {
    if let Some(folded) = fold_same_type(f, "a broadcast to the same type does nothing") {
        return Some(folded);
    }
    if let Some(&[source]) = f.inputs_of(0, vector::SHAPE_CAST_OP) {
        let (before, after) = (Vector::of(f, source), Vector::of(f, f.input(0)));
        let keeps_last_dims =
            before.dims().iter().rev().zip(after.dims().iter().rev()).all(|(before, after)| before == after);
        ensure(keeps_last_dims && can_broadcast(before, Vector::result(f, f.op)))?;
        return f.with_operand(0, source, "the shape cast changes only leading dimensions of size 1");
    }
    fold_uniform(f)
}

pub static PATTERNS: Patterns =
    Patterns(&[Pattern::new("BroadcastFolder", "two broadcasts in a row are one", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), vector::BROADCAST_OP)?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[source])
    })]);
