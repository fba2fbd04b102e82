use irlab_ir::*;

use super::layout::{IDENTITY_LAYOUT, Strided, has_identity_layout, memref_like, strided};
use super::views::VIEW_TYPE;
use crate::shared::reassociation::*;
use crate::shared::sizes::{self, product};
use crate::shared::{Ints, operand_type, result_type, shape_of};

rule! {
    /// A merged dimension has a single stride, so its elements must be evenly spaced. In a view that leaves
    /// gaps between its rows they are not. Such data has to be copied before it can be flattened.
    CONTIGUOUS = "memref.contiguous-collapse", "Only dimensions without gaps between them are merged",
    bad: "func.func @f(%m: memref<2x3xf32, strided<[8, 1]>>) {\n  %r = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[8, 1]>> into memref<6xf32, strided<[1]>>\n  return\n}",
    good: "func.func @f(%m: memref<2x3xf32, strided<[3, 1]>>) {\n  %r = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[3, 1]>> into memref<6xf32, strided<[1]>>\n  return\n}",
}

pub fn verify_reshape(ir: &Ir, op: Op) -> Result {
    sizes::verify_reshape(ir, op, "memref", || {
        for (noun, ty) in [("source", operand_type(ir, op, 0)), ("result", result_type(ir, op))] {
            require!(
                has_identity_layout(ir, ty),
                ir,
                op,
                IDENTITY_LAYOUT,
                "{noun} memref type should have identity affine map"
            );
        }
        Ok(())
    })
}

/// The type of `source` once it has been split into `shape`.
pub fn expanded_type(cx: &Context, source: Type, shape: &[i64], groups: &[Group]) -> Option<Type> {
    if has_identity_layout(cx, source) {
        return Some(memref_like(cx, source, shape, None));
    }
    let (layout, mut strides) = (strided(cx, source)?, smallvec![1; shape.len()]);
    for (group, mut stride) in groups.iter().zip(layout.strides) {
        for dim in group.clone().rev() {
            (strides[dim], stride) = (stride, product(stride, shape[dim]));
        }
    }
    Some(memref_like(cx, source, shape, Some(Strided { offset: layout.offset, strides })))
}

/// Nothing if a group is known to have gaps.
pub fn collapsed_type(cx: &Context, source: Type, groups: &[Group]) -> Option<Type> {
    let sizes = cx.shape(source)?;
    let shape = collapsed_shape(sizes, groups);
    if has_identity_layout(cx, source) {
        return Some(memref_like(cx, source, &shape, None));
    }
    let layout = strided(cx, source)?;
    let merged_stride = |group: &Group| {
        let innermost = group.clone().rfind(|&dim| sizes[dim] != 1).unwrap_or(group.start);
        let is_known = sizes.get(innermost)? != &DYNAMIC || innermost == group.start;
        let merged = if is_known { layout.strides[innermost] } else { DYNAMIC };
        let mut stride = merged;
        let is_contiguous = group.clone().skip(1).rev().all(|dim| {
            stride = product(stride, sizes[dim]);
            sizes[dim - 1] == 1 || compatible_dims(stride, layout.strides[dim - 1])
        });
        is_contiguous.then_some(merged)
    };
    let strides = groups.iter().map(merged_stride).collect::<Option<_>>()?;
    Some(memref_like(cx, source, &shape, Some(Strided { offset: layout.offset, strides })))
}

fn verify_groups(ir: &Ir, op: Op, wide: &[i64], narrow: &[i64]) -> Result {
    let (groups, mut next) = (written_groups(ir, op), 0);
    require!(
        groups.len() == narrow.len(),
        ir,
        op,
        GROUPS,
        "invalid number of reassociation groups: found {}, expected {}",
        groups.len(),
        narrow.len()
    );
    for (index, (group, &size)) in groups.iter().zip(narrow).enumerate() {
        let start = next;
        for &dim in group {
            require!(dim == next as i64, ir, op, GROUPS, "reassociation indices must be contiguous");
            require!(next < wide.len(), ir, op, GROUPS, "reassociation index {dim} is out of bounds");
            next += 1;
        }
        let merged = merged_size(&wide[start..next]);
        require!(
            (merged == DYNAMIC) == (size == DYNAMIC),
            ir,
            op,
            GROUP_SIZES,
            "collapsed dim ({index}) must be dynamic if and only if reassociation group is dynamic"
        );
        require!(
            merged == size,
            ir,
            op,
            GROUP_SIZES,
            "collapsed dim size ({size}) must equal reassociation group size ({merged})"
        );
    }
    if narrow.is_empty() {
        require!(
            wide.iter().all(|&size| size == 1),
            ir,
            op,
            GROUP_SIZES,
            "rank 0 memrefs can only be extended/collapsed with/from ones"
        );
    } else {
        require!(
            next == wide.len(),
            ir,
            op,
            GROUPS,
            "expanded rank ({}) inconsistent with number of reassociation indices ({next})",
            wide.len()
        );
    }
    Ok(())
}

fn verify_type(ir: &Ir, op: Op, adjective: &str, expected: Type) -> Result {
    let written = result_type(ir, op);
    if written == expected {
        return Ok(());
    }
    let error = op_error!(
        ir,
        op,
        VIEW_TYPE,
        "expected {adjective} type to be '{}' but found '{}'",
        ir.show(expected),
        ir.show(written)
    );
    Err(error.clue(Clue::Retype(written, expected)))
}

pub fn verify_expand(ir: &Ir, op: Op) -> Result {
    let (narrow, wide) = (shape_of(ir, ir.operand(op, 0)), shape_of(ir, ir.result(op)));
    let (from, to) = (narrow.len(), wide.len());
    require!(
        from <= to,
        ir,
        op,
        GROUPS,
        "has source rank {from} and result rank {to}. This is not an expansion ({from} > {to})."
    );
    verify_groups(ir, op, wide, narrow)?;
    let expected = expanded_type(ir, operand_type(ir, op, 0), wide, &groups(ir, op));
    verify_type(ir, op, "expanded", expected.expect("the source is strided"))?;
    verify_output_shape(ir, op, "bounds")?;
    let listed: Ints = ir.attr_ints(op, "static_output_shape");
    match wide.iter().zip(listed).position(|(&size, listed)| size != DYNAMIC && size != listed) {
        Some(dim) => Err(op_error!(ir, op, OUTPUT_SHAPE, "invalid output shape provided at pos {dim}")),
        None => Ok(()),
    }
}

pub fn verify_collapse(ir: &Ir, op: Op) -> Result {
    let (wide, narrow) = (shape_of(ir, ir.operand(op, 0)), shape_of(ir, ir.result(op)));
    let (from, to) = (wide.len(), narrow.len());
    require!(
        from >= to,
        ir,
        op,
        GROUPS,
        "has source rank {from} and result rank {to}. This is not a collapse ({from} < {to})."
    );
    verify_groups(ir, op, wide, narrow)?;
    let expected = collapsed_type(ir, operand_type(ir, op, 0), &groups(ir, op))
        .ok_or_else(|| op_error!(ir, op, CONTIGUOUS, "invalid source layout map or collapsing non-contiguous dims"))?;
    verify_type(ir, op, "collapsed", expected)
}
