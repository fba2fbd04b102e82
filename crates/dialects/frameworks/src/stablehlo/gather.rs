//! The ops that read at places which another tensor lists.

use irlab_dialects_core::arith;
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_stablehlo::stablehlo::dimension_numbers;
use irlab_ir::*;
use irlab_passes::ensure;

use super::other_axes;
use crate::build::{Builder, one};

pub fn gather(b: &mut Builder) -> Option<Values> {
    let [offset_dims, collapsed, operand_batching, indices_batching, start_map, vector_dim] =
        dimension_numbers(b, b.op, "dimension_numbers", hlo::GATHER_ATTR);
    let (source, indices, vector_dim) = (b.inputs[0], b.inputs[1], vector_dim[0]);
    let (rank, source_rank, indices_rank) =
        (b.result_shape().len(), b.shape_of(source).len(), b.shape_of(indices).len());
    let (batch_dims, batch_in_indices) =
        (other_axes(rank, &[&offset_dims]), other_axes(indices_rank, &[&[vector_dim]]));
    let offset_in_source = other_axes(source_rank, &[&collapsed, &operand_batching]);

    let small: Values = (0..rank.max(source_rank).max(2)).map(|number| b.index(number as i64)).collect();
    let output = b.empty_result(&|b| {
        let slice_sizes: Values = b.ints("slice_sizes").iter().map(|&size| b.index(size)).collect();
        let mut sizes: Values = smallvec![small[0]; rank];
        for (&dim, &in_source) in offset_dims.iter().zip(&offset_in_source) {
            sizes[dim] = slice_sizes[in_source];
        }
        for (&dim, &in_indices) in batch_dims.iter().zip(&batch_in_indices) {
            sizes[dim] = b.dim(indices, in_indices);
        }
        b.list_sizes(&sizes)
    });
    let result = b.tabulate(&[], output, &|b, _| {
        let counters: Values = (0..rank).map(|dim| b.counter(dim)).collect();
        let mut in_indices: Values = smallvec![small[0]; indices_rank];
        for (&dim, &place) in batch_dims.iter().zip(&batch_in_indices) {
            in_indices[place] = counters[dim];
        }
        let mut place = vec![None; source_rank];
        for (nth, &dim) in start_map.iter().enumerate() {
            if let Some(along_vector) = in_indices.get_mut(vector_dim) {
                *along_vector = small[nth];
            }
            let start = b.extract(indices, &in_indices);
            place[dim] = Some(b.as_index(start, 1));
        }
        for (dim, start) in place.iter_mut().enumerate() {
            let offset_dim = offset_in_source.iter().position(|&each| each == dim).map(|nth| offset_dims[nth]);
            let length = offset_dim.map_or(small[1], |offset_dim| b.folded_dim(output, offset_dim));
            *start = start.map(|start| clamp_start(b, start, dim, length, small[0]));
        }
        for (&dim, &paired) in operand_batching.iter().zip(&indices_batching) {
            place[dim] = Some(in_indices[paired]);
        }
        for (&dim, &offset_dim) in offset_in_source.iter().zip(&offset_dims) {
            let offset = counters[offset_dim];
            place[dim] = Some(place[dim].map_or(offset, |start| b.add(start, offset)));
        }
        one(b.extract(source, &place.iter().map(|index| index.unwrap_or(small[0])).collect::<Values>()))
    })?;
    one(b.inherit_attrs(result))
}

/// A slice that would stick out is moved until it fits.
fn clamp_start(b: &mut Builder, start: Value, dim: usize, length: Value, zero: Value) -> Value {
    let size = b.folded_dim(b.inputs[0], dim);
    let last = b.folded(arith::SUBI_OP, &[size, length], Type::INDEX);
    if b.overflows_index(1) {
        return b.binary(arith::MINUI_OP, start, last);
    }
    let raised = b.binary(arith::MAXSI_OP, zero, start);
    b.binary(arith::MINSI_OP, raised, last)
}

pub fn index_select(b: &mut Builder) -> Option<Values> {
    let (source, indices, shape) = (b.inputs[0], b.inputs[1], b.result_shape());
    let (source_rank, indices_rank) = (b.shape_of(source).len(), b.shape_of(indices).len());
    let from_end = |name, rank: usize| {
        let dim = b.attr_int(b.op, name)?;
        usize::try_from(if dim < 0 { dim + rank as i64 } else { dim }).ok()
    };
    let (axis, batch) = (from_end("dim", source_rank)?, from_end("batch_dims", indices_rank)?);
    ensure(axis < source_rank && batch <= axis.min(indices_rank) && b.is_int_or_index(b.element_of(indices)))?;
    // The result has the dimensions of the indices in the place of the axis.
    let after = axis + indices_rank - batch;
    ensure(shape.len() == after + source_rank - axis - 1)?;
    let (of_indices, of_source) = ((0..batch).chain(axis..after), (0..axis).chain(after..shape.len()));
    let size = |b: &mut Builder, dim: usize| match dim {
        _ if dim < axis => b.dim(source, dim),
        _ if dim < after => b.dim(indices, dim - axis + batch),
        _ => b.dim(source, dim - after + axis + 1),
    };
    ensure(of_indices.clone().zip(b.shape_of(indices)).all(|(dim, &size)| compatible_dims(shape[dim], size)))?;
    let sizes = irlab_dialects_memory::shared::mixed::combine(shape, &b.dynamic_sizes(shape, &size));
    let slice_sizes: Vec<_> = of_source.clone().map(|dim| sizes[dim]).collect();
    let (slice, output) =
        (b.empty_of_sizes(&slice_sizes, b.result_element()), b.empty_of_sizes(&sizes, b.result_element()));
    let inputs = [(indices, b.counters(of_indices)), (slice, b.counters(of_source.clone()))];
    let result = b.tabulate(&inputs, output, &|b, x| {
        let chosen = b.as_index(x[0], 1);
        let mut place: Values = of_source.clone().map(|dim| b.counter(dim)).collect();
        place.insert(axis, chosen);
        one(b.extract(source, &place))
    })?;
    one(b.inherit_attrs(result))
}
