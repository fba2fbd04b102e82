//! Sizes or indices, lined up by dimension.

use irlab_ir::{Ir, Table};
use irlab_protocol::{Cell, Picture, Row};

/// A wider table shows this many columns, around the first that is at fault.
const MOST_COLUMNS: usize = 24;

pub fn picture(ir: &Ir, table: &Table) -> Picture {
    let all_cells = || table.rows.iter().map(|(_, _, cells)| cells);
    let width = all_cells().map(Vec::len).max().unwrap_or(0);
    let fault = all_cells().filter_map(|cells| cells.iter().position(|(_, is_at_fault)| *is_at_fault)).min();
    let first = fault.unwrap_or(0).saturating_sub(MOST_COLUMNS / 2).min(width.saturating_sub(MOST_COLUMNS));
    let mut rows = Vec::new();
    for (title, span, cells) in &table.rows {
        let cell = |column: usize| {
            let (text, differs) = cells.get(column).cloned().unwrap_or_default();
            Cell { text, differs }
        };
        let cells = (first..width.min(first + MOST_COLUMNS)).map(cell).collect();
        rows.push(Row { title: title.clone(), place: ir.source.place(*span, None), cells, results: None });
    }
    Picture::Table { caption: table.caption.clone(), rows }
}
