use irlab_ir::*;
use irlab_verify::SymbolTables;

use super::components::strong_components;
use crate::{callable_region, resolve_call};

/// The functions that have a body, in the order of the text, and who calls whom.
#[derive(Default)]
pub struct CallGraph {
    pub nodes: Vec<Node>,
    numbers: HashMap<Op, usize>,
    calls: HashSet<(usize, usize)>,
}

pub struct Node {
    pub function: Op,
    /// Other functions are defined inside it.
    pub has_children: bool,
    /// Those, and then its callees.
    edges: Vec<usize>,
}

impl CallGraph {
    pub fn new(ir: &Ir, symbols: &mut SymbolTables, root: Op) -> Self {
        let (mut graph, mut calls) = (Self::default(), Vec::new());
        graph.collect(ir, symbols, root, None, &mut calls);
        for (caller, callee) in calls {
            if let Some(callee) = graph.number(callee).filter(|&callee| graph.calls.insert((caller, callee))) {
                graph.nodes[caller].edges.push(callee);
            }
        }
        graph
    }

    fn collect(
        &mut self,
        ir: &Ir,
        symbols: &mut SymbolTables,
        op: Op,
        mut within: Option<usize>,
        calls: &mut Vec<(usize, Op)>,
    ) {
        calls.extend(within.zip(resolve_call(ir, symbols, op)));
        if callable_region(ir, op).is_some() {
            let number = self.nodes.len();
            self.numbers.insert(op, number);
            self.nodes.push(Node { function: op, has_children: false, edges: Vec::new() });
            if let Some(parent) = within.replace(number) {
                self.nodes[parent].has_children = true;
                self.nodes[parent].edges.push(number);
            }
        }
        ir.child_ops(op).for_each(|child| self.collect(ir, symbols, child, within, calls));
    }

    pub fn number(&self, function: Op) -> Option<usize> {
        self.numbers.get(&function).copied()
    }

    /// As things stood when the graph was made.
    pub fn calls(&self, caller: usize, callee: usize) -> bool {
        self.calls.contains(&(caller, callee))
    }

    /// The groups of functions that call one another, callees before callers.
    pub fn components(&self) -> Vec<Vec<usize>> {
        strong_components(self.nodes.len(), &|number| &self.nodes[number].edges)
    }
}
