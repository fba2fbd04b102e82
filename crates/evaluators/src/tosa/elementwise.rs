//! The ops that apply to each element, after sizes of 1 have been stretched. Most have StableHLO's arithmetic.

use std::cmp::Ordering;

use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_tosa::tosa;
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;
use irlab_verify::broadcast_shape;

use super::fixed_point::{apply_scale, saturated};
use super::{has_case, scalar, wrong_rank};
use crate::scalar::{Function, floats, function};
use crate::stablehlo::elementwise::{arithmetic, order};
use crate::stablehlo::numbers::{convert, whole};
use crate::stablehlo::shapes::stretch;

const BYTE: Number = Number::Int { width: 8, is_unsigned: false };

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let (from, to) = (Number::of(ir, *ir.operand_types(op).first()?)?, Number::of(ir, *ir.result_types(op).first()?)?);
    let is_integer = matches!(from, Number::Int { .. });
    let compare =
        |accepts: fn(Ordering) -> bool| function(move |x| order(&x[0], &x[1], from, false).is_some_and(accepts).into());
    let each = match ir.op_name(op) {
        tosa::SELECT_OP => return Some(compute(select)),
        tosa::MUL_OP if is_integer => return Some(compute(move |run, x| multiply(run, &x, from, to))),
        tosa::NEGATE_OP if is_integer => return Some(compute(move |run, x| negate(run, &x, from))),
        tosa::MUL_OP => return Some(broadcasting(2, arithmetic(hlo::MULTIPLY_OP, from)?)),
        tosa::NEGATE_OP => return Some(broadcasting(1, arithmetic(hlo::NEGATE_OP, from)?)),
        tosa::APPLY_SCALE_OP => {
            let rounds_twice = has_case(ir, op, "rounding_mode", "DOUBLE_ROUND");
            return Some(elementwise(move |x| {
                let scaled = apply_scale(x[0].signed(), x[1].signed(), x[2].signed(), rounds_twice)?;
                Ok(ApInt::new(to.width(), scaled).into())
            }));
        }
        tosa::EQUAL_OP => compare(Ordering::is_eq),
        tosa::GREATER_OP => compare(Ordering::is_gt),
        tosa::GREATER_EQUAL_OP => compare(Ordering::is_ge),
        tosa::MAXIMUM_OP => extreme(ir, op, Ordering::Greater, from),
        tosa::MINIMUM_OP => extreme(ir, op, Ordering::Less, from),
        tosa::CLAMP_OP => clamp(ir, op, from),
        tosa::CAST_OP => cast(from, to),
        tosa::INTDIV_OP => divide(from),
        tosa::RECIPROCAL_OP if !is_integer => function(move |x| to.with_value(1.0 / x[0].to_f64())),
        tosa::ERF_OP if let Number::Float(format) = from => floats::math("erf", format),
        tosa::LOGICAL_LEFT_SHIFT_OP => shift(hlo::SHIFT_LEFT_OP, from, false),
        tosa::LOGICAL_RIGHT_SHIFT_OP => shift(hlo::SHIFT_RIGHT_LOGICAL_OP, from, false),
        tosa::ARITHMETIC_RIGHT_SHIFT_OP => {
            shift(hlo::SHIFT_RIGHT_ARITHMETIC_OP, from, ir.attr(op, "round") == Some(Attr::TRUE))
        }
        name => arithmetic(counterpart(name)?, from),
    };
    Some(broadcasting(ir.operands(op).len(), each?))
}

/// The op of StableHLO that does the same.
fn counterpart(name: &str) -> Option<&'static str> {
    Some(match name {
        tosa::ADD_OP => hlo::ADD_OP,
        tosa::SUB_OP => hlo::SUBTRACT_OP,
        tosa::POW_OP => hlo::POWER_OP,
        tosa::BITWISE_AND_OP | tosa::LOGICAL_AND_OP => hlo::AND_OP,
        tosa::BITWISE_OR_OP | tosa::LOGICAL_OR_OP => hlo::OR_OP,
        tosa::BITWISE_XOR_OP | tosa::LOGICAL_XOR_OP => hlo::XOR_OP,
        tosa::BITWISE_NOT_OP | tosa::LOGICAL_NOT_OP => hlo::NOT_OP,
        tosa::CLZ_OP => hlo::COUNT_LEADING_ZEROS_OP,
        tosa::ABS_OP => hlo::ABS_OP,
        tosa::CEIL_OP => hlo::CEIL_OP,
        tosa::FLOOR_OP => hlo::FLOOR_OP,
        tosa::SIN_OP => hlo::SINE_OP,
        tosa::COS_OP => hlo::COSINE_OP,
        tosa::EXP_OP => hlo::EXPONENTIAL_OP,
        tosa::LOG_OP => hlo::LOG_OP,
        tosa::RSQRT_OP => hlo::RSQRT_OP,
        tosa::SIGMOID_OP => hlo::LOGISTIC_OP,
        tosa::TANH_OP => hlo::TANH_OP,
        _ => return None,
    })
}

