use irlab_dialects_core::func;
use irlab_ir::*;
use irlab_passes::*;

use super::conversion::{graphs, nodes};
use super::terminator;
use crate::tf_executor;

pub static PASS: Pass = Pass {
    name: "tf-executor-graph-pruning",
    class: "ExecutorGraphPruningPass",
    description: "Erases the nodes of a graph that nothing fetched depends on",
    anchor: Anchor::Op(func::FUNC_OP),
    options: &[PassOption {
        name: "ops-to-preserve",
        description: "Names of ops that stay",
        kind: OptionKind::List,
        default: "",
    }],
    run: |runner, function, options| {
        let rw = &mut runner.rw;
        // A graph that was imported without a list of outputs may have any node fetched later.
        if rw.attr_str(function, "sym_name") != Some("main") || rw.has_attr(function, "tf.entry_function") {
            let preserved = options.list("ops-to-preserve");
            graphs(rw, function).into_iter().for_each(|graph| prune(rw, graph, &preserved));
        }
        Ok(())
    },
};

fn must_run(ir: &Ir, node: Op, preserved: &[&str]) -> bool {
    let is_essential =
        |op| own_effects(ir, op).is_some_and(|effects| effects.iter().any(|effect| effect.resource == "must run"));
    ir.pre_order(node).into_iter().any(|op| preserved.contains(&ir.op_name(op)) || is_essential(op))
}

/// The nodes of `graph` whose results `node` or an op inside it uses.
pub fn producers(ir: &Ir, graph: Op, node: Op) -> Vec<Op> {
    let used = ir.pre_order(node).into_iter().flat_map(|op| ir.operands(op));
    used.filter_map(|&value| ir.defining_op(value)).filter(|&source| ir.parent_op(source) == Some(graph)).collect()
}

fn prune(rw: &mut Rewriter, graph: Op, preserved: &[&str]) {
    let (nodes, mut needed) = (nodes(rw, graph), HashSet::new());
    let mut pending: Vec<_> = nodes.iter().copied().filter(|&node| must_run(rw, node, preserved)).collect();
    pending.push(terminator(rw, graph));
    while let Some(node) = pending.pop() {
        if needed.insert(node) {
            pending.extend(producers(rw, graph, node));
            if rw.is(node, tf_executor::NEXT_ITERATION_SOURCE_OP) {
                pending.extend(rw.users(rw.results(node)[1]));
            }
        }
    }
    for node in nodes.into_iter().rev().filter(|node| !needed.contains(node)) {
        rw.erase(node);
        rw.report(node, "prune", "nothing that is fetched depends on it");
    }
}
