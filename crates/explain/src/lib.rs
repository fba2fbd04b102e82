//! Makes plain words, pictures and candidate fixes for an error. Nothing here runs until asked.

mod candidate;
mod fixes;
mod lists;
mod op_names;
mod pictures;
mod scope;
mod site;
mod slips;
mod spelling;
mod text;
mod words;

pub use candidate::{Candidate, Standing};
pub use fixes::candidates;
pub use pictures::picture;
pub use words::describe;

/// The rules that an op breaks when its types do not agree with each other.
fn relates_types(rule: &irlab_ir::Rule) -> bool {
    use irlab_verify::rules::*;
    [&CAST, &SAME_SHAPE, &SAME_TYPE, &TYPE_RELATION, &INFERRED_RESULTS].contains(&rule)
}
