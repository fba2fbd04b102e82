//! The ops that apply to each element, after sizes of 1 have been stretched.

use irlab_dialects_core::arith;
use irlab_dialects_memory::shared::mixed::{List, Mixed};
use irlab_dialects_memory::tensor;
use irlab_dialects_tosa::tosa;
use irlab_ir::*;
use irlab_passes::ensure;

use super::arithmetic;
use crate::build::{Builder, Subscripts, one};

/// The index constants that have been made in one block.
#[derive(Default)]
struct Indices(HashMap<usize, Value>);

impl Indices {
    fn get(&mut self, b: &mut Builder, number: usize) -> Value {
        *self.0.entry(number).or_insert_with(|| b.index(number as i64))
    }

    fn dim(&mut self, b: &mut Builder, tensor: Value, dim: usize) -> Value {
        let dim = self.get(b, dim);
        b.build(tensor::DIM_OP, &[tensor, dim], Type::INDEX)
    }
}

pub fn lower(b: &mut Builder) -> Option<Values> {
    // A shift and zero points come last, in tensors of one element.
    let count = match b.name() {
        tosa::MUL_OP => 2,
        tosa::NEGATE_OP => 1,
        _ => b.inputs.len(),
    };
    let (operands, mut parameters) = (Values::from(&b.inputs[..count]), Values::from(&b.inputs[count..]));
    if (count..b.inputs.len()).all(|operand| b.splat_of(b.operand(b.op, operand)).is_some()) {
        parameters.clear();
    }
    let shape = b.result_shape();
    ensure(operands.iter().all(|&operand| b.shape_of(operand).len() == shape.len()))?;
    ensure(parameters.iter().all(|&parameter| b.shape_of(parameter).len() == 1))?;
    ensure(b.complex_part(b.element_of(operands[0])).is_none())?;

    let mut indices = Indices::default();
    let (sizes, deciders): (List, Vec<_>) =
        (0..shape.len()).map(|dim| common_size(b, &mut indices, &operands, dim)).unzip();
    let mut inputs = Vec::new();
    for mut operand in operands {
        for dim in 0..shape.len() {
            if b.shape_of(operand)[dim] == DYNAMIC && deciders[dim] != Some(operand) {
                operand = stretch_if_one(b, &mut indices, operand, dim, sizes[dim])?;
            }
        }
        let is_stretched = |dim: usize| b.shape_of(operand)[dim] == 1 && shape[dim] != 1;
        inputs.push((operand, subscripts(b, shape.len(), &is_stretched)));
    }
    inputs.extend(parameters.iter().map(|&parameter| (parameter, subscripts(b, 1, &|_| true))));
    let output = b.empty_of_sizes(&sizes, b.result_element());
    one(b.tabulate(&inputs, output, &|b, x| one(arithmetic::apply(b, &x[..inputs.len()])?))?)
}

fn subscripts(b: &Builder, rank: usize, is_stretched: &dyn Fn(usize) -> bool) -> Subscripts {
    (0..rank).map(|dim| if is_stretched(dim) { b.affine_constant(0) } else { b.affine_dim(dim as u32) }).collect()
}

/// The size that the operands broadcast to, and the operand that is sure to have it.
fn common_size(b: &mut Builder, indices: &mut Indices, operands: &[Value], dim: usize) -> (Mixed, Option<Value>) {
    if let Some(&operand) = operands.iter().find(|&&operand| b.shape_of(operand)[dim] > 1) {
        return (Mixed::Number(b.shape_of(operand)[dim]), Some(operand));
    }
    let dynamic: Values = operands.iter().copied().filter(|&operand| b.shape_of(operand)[dim] == DYNAMIC).collect();
    let Some((&first, others)) = dynamic.split_first() else { return (Mixed::Number(1), None) };
    let mut size = indices.dim(b, first, dim);
    for &other in others {
        let other = indices.dim(b, other, dim);
        size = b.binary(arith::MAXUI_OP, size, other);
    }
    (Mixed::Value(size), others.is_empty().then_some(first))
}

/// Only a run can tell whether a dynamic size is 1.
fn stretch_if_one(b: &mut Builder, indices: &mut Indices, operand: Value, dim: usize, size: Mixed) -> Option<Value> {
    let (unit, found) = (indices.get(b, 1), indices.dim(b, operand, dim));
    let (is_one, ty) = (b.compare("eq", found, unit), b.type_of(operand));
    let stretch = |b: &mut Builder, _: &[Value]| {
        let mut sizes = List::new();
        for (each, &stated) in b.shape_of(operand).iter().enumerate() {
            sizes.push(match stated {
                _ if each == dim => size,
                DYNAMIC => Mixed::Value(b.dim(operand, each)),
                _ => Mixed::Number(stated),
            });
        }
        let output = b.empty_of_sizes(&sizes, b.element_type(ty));
        let stretched = b.rearrange(operand, subscripts(b, sizes.len(), &|each| each == dim), output)?;
        one(b.cast(stretched, ty))
    };
    b.branch(is_one, ty, &stretch, &|_, _| one(operand))
}
