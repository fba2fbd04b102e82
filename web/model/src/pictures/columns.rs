//! Which columns of two lined-up rows are worth showing.

use irlab_protocol::Cell;

/// A longer row shows only what differs, with its neighbours.
const MOST_WHOLE: usize = 8;
const MOST_SHOWN: usize = 24;

/// `None` stands for a run of cells that is left out. Both rows of a picture lose the same ones.
pub fn abridge(cells: &[Cell]) -> Vec<Option<&Cell>> {
    let mut shown = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let near = &cells[index.saturating_sub(1)..cells.len().min(index + 2)];
        let is_end = index == 0 || index + 1 == cells.len();
        let matters = cells.len() <= MOST_WHOLE || is_end || near.iter().any(|cell| cell.differs);
        if matters && shown.len() < MOST_SHOWN {
            shown.push(Some(cell));
        } else if shown.last() != Some(&None) {
            shown.push(None);
        }
    }
    shown
}
