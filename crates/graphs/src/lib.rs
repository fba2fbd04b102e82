//! A program as a graph: its control flow, its data flow or its calls, laid out and drawn as SVG.

mod calls;
mod control_flow;
mod data_flow;
mod graph;
mod layout;
mod svg;

use irlab_ir::schema::Trait;
use irlab_ir::{Op, Span};
use irlab_navigate::{Chunk, Document, clip};
use irlab_protocol::navigation::{Drawing, DrawnNode, GraphKind, GraphRequest};

/// Nothing if the chunk at the cursor has nothing of that kind to draw.
pub fn draw(document: &Document, request: GraphRequest) -> Option<Drawing> {
    let (chunk, at) = document.locate(request.at);
    let at = chunk.snap(at);
    let of = |what: &str, function| format!("{what} of {}", symbol_title(chunk, function));
    let (title, graph) = match (request.kind, function_at(chunk, at)?) {
        (GraphKind::Control, function) => (of("Control flow", function), control_flow::graph(chunk, function, at)),
        (GraphKind::Data, function) => (of("Data flow", function), data_flow::graph(chunk, function, at)),
        (GraphKind::Calls, _) => ("Calls".into(), calls::graph(chunk, at)),
    };
    let shown = Some(graph).filter(|graph| graph.total > 0)?;
    let layout =
        layout::layered(&shown.nodes.iter().map(svg::size).collect::<Vec<_>>(), &shown.pairs(request.dominators));
    let (svg, width, height) = svg::write(&title, &shown, &layout);
    let node = |(node, rect): (&graph::Node, &layout::Rect)| DrawnNode {
        lines: node.lines.clone(),
        place: document.extent(node.place),
        x: rect.middle_x() + svg::MARGIN,
        y: rect.middle_y() + svg::MARGIN,
        dominator: node.dominator.map(|index| index as u32),
    };
    Some(Drawing {
        title,
        svg,
        width,
        height,
        nodes: shown.nodes.iter().zip(&layout.nodes).map(node).collect(),
        edges: shown.edges.iter().map(|edge| (edge.from as u32, edge.to as u32)).collect(),
        selected: shown.selected.map(|index| index as u32),
        total: shown.total as u32,
    })
}

/// A function of any dialect, with a body or without.
fn is_function(chunk: &Chunk, op: Op) -> bool {
    let ir = &chunk.ir;
    let is_table =
        ir.has_trait(op, Trait::SymbolTable) || ir.child_ops(op).any(|child| chunk.symbol_name(child).is_some());
    ir.has_trait(op, Trait::Function) || ir.symbol_name(op).is_some() && !ir.regions(op).is_empty() && !is_table
}

/// The function around the cursor. Else the module if the cursor is on a loose op, else the next or the last function.
fn function_at(chunk: &Chunk, at: u32) -> Option<Op> {
    let ir = &chunk.ir;
    let has_body = |&op: &Op| is_function(chunk, op) && ir.child_ops(op).next().is_some();
    let here = chunk.op_at(at);
    let loose = here.filter(|&op| ir.symbol_name(op).is_none() && !ir.has_trait(op, Trait::SymbolTable));
    let (before, after) = chunk.ops.split_at(chunk.ops.partition_point(|&op| ir.loc(op).span.start < at));
    (here.and_then(|op| ir.ancestors(op).find(has_body)))
        .or_else(|| ir.ancestors(loose?).find(|&outer| ir.has_trait(outer, Trait::SymbolTable)))
        .or_else(|| after.iter().chain(before.iter().rev()).copied().find(has_body))
        .or(chunk.module)
}

fn symbol_title(chunk: &Chunk, op: Op) -> String {
    let ir = &chunk.ir;
    ir.symbol_name(op).map_or("the module".into(), |name| clip(&ir.show(ir.symbol_ref(name)).to_string(), 60))
}

/// Whether the op's regions are drawn: not if they are implied, or fit on its line.
fn is_opened(chunk: &Chunk, op: Op) -> bool {
    let is_below = |child| {
        chunk
            .extent(op)
            .zip(chunk.extent(child))
            .is_some_and(|(outer, inner)| chunk.spans_lines(outer.to(Span::at(inner.start))))
    };
    chunk.ir.child_ops(op).any(is_below) && !is_function(chunk, op)
}

/// The last character of an op with regions, which stands for what comes after them.
fn end_of(chunk: &Chunk, op: Op) -> Span {
    let end = chunk.ir.loc(op).span.end;
    let last = chunk.ir.source.text.floor_char_boundary(end.saturating_sub(1) as usize);
    Span { start: last as u32, end }
}

/// Whether the cursor is in the op's own text after its regions.
fn is_after_regions(chunk: &Chunk, op: Op, at: u32) -> bool {
    chunk.op_at(at) == Some(op)
        && chunk.ir.child_ops(op).filter_map(|child| chunk.extent(child)).all(|inner| inner.end <= at)
}
