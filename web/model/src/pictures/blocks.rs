//! A layered drawing of a small block graph. Control flows down, except along back edges. An edge that skips a
//! layer gets a lane of its own there, so no edge runs through a block.

use irlab_protocol::BlockBox;

use super::{ROW, Rect, line_width};

const LAYER_GAP: i32 = 42;
const SIDE_GAP: i32 = 28;
const MARGIN: i32 = 4;
/// Inside a block, around its lines.
pub const PADDING: i32 = 4;
const LEAST_WIDTH: i32 = 84;
const SELF_LOOP_WIDTH: i32 = 26;

pub struct Layout {
    pub width: i32,
    pub height: i32,
    pub blocks: Vec<Rect>,
    /// One for each edge.
    pub routes: Vec<Route>,
}

pub struct Route {
    /// From the branch to its target.
    pub points: Vec<(i32, i32)>,
    pub is_back_edge: bool,
}

impl Route {
    /// As the `d` of an SVG path.
    pub fn curve(&self) -> String {
        let (x, y) = self.points[0];
        let step = |pair: &[(i32, i32)]| {
            let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
            // A level step is the turn of a loop, which bulges away from its block.
            let bend = match (y0 == y1, x0 < x1) {
                (true, true) => y0 + SELF_LOOP_WIDTH * 2 / 3,
                (true, false) => y0 - SELF_LOOP_WIDTH,
                _ => (y0 + y1) / 2,
            };
            format!("C{x0} {bend} {x1} {bend} {x1} {y1}")
        };
        format!("M{x} {y}{}", self.points.windows(2).map(step).collect::<String>())
    }
}

/// A block, or a lane.
struct Node {
    layer: usize,
    rect: Rect,
}

impl Node {
    fn centre(&self) -> i32 {
        self.rect.x + self.rect.width / 2
    }
}

pub fn layout(blocks: &[BlockBox], edges: &[(u32, u32)]) -> Layout {
    let edges: Vec<_> = edges.iter().map(|&(from, to)| (from as usize, to as usize)).collect();
    let node = |(block, layer): (&BlockBox, usize)| {
        let widest = block.lines.iter().chain([&block.label]).map(line_width).fold(LEAST_WIDTH, i32::max);
        let (width, height) = (widest + 2 * PADDING, ROW * (1 + block.lines.len() as i32) + 2 * PADDING);
        Node { layer, rect: Rect { width, height, ..Rect::default() } }
    };
    let mut nodes: Vec<Node> = blocks.iter().zip(layers(blocks.len(), &edges)).map(node).collect();

    // The nodes that each edge visits, from the top down.
    let mut chains = Vec::new();
    for &(from, to) in &edges {
        let (upper, lower) = if nodes[from].layer < nodes[to].layer { (from, to) } else { (to, from) };
        let mut chain = vec![upper];
        for layer in nodes[upper].layer + 1..nodes[lower].layer {
            chain.push(nodes.len());
            nodes.push(Node { layer, rect: Rect::default() });
        }
        chain.extend((from != to).then_some(lower));
        chains.push(chain);
    }
    let links: Vec<[usize; 2]> = chains.iter().flat_map(|chain| chain.array_windows().copied()).collect();
    place(&mut nodes, &links);

    let mut links_before = 0;
    let route = |(chain, &(from, to)): (&Vec<usize>, &(usize, usize))| {
        let own = links_before..links_before + chain.len() - 1;
        links_before = own.end;
        let mut points: Vec<_> = own.flat_map(|link| link_points(&nodes, &links, link)).collect();
        let is_back_edge = nodes[from].layer >= nodes[to].layer;
        if from == to {
            points = self_loop(nodes[from].rect);
        } else if is_back_edge {
            points.reverse();
        }
        points.dedup();
        Route { points, is_back_edge }
    };
    let routes: Vec<Route> = chains.iter().zip(&edges).map(route).collect();
    let corners = nodes.iter().map(|node| (node.rect.right(), node.rect.bottom()));
    let (width, height) = corners
        .chain(routes.iter().flat_map(|route| route.points.iter().copied()))
        .fold((0, 0), |(width, height), (x, y)| (width.max(x + MARGIN), height.max(y + MARGIN)));
    Layout { width, height, blocks: nodes[..blocks.len()].iter().map(|node| node.rect).collect(), routes }
}

