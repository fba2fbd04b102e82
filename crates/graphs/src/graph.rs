//! What is drawn, and the choice of a part where there is too much.

use irlab_ir::{HashMap, HashMapExt, Span};

/// A graph with more nodes is not drawn whole.
const MOST_NODES: usize = 100;
const NEIGHBOURHOOD: usize = 40;
/// So that one value with many uses does not fill the neighbourhood. It holds for each direction.
const MOST_NEIGHBOURS: usize = 5;

pub struct Node {
    /// The first is its heading.
    pub lines: Vec<String>,
    pub place: Span,
    pub look: Look,
    pub dominator: Option<usize>,
    /// How many of its neighbours are not drawn.
    pub hidden: usize,
}

impl Node {
    pub fn new(lines: Vec<String>, place: Span, look: Look) -> Self {
        Self { lines, place, look, dominator: None, hidden: 0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// An argument, a constant or a declaration.
    Given,
    Faulty,
}

pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: String,
    /// The op's definition does not say exactly what happens along it.
    pub is_loose: bool,
}

impl Edge {
    pub fn new(from: usize, to: usize) -> Self {
        Self { from, to, label: String::new(), is_loose: false }
    }

    pub fn loose(from: usize, to: usize) -> Self {
        Self { is_loose: true, ..Self::new(from, to) }
    }
}

pub struct Graph {
    pub nodes: Vec<Node>,
    /// No two join the same pair in the same direction.
    pub edges: Vec<Edge>,
    pub selected: Option<usize>,
    pub total: usize,
}

impl Graph {
    /// All of `total` nodes, or those around the selected one or else `start`. Only they are described.
    pub fn choose(
        total: usize,
        edges: Vec<Edge>,
        selected: Option<usize>,
        start: usize,
        describe: &mut dyn FnMut(usize) -> Node,
    ) -> Self {
        let edges = merged(edges);
        let is_kept =
            if total <= MOST_NODES { vec![true; total] } else { around(total, &edges, selected.unwrap_or(start)) };
        let (mut nodes, mut numbers) = (Vec::new(), vec![None; total]);
        for index in (0..total).filter(|&index| is_kept[index]) {
            numbers[index] = Some(nodes.len());
            nodes.push(describe(index));
        }
        nodes.iter_mut().for_each(|node| node.dominator = node.dominator.and_then(|index| numbers[index]));
        let mut kept = Vec::new();
        for edge in edges {
            match (numbers[edge.from], numbers[edge.to]) {
                (Some(from), Some(to)) => kept.push(Edge { from, to, ..edge }),
                (Some(end), None) | (None, Some(end)) => nodes[end].hidden += 1,
                (None, None) => {}
            }
        }
        Self { nodes, edges: kept, selected: selected.and_then(|index| numbers[index]), total }
    }

    /// The ends of the edges, and then of the dominator tree's.
    pub fn pairs(&self, with_dominators: bool) -> Vec<(usize, usize)> {
        let tree = self.nodes.iter().enumerate().filter_map(|(index, node)| Some((node.dominator?, index)));
        self.edges.iter().map(|edge| (edge.from, edge.to)).chain(tree.filter(|_| with_dominators)).collect()
    }
}

fn merged(edges: Vec<Edge>) -> Vec<Edge> {
    const LONGEST_LABEL: usize = 16;
    let (mut places, mut unique) = (HashMap::new(), Vec::<Edge>::new());
    for edge in edges {
        let place = *places.entry((edge.from, edge.to)).or_insert(unique.len());
        match unique.get_mut(place).map(|first| &mut first.label) {
            None => unique.push(edge),
            Some(label) if edge.label.is_empty() || label.ends_with('…') => {}
            Some(label) => label.extend([", ", if label.len() < LONGEST_LABEL { &edge.label } else { "…" }]),
        }
    }
    unique
}

/// Breadth first, in both directions. Of many neighbours it takes those that are nearest in the text.
fn around(total: usize, edges: &[Edge], centre: usize) -> Vec<bool> {
    let (mut is_kept, mut order, mut next) = (vec![false; total], vec![centre], 0);
    is_kept[centre] = true;
    while let Some(&node) = order.get(next).filter(|_| order.len() < NEIGHBOURHOOD) {
        for is_forward in [false, true] {
            let ends = edges.iter().map(|edge| if is_forward { (edge.from, edge.to) } else { (edge.to, edge.from) });
            let mut fresh: Vec<_> =
                ends.filter(|&(near, far)| near == node && !is_kept[far]).map(|(_, far)| far).collect();
            for _ in 0..if node == centre { 2 * MOST_NEIGHBOURS } else { MOST_NEIGHBOURS } {
                let Some(nearest) = (0..fresh.len()).min_by_key(|&index| fresh[index].abs_diff(node)) else { break };
                is_kept[fresh[nearest]] = true;
                order.push(fresh.swap_remove(nearest));
            }
        }
        next += 1;
    }
    is_kept
}
