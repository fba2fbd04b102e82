pub mod fold;

use irlab_ir::{Ir, Op};
use irlab_syntax::Namer;

include!(concat!(env!("OUT_DIR"), "/index.rs"));

fn name_constant(ir: &Ir, op: Op, namer: &mut Namer) {
    namer.name(ir.result(op), format_args!("idx{}", ir.attr_int(op, "value").unwrap_or_default()));
}
