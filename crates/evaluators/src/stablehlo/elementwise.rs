//! The ops that apply to each element by itself.

use std::cmp::Ordering;

use irlab_dialects_core::math::fold::{of_integer, power};
use irlab_dialects_stablehlo::stablehlo as hlo;
use irlab_interpreter::*;
use irlab_ir::*;
use num_complex::Complex64;

use super::numbers::{convert, from_complex, part, to_complex};
use crate::scalar::{Function, floats, function, integers, select};

const TOTAL_ORDER: u64 = 2;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let name = ir.op_name(op);
    let (from, to) = (Number::of(ir, *ir.operand_types(op).last()?)?, Number::of(ir, *ir.result_types(op).first()?)?);
    let each = match name {
        hlo::SELECT_OP => return Some(select()),
        hlo::BITCAST_CONVERT_OP => return Some(compute(move |run, x| bitcast(run, &x[0], from, to))),
        hlo::CONVERT_OP => function(move |x| convert(&x[0], from, to)),
        hlo::REAL_OP => function(|x| part(&x[0], 0)),
        hlo::IMAG_OP => function(|x| part(&x[0], 1)),
        hlo::COMPLEX_OP => function(|x| Datum::complex(x[0].clone(), x[1].clone())),
        hlo::COMPARE_OP => {
            let direction = ir.attr_enum(op, "comparison_direction")?;
            let is_total = ir.attr_enum(op, "compare_type") == Some(TOTAL_ORDER);
            function(move |x| accepts(direction, order(&x[0], &x[1], from, is_total)).into())
        }
        hlo::CLAMP_OP => {
            let (greater, lesser) = (arithmetic(hlo::MAXIMUM_OP, from)?, arithmetic(hlo::MINIMUM_OP, from)?);
            return Some(elementwise(move |x| lesser(&[greater(&x[..2])?, x[2].clone()])));
        }
        hlo::REDUCE_PRECISION_OP => {
            let (exponent, mantissa) = (ir.attr_int(op, "exponent_bits")?, ir.attr_int(op, "mantissa_bits")?);
            function(move |x| to.with_value(reduce_precision(x[0].to_f64(), exponent, mantissa)))
        }
        _ => arithmetic(name, from),
    };
    each.map(elementwise)
}

pub fn arithmetic(name: &str, number: Number) -> Option<Function> {
    match number {
        Number::Int { width, is_unsigned } => {
            of_integers(name, u8::try_from(width).ok().filter(|&it| it <= 64)?, is_unsigned)
        }
        Number::Float(format) => of_floats(name, format),
        Number::Complex(format) => of_complexes(name, format),
    }
}

fn of_integers(name: &str, width: u8, is_unsigned: bool) -> Option<Function> {
    let read = move |datum: &Datum| if is_unsigned { i128::from(datum.bits()) } else { i128::from(datum.signed()) };
    let unary = |operation: fn(i128) -> i128| function(move |x| Datum::wrapped(width, operation(read(&x[0])) as u64));
    let binary = |operation: fn(i128, i128) -> i128| {
        function(move |x| Datum::wrapped(width, operation(read(&x[0]), read(&x[1])) as u64))
    };
    let shift = |operation: fn(&Datum, u32) -> i128| {
        function(move |x| Datum::wrapped(width, operation(&x[0], x[1].bits().min(64) as u32) as u64))
    };
    let count = |mnemonic| function(move |x| of_integer(mnemonic, &x[0].int()).expect("it is known").into());
    match name {
        hlo::ADD_OP if width == 1 => binary(|a, b| a | b),
        hlo::ADD_OP => binary(i128::wrapping_add),
        hlo::SUBTRACT_OP => binary(i128::wrapping_sub),
        hlo::MULTIPLY_OP => binary(i128::wrapping_mul),
        hlo::DIVIDE_OP => binary(|a, b| a.checked_div(b).unwrap_or(-1)),
        hlo::REMAINDER_OP => binary(|a, b| a.checked_rem(b).unwrap_or(a)),
        hlo::MAXIMUM_OP => binary(i128::max),
        hlo::MINIMUM_OP => binary(i128::min),
        hlo::AND_OP => binary(|a, b| a & b),
        hlo::OR_OP => binary(|a, b| a | b),
        hlo::XOR_OP => binary(|a, b| a ^ b),
        hlo::POWER_OP => function(move |x| {
            // One more bit keeps an unsigned exponent from looking negative.
            let [base, exponent] = [&x[0], &x[1]].map(|datum| ApInt::new(u32::from(width) + 1, read(datum)));
            power(&base, &exponent).map_or(Datum::Int(width, 0), |it| ApInt::new(width.into(), it.unsigned()).into())
        }),
        hlo::NOT_OP => unary(|a| !a),
        hlo::NEGATE_OP => unary(|a| -a),
        hlo::ABS_OP => unary(i128::abs),
        hlo::SIGN_OP => unary(i128::signum),
        hlo::SHIFT_LEFT_OP => shift(|a, by| i128::from(a.bits()) << by),
        hlo::SHIFT_RIGHT_LOGICAL_OP => shift(|a, by| i128::from(a.bits()) >> by),
        hlo::SHIFT_RIGHT_ARITHMETIC_OP => shift(|a, by| i128::from(a.signed()) >> by),
        hlo::COUNT_LEADING_ZEROS_OP => count("ctlz"),
        hlo::POPCNT_OP => count("ctpop"),
        _ => None,
    }
}

