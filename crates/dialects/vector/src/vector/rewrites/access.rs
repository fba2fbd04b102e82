//! Loads and stores whose mask or indices are known.

use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::build::{cast_source, replace_by};
use irlab_ir::*;
use irlab_passes::*;

use super::masks::uniform_mask;
use super::replace_by_op;
use crate::vector;
use crate::vector::access::is_contiguous;
use crate::vector::masking::masking_op;
use crate::vector::types::Vector;

pub fn skip_cast(f: &Folding) -> Option<Folded> {
    let base = f.operand_range(f.op, f.operand_group_index(f.op, "base")).start;
    let source =
        cast_source(f, f.input(base), memref::CAST_OP).filter(|&source| f.rank(f.type_of(source)).is_some())?;
    let payload = match f.op_name(f.op) {
        vector::LOAD_OP | vector::MASKEDLOAD_OP => Some(f.result(f.op)),
        vector::STORE_OP | vector::MASKEDSTORE_OP => Some(f.operand_group(f.op, "valueToStore")[0]),
        _ => None,
    };
    // Unless its elements are known to be adjacent, a plain access is invalid, and a masked one cannot be lowered.
    if let Some(payload) = payload {
        let are_adjacent = |memref| is_contiguous(f, f.type_of(memref), Vector::of(f, payload));
        ensure(are_adjacent(source) || !are_adjacent(f.input(base)))?;
    }
    f.with_operand(base, source, "the op can take the memref from before the cast")
}

const KNOWN_MASK: &str = "the mask is on in every lane, or in none";
const NO_LANE: &str = "the mask is off in every lane";
const ADJACENT: &str = "the indices are 0, 1, 2 and so on, so the elements are adjacent";

pub static MASKED_LOAD: Patterns = Patterns(&[Pattern::new("MaskedLoadFolder", KNOWN_MASK, without_mask)]);
pub static MASKED_STORE: Patterns = Patterns(&[Pattern::new("MaskedStoreFolder", KNOWN_MASK, without_mask)]);
pub static EXPAND_LOAD: Patterns = Patterns(&[Pattern::new("ExpandLoadFolder", KNOWN_MASK, without_mask)]);
pub static COMPRESS_STORE: Patterns = Patterns(&[Pattern::new("CompressStoreFolder", KNOWN_MASK, without_mask)]);

pub static GATHER: Patterns = Patterns(&[
    Pattern::new("GatherFolder", NO_LANE, without_lanes),
    Pattern::new("FoldContiguousGather", ADJACENT, |rw, op| without_indices(rw, op, vector::MASKEDLOAD_OP)),
]);

pub static SCATTER: Patterns = Patterns(&[
    Pattern::new("ScatterFolder", NO_LANE, without_lanes),
    Pattern::new("FoldContiguousScatter", ADJACENT, |rw, op| without_indices(rw, op, vector::MASKEDSTORE_OP)),
]);

/// The operands before the mask, the mask, and the vector that is stored or that fills the lanes that are off.
fn split(ir: &Ir, op: Op) -> Option<(Values, Value, Value)> {
    let [ref address @ .., mask, payload] = *ir.operands(op) else { return None };
    Some((address.into(), mask, payload))
}

fn without_lanes(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (address, mask, payload) = split(rw, op)?;
    ensure(uniform_mask(rw, mask) == Some(false))?;
    let unchanged = if rw.is(op, vector::SCATTER_OP) { address[0] } else { payload };
    match *rw.result_types(op) {
        [] => rw.erase(op),
        [ty] if ty == rw.type_of(unchanged) => replace_by(rw, op, unchanged)?,
        _ => return None,
    }
    Some(())
}

fn without_mask(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (address, mask, payload) = split(rw, op)?;
    if !uniform_mask(rw, mask)? {
        return without_lanes(rw, op);
    }
    let (memref, lanes) = (rw.type_of(address[0]), Vector::of(rw, payload));
    ensure(is_contiguous(rw, memref, lanes) && rw.rank(memref) >= Some(lanes.rank()))?;
    match rw.results(op) {
        [] => replace_by_op(rw, op, vector::STORE_OP, &[&[payload], &address[..]].concat()),
        _ => replace_by_op(rw, op, vector::LOAD_OP, &address),
    }
}

fn counts_up(ir: &Ir, indices: Value) -> bool {
    let lanes = Vector::of(ir, indices);
    let numbers = constant(ir, indices).and_then(|indices| ir.dense_ints(ir.as_dense(indices)?));
    let is_listed = numbers.is_some_and(|numbers| numbers.zip(0..).all(|(index, lane)| index.to_i64() == Some(lane)));
    lanes.rank() == 1 && !lanes.is_scalable() && (is_listed || ir.defined_by(indices, vector::STEP_OP).is_some())
}

fn without_indices(rw: &mut Rewriter, op: Op, name: &str) -> Option<()> {
    let (mut operands, mask, payload) = split(rw, op)?;
    ensure(rw.is_memref(rw.type_of(operands[0])) && masking_op(rw, op).is_none() && counts_up(rw, operands.pop()?))?;
    ensure(rw.is(op, vector::GATHER_OP) || rw.results(op).is_empty())?;
    operands.extend([mask, payload]);
    replace_by_op(rw, op, name, &operands)
}
