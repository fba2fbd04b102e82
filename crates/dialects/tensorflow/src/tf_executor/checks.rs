use irlab_ir::*;

use super::{data_operands, is_control, terminator};
use crate::tf::operands::Tensors;
use crate::tf_executor;
use crate::tf_type::{broadcast_compatible, broadcast_type, dtype, subtypes};

rule! {
    /// The nodes of a graph run in any order that their edges allow, and a node whose input is dead does not run
    /// at all. Ordinary ops know nothing of that, so they go into islands, where they run in order.
    NODES = "tf_executor.graph-nodes", "A graph holds only the executor's nodes",
    bad: graph!("", "\"tf.NoOp\"() : () -> ()"),
    good: graph!("", "tf_executor.island wraps \"tf.NoOp\"() : () -> ()"),
}

rule! {
    /// A graph ends with a fetch, whose first operands are the graph's results. Any that follow are control
    /// edges, from the nodes that must run although nothing reads them.
    FETCH = "tf_executor.fetch", "A fetch gives the graph's results, and then control edges",
    bad: function!("%x: tensor<f32>", "%r = \"tf_executor.graph\"() ({", "  tf_executor.fetch", "}) : () -> tensor<f32>"),
    good: function!("%x: tensor<f32>", "%r = \"tf_executor.graph\"() ({", "  tf_executor.fetch %x : tensor<f32>", "}) : () -> tensor<f32>"),
}

rule! {
    /// An island uses values from the graph directly, so its block has no arguments. It ends with a yield of its
    /// data results. Its last result is a control edge, which it makes itself and does not yield.
    ISLAND = "tf_executor.island", "An island yields all its results but the control edge",
    bad: graph!("", "%a = tf_executor.island {}", "%b:2 = tf_executor.island {", "  tf_executor.yield %a : !tf_executor.control", "}"),
    good: graph!("", "%a = tf_executor.island {}", "%b = tf_executor.island(%a) {", "  tf_executor.yield", "}"),
}

rule! {
    /// A switch or a merge hands a tensor on unchanged, so what comes out has the elements of what goes in, and
    /// a compatible shape. A reference may be read on the way, but a value cannot turn into a reference.
    ROUTED = "tf_executor.routed-types", "A switch or a merge hands on the tensor that it gets",
    bad: graph!("%a: tensor<4xf32>, %b: tensor<8xf32>", "%m:3 = tf_executor.Merge %a, %b : (tensor<4xf32>, tensor<8xf32>) -> (tensor<8xf32>, tensor<i32>, !tf_executor.control)"),
    good: graph!("%a: tensor<4xf32>, %b: tensor<8xf32>", "%m:3 = tf_executor.Merge %a, %b : (tensor<4xf32>, tensor<8xf32>) -> (tensor<?xf32>, tensor<i32>, !tf_executor.control)"),
}

rule! {
    /// A loop's back edge would be a use before its definition, so it is cut in two. The source gives a token,
    /// and the one sink that takes it sends the value for the next iteration, of the same type.
    BACK_EDGE = "tf_executor.next-iteration", "Each source of a back edge has one sink of its type",
    bad: graph!("", "%value, %token, %done = tf_executor.NextIteration.Source : tensor<f32>"),
    good: graph!("", "%value, %token, %done = tf_executor.NextIteration.Source : tensor<f32>", "tf_executor.NextIteration.Sink[%token] %value : tensor<f32>"),
}

pub fn controls_are_last(ir: &Ir, op: Op) -> bool {
    ir.operands(op)[data_operands(ir, op).len()..].iter().all(|&operand| is_control(ir, operand))
}

fn feeds(ir: &Ir, op: Op, result: usize) -> bool {
    let (data, result) = (ir.operand_type(op, 0), ir.result_types(op)[result]);
    ir.is_shaped(data) && ir.is_shaped(result) && broadcast_compatible(ir, data, result)
}

pub fn feeds_first_result(ir: &Ir, op: Op) -> bool {
    feeds(ir, op, 0)
}

pub fn feeds_second_result(ir: &Ir, op: Op) -> bool {
    feeds(ir, op, 1)
}

pub fn graph(ir: &Ir, op: Op) -> Result {
    for node in ir.child_ops(op) {
        require!(
            ir.info(node).dialect == ir.info(op).dialect,
            ir,
            node,
            NODES,
            "unallowed inside a tf_executor.graph region"
        );
        require!(
            !ir.is(node, tf_executor::GRAPH_OP),
            ir,
            node,
            NODES,
            "unallowed directly inside another tf_executor.graph"
        );
    }
    let (fetch, results) = (terminator(ir, op), ir.result_types(op));
    require!(
        ir.is(fetch, tf_executor::FETCH_OP),
        ir,
        fetch,
        FETCH,
        "invalid tf_executor.graph terminator, fetch expected"
    );
    require!(
        ir.operands(fetch).len() >= results.len(),
        ir,
        fetch,
        FETCH,
        "does not have enough operands to cover the graph returned values"
    );
    let data = ir.types_of(data_operands(ir, fetch));
    for (index, &ty) in data.iter().enumerate() {
        require!(index < results.len(), ir, fetch, FETCH, "operand #{index} does not have a graph results to bind");
        require!(
            ty == results[index],
            ir,
            fetch,
            FETCH,
            "operand #{index} type mismatch graph results ('{}' != '{}')",
            ir.show(results[index]),
            ir.show(ty)
        );
    }
    require!(
        data.len() == results.len(),
        ir,
        fetch,
        FETCH,
        "operand #{} is a control type, can't be bound to a graph result",
        data.len()
    );
    Ok(())
}

