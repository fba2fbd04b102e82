//! Ops and arguments, with an edge from each definition to its users. An op with regions has a second node for its
//! end, which its results come from.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_navigate::{Chunk, Target, clip};

use crate::graph::{Edge, Graph, Look, Node};
use crate::{end_of, is_after_regions, is_opened};

const LINE_CHARS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Argument(Value),
    Op(Op),
    End(Op),
}

struct Flow<'a, 'c> {
    chunk: &'a Chunk<'c>,
    subjects: Vec<Subject>,
    numbers: HashMap<Subject, usize>,
}

pub fn graph(chunk: &Chunk, function: Op, at: u32) -> Graph {
    let mut flow = Flow { chunk, subjects: Vec::new(), numbers: HashMap::new() };
    flow.collect(function);
    let first_op = flow.subjects.iter().position(|subject| matches!(subject, Subject::Op(_))).unwrap_or(0);
    Graph::choose(flow.subjects.len(), flow.edges(), flow.node_at(at), first_op, &mut |index| flow.describe(index))
}

impl Flow<'_, '_> {
    fn add(&mut self, subject: Subject) {
        self.numbers.insert(subject, self.subjects.len());
        self.subjects.push(subject);
    }

    fn collect(&mut self, owner: Op) {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        for block in ir.regions(owner).iter().flat_map(|&region| ir.blocks(region)) {
            let named = ir.arguments(block).iter().filter(|&&argument| chunk.value_name(argument).is_some());
            named.for_each(|&argument| self.add(Subject::Argument(argument)));
            for op in ir.ops(block).filter(|&op| chunk.extent(op).is_some() || !ir.results(op).is_empty()) {
                // No data flows through a plain branch.
                if !ir.has_trait(op, Trait::Terminator) || !ir.operands(op).is_empty() {
                    self.add(Subject::Op(op));
                }
                if is_opened(chunk, op) {
                    self.collect(op);
                    if !ir.results(op).is_empty() {
                        self.add(Subject::End(op));
                    }
                }
            }
        }
    }

    fn source(&self, value: Value) -> Option<usize> {
        match self.chunk.ir.defining_op(value) {
            Some(op) => self.number(Subject::End(op)).or_else(|| self.number(Subject::Op(op))),
            None => self.number(Subject::Argument(value)),
        }
    }

    fn number(&self, subject: Subject) -> Option<usize> {
        self.numbers.get(&subject).copied()
    }

    fn edges(&self) -> Vec<Edge> {
        let (chunk, ir, mut edges) = (self.chunk, &self.chunk.ir, Vec::new());
        for (to, &subject) in self.subjects.iter().enumerate() {
            match subject {
                Subject::Op(op) => {
                    let users =
                        if ir.regions(op).is_empty() || is_opened(chunk, op) { vec![op] } else { ir.pre_order(op) };
                    let operands = users.iter().flat_map(|&user| ir.operands(user));
                    edges.extend(operands.filter_map(|&operand| self.source(operand)).map(|from| Edge::new(from, to)));
                    let mut seen = HashSet::new();
                    let passed = ir
                        .successors(op)
                        .iter()
                        .filter(|&&block| seen.insert(block))
                        .flat_map(|&block| ir.arguments(block));
                    edges.extend(
                        passed.filter_map(|&argument| self.source(argument)).map(|argument| Edge::loose(to, argument)),
                    );
                }
                Subject::Argument(value) => {
                    let entry = ir.value_block(value).filter(|&block| ir.previous_block(block).is_none());
                    let owner = entry.and_then(|block| self.number(Subject::Op(ir.block_owner(block)?)));
                    edges.extend(owner.map(|from| Edge::loose(from, to)));
                }
                Subject::End(op) => {
                    let blocks = || ir.regions(op).iter().flat_map(|&region| ir.blocks(region));
                    let exits = blocks()
                        .filter(|&block| ir.block_successors(block).is_empty())
                        .filter_map(|block| ir.last_op(block));
                    // Where the regions have arguments, those already tie the op's start to its end.
                    let start = blocks().all(|block| ir.arguments(block).is_empty()).then_some(op);
                    edges.extend(
                        exits
                            .chain(start)
                            .filter_map(|each| self.number(Subject::Op(each)))
                            .map(|from| Edge::loose(from, to)),
                    );
                }
            }
        }
        edges
    }

