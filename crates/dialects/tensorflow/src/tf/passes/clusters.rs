//! Moves the reads and writes of variables out of each `tf_device.cluster`, which can then be compiled as a pure function.

use irlab_dialects_core::builtin;
use irlab_ir::*;
use irlab_passes::*;

use super::hoisting::accessed_variables;
use super::lifting::Lifter;
use super::variables::*;
use crate::tf::build::Build;
use crate::tf::operands::Tensors;
use crate::tf_type::{refined, variable_type};
use crate::{tf, tf_device};

pub static PASS: Pass = Pass {
    name: "tf-resource-op-lifting",
    class: "ResourceOpLiftingPass",
    description: "Moves reads and writes of variables out of clusters",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[],
    run: |runner, module, _| {
        if runner.declines_any_text(&PASS, module) {
            return Ok(());
        }
        let rw = &mut runner.rw;
        let mut lifter = Lifter::new(rw, module);
        lifter.assumes_initialized = true;
        for cluster in
            lifter.library.ops(rw).into_iter().filter(|&op| rw.is(op, tf_device::CLUSTER_OP)).collect::<Vec<_>>()
        {
            let block = rw.body(cluster, 0);
            lifter.simplify_block(rw, block);
            lift_out(rw, cluster, block);
        }
        Ok(())
    },
};

/// The `shared_name` of a variable that no other op can open.
const ANONYMOUS: &str = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

/// A cluster runs only once its variables have values.
pub fn assume_initialized(rw: &mut Rewriter, block: Block) {
    for op in rw.ops(block).filter(|&op| rw.is(op, "tf.VarIsInitializedOp")).collect::<Vec<_>>() {
        rw.insert_before(op);
        let yes = rw.ints(rw.loc(op), Type::I1, &[], &[1]);
        let yes = rw.cast(rw.loc(op), yes, rw.result_type(op));
        rw.replace(op, &[yes]);
        rw.report(op, "initialized", "a cluster's variables are initialized before it runs");
    }
}

fn remove_anonymous_variables(rw: &mut Rewriter, block: Block) {
    let is_anonymous = |&op: &Op| rw.is(op, tf::VAR_HANDLE_OP_OP) && rw.str_or_default(op, "shared_name") == ANONYMOUS;
    for handle in rw.ops(block).filter(is_anonymous).collect::<Vec<_>>() {
        let uses: Vec<_> = rw.uses(rw.result(handle)).collect();
        if uses.iter().all(|each| each.index == 0 && matches!(rw.op_name(each.op), ASSIGN | "tf.DestroyResourceOp")) {
            for each in uses {
                rw.erase(each.op);
            }
            rw.erase(handle);
            rw.report(handle, "dead-variable", "an anonymous variable is never read");
        }
    }
}

/// An access like `old`, which is no longer on the cluster's device.
fn moved_access<'c>(ir: &Ir<'c>, old: Op, operands: &[Value]) -> NewOp<'c> {
    let mut new = ir.new_op(ir.op_name(old), ir.loc(old)).operands(operands);
    if ir.is(old, ASSIGN) {
        new.set_attr("validate_shape", Attr::FALSE);
    }
    for entry in ir.all_attrs(old) {
        let name = ir.cx.name_str(entry.name);
        if name != "device" {
            new.set_attr(name, entry.value);
        }
    }
    new
}

fn lift_out(rw: &mut Rewriter, cluster: Op, block: Block) {
    remove_anonymous_variables(rw, block);
    let mut writes = Vec::new();
    for (handle, accesses) in accessed_variables(rw, cluster, &[block]) {
        // The block is simplified, so its reads come before its one write.
        let (reads, written): (Vec<Op>, Vec<Op>) = accesses.iter().partition(|&&access| rw.is(access, READ));
        if let Some(&first) = reads.first() {
            let mut hints: Vec<_> = variable_type(rw, rw.type_of(handle)).into_iter().collect();
            hints.extend(reads.iter().map(|&read| rw.result_type(read)));
            let ty =
                hints.into_iter().fold(rw.result_type(first), |known, hint| refined(rw, known, hint).unwrap_or(known));
            rw.insert_before(cluster);
            let value = rw.create_value(moved_access(rw, first, &[handle]).results(&[ty]));
            for read in reads {
                if rw.uses(rw.result(read)).all(|each| rw.op_name(each.op).starts_with("tf.")) {
                    rw.replace(read, &[value]);
                } else {
                    replace_read(rw, read, value);
                }
            }
            rw.report(cluster, "lift-read", "the variable is read before the cluster");
        }
        writes.extend(written);
    }
    let Some(last) = rw.last_op(block).filter(|_| !writes.is_empty()) else { return };
    let values: Values = writes.iter().map(|&write| rw.operand(write, 1)).collect();
    rw.modify(last, |ir| ir.set_operands(last, &[ir.operands(last), &values].concat()));
    let (mut new, count) = (rw.describe(cluster), rw.results(cluster).len());
    new.result_types.extend(rw.types_of(&values));
    new.regions = new.regions.iter().map(|&region| rw.take_blocks(region)).collect();
    rw.insert_before(cluster);
    let lifted = rw.create(new);
    for (index, &write) in writes.iter().enumerate() {
        rw.create(moved_access(rw, write, &[rw.operand(write, 0), rw.results(lifted)[count + index]]));
    }
    for write in writes {
        rw.erase(write);
    }
    rw.replace(cluster, &Values::from(&rw.results(lifted)[..count]));
    rw.report(cluster, "lift-writes", "the cluster returns the values of variables, which are written after it");
}