pub fn island(ir: &Ir, op: Op) -> Result {
    require!(ir.arguments(ir.body(op, 0)).is_empty(), ir, op, ISLAND, "expects body without any arguments");
    let (last, count) = (terminator(ir, op), ir.results(op).len() - 1);
    require!(
        ir.is(last, tf_executor::YIELD_OP),
        ir,
        last,
        ISLAND,
        "invalid tf_executor.island terminator, yield expected"
    );
    let yielded = ir.operands(last);
    require!(yielded.len() == count, ir, last, ISLAND, "has {} operand, but island returns {count}", yielded.len());
    for (index, (&value, &ty)) in yielded.iter().zip(ir.result_types(op)).enumerate() {
        require!(ir.type_of(value) == ty, ir, last, ISLAND, "operand #{index} type mismatch island results");
    }
    let data = data_operands(ir, last).len();
    require!(data == count, ir, last, ISLAND, "unexpected control type for operand #{data}");
    Ok(())
}

fn check_routed(ir: &Ir, op: Op, from: Type, to: Type, wanted: &str) -> Result {
    let is_ref = |ty| dtype(ir, ty) != ir.element_type(ty);
    let (shown_from, shown_to) = (ir.show(from), ir.show(to));
    require!(
        is_ref(from) || !is_ref(to),
        ir,
        op,
        ROUTED,
        "expects same operand and output element type but got '{shown_from}' vs '{shown_to}'"
    );
    let kind = |ty| match ir.type_kind(dtype(ir, ty)) {
        TypeKind::Custom(custom) if subtypes(ir, ty).is_some() => {
            ir.intern_type(TypeKind::Custom(Custom { id: custom.id, params: [].into() }))
        }
        _ => dtype(ir, ty),
    };
    let fits = kind(from) == kind(to) && broadcast_type(ir, from, to).is_some();
    require!(fits, ir, op, ROUTED, "expects {wanted} but got '{shown_from}' vs '{shown_to}'");
    Ok(())
}

pub fn switch_n(ir: &Ir, op: Op) -> Result {
    let (wanted, count, data) = (ir.int_or_default(op, "num_outs"), ir.results(op).len() - 1, ir.operand_type(op, 0));
    require!(wanted == count as i64, ir, op, ROUTED, "expect `num_outs` ({wanted}) results but got {count}");
    require!(
        ir.is_tensor(data),
        ir,
        op,
        ROUTED,
        "expects data operand to have tensor type but got '{}'",
        ir.show(data)
    );
    ir.result_types(op)[..count].iter().try_for_each(|&output| {
        require!(
            ir.is_tensor(output),
            ir,
            op,
            ROUTED,
            "expects outputs to have tensor type but got '{}'",
            ir.show(output)
        );
        check_routed(ir, op, data, output, "data operand to be broadcastable with all output types")
    })
}

pub fn merge(ir: &Ir, op: Op) -> Result {
    require!(!ir.operands(op).is_empty(), ir, op, ROUTED, "expects at least one operand");
    require!(!data_operands(ir, op).is_empty(), ir, op, ROUTED, "expects a non-control input");
    ir.types_of(data_operands(ir, op)).into_iter().try_for_each(|input| {
        require!(
            ir.is_tensor(input),
            ir,
            op,
            ROUTED,
            "expects data operands to have tensor type but got '{}'",
            ir.show(input)
        );
        check_routed(ir, op, input, ir.result_type(op), "all operands to be broadcastable with output type")
    })
}

pub fn source(ir: &Ir, op: Op) -> Result {
    let token = ir.results(op)[1];
    require!(ir.has_one_use(token), ir, op, BACK_EDGE, "expects a single user for produced token");
    require!(
        ir.users(token).all(|user| ir.is(user, tf_executor::NEXT_ITERATION_SINK_OP)),
        ir,
        op,
        BACK_EDGE,
        "token should be consumed by a sink op"
    );
    Ok(())
}

pub fn sink(ir: &Ir, op: Op) -> Result {
    const SOURCE: &str = tf_executor::NEXT_ITERATION_SOURCE_OP;
    let token = ir.operand(op, 0);
    let Some(source) = ir.defined_by(token, SOURCE) else {
        let directly = if ir.defining_op(token).is_none() { "directly " } else { "" };
        return Err(op_error!(ir, op, BACK_EDGE, "expects a token {directly}produced by a {SOURCE} op: "));
    };
    let (sent, received) = (ir.operand_type(op, 1), ir.result_type(source));
    require!(
        sent == received,
        ir,
        op,
        BACK_EDGE,
        "input type '{}' mismatch the {SOURCE} output type: '{}'",
        ir.show(sent),
        ir.show(received)
    );
    Ok(())
}
