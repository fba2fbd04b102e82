//! StableHLO: the ops on tensors that JAX hands to a compiler.

pub(crate) mod checks;
pub(crate) mod syntax;
pub(crate) mod types;

use checks::*;
use syntax::*;

include!(concat!(env!("OUT_DIR"), "/stablehlo.rs"));