fn of_floats(name: &str, format: FloatFormat) -> Option<Function> {
    let like = match name {
        hlo::NEGATE_OP => return function(|x| x[0].float().negated().into()),
        hlo::LOGISTIC_OP => return function(move |x| Datum::rounded(format, 1.0 / (1.0 + libm::exp(-x[0].to_f64())))),
        hlo::SIGN_OP => {
            let sign = |value: f64| if value == 0.0 { value } else { value.signum() };
            return function(move |x| Datum::rounded(format, sign(x[0].to_f64())));
        }
        hlo::ADD_OP => "addf",
        hlo::SUBTRACT_OP => "subf",
        hlo::MULTIPLY_OP => "mulf",
        hlo::DIVIDE_OP => "divf",
        hlo::REMAINDER_OP => "remf",
        hlo::MAXIMUM_OP => "maximumf",
        hlo::MINIMUM_OP => "minimumf",
        hlo::ABS_OP => "absf",
        hlo::POWER_OP => "powf",
        hlo::COSINE_OP => "cos",
        hlo::SINE_OP => "sin",
        hlo::EXPONENTIAL_OP => "exp",
        hlo::EXPONENTIAL_MINUS_ONE_OP => "expm1",
        hlo::LOG_PLUS_ONE_OP => "log1p",
        hlo::ROUND_NEAREST_AFZ_OP => "round",
        hlo::ROUND_NEAREST_EVEN_OP => "roundeven",
        hlo::IS_FINITE_OP => "isfinite",
        // The rest have the name of their op in the math dialect.
        _ => name.split_once('.')?.1,
    };
    match floats::binary(like) {
        Some(operation) => function(move |x| operation(&x[0], &x[1])),
        None => floats::math(like, format),
    }
}

pub fn complex_function(format: FloatFormat, operation: fn(Complex64) -> Complex64) -> Option<Function> {
    function(move |x| from_complex(operation(to_complex(&x[0])), Number::Complex(format)))
}

