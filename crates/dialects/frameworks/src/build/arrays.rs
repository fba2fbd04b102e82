//! The ops of the tensor dialect.

use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::reassociation::{Group, collapsed_shape};
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::shared::{Ints, ints_array, with_shape};
use irlab_dialects_memory::tensor;
use irlab_ir::*;

use super::{Builder, one};

pub fn numbers(list: &[i64]) -> List {
    list.iter().copied().map(Mixed::Number).collect()
}

/// How many elements go before and after each dimension.
#[derive(Clone)]
pub struct Padding {
    pub low: Ints,
    pub high: Ints,
}

impl Padding {
    /// From a low and a high amount for each of `dims`.
    pub fn of_pairs(rank: usize, dims: impl IntoIterator<Item = usize>, pairs: &[i64]) -> Self {
        let mut padding = Self { low: smallvec![0; rank], high: smallvec![0; rank] };
        for (dim, pair) in dims.into_iter().zip(pairs.chunks_exact(2)) {
            (padding.low[dim], padding.high[dim]) = (pair[0], pair[1]);
        }
        padding
    }

    pub fn is_none(&self) -> bool {
        self.low.iter().chain(&self.high).all(|&amount| amount == 0)
    }

    /// Nothing if a size would overflow.
    pub fn applied_to(&self, shape: &[i64]) -> Option<Ints> {
        let padded = |dim: usize| match shape[dim] {
            DYNAMIC => Some(DYNAMIC),
            size => size.checked_add(self.low[dim])?.checked_add(self.high[dim]),
        };
        (0..shape.len()).map(padded).collect()
    }
}

impl Builder<'_, '_, '_, '_> {
    pub fn dim(&mut self, tensor: Value, dim: usize) -> Value {
        let dim = self.index(dim as i64);
        self.build(tensor::DIM_OP, &[tensor, dim], Type::INDEX)
    }

    /// A constant, if the size is known.
    pub fn folded_dim(&mut self, tensor: Value, dim: usize) -> Value {
        let dim = self.index(dim as i64);
        self.folded(tensor::DIM_OP, &[tensor, dim], Type::INDEX)
    }

    pub fn size(&mut self, tensor: Value, dim: usize) -> Mixed {
        match self.shape_of(tensor)[dim] {
            DYNAMIC => Mixed::Value(self.folded_dim(tensor, dim)),
            size => Mixed::Number(size),
        }
    }

    pub fn sizes(&mut self, tensor: Value) -> List {
        (0..self.shape_of(tensor).len()).map(|dim| self.size(tensor, dim)).collect()
    }

    pub fn materialize(&mut self, size: Mixed) -> Value {
        size.to_value(self.conversion.rw, self.loc)
    }

    /// The sizes that a shape leaves dynamic.
    pub fn dynamic_sizes(&mut self, shape: &[i64], size: &dyn Fn(&mut Builder, usize) -> Value) -> Values {
        (0..shape.len()).filter(|&dim| shape[dim] == DYNAMIC).map(|dim| size(self, dim)).collect()
    }

    pub fn empty(&mut self, ty: Type, dynamic_sizes: &[Value]) -> Value {
        self.build(tensor::EMPTY_OP, dynamic_sizes, ty)
    }

    pub fn empty_of_sizes(&mut self, sizes: &[Mixed], element: Type) -> Value {
        let (shape, dynamic_sizes) = mixed::split(sizes);
        self.empty(self.tensor_type(&shape, element), &dynamic_sizes)
    }

    /// `size` gives each size that the type leaves dynamic.
    pub fn empty_with(&mut self, ty: Type, size: &dyn Fn(&mut Builder, usize) -> Value) -> Value {
        let sizes = self.dynamic_sizes(self.cx.shape(ty).unwrap_or_default(), size);
        self.empty(ty, &sizes)
    }

    /// Of type `ty`, and as large as `model`.
    pub fn empty_like(&mut self, ty: Type, model: Value) -> Value {
        self.empty_with(ty, &|b, dim| b.dim(model, dim))
    }

    pub fn extract(&mut self, tensor: Value, indices: &[Value]) -> Value {
        self.build(tensor::EXTRACT_OP, &[&[tensor], indices].concat(), self.element_of(tensor))
    }

    /// The element of a tensor that has one, as a constant if it is known.
    pub fn only_element(&mut self, tensor: Value) -> Value {
        let zeros: Values = self.shape_of(tensor).iter().map(|_| self.index(0)).collect();
        self.splat_as_scalar(tensor).unwrap_or_else(|| self.extract(tensor, &zeros))
    }

    pub fn cast(&mut self, tensor: Value, ty: Type) -> Value {
        if self.type_of(tensor) == ty { tensor } else { self.build(tensor::CAST_OP, &[tensor], ty) }
    }

