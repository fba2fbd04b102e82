//! Arrays as tables, and values in a few letters.

use irlab_interpreter::{Access, Datum, Dims, Touches, for_each_index, row_major_strides};
use irlab_ir::{Ir, Type};
use irlab_protocol::{CellState, Grid, GridCell};

use super::clipped;

pub const MOST_GRIDS: usize = 8;
const MOST_ROWS: i64 = 8;
const MOST_COLUMNS: i64 = 12;
/// An array with more elements is given by its sizes where there is room only for a few letters.
const MOST_BRIEF_ELEMENTS: i64 = 64;
const MOST_BRIEF_LETTERS: usize = 28;
/// The window follows the first element that a step has touched, if it is among so many.
const MOST_SEARCHED: i64 = 1 << 20;

/// What a grid is to draw the eye to.
#[derive(Clone, Copy)]
pub enum Focus<'f> {
    Touches(&'f Touches),
    /// The step has made the whole array.
    New,
    /// An index outside the array.
    Miss(&'f [i64]),
}

fn product(sizes: &[i64]) -> i64 {
    sizes.iter().fold(1, |count, &size| count.saturating_mul(size))
}

fn joined(numbers: &[i64], separator: &str) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}

pub fn briefly(ir: &Ir, datum: &Datum, ty: Type) -> String {
    if product(datum.shape()) > MOST_BRIEF_ELEMENTS {
        return format!("{} elements", joined(datum.shape(), "×"));
    }
    let text = datum.show(ir, ty);
    clipped(&if datum.shape().is_empty() { text } else { text.replace("unwritten", "?") }, MOST_BRIEF_LETTERS)
}

/// Nothing if the datum has no dimensions.
pub fn grid(ir: &Ir, title: String, array: &Datum, ty: Type, focus: Option<Focus>) -> Option<Grid> {
    let cell = |index: &[i64]| {
        let (text, is_undefined) = match array.get(index) {
            Ok(Datum::Unwritten(_)) => ("?".into(), true),
            Ok(element) => (briefly(ir, &element, ir.element_type(ty)), element.is_undefined()),
            // The buffer is freed, or the view reaches outside it.
            Err(_) => ("×".into(), true),
        };
        let state = match focus {
            Some(Focus::Touches(touches)) if touches.has(array, index, Access::Write) => CellState::Written,
            Some(Focus::Touches(touches)) if touches.has(array, index, Access::Read) => CellState::Read,
            _ if is_undefined => CellState::Undefined,
            Some(Focus::New) => CellState::Written,
            _ => CellState::Plain,
        };
        GridCell { text, state }
    };
    let centre = match focus {
        Some(Focus::Miss(index)) => Some(index.into()),
        Some(Focus::Touches(touches)) => first_touched(array, touches),
        _ => None,
    };
    window(title, array.shape(), centre, &cell)
}

/// For a value with no dimensions.
pub fn single(title: String, ir: &Ir, datum: &Datum, ty: Type) -> Grid {
    let cell = GridCell { text: briefly(ir, datum, ty), state: CellState::Plain };
    Grid { title, rows: vec![(String::new(), vec![cell])], ..Grid::default() }
}

/// For an array of which only the sizes are known.
pub fn outline(title: String, shape: &[i64], missed: &[i64]) -> Option<Grid> {
    window(title, shape, Some(missed.into()), &|_| GridCell { text: "·".into(), state: CellState::Plain })
}

fn first_touched(array: &Datum, touches: &Touches) -> Option<Dims> {
    if !touches.has_any(array) || product(array.shape()) > MOST_SEARCHED {
        return None;
    }
    let mut found = None;
    _ = for_each_index(array.shape(), &mut |index| {
        if found.is_none() && [Access::Write, Access::Read].iter().any(|&access| touches.has(array, index, access)) {
            found = Some(index.into());
        }
        Ok(())
    });
    found
}

/// The page of at most `most` places that has `centre`, or the nearest one. It moves only when `centre` leaves it.
fn page(count: i64, most: i64, centre: i64) -> std::ops::Range<i64> {
    let start = (centre.clamp(0, (count - 1).max(0)) / most * most).min((count - most).max(0));
    start..count.min(start + most)
}

fn is_inside(shape: &[i64], index: &[i64]) -> bool {
    index.iter().zip(shape).all(|(at, size)| (0..*size).contains(at))
}

/// A centre that is outside the array gets a row or a column of its own.
fn window(title: String, shape: &[i64], centre: Option<Dims>, cell: &dyn Fn(&[i64]) -> GridCell) -> Option<Grid> {
    let (&width, heights) = shape.split_last()?;
    let centre = centre.filter(|centre| centre.len() == shape.len());
    let (column, row) = match centre.as_ref().and_then(|centre| centre.split_last()) {
        Some((&column, row)) => (column, Dims::from(row)),
        None => (0, heights.iter().map(|_| 0).collect()),
    };
    let mut columns: Vec<_> = page(width, MOST_COLUMNS, column).collect();
    if centre.is_some() && !(0..width).contains(&column) {
        columns.insert(if column < 0 { 0 } else { columns.len() }, column);
    }

    let (height, strides) = (product(heights), row_major_strides(heights));
    let nearest = (0..row.len()).map(|dim| row[dim].clamp(0, (heights[dim] - 1).max(0)).saturating_mul(strides[dim]));
    let index_of =
        |number: i64| strides.iter().zip(heights).map(|(stride, size)| number / stride.max(&1) % size).collect();
    let mut rows: Vec<Dims> = page(height, MOST_ROWS, nearest.fold(0, i64::saturating_add)).map(index_of).collect();
    if centre.is_some() && !is_inside(heights, &row) {
        rows.insert(rows.partition_point(|other| *other < row), row);
    }

    let cell_at = |row: &[i64], column: i64| {
        let index = [row, &[column]].concat();
        if is_inside(shape, &index) {
            cell(&index)
        } else if centre.as_deref() == Some(&index) {
            GridCell { text: "×".into(), state: CellState::Missed }
        } else {
            GridCell { text: String::new(), state: CellState::Outside }
        }
    };
    let cells = |row: &Dims| (joined(row, ", "), columns.iter().map(|&column| cell_at(row, column)).collect());
    let part = if width > MOST_COLUMNS || height > MOST_ROWS { "part of " } else { "" };
    let size = match shape {
        [1] => "1 element".into(),
        [count] => format!("{part}{count} elements"),
        _ => format!("{part}{}", joined(shape, "×")),
    };
    Some(Grid {
        title,
        size,
        rows: rows.iter().map(cells).collect(),
        columns: columns.iter().map(i64::to_string).collect(),
    })
}
