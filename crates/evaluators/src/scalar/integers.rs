//! The ops whose first operand is an integer.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::{NO_SIGNED_WRAP, NO_UNSIGNED_WRAP, overflow_flags};
use irlab_dialects_core::integer_math::{self as math, Binary, Comparison};
use irlab_dialects_core::{index, math::fold as math_fold};
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::{Datum, Fault, Number, Outcome};
use irlab_ir::*;

use super::{Function, function};

type Read = fn(&ApInt) -> IBig;

pub fn binary(name: &str) -> Option<Binary> {
    Some(match name {
        arith::ADDI_OP => math::add,
        arith::SUBI_OP => math::sub,
        arith::MULI_OP => math::mul,
        arith::DIVSI_OP => math::div_signed,
        arith::DIVUI_OP => math::div_unsigned,
        arith::CEILDIVSI_OP => math::ceil_div_signed,
        arith::CEILDIVUI_OP => math::ceil_div_unsigned,
        arith::FLOORDIVSI_OP => math::floor_div_signed,
        arith::REMSI_OP => math::rem_signed,
        arith::REMUI_OP => math::rem_unsigned,
        arith::ANDI_OP => math::and,
        arith::ORI_OP => math::or,
        arith::XORI_OP => math::xor,
        arith::SHLI_OP => math::shift_left,
        arith::SHRSI_OP => math::shift_right_signed,
        arith::SHRUI_OP => math::shift_right_unsigned,
        arith::MAXSI_OP => math::max_signed,
        arith::MAXUI_OP => math::max_unsigned,
        arith::MINSI_OP => math::min_signed,
        arith::MINUI_OP => math::min_unsigned,
        irlab_dialects_core::math::IPOWI_OP => math_fold::power,
        _ => return index::fold::operation(name),
    })
}

pub fn is_division(name: &str) -> bool {
    const DIVISIONS: [&str; 14] = [
        arith::DIVSI_OP,
        arith::DIVUI_OP,
        arith::CEILDIVSI_OP,
        arith::CEILDIVUI_OP,
        arith::FLOORDIVSI_OP,
        arith::REMSI_OP,
        arith::REMUI_OP,
        index::DIVS_OP,
        index::DIVU_OP,
        index::CEILDIVS_OP,
        index::CEILDIVU_OP,
        index::FLOORDIVS_OP,
        index::REMS_OP,
        index::REMU_OP,
    ];
    DIVISIONS.contains(&name)
}

/// For the op's result of this number, if it does what the op of this name does. Nothing if that is not known.
pub fn function_of(ir: &Ir, op: Op, name: &str, result: usize) -> Option<Function> {
    let number = Number::of(ir, *ir.result_types(op).get(result)?)?;
    let (width, flags) = (number.width(), overflow_flags(ir, op));
    if let Some(wrapping) = wrapping(name).filter(|_| width <= 64 && flags == 0) {
        return function(move |x| Datum::wrapped(width as u8, wrapping(x[0].bits(), x[1].bits())));
    } else if let Some(operation) = binary(name) {
        let checked = Checked { op, name: name.into(), operation, flags, is_exact: ir.has_attr(op, "isExact") };
        return Some(Box::new(move |x| checked.apply(&x[0].int(), &x[1].int())));
    }
    let half =
        |halves: [Binary; 2]| function(move |x| halves[result](&x[0].int(), &x[1].int()).expect("it is total").into());
    let resize = |read: Read| function(move |x| ApInt::new(width, read(&x[0].int())).into());
    let to_float = |read: Read| {
        let Number::Float(format) = number else { return None };
        function(move |x| Float::from_int(format, &read(&x[0].int())).0.into())
    };
    let compare = |predicate| {
        let test = Comparison::numbered(ir.attr_enum(op, predicate)?)?;
        function(move |x| test.accepts(order(&x[0], &x[1], test.is_signed())).into())
    };
    match name {
        arith::ADDUI_EXTENDED_OP => half([math::add, math::carry]),
        arith::MULSI_EXTENDED_OP => half([math::mul, math::mul_high_signed]),
        arith::MULUI_EXTENDED_OP => half([math::mul, math::mul_high_unsigned]),
        arith::CMPI_OP => compare("predicate"),
        index::CMP_OP => compare("pred"),
        arith::EXTSI_OP | arith::INDEX_CAST_OP | index::CASTS_OP => resize(ApInt::signed),
        arith::EXTUI_OP | arith::INDEX_CASTUI_OP | index::CASTU_OP => resize(ApInt::unsigned),
        arith::TRUNCI_OP => function(move |x| {
            let wide = x[0].int();
            unless_wrapped(op, flags, ApInt::new(width, wide.unsigned()), &|read| read(&wide))
        }),
        arith::SITOFP_OP => to_float(ApInt::signed),
        arith::UITOFP_OP => to_float(ApInt::unsigned),
        arith::BITCAST_OP => function(move |x| bitcast(&x[0], number)),
        _ => {
            let mnemonic = name.strip_prefix("math.")?.to_string();
            math_fold::of_integer(&mnemonic, &ApInt::from_i64(1, 0))?;
            function(move |x| math_fold::of_integer(&mnemonic, &x[0].int()).expect("it is known").into())
        }
    }
}