fn of_complexes(name: &str, format: FloatFormat) -> Option<Function> {
    let number = Number::Complex(format);
    let unary = |operation| complex_function(format, operation);
    let binary = |operation: fn(Complex64, Complex64) -> Complex64| {
        function(move |x| from_complex(operation(to_complex(&x[0]), to_complex(&x[1])), number))
    };
    let extreme = |side| function(move |x| x[usize::from(order(&x[0], &x[1], number, false) != Some(side))].clone());
    match name {
        hlo::ADD_OP => binary(|a, b| a + b),
        hlo::SUBTRACT_OP => binary(|a, b| a - b),
        hlo::MULTIPLY_OP => binary(|a, b| a * b),
        hlo::DIVIDE_OP => binary(|a, b| a.fdiv(b)),
        hlo::POWER_OP => binary(|a, b| a.powc(b)),
        hlo::ATAN2_OP => binary(|y, x| -Complex64::I * ((x + Complex64::I * y) / (x * x + y * y).sqrt()).ln()),
        hlo::MAXIMUM_OP => extreme(Ordering::Greater),
        hlo::MINIMUM_OP => extreme(Ordering::Less),
        hlo::ABS_OP => function(move |x| Datum::rounded(format, to_complex(&x[0]).norm())),
        hlo::NEGATE_OP => unary(|a| -a),
        hlo::SIGN_OP => unary(|a| if a == Complex64::ZERO { a } else { a / a.norm() }),
        hlo::CBRT_OP => unary(Complex64::cbrt),
        hlo::SQRT_OP => unary(Complex64::sqrt),
        hlo::RSQRT_OP => unary(|a| a.sqrt().finv()),
        hlo::COSINE_OP => unary(Complex64::cos),
        hlo::SINE_OP => unary(Complex64::sin),
        hlo::TAN_OP => unary(Complex64::tan),
        hlo::TANH_OP => unary(Complex64::tanh),
        hlo::EXPONENTIAL_OP => unary(Complex64::exp),
        hlo::EXPONENTIAL_MINUS_ONE_OP => unary(|a| a.exp() - 1.0),
        hlo::LOG_OP => unary(Complex64::ln),
        hlo::LOG_PLUS_ONE_OP => unary(|a| (a + 1.0).ln()),
        hlo::LOGISTIC_OP => unary(|a| ((-a).exp() + 1.0).finv()),
        _ => None,
    }
}

/// Complex numbers are ordered by their real parts, and then by the imaginary ones.
pub fn order(a: &Datum, b: &Datum, number: Number, is_total: bool) -> Option<Ordering> {
    match number {
        Number::Int { is_unsigned, .. } => Some(integers::order(a, b, !is_unsigned)),
        Number::Float(_) if is_total => Some(a.to_f64().total_cmp(&b.to_f64())),
        Number::Float(_) => floats::order(a, b),
        Number::Complex(_) => {
            let (a, b) = (to_complex(a), to_complex(b));
            (a.re, a.im).partial_cmp(&(b.re, b.im))
        }
    }
}

/// The directions are EQ, NE, GE, GT, LE and LT.
fn accepts(direction: u64, order: Option<Ordering>) -> bool {
    let tests = [Ordering::is_eq, Ordering::is_ne, Ordering::is_ge, Ordering::is_gt, Ordering::is_le, Ordering::is_lt];
    order.map_or(direction == 1, tests[direction as usize])
}

/// Rounds to nearest even, and then what is too large becomes infinite and what is subnormal zero.
fn reduce_precision(value: f64, exponent_bits: i64, mantissa_bits: i64) -> f64 {
    let mut bits = value.to_bits();
    if value.is_nan() {
        return value;
    } else if mantissa_bits < 52 {
        let last_place = 1u64 << (52 - mantissa_bits);
        bits = (bits + last_place / 2 - u64::from(bits & last_place == 0)) & !(last_place - 1);
    }
    let (exponent, bias) = ((bits >> 52 & 0x7FF) as i64 - 1023, (1 << (exponent_bits.min(12) - 1)) - 1);
    match exponent_bits < 11 {
        true if exponent > bias => f64::INFINITY.copysign(value),
        true if exponent <= -bias => 0.0f64.copysign(value),
        _ => f64::from_bits(bits),
    }
}

/// The narrower elements lie along a last dimension, the lowest bits first.
fn bitcast(run: &mut Interpreter, tensor: &Datum, from: Number, to: Number) -> Outcome<Datum> {
    let (mut shape, mut bits, mut bytes) = (Dims::from(tensor.shape()), Vec::new(), Vec::new());
    match from.width().cmp(&to.width()) {
        Ordering::Greater => shape.push((from.width() / to.width()).into()),
        Ordering::Less => _ = shape.pop(),
        Ordering::Equal => {}
    }
    let count = run.reserve(&shape)?;
    for element in tensor.elements() {
        bytes.clear();
        from.pack(element.defined("converts")?, &mut bytes);
        bits.extend((0..from.width() as usize).map(|bit| bytes[bit / 8] >> (bit % 8) & 1));
    }
    if bits.len() != count * to.width() as usize {
        return Err(Fault::shapes(tensor.shape(), &shape));
    }
    let element = |bits: &[u8]| {
        let bytes: Vec<_> = bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect();
        to.unpack(&bytes)
    };
    Ok(Datum::array(&shape, bits.chunks(to.width() as usize).map(element).collect()))
}
