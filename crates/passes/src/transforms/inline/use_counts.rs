use irlab_ir::*;
use irlab_verify::{SymbolTables, nearest_symbol_table};

use crate::*;

/// How often each function that could be erased is still named. Functions go by their number in the graph.
pub struct UseCounts {
    /// Missing for a function that must stay.
    totals: Vec<Option<usize>>,
    /// What each function names, and how often.
    named_by: Vec<HashMap<usize, usize>>,
}

impl UseCounts {
    pub fn new(ir: &Ir, symbols: &mut SymbolTables, graph: &CallGraph, root: Op) -> Self {
        let count = graph.nodes.len();
        let (mut uses, mut pinned) =
            (Self { totals: vec![None; count], named_by: vec![HashMap::new(); count] }, vec![]);
        for (table, is_hidden) in symbol_tables_in(ir, root) {
            for op in ir.child_ops(table) {
                match graph.number(op) {
                    Some(number) => uses.totals[number] = has_only_visible_uses(ir, op, is_hidden).then_some(0),
                    None => pinned.extend(functions_named(ir, symbols, graph, op)),
                }
            }
        }
        pinned.into_iter().for_each(|number| uses.totals[number] = None);
        (0..count).for_each(|number| uses.recount(ir, symbols, graph, number));
        uses
    }

    pub fn count(&self, function: usize) -> Option<usize> {
        self.totals[function]
    }

    pub fn recount(&mut self, ir: &Ir, symbols: &mut SymbolTables, graph: &CallGraph, user: usize) {
        self.forget(user);
        for named in functions_named(ir, symbols, graph, graph.nodes[user].function) {
            self.add(user, named, 1);
        }
    }

    /// One call has become the callee's body. If it was the last, that body has moved.
    pub fn inlined(&mut self, caller: usize, callee: usize, was_last: bool) {
        if let (Some(total), Some(count)) = (&mut self.totals[callee], self.named_by[caller].get_mut(&callee)) {
            (*total, *count) = (*total - 1, *count - 1);
            if *count == 0 {
                self.named_by[caller].remove(&callee);
            }
        }
        for (named, count) in self.named_by[callee].clone() {
            self.add(caller, named, count);
        }
        if was_last {
            self.forget(callee);
        }
    }

    fn add(&mut self, user: usize, named: usize, count: usize) {
        if let Some(total) = &mut self.totals[named] {
            *total += count;
            *self.named_by[user].entry(named).or_default() += count;
        }
    }

    fn forget(&mut self, user: usize) {
        for (named, count) in std::mem::take(&mut self.named_by[user]) {
            self.totals[named] = self.totals[named].map(|total| total - count);
        }
    }
}

fn functions_named(ir: &Ir, symbols: &mut SymbolTables, graph: &CallGraph, op: Op) -> Vec<usize> {
    let mut named = Vec::new();
    if let Some(table) = ir.parent_op(op).and_then(|parent| nearest_symbol_table(ir, parent)) {
        for_each_reference_within(ir, op, &mut |_, reference| {
            named.extend(symbols.lookup_in(ir, table, reference).and_then(|function| graph.number(function)));
        });
    }
    named
}
