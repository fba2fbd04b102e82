use irlab_protocol::{Place, RegionBox};
use irlab_web_model::pictures::regions::{Reach, layout};
use irlab_web_model::pictures::{ROW, Rect};
use yew::prelude::*;

use super::{canvas, part, path, rect};

pub fn boxes(root: &RegionBox, select: &Callback<Place>) -> Html {
    let layout = layout(root);
    let wall = layout.reach.as_ref().and_then(|reach| reach.wall);
    let mut shapes = Vec::new();
    for (index, &(region, frame)) in layout.boxes.iter().enumerate() {
        let class = match (wall.is_some_and(|(wall, _)| wall == index), region.is_isolated) {
            (true, true) => "region isolated stressed",
            (true, false) => "region stressed",
            (false, true) => "region isolated",
            (false, false) => "region",
        };
        let heading = Rect { x: frame.x + 4, y: frame.y + 4, width: frame.width - 8, height: ROW };
        shapes.push(rect(class, frame));
        shapes.push(part(&region.label, heading, if region.is_isolated { "isolated" } else { "" }, select));
    }
    shapes.extend(layout.lines.iter().map(|&(line, row)| part(line, row, "", select)));
    if let Some(Reach { from: (x, y), lane, to: (end_x, end_y), .. }) = layout.reach {
        let (turn, corner) = ((end_y - y).signum() * 8, lane - 8);
        let curve = format!("M{x} {y}H{corner}q8 0 8 {turn}V{}q0 {turn} -8 {turn}H{end_x}", end_y - turn);
        shapes.push(path("edge stressed", curve));
    }
    if let Some((_, (x, y))) = wall {
        shapes.push(path("stop", format!("M{x} {y}m-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0")));
        shapes.push(path("cross", format!("M{x} {y}m-3 -3l6 6m0 -6l-6 6")));
    }
    canvas(layout.width, layout.height, shapes.into_iter().collect())
}
