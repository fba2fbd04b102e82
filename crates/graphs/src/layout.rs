//! A layered drawing, after Sugiyama: layers, then an order within each, then positions. Edges run down, except those
//! that close a cycle. One that skips a layer has a lane there, which the edges from one node share.

use irlab_ir::{HashMap, HashMapExt, Order};

const LAYER_GAP: i32 = 40;
const NODE_GAP: i32 = 26;
const LANE_GAP: i32 = 14;
const SWEEPS: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn middle_x(&self) -> i32 {
        self.x + self.width / 2
    }

    pub fn middle_y(&self) -> i32 {
        self.y + self.height / 2
    }

    pub fn right(&self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(&self) -> i32 {
        self.y + self.height
    }
}

pub struct Layout {
    pub nodes: Vec<Rect>,
    /// For each edge, from its source to its target. Empty if those are one node.
    pub routes: Vec<Vec<(i32, i32)>>,
    pub width: i32,
    pub height: i32,
}

/// A node, or a lane, which has no width.
#[derive(Default)]
struct Cell {
    layer: usize,
    rect: Rect,
    /// Its neighbours in the layers above and below, and whether the edge to each runs up.
    links: [Vec<(usize, bool)>; 2],
}

const ABOVE: usize = 0;
const BELOW: usize = 1;

pub fn layered(sizes: &[(i32, i32)], edges: &[(usize, usize)]) -> Layout {
    let cell = |(&(width, height), layer)| Cell { layer, rect: Rect { width, height, x: 0, y: 0 }, ..Cell::default() };
    let mut cells: Vec<_> = sizes.iter().zip(assign_layers(sizes.len(), edges)).map(cell).collect();
    let chains = add_lanes(&mut cells, edges);
    let rows = order_rows(&cells);
    spread(&mut cells, &rows);

    let (mut bands, mut top) = (Vec::new(), 0);
    for row in &rows {
        let height = row.iter().map(|&index| cells[index].rect.height).max().unwrap_or(0);
        row.iter().for_each(|&index| cells[index].rect.y = top + (height - cells[index].rect.height) / 2);
        bands.push((top, top + height));
        top += height + LAYER_GAP;
    }
    let middles: Vec<_> = cells.iter().map(|cell| cell.rect.middle_x()).collect();
    cells
        .iter_mut()
        .flat_map(|cell| &mut cell.links)
        .for_each(|links| links.order_by_key(|&(other, is_up)| (middles[other], is_up)));
    Layout {
        routes: chains.iter().map(|(chain, is_up)| route(&cells, &bands, chain, *is_up)).collect(),
        width: cells.iter().map(|cell| cell.rect.right()).max().unwrap_or(0),
        height: top - LAYER_GAP,
        nodes: cells[..sizes.len()].iter().map(|cell| cell.rect).collect(),
    }
}

fn assign_layers(count: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    fn visit(node: usize, targets: &[Vec<usize>], seen: &mut [bool], post_order: &mut Vec<usize>) {
        if !std::mem::replace(&mut seen[node], true) {
            targets[node].iter().for_each(|&next| visit(next, targets, seen, post_order));
            post_order.push(node);
        }
    }
    let mut targets = vec![Vec::new(); count];
    edges.iter().filter(|(from, to)| from != to).for_each(|&(from, to)| targets[from].push(to));
    let (mut seen, mut post_order, mut ranks) = (vec![false; count], Vec::new(), vec![0; count]);
    (0..count).for_each(|node| visit(node, &targets, &mut seen, &mut post_order));
    post_order.iter().enumerate().for_each(|(rank, &node)| ranks[node] = rank);

    let (mut layers, mut sources) = (vec![0; count], vec![0; count]);
    for &node in post_order.iter().rev() {
        targets[node].retain(|&next| ranks[next] < ranks[node]);
        for &next in &targets[node] {
            layers[next] = layers[next].max(layers[node] + 1);
            sources[next] += 1;
        }
    }
    // A constant belongs just above its first user, and so does what is computed from constants alone.
    for &node in post_order.iter().filter(|&&node| targets[node].len() >= sources[node]) {
        layers[node] = targets[node].iter().map(|&next| layers[next] - 1).min().unwrap_or(layers[node]);
    }
    let lone: Vec<_> = (0..count).filter(|&node| targets[node].is_empty() && sources[node] == 0).collect();
    let depth = layers.iter().map(|layer| layer + 1).fold(lone.len().div_ceil(3), usize::max);
    lone.iter().enumerate().for_each(|(index, &node)| layers[node] = index % depth);
    layers
}

