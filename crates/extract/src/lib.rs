//! Finds IR in the text that people really paste. `docs/pasting.md` lists the forms.
//!
//! Finding goes by the look of lines and by brackets, never by parsing, so that it keeps IR that has errors.

mod aliases;
mod characters;
mod fragment;
mod line_diff;
mod lines;
mod listing;
mod prefix;
mod quoted;
mod scan;
mod stages;

pub use characters::odd_characters;
pub use fragment::{UNKNOWN_VALUE, complete};
pub use line_diff::diff;
pub use scan::{Found, Program, scan};
pub use stages::{Heading, baselines, whole_programs};
