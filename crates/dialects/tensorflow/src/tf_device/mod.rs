//! Where ops run: on which device, side by side, or replicated.

mod replicate;

use irlab_ir::*;
use irlab_verify::SymbolTables;

use crate::tf::checks::calls::required_function;
use crate::tf::checks::control_flow::yielded_values;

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