/// Each block is below all that branch to it, other than by a back edge.
fn layers(count: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    fn visit(block: usize, edges: &[(usize, usize)], seen: &mut [bool], post_order: &mut Vec<usize>) {
        if !std::mem::replace(&mut seen[block], true) {
            edges.iter().filter(|edge| edge.0 == block).for_each(|edge| visit(edge.1, edges, seen, post_order));
            post_order.push(block);
        }
    }
    let (mut seen, mut pending, mut layers) = (vec![false; count], Vec::new(), vec![0; count]);
    (0..count).for_each(|block| visit(block, edges, &mut seen, &mut pending));
    while let Some(block) = pending.pop() {
        for &(_, next) in edges.iter().filter(|edge| edge.0 == block && pending.contains(&edge.1)) {
            layers[next] = layers[next].max(layers[block] + 1);
        }
    }
    layers
}

/// Puts each node as near as it can be to under those that lead to it.
fn place(nodes: &mut [Node], links: &[[usize; 2]]) {
    let mut top = MARGIN;
    for layer in 0..nodes.iter().map(|node| node.layer + 1).max().unwrap_or(0) {
        let mut row: Vec<(i32, usize)> = Vec::new();
        for index in (0..nodes.len()).filter(|&index| nodes[index].layer == layer) {
            let above: Vec<i32> =
                links.iter().filter(|link| link[1] == index).map(|link| nodes[link[0]].centre()).collect();
            let wish = (above.iter().sum::<i32>() / above.len().max(1) as i32, index);
            row.insert(row.partition_point(|other| *other < wish), wish);
        }
        let height = row.iter().map(|&(_, index)| nodes[index].rect.height).fold(0, i32::max);
        let (mut free, mut pushed) = (i32::MIN, 0);
        for &(wish, index) in &row {
            let rect = &mut nodes[index].rect;
            (rect.x, rect.y, rect.height) = (free.max(wish - rect.width / 2), top, height);
            pushed += rect.x + rect.width / 2 - wish;
            free = rect.right() + SIDE_GAP + if rect.width == 0 { 0 } else { SELF_LOOP_WIDTH / 2 };
        }
        row.iter().for_each(|&(_, index)| nodes[index].rect.x -= pushed / row.len() as i32);
        top += height + LAYER_GAP;
    }
    let left = nodes.iter().map(|node| node.rect.x).min().unwrap_or(0);
    nodes.iter_mut().for_each(|node| node.rect.x += MARGIN - left);
}

/// From the bottom of the upper node to the top of the lower, with a straight piece at each end for an arrowhead.
fn link_points(nodes: &[Node], links: &[[usize; 2]], link: usize) -> [(i32, i32); 4] {
    // The links that share a side of a node are spread along it, in the order of their other ends.
    let port = |end: usize| {
        let node = &nodes[links[link][end]];
        let order = |other: usize| (nodes[links[other][1 - end]].centre(), other);
        let sharing = || (0..links.len()).filter(|&other| links[other][end] == links[link][end]);
        let before = sharing().filter(|&other| order(other) < order(link)).count() as i32;
        node.rect.x + node.rect.width * (before + 1) / (sharing().count() as i32 + 1)
    };
    let (from, to) = (nodes[links[link][0]].rect.bottom(), nodes[links[link][1]].rect.y);
    [(port(0), from), (port(0), from + 6), (port(1), to - 7), (port(1), to)]
}

/// Out of the bottom, round the right side, and in at the top.
fn self_loop(block: Rect) -> Vec<(i32, i32)> {
    let (inside, outside) = (block.right() - 12, block.right() + SELF_LOOP_WIDTH / 2);
    vec![(inside, block.bottom()), (outside, block.bottom()), (outside, block.y), (inside, block.y)]
}
