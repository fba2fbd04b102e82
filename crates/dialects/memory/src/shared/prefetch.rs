//! `, read, locality<3>, data`: how both prefetch ops end.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

rule! {
    /// A prefetch becomes one machine instruction, which has forms for reading and for writing, and for the
    /// data and the instruction cache. The op names one of each.
    PREFETCH_HINTS = "memref.prefetch-hints", "A prefetch is for `read` or `write`, of `data` or `instr`",
    bad: "func.func @f(%m: memref<8xf32>, %i: index) {\n  memref.prefetch %m[%i], load, locality<3>, data : memref<8xf32>\n  return\n}",
    good: "func.func @f(%m: memref<8xf32>, %i: index) {\n  memref.prefetch %m[%i], read, locality<3>, data : memref<8xf32>\n  return\n}",
}

pub const HINTS: [&str; 3] = ["isWrite", "localityHint", "isDataCache"];

/// Reads the hints, the attributes and the type of the memref.
pub fn parse_hints(p: &mut Parser, op: &mut NewOp) -> Result<Type> {
    p.expect(",")?;
    let access = p.keyword()?;
    [",", "locality", "<"].into_iter().try_for_each(|token| p.expect(token))?;
    let start = p.here();
    let locality = p.attr_of_type(Some(Type::I32))?;
    if p.cx.as_ap_int(locality).is_none() {
        return Err(p.fail(p.since(start), "invalid kind of attribute specified"));
    }
    [">", ","].into_iter().try_for_each(|token| p.expect(token))?;
    let cache = p.keyword()?;
    p.attr_dict(op)?;
    p.expect(":")?;
    let ty = super::parse_memref_type(p)?;
    if !matches!(access, "read" | "write") {
        return Err(p.fail_under(&PREFETCH_HINTS, op.loc.span, "rw specifier has to be 'read' or 'write'"));
    }
    if !matches!(cache, "data" | "instr") {
        return Err(p.fail_under(&PREFETCH_HINTS, op.loc.span, "cache type has to be 'data' or 'instr'"));
    }
    let values = [Attr::bool(access == "write"), locality, Attr::bool(cache == "data")];
    HINTS.into_iter().zip(values).for_each(|(name, value)| op.set_attr(name, value));
    Ok(ty)
}

pub fn print_hints(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(if ir.attr(op, HINTS[0]) == Some(Attr::TRUE) { ", write, locality<" } else { ", read, locality<" });
    p.int(ir.attr_int(op, HINTS[1]).unwrap_or(0));
    p.text(if ir.attr(op, HINTS[2]) == Some(Attr::TRUE) { ">, data" } else { ">, instr" });
    p.attr_dict(op, &[HINTS[0], HINTS[1], HINTS[2], "map"]);
    super::print_colon_types(p, &ir.operands(op)[..1]);
}
