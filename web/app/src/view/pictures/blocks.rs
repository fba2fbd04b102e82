use irlab_protocol::{BlockBox, Place};
use irlab_web_model::pictures::blocks::{PADDING, layout};
use irlab_web_model::pictures::{ROW, Rect};
use yew::prelude::*;

use super::{canvas, part, path, rect};

pub fn graph(blocks: &[BlockBox], edges: &[(u32, u32)], stressed: &[u32], select: &Callback<Place>) -> Html {
    let layout = layout(blocks, edges);
    let mut shapes = Vec::new();
    for (route, &(from, to)) in layout.routes.iter().zip(edges) {
        let class = match (stressed.array_windows().any(|&step| step == [from, to]), route.is_back_edge) {
            (true, _) => "edge stressed",
            (false, true) => "edge back",
            (false, false) => "edge",
        };
        shapes.push(path(class, route.curve()));
    }
    for ((block, &frame), index) in blocks.iter().zip(&layout.blocks).zip(0..) {
        shapes.push(rect(if stressed.contains(&index) { "block stressed" } else { "block" }, frame));
        shapes.push(part(&block.label, Rect { height: frame.height - 2 * PADDING, ..row(frame, 0) }, "", select));
        shapes.extend(block.lines.iter().zip(1..).map(|(line, number)| part(line, row(frame, number), "", select)));
    }
    let names: Vec<&str> = stressed.iter().map(|&index| blocks[index as usize].label.text.as_str()).collect();
    html! {
        <>
            { canvas(layout.width, layout.height, shapes.into_iter().collect()) }
            if names.len() > 1 {
                <p class="route">{ "Path: " }<code>{ names.join(" → ") }</code></p>
            }
        </>
    }
}

fn row(block: Rect, number: i32) -> Rect {
    Rect { x: block.x + PADDING, y: block.y + PADDING + number * ROW, width: block.width - 2 * PADDING, height: ROW }
}
