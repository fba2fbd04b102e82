//! Names the ops whose result has no known rank, though their operands do.

use irlab_ir::*;

use super::flow::is_tensorflow;
use crate::tf;
use crate::tf::passes::journey::callee_attrs;
use crate::tf::passes::variables::READ;
use crate::tf_type::subtypes;

rule! {
    /// Shapes are inferred forwards, from an op's operands to its results. Once an op gives a result of unknown
    /// rank, most ops after it do too. Either its result depends on values that are known only when it runs, or
    /// irlab has no shape function for it. A `tf.EnsureShape`, or a type that you write, restores the shape.
    LOST_SHAPE = "tf.shape-lost", "An op's result has a known rank if its operands do",
}

const MOST_REMARKS: usize = 10;

pub fn lost_shapes(ir: &Ir, module: Op) -> Vec<Error> {
    let is_unranked = |&value: &Value| {
        let ty = ir.type_of(value);
        ir.is_tensor(ty) && ir.shape(ty).is_none() && subtypes(ir, ty).is_none()
    };
    let loses_rank = |&op: &Op| {
        let hands_on = ir.is(op, tf::CAST_OP) || callee_attrs(ir, op).is_some() || !ir.regions(op).is_empty();
        is_tensorflow(ir, op)
            && !hands_on
            && ir.results(op).iter().any(is_unranked)
            && !ir.operands(op).iter().any(is_unranked)
    };
    let mut remarks = Vec::new();
    for op in ir.pre_order(module).into_iter().filter(loses_rank).take(MOST_REMARKS) {
        let help = match ir.op_name(op) {
            READ => "The type of its handle does not give the variable's shape.",
            name if ir.info(op).schema.is_none() && tf::registry::find(name).is_none() => {
                "irlab has no definition for this op."
            }
            _ => "It depends on what is known only when the op runs, or irlab has no shape function for this op.",
        };
        remarks.push(ir.error(op, &LOST_SHAPE, format!("the shape is lost at '{}'", ir.op_name(op))).help(help));
    }
    remarks
}