/// For each edge, the cells that it visits from the top down, and whether it runs up.
fn add_lanes(cells: &mut Vec<Cell>, edges: &[(usize, usize)]) -> Vec<(Vec<usize>, bool)> {
    let (mut lanes, mut chains) = (HashMap::new(), Vec::new());
    for &(from, to) in edges {
        let is_up = cells[to].layer < cells[from].layer;
        let (upper, lower) = if is_up { (to, from) } else { (from, to) };
        let mut chain = vec![upper];
        for layer in cells[upper].layer + 1..cells[lower].layer {
            chain.push(*lanes.entry((upper, is_up, layer)).or_insert_with(|| {
                cells.push(Cell { layer, ..Cell::default() });
                cells.len() - 1
            }));
        }
        chain.extend((from != to).then_some(lower));
        for &[above, below] in chain.array_windows() {
            if !cells[below].links[ABOVE].contains(&(above, is_up)) {
                cells[below].links[ABOVE].push((above, is_up));
                cells[above].links[BELOW].push((below, is_up));
            }
        }
        chains.push((chain, is_up));
    }
    chains
}

/// Sorts each row by the mean place of its cells' neighbours, down and up in turn, and keeps the best outcome.
fn order_rows(cells: &[Cell]) -> Vec<Vec<usize>> {
    let mut rows = vec![Vec::new(); cells.iter().map(|cell| cell.layer + 1).max().unwrap_or(0)];
    cells.iter().enumerate().for_each(|(index, cell)| rows[cell.layer].push(index));
    let (mut places, mut best) = (vec![0; cells.len()], (usize::MAX, Vec::new()));
    rows.iter().flat_map(|row| row.iter().enumerate()).for_each(|(place, &index)| places[index] = place);
    for sweep in 0..SWEEPS {
        let side = sweep % 2;
        for layer in in_turn(rows.len(), side) {
            let (row, has_links) = (&mut rows[layer], |index: &usize| !cells[*index].links[side].is_empty());
            let mean = |&index: &usize| {
                let links = &cells[index].links[side];
                links.iter().map(|&(other, _)| 64 * places[other]).sum::<usize>() / links.len()
            };
            // A cell with no neighbour on that side keeps its place.
            let mut moving: Vec<_> = row.iter().copied().filter(has_links).map(|index| (mean(&index), index)).collect();
            moving.order_by_key(|&(mean, _)| mean);
            row.iter_mut().filter(|index| has_links(index)).zip(moving).for_each(|(slot, (_, index))| *slot = index);
            row.iter().enumerate().for_each(|(place, &index)| places[index] = place);
        }
        let total = rows.iter().map(|row| crossings(cells, row, &places)).sum();
        if total < best.0 {
            best = (total, rows.clone());
        }
    }
    best.1
}

fn in_turn(count: usize, side: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |layer| if side == ABOVE { layer } else { count - 1 - layer })
}

/// Between this row and the next.
fn crossings(cells: &[Cell], row: &[usize], places: &[usize]) -> usize {
    let (mut ends, mut total) = (Vec::new(), 0);
    for &index in row {
        let own = || cells[index].links[BELOW].iter().map(|&(other, _)| places[other]);
        total += own().map(|end| ends.len() - ends.partition_point(|&other| other <= end)).sum::<usize>();
        own().for_each(|end| ends.insert(ends.partition_point(|&other| other <= end), end));
    }
    total
}

