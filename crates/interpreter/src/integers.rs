//! The ops whose operands are all integers.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::{NO_SIGNED_WRAP, NO_UNSIGNED_WRAP, overflow_flags};
use irlab_dialects_core::integer_math::{self as math, Binary, Comparison};
use irlab_dialects_core::{index, math::fold as math_fold};
use irlab_ir::*;

use crate::stop::Outcome;
use crate::{Data, Datum, Stop};

type Read = fn(&ApInt) -> IBig;

fn binary(name: &str) -> Option<Binary> {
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

/// Nothing if the op is not known.
pub fn compute(ir: &Ir, op: Op, x: &[&ApInt]) -> Option<Outcome<Data>> {
    let (name, ty) = (ir.op_name(op), *ir.result_types(op).first()?);
    if let Some(operation) = binary(name) {
        return Some(apply(ir, op, operation, x[0], x[1]).map(|datum| smallvec![datum]));
    }
    let both =
        |low: Binary, high: Binary| Some(Ok(smallvec![Datum::Int(low(x[0], x[1])?), Datum::Int(high(x[0], x[1])?)]));
    let resize = |read: Read| Some(ApInt::new(ir.bit_width(ty)?, read(x[0])));
    let to_float = |read: Read| Some(Datum::Float(Float::from_int(ir.as_float_type(ty)?, &read(x[0])).0));
    let compare = |predicate| Some(Comparison::numbered(ir.attr_enum(op, predicate)?)?.holds(x[0], x[1]).into());
    let datum = match name {
        arith::ADDUI_EXTENDED_OP => return both(math::add, math::carry),
        arith::MULSI_EXTENDED_OP => return both(math::mul, math::mul_high_signed),
        arith::MULUI_EXTENDED_OP => return both(math::mul, math::mul_high_unsigned),
        arith::CMPI_OP => compare("predicate")?,
        index::CMP_OP => compare("pred")?,
        index::SIZEOF_OP => Datum::Int(ApInt::from_i64(64, 64)),
        arith::EXTSI_OP | arith::INDEX_CAST_OP | index::CASTS_OP => Datum::Int(resize(ApInt::signed)?),
        arith::EXTUI_OP | arith::INDEX_CASTUI_OP | index::CASTU_OP => Datum::Int(resize(ApInt::unsigned)?),
        arith::TRUNCI_OP => unless_wrapped(ir, op, resize(ApInt::unsigned)?, &|read| read(x[0])),
        arith::SITOFP_OP => to_float(ApInt::signed)?,
        arith::UITOFP_OP => to_float(ApInt::unsigned)?,
        arith::BITCAST_OP => match ir.as_float_type(ty) {
            Some(format) => Datum::Float(Float { format, bits: x[0].bits().try_into().ok()? }),
            None => Datum::Int(x[0].clone()),
        },
        _ => Datum::Int(math_fold::of_integer(name.strip_prefix("math.")?, x.first()?)?),
    };
    Some(Ok(smallvec![datum]))
}

fn apply(ir: &Ir, op: Op, operation: Binary, a: &ApInt, b: &ApInt) -> Outcome<Datum> {
    let name = ir.op_name(op);
    // The remainder itself would be 0, but machines get it from the quotient, and trap.
    let overflows = matches!(name, arith::REMSI_OP | index::REMS_OP) && a.is_signed_min() && b.is_all_ones();
    let Some(result) = operation(a, b).filter(|_| !overflows) else {
        return match is_division(name) {
            true if b.is_zero() => Err(Stop::undefined(ir, op, "divides by zero")),
            true => Err(Stop::undefined(ir, op, "divides the least integer by -1, which overflows")),
            false if name == irlab_dialects_core::math::IPOWI_OP => {
                Err(Stop::undefined(ir, op, "raises zero to a negative power"))
            }
            false => Ok(Datum::Poison(op, "shifts by the width or more")),
        };
    };
    let unless_inexact = |undo: Binary| match ir.has_attr(op, "isExact") && undo(&result, b).as_ref() != Some(a) {
        true => Datum::Poison(op, "is marked `exact`, but leaves a remainder"),
        false => Datum::Int(result.clone()),
    };
    Ok(match name {
        arith::ADDI_OP => unless_wrapped(ir, op, result, &|read| read(a) + read(b)),
        arith::SUBI_OP => unless_wrapped(ir, op, result, &|read| read(a) - read(b)),
        arith::MULI_OP => unless_wrapped(ir, op, result, &|read| read(a) * read(b)),
        arith::SHLI_OP => unless_wrapped(ir, op, result, &|read| read(a) << b.to_u64().unwrap_or_default() as usize),
        arith::DIVSI_OP | arith::DIVUI_OP => unless_inexact(math::mul),
        arith::SHRSI_OP | arith::SHRUI_OP => unless_inexact(math::shift_left),
        _ => Datum::Int(result),
    })
}

/// Poison if the op promises not to wrap, and `result` is not what `exact` computes.
fn unless_wrapped(ir: &Ir, op: Op, result: ApInt, exact: &dyn Fn(Read) -> IBig) -> Datum {
    let flags = overflow_flags(ir, op);
    let wraps = |flag: u64, read: Read| flags & flag != 0 && read(&result) != exact(read);
    if wraps(NO_SIGNED_WRAP, ApInt::signed) {
        Datum::Poison(op, "is marked `nsw`, but overflows")
    } else if wraps(NO_UNSIGNED_WRAP, ApInt::unsigned) {
        Datum::Poison(op, "is marked `nuw`, but overflows")
    } else {
        Datum::Int(result)
    }
}
