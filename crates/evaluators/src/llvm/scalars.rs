//! The ops on numbers, which also apply to each lane of a vector. Most do what an op of arith or math does.

use irlab_dialects_core::{arith, math};
use irlab_dialects_llvm::llvm;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::tuple;
use super::{integers, number_of};
use crate::scalar::{self, Function, floats, function};

/// The bits of `fastmathFlags`.
const NO_NANS: u64 = 1;
const NO_INFINITIES: u64 = 2;

/// The op that computes the same, and has the same attributes.
fn counterpart(name: &str) -> Option<&'static str> {
    Some(match name {
        llvm::ADD_OP => arith::ADDI_OP,
        llvm::SUB_OP => arith::SUBI_OP,
        llvm::MUL_OP => arith::MULI_OP,
        llvm::SDIV_OP => arith::DIVSI_OP,
        llvm::UDIV_OP => arith::DIVUI_OP,
        llvm::SREM_OP => arith::REMSI_OP,
        llvm::UREM_OP => arith::REMUI_OP,
        llvm::AND_OP => arith::ANDI_OP,
        llvm::OR_OP => arith::ORI_OP,
        llvm::XOR_OP => arith::XORI_OP,
        llvm::SHL_OP => arith::SHLI_OP,
        llvm::LSHR_OP => arith::SHRUI_OP,
        llvm::ASHR_OP => arith::SHRSI_OP,
        llvm::ICMP_OP => arith::CMPI_OP,
        llvm::SEXT_OP => arith::EXTSI_OP,
        llvm::ZEXT_OP | llvm::PTRTOINT_OP => arith::EXTUI_OP,
        llvm::TRUNC_OP => arith::TRUNCI_OP,
        llvm::SITOFP_OP => arith::SITOFP_OP,
        llvm::UITOFP_OP => arith::UITOFP_OP,
        llvm::INTR_SMAX_OP => arith::MAXSI_OP,
        llvm::INTR_SMIN_OP => arith::MINSI_OP,
        llvm::INTR_UMAX_OP => arith::MAXUI_OP,
        llvm::INTR_UMIN_OP => arith::MINUI_OP,
        llvm::INTR_ABS_OP => math::ABSI_OP,
        llvm::INTR_CTLZ_OP => math::CTLZ_OP,
        llvm::INTR_CTTZ_OP => math::CTTZ_OP,
        llvm::INTR_CTPOP_OP => math::CTPOP_OP,
        llvm::FADD_OP => arith::ADDF_OP,
        llvm::FSUB_OP => arith::SUBF_OP,
        llvm::FMUL_OP => arith::MULF_OP,
        llvm::FDIV_OP => arith::DIVF_OP,
        llvm::FREM_OP => arith::REMF_OP,
        llvm::FNEG_OP => arith::NEGF_OP,
        llvm::FCMP_OP => arith::CMPF_OP,
        llvm::FPEXT_OP => arith::EXTF_OP,
        llvm::FPTRUNC_OP => arith::TRUNCF_OP,
        llvm::FPTOSI_OP => arith::FPTOSI_OP,
        llvm::FPTOUI_OP => arith::FPTOUI_OP,
        llvm::INTR_MAXIMUM_OP => arith::MAXIMUMF_OP,
        llvm::INTR_MINIMUM_OP => arith::MINIMUMF_OP,
        llvm::INTR_MAXNUM_OP => arith::MAXNUMF_OP,
        llvm::INTR_MINNUM_OP => arith::MINNUMF_OP,
        llvm::INTR_FABS_OP => math::ABSF_OP,
        llvm::INTR_POW_OP => math::POWF_OP,
        llvm::INTR_POWI_OP => math::FPOWI_OP,
        llvm::INTR_FMULADD_OP => math::FMA_OP,
        llvm::INTR_RINT_OP | llvm::INTR_NEARBYINT_OP => math::ROUNDEVEN_OP,
        _ => return None,
    })
}

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let name = ir.op_name(op);
    if name == llvm::SELECT_OP {
        return Some(scalar::select());
    }
    let Number::Float(format) = number_of(ir, ir.type_of(*ir.operands(op).first()?))? else {
        return integers::evaluate(ir, op, counterpart(name));
    };
    let plain = match counterpart(name) {
        Some(other) => floats::function_of(ir, op, other, 0)?,
        None if name == llvm::INTR_SINCOS_OP => {
            let (sine, cosine) = (floats::math("sin", format)?, floats::math("cos", format)?);
            return Some(inspect(move |run, x| {
                Ok(tuple(vec![run.map_defined(x, &sine)?, run.map_defined(x, &cosine)?]))
            }));
        }
        None => float_intrinsic(ir, op, format)?,
    };
    let flags = ir.attr_enum(op, "fastmathFlags").unwrap_or(0);
    let function = floats::with_bans(op, plain, flags & NO_NANS != 0, flags & NO_INFINITIES != 0);
    Some(if name == llvm::FREM_OP { scalar::slow(function) } else { elementwise(function) })
}

fn float_intrinsic(ir: &Ir, op: Op, format: FloatFormat) -> Option<Function> {
    let to_integer = |rounding: Rounding| {
        let width = ir.signless_width(ir.element_type(ir.result_types(op)[0]))?;
        function(move |x| {
            let whole = x[0].float().round_to_integral(rounding).to_int();
            let int =
                whole.and_then(|whole| Some(ApInt::new(width, whole.clone())).filter(|int| int.signed() == whole));
            int.map_or(Datum::Poison(op, &"is given a number that does not fit"), Datum::from)
        })
    };
    let is_narrow = format.width() <= 64;
    match ir.op_name(op) {
        llvm::INTR_LROUND_OP | llvm::INTR_LLROUND_OP => to_integer(Rounding::NearestTiesToAway),
        llvm::INTR_LRINT_OP | llvm::INTR_LLRINT_OP => to_integer(Rounding::NearestTiesToEven),
        llvm::INTR_EXP10_OP if is_narrow => function(move |x| Datum::rounded(format, libm::exp10(x[0].to_f64()))),
        llvm::INTR_LDEXP_OP if is_narrow => function(move |x| {
            let power = x[1].signed().clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            Datum::rounded(format, libm::ldexp(x[0].to_f64(), power))
        }),
        llvm::INTR_IS_FPCLASS_OP if is_narrow => {
            let classes = ir.attr_int(op, "bit")?;
            function(move |x| (classes >> class_of(&x[0]) & 1 == 1).into())
        }
        // The others have the names of math's ops.
        name => floats::math(name.strip_prefix("llvm.intr.")?, format),
    }
}

/// The number of its bit in the mask of `llvm.intr.is.fpclass`: two kinds of NaN, and then from -inf up to +inf.
fn class_of(value: &Datum) -> u32 {
    let float = value.float();
    if float.is_nan() {
        let quiet = Float::from_f64(float.format, f64::NAN).with_sign(false).bits;
        return u32::from(float.bits & quiet == quiet);
    }
    let magnitude = [!float.is_zero(), float.is_normal() || float.is_infinite(), float.is_infinite()];
    let steps = magnitude.into_iter().map(u32::from).sum::<u32>();
    if float.is_negative() { 5 - steps } else { 6 + steps }
}
