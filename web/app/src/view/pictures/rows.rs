//! Signatures, types or sizes, one above the other, in shared columns.

use irlab_protocol::{Cell, Place, Row};
use irlab_web_model::pictures::columns::abridge;
use irlab_web_model::words::clip;
use yew::prelude::*;

use crate::view::{prose, when_some};

const MAX_CELL_CHARS: usize = 120;

pub fn types(rows: &[Row; 2], select: &Callback<Place>) -> Html {
    lined_up("rows types", rows, select, |row| abridge(&row.cells).into_iter().map(|each| cell(each, "")).collect())
}

pub fn signatures(rows: &[Row; 2], select: &Callback<Place>) -> Html {
    let list = |open: &'static str, cells: &[Cell]| {
        let cells = abridge(cells).into_iter().map(|each| cell(each, "nothing"));
        [span("punctuation", open)].into_iter().chain(cells).chain([span("punctuation", ")")]).collect::<Vec<_>>()
    };
    lined_up("rows signatures", rows, select, |row| {
        [list("(", &row.cells), row.results.as_ref().map(|results| list("→ (", results)).unwrap_or_default()].concat()
    })
}

pub fn table(rows: &[Row], select: &Callback<Place>) -> Html {
    lined_up("rows table", rows, select, |row| row.cells.iter().map(|each| cell(Some(each), "none")).collect())
}

fn lined_up(class: &'static str, rows: &[Row], select: &Callback<Place>, cells: impl Fn(&Row) -> Vec<Html>) -> Html {
    let cells = rows.iter().map(cells).collect::<Vec<_>>();
    let style = format!("--columns: {}", cells.iter().map(Vec::len).max().unwrap_or(0));
    let row = |(row, cells): (&Row, Vec<Html>)| {
        let place = row.place;
        html! {
            <button disabled={place.is_none()} onclick={when_some(select, move |_| place)}>
                <span class="title">{ prose(&row.title) }</span>{ for cells }
            </button>
        }
    };
    html! { <div {class} {style}>{ for rows.iter().zip(cells).map(row) }</div> }
}

fn cell(cell: Option<&Cell>, if_absent: &'static str) -> Html {
    match cell {
        None => span("punctuation", "…"),
        Some(Cell { text, differs: true }) if text.is_empty() => span("cell absent", if_absent),
        Some(Cell { text, differs }) => {
            span(if *differs { "cell differs" } else { "cell" }, &clip(text, MAX_CELL_CHARS))
        }
    }
}

fn span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{ text }</span> }
}
