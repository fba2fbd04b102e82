//! Gives the graph of a GraphDef arguments and results. Its dump has none, because a session names them only when it runs.

use irlab_dialects_core::builtin;
use irlab_ir::*;
use irlab_passes::*;

use super::conversion::nodes;
use super::terminator;
use crate::tf::build::Build;
use crate::tf::passes::functions::{Interface, Library, only_block};
use crate::tf::passes::journey::Journey;
use crate::tf::passes::subtypes::held_type;
use crate::tf::passes::variables::is_handle;
use crate::tf_type::handle_type;
use crate::{tf, tf_executor};

const ENTRY_FUNCTION: &str = "tf.entry_function";

pub static PASS: Pass = Pass {
    name: "tf-feed-and-fetch",
    class: "FeedAndFetch",
    description: "Gives a graph arguments and results",
    anchor: Anchor::Op(builtin::MODULE_OP),
    options: &[],
    run: |runner, module, _| {
        if !runner.declines_any_text(&PASS, module) {
            feed_and_fetch(&mut runner.rw, module);
        }
        Ok(())
    },
};

fn feed_and_fetch(rw: &mut Rewriter, module: Op) -> Option<()> {
    let library = Library::new(rw, module);
    let function = library.function(rw, rw.symbol_ref(rw.name("main")))?;
    let (block, last) = only_block(rw, function)?;
    let [graph] = nodes(rw, function)[..] else { return None };
    let is_bare = rw.arguments(block).is_empty() && rw.operands(last).is_empty() && rw.results(graph).is_empty();
    ensure(is_bare && rw.is(graph, tf_executor::GRAPH_OP) && !rw.has_attr(function, ENTRY_FUNCTION))?;
    let mut is_called = false;
    for op in rw.child_ops(module) {
        for_each_reference_within(rw, op, &mut |_, name| is_called |= library.function(rw, name) == Some(function));
    }
    ensure(!is_called)?;

    let outputs = outputs(rw, graph);
    ensure(!outputs.is_empty())?;
    let attrs = feed(rw, &library, block, graph);
    let graph = fetch(rw, graph, &outputs);
    let mut interface = Interface::of(rw, function);
    interface.arguments = attrs;
    interface.results = rw.results(graph).iter().map(|&result| (result, Vec::new())).collect();
    interface.apply(rw, |_| false);
    rw.modify(function, |ir| ir.set_attr(function, ENTRY_FUNCTION, ir.dictionary(&[])));
    rw.report(function, "update-signature", "the function takes the placeholders, and returns what is fetched");
    Some(())
}

/// The op of an island that has just one.
fn wrapped(ir: &Ir, node: Op) -> Option<Op> {
    match nodes(ir, node)[..] {
        [op] if ir.is(node, tf_executor::ISLAND_OP) => Some(op),
        _ => None,
    }
}

/// The results of the nodes that nothing uses, but for those that TensorFlow adds beside each variable. A traced function
/// ends each of its outputs in a `tf.Identity`, so if there are such nodes, only they count.
fn outputs(ir: &Ir, graph: Op) -> Values {
    let mut ends = Vec::new();
    for node in nodes(ir, graph) {
        let is_unused = ir.results(node).iter().all(|&result| ir.uses(result).next().is_none());
        let Some(op) = wrapped(ir, node).filter(|_| is_unused) else { continue };
        let is_bookkeeping = ir.operands(op).is_empty()
            || matches!(ir.op_name(op), tf::READ_VARIABLE_OP_OP | tf::VAR_IS_INITIALIZED_OP_OP);
        if !is_bookkeeping {
            ends.push((node, ir.is(op, tf::IDENTITY_OP)));
        }
    }
    let is_traced = ends.iter().any(|&(_, is_identity)| is_identity);
    ends.retain(|&(_, is_identity)| is_identity == is_traced);
    let results = ends.into_iter().flat_map(|(node, _)| ir.results(node));
    results.copied().filter(|&result| ir.is_tensor(ir.type_of(result))).collect()
}

/// Makes an argument of each placeholder, and gives the attributes of each.
fn feed(rw: &mut Rewriter, library: &Library, block: Block, graph: Op) -> Vec<Vec<NamedAttr>> {
    let mut all_attrs = Vec::new();
    for node in nodes(rw, graph) {
        let Some(op) = wrapped(rw, node).filter(|&op| rw.is(op, tf::PLACEHOLDER_OP)) else { continue };
        let (value, loc) = (rw.result(op), rw.loc(op));
        let held = if is_handle(rw, value) { held_type(rw, &Journey::of(rw, library, value)) } else { None };
        let ty = held.map_or(rw.type_of(value), |held| handle_type(rw, held));
        let argument = rw.add_argument(block, ty, loc);
        let name = rw.attr(op, "_user_specified_name");
        all_attrs.push(Vec::from_iter(name.map(|name| rw.named_attr("tf._user_specified_name", name))));
        // The island stays, since other nodes may wait for it.
        rw.insert_before(op);
        let fed = rw.cast(loc, argument, rw.type_of(value));
        rw.replace(op, &[fed]);
        rw.report(op, "feed", "the placeholder is now an argument");
    }
    all_attrs
}

/// Gives the graph that takes the place of `graph`, and has these results.
fn fetch(rw: &mut Rewriter, graph: Op, outputs: &[Value]) -> Op {
    let last = terminator(rw, graph);
    let fetched = [outputs, rw.operands(last)].concat();
    rw.modify(last, |ir| ir.set_operands(last, &fetched));
    let region = rw.create_region();
    let block = rw.create_block(region, None, &[]);
    rw.insert_before(graph);
    let new = rw.new_op(tf_executor::GRAPH_OP, rw.loc(graph)).results(&rw.types_of(outputs)).regions(&[region]);
    let new = rw.create(new);
    for node in rw.child_ops(graph).collect::<Vec<_>>() {
        rw.move_op(node, block, None);
    }
    rw.erase(graph);
    rw.report(new, "fetch", "no other node uses these values, so they are the graph's results");
    new
}
