//! Vectors that are constants, as packed elements.

use irlab_ir::*;
use irlab_passes::*;

use super::MOST_SPELT_OUT;
use crate::vector::types::{Vector, flatten, unflatten};

/// MLIR copies a larger constant to change a part of it only if nothing else uses it.
const MOST_COPIED: i64 = 256;

/// The data of an integer, a float or dense elements. A splat has just one element.
pub fn packed(cx: &Context, constant: Attr) -> Option<Vec<u8>> {
    let mut data = Vec::new();
    match cx.attr_kind(constant) {
        AttrKind::Dense(dense) => data.extend_from_slice(&dense.data),
        AttrKind::Integer(..) | AttrKind::Float(_) => cx.pack(constant, &mut data),
        _ => return None,
    }
    Some(data)
}

/// For an op that only moves the elements of its first operand about, when they are all the same.
pub fn fold_uniform(f: &Folding) -> Option<Folded> {
    let constant = f.constants[0]?;
    if is_poison(f, constant) {
        return Folded::to(constant, "every element is poison");
    }
    ensure(f.as_dense(constant).is_none_or(DenseElements::is_splat))?;
    Folded::computed(of_type(f, f.ty(), packed(f, constant)?))
}

fn of_type(cx: &Context, ty: Type, data: Vec<u8>) -> Attr {
    if cx.is_vector(ty) { cx.dense_attr(ty, data) } else { cx.unpack(ty, &data) }
}

/// The box of the first operand that starts at `offsets` and has these sizes, as the op's result.
pub fn fold_box(f: &Folding, offsets: &[i64], sizes: &[i64]) -> Option<Folded> {
    let (dense, source) = (f.as_dense(f.constants[0]?)?, Vector::of(f, f.input(0)));
    ensure(!source.is_scalable())?;
    let mut data = Vec::new();
    for flat in 0..Vector::of_type(f.cx, f.ty()).count() {
        data.extend_from_slice(dense.element(place(source.shape, offsets, sizes, flat)));
    }
    Folded::computed(of_type(f, f.ty(), data))
}

/// Where an element of a box is among those of the whole. The box may lack the first dimensions.
fn place(whole: &[i64], offsets: &[i64], sizes: &[i64], flat: i64) -> usize {
    let inner = std::iter::repeat_n(0, whole.len() - sizes.len()).chain(unflatten(sizes, flat));
    let index: Vec<_> = inner.enumerate().map(|(dim, at)| at + offsets.get(dim).copied().unwrap_or(0)).collect();
    flatten(whole, &index) as usize
}

/// For an op that writes its first operand over its second at `offsets`, the result if both are constants.
pub fn overwritten(ir: &Ir, op: Op, [part, dest]: [Attr; 2], offsets: &[i64]) -> Option<Attr> {
    let (sizes, whole) = (Vector::operand(ir, op, 0), Vector::operand(ir, op, 1));
    let most = if ir.has_one_use(ir.operand(op, 1)) { MOST_SPELT_OUT } else { MOST_COPIED };
    let (part, dest, size) = (packed(ir, part)?, ir.as_dense(dest)?, ir.packed_size(whole.element)?);
    ensure(!whole.is_scalable() && whole.count() <= most)?;
    let mut data: Vec<u8> = (0..whole.count() as usize).flat_map(|flat| dest.element(flat)).copied().collect();
    for (flat, element) in (0..sizes.count()).zip(part.chunks(size).cycle()) {
        data[place(whole.shape, offsets, sizes.shape, flat) * size..][..size].copy_from_slice(element);
    }
    Some(ir.dense_attr(whole.ty, data))
}