/// The operands, each in the shape that they broadcast to.
fn stretched(run: &mut Interpreter, operands: &[Datum]) -> Outcome<Data> {
    let mut shape = Dims::from(operands[0].shape());
    for operand in operands {
        if operand.shape().len() != shape.len() {
            return Err(wrong_rank(operand, shape.len()));
        }
        shape =
            broadcast_shape(&shape, operand.shape()).ok_or_else(|| Fault::shapes(&shape, operand.shape()))?[..].into();
    }
    let (places, mut results) = ((0..shape.len()).collect::<Vec<_>>(), Data::new());
    for operand in operands {
        results.push(if *operand.shape() == *shape {
            operand.clone()
        } else {
            stretch(run, operand, &shape, &places)?
        });
    }
    Ok(results)
}

/// Applies `each` to the elements of the first `count` operands.
fn broadcasting(count: usize, each: Function) -> Action {
    inspect(move |run, x| {
        let operands = stretched(run, &x[..count])?;
        run.map_defined(&operands, &each)
    })
}

fn select(run: &mut Interpreter, x: Data) -> Outcome<Datum> {
    let operands = stretched(run, &x)?;
    run.map_elements(&operands, &|x| Ok(if x[0].is_undefined() { &x[0] } else { &x[2 - x[0].bits() as usize] }.clone()))
}

/// The greater or the lesser of two numbers, which treats a NaN as the op's `nan_mode` says.
pub fn extreme(ir: &Ir, op: Op, side: Ordering, number: Number) -> Option<Function> {
    if matches!(number, Number::Float(_)) && has_case(ir, op, "nan_mode", "IGNORE") {
        let operation = floats::binary(if side.is_gt() { "maxnumf" } else { "minnumf" })?;
        return function(move |x| operation(&x[0], &x[1]));
    }
    arithmetic(if side.is_gt() { hlo::MAXIMUM_OP } else { hlo::MINIMUM_OP }, number)
}

fn clamp(ir: &Ir, op: Op, number: Number) -> Option<Function> {
    let limit = |name| {
        let attr = ir.attr(op, name)?;
        ir.as_float(attr).map(Datum::from).or_else(|| Some(ir.as_ap_int(attr)?.clone().into()))
    };
    let (least, most) = (limit("min_val")?, limit("max_val")?);
    let (greater, lesser) = (extreme(ir, op, Ordering::Greater, number)?, extreme(ir, op, Ordering::Less, number)?);
    Some(Box::new(move |x| lesser(&[greater(&[x[0].clone(), least.clone()])?, most.clone()])))
}

fn cast(from: Number, to: Number) -> Option<Function> {
    if matches!((from, to), (Number::Float(_), Number::Int { width: 2.., .. })) {
        return function(move |x| {
            convert(&x[0].float().round_to_integral(Rounding::NearestTiesToEven).into(), from, to)
        });
    }
    function(move |x| convert(&x[0], from, to))
}

fn divide(number: Number) -> Option<Function> {
    let quotient = arithmetic(hlo::DIVIDE_OP, number)?;
    Some(Box::new(move |x| match x[1].signed() {
        0 => Err(Fault::undefined(&UNDEFINED, "divides by zero")),
        -1 if x[0].int().is_signed_min() => Err(Fault::undefined(&UNDEFINED, "divides the least integer by -1")),
        _ => quotient(x),
    }))
}

/// With `rounds`, the last bit that is shifted out is added.
fn shift(name: &str, number: Number, rounds: bool) -> Option<Function> {
    let Number::Int { width, .. } = number else { return None };
    let shifted = arithmetic(name, number)?;
    Some(Box::new(move |x| {
        let by = whole(&x[1], number);
        if !(0..width.into()).contains(&by) {
            return Err(Fault::undefined(&UNDEFINED, format!("shifts an integer of {width} bits by {by}")));
        }
        let carry = if rounds && by > 0 { x[0].bits() >> (by - 1) & 1 } else { 0 };
        Ok(Datum::wrapped(width as u8, shifted(x)?.bits().wrapping_add(carry)))
    }))
}

fn multiply(run: &mut Interpreter, x: &[Datum], from: Number, to: Number) -> Outcome<Datum> {
    let (shift, factors) = (scalar(&x[2], BYTE)?, stretched(run, &x[..2])?);
    run.map_defined(&factors, &|x| {
        Ok(ApInt::new(to.width(), apply_scale(whole(&x[0], from), whole(&x[1], from), shift, false)?).into())
    })
}

fn negate(run: &mut Interpreter, x: &[Datum], number: Number) -> Outcome<Datum> {
    let offset = i128::from(scalar(&x[1], number)?) + i128::from(scalar(&x[2], number)?);
    run.map_defined(&x[..1], &|x| Ok(saturated(offset - i128::from(whole(&x[0], number)), number)))
}
