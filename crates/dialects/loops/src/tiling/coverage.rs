//! Whether the slices that loops take of a tensor are a tiling of it.

use irlab_dialects_core::scf;
use irlab_dialects_memory::affine::compose::Applied;
use irlab_dialects_memory::affine::maps::evaluate;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::{affine, tensor};
use irlab_ir::*;

use crate::making::expression_of;
use crate::scf::forall::ranges;

/// Of a longer loop, only so many tiles at the start are followed.
const MOST_TILES: usize = 4096;

/// Each counter must move the slice along one dimension of its own. Where the numbers are known, the slices must
/// also follow each other from one end to the other. Where they are not, the loop's end must come from the sizes.
pub fn covers_once(ir: &Ir, slice: Op, outermost: Op) -> bool {
    let mut counters = Vec::new();
    for outer in ir.ancestors(slice).skip(1).take_while(|&op| Some(op) != ir.parent_op(outermost)) {
        let own = match ir.op_name(outer) {
            scf::FORALL_OP => ranges(ir, outer),
            scf::FOR_OP => vec![[0, 1, 2].map(|index| Mixed::Value(ir.operand(outer, index)))],
            _ => return false,
        };
        counters.extend(ir.arguments(ir.body(outer, 0)).iter().copied().zip(own));
    }
    let (Slice([offsets, sizes, _]), shape) = (Slice::of(ir, slice), shape_of(ir, ir.operand(slice, 0)));
    for ((&offset, &size), &extent) in offsets.iter().zip(&sizes).zip(shape) {
        let inputs = expression_of(ir, offset).operands;
        let moving = counters.iter().position(|(counter, _)| inputs.contains(counter)).map(|at| counters.remove(at));
        let is_covered = follow_each_other(ir, offset, size, extent, moving)
            .unwrap_or_else(|| moving.is_none_or(|(_, [_, end, _])| comes_from_sizes(ir, end, size)));
        if !is_covered {
            return false;
        }
    }
    counters.iter().all(|(_, range)| match range.map(|part| part.known(ir)) {
        [Some(start), Some(end), Some(step)] => start < end && end.saturating_sub(start) <= step,
        _ => false,
    })
}

/// Whether the end of a loop is a number, or is worked out from the size of a tensor or from that of the slice, as it
/// is in a loop that tiling has made.
fn comes_from_sizes(ir: &Ir, end: Mixed, size: Mixed) -> bool {
    let is_size_of_tensor = |&value: &Value| {
        let makes_tensor = |user: Operand| matches!(ir.op_name(user.op), tensor::EMPTY_OP | tensor::EXTRACT_SLICE_OP);
        ir.defined_by(value, tensor::DIM_OP).is_some() || ir.uses(value).any(makes_tensor)
    };
    let (of_end, of_size) = (unknowns_in(ir, end), unknowns_in(ir, size));
    of_end.is_empty() || of_end.iter().any(|value| is_size_of_tensor(value) || of_size.contains(value))
}

/// The index, and the nearest of those that it is computed from, but for constants.
fn unknowns_in(ir: &Ir, index: Mixed) -> Values {
    const MOST_VALUES: usize = 32;
    let is_unknown = |value: &Value| ir.type_of(*value) == Type::INDEX && Mixed::Value(*value).known(ir).is_none();
    let (mut found, mut next): (Values, _) = (index.as_value().into_iter().filter(is_unknown).collect(), 0);
    while next < found.len() && found.len() < MOST_VALUES {
        if let Some(op) = ir.defining_op(found[next]) {
            found.extend(ir.operands(op).iter().copied().filter(is_unknown));
        }
        next += 1;
    }
    found
}

/// Nothing if some number is not known.
fn follow_each_other(
    ir: &Ir,
    offset: Mixed,
    size: Mixed,
    extent: i64,
    moving: Option<(Value, [Mixed; 3])>,
) -> Option<bool> {
    let [start, end, step] = moving.map_or([Some(0), Some(1), Some(1)], |(_, range)| range.map(|it| it.known(ir)));
    let mut reached = 0;
    for (count, index) in (start?..end?).step_by(step.filter(|&step| step > 0)? as usize).enumerate() {
        let binding = moving.map(|(counter, _)| (counter, index));
        let (offset, size) = (number(ir, offset, binding, 0)?, number(ir, size, binding, 0)?);
        if size > 0 && offset != reached {
            return Some(false);
        } else if count == MOST_TILES {
            return None;
        }
        reached = reached.checked_add(size.max(0))?;
    }
    (extent != DYNAMIC).then_some(reached == extent)
}

fn number(ir: &Ir, index: Mixed, binding: Option<(Value, i64)>, depth: usize) -> Option<i64> {
    const MOST_DEPTH: usize = 6;
    let bound = binding.filter(|&(counter, _)| Mixed::Value(counter) == index).map(|(_, number)| number);
    if let Some(known) = bound.or(index.known(ir)) {
        return Some(known);
    }
    let op = ir.defining_op(index.as_value()?).filter(|_| depth < MOST_DEPTH)?;
    let choose = match ir.op_name(op) {
        affine::APPLY_OP | affine::MIN_OP => i64::min,
        affine::MAX_OP => i64::max,
        _ => return None,
    };
    let Applied { map, operands } = Applied::of(ir, op);
    let inputs: Vec<_> = operands.iter().map(|&it| number(ir, Mixed::Value(it), binding, depth + 1)).collect();
    let results = map.results.iter().map(|&result| evaluate(ir, result, map.dims, &|position| inputs[position]));
    results.collect::<Option<Vec<_>>>()?.into_iter().reduce(choose)
}
