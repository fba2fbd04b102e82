//! The ops that treat each row by itself.

use irlab_dialects_vector::vector;
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::{Maker, leading_positions};
use super::one;

/// All of the op's vectors share their outer dimensions. MLIR takes off only the first of some ops at a time.
pub fn unroll(m: &mut Maker) -> Option<Values> {
    ensure(m.output().rank() > 1)?;
    let name = m.op_name(m.op);
    let outer = if matches!(name, vector::FMA_OP | vector::GATHER_OP) { 1 } else { m.output().rank() - 1 };
    let (rows, original) = (leading_positions(m.output(), outer)?, m.describe(m.op));
    let starts_as_poison = matches!(name, vector::BITCAST_OP | vector::GATHER_OP);
    let start = |&ty| if starts_as_poison { m.poison(ty) } else { m.zeros(ty) };
    let mut results: Values = original.result_types.iter().map(start).collect();
    for position in rows {
        let mut new = original.clone();
        for operand in &mut new.operands {
            if m.is_vector(m.type_of(*operand)) {
                *operand = m.extract(*operand, &position);
            }
        }
        new.result_types = results.iter().map(|&result| m.vector(result).indexed(m, outer)).collect();
        let op = m.rw.create(new);
        for (index, result) in results.iter_mut().enumerate() {
            *result = m.insert(m.results(op)[index], *result, &position);
        }
    }
    Some(results)
}

pub fn from_elements(m: &mut Maker) -> Option<Values> {
    let (to, elements) = (m.output(), Values::from(m.operands(m.op)));
    ensure(to.rank() > 1)?;
    let rows = leading_positions(to, 1)?;
    let mut result = m.poison(to.ty);
    for (position, elements) in rows.iter().zip(elements.chunks(elements.len() / rows.len())) {
        let row = m.build(vector::FROM_ELEMENTS_OP, elements, to.indexed(m, 1));
        result = m.insert(row, result, position);
    }
    one(result)
}

pub fn to_elements(m: &mut Maker) -> Option<Values> {
    let (from, mut elements) = (m.vector(m.input(0)), Values::new());
    ensure(from.rank() > 1)?;
    let rows: Values = leading_positions(from, 1)?.iter().map(|position| m.extract(m.input(0), position)).collect();
    for row in rows {
        let types = vec![from.element; m.vector(row).count() as usize];
        let op = m.rw.create(m.start(vector::TO_ELEMENTS_OP, &[row]).results(&types));
        elements.extend_from_slice(m.results(op));
    }
    Some(elements)
}
