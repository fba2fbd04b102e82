//! The drawing, as a file that stands alone. In the page, its colours come from the theme.

use std::fmt::Write;

use crate::graph::{Graph, Look, Node};
use crate::layout::{Layout, Rect};

/// Room for what bulges out of the layout.
pub const MARGIN: i32 = 36;
const LINE: i32 = 17;
const PADDING: i32 = 9;

const STYLE: &str = "\
.irlab-graph{font:12px var(--mono,ui-monospace,Menlo,Consolas,monospace)}\
.irlab-graph text{fill:var(--muted,#62667a);white-space:pre}\
.irlab-graph .paper,.irlab-graph .node rect{fill:var(--surface,#fff)}\
.irlab-graph .node rect{stroke:var(--muted,#62667a)}\
.irlab-graph .node .heading{fill:var(--text,#1d1f2b);font-weight:600}\
.irlab-graph .given rect{fill:var(--page,#f6f6f9);stroke:var(--line-strong,#c6c8d4)}\
.irlab-graph .faulty rect{stroke:var(--error,#c2223a);stroke-width:2}\
.irlab-graph .faulty .heading{fill:var(--error,#c2223a)}\
.irlab-graph .edge,.irlab-graph .dominates{fill:none;stroke:var(--muted,#62667a);stroke-width:1.2;marker-end:url(#irlab-arrow)}\
.irlab-graph .loose{stroke-dasharray:4 3}\
.irlab-graph .dominates{stroke:var(--valid,#13753f);stroke-width:3.5;stroke-dasharray:0 6;stroke-linecap:round;marker-end:url(#irlab-dominates)}\
.irlab-graph .label{font-size:11px;paint-order:stroke;stroke:var(--surface,#fff);stroke-width:4;text-anchor:middle}\
#irlab-arrow{fill:var(--muted,#62667a)}#irlab-dominates{fill:var(--valid,#13753f)}";

pub fn size(node: &Node) -> (i32, i32) {
    let columns = |line: &String| line.chars().map(|c| if c < '\u{2e80}' { 1 } else { 2 }).sum::<i32>();
    let widest = node.lines.iter().map(columns).fold(if node.hidden > 0 { 11 } else { 3 }, i32::max);
    let lines = node.lines.len() as i32 + i32::from(node.hidden > 0);
    (widest * 73 / 10 + 2 * PADDING, lines * LINE + PADDING)
}

/// Also gives its width and height. The routes after those of the edges are the dominator tree's.
pub fn write(title: &str, graph: &Graph, layout: &Layout) -> (String, i32, i32) {
    let (width, height) = (layout.width + 2 * MARGIN, layout.height + 2 * MARGIN);
    let mut out = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' class='irlab-graph' width='{width}' height='{height}' \
         viewBox='-{MARGIN} -{MARGIN} {width} {height}'><title>{}</title><style>{STYLE}</style>\n",
        escape(title)
    );
    for id in ["arrow", "dominates"] {
        _ = writeln!(
            out,
            "<marker id='irlab-{id}' markerUnits='userSpaceOnUse' markerWidth='8' markerHeight='8' refX='7' refY='4' \
             orient='auto'><path d='M0 0L8 4L0 8z'/></marker>"
        );
    }
    _ = writeln!(out, "<rect class='paper' x='-{MARGIN}' y='-{MARGIN}' width='{width}' height='{height}'/>");
    let mut labels = String::new();
    for (edge, points) in graph.edges.iter().zip(&layout.routes) {
        let (path, (x, y)) = if points.is_empty() { self_loop(layout.nodes[edge.from]) } else { curve(points) };
        _ = writeln!(out, "<path class='edge{}' d='{path}'/>", if edge.is_loose { " loose" } else { "" });
        if !edge.label.is_empty() {
            _ = writeln!(labels, "<text class='label' x='{x}' y='{y}'>{}</text>", escape(&edge.label));
        }
    }
    for (node, &rect) in graph.nodes.iter().zip(&layout.nodes) {
        write_node(&mut out, node, rect);
    }
    for points in &layout.routes[graph.edges.len()..] {
        _ = writeln!(out, "<path class='dominates' d='{}'/>", curve(points).0);
    }
    (out + &labels + "</svg>\n", width, height)
}

fn write_node(out: &mut String, node: &Node, Rect { x, y, width, height }: Rect) {
    let look = match node.look {
        Look::Plain => "",
        Look::Given => " given",
        Look::Faulty => " faulty",
    };
    _ = write!(out, "<g class='node{look}'><rect x='{x}' y='{y}' width='{width}' height='{height}' rx='6'/>");
    let more = (node.hidden > 0).then(|| format!("+{} more", node.hidden));
    for (line, number) in node.lines.iter().chain(&more).zip(1..) {
        let class = if number == 1 { " class='heading'" } else { "" };
        _ = write!(out, "<text{class} x='{}' y='{}'>{}</text>", x + PADDING, y + number * LINE, escape(line));
    }
    out.push_str("</g>\n");
}

/// A path through the points, and the place of its label.
fn curve(points: &[(i32, i32)]) -> (String, (i32, i32)) {
    let (mut path, mut label) = (format!("M{} {}", points[0].0, points[0].1), None);
    for &[(x0, y0), (x1, y1)] in points.array_windows() {
        let bend = (y0 + y1) / 2;
        _ = if x0 == x1 { write!(path, "V{y1}") } else { write!(path, "C{x0} {bend} {x1} {bend} {x1} {y1}") };
        label = label.or((x0 != x1 || y0.abs_diff(y1) > 30).then_some(((x0 + x1) / 2, bend + 3)));
    }
    (path, label.unwrap_or(points[0]))
}

fn self_loop(node: Rect) -> (String, (i32, i32)) {
    let (x, y) = (node.right(), node.middle_y());
    (format!("M{x} {}c28 8 28 -26 0 -18", y + 9), (x + 18, y + 25))
}

/// XML has no way at all to write most control characters.
fn escape(text: &str) -> String {
    let is_unwritable = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('\t', " ")
        .replace(is_unwritable, "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