/// Moves each cell towards its neighbours, as far as the others in its row allow.
fn spread(cells: &mut [Cell], rows: &[Vec<usize>]) {
    let is_lane = |cell: &Cell| cell.rect.width == 0;
    for sweep in 0..=2 * SWEEPS {
        let side = sweep % 2;
        for row in in_turn(rows.len(), side).map(|layer| &rows[layer]) {
            // Cells that touch move as one: the sum of their weighted wishes, their weight, and their number.
            let (mut groups, mut offsets, mut offset) = (Vec::<(i64, i64, usize)>::new(), Vec::new(), 0);
            for (place, &index) in row.iter().enumerate() {
                let cell = &cells[index];
                // The first sweeps look one way, which lines chains up. The later ones balance both sides.
                let looks =
                    |each: usize| each == side || cell.links[side].is_empty() || sweep > SWEEPS && !is_lane(cell);
                let linked = [ABOVE, BELOW].into_iter().filter(|&each| looks(each)).flat_map(|each| &cell.links[each]);
                let mut middles: Vec<_> = linked.map(|&(other, _)| cells[other].rect.middle_x()).collect();
                middles.order();
                let (wish, weight) = match middles.len() {
                    0 => (0, 1),
                    count => {
                        ((middles[(count - 1) / 2] + middles[count / 2]) / 2, if is_lane(cell) { 4096 } else { 1024 })
                    }
                };
                let mut group = (i64::from(wish - cell.rect.width / 2 - offset) * weight, weight, 1);
                while let Some(left) = groups.pop_if(|left| left.0 / left.1 >= group.0 / group.1) {
                    group = (left.0 + group.0, left.1 + group.1, left.2 + group.2);
                }
                groups.push(group);
                offsets.push(offset);
                let are_lanes = is_lane(cell) && row.get(place + 1).is_some_and(|&next| is_lane(&cells[next]));
                offset += cell.rect.width + if are_lanes { LANE_GAP } else { NODE_GAP };
            }
            let shifts =
                groups.iter().flat_map(|&(sum, weight, count)| std::iter::repeat_n((sum / weight) as i32, count));
            row.iter()
                .zip(offsets)
                .zip(shifts)
                .for_each(|((&index, offset), shift)| cells[index].rect.x = offset + shift);
        }
    }
    let left = cells.iter().map(|cell| cell.rect.x).min().unwrap_or(0);
    cells.iter_mut().for_each(|cell| cell.rect.x -= left);
}

/// It is straight within each layer's band, so it bends only between layers, where there are no nodes.
fn route(cells: &[Cell], bands: &[(i32, i32)], chain: &[usize], is_up: bool) -> Vec<(i32, i32)> {
    /// An arrowhead needs a straight piece.
    const STUB: i32 = 7;
    let port = |index: usize, side: usize, other: usize| {
        let (Cell { rect, .. }, links) = (&cells[index], &cells[index].links[side]);
        let place = links.iter().position(|&link| link == (other, is_up)).unwrap_or(0) as i32;
        rect.x + rect.width * (place + 1) / (links.len() as i32 + 1)
    };
    let mut points = Vec::new();
    for &[above, below] in chain.array_windows() {
        let (upper, lower) = (&cells[above], &cells[below]);
        let (from, to) = (port(above, BELOW, below), port(below, ABOVE, above));
        points.extend((above == chain[0]).then_some((from, upper.rect.bottom())));
        points.extend([
            (from, bands[upper.layer].1 + if is_up { STUB } else { 0 }),
            (to, bands[lower.layer].0 - if is_up { 0 } else { STUB }),
        ]);
        points.extend((below == chain[chain.len() - 1]).then_some((to, lower.rect.y)));
    }
    points.dedup();
    if is_up {
        points.reverse();
    }
    points
}
