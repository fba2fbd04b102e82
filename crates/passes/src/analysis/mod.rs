//! What passes want to know about the IR. Nothing here changes it.

mod call_graph;
mod components;
mod constant_flow;
mod effects;
mod equivalence;
mod marks;
mod poison;
mod provenance;
mod stack;
mod symbol_uses;

pub(crate) use call_graph::CallGraph;
pub(crate) use constant_flow::ConstantFlow;
pub use effects::*;
pub use equivalence::are_equivalent;
pub(crate) use equivalence::{have_same_shape, structural_hash};
pub use marks::{Marks, Set};
pub use poison::may_be_poison;

pub use provenance::{has_particular_users, operands_fit, particular_users};
pub use stack::*;
pub use symbol_uses::*;
