//! The ops that only an indexing map tells apart: broadcasts, transposes and reversals, and `iota`.

use irlab_dialects_core::arith;
use irlab_dialects_memory::linalg;
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_ir::*;
use irlab_passes::ensure;

use super::elementwise::each_element;
use super::other_axes;
use crate::build::{Builder, Subscripts, one};

impl Builder<'_, '_, '_, '_> {
    /// The operand that lists the result's sizes, as indices.
    pub(super) fn stated_sizes(&mut self, operand: usize) -> Value {
        let sizes = self.inputs[operand];
        let ty = self.with_element_type(self.type_of(sizes), Type::INDEX);
        if self.is_unsigned(self.old_element(operand)) {
            return self.build(arith::INDEX_CASTUI_OP, &[sizes], ty);
        }
        self.index_cast(sizes, ty)
    }

    /// Nothing if one of the dimensions is dynamic, since a map cannot count down from its end.
    pub(super) fn reversed(&mut self, input: Value, dims: &[usize]) -> Option<Value> {
        let shape = self.shape_of(input);
        let mut subscripts = self.counters(0..shape.len());
        for &dim in dims {
            ensure(shape[dim] != DYNAMIC)?;
            subscripts[dim] = self.affine_difference(self.affine_constant(shape[dim] - 1), subscripts[dim]);
        }
        let output = self.empty_like(self.type_of(input), input);
        self.rearrange(input, subscripts, output)
    }
}

pub fn reverse(b: &mut Builder) -> Option<Values> {
    let result = b.reversed(b.inputs[0], &b.dims("dimensions"))?;
    one(b.inherit_attrs(result))
}

pub fn iota(b: &mut Builder) -> Option<Values> {
    let (dim, element) = (b.attr_int(b.op, "iota_dimension")? as usize, b.result_element());
    ensure(!b.inputs.is_empty() || b.has_static_shape(b.result_type()))?;
    let output = b.empty_result(&|b| b.stated_sizes(0));
    let (width, size) = (b.width(b.complex_part(element).unwrap_or(element)), b.result_shape()[dim]);
    // A narrow float holds numbers that an integer of its width does not.
    let outgrows_width = b.is_float(element) && width < 32 && (size == DYNAMIC || size > 1 << (width - 1));
    let count_type = if outgrows_width || b.prefers_primitive_ops() { Type::I64 } else { b.int_type(width) };
    each_element(b, &[], output, &|b, _| {
        let index = b.counter(dim);
        let count = b.index_cast(index, count_type);
        one(b.convert(count, element, [false; 2]))
    })
}

/// `places` has the output's dimension for each of the input's, or nothing for one that is stretched.
fn broadcast(b: &mut Builder, places: &[Option<usize>], output: Value) -> Option<Values> {
    let (input, shape) = (b.inputs[0], b.shape_of(output));
    let kept: Vec<usize> = places.iter().flatten().copied().collect();
    let only_adds_dims = kept.is_sorted() && kept.iter().map(|&dim| &shape[dim]).eq(b.shape_of(input));
    let result = if b.prefers_primitive_ops() && only_adds_dims {
        let added: Vec<i64> = other_axes(shape.len(), &[&kept]).iter().map(|&dim| dim as i64).collect();
        b.copying(linalg::BROADCAST_OP, ("dimensions", &added), input, output)?
    } else {
        let subscript = |place: &Option<usize>| place.map_or(b.affine_constant(0), |dim| b.affine_dim(dim as u32));
        b.rearrange(input, places.iter().map(subscript).collect(), output)?
    };
    one(b.inherit_attrs(result))
}

pub fn leading(b: &mut Builder) -> Option<Values> {
    let (input, added) = (b.inputs[0], b.ints("broadcast_sizes"));
    let output = b.empty_result(&|b| {
        let mut sizes: Values = added.iter().map(|&size| b.index(size)).collect();
        sizes.extend((0..b.shape_of(input).len()).map(|dim| b.folded_dim(input, dim)));
        b.list_sizes(&sizes)
    });
    broadcast(b, &(added.len()..b.result_shape().len()).map(Some).collect::<Vec<_>>(), output)
}

/// It must be known now which dimensions are stretched.
pub fn in_dim(b: &mut Builder) -> Option<Values> {
    let (is_static, shape) = (b.name() == hlo::BROADCAST_IN_DIM_OP, b.result_shape());
    ensure(!is_static || b.has_static_shape(b.result_type()))?;
    let mut places = Vec::new();
    for (dim, (&size, place)) in b.shape_of(b.inputs[0]).iter().zip(b.dims("broadcast_dimensions")).enumerate() {
        let is_stretched = match size {
            DYNAMIC if b.dims("known_expanding_dimensions").contains(&dim) => true,
            DYNAMIC if b.dims("known_nonexpanding_dimensions").contains(&dim) => false,
            DYNAMIC => return None,
            _ => size == 1 && !(is_static && shape[place] == 1),
        };
        places.push((!is_stretched).then_some(place));
    }
    let output = b.empty_result(&|b| b.stated_sizes(1));
    broadcast(b, &places, output)
}

pub fn transpose(b: &mut Builder) -> Option<Values> {
    let (input, order) = (b.inputs[0], b.dims("permutation"));
    let output = b.empty_result(&|b| {
        let sizes: Values = (0..order.len()).map(|dim| b.folded_dim(input, dim)).collect();
        b.list_sizes(&order.iter().map(|&dim| sizes[dim]).collect::<Values>())
    });
    let result = if b.prefers_primitive_ops() && order.iter().map(|&dim| &b.shape_of(input)[dim]).eq(b.result_shape()) {
        b.copying(linalg::TRANSPOSE_OP, ("permutation", &b.ints("permutation")), input, output)?
    } else {
        b.rearrange(input, subscripts_for(b, &order), output)?
    };
    one(b.inherit_attrs(result))
}

/// The subscripts of an operand, given its dimension for each loop.
pub fn subscripts_for(b: &Builder, dim_of_loop: &[usize]) -> Subscripts {
    let mut subscripts = b.counters(0..dim_of_loop.len());
    for (position, &dim) in dim_of_loop.iter().enumerate() {
        subscripts[dim] = b.affine_dim(position as u32);
    }
    subscripts
}
