//! The tensor ops that measure, view, read and update a tensor.

use irlab_dialects_memory::shared::slice::{Slice, dropped_dims, kept};
use irlab_dialects_memory::shared::{reassociation::groups, shape_of, sizes::product};
use irlab_dialects_memory::{memref, tensor};
use irlab_ir::*;

use super::tensor_making as making;
use crate::bufferization::TO_BUFFER_OP;
use crate::build;
use crate::one_shot::*;

pub fn model(name: &str) -> super::Model {
    Some(match name {
        tensor::CAST_OP => &CAST,
        tensor::COLLAPSE_SHAPE_OP => &COLLAPSE_SHAPE,
        tensor::CONCAT_OP => &making::CONCAT,
        tensor::DIM_OP => &DIM,
        tensor::EMPTY_OP => &making::EMPTY,
        tensor::EXPAND_SHAPE_OP => &EXPAND_SHAPE,
        tensor::EXTRACT_OP => &EXTRACT,
        tensor::EXTRACT_SLICE_OP => &EXTRACT_SLICE,
        tensor::FROM_ELEMENTS_OP => &making::FROM_ELEMENTS,
        tensor::GENERATE_OP => &making::GENERATE,
        tensor::INSERT_OP => &INSERT,
        tensor::INSERT_SLICE_OP => &INSERT_SLICE,
        tensor::PAD_OP => &making::PAD,
        tensor::PARALLEL_INSERT_SLICE_OP => &PARALLEL_INSERT_SLICE,
        tensor::RANK_OP => &RANK,
        tensor::RESHAPE_OP => &RESHAPE,
        tensor::SPLAT_OP => &making::SPLAT,
        _ => return None,
    })
}

pub fn same_op_on_buffers(lw: &mut Lowering, op: Op) -> Result {
    let (operands, results) = (lw.operand_buffers(op), lw.result_buffer_types(op));
    let new = lw.rebuilt(op, &operands, &results);
    lw.replace_with(op, new)
}

/// Replaces the op by its counterpart, which has the same operands and inherent attributes.
fn becomes(lw: &mut Lowering, op: Op, name: &str) -> Result {
    let operands = lw.operand_buffers(op);
    becomes_with(lw, op, name, &operands)
}

fn becomes_with(lw: &mut Lowering, op: Op, name: &str, operands: &[Value]) -> Result {
    let results = lw.result_buffer_types(op);
    let mut new = lw.new_op(name, lw.loc(op)).operands(operands).results(&results);
    for (name, value) in lw.inherent_attrs(op) {
        new.set_attr(name, value);
    }
    lw.replace_with(op, new)
}

static DIM: Bufferizable =
    Bufferizable { only_measures: true, rewrite: |lw, op| becomes(lw, op, memref::DIM_OP), ..Bufferizable::INERT };

static RANK: Bufferizable = Bufferizable { rewrite: |lw, op| becomes(lw, op, memref::RANK_OP), ..Bufferizable::INERT };

static EXTRACT: Bufferizable =
    Bufferizable { rewrite: |lw, op| becomes(lw, op, memref::LOAD_OP), ..Bufferizable::READER };

static INSERT: Bufferizable = Bufferizable {
    rewrite: |lw, op| {
        let (operands, loc) = (lw.operand_buffers(op), lw.loc(op));
        build::effect(lw.rw, memref::STORE_OP, loc, &operands);
        lw.replace(op, &operands[1..2])
    },
    ..Bufferizable::UPDATER
};

static CAST: Bufferizable = Bufferizable {
    is_cast: true,
    buffer_type: |typing, value| {
        let (source, ty) = (typing.of_operand(value, 0), typing.type_of(value));
        let space = memref::space(typing, source);
        match typing.rank(source).and(typing.shape(ty)) {
            Some(shape) => {
                typing.memref_type(Some(shape), typing.element_type(ty), memref::layout(typing, source), space)
            }
            None => any_layout(typing, ty, space),
        }
    },
    rewrite: |lw, op| {
        let buffer = lw.hand_on(op, 0, Some(lw.result(op)));
        lw.replace(op, &[buffer])
    },
    ..Bufferizable::VIEW
};

static EXPAND_SHAPE: Bufferizable = Bufferizable {
    buffer_type: |typing, value| {
        let (source, groups) = (typing.of_operand(value, 0), groups(typing, owner(typing, value)));
        memref::expanded_type(typing, source, shape_of(typing, value), &groups).unwrap_or(source)
    },
    rewrite: |lw, op| becomes(lw, op, memref::EXPAND_SHAPE_OP),
    ..Bufferizable::VIEW
};

/// Whether the type shows that the dimensions which the op merges have no gaps between them.
fn is_collapsible(ir: &Ir, op: Op, buffer: Type) -> bool {
    let (Some(shape), Some(layout)) = (ir.shape(buffer), memref::strided(ir, buffer)) else { return false };
    let is_contiguous = |group: std::ops::Range<usize>| {
        let innermost = group.clone().rfind(|&dim| shape[dim] != 1).unwrap_or(group.start);
        let mut stride = layout.strides[innermost];
        group.skip(1).rev().all(|dim| {
            stride = product(stride, shape[dim]);
            let outer = layout.strides[dim - 1];
            shape[dim - 1] == 1 || stride != DYNAMIC && stride == outer
        })
    };
    memref::has_identity_layout(ir, buffer) || groups(ir, op).into_iter().all(is_contiguous)
}

