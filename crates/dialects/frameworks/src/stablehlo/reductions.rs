//! `stablehlo.reduce`, and how a region on tensors of one element becomes the body of a loop nest.

use irlab_conversion::TypeConverter;
use irlab_dialects_memory::shared::terminator;
use irlab_dialects_memory::{linalg, tensor};
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_ir::*;
use irlab_passes::ensure;

use super::broadcasts::subscripts_for;
use super::other_axes;
use crate::build::{Builder, Nest, Signless};

impl Builder<'_, '_, '_, '_> {
    pub(super) fn wrap_scalar(&mut self, scalar: Value) -> Value {
        self.build(tensor::FROM_ELEMENTS_OP, &[scalar], self.tensor_type(&[], self.type_of(scalar)))
    }

    /// Whether a region of the op takes and returns single numbers.
    pub(super) fn has_scalar_region(&self, region: usize) -> bool {
        let end = terminator(self, self.op, region);
        let mut types = self.types_of(self.arguments(self.body(self.op, region)));
        types.extend(self.operand_types(end));
        let is_scalar = |&ty: &Type| self.rank(ty) == Some(0) && Signless.convert(self, ty).is_some();
        self.is(end, hlo::RETURN_OP) && types.iter().all(is_scalar)
    }

    /// Moves the ops of such a region to the end of the body that is being made. They are lowered in their turn.
    /// A pattern cannot give up after this.
    pub(super) fn inline_scalar_region(&mut self, region: usize, arguments: &[Value]) -> Option<Values> {
        let (source, end) = (self.body(self.op, region), terminator(self, self.op, region));
        let mut tensors: Values = arguments.iter().rev().map(|&argument| self.wrap_scalar(argument)).collect();
        tensors.reverse();
        let block = self.value_block(*tensors.first()?)?;
        let types: Vec<Types> = tensors.iter().map(|&tensor| smallvec![self.type_of(tensor)]).collect();
        self.conversion.convert_arguments(source, &types);
        self.conversion.rw.inline_block(source, block, None, &tensors);
        let returned = self.conversion.converted_operands(end)?;
        self.conversion.rw.erase(end);
        self.conversion.rw.insert_at_end(block);
        let results = returned.iter().map(|&tensor| self.extract(tensor, &[])).collect();
        for tensor in tensors {
            if let Some(unused) = self.defining_op(tensor).filter(|_| !self.is_used(tensor)) {
                self.conversion.rw.erase(unused);
            }
        }
        Some(results)
    }

    /// An element of an operand of a reduction, in the type that the region works on, which may be wider.
    pub(super) fn promoted(&mut self, element: Value, operand: usize) -> Value {
        let to = self.element_type(self.result_types[operand % self.result_types.len()]);
        self.convert(element, to, [self.is_unsigned(self.old_element(operand)), false])
    }
}

/// The body of a reduction. The inputs' elements come first in `x`, and the running values last.
pub fn combine(b: &mut Builder, x: &[Value]) -> Option<Values> {
    let count = b.result_types.len();
    let mut arguments = Values::from(&x[x.len() - count..]);
    arguments.extend((0..count).map(|operand| b.promoted(x[operand], operand)));
    b.inline_scalar_region(0, &arguments)
}

pub fn reduce(b: &mut Builder) -> Option<Values> {
    ensure(b.has_scalar_region(0))?;
    let (count, reduced) = (b.result_types.len(), b.dims("dimensions"));
    let inputs = Values::from(&b.inputs[..count]);
    let (shape, mut outputs) = (b.shape_of(inputs[0]), Values::new());
    let kept = other_axes(shape.len(), &[&reduced]);
    for (nth, &input) in inputs.iter().enumerate() {
        let initial = b.only_element(b.inputs[count + nth]);
        let initial = b.promoted(initial, count + nth);
        let empty = b.empty_with(b.result_types[nth], &|b, dim| b.dim(input, kept[dim]));
        outputs.push(b.fill(empty, initial)?);
    }
    let have_one_shape = inputs.iter().all(|&input| b.shape_of(input) == shape)
        && outputs.iter().all(|&output| kept.iter().map(|&dim| &shape[dim]).eq(b.shape_of(output)));
    let results = if b.prefers_primitive_ops() && have_one_shape {
        let in_order: Vec<i64> = other_axes(shape.len(), &[&kept]).iter().map(|&dim| dim as i64).collect();
        let new = b.start(linalg::REDUCE_OP).with("dimensions", b.int_array_attr(Type::I64, &in_order));
        b.structured(new, &inputs, &outputs, &combine)?
    } else {
        let nest = Nest::reducing(kept.len(), reduced.len())
            .inputs(&inputs, subscripts_for(b, &[&kept[..], &reduced].concat()))
            .outputs(&outputs, b.counters(0..kept.len()));
        b.generic(nest, &combine)?
    };
    b.inherit_attrs(results[0]);
    Some(results)
}
