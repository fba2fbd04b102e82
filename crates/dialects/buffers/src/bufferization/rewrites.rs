//! The folds and patterns of the ops that make tensors and buffers from one another.

use irlab_dialects_memory::shared::build::*;
use irlab_dialects_memory::shared::{result_type, shape_of, with_shape};
use irlab_dialects_memory::{memref, tensor};
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::*;

use super::{TO_BUFFER_OP, TO_TENSOR_OP};
use crate::{build, flow};

pub fn skip_casts(f: &Folding) -> Option<Folded> {
    let ranked_source = |value| cast_source(f, value, memref::CAST_OP).filter(|&it| f.rank(f.type_of(it)).is_some());
    let (op, operands) = (f.op, f.operands(f.op).iter().map(|&it| ranked_source(it).unwrap_or(it)).collect::<Values>());
    ensure(operands[..] != *f.operands(op))?;
    Folded::in_place("the op needs no cast of its buffer", move |ir| ir.set_operands(op, &operands))
}

pub fn fold_to_buffer(f: &Folding) -> Option<Folded> {
    let buffer = cast_source(f, f.input(0), TO_TENSOR_OP).filter(|&buffer| f.type_of(buffer) == f.ty())?;
    Folded::to(buffer, "the tensor was made from this buffer")
}

pub fn fold_to_tensor(f: &Folding) -> Option<Folded> {
    let maker = f.defined_by(f.input(0), TO_BUFFER_OP).filter(|&maker| f.next_op(maker) == Some(f.op))?;
    let tensor = Some(f.operand(maker, 0)).filter(|&tensor| f.type_of(tensor) == f.ty())?;
    Folded::to(tensor, "the buffer has only just been made from this tensor")
}

/// Makes each `old` op that uses the op's result a `new` op on `source`.
fn redirect(rw: &mut Rewriter, op: Op, source: Value, old: &str, new: &str) -> Option<()> {
    let users: Vec<Op> = rw.users(rw.result(op)).filter(|&user| rw.is(user, old)).collect();
    for &user in &users {
        let replacement = rw.new_op(new, rw.loc(user)).operands(&[source]).operands(&rw.operands(user)[1..]);
        rw.insert_before(user);
        rw.replace_with(user, replacement.results(rw.result_types(user)));
    }
    ensure(!users.is_empty())
}

pub static TO_TENSOR: Patterns =
    Patterns(&[Pattern::new("DimOfToTensorFolder", "the tensor has the sizes of its buffer", |rw, op| {
        redirect(rw, op, rw.operand(op, 0), tensor::DIM_OP, memref::DIM_OP)
    })]);

pub static TO_BUFFER: Patterns = Patterns(&[
    Pattern::new("ToBufferOfCast", "the buffer is cast in place of the tensor", |rw, op| {
        let (source, wanted) = (cast_source(rw, rw.operand(op, 0), tensor::CAST_OP)?, result_type(rw, op));
        let ty = with_shape(rw, wanted, rw.shape(rw.type_of(source))?);
        ensure(build::can_cast(rw, ty, wanted))?;
        replace_and_cast(
            rw,
            op,
            like(rw, op).operands(&[source]).results(&[ty]).with("read_only", rw.attr(op, "read_only")),
        )
    }),
    Pattern::new(
        "ToBufferToTensorFolding",
        "the tensor was made from a buffer, which only needs another type",
        |rw, op| build::skip_round_trip(rw, op, 0),
    ),
    Pattern::new("DimOfCastOp", "the buffer has the sizes of its tensor", |rw, op| {
        redirect(rw, op, rw.operand(op, 0), memref::DIM_OP, tensor::DIM_OP)
    }),
    Pattern::new("LoadOfToBuffer", "the buffer holds the elements of its tensor", |rw, op| {
        let only_reads =
            |user| own_effects(rw, user).is_some_and(|effects| effects.iter().all(|it| it.kind == EffectKind::Read));
        let is_unchanged = || flow::aliases(rw, rw.result(op)).iter().all(|&alias| rw.users(alias).all(only_reads));
        ensure(rw.has_attr(op, "read_only") || is_unchanged())?;
        redirect(rw, op, rw.operand(op, 0), memref::LOAD_OP, tensor::EXTRACT_OP)
    }),
]);

pub static ALLOC_TENSOR: Patterns = Patterns(&[
    Pattern::new("ReplaceStaticShapeDims", "constant sizes go into the type", |rw, op| {
        ensure(rw.operand_group(op, "copy").is_empty())?;
        let (shape, sizes) =
            with_constant_sizes(rw, shape_of(rw, rw.result(op)), rw.operand_group(op, "dynamic_sizes"))?;
        let new = like(rw, op).operand_groups(&[&sizes, &[], &[]]).with("memory_space", rw.attr(op, "memory_space"));
        replace_and_cast(rw, op, new.results(&[with_shape(rw, result_type(rw, op), &shape)]))
    }),
    Pattern::new("FoldDimOfAllocTensorOp", "the size is the one that the tensor was made with", |rw, op| {
        if let Some(&original) = rw.operand_group(op, "copy").first() {
            return redirect(rw, op, original, tensor::DIM_OP, tensor::DIM_OP);
        }
        let answered = |user: Op| {
            let dim = constant_i64(rw, *rw.operands(user).get(1).filter(|_| rw.is(user, tensor::DIM_OP))?)?;
            Some((user, dynamic_size(shape_of(rw, rw.result(op)), rw.operands(op), dim.try_into().ok()?)?))
        };
        let answers: Vec<_> = rw.users(rw.result(op)).filter_map(answered).collect();
        for &(user, size) in &answers {
            rw.replace(user, &[size]);
        }
        ensure(!answers.is_empty())
    }),
]);

pub static CLONE: Patterns = Patterns(&[Pattern::new("SimplifyClones", "one buffer can serve for both", |rw, op| {
    let (source, clone) = (rw.operand(op, 0), rw.result(op));
    if !rw.is_used(clone) {
        rw.erase(op);
        return Some(());
    }
    ensure(rw.type_of(source) == rw.type_of(clone) || build::can_cast(rw, rw.type_of(source), rw.type_of(clone)))?;
    let deallocs =
        |value| rw.users(value).filter(|&it| flow::has_effect_on(rw, it, EffectKind::Free, value)).collect::<Vec<_>>();
    let (own, others) = (deallocs(clone), deallocs(flow::viewed(rw, source)));
    ensure(own.len() <= 1 && others.len() <= 1)?;
    // The first of the two to be freed now lives as long as the other, unless something else is freed before then.
    let mut later = std::iter::successors(rw.next_op(op), |&it| rw.next_op(it));
    let redundant = later.find(|&it| may_have_effect(rw, it, EffectKind::Free) && own_effects(rw, it).is_some())?;
    ensure(own.contains(&redundant) || others.contains(&redundant))?;
    replace_by_cast(rw, op, source);
    rw.erase(redundant);
    Some(())
})]);
