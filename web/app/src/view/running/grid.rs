//! Arrays as tables.

use irlab_protocol::{CellState, Grid, GridCell};
use yew::prelude::*;

use crate::view::prose;

pub fn grids(grids: &[Grid]) -> Html {
    html! { <div class="grids">{ for grids.iter().map(grid) }</div> }
}

fn grid(grid: &Grid) -> Html {
    let heading = |index: &String| html! { <th>{ index }</th> };
    let has_row_indices = grid.rows.iter().any(|(index, _)| !index.is_empty());
    let row = |(index, cells): &(String, Vec<GridCell>)| {
        html! { <tr>{ has_row_indices.then(|| heading(index)) }{ for cells.iter().map(cell) }</tr> }
    };
    html! {
        <div class="grid" tabindex="0">
            <table>
                <caption>{ prose(&grid.title) }{ " " }<small>{ &grid.size }</small></caption>
                <tr>{ has_row_indices.then(|| html! { <td /> }) }{ for grid.columns.iter().map(heading) }</tr>
                { for grid.rows.iter().map(row) }
            </table>
        </div>
    }
}

fn cell(GridCell { text, state }: &GridCell) -> Html {
    let (class, title) = match state {
        CellState::Plain => ("element", None),
        CellState::Read => ("element read", Some("read")),
        CellState::Written => ("element written", Some("written")),
        CellState::Undefined => ("element undefined", Some("has no defined value")),
        CellState::Missed => ("element missed", Some("outside the array")),
        CellState::Outside => ("", None),
    };
    html! { <td {class} {title}>{ text }</td> }
}
