//! The classic edition's spellings of the core ops.

use irlab_ir::*;
use irlab_syntax::hooks::ClassicOps;
use irlab_syntax::{Parser, TokenKind};

use crate::arith;
use crate::builtin;
use crate::cf;
use crate::func;
use crate::math;
use crate::scf;

include!(concat!(env!("OUT_DIR"), "/std.rs"));

static OPS: ClassicOps = ClassicOps(&[
    ("func", func::FUNC_OP),
    ("builtin.func", func::FUNC_OP),
    ("module", builtin::MODULE_OP),
    ("return", func::RETURN_OP),
    ("call", func::CALL_OP),
    ("call_indirect", func::CALL_INDIRECT_OP),
    ("br", cf::BR_OP),
    ("cond_br", cf::COND_BR_OP),
    ("switch", cf::SWITCH_OP),
    ("assert", cf::ASSERT_OP),
    ("constant", arith::CONSTANT_OP),
    ("addi", arith::ADDI_OP),
    ("subi", arith::SUBI_OP),
    ("muli", arith::MULI_OP),
    ("addf", arith::ADDF_OP),
    ("subf", arith::SUBF_OP),
    ("mulf", arith::MULF_OP),
    ("divf", arith::DIVF_OP),
    ("remf", arith::REMF_OP),
    ("negf", arith::NEGF_OP),
    ("cmpi", arith::CMPI_OP),
    ("cmpf", arith::CMPF_OP),
    ("select", arith::SELECT_OP),
    ("trunci", arith::TRUNCI_OP),
    ("sitofp", arith::SITOFP_OP),
    ("uitofp", arith::UITOFP_OP),
    ("fptosi", arith::FPTOSI_OP),
    ("fptoui", arith::FPTOUI_OP),
    ("index_cast", arith::INDEX_CAST_OP),
    ("bitcast", arith::BITCAST_OP),
    ("maxsi", arith::MAXSI_OP),
    ("maxui", arith::MAXUI_OP),
    ("minsi", arith::MINSI_OP),
    ("minui", arith::MINUI_OP),
    ("and", arith::ANDI_OP),
    ("or", arith::ORI_OP),
    ("xor", arith::XORI_OP),
    ("divis", arith::DIVSI_OP),
    ("diviu", arith::DIVUI_OP),
    ("remis", arith::REMSI_OP),
    ("remiu", arith::REMUI_OP),
    ("divi_signed", arith::DIVSI_OP),
    ("divi_unsigned", arith::DIVUI_OP),
    ("remi_signed", arith::REMSI_OP),
    ("remi_unsigned", arith::REMUI_OP),
    ("ceildivi_signed", arith::CEILDIVSI_OP),
    ("floordivi_signed", arith::FLOORDIVSI_OP),
    ("shift_left", arith::SHLI_OP),
    ("shlis", arith::SHLI_OP),
    ("shift_right_signed", arith::SHRSI_OP),
    ("shift_right_unsigned", arith::SHRUI_OP),
    ("sexti", arith::EXTSI_OP),
    ("zexti", arith::EXTUI_OP),
    ("fpext", arith::EXTF_OP),
    ("fptrunc", arith::TRUNCF_OP),
    ("maxf", arith::MAXIMUMF_OP),
    ("minf", arith::MINIMUMF_OP),
    ("arith.maxf", arith::MAXIMUMF_OP),
    ("arith.minf", arith::MINIMUMF_OP),
    ("absf", math::ABSF_OP),
    ("atan", math::ATAN_OP),
    ("atan2", math::ATAN2_OP),
    ("copysign", math::COPYSIGN_OP),
    ("cos", math::COS_OP),
    ("exp", math::EXP_OP),
    ("exp2", math::EXP2_OP),
    ("log", math::LOG_OP),
    ("log10", math::LOG10_OP),
    ("log1p", math::LOG1P_OP),
    ("log2", math::LOG2_OP),
    ("powf", math::POWF_OP),
    ("rsqrt", math::RSQRT_OP),
    ("sin", math::SIN_OP),
    ("sqrt", math::SQRT_OP),
    ("tanh", math::TANH_OP),
    ("ceilf", math::CEIL_OP),
    ("floorf", math::FLOOR_OP),
    ("fmaf", math::FMA_OP),
    ("math.abs", math::ABSF_OP),
    ("loop.for", scf::FOR_OP),
    ("loop.if", scf::IF_OP),
    ("loop.parallel", scf::PARALLEL_OP),
    ("loop.yield", scf::YIELD_OP),
    ("loop.terminator", scf::YIELD_OP),
]);

/// A function without a body was taken as private.
pub(crate) fn function<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    p.current_syntax(op)?;
    if p.ir.entry_block(op.regions[0]).is_none() && op.attr("sym_visibility").is_none() {
        op.set_attr("sym_visibility", p.cx.string_attr("private"));
        p.respell(Span::at(op.loc.span.end), " private");
    }
    Ok(())
}

/// One op made both numbers and functions.
pub(crate) fn constant<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    if p.at_kind(TokenKind::Symbol) {
        *op = p.ir.new_op(func::CONSTANT_OP, op.loc);
    }
    p.current_syntax(op)
}

/// The predicate was in quotes.
pub(crate) fn comparison<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    if p.at_kind(TokenKind::String) {
        p.respell(p.here(), p.spelling().trim_matches('"'));
    }
    p.current_syntax(op)
}
