//! TensorFlow's dataflow graphs, with their control edges and the control flow of TensorFlow 1.

mod checks;
mod coarsening;
mod conversion;
mod feeding;
mod patterns;
mod pruning;
mod syntax;

use irlab_ir::*;
use irlab_syntax::Parser;

use crate::tf_type::is;

include!(concat!(env!("OUT_DIR"), "/tf_executor.rs"));

fn unknown_type(p: &mut Parser) -> Result<Type> {
    let (start, mnemonic) = (p.here(), p.keyword()?);
    Err(p.fail(start, format!("unknown tf_executor type: {mnemonic}")))
}

fn control_type(cx: &Context) -> Type {
    cx.custom_type(CONTROL_TYPE, &[])
}

fn is_control(ir: &Ir, value: Value) -> bool {
    is(ir, ir.type_of(value), CONTROL_TYPE)
}

/// The operands that come before the first control input.
fn data_operands<'a>(ir: &'a Ir, op: Op) -> &'a [Value] {
    let operands = ir.operands(op);
    &operands[..operands.iter().take_while(|&&operand| !is_control(ir, operand)).count()]
}

/// The last op in a graph or an island.
fn terminator(ir: &Ir, op: Op) -> Op {
    ir.last_op(ir.body(op, 0)).expect("the block is not empty")
}

/// The one op in an island that yields just that op's results.
fn wrapped_op(ir: &Ir, island: Op) -> Option<Op> {
    let (first, last) = (ir.first_op(ir.body(island, 0))?, terminator(ir, island));
    (ir.next_op(first) == Some(last) && ir.results(first) == ir.operands(last)).then_some(first)
}
