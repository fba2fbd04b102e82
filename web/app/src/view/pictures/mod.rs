//! Draws the core's pictures. Each part that stands for some source is a button that selects it.

mod blocks;
mod regions;
mod rows;

use irlab_protocol::{Mark, Picture, Place, Role};
use irlab_web_model::pictures::{INSET, ROW, Rect};
use yew::prelude::*;

use super::{prose, when_some};

pub fn picture(picture: &Picture, select: &Callback<Place>) -> Html {
    let (name, drawing, caption) = match picture {
        Picture::Blocks { caption, blocks, edges, path } => {
            ("Block graph", blocks::graph(blocks, edges, path, select), Some(caption))
        }
        Picture::Regions { caption, root } => ("Regions", regions::boxes(root, select), Some(caption)),
        Picture::Signatures(rows) => ("Signatures", rows::signatures(rows, select), None),
        Picture::Types(rows) => ("Types", rows::types(rows, select), None),
        Picture::Table { caption, rows } => ("Dimensions", rows::table(rows, select), Some(caption)),
    };
    html! {
        <figure class="picture" aria-label={name}>
            <div class="drawing">{ drawing }</div>
            if let Some(caption) = caption {
                <figcaption>{ prose(caption) }</figcaption>
            }
        </figure>
    }
}

/// It shrinks to fit the panel, but only so far that it can still be read.
fn canvas(width: i32, height: i32, content: Html) -> Html {
    let head = |id: &'static str| {
        html! {
            <marker {id} viewBox="0 0 10 10" refX="9" refY="5" markerWidth="10" markerHeight="10"
                markerUnits="userSpaceOnUse" orient="auto"><path d="M0 1L10 5L0 9z" /></marker>
        }
    };
    html! {
        <svg viewBox={format!("0 0 {width} {height}")} style={format!("--width: {width}px")}>
            { head("arrow") }{ head("stressed-arrow") }{ content }
        </svg>
    }
}

fn rect(class: &'static str, Rect { x, y, width, height }: Rect) -> Html {
    html! { <rect {class} x={x.to_string()} y={y.to_string()} width={width.to_string()} height={height.to_string()} rx="6" /> }
}

fn path(class: &'static str, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn text(class: &'static str, x: i32, row: Rect, text: &str) -> Html {
    html! { <text {class} x={x.to_string()} y={(row.y + ROW / 2 + 4).to_string()}>{ text }</text> }
}

/// A line of code or a heading, in the first row of `area`. `tag` is a word at its right, unless its role gives one.
fn part(mark: &Mark, area: Rect, tag: &'static str, select: &Callback<Place>) -> Html {
    let (class, tag) = match mark.role {
        Role::Plain => ("part", tag),
        Role::Definition => ("part related", "def"),
        Role::Use => ("part error", "use"),
    };
    let place = mark.place;
    let on_key = when_some(select, move |event: KeyboardEvent| {
        place.filter(|_| matches!(event.key().as_str(), "Enter" | " ")).inspect(|_| event.prevent_default())
    });
    html! {
        <g {class} role={place.map(|_| "button")} tabindex={place.map(|_| "0")}
            aria-label={format!("{} {tag}", mark.text)} onclick={when_some(select, move |_| place)} onkeydown={on_key}>
            { rect("", area) }
            { text("", area.x + INSET, area, &mark.text) }
            { text("tag", area.right() - INSET, area, tag) }
        </g>
    }
}