/// The commonest operations, on one machine word.
pub fn wrapping(name: &str) -> Option<fn(u64, u64) -> u64> {
    Some(match name {
        arith::ADDI_OP | index::ADD_OP => u64::wrapping_add,
        arith::SUBI_OP | index::SUB_OP => u64::wrapping_sub,
        arith::MULI_OP | index::MUL_OP => u64::wrapping_mul,
        arith::ANDI_OP | index::AND_OP => |a, b| a & b,
        arith::ORI_OP | index::OR_OP => |a, b| a | b,
        arith::XORI_OP | index::XOR_OP => |a, b| a ^ b,
        _ => return None,
    })
}

pub fn order(a: &Datum, b: &Datum, is_signed: bool) -> std::cmp::Ordering {
    match (a, is_signed) {
        (Datum::Int(..), true) => a.signed().cmp(&b.signed()),
        (Datum::Int(..), false) => a.bits().cmp(&b.bits()),
        (_, true) => a.int().signed().cmp(&b.int().signed()),
        (_, false) => a.int().bits().cmp(b.int().bits()),
    }
}

/// The same bits as an integer or a float of the same width.
pub fn bitcast(from: &Datum, to: Number) -> Datum {
    let bits = from.as_float().map_or_else(|| from.int(), |float| ApInt::new(float.format.width(), float.bits));
    match to {
        Number::Float(format) => Float { format, bits: bits.bits().try_into().unwrap_or_default() }.into(),
        _ => bits.into(),
    }
}

/// A binary op that may give poison, or be undefined.
struct Checked {
    op: Op,
    name: String,
    operation: Binary,
    flags: u64,
    is_exact: bool,
}

impl Checked {
    fn apply(&self, a: &ApInt, b: &ApInt) -> Outcome<Datum> {
        let (op, flags, name) = (self.op, self.flags, self.name.as_str());
        // The remainder itself would be 0, but machines get it from the quotient, and trap.
        let overflows = matches!(name, arith::REMSI_OP | index::REMS_OP) && a.is_signed_min() && b.is_all_ones();
        let Some(result) = (self.operation)(a, b).filter(|_| !overflows) else {
            let deed = match is_division(name) {
                true if b.is_zero() => "divides by zero",
                true => "divides the least integer by -1, which overflows",
                false if name == irlab_dialects_core::math::IPOWI_OP => "raises zero to a negative power",
                false => return Ok(Datum::Poison(op, &"shifts by the width or more")),
            };
            return Err(Fault::undefined(&UNDEFINED, deed));
        };
        let unless_inexact = |undo: Binary| match self.is_exact && undo(&result, b).as_ref() != Some(a) {
            true => Datum::Poison(op, &"is marked `exact`, but leaves a remainder"),
            false => result.clone().into(),
        };
        Ok(match name {
            arith::ADDI_OP => unless_wrapped(op, flags, result, &|read| read(a) + read(b)),
            arith::SUBI_OP => unless_wrapped(op, flags, result, &|read| read(a) - read(b)),
            arith::MULI_OP => unless_wrapped(op, flags, result, &|read| read(a) * read(b)),
            arith::SHLI_OP => unless_wrapped(op, flags, result, &|read| read(a) << b.to_u64().unwrap_or(0) as usize),
            arith::DIVSI_OP | arith::DIVUI_OP => unless_inexact(math::mul),
            arith::SHRSI_OP | arith::SHRUI_OP => unless_inexact(math::shift_left),
            _ => result.into(),
        })
    }
}

/// Poison if the flags promise not to wrap, and `result` is not what `exact` computes.
fn unless_wrapped(op: Op, flags: u64, result: ApInt, exact: &dyn Fn(Read) -> IBig) -> Datum {
    let wraps = |flag: u64, read: Read| flags & flag != 0 && read(&result) != exact(read);
    if wraps(NO_SIGNED_WRAP, ApInt::signed) {
        Datum::Poison(op, &"is marked `nsw`, but overflows")
    } else if wraps(NO_UNSIGNED_WRAP, ApInt::unsigned) {
        Datum::Poison(op, &"is marked `nuw`, but overflows")
    } else {
        result.into()
    }
}