/// A row-major copy of the op's first operand.
fn compacted(lw: &mut Lowering, op: Op, buffer: Value) -> Result<Value> {
    let copy = lw.allocate_like(op, lw.operand(op, 0), true)?;
    let ty = row_major(lw, lw.type_of(buffer), memref::space(lw, lw.type_of(buffer)));
    Ok(lw.rw.build(TO_BUFFER_OP, lw.loc(op), &[copy], ty))
}

static COLLAPSE_SHAPE: Bufferizable = Bufferizable {
    // It may have to copy.
    reads: |_, _| true,
    buffer_type: |typing, value| {
        let (op, source) = (owner(typing, value), typing.of_operand(value, 0));
        let view =
            is_collapsible(typing, op, source).then(|| memref::collapsed_type(typing, source, &groups(typing, op)));
        view.flatten().unwrap_or_else(|| row_major(typing, typing.type_of(value), memref::space(typing, source)))
    },
    rewrite: |lw, op| {
        let mut buffer = lw.operand_buffer(op, 0);
        if !is_collapsible(lw, op, lw.type_of(buffer)) {
            buffer = compacted(lw, op, buffer)?;
        }
        becomes_with(lw, op, memref::COLLAPSE_SHAPE_OP, &[buffer])
    },
    says: "the result is a view of the same buffer, or of a copy if that buffer may have gaps",
    ..Bufferizable::VIEW
};

static RESHAPE: Bufferizable = Bufferizable {
    reads: |_, operand| operand.index == 1,
    buffer_type: |typing, value| {
        let source = typing.of_operand(value, 0);
        row_major(typing, typing.type_of(value), memref::space(typing, source))
    },
    rewrite: |lw, op| {
        let mut operands = lw.operand_buffers(op);
        if memref::layout(lw, lw.type_of(operands[0])).is_some() {
            operands[0] = compacted(lw, op, operands[0])?;
        }
        becomes_with(lw, op, memref::RESHAPE_OP, &operands)
    },
    says: COLLAPSE_SHAPE.says,
    ..Bufferizable::VIEW
};

static EXTRACT_SLICE: Bufferizable = Bufferizable {
    aliases: |query, operand| smallvec![Alias::part(query.result(operand.op))],
    sizes: Some(|rw, value| {
        let slice = Slice::of(rw, owner(rw, value));
        let dropped = dropped_dims(&slice.numbers()[1], shape_of(rw, value)).unwrap_or_default();
        kept::<_, Vec<_>>(&slice.0[1], &dropped).iter().filter_map(|size| size.as_value()).collect()
    }),
    buffer_type: |typing, value| {
        let whole = typing.of_operand(value, 0);
        build::subview_type(typing, whole, &Slice::of(typing, owner(typing, value)), shape_of(typing, value))
    },
    rewrite: |lw, op| {
        let (whole, loc, slice, shape) =
            (lw.operand_buffer(op, 0), lw.loc(op), Slice::of(lw, op), shape_of(lw, lw.result(op)));
        let view = build::subview(lw.rw, loc, whole, &slice, shape);
        lw.replace(op, &[view])
    },
    ..Bufferizable::VIEW
};

const INTO_SLICE: Insertion = Insertion {
    source: 0,
    dest: 1,
    extract: |rw, op| {
        let new = Slice::of(rw, op).apply(rw.new_op(tensor::EXTRACT_SLICE_OP, rw.loc(op)), &[rw.operand(op, 1)]);
        Some(rw.create_value(new.results(&[rw.type_of(rw.operand(op, 0))])))
    },
    is_target: |query, op, value| {
        query.defined_by(value, tensor::EXTRACT_SLICE_OP).is_some_and(|extract| {
            let (taken, put) = (Slice::of(query, extract), Slice::of(query, op));
            query.are_equivalent(query.operand(extract, 0), query.operand(op, 1))
                && taken.0.iter().flatten().zip(put.0.iter().flatten()).all(|(left, &right)| left.equals(query, right))
        })
    },
};

static INSERT_SLICE: Bufferizable = Bufferizable {
    reads: |query, Operand { op, index }| {
        index == 0 || !Slice::of(query, op).is_whole(query, shape_of(query, query.operand(op, 1)))
    },
    insertion: Some(INTO_SLICE),
    rewrite: |lw, op| {
        let whole = copy_into_slice(lw, op, op);
        lw.replace(op, &[whole])
    },
    ..Bufferizable::UPDATER
};

static PARALLEL_INSERT_SLICE: Bufferizable = Bufferizable {
    reads: |_, operand| operand.index == 0,
    insertion: Some(INTO_SLICE),
    rewrite: |lw, op| {
        let terminator = lw.parent_op(op).expect("it is in a terminator");
        lw.rw.insert_before(terminator);
        copy_into_slice(lw, op, terminator);
        lw.replace(op, &[])
    },
    ..Bufferizable::UPDATER
};

/// Returns the buffer of the whole. The new ops go before `place`.
fn copy_into_slice(lw: &mut Lowering, op: Op, place: Op) -> Value {
    let (source, loc) = (lw.operand(op, 0), lw.loc(op));
    let whole = lw.buffer(place, lw.operand(op, 1));
    let (slice, shape) = (Slice::of(lw, op), shape_of(lw, source));
    let view = build::subview(lw.rw, loc, whole, &slice, shape);
    let source = lw.buffer(place, source);
    build::copy(lw.rw, loc, source, view);
    whole
}
