//! The tables that are drawn for errors about dimensions.

use irlab_ir::*;

use super::contraction::Nest;
use super::transfer::Transfer;
use super::types::{Dim, Vector, as_dim};

/// A title, and something for each dimension.
pub type List<'a> = (&'a str, Vec<String>);

pub fn inputs(map: &AffineMap) -> List<'static> {
    ("The map takes", (0..map.dims).map(|dim| format!("d{dim}")).collect())
}

pub fn results(cx: &Context, map: &AffineMap) -> List<'static> {
    let text = |&result: &AffineExpr| match (as_dim(cx, result), cx.as_affine_constant(result)) {
        (Some(dim), _) => format!("d{dim}"),
        (_, Some(constant)) => constant.to_string(),
        _ => "…".into(),
    };
    ("The map gives", map.results.iter().map(text).collect())
}

pub fn sizes(cx: &Context, ty: Type) -> Vec<String> {
    match cx.shape(ty) {
        Some(shape) if !cx.is_vector(ty) => shape.iter().map(|&size| Dim::fixed(size).to_string()).collect(),
        _ => Vector::of_type(cx, ty).dims().iter().map(Dim::to_string).collect(),
    }
}

fn plain(cells: Vec<String>) -> impl Iterator<Item = (String, bool)> {
    cells.into_iter().map(|cell| (cell, false))
}

/// Marks where `given` is shorter or longer than `count`.
fn counted(mut given: Vec<String>, count: usize) -> impl Iterator<Item = (String, bool)> {
    let shared = given.len().min(count);
    given.resize(given.len().max(count), String::new());
    given.into_iter().enumerate().map(move |(at, cell)| (cell, at >= shared))
}

/// Two lists that should be equally long.
pub fn add_lists(table: &mut Table, span: Span, wanted: List, given: List) {
    let count = wanted.1.len();
    table.add_row(wanted.0, span, plain(wanted.1));
    table.add_row(given.0, span, counted(given.1, count));
}

fn has_sizes(ir: &Ir, value: Value) -> String {
    format!("{} has the sizes", ir.mention(value))
}

/// A list that should have an entry for each dimension of the value.
pub fn for_each_dim(ir: &Ir, op: Op, caption: &str, value: Value, given: List) -> Table {
    let (mut table, sizes) = (Table::new(caption), sizes(ir, ir.type_of(value)));
    let count = sizes.len();
    table.add_row(has_sizes(ir, value), ir.definition_span(value), plain(sizes));
    table.add_row(given.0, ir.loc(op).span, counted(given.1, count));
    table
}

/// A column for each loop. `at_fault` gets the number of an operand and of a loop.
pub fn contraction(ir: &Ir, op: Op, nest: &Nest, caption: &str, at_fault: &dyn Fn(usize, usize) -> bool) -> Table {
    let mut table = Table::new(caption);
    let (span, names) = (ir.loc(op).span, (0..nest.reduces.len()).map(|counter| format!("d{counter}")));
    let reduces = nest.reduces.iter().map(|&reduces| if reduces { "yes" } else { "no" }.to_string());
    table.add_row("Loop", span, plain(names.collect()));
    table.add_row("Is a reduction", span, plain(reduces.collect()));
    for (side, role) in ["Left", "Right", "Accumulator"].into_iter().enumerate() {
        let operand = ir.operand(op, side);
        let cell = |(counter, dim): (usize, Option<Dim>)| {
            (dim.map(|dim| dim.to_string()).unwrap_or_default(), at_fault(side, counter))
        };
        let cells = nest.sizes(side, Vector::of(ir, operand)).into_iter().enumerate().map(cell);
        table.add_row(format!("{role}, {}", ir.mention(operand)), ir.definition_span(operand), cells);
    }
    table
}

/// A column for each dimension of the vector, with the result of the map that is at fault.
pub fn transfer_map(ir: &Ir, transfer: &Transfer, caption: &str, at_fault: usize) -> Table {
    let (mut table, vector) = (Table::new(caption), transfer.vector);
    let (title, results) = results(ir, transfer.map);
    table.add_row(has_sizes(ir, vector), ir.definition_span(vector), plain(sizes(ir, ir.type_of(vector))));
    let cells = results.into_iter().enumerate().map(|(at, cell)| (cell, at == at_fault));
    table.add_row(title, ir.loc(transfer.op).span, cells);
    table
}

/// A column for each dimension of the array that the vector runs along.
pub fn transfer_mask(ir: &Ir, transfer: &Transfer, mask: Value, needed: Type) -> Table {
    let mut table =
        Table::new("A mask has the vector's sizes in the order of the array's dimensions, without broadcasts.");
    let (needed, mut given) = (sizes(ir, needed), sizes(ir, ir.type_of(mask)));
    let dims = transfer.moving_dims(ir).into_iter().map(|(array_dim, _)| format!("d{array_dim}")).collect();
    table.add_row(
        format!("Dimension of {}", ir.mention(transfer.base)),
        ir.definition_span(transfer.base),
        plain(dims),
    );
    given.resize(given.len().max(needed.len()), String::new());
    let cells: Vec<_> =
        given.iter().enumerate().map(|(at, cell)| (cell.clone(), needed.get(at) != Some(cell))).collect();
    table.add_row("The vector covers", ir.definition_span(transfer.vector), plain(needed));
    table.add_row(has_sizes(ir, mask), ir.definition_span(mask), cells);
    table
}
