//! The kinds of thing that can be left out.

mod attributes;
mod functions;
mod operands;
mod ops;
mod trivia;

use crate::outline::Outline;
use crate::plan::Cut;

/// Lists its cuts in the order of the text.
pub type Kind = fn(&Outline) -> Vec<Cut>;

/// Those that remove the most come first, since each test takes as long as the text is.
pub const KINDS: [Kind; 14] = [
    ops::whole,
    trivia::comments,
    trivia::locations,
    trivia::definitions,
    functions::bodies,
    functions::results,
    ops::wrappers,
    ops::branches,
    ops::labels,
    operands::of_ops,
    functions::arguments,
    attributes::entries,
    attributes::empty_regions,
    ops::terminators,
];