    fn node_at(&self, at: u32) -> Option<usize> {
        let (chunk, names) = (self.chunk, self.chunk.names());
        let defined =
            names.at(at).filter(|&mention| names.is_definition(mention)).map(|mention| names.of(mention).target);
        let argument =
            if let Some(Target::Value(value, _)) = defined { self.number(Subject::Argument(value)) } else { None };
        let op = chunk.op_at(at)?;
        (argument.or_else(|| self.number(Subject::End(op)).filter(|_| is_after_regions(chunk, op, at))))
            .or_else(|| chunk.ir.ancestors(op).find_map(|outer| self.number(Subject::Op(outer))))
    }

    fn describe(&self, index: usize) -> Node {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let types = |values: &[Value]| {
            let known =
                values.iter().take(LINE_CHARS).map(|&value| ir.type_of(value)).filter(|&ty| ty != Type::UNKNOWN);
            known.map(|ty| ir.show(ty).to_string()).collect::<Vec<_>>().join(", ")
        };
        let names = |op| {
            let mut spans: Vec<_> =
                ir.results(op).iter().take(LINE_CHARS).filter_map(|&each| ir.written.value_names[each]).collect();
            spans.dedup();
            let names = spans.iter().map(|&name| chunk.text(name)).collect::<Vec<_>>().join(", ");
            if names.is_empty() { names } else { clip(&names, LINE_CHARS / 2) + " = " }
        };
        let (heading, detail, place, look) = match self.subjects[index] {
            Subject::Argument(value) => {
                (chunk.value_name(value).unwrap_or_default(), types(&[value]), ir.definition_span(value), Look::Given)
            }
            Subject::End(op) => (
                format!("{}end of {}", names(op), chunk.op_name(op)),
                types(ir.results(op)),
                end_of(chunk, op),
                Look::Plain,
            ),
            Subject::Op(op) => {
                let look = if ir.has_trait(op, Trait::ConstantLike) { Look::Given } else { Look::Plain };
                let place = chunk.first_line(chunk.extent(op).unwrap_or(ir.loc(op).span));
                let (heading, detail) = match self.number(Subject::End(op)) {
                    Some(_) => (chunk.op_name(op).into(), String::new()),
                    None => (
                        names(op) + chunk.op_name(self.wrapped(op)),
                        self.hint(op).unwrap_or_else(|| types(ir.results(op))),
                    ),
                };
                (heading, detail, place, if chunk.is_faulty(op) { Look::Faulty } else { look })
            }
        };
        let lines = [clip(&heading, LINE_CHARS * 3 / 2), clip(&detail, LINE_CHARS)];
        Node::new(lines.into_iter().filter(|line| !line.is_empty()).collect(), place, look)
    }

    /// An op that only wraps another on its line is known by that one.
    fn wrapped(&self, op: Op) -> Op {
        let is_generic = |&inner: &Op| {
            self.chunk.extent(inner).is_some() && self.chunk.text(self.chunk.name_span(inner)).starts_with('"')
        };
        self.chunk.ir.child_ops(op).next().filter(is_generic).filter(|_| !is_opened(self.chunk, op)).unwrap_or(op)
    }

    /// What says more than the type: a small constant, or the function that is called.
    fn hint(&self, op: Op) -> Option<String> {
        let ir = &self.chunk.ir;
        let is_short =
            self.chunk.text(ir.loc(op).span).len() <= 4 * LINE_CHARS && ir.has_trait(op, Trait::ConstantLike);
        let value = ir.attr(op, "value").filter(|_| is_short).map(|value| ir.show(value).to_string());
        let callee = || {
            ir.inherent_attrs(op)
                .find(|&(_, attr)| ir.as_flat_symbol(attr).is_some())
                .map(|(_, attr)| ir.show(attr).to_string())
        };
        value.filter(|value| value.len() <= LINE_CHARS).or_else(callee)
    }
}
