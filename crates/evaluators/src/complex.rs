//! The complex dialect.

use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_dialects_vector::complex;
use irlab_interpreter::*;
use irlab_ir::*;
use num_complex::Complex64;

use crate::scalar::{Function, floats, function};
use crate::stablehlo::elementwise::arithmetic;
use crate::stablehlo::numbers::{from_complex, part, to_complex};

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let to = Number::of(ir, ir.result_types(op)[0])?;
    if ir.is(op, complex::CONSTANT_OP) {
        let &[real, imaginary] = ir.as_array(ir.attr(op, "value")?)? else { return None };
        let number = Datum::complex(ir.as_float(real)?.into(), ir.as_float(imaginary)?.into());
        return Some(inspect(move |_, _| Ok(number.clone())));
    }
    let (name, from) = (ir.op_name(op), Number::of(ir, ir.type_of(ir.operand(op, 0)))?);
    let plain = exact(name, from, to).or_else(|| approximate(name, from, to))?;
    Some(elementwise(floats::keeping_promises(ir, op, plain)))
}

fn parts(number: &Datum) -> [Datum; 2] {
    [part(number, 0), part(number, 1)]
}

fn negated(part: &Datum) -> Datum {
    part.float().negated().into()
}

/// The ops that come to a few ops of `arith` on the parts.
fn exact(name: &str, from: Number, to: Number) -> Option<Function> {
    let [add, sub, mul] = [floats::binary("addf")?, floats::binary("subf")?, floats::binary("mulf")?];
    let by_parts = |operation: fn(&Datum, &Datum) -> Datum| {
        function(move |x| {
            let ([a, b], [c, d]) = (parts(&x[0]), parts(&x[1]));
            Datum::complex(operation(&a, &c), operation(&b, &d))
        })
    };
    let is_equal = |x: &[Datum]| {
        (0..2).all(|which| floats::order(&part(&x[0], which), &part(&x[1], which)).is_some_and(|order| order.is_eq()))
    };
    match name {
        complex::CREATE_OP => function(|x| Datum::complex(x[0].clone(), x[1].clone())),
        complex::RE_OP => function(|x| part(&x[0], 0)),
        complex::IM_OP => function(|x| part(&x[0], 1)),
        complex::NEG_OP => function(|x| Datum::complex(negated(&part(&x[0], 0)), negated(&part(&x[0], 1)))),
        complex::CONJ_OP => function(|x| Datum::complex(part(&x[0], 0), negated(&part(&x[0], 1)))),
        complex::EQ_OP => function(move |x| is_equal(x).into()),
        complex::NEQ_OP => function(move |x| (!is_equal(x)).into()),
        complex::ADD_OP => by_parts(add),
        complex::SUB_OP => by_parts(sub),
        complex::MUL_OP => function(move |x| {
            let ([a, b], [c, d]) = (parts(&x[0]), parts(&x[1]));
            Datum::complex(sub(&mul(&a, &c), &mul(&b, &d)), add(&mul(&b, &c), &mul(&a, &d)))
        }),
        complex::BITCAST_OP if from.bytes() * 8 == from.width() as usize && from.bytes() == to.bytes() => {
            function(move |x| {
                let mut bytes = Vec::new();
                from.pack(&x[0], &mut bytes);
                to.unpack(&bytes)
            })
        }
        _ => None,
    }
}

/// The ops that are computed in `f64` and rounded once.
fn approximate(name: &str, from: Number, to: Number) -> Option<Function> {
    if from.width() > 128 {
        return None;
    }
    let same_as = match name {
        complex::ANGLE_OP => return function(move |x| to.with_value(to_complex(&x[0]).arg())),
        complex::DIV_OP => return function(move |x| from_complex(divide(to_complex(&x[0]), to_complex(&x[1])), to)),
        complex::POWI_OP => return function(move |x| from_complex(power(to_complex(&x[0]), x[1].signed()), to)),
        complex::ABS_OP => hlo::ABS_OP,
        complex::ATAN2_OP => hlo::ATAN2_OP,
        complex::COS_OP => hlo::COSINE_OP,
        complex::EXP_OP => hlo::EXPONENTIAL_OP,
        complex::EXPM1_OP => hlo::EXPONENTIAL_MINUS_ONE_OP,
        complex::LOG_OP => hlo::LOG_OP,
        complex::LOG1P_OP => hlo::LOG_PLUS_ONE_OP,
        complex::POW_OP => hlo::POWER_OP,
        complex::RSQRT_OP => hlo::RSQRT_OP,
        complex::SIGN_OP => hlo::SIGN_OP,
        complex::SIN_OP => hlo::SINE_OP,
        complex::SQRT_OP => hlo::SQRT_OP,
        complex::TAN_OP => hlo::TAN_OP,
        complex::TANH_OP => hlo::TANH_OP,
        _ => return None,
    };
    arithmetic(same_as, from)
}

/// Smith's method, which scales by the divisor's larger part so that no square overflows. As in C, a number over
/// zero is infinite, and a finite one over an infinity is zero.
fn divide(x: Complex64, y: Complex64) -> Complex64 {
    let direction = |z: Complex64| {
        let unit = |part: f64| f64::from(u8::from(part.is_infinite())).copysign(part);
        Complex64::new(unit(z.re), unit(z.im))
    };
    let has_infinity = |z: Complex64| z.re.is_infinite() || z.im.is_infinite();
    let quotient = if y.re.abs() < y.im.abs() {
        let ratio = y.re / y.im;
        Complex64::new(x.re * ratio + x.im, x.im * ratio - x.re) / (y.im + ratio * y.re)
    } else {
        let ratio = y.im / y.re;
        Complex64::new(x.re + x.im * ratio, x.im - x.re * ratio) / (y.re + ratio * y.im)
    };
    if !quotient.re.is_nan() || !quotient.im.is_nan() {
        quotient
    } else if y == Complex64::ZERO {
        x * f64::INFINITY.copysign(y.re)
    } else if has_infinity(x) && y.is_finite() {
        direction(x) * y.conj() * f64::INFINITY
    } else if x.is_finite() && has_infinity(y) {
        x * direction(y).conj() * 0.0
    } else {
        quotient
    }
}

fn power(base: Complex64, exponent: i64) -> Complex64 {
    i32::try_from(exponent).map_or_else(|_| base.powf(exponent as f64), |exponent| base.powi(exponent))
}
