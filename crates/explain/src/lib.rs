//! Makes pictures and candidate fixes from the clues that an error carries. Nothing here runs until asked.

mod fixes;
mod pictures;
mod scope;
mod text;

pub use fixes::candidates;
pub use pictures::picture;
pub use scope::describe_undefined_value;

/// The rules that an op breaks when its types do not agree with each other.
fn relates_types(rule: &irlab_ir::Rule) -> bool {
    use irlab_verify::rules::*;
    [&CAST, &SAME_SHAPE, &SAME_TYPE, &TYPE_RELATION, &INFERRED_RESULTS].contains(&rule)
}
