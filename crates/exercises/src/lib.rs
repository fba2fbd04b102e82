//! Exercises: what a goal asks, whether an answer meets it, and the text around it.
//!
//! An exercise may come from a stranger's link, so its size and the work that it causes are bounded.

mod cases;
mod decoys;
mod file_check;
mod flaws;
mod goal;
mod judge;
mod lesson;
mod listing;
mod liveness;
mod markdown;
mod meaning;
mod outline;
mod reader;
mod reference;
mod sheet;
mod spoofing;
mod task;
mod violations;

pub use file_check::FileCheck;
pub use judge::judge;
pub use lesson::read_lesson;
pub use markdown::read_markdown;
pub use reader::Dialects;
pub use sheet::sheet;

/// For all the texts of an exercise together, and again for an answer.
const MOST_BYTES: usize = 256 << 10;

/// "`a`, `b` and `c`"
fn listed(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut quoted: Vec<_> = items.into_iter().map(|item| format!("`{}`", item.as_ref())).collect();
    match quoted.pop() {
        Some(last) if !quoted.is_empty() => format!("{} and {last}", quoted.join(", ")),
        last => last.unwrap_or_default(),
    }
}
