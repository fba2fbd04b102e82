//! Between a graph and a plain list of ops.

use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;

use super::{control_type, data_operands, terminator};
use crate::tf_executor;

rule! {
    /// Islands can be run one after another, as plain ops. Switches, merges and frames cannot: they work by
    /// leaving parts of the graph dead, which a list of ops has no way to say. They have to become `tf.If` and
    /// `tf.While` first.
    ONLY_ISLANDS = "tf_executor.only-islands", "Only a graph of islands becomes a list of ops",
    bad: graph!("", "%done = tf_executor.ControlTrigger {}"),
    good: graph!("", "%done = tf_executor.island {}"),
    args: ["--tf-executor-to-functional-conversion"],
}

pub static TO_FUNCTIONAL: Pass = Pass {
    name: "tf-executor-to-functional-conversion",
    class: "ExecutorDialectToFunctionalPass",
    description: "Replaces each graph by the ops of its islands",
    anchor: Anchor::Op(func::FUNC_OP),
    options: &[],
    run: |runner, function, _| {
        let rw = &mut runner.rw;
        for graph in graphs(rw, function) {
            if let Some(node) = nodes(rw, graph).into_iter().find(|&node| !rw.is(node, tf_executor::ISLAND_OP)) {
                return Err(op_error!(
                    rw,
                    node,
                    ONLY_ISLANDS,
                    "is not supported for lifting out of tf_executor.graph, expected tf_executor.island"
                ));
            }
            dissolve(rw, graph);
            rw.report(graph, "dissolve-graph", "the islands run one after another");
        }
        Ok(())
    },
};

pub static TO_EXECUTOR: Pass = Pass {
    name: "tf-functional-to-executor-conversion",
    class: "FunctionalToExecutorDialectConversionPass",
    description: "Wraps the body of a function in a graph with one island",
    anchor: Anchor::Op(func::FUNC_OP),
    options: &[],
    run: |runner, function, _| {
        wrap(&mut runner.rw, function);
        Ok(())
    },
};

/// The inner ones first.
pub fn graphs(ir: &Ir, root: Op) -> Vec<Op> {
    ir.post_order(root).into_iter().filter(|&op| ir.is(op, tf_executor::GRAPH_OP)).collect()
}

/// The ops of a graph or an island, without the terminator.
pub fn nodes(ir: &Ir, op: Op) -> Vec<Op> {
    ir.child_ops(op).filter(|&node| ir.next_op(node).is_some()).collect()
}

/// Moves the ops of an island into `block`, and gives its users what it yielded.
pub fn empty_island(rw: &mut Rewriter, island: Op, block: Block, before: Option<Op>) {
    nodes(rw, island).into_iter().for_each(|op| rw.move_op(op, block, before));
    for index in 0..rw.results(island).len() - 1 {
        rw.replace_all_uses(rw.results(island)[index], rw.operand(terminator(rw, island), index));
    }
}

/// Replaces a graph that has only islands by their ops.
pub fn dissolve(rw: &mut Rewriter, graph: Op) {
    let block = rw.parent_block(graph).expect("a graph is in a function");
    nodes(rw, graph).into_iter().for_each(|island| empty_island(rw, island, block, Some(graph)));
    rw.replace(graph, &Values::from(data_operands(rw, terminator(rw, graph))));
}

/// A new island at the insertion point, which is then at the end of its empty block.
pub fn new_island(rw: &mut Rewriter, loc: Loc, controls: &[Value], outputs: &[Type]) -> Op {
    let region = rw.create_region();
    let block = rw.create_block(region, None, &[]);
    let types = [outputs, &[control_type(rw)]].concat();
    let island =
        rw.create(rw.new_op(tf_executor::ISLAND_OP, loc).operands(controls).results(&types).regions(&[region]));
    rw.insert_at_end(block);
    island
}

fn wrap(rw: &mut Rewriter, function: Op) -> Option<()> {
    let (loc, block) = (rw.loc(function), rw.only_block(rw.regions(function)[0])?);
    let (ops, last) = (nodes(rw, function), rw.last_op(block).filter(|&last| rw.is(last, func::RETURN_OP))?);
    ensure(!matches!(ops[..], [only] if rw.is(only, tf_executor::GRAPH_OP)))?;
    let (returned, types, region) = (Values::from(rw.operands(last)), rw.operand_types(last), rw.create_region());
    let graph_block = rw.create_block(region, None, &[]);
    rw.insert_before(last);
    let graph = rw.create(rw.new_op(tf_executor::GRAPH_OP, loc).results(&types).regions(&[region]));
    rw.insert_at_end(graph_block);
    let island = new_island(rw, loc, &[], &types);
    ops.into_iter().for_each(|op| rw.move_op(op, rw.body(island, 0), None));
    rw.create(rw.new_op(tf_executor::YIELD_OP, loc).operands(&returned));
    rw.insert_at_end(graph_block);
    // With no result to fetch, the control edge keeps the island alive.
    rw.create(rw.new_op(tf_executor::FETCH_OP, loc).operands(&rw.results(island)[..types.len().max(1)]));
    rw.modify(last, |ir| ir.set_operands(last, &Values::from(ir.results(graph))));
    rw.report(graph, "wrap-in-graph", "the ops run in order, as one island");
    Some(())
}
