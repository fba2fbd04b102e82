//! `vector.print`, and the name of `vector.vscale`.

use irlab_ir::*;
use irlab_syntax::Namer;

const NEWLINE: u64 = 1;

pub fn has_string_alone(ir: &Ir, op: Op) -> bool {
    !ir.has_attr(op, "stringLiteral") || ir.operands(op).is_empty() && ir.attr_enum(op, "punctuation") == Some(NEWLINE)
}

pub fn name_scale(ir: &Ir, op: Op, namer: &mut Namer) {
    namer.name_as(ir.result(op), "vscale");
}
