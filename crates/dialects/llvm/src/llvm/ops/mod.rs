//! The syntax and the rules of the ops, by theme.

pub mod aggregates;
pub mod atomics;
pub mod branches;
pub mod bundles;
pub mod call_syntax;
pub mod calls;
pub mod casts;
pub mod compare;
pub mod constants;
pub mod exceptions;
pub mod flags;
pub mod fold;
pub mod functions;
pub mod gep;
pub mod globals;
pub mod keywords;
pub mod memory;
pub mod symbols;
pub mod vectors;

use irlab_ir::*;

/// The type that an attribute of the op holds. Nothing if the op is not valid.
fn type_attr(ir: &Ir, op: Op, name: &str) -> Option<Type> {
    ir.as_type(ir.attr(op, name)?)
}

fn operand_type(ir: &Ir, op: Op, index: usize) -> Type {
    ir.type_of(ir.operand(op, index))
}

fn result_type(ir: &Ir, op: Op) -> Type {
    ir.result_types(op)[0]
}

/// The innermost `llvm.func` around the op.
fn enclosing_function(ir: &Ir, op: Op) -> Option<Op> {
    ir.ancestors(op).find(|&outer| outer != op && ir.is(outer, super::FUNC_OP))
}