    pub fn cast_to_shape(&mut self, tensor: Value, shape: &[i64]) -> Value {
        self.cast(tensor, with_shape(self, self.type_of(tensor), shape))
    }

    fn groups_attr(&self, groups: &[Group]) -> Attr {
        let lists = groups.iter().map(|group| ints_array(self, group.clone().map(|dim| dim as i64)));
        self.array_attr(&lists.collect::<Vec<_>>())
    }

    pub fn collapse(&mut self, tensor: Value, groups: &[Group]) -> Value {
        let ty = with_shape(self, self.type_of(tensor), &collapsed_shape(self.shape_of(tensor), groups));
        let new = self.start(tensor::COLLAPSE_SHAPE_OP).operands(&[tensor]);
        self.value(new.with("reassociation", self.groups_attr(groups)), ty)
    }

    pub fn expand(&mut self, tensor: Value, groups: &[Group], sizes: &[Mixed]) -> Value {
        let (shape, dynamic_sizes) = mixed::split(sizes);
        let new = self.start(tensor::EXPAND_SHAPE_OP).operands(&[tensor]).operands(&dynamic_sizes);
        let new = new.with("reassociation", self.groups_attr(groups));
        let new = new.with("static_output_shape", self.int_array_attr(Type::I64, &shape));
        self.value(new, with_shape(self, self.type_of(tensor), &shape))
    }

    /// Replaces the op that was just made by something simpler, if it folds.
    pub fn refolded(&mut self, value: Value) -> Value {
        let Some(op) = self.defining_op(value) else { return value };
        let new = self.describe(op);
        self.conversion.rw.erase(op);
        irlab_dialects_memory::shared::build::create_folded(self.conversion.rw, new)
    }

    /// A slice of no elements may do that, but the tensor dialect does not allow it.
    fn starts_past_the_end(&self, whole: Value, [offsets, ..]: &[List; 3]) -> bool {
        let is_past = |(offset, &size): (&Mixed, &i64)| size != DYNAMIC && offset.as_number() >= Some(size);
        offsets.iter().zip(self.shape_of(whole)).any(is_past)
    }

    /// The lists are the offsets, the sizes and the strides.
    pub fn extract_slice(&mut self, tensor: Value, slice: [List; 3]) -> Value {
        let ty = with_shape(self, self.type_of(tensor), &mixed::split(&slice[1]).0);
        if self.starts_past_the_end(tensor, &slice) {
            return self.empty_of_sizes(&slice[1], self.element_of(tensor));
        }
        self.value(Slice(slice).apply(self.start(tensor::EXTRACT_SLICE_OP), &[tensor]), ty)
    }

    pub fn insert_slice(&mut self, part: Value, whole: Value, slice: [List; 3]) -> Value {
        if self.starts_past_the_end(whole, &slice) {
            return whole;
        }
        self.value(Slice(slice).apply(self.start(tensor::INSERT_SLICE_OP), &[part, whole]), self.type_of(whole))
    }

    /// A slice with strides of 1.
    pub fn block(&self, offsets: List, sizes: List) -> [List; 3] {
        let strides = smallvec![Mixed::Number(1); sizes.len()];
        [offsets, sizes, strides]
    }

    pub fn pad_to(&mut self, ty: Type, tensor: Value, amounts: [&[Mixed]; 2], filler: Value) -> Option<Value> {
        let [(low, dynamic_low), (high, dynamic_high)] = amounts.map(mixed::split);
        let new = self.start(tensor::PAD_OP).operand_groups(&[&[tensor], &dynamic_low, &dynamic_high]);
        let new = new.with("static_low", self.int_array_attr(Type::I64, &low));
        let new = new.with("static_high", self.int_array_attr(Type::I64, &high));
        let pad = self.create_with_regions(new.results(&[ty]), 1);
        self.fill_region(pad, 0, &vec![Type::INDEX; low.len()], tensor::YIELD_OP, &|_, _| one(filler))?;
        Some(self.result(pad))
    }

    /// No amount may be negative.
    pub fn pad(&mut self, tensor: Value, padding: &Padding, filler: Value) -> Option<Value> {
        let ty = with_shape(self, self.type_of(tensor), &padding.applied_to(self.shape_of(tensor))?);
        self.pad_to(ty, tensor, [&numbers(&padding.low), &numbers(&padding.high)], filler)
    }

    /// Writes each part into `whole`, at its offset along the axis.
    pub fn insert_parts(&mut self, mut whole: Value, parts: &[Value], axis: usize, offsets: &[Mixed]) -> Value {
        for (&part, &offset) in parts.iter().zip(offsets) {
            let sizes = self.sizes(part);
            let mut offsets: List = smallvec![Mixed::Number(0); sizes.len()];
            offsets[axis] = offset;
            whole = self.insert_slice(part, whole, self.block(offsets, sizes));
        }
        whole
    }
}
