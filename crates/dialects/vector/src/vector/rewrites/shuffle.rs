//! `vector.shuffle`

use irlab_ir::*;
use irlab_passes::*;

use super::{replace_by_op, splat_source};
use crate::vector;
use crate::vector::elements::{POISON_INDEX, row_count};
use crate::vector::types::Vector;

pub fn has_gaps(ir: &Ir, op: Op) -> bool {
    ir.attr_ints(op, "mask").contains(&POISON_INDEX)
}

pub fn fold(f: &Folding) -> Option<Folded> {
    let (mask, [first, second]) = (f.attr_ints(f.op, "mask"), [0, 1].map(|side| Vector::of(f, f.input(side))));
    let rows = *first.shape.first()?;
    for (side, picked) in [0..rows, rows..rows.saturating_add(second.shape[0])].into_iter().enumerate() {
        if mask.iter().copied().eq(picked) {
            return Folded::to(f.input(side), "the mask picks all of one operand, in order");
        }
    }
    let sides = [f.constants[0]?, f.constants[1]?];
    if sides.iter().all(|&side| is_poison(f, side)) {
        return Folded::to(sides[0], "every element is poison");
    }
    ensure(first.rank() == 1 && sides.iter().all(|&side| is_poison(f, side) || f.as_dense(side).is_some()))?;
    let sides = sides.map(|side| f.as_dense(side));
    // Any number will do in place of poison.
    let filler = sides[0].or(sides[1])?.element(0);
    let element = |&row: &i64| match row {
        POISON_INDEX => filler,
        _ if row < rows => sides[0].map_or(filler, |dense| dense.element(row as usize)),
        _ => sides[1].map_or(filler, |dense| dense.element((row - rows) as usize)),
    };
    Folded::computed(f.dense_attr(f.ty(), mask.iter().flat_map(element).copied().collect()))
}

pub static PATTERNS: Patterns = Patterns(&[
    Pattern::new("ShuffleSplat", "both operands hold the same one number", |rw, op| {
        let scalar = splat_source(rw, rw.operand(op, 0))?;
        ensure(splat_source(rw, rw.operand(op, 1)) == Some(scalar))?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[scalar])
    }),
    Pattern::new("ShuffleInterleave", "the mask takes from the two operands in turn", |rw, op| {
        let (first, operands) = (Vector::operand(rw, op, 0), Values::from(rw.operands(op)));
        let in_turn = (0..row_count(first)).flat_map(|row| [row, row + row_count(first)]);
        ensure(first.rank() <= 1 && first.ty == rw.type_of(operands[1]) && in_turn.eq(rw.attr_ints(op, "mask")))?;
        replace_by_op(rw, op, vector::INTERLEAVE_OP, &operands)
    }),
    Pattern::new("Canonicalize0DShuffleOp", "picking one single element only gives it a dimension", |rw, op| {
        let &[picked] = &rw.attr_ints(op, "mask")[..] else { return None };
        ensure(Vector::operand(rw, op, 0).rank() == 0)?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[rw.operand(op, usize::from(picked != 0))])
    }),
]);
