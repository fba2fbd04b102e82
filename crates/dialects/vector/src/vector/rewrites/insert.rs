//! `vector.insert`

use irlab_dialects_memory::shared::build::replace_by_new;
use irlab_ir::*;
use irlab_passes::*;

use super::constants::overwritten;
use super::{MOST_SPELT_OUT, fold_position, fold_same_type, like, replace_by_op, splat_source, static_position};
use crate::vector;
use crate::vector::casts::can_broadcast;
use crate::vector::elements::position;
use crate::vector::types::{Vector, flatten};

/// The verifier compares only the ranks of the part and of its place.
fn is_well_shaped(ir: &Ir, op: Op) -> bool {
    Vector::result(ir, op).indexed(ir, ir.attr_ints(op, "static_position").len()) == ir.type_of(ir.operand(op, 0))
}

pub fn fold(f: &Folding) -> Option<Folded> {
    if let Some(folded) = fold_same_type(f, "the whole vector is replaced").or_else(|| fold_position(f, 2)) {
        return Some(folded);
    }
    if let Some(earlier) = f.defined_by(f.input(1), vector::INSERT_OP).filter(|&earlier| earlier != f.op)
        && position(f, earlier) == position(f, f.op)
    {
        return f.with_operand(1, f.operand(earlier, 1), "what was inserted there before is overwritten");
    }
    ensure(is_well_shaped(f, f.op))?;
    Folded::computed(overwritten(f, f.op, [f.constants[0]?, f.constants[1]?], &static_position(f, f.op)?)?)
}

pub static PATTERNS: Patterns = Patterns(&[
    Pattern::new("InsertToBroadcast", "the part fills the whole vector", |rw, op| {
        let (part, whole) = (Vector::operand(rw, op, 0), Vector::result(rw, op));
        ensure(!part.is_scalar() && super::casts::can_reshape(part, whole) && can_broadcast(part, whole))?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[rw.operand(op, 0)])
    }),
    Pattern::new("InsertSplatToSplat", "the part and the vector hold the same one number", |rw, op| {
        let scalar = splat_source(rw, rw.operand(op, 0))?;
        ensure(splat_source(rw, rw.operand(op, 1)) == Some(scalar))?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[scalar])
    }),
    Pattern::new("InsertChainFullyInitialized", "these inserts set every element", from_all_parts),
]);

/// The inserts that lead to `last`, the latest first, each with the place of its first element.
fn chain_ending_in(ir: &Ir, last: Op) -> Option<Vec<(Op, usize)>> {
    let (mut chain, mut next) = (Vec::new(), Some(last));
    while let Some(insert) = next {
        let is_private = insert == last && chain.is_empty() || insert != last && ir.has_one_use(ir.result(insert));
        ensure(is_private && is_well_shaped(ir, insert))?;
        chain.push((insert, flatten(Vector::result(ir, last).shape, &static_position(ir, insert)?) as usize));
        next = ir.defined_by(ir.operand(insert, 1), vector::INSERT_OP);
    }
    Some(chain)
}

fn from_all_parts(rw: &mut Rewriter, op: Op) -> Option<()> {
    let whole = Vector::result(rw, op);
    let is_continued = rw.uses(rw.result(op)).any(|each| rw.is(each.op, vector::INSERT_OP) && each.index == 1);
    ensure(!whole.is_scalable() && whole.count() <= MOST_SPELT_OUT && !is_continued)?;
    let (mut unset, mut is_set, mut needed) = (whole.count(), vec![false; whole.count() as usize], Vec::new());
    for (insert, first) in chain_ending_in(rw, op)? {
        if unset == 0 {
            break;
        }
        for flag in &mut is_set[first..][..Vector::operand(rw, insert, 0).count() as usize] {
            unset -= i64::from(!std::mem::replace(flag, true));
        }
        needed.push((rw.operand(insert, 0), first));
    }
    ensure(unset == 0)?;
    let mut elements = vec![rw.operand(op, 0); is_set.len()];
    for &(part, first) in needed.iter().rev() {
        let parts =
            if rw.is_vector(rw.type_of(part)) { super::elements::take_apart(rw, rw.loc(op), part) } else { vec![part] };
        elements[first..][..parts.len()].copy_from_slice(&parts);
    }
    replace_by_new(rw, op, like(rw, op, vector::FROM_ELEMENTS_OP, &elements))
}
