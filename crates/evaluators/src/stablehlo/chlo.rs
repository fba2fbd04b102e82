//! The chlo dialect.

use std::cmp::Ordering;

use irlab_dialects_stablehlo::{chlo, stablehlo};
use irlab_interpreter::*;
use irlab_ir::*;
use num_complex::Complex64;

use super::elementwise::{arithmetic, complex_function, order};
use super::reductions::merge_sort;
use super::{attr_int, operand_number, special};
use crate::control::forwards;
use crate::scalar::{Function, floats, function};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let (name, number) = (ir.op_name(op), Number::of(ir, *ir.operand_types(op).first()?)?);
    let each = match (name, number) {
        (chlo::TOP_K_OP, _) => return Some(control(top_k)),
        (chlo::SQUARE_OP, _) => {
            let multiply = arithmetic(stablehlo::MULTIPLY_OP, number)?;
            return Some(elementwise(move |x| multiply(&[x[0].clone(), x[0].clone()])));
        }
        (chlo::CONJ_OP, Number::Float(_)) => return Some(forwards()),
        (chlo::MULHI_OP, Number::Int { width, is_unsigned }) => function(move |x| {
            let read = if is_unsigned { ApInt::unsigned } else { ApInt::signed };
            ApInt::new(width, (read(&x[0].int()) * read(&x[1].int())) >> width as usize).into()
        }),
        (_, Number::Float(format)) => of_floats(name, format),
        (_, Number::Complex(format)) => complex_function(format, of_complexes(name)?),
        _ => None,
    };
    each.map(elementwise)
}

fn of_floats(name: &str, format: FloatFormat) -> Option<Function> {
    let unary = |value: fn(f64) -> f64| function(move |x| Datum::rounded(format, value(x[0].to_f64())));
    let binary =
        |value: fn(f64, f64) -> f64| function(move |x| Datum::rounded(format, value(x[0].to_f64(), x[1].to_f64())));
    match name {
        chlo::BESSEL_I1E_OP => unary(special::bessel_i1e),
        chlo::DIGAMMA_OP => unary(special::digamma),
        chlo::ERF_INV_OP => unary(special::erf_inv),
        chlo::LGAMMA_OP => unary(libm::lgamma),
        chlo::POLYGAMMA_OP => binary(special::polygamma),
        chlo::ZETA_OP => binary(special::zeta),
        chlo::IS_INF_OP => floats::math("isinf", format),
        chlo::IS_NEG_INF_OP => function(|x| (x[0].to_f64() == f64::NEG_INFINITY).into()),
        chlo::IS_POS_INF_OP => function(|x| (x[0].to_f64() == f64::INFINITY).into()),
        chlo::NEXT_AFTER_OP => function(|x| next_after(x[0].float(), x[1].float()).into()),
        // The rest have the name of their op in the math dialect.
        _ => floats::math(name.split_once('.')?.1, format),
    }
}

fn of_complexes(name: &str) -> Option<fn(Complex64) -> Complex64> {
    Some(match name {
        chlo::ACOS_OP => Complex64::acos,
        chlo::ACOSH_OP => Complex64::acosh,
        chlo::ASIN_OP => Complex64::asin,
        chlo::ASINH_OP => Complex64::asinh,
        chlo::ATAN_OP => Complex64::atan,
        chlo::ATANH_OP => Complex64::atanh,
        chlo::CONJ_OP => |a| a.conj(),
        chlo::COSH_OP => Complex64::cosh,
        chlo::SINH_OP => Complex64::sinh,
        chlo::TAN_OP => Complex64::tan,
        _ => return None,
    })
}

fn next_after(from: Float, toward: Float) -> Float {
    match from.compare(toward) {
        None => from.plus(toward),
        Some(Ordering::Equal) => toward,
        Some(_) if from.is_zero() => Float { bits: 1, ..from }.with_sign(toward.is_negative()),
        Some(order) if order.is_lt() != from.is_negative() => Float { bits: from.bits + 1, ..from },
        Some(_) => Float { bits: from.with_sign(false).bits - 1, ..from }.with_sign(from.is_negative()),
    }
}

/// Of equal elements, the earlier comes first.
fn top_k(run: &mut Interpreter, x: Data) -> Outcome<Next> {
    let (mut shape, number, k) = (Dims::from(x[0].shape()), operand_number(run, 0)?, attr_int(run, "k"));
    let Some(length) = shape.pop().filter(|&length| k <= length) else { return Err(Fault::shapes(x[0].shape(), &[k])) };
    shape.push(k);
    run.reserve(&shape)?;
    let (mut values, mut indices) = (Vec::new(), Vec::new());
    for row in x[0].elements().chunks(length.max(1) as usize) {
        let sorted = merge_sort(&(0..row.len()).collect::<Vec<_>>(), &mut |a, b| {
            run.spend(1)?;
            Ok(order(row[a].defined("compares")?, row[b].defined("compares")?, number, true) == Some(Ordering::Greater))
        })?;
        for &at in &sorted[..k as usize] {
            values.push(row[at].clone());
            indices.push(Datum::wrapped(32, at as u64));
        }
    }
    Ok(Next::Results(smallvec![Datum::array(&shape, values), Datum::array(&shape, indices)]))
}
