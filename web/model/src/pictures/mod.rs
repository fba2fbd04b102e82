//! Where the parts of a picture go. Lengths are in CSS pixels.

pub mod blocks;
pub mod columns;
pub mod regions;

use irlab_protocol::{Mark, Role};

/// The height of a line of code, with its padding.
pub const ROW: i32 = 24;
/// From the edge of a line to its text.
pub const INSET: i32 = 8;
/// The room for the word that says what a line is.
const TAG_WIDTH: i32 = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }
}

/// In the 12 pixel monospaced font of pictures, where East Asian characters take two cells.
fn line_width(mark: &Mark) -> i32 {
    let cells: i32 = mark.text.chars().map(|character| if character < '\u{2e80}' { 1 } else { 2 }).sum();
    cells * 73 / 10 + 2 * INSET + if mark.role == Role::Plain { 0 } else { TAG_WIDTH }
}
