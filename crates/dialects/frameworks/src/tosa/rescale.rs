//! `tosa.rescale`, which takes integers from one scale to another.

use irlab_conversion::CAST;
use irlab_dialects_memory::shared::Ints;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::build::{Builder, Subscripts, one};

/// Where the body finds a multiplier, a shift or a zero point.
#[derive(Clone, Copy)]
enum Parameter {
    Outside(Value),
    Number(i64),
    /// The position among the inputs of the loop nest.
    Input(usize),
}

pub fn lower(b: &mut Builder) -> Option<Values> {
    // The real pass keeps the signs of this op's types, and casts each element.
    let (input, result_type) = (b.operand(b.op, 0), b.result_types(b.op)[0]);
    let (shape, from, to) = (b.result_shape(), b.element_of(b.inputs[0]), b.result_element());
    let input_is_unsigned = b.flag("input_unsigned") || b.is_unsigned(b.old_element(0));
    let output_is_unsigned = b.flag("output_unsigned") || b.is_unsigned(b.old_result_element());
    ensure(b.is_int_or_index(from) && b.is_int_or_index(to) && b.width(from) <= 48 && b.width(to) <= 32)?;
    let mut rounding = b.case("rounding_mode")?;
    ensure(rounding == "SINGLE_ROUND" || rounding == "DOUBLE_ROUND" && b.flag("scale32"))?;

    let (mut multipliers, mut shifts) = (b.known_ints(1), b.known_ints(2));
    if let (Some(multipliers), Some(shifts)) = (&mut multipliers, &mut shifts) {
        for (multiplier, shift) in multipliers.iter_mut().zip(shifts).filter(|(_, shift)| **shift > 63) {
            (*multiplier, *shift) = (0, 0);
        }
    }
    if shifts.as_ref().is_some_and(|shifts| shifts.iter().all(|&shift| shift <= 31)) {
        rounding = "SINGLE_ROUND";
    }
    let sizes = b.dynamic_sizes(shape, &|b, dim| b.dim(input, dim));
    let mut inputs = vec![(input, b.counters(0..shape.len()))];
    let multiplier = factor(b, &mut inputs, 1, multipliers, Type::I32)?;
    let shift = factor(b, &mut inputs, 2, shifts, Type::I8)?;
    let zeros = [(3, input_is_unsigned), (4, output_is_unsigned)].map(|(operand, is_unsigned)| {
        b.zero_point(operand, is_unsigned).map_or_else(|| scalar_input(b, &mut inputs, operand), Parameter::Number)
    });
    let (output, wide) = (b.empty(result_type, &sizes), if b.width(from) > 32 { from } else { Type::I32 });
    let result = b.tabulate(&inputs, output, &|b, x| {
        let read = |b: &mut Builder, parameter, ty: Option<Type>, is_unsigned| match parameter {
            Parameter::Outside(value) => value,
            Parameter::Number(number) => b.int(ty.unwrap_or(Type::I32), number),
            Parameter::Input(position) => ty.map_or(x[position], |ty| b.resize(x[position], ty, is_unsigned)),
        };
        let input_zero = read(b, zeros[0], Some(wide), input_is_unsigned);
        let output_zero = read(b, zeros[1], Some(Type::I32), output_is_unsigned);
        let value = with_sign(b, x[0], from);
        let value = b.resize(value, wide, input_is_unsigned);
        let operands = [b.sub(value, input_zero), read(b, multiplier, None, false), read(b, shift, None, false)];
        let scaled = b.apply_scale(operands, rounding)?;
        let moved = b.add(scaled, output_zero);
        let result = b.saturate(moved, to, output_is_unsigned);
        one(with_sign(b, result, b.element_type(result_type)))
    })?;
    one(result)
}

fn with_sign(b: &mut Builder, value: Value, ty: Type) -> Value {
    if b.type_of(value) == ty { value } else { b.build(CAST, &[value], ty) }
}

fn scalar_input(b: &mut Builder, inputs: &mut Vec<(Value, Subscripts)>, operand: usize) -> Parameter {
    let only = b.cast_to_shape(b.inputs[operand], &[1]);
    inputs.push((b.collapse(only, &[]), Subscripts::new()));
    Parameter::Input(inputs.len() - 1)
}

/// The multiplier or the shift: one for all elements, or one for each channel.
fn factor(
    b: &mut Builder,
    inputs: &mut Vec<(Value, Subscripts)>,
    operand: usize,
    known: Option<Ints>,
    ty: Type,
) -> Option<Parameter> {
    let per_channel = match known.as_deref() {
        Some(&[only]) => return Some(Parameter::Outside(b.int(ty, only))),
        Some(numbers) => {
            let list_type = b.tensor_type(&[numbers.len() as i64], ty);
            b.constant(b.dense_ints_attr(list_type, numbers), list_type)
        }
        None if !b.flag("per_channel") || b.shape_of(b.inputs[operand]) == [1] => {
            return Some(scalar_input(b, inputs, operand));
        }
        None => b.inputs[operand],
    };
    inputs.push((per_channel, b.counters([b.result_shape().len().checked_sub(1)?])));
    Some(Parameter::Input(inputs.len() - 1))
}
