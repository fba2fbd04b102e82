//! The HTML that shows a state on another site.

use crate::state::State;

const HEIGHTS: (usize, usize) = (300, 640);

/// `page` is the playground's address, and `fragment` the packed state.
pub fn snippet(page: &str, fragment: &str, state: &State) -> String {
    let page = page.replace('&', "&amp;").replace('"', "&quot;");
    let height = (200 + 21 * state.source.lines().take(100).count()).clamp(HEIGHTS.0, HEIGHTS.1);
    let height = if state.exercise.is_some() || state.lesson.is_some() { HEIGHTS.1 } else { height };
    format!(
        "<iframe src=\"{page}?embed#{fragment}\" title=\"MLIR playground\" loading=\"lazy\" allow=\"clipboard-write\" \
         width=\"100%\" height=\"{height}\" style=\"border: 1px solid #8886; border-radius: 8px\"></iframe>"
    )
}
