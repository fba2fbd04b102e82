//! Making the ops that rewrites in all four dialects need.

use irlab_dialects_core::arith::fold::{build_int, materialize};
use irlab_ir::*;
use irlab_passes::*;

pub fn index_constant(rw: &mut Rewriter, loc: Loc, value: i64) -> Value {
    build_int(rw, loc, Type::INDEX, value)
}

pub fn index_result(cx: &Context, value: i64) -> FoldResult {
    cx.int_attr(Type::INDEX, value).into()
}

/// `tensor.` or `memref.`, and then the mnemonic.
pub fn name_for(cx: &Context, ty: Type, mnemonic: &str) -> String {
    format!("{}.{mnemonic}", if cx.is_tensor(ty) { "tensor" } else { "memref" })
}

/// The tensor or memref with this type, by a cast if it has another.
pub fn cast_to(rw: &mut Rewriter, loc: Loc, value: Value, ty: Type) -> Value {
    if rw.type_of(value) == ty { value } else { rw.build(&name_for(rw, ty, "cast"), loc, &[value], ty) }
}

pub fn replace_by_cast(rw: &mut Rewriter, op: Op, value: Value) -> Option<()> {
    let value = cast_to(rw, rw.loc(op), value, rw.result_types(op)[0]);
    replace_by(rw, op, value)
}

/// Replaces `op` by a new one, and a cast back to the type that its users expect.
pub fn replace_and_cast<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, new: NewOp<'c>) -> Option<()> {
    let value = rw.create_value(new);
    replace_by_cast(rw, op, value)
}

pub fn replace_by(rw: &mut Rewriter, op: Op, value: Value) -> Option<()> {
    rw.replace(op, &[value]);
    Some(())
}

pub fn replace_by_new<'c>(rw: &mut Rewriter<'_, 'c>, op: Op, new: NewOp<'c>) -> Option<()> {
    rw.replace_with(op, new);
    Some(())
}

/// Another op of the same name at the same place, as yet with nothing else.
pub fn like<'c>(ir: &Ir<'c>, op: Op) -> NewOp<'c> {
    NewOp::new(ir.cx, ir.info(op), ir.loc(op))
}

/// Makes an op with one result, unless that folds to something simpler.
pub fn create_folded<'c>(rw: &mut Rewriter<'_, 'c>, new: NewOp<'c>) -> Value {
    let op = rw.create(new);
    let folded = Folding { ir: rw, op, constants: &operand_constants(rw, op) }.fold();
    let simpler = match folded.map(|folded| folded.outcome) {
        Some(Outcome::Results(results)) => match results[0] {
            FoldResult::Value(value) => Some(value),
            FoldResult::Constant(value) => {
                materialize(rw, value, rw.result_types(op)[0], rw.loc(op)).map(|new| rw.create_value(new))
            }
        },
        Some(Outcome::InPlace(edit)) => {
            rw.modify(op, edit);
            None
        }
        None => None,
    };
    simpler.inspect(|_| rw.erase(op)).unwrap_or_else(|| rw.result(op))
}

/// The operand of the cast of this name that defines `value`.
pub fn cast_source(ir: &Ir, value: Value, cast: &str) -> Option<Value> {
    Some(ir.operand(ir.defined_by(value, cast)?, 0))
}

/// `shape` with each `?` whose operand is a constant filled in, and the operands that remain.
pub fn with_constant_sizes(ir: &Ir, shape: &[i64], sizes: &[Value]) -> Option<(super::Ints, Values)> {
    let mut list = super::mixed::combine(shape, sizes);
    super::mixed::absorb_constants(ir, &mut list, 0).then(|| super::mixed::split(&list))
}

/// The operand that gives the size of a dynamic dimension, in an op that has one for each.
pub fn dynamic_size(shape: &[i64], sizes: &[Value], dim: usize) -> Option<Value> {
    ensure(*shape.get(dim)? == DYNAMIC)?;
    sizes.get(super::sizes::dynamic_count(&shape[..dim])).copied()
}

/// The place in row-major order of the element at these indices, if it exists.
pub fn flat_index(shape: &[i64], mut indices: impl Iterator<Item = Option<i64>>) -> Option<usize> {
    shape.iter().try_fold(0usize, |flat, &size| {
        let index = indices.next()?.filter(|index| (0..size).contains(index))?;
        flat.checked_mul(size.try_into().ok()?)?.checked_add(index as usize)
    })
}

/// One element of dense numbers. `flat` may be unknown if they are all the same.
pub fn dense_element(cx: &Context, data: Attr, flat: Option<usize>) -> Option<Attr> {
    let dense = cx.as_dense(data)?;
    let (element, flat) = (cx.element_type(dense.ty), if dense.is_splat() { 0 } else { flat? });
    let bytes = dense.element(flat);
    match *cx.type_kind(element) {
        TypeKind::Complex(part) => {
            let (real, imaginary) = bytes.split_at(bytes.len() / 2);
            Some(cx.array_attr(&[cx.unpack(part, real), cx.unpack(part, imaginary)]))
        }
        _ => cx.bit_width(element).map(|_| cx.unpack(element, bytes)),
    }
}

/// The constant op for what a fold gives. That of a complex number belongs to the `complex` dialect.
pub fn materialize_element<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    match ir.type_kind(ty) {
        TypeKind::Complex(_) => irlab_passes::materialize(ir, ir.dialect_named("complex")?.id, value, ty, loc),
        _ => materialize(ir, value, ty, loc),
    }
}

/// The same dense numbers in another static shape.
pub fn reshaped_constant(cx: &Context, data: Option<Attr>, ty: Type, only_splat: bool) -> Option<Folded> {
    let dense = cx.as_dense(data?).filter(|dense| cx.element_type(dense.ty) == cx.element_type(ty))?;
    ensure(
        cx.has_static_shape(ty)
            && (dense.is_splat() || !only_splat && cx.element_count(ty) == cx.element_count(dense.ty)),
    )?;
    Folded::computed(cx.dense_attr(ty, if cx.element_count(ty) == Some(0) { Vec::new() } else { dense.data.to_vec() }))
}

pub fn fold_rank(f: &Folding) -> Option<Folded> {
    f.to_int(f.rank(f.type_of(f.input(0)))? as i64, "the type says the rank")
}

pub fn poison(cx: &Context) -> Option<Attr> {
    Some(cx.dialect_named("ub")?.hooks().get::<irlab_passes::hooks::Poison>()?.0(cx))
}
