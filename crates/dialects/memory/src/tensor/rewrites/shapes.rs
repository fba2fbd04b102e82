//! Asking for sizes, and changing shapes.

use irlab_dialects_core::arith;
use irlab_dialects_core::scf;
use irlab_ir::*;
use irlab_passes::*;

use super::casts::sharper_source;
use crate::affine::roles::scope_of;
use crate::shared::build::*;
use crate::shared::mixed::{self, Mixed};
use crate::shared::reassociation::{collapsed_shape, groups};
use crate::shared::reshape_rewrites::{new_reshape, output_shape};
use crate::shared::slice::Slice;
use crate::shared::{Ints, result_type, shape_of, with_shape};
use crate::tensor;

pub static DIM: Patterns = Patterns(&[
    Pattern::new("DimOfCastOp", "a cast does not change the sizes", |rw, op| {
        let source = cast_source(rw, rw.operand(op, 0), tensor::CAST_OP)
            .filter(|&source| rw.rank(rw.type_of(source)) != Some(0))?;
        replace_by_new(rw, op, like(rw, op).operands(&[source, rw.operand(op, 1)]).results(&[Type::INDEX]))
    }),
    Pattern::new("DimOfDestStyleOp", "a result has the sizes of its destination", |rw, op| {
        let destination = destination_of(rw, rw.operand(op, 0))?;
        rw.set_operand(op, 0, destination);
        Some(())
    }),
    Pattern::new("DimOfReshapeOp", "the size is in the list that the reshape was given", |rw, op| {
        let sizes = rw.operand(rw.defined_by(rw.operand(op, 0), tensor::RESHAPE_OP)?, 1);
        // Below the top level of a function a size can be an affine symbol, but an element cannot.
        ensure(rw.parent_region(op) == scope_of(rw, op) || !has_particular_users(rw, rw.result(op)))?;
        replace_by_listed_size(rw, op, tensor::EXTRACT_OP, sizes)
    }),
]);

pub static DIM_OF_EMPTY: Patterns =
    Patterns(&[Pattern::new("FoldEmptyTensorWithDimOp", "the size was given to `tensor.empty`", |rw, op| {
        let (empty, dim) = (rw.defined_by(rw.operand(op, 0), tensor::EMPTY_OP)?, constant_i64(rw, rw.operand(op, 1))?);
        replace_by(rw, op, dynamic_size(shape_of(rw, rw.result(empty)), rw.operands(empty), dim.try_into().ok()?)?)
    })]);

pub static STATIC_EXPAND: Patterns =
    Patterns(&[Pattern::new("ConvertToStaticExpandShape", "sizes that are known go into the types", |rw, op| {
        let (source, groups, mut sizes) = (rw.operand(op, 0), groups(rw, op), output_shape(rw, op));
        let (known, before) = (shape_of(rw, sharper_source(rw, source)?), sizes.clone());
        for (group, _) in groups.iter().zip(known).filter(|(_, size)| **size != DYNAMIC) {
            mixed::absorb_constants(rw, &mut sizes[group.clone()], 0);
        }
        let shape: Ints =
            mixed::split(&sizes).0.iter().zip(shape_of(rw, rw.result(op))).map(|(&a, &b)| a.max(b)).collect();
        let collapsed = collapsed_shape(&shape, &groups);
        ensure(sizes != before && collapsed.iter().zip(known).all(|(&a, &b)| compatible_dims(a, b)))?;
        let source = cast_to(rw, rw.loc(op), source, with_shape(rw, rw.type_of(source), &collapsed));
        replace_and_cast(
            rw,
            op,
            new_reshape(rw, rw.loc(op), source, &groups, Some(&sizes), with_shape(rw, result_type(rw, op), &shape)),
        )
    })]);

