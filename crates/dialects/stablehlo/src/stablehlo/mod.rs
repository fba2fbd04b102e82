//! StableHLO: the ops on tensors that JAX hands to a compiler.

mod axes;
pub(crate) mod checks;
pub(crate) mod syntax;
pub(crate) mod types;

pub use axes::{Axes, dimension_numbers, other_axes};
use checks::*;
use syntax::*;

include!(concat!(env!("OUT_DIR"), "/stablehlo.rs"));
