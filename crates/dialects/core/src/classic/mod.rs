//! The classic edition's spellings of the core ops.

use irlab_ir::*;
use irlab_syntax::hooks::ClassicOps;
use irlab_syntax::{Parser, TokenKind};

include!(concat!(env!("OUT_DIR"), "/std.rs"));

static OPS: ClassicOps = ClassicOps(&[
    ("func", "func.func"),
    ("builtin.func", "func.func"),
    ("module", "builtin.module"),
    ("return", "func.return"),
    ("call", "func.call"),
    ("call_indirect", "func.call_indirect"),
    ("br", "cf.br"),
    ("cond_br", "cf.cond_br"),
    ("switch", "cf.switch"),
    ("assert", "cf.assert"),
    ("constant", "arith.constant"),
    ("addi", "arith.addi"),
    ("subi", "arith.subi"),
    ("muli", "arith.muli"),
    ("addf", "arith.addf"),
    ("subf", "arith.subf"),
    ("mulf", "arith.mulf"),
    ("divf", "arith.divf"),
    ("remf", "arith.remf"),
    ("negf", "arith.negf"),
    ("cmpi", "arith.cmpi"),
    ("cmpf", "arith.cmpf"),
    ("select", "arith.select"),
    ("trunci", "arith.trunci"),
    ("sitofp", "arith.sitofp"),
    ("uitofp", "arith.uitofp"),
    ("fptosi", "arith.fptosi"),
    ("fptoui", "arith.fptoui"),
    ("index_cast", "arith.index_cast"),
    ("bitcast", "arith.bitcast"),
    ("maxsi", "arith.maxsi"),
    ("maxui", "arith.maxui"),
    ("minsi", "arith.minsi"),
    ("minui", "arith.minui"),
    ("and", "arith.andi"),
    ("or", "arith.ori"),
    ("xor", "arith.xori"),
    ("divis", "arith.divsi"),
    ("diviu", "arith.divui"),
    ("remis", "arith.remsi"),
    ("remiu", "arith.remui"),
    ("divi_signed", "arith.divsi"),
    ("divi_unsigned", "arith.divui"),
    ("remi_signed", "arith.remsi"),
    ("remi_unsigned", "arith.remui"),
    ("ceildivi_signed", "arith.ceildivsi"),
    ("floordivi_signed", "arith.floordivsi"),
    ("shift_left", "arith.shli"),
    ("shlis", "arith.shli"),
    ("shift_right_signed", "arith.shrsi"),
    ("shift_right_unsigned", "arith.shrui"),
    ("sexti", "arith.extsi"),
    ("zexti", "arith.extui"),
    ("fpext", "arith.extf"),
    ("fptrunc", "arith.truncf"),
    ("maxf", "arith.maximumf"),
    ("minf", "arith.minimumf"),
    ("arith.maxf", "arith.maximumf"),
    ("arith.minf", "arith.minimumf"),
    ("absf", "math.absf"),
    ("atan", "math.atan"),
    ("atan2", "math.atan2"),
    ("copysign", "math.copysign"),
    ("cos", "math.cos"),
    ("exp", "math.exp"),
    ("exp2", "math.exp2"),
    ("log", "math.log"),
    ("log10", "math.log10"),
    ("log1p", "math.log1p"),
    ("log2", "math.log2"),
    ("powf", "math.powf"),
    ("rsqrt", "math.rsqrt"),
    ("sin", "math.sin"),
    ("sqrt", "math.sqrt"),
    ("tanh", "math.tanh"),
    ("ceilf", "math.ceil"),
    ("floorf", "math.floor"),
    ("fmaf", "math.fma"),
    ("math.abs", "math.absf"),
    ("loop.for", "scf.for"),
    ("loop.if", "scf.if"),
    ("loop.parallel", "scf.parallel"),
    ("loop.yield", "scf.yield"),
    ("loop.terminator", "scf.yield"),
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
        *op = p.ir.new_op("func.constant", op.loc);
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
