//! Making the ops that allocate, copy and cast buffers.

use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::build::{create_folded, index_constant, name_for};
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::shared::slice::{Slice, dropped_dims};
use irlab_ir::*;
use irlab_passes::{Rewriter, ensure};

pub use irlab_dialects_memory::shared::build::cast_to as cast;

use crate::bufferization::TO_TENSOR_OP;
use crate::one_shot::any_layout;

fn new_dim<'c>(rw: &mut Rewriter<'_, 'c>, loc: Loc, array: Value, dim: usize) -> NewOp<'c> {
    let dim = index_constant(rw, loc, dim as i64);
    rw.new_op(&name_for(rw, rw.type_of(array), "dim"), loc).operands(&[array, dim]).results(&[Type::INDEX])
}

pub fn dim(rw: &mut Rewriter, loc: Loc, array: Value, dim: usize) -> Value {
    let new = new_dim(rw, loc, array, dim);
    rw.create_value(new)
}

pub fn folded_dim(rw: &mut Rewriter, loc: Loc, array: Value, dim: usize) -> Value {
    let new = new_dim(rw, loc, array, dim);
    create_folded(rw, new)
}

pub fn dynamic_dims(ir: &Ir, array: Value) -> SmallVec<[usize; 4]> {
    shape_of(ir, array).iter().enumerate().filter(|&(_, &size)| size == DYNAMIC).map(|(dim, _)| dim).collect()
}

pub fn dynamic_sizes(rw: &mut Rewriter, loc: Loc, array: Value) -> Values {
    dynamic_dims(rw, array).into_iter().map(|each| dim(rw, loc, array, each)).collect()
}

pub fn size(rw: &mut Rewriter, loc: Loc, array: Value, dim: usize) -> Mixed {
    match shape_of(rw, array)[dim] {
        DYNAMIC => Mixed::Value(folded_dim(rw, loc, array, dim)),
        size => Mixed::Number(size),
    }
}

pub fn sizes(rw: &mut Rewriter, loc: Loc, array: Value) -> List {
    (0..shape_of(rw, array).len()).map(|dim| size(rw, loc, array, dim)).collect()
}

/// An alignment of 0 is none.
pub fn alloc(rw: &mut Rewriter, loc: Loc, ty: Type, sizes: &[Value], alignment: i64) -> Value {
    let alignment = (alignment != 0).then(|| rw.int_attr(Type::I64, alignment));
    rw.create_value(
        rw.new_op(memref::ALLOC_OP, loc).operand_groups(&[sizes, &[]]).results(&[ty]).with("alignment", alignment),
    )
}

/// Makes an op that has no results.
pub fn effect(rw: &mut Rewriter, name: &str, loc: Loc, operands: &[Value]) {
    rw.create(rw.new_op(name, loc).operands(operands));
}

pub fn copy(rw: &mut Rewriter, loc: Loc, from: Value, to: Value) {
    effect(rw, memref::COPY_OP, loc, &[from, to]);
}

pub fn can_cast(cx: &Context, from: Type, to: Type) -> bool {
    memref::keeps_memory(cx, &[from], &[to])
}

/// The buffer with this type: by a cast if that cannot fail at run time, and else by a copy.
pub fn cast_or_copy(rw: &mut Rewriter, buffer: Value, to: Type, alignment: i64) -> Option<Value> {
    let (from, loc) = (rw.type_of(buffer), rw.value_loc(buffer));
    if from == to || rw.rank(to).is_none() && can_cast(rw, from, to) {
        return Some(cast(rw, loc, buffer, to));
    }
    ensure(rw.element_type(from) == rw.element_type(to) && rw.rank(from) == rw.rank(to))?;
    let is_sure = memref::strided(rw, from).zip(memref::strided(rw, to)).is_some_and(|(from, to)| {
        let mut pairs = from.strides.iter().zip(&to.strides).chain([(&from.offset, &to.offset)]);
        pairs.all(|(&from, &to)| from != DYNAMIC || to == DYNAMIC)
    });
    if is_sure && can_cast(rw, from, to) {
        return Some(cast(rw, loc, buffer, to));
    }
    let shape = rw.cx.shape(to)?;
    let sizes: Values =
        (0..shape.len()).filter(|&at| shape[at] == DYNAMIC).map(|at| dim(rw, loc, buffer, at)).collect();
    let new = alloc(rw, loc, to, &sizes, alignment);
    copy(rw, loc, buffer, new);
    Some(new)
}

/// Replaces the `to_buffer` of a `to_tensor` by the buffer that it started from.
pub fn skip_round_trip(rw: &mut Rewriter, op: Op, alignment: i64) -> Option<()> {
    let buffer = rw.operand(rw.defined_by(rw.operand(op, 0), TO_TENSOR_OP)?, 0);
    rw.insert_before(op);
    let buffer = cast_or_copy(rw, buffer, rw.result_types(op)[0], alignment)?;
    rw.replace(op, &[buffer]);
    Some(())
}

pub fn subview_type(cx: &Context, whole: Type, slice: &Slice, shape: &[i64]) -> Type {
    let numbers = slice.numbers();
    let layout = memref::strided(cx, whole).or_else(|| memref::strided(cx, any_layout(cx, whole, None)));
    let layout = memref::sliced_layout(&layout.expect("a ranked buffer"), &numbers);
    let dropped = dropped_dims(&numbers[1], shape).unwrap_or_else(|| smallvec![false; numbers[1].len()]);
    memref::reduced_type(cx, whole, &numbers[1], &layout, &dropped)
}

pub fn subview(rw: &mut Rewriter, loc: Loc, whole: Value, slice: &Slice, shape: &[i64]) -> Value {
    let ty = subview_type(rw, rw.type_of(whole), slice, shape);
    rw.create_value(slice.apply(rw.new_op(memref::SUBVIEW_OP, loc), &[whole]).results(&[ty]))
}
