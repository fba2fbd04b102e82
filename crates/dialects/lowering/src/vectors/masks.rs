//! Masks, and the numbers of lanes that they are made from.

use irlab_dialects_core::arith;
use irlab_dialects_llvm::llvm;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_vector::vector;
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::{Maker, leading_positions};
use super::{NARROW_INDICES, one};
use crate::builder::int;

fn lane_numbers(m: &mut Maker, ty: Type) -> Option<Value> {
    let vector = vector::Vector::of_type(m.cx, ty);
    let lanes = leading_positions(vector, vector.rank())?;
    let numbers: Ints = (0..lanes.len() as i64).collect();
    Some(m.constant(m.dense_ints_attr(ty, &numbers), ty))
}

pub fn step(m: &mut Maker) -> Option<Values> {
    one(lane_numbers(m, m.output().ty)?)
}

pub fn create(m: &mut Maker) -> Option<Values> {
    let (to, bounds) = (m.output(), Values::from(m.operands(m.op)));
    if to.rank() <= 1 {
        let lane_type = if m.options.bool(NARROW_INDICES) { Type::I32 } else { Type::I64 };
        let ty = m.with_element_type(to.ty, lane_type);
        let lanes = if to.is_scalable() { m.build(llvm::INTR_STEPVECTOR_OP, &[], ty) } else { lane_numbers(m, ty)? };
        let bound = m.build(arith::INDEX_CAST_OP, &bounds, lane_type);
        let bounds = m.broadcast(bound, ty);
        return one(if to.is_scalable() {
            m.compare(int::SLT, lanes, bounds)
        } else {
            m.compare(int::SGT, bounds, lanes)
        });
    }
    let (rows, row_type) = (leading_positions(to, 1)?, to.indexed(m, 1));
    let (inside, outside) = (m.build(vector::CREATE_MASK_OP, &bounds[1..], row_type), m.zeros(row_type));
    let mut result = m.zeros(to.ty);
    for position in rows {
        let index = m.index(position[0]);
        let is_inside = m.compare(int::SLT, index, bounds[0]);
        let row = m.select(is_inside, inside, outside);
        result = m.insert(row, result, &position);
    }
    one(result)
}

pub fn constant(m: &mut Maker) -> Option<Values> {
    let (to, bounds) = (m.output(), m.attr_ints(m.op, "mask_dim_sizes"));
    if bounds.contains(&0) || to.rank() == 0 || *bounds == *to.shape {
        return one(m.constant(m.splat_attr(to.ty, Attr::bool(!bounds.contains(&0))), to.ty));
    } else if !to.is_scalable() {
        let is_inside = |position: &Ints| i64::from(position.iter().zip(&bounds).all(|(index, bound)| index < bound));
        let flags: Vec<i64> = leading_positions(to, to.rank())?.iter().map(is_inside).collect();
        return one(m.constant(m.dense_ints_attr(to.ty, &flags), to.ty));
    }
    ensure(to.rank() > 1)?;
    let (rows, row_bounds) = (leading_positions(to, 1)?, m.int_array_attr(Type::I64, &bounds[1..]));
    let row = m.value(m.start(vector::CONSTANT_MASK_OP, &[]).with("mask_dim_sizes", row_bounds), to.indexed(m, 1));
    let mut result = m.zeros(to.ty);
    for position in &rows[..bounds[0] as usize] {
        result = m.insert(row, result, position);
    }
    one(result)
}
