//! What passes want to know about the IR. Nothing here changes it.

mod call_graph;
mod constant_flow;
mod effects;
mod equivalence;
mod marks;
mod symbol_uses;

pub(crate) use call_graph::CallGraph;
pub(crate) use constant_flow::ConstantFlow;
pub use effects::*;
pub use equivalence::are_equivalent;
pub(crate) use equivalence::{have_same_shape, structural_hash};
pub use marks::{Marks, Set};
pub use symbol_uses::*;
