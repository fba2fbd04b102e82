//! The Tensor Operator Set Architecture: a small set of operators on whole tensors, for neural networks.

mod checks;
mod control;
mod syntax;
mod types;
mod variables;

pub use types::shape_rank;
pub use variables::variable_type;

include!(concat!(env!("OUT_DIR"), "/tosa.rs"));
