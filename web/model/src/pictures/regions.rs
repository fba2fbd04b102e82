//! Region boxes within each other, and the way from a use to its definition.

use irlab_protocol::{Mark, RegionBox, RegionItem, Role};

use super::{ROW, Rect, line_width};

const INDENT: i32 = 12;
/// Wider at the right, for an arrowhead and the sign on a wall.
const INDENTS: i32 = INDENT + 24;
const GAP: i32 = 8;
const MARGIN: i32 = 3;
/// At the right of the outermost box, for the arrow.
const LANE: i32 = 24;
const ISOLATED_TAG_WIDTH: i32 = 64;

#[derive(Default)]
pub struct Layout<'a> {
    pub width: i32,
    pub height: i32,
    /// A box comes before those within it.
    pub boxes: Vec<(&'a RegionBox, Rect)>,
    pub lines: Vec<(&'a Mark, Rect)>,
    pub reach: Option<Reach>,
}

/// An arrow that leaves the use to the right, follows the lane, and turns back to the definition.
pub struct Reach {
    pub from: (i32, i32),
    pub lane: i32,
    pub to: (i32, i32),
    /// The box whose wall it may not cross, and where it does.
    pub wall: Option<(usize, (i32, i32))>,
}

pub fn layout(root: &RegionBox) -> Layout<'_> {
    let width = box_width(root) + LANE;
    let mut layout = Layout { width: width + 2 * MARGIN, ..Layout::default() };
    layout.height = layout.add(root, Rect { x: MARGIN, y: MARGIN, width, height: 0 }, LANE) + MARGIN;
    layout.reach = layout.find_reach();
    layout
}

fn box_width(region: &RegionBox) -> i32 {
    let item_width = |item: &RegionItem| match item {
        RegionItem::Line(mark) => line_width(mark) + INDENTS,
        RegionItem::Region(inner) => box_width(inner) + INDENTS,
    };
    region.items.iter().map(item_width).fold(line_width(&region.label) + ISOLATED_TAG_WIDTH, i32::max)
}

impl<'a> Layout<'a> {
    /// Gives the bottom of the box.
    fn add(&mut self, region: &'a RegionBox, frame: Rect, lane: i32) -> i32 {
        let index = self.boxes.len();
        self.boxes.push((region, frame));
        let (x, width) = (frame.x + INDENT, frame.width - INDENTS - lane);
        let mut y = frame.y + ROW + GAP;
        for item in &region.items {
            let row = Rect { x, y, width, height: ROW };
            y = GAP + GAP / 2;
            y += match item {
                RegionItem::Region(inner) => self.add(inner, row, 0),
                RegionItem::Line(mark) => {
                    self.lines.push((mark, row));
                    row.bottom()
                }
            };
        }
        self.boxes[index].1.height = y - frame.y;
        y
    }

    fn find_reach(&self) -> Option<Reach> {
        let end = |role| {
            let (_, line) = self.lines.iter().find(|(mark, _)| mark.role == role)?;
            Some((line.right(), line.y + ROW / 2))
        };
        let (from, to) = (end(Role::Use)?, end(Role::Definition)?);
        let holds =
            |index: usize, (_, y): (i32, i32)| (self.boxes[index].1.y..self.boxes[index].1.bottom()).contains(&y);
        let around = |inside, outside| {
            (0..self.boxes.len()).filter(move |&index| holds(index, inside) && !holds(index, outside))
        };
        // No use may look into a region. It may look out of one, unless that is isolated.
        let entered = around(to, from).next().map(|index| (index, to.1));
        let left = around(from, to).rfind(|&index| self.boxes[index].0.is_isolated).map(|index| (index, from.1));
        let wall = entered.or(left).map(|(index, y)| (index, (self.boxes[index].1.right(), y)));
        Some(Reach { from, lane: self.width - MARGIN - LANE * 2 / 3, to, wall })
    }
}