pub static RESHAPED_ELEMENTS: Patterns =
    Patterns(&[Pattern::new("FoldReshapeWithFromElements", "the tensor can be made in its final shape", |rw, op| {
        let made = rw
            .defining_op(rw.operand(op, 0))
            .filter(|&made| rw.is(made, tensor::FROM_ELEMENTS_OP) || rw.is(made, tensor::SPLAT_OP))?;
        ensure(rw.has_static_shape(result_type(rw, made)) && rw.has_static_shape(result_type(rw, op)))?;
        replace_by_new(rw, op, like(rw, made).operands(rw.operands(made)).results(rw.result_types(op)))
    })]);

pub static COLLAPSE_OF_CAST: Patterns = Patterns(&[Pattern::new(
    "FoldCollapseOfCastOp",
    "the op can take the more static tensor from before the cast",
    |rw, op| {
        let (source, groups) = (sharper_source(rw, rw.operand(op, 0))?, groups(rw, op));
        let ty = with_shape(rw, result_type(rw, op), &collapsed_shape(shape_of(rw, source), &groups));
        if ty == result_type(rw, op) {
            rw.set_operand(op, 0, source);
            return Some(());
        }
        replace_and_cast(rw, op, new_reshape(rw, rw.loc(op), source, &groups, None, ty))
    },
)]);

/// The operand that a result is an updated copy of.
fn destination_of(ir: &Ir, result: Value) -> Option<Value> {
    let op = ir.defining_op(result)?;
    match ir.op_name(op) {
        tensor::INSERT_OP | tensor::INSERT_SLICE_OP => Some(ir.operand(op, 1)),
        scf::FORALL_OP => ir.operand_group(op, "outputs").get(ir.value_position(result)).copied(),
        _ => crate::linalg::destination_of(ir, result),
    }
}

/// Replaces a `dim` op by reading from a list of sizes.
pub fn replace_by_listed_size(rw: &mut Rewriter, op: Op, read: &str, sizes: Value) -> Option<()> {
    let (loc, ty) = (rw.loc(op), rw.element_type(rw.type_of(sizes)));
    let size = rw.build(read, loc, &[sizes, rw.operand(op, 1)], ty);
    let size = if ty == Type::INDEX { size } else { rw.build(arith::INDEX_CAST_OP, loc, &[size], Type::INDEX) };
    replace_by(rw, op, size)
}

pub fn fold_dim(f: &Folding) -> Option<Folded> {
    let (dim, shape) = (usize::try_from(f.as_int(f.constants[1]?)?).ok()?, shape_of(f, f.input(0)));
    if *shape.get(dim)? != DYNAMIC {
        return f.to_int(shape[dim], "the type says the size");
    }
    let made = f.defining_op(f.input(0))?;
    let size = match f.op_name(made) {
        tensor::GENERATE_OP => dynamic_size(shape, f.operands(made), dim)?,
        tensor::EXTRACT_SLICE_OP => {
            Some(&Slice::of(f, made).0[1]).filter(|sizes| sizes.len() == shape.len())?[dim].as_value()?
        }
        _ => return f.with_operand(0, sharper_source(f, f.input(0))?, "a cast does not change the sizes"),
    };
    Folded::to(size, "the size was given when the tensor was made")
}

pub fn fold_reshape(f: &Folding) -> Option<Folded> {
    let source = f.input(0);
    if let Some(folded) = reshaped_constant(f, f.constants[0], f.ty(), true) {
        return Some(folded);
    } else if let Some(earlier) = f.inputs_of(0, tensor::RESHAPE_OP) {
        return f.with_operand(0, earlier[0], "only the last of two reshapes matters");
    }
    let shape = f.shape(f.ty()).filter(|_| f.type_of(source) == f.ty())?;
    let is_own_size = |(&size, dim): (&Value, usize)| match f.defined_by(size, tensor::DIM_OP) {
        Some(asks) => f.operand(asks, 0) == source && constant_i64(f, f.operand(asks, 1)) == Some(dim as i64),
        None => Mixed::Value(size).known(f) == Some(shape[dim]),
    };
    ensure(shape.len() <= 1 || f.inputs_of(1, tensor::FROM_ELEMENTS_OP)?.iter().zip(0..).all(is_own_size))?;
    Folded::to(source, "the new shape is the old one")
}
