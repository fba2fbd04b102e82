//! Turning the reads and writes of a variable into plain values, within one block.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::Rewriter;

use super::functions::Interface;
use crate::tf;
use crate::tf::build::Build;
use crate::tf::operands::Tensors;
use crate::tf_type::is_resource;

pub const READ: &str = tf::READ_VARIABLE_OP_OP;
pub const ASSIGN: &str = tf::ASSIGN_VARIABLE_OP_OP;

/// The users of a handle that are not plain reads or writes of it.
pub fn other_users(ir: &Ir, handle: Value) -> Vec<Op> {
    let is_access = |each: &Operand| each.index == 0 && (ir.is(each.op, READ) || ir.is(each.op, ASSIGN));
    ir.uses(handle).filter(|each| !is_access(each)).map(|each| each.op).collect()
}

/// Gives the users of a read the value that the variable is known to have.
pub fn replace_read(rw: &mut Rewriter, read: Op, value: Value) {
    rw.insert_before(read);
    let value = rw.cast(rw.loc(read), value, rw.result_type(read));
    rw.replace(read, &[value]);
    rw.report(read, "forward-variable", "the value of the variable is known here");
}

pub fn remove_identities(rw: &mut Rewriter, block: Block) {
    for op in rw.ops(block).filter(|&op| rw.is(op, tf::IDENTITY_OP) || rw.is(op, tf::IDENTITY_N_OP)).collect::<Vec<_>>()
    {
        let (inputs, outputs) = (rw.operand_types(op), rw.result_types(op));
        if *inputs == *outputs {
            rw.replace(op, &Values::from(rw.operands(op)));
            rw.report(op, "remove-identity", "an identity hides which variable a handle is");
        }
    }
}

/// Removes the casts and identities that give a handle another type, where its users take either.
pub fn remove_handle_casts(rw: &mut Rewriter, block: Block, has_fixed_type: impl Fn(Op) -> bool) {
    let Some(owner) = rw.block_owner(block) else { return };
    for op in rw.ops(block).filter(|&op| rw.is(op, tf::IDENTITY_OP) || rw.is(op, tf::CAST_OP)).collect::<Vec<_>>() {
        let (handle, alias) = (rw.operand(op, 0), rw.result(op));
        let takes_either = |each: Operand| match rw.op_name(each.op) {
            func::RETURN_OP => !has_fixed_type(owner),
            name => name.starts_with("tf."),
        };
        if is_handle(rw, handle) && is_handle(rw, alias) && rw.uses(alias).all(takes_either) {
            let is_returned = rw.uses(alias).any(|each| rw.is(each.op, func::RETURN_OP));
            rw.replace(op, &[handle]);
            if is_returned {
                Interface::of(rw, owner).apply(rw, |_| false);
            }
            rw.report(op, "remove-identity", "a cast hides which variable a handle is");
        }
    }
}

/// A read after a write gets the written value, and a write that is overwritten goes.
pub fn forward_writes(rw: &mut Rewriter, block: Block) {
    let mut last_writes = HashMap::new();
    for op in rw.ops(block).collect::<Vec<_>>() {
        if rw.is(op, READ) {
            if let Some(&write) = last_writes.get(&rw.operand(op, 0)) {
                replace_read(rw, op, rw.operand(write, 1));
            }
        } else if rw.is(op, ASSIGN) {
            if let Some(earlier) = last_writes.insert(rw.operand(op, 0), op) {
                rw.erase(earlier);
                rw.report(earlier, "dead-write", "the variable is written again before anything else uses it");
            }
        } else if !last_writes.is_empty() {
            rw.walk_post_order(op, &mut |inner| {
                rw.operands(inner).iter().for_each(|handle| _ = last_writes.remove(handle))
            });
        }
    }
}

pub fn remove_unread_locals(rw: &mut Rewriter, block: Block) {
    for local in rw.ops(block).filter(|&op| rw.is(op, tf::MLIR_LOCAL_VAR_OP_OP)).collect::<Vec<_>>() {
        let uses: Vec<_> = rw.uses(rw.result(local)).collect();
        if uses.iter().all(|each| each.index == 0 && rw.is(each.op, ASSIGN)) {
            uses.into_iter().for_each(|each| rw.erase(each.op));
            rw.erase(local);
            rw.report(local, "dead-variable", "a local variable is never read");
        }
    }
}

/// What a block does with a variable that it gets as an argument.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub is_read: bool,
    pub last_written: Option<Value>,
}

/// Makes each of these arguments the value of its variable, of this type, rather than the handle. Their users must be
/// reads and writes that are directly in the function's block.
pub fn pass_by_value(rw: &mut Rewriter, function: Op, variables: &[(Value, Type)]) -> Vec<Usage> {
    rw.modify(function, |ir| variables.iter().for_each(|&(argument, ty)| ir.set_type(argument, ty)));
    let mut usages: HashMap<_, _> = variables.iter().map(|&(argument, _)| (argument, Usage::default())).collect();
    // In order, so that a written value is never a read that is still to be replaced.
    for access in rw.child_ops(function).filter(|&op| rw.is(op, READ) || rw.is(op, ASSIGN)).collect::<Vec<_>>() {
        let argument = rw.operand(access, 0);
        let Some(usage) = usages.get_mut(&argument) else { continue };
        if rw.is(access, READ) {
            usage.is_read = true;
            replace_read(rw, access, usage.last_written.unwrap_or(argument));
        } else {
            usage.last_written = Some(rw.operand(access, 1));
            rw.erase(access);
            rw.report(access, "return-variable", "the written value is returned instead");
        }
    }
    variables.iter().map(|(argument, _)| usages[argument]).collect()
}

pub fn is_handle(ir: &Ir, value: Value) -> bool {
    is_resource(ir, ir.type_of(value))
}
