//! Where ops run: on which device, side by side, or replicated.

mod replicate;

use irlab_ir::*;
use irlab_passes::{Pattern, Patterns, ensure};
use irlab_verify::SymbolTables;

use crate::tf::checks::calls::required_function;
use crate::tf::checks::control_flow::yielded_values;
use crate::tf::rewrites::control_flow::drop_outer_results;
use crate::tf_type::{STRING_TYPE, is};

include!(concat!(env!("OUT_DIR"), "/tf_device.rs"));

macro_rules! side_by_side {
    ($results:literal) => {
        function!(
            "%a: tensor<f32>, %b: tensor<i32>",
            "%r:2 = \"tf_device.parallel_execute\"() ({",
            "  tf_device.return %a : tensor<f32>",
            "}, {",
            "  tf_device.return %b : tensor<i32>",
            concat!("}) : () -> ", $results)
        )
    };
}

rule! {
    /// Unlike the branches of an `if`, all regions of a `tf_device.parallel_execute` run, and there is at least
    /// one. Its results are what the first returns, then what the second returns, and so on.
    PARALLEL_RESULTS = "tf_device.parallel-results", "Parallel regions give their results one after another",
    bad: side_by_side!("(tensor<i32>, tensor<f32>)"),
    good: side_by_side!("(tensor<f32>, tensor<i32>)"),
}

fn parallel_execute(ir: &Ir, op: Op) -> Result {
    require!(!ir.regions(op).is_empty(), ir, op, PARALLEL_RESULTS, "must have at least one region.");
    let returned: Types =
        (0..ir.regions(op).len()).flat_map(|region| ir.types_of(yielded_values(ir, op, region))).collect();
    let results = ir.result_types(op);
    let agree =
        returned.iter().zip(results).all(|(returned, result)| returned == result) && returned.len() <= results.len();
    require!(
        agree,
        ir,
        op,
        PARALLEL_RESULTS,
        "output types must be a concatenated list of output types for each regions."
    );
    require!(
        returned.len() == results.len(),
        ir,
        op,
        PARALLEL_RESULTS,
        "number of output types ({}) must match the total number of outputs from all regions ({}).",
        results.len(),
        returned.len()
    );
    Ok(())
}

fn cluster_function(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    required_function(ir, symbols, op, "func").map(drop)
}

static LAUNCH: Patterns = Patterns(&[Pattern::new("DropEmptyLaunch", "there is nothing to run", |rw, op| {
    let (block, returned) = (rw.body(op, 0), Values::from(yielded_values(rw, op, 0)));
    ensure(
        rw.first_op(block) == rw.last_op(block)
            && rw.arguments(block).is_empty()
            && *rw.types_of(&returned) == *rw.result_types(op),
    )?;
    rw.replace(op, &returned);
    Some(())
})]);

static CLUSTER: Patterns =
    Patterns(&[Pattern::new("EliminatePassThroughResults", "the value comes from outside the cluster", |rw, op| {
        drop_outer_results(rw, op, should_bypass_cluster)
    })]);

/// TensorFlow does this only for strings, which an accelerator cannot hold, and not for one that goes into a variable.
fn should_bypass_cluster(ir: &Ir, result: Value) -> bool {
    is(ir, ir.element_type(ir.type_of(result)), STRING_TYPE)
        && !ir.users(result).any(|user| ir.is(user, "tf.AssignVariableOp"))
}
