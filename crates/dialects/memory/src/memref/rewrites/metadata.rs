//! Asking for sizes, strides and offsets, and stating them anew.

use irlab_ir::*;
use irlab_passes::*;

use super::casts::{SKIPS_CAST, fold_operands, sharper_source};
use crate::memref;
use crate::memref::layout::{Strided, has_identity_layout, memref_like, strided};
use crate::shared::build::*;
use crate::shared::mixed::{List, Mixed};
use crate::shared::slice::Slice;
use crate::shared::{result_type, shape_of};
use crate::tensor::rewrites::shapes::replace_by_listed_size;

pub static DIM: Patterns =
    Patterns(&[Pattern::new("DimOfMemRefReshape", "the size is in the list that the reshape was given", |rw, op| {
        let (reshape, index) = (rw.defined_by(rw.operand(op, 0), memref::RESHAPE_OP)?, rw.operand(op, 1));
        // The list may change later, so it is read right after the reshape, where the index must be known.
        let is_known = if rw.value_block(index) == rw.parent_block(reshape) {
            rw.defining_op(index).is_none_or(|made| rw.is_before(made, reshape))
        } else {
            let (inner, outer) = (rw.parent_region(reshape)?, rw.value_region(index)?);
            rw.parent_block(op) == rw.parent_block(reshape) || inner != outer && rw.region_contains(outer, inner)
        };
        ensure(is_known && can_read_early(rw, reshape, op))?;
        rw.insert_after(reshape);
        replace_by_listed_size(rw, op, memref::LOAD_OP, rw.operand(reshape, 1))
    })]);

/// Whether the index of `dim` is within the list of sizes whenever `reshape` runs, and not only behind some guard.
fn can_read_early(ir: &Ir, reshape: Op, dim: Op) -> bool {
    const FURTHEST: usize = 256;
    let length = shape_of(ir, ir.operand(reshape, 1))[0];
    let following = std::iter::successors(Some(reshape), |&op| ir.next_op(op)).take(FURTHEST);
    constant_i64(ir, ir.operand(dim, 1)).is_some_and(|index| (0..length).contains(&index))
        || following.take_while(|&op| !may_stop(ir, op)).any(|op| op == dim)
}

pub static EXTRACT: Patterns = Patterns(&[
    Pattern::new("ExtractStridedMetadataOp", "the type says these numbers", |rw, op| {
        let numbers = stated(rw, rw.operand(op, 0))?.concat();
        let results = rw.results(op)[1..].iter().copied().zip(numbers);
        let known: Vec<_> = results.filter(|&(result, number)| number != DYNAMIC && rw.is_used(result)).collect();
        for &(result, number) in &known {
            let constant = index_constant(rw, rw.loc(op), number);
            rw.replace_all_uses(result, constant);
        }
        // That queues the op again, as a fold in place would.
        (!known.is_empty()).then(|| rw.modify(op, |_| {}))
    }),
    // It is no fold, since the numbers of the cast's type are taken first.
    Pattern::new("ExtractStridedMetadataOfCast", SKIPS_CAST, |rw, op| {
        let source = sharper_source(rw, rw.operand(op, 0))?;
        rw.set_operand(op, 0, source);
        Some(())
    }),
]);

pub static REINTERPRET: Patterns = Patterns(&[
    Pattern::new(
        "ReinterpretCastOpExtractStridedMetadataFolder",
        "the memref need not be taken apart first",
        |rw, op| {
            let extract = rw.defined_by(rw.operand(op, 0), memref::EXTRACT_STRIDED_METADATA_OP)?;
            let source = rw.operand(extract, 0);
            let parts: List = rw.results(extract)[1..].iter().map(|&part| Mixed::Value(part)).collect();
            let unchanged =
                best_known(rw, &parts, source)? == best_known(rw, &Slice::of(rw, op).0.concat(), rw.result(op))?;
            if unchanged && crate::memref::casts::keeps_memory(rw, &[rw.type_of(source)], rw.result_types(op)) {
                return replace_by_cast(rw, op, source);
            }
            rw.set_operand(op, 0, source);
            Some(())
        },
    ),
    Pattern::new("ReinterpretCastOpConstantFolder", "constant offsets, sizes and strides go into the op", |rw, op| {
        let (old, ty) = (Slice::of(rw, op), result_type(rw, op));
        let known = best_known(rw, &old.0.concat(), rw.result(op))?;
        let (offset, rest) = known.split_at(1);
        let (sizes, strides) = rest.split_at(rest.len() / 2);
        let slice = Slice([offset, sizes, strides].map(List::from));
        let [offsets, sizes, strides] = slice.numbers();
        ensure(slice.0 != old.0 && offsets.iter().chain(&sizes).all(|&number| number >= 0 || number == DYNAMIC))?;
        let ty = memref_like(rw, ty, &sizes, Some(Strided { offset: offsets[0], strides }));
        replace_and_cast(rw, op, slice.apply(like(rw, op), &[rw.operand(op, 0)]).results(&[ty]))
    }),
]);

/// The offset, the sizes and the strides in a value's type.
fn stated(ir: &Ir, memref: Value) -> Option<[Vec<i64>; 3]> {
    let layout = strided(ir, ir.type_of(memref))?;
    Some([vec![layout.offset], shape_of(ir, memref).to_vec(), layout.strides.to_vec()])
}

/// The offset, sizes and strides in `list`, as numbers wherever the memref's type or a constant gives one.
fn best_known(ir: &Ir, list: &[Mixed], memref: Value) -> Option<List> {
    let best =
        |(entry, number): (&Mixed, i64)| if number == DYNAMIC { entry.folded(ir) } else { Mixed::Number(number) };
    Some(list.iter().zip(stated(ir, memref)?.concat()).map(best).collect())
}

pub fn fold_dim(f: &Folding) -> Option<Folded> {
    let (dim, shape) = (usize::try_from(f.as_int(f.constants[1]?)?).ok()?, shape_of(f, f.input(0)));
    if *shape.get(dim)? != DYNAMIC {
        return f.to_int(shape[dim], "the type says the size");
    }
    let made = f.defining_op(f.input(0))?;
    let size = match f.op_name(made) {
        memref::ALLOC_OP | memref::ALLOCA_OP => dynamic_size(shape, f.operand_group(made, "dynamicSizes"), dim)?,
        memref::VIEW_OP | memref::SUBVIEW_OP => dynamic_size(shape, f.operand_group(made, "sizes"), dim)?,
        memref::REINTERPRET_CAST_OP => Slice::of(f, made).0[1][dim].as_value()?,
        _ => return fold_operands(f),
    };
    Folded::to(size, "the size was given when the memref was made")
}

pub fn fold_reinterpret(f: &Folding) -> Option<Folded> {
    let starts_at_zero = |op| Slice::of(f, op).0[0].iter().all(|offset| offset.known(f) == Some(0));
    let same_memory = |&made: &Op| match f.op_name(made) {
        memref::SUBVIEW_OP => starts_at_zero(made),
        name => matches!(name, memref::REINTERPRET_CAST_OP | memref::CAST_OP),
    };
    if let Some(made) = f.defining_op(f.input(0)).filter(same_memory) {
        return f.with_operand(0, f.operand(made, 0), SKIPS_CAST);
    }
    let is_static = has_identity_layout(f, f.ty()) || !stated(f, f.input(0))?.concat().contains(&DYNAMIC);
    ensure(
        f.type_of(f.input(0)) == f.ty()
            && f.has_static_shape(f.ty())
            && is_static
            && f.attr_ints(f.op, "static_offsets")[0] == 0,
    )?;
    Folded::to(f.input(0), "the memref is described as it was")
}
