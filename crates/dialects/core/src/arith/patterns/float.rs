use irlab_ir::*;
use irlab_passes::*;

use super::{like, replace, sources_of_both};
use crate::arith;

pub static MULF: Patterns = Patterns(&[Pattern::new("MulFOfNegF", "-x * -y is x * y", cancel_signs)]);

pub static DIVF: Patterns = Patterns(&[Pattern::new("DivFOfNegF", "-x / -y is x / y", cancel_signs)]);

fn cancel_signs(rw: &mut Rewriter, op: Op) -> Option<()> {
    let operands = sources_of_both(rw, op, arith::NEGF_OP)?;
    replace(rw, op, like(rw, op, rw.op_name(op), &operands).with("fastmath", rw.attr(op, "fastmath")))
}
