use irlab_ir::*;
use irlab_passes::*;

use super::conversion::{dissolve, nodes};
use super::terminator;
use crate::tf_executor;

pub static GRAPH: Patterns = Patterns(&[Pattern::new(
    "HoistInnerOpsSingleIslandGraph",
    "a graph with one island or none has nothing to schedule",
    |rw, graph| {
        let first = rw.first_op(rw.body(graph, 0))?;
        ensure(
            rw.next_op(first).is_none_or(|second| rw.next_op(second).is_none() && rw.is(first, tf_executor::ISLAND_OP)),
        )?;
        dissolve(rw, graph);
        Some(())
    },
)]);

pub static ISLAND: Patterns =
    Patterns(&[Pattern::new("DropEmptyIsland", "the island does nothing and waits for nothing", |rw, island| {
        ensure(rw.operands(island).is_empty() && nodes(rw, island).is_empty())?;
        match *rw.results(island) {
            [_] => drop_control(rw, island),
            [output, control] if !rw.is_used(control) => {
                rw.replace_all_uses(output, rw.operand(terminator(rw, island), 0));
                rw.erase(island);
            }
            _ => return None,
        }
        Some(())
    })]);

pub static TRIGGER: Patterns =
    Patterns(&[Pattern::new("DropEmptyControlTrigger", "the trigger waits for nothing", |rw, trigger| {
        rw.operands(trigger).is_empty().then(|| drop_control(rw, trigger))
    })]);

/// Erases a node whose only result is a control edge, and that edge from its users.
fn drop_control(rw: &mut Rewriter, node: Op) {
    while let Some(Operand { op, index }) = { rw.uses(rw.result(node)).next() } {
        rw.modify(op, |ir| ir.splice_operands(op, index..index + 1, &[]));
    }
    rw.erase(node);
}

pub fn fold_island(f: &Folding) -> Option<Folded> {
    ensure(
        f.operands(f.op).len() == 1
            && f.results(f.op).len() == 1
            && f.first_op(f.body(f.op, 0)) == Some(terminator(f, f.op)),
    )?;
    Folded::to(f.input(0), "an empty island only hands on its control edge")
}

pub fn always(_: &Ir, _: Region) -> bool {
    true
}
