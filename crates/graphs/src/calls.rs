//! Which function mentions which. It goes by the names in the text, so it knows the calls of any dialect.

use irlab_ir::{HashMap, HashMapExt, Op};
use irlab_navigate::{Chunk, Target, count};

use crate::graph::{Edge, Graph, Look, Node};
use crate::{is_function, symbol_title};

pub fn graph(chunk: &Chunk, at: u32) -> Graph {
    let (ir, names) = (&chunk.ir, chunk.names());
    // A declaration of an unknown dialect has no region to tell it by.
    let is_callable =
        |op: Op| is_function(chunk, op) || ir.symbol_name(op).is_some() && chunk.op_name(op).ends_with("func");
    let functions: Vec<_> = chunk.ops.iter().copied().filter(|&op| is_callable(op)).collect();
    let numbers: HashMap<Op, usize> = functions.iter().copied().zip(0..).collect();
    let around = |op: Option<Op>| ir.ancestors(op?).find_map(|outer| numbers.get(&outer).copied());
    let (mut edges, mut counts) = (Vec::new(), HashMap::new());
    for &mention in names.mentions.iter().filter(|&&mention| !names.is_definition(mention)) {
        if let Target::Symbol(callee) = names.of(mention).target
            && let Some((from, &to)) = around(mention.op).zip(numbers.get(&callee))
        {
            let count = counts.entry((from, to)).or_insert_with(|| {
                edges.push(Edge::new(from, to));
                0
            });
            *count += 1;
        }
    }
    for edge in edges.iter_mut().filter(|edge| counts[&(edge.from, edge.to)] > 1) {
        edge.label = format!("×{}", counts[&(edge.from, edge.to)]);
    }
    Graph::choose(functions.len(), edges, around(chunk.op_at(at)), 0, &mut |index| {
        let op = functions[index];
        let (detail, look) = match ir.pre_order(op).len() - 1 {
            0 => ("declared".into(), Look::Given),
            ops => (count(ops, "op"), Look::Plain),
        };
        let lines = vec![symbol_title(chunk, op), detail];
        Node::new(lines, chunk.first_line(ir.loc(op).span), if chunk.is_faulty(op) { Look::Faulty } else { look })
    })
}
