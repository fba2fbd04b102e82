//! `vector.shape_cast` and `vector.bitcast`.

use irlab_dialects_memory::shared::build::{cast_source, replace_by_new};
use irlab_ir::*;
use irlab_passes::*;

use super::constants::fold_uniform;
use super::masks::new_constant_mask;
use super::transpose::keeps_order;
use super::{fold_same_type, replace_by_op};
use crate::vector;
use crate::vector::casts::can_broadcast;
use crate::vector::types::{Dim, Vector};

const DOES_NOTHING: &str = "a cast to the same type does nothing";
const CHAIN: &str = "two casts in a row are one";

pub fn can_reshape(from: Vector, to: Vector) -> bool {
    let scalable_dims = |vector: Vector| vector.scalable.iter().filter(|&&is_scalable| is_scalable).count();
    from.count() == to.count() && scalable_dims(from) == scalable_dims(to)
}

pub fn fold_shape_cast(f: &Folding) -> Option<Folded> {
    if let Some(folded) = fold_same_type(f, DOES_NOTHING) {
        return Some(folded);
    } else if let Some(&[source]) = f.inputs_of(0, vector::SHAPE_CAST_OP) {
        return f.with_operand(0, source, CHAIN);
    } else if let Some(transpose) = f.defined_by(f.input(0), vector::TRANSPOSE_OP) {
        ensure(keeps_order(f, transpose))?;
        return f.with_operand(0, f.operand(transpose, 0), "the transpose moves only dimensions of size 1");
    } else if let Some(&[source]) = f.inputs_of(0, vector::BROADCAST_OP) {
        ensure(f.type_of(source) == f.ty())?;
        return Folded::to(source, "the cast takes away the dimensions that the broadcast added");
    }
    fold_uniform(f).or_else(|| Folded::computed(f.dense_attr(f.ty(), f.as_dense(f.constants[0]?)?.data.to_vec())))
}

pub static SHAPE_CAST: Patterns = Patterns(&[
    Pattern::new(
        "ShapeCastCreateMaskFolderTrailingOneDim",
        "the mask can be made without its last dimensions",
        trim_mask,
    ),
    Pattern::new("ShapeCastBroadcastFolder", "a broadcast and a shape cast come to one of the two", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), vector::BROADCAST_OP)?;
        let (small, large, result) = (Vector::of(rw, source), Vector::operand(rw, op, 0), Vector::result(rw, op));
        if !small.is_scalar() && can_reshape(small, result) {
            return replace_by_op(rw, op, vector::SHAPE_CAST_OP, &[source]);
        }
        ensure(can_broadcast(small, result) && repeats(small, large) == repeats(small, result))?;
        replace_by_op(rw, op, vector::BROADCAST_OP, &[source])
    }),
]);

/// How often a broadcast repeats what follows each of the operand's longer dimensions, and then the whole.
/// Two broadcasts of one operand that agree in this give their elements in the same order.
fn repeats(small: Vector, large: Vector) -> Vec<(i64, usize)> {
    let (mut runs, mut own_dims) = (vec![(1i64, 0)], small.dims());
    for dim in large.dims().into_iter().rev() {
        match (own_dims.pop().unwrap_or(Dim::ONE), runs.last_mut()) {
            (Dim::ONE, Some((times, scalable))) => {
                *times = times.saturating_mul(dim.size);
                *scalable += usize::from(dim.is_scalable);
            }
            _ => runs.push((1, 0)),
        }
    }
    runs
}

fn trim_mask(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (maker, kept) = (rw.defining_op(rw.operand(op, 0))?, Vector::result(rw, op).dims());
    let mut dims = Vector::operand(rw, op, 0).dims();
    while dims.len() > 1 && dims.last() == Some(&Dim::ONE) {
        dims.pop();
    }
    ensure(dims == kept && !kept.is_empty())?;
    if rw.is(maker, vector::CONSTANT_MASK_OP) {
        let sizes = rw.attr_ints(maker, "mask_dim_sizes");
        ensure(sizes[kept.len()..].iter().all(|&size| size == 1))?;
        return replace_by_new(rw, op, new_constant_mask(rw, op, &sizes[..kept.len()]));
    }
    ensure(rw.is(maker, vector::CREATE_MASK_OP))?;
    let sizes = Values::from(rw.operands(maker));
    ensure(sizes[kept.len()..].iter().all(|&size| constant_i64(rw, size) == Some(1)))?;
    replace_by_op(rw, op, vector::CREATE_MASK_OP, &sizes[..kept.len()])
}

pub fn fold_bitcast(f: &Folding) -> Option<Folded> {
    if let Some(folded) = fold_same_type(f, DOES_NOTHING) {
        return Some(folded);
    } else if let Some(&[source]) = f.inputs_of(0, vector::BITCAST_OP) {
        return f.with_operand(0, source, CHAIN);
    }
    let splat = f.as_dense(f.constants[0]?).filter(|dense| dense.is_splat())?;
    let (from, to) = (f.element_type(splat.ty), f.element_type(f.ty()));
    if (from, to) == (Type::float(FloatFormat::F16), Type::F32) {
        return Folded::computed(f.dense_attr(f.ty(), splat.data.repeat(2)));
    }
    let [narrow, wide] = [from, to].map(|ty| f.signedness(ty).and(f.bit_width(ty)));
    let (narrow, wide) = (narrow.filter(|&bits| bits > 0)?, wide?);
    ensure(narrow < wide && wide % narrow == 0)?;
    let bits = ApInt::from_le_bytes(narrow, &splat.data).unsigned();
    let repeated = (0..wide / narrow).fold(IBig::ZERO, |all, _| (all << narrow as usize) | &bits);
    Folded::computed(f.splat_attr(f.ty(), f.ap_int_attr(to, ApInt::new(wide, repeated))))
}
