//! Loops and accesses whose indices are simple enough to be analysed exactly.

mod access;
mod apply;
mod basis;
pub mod compose;
pub mod conditional;
mod dma;
pub mod for_loop;
mod hazards;
mod inlining;
mod lowering;
pub mod maps;
pub mod parallel;
mod ranges;
pub mod rewrites;
pub mod roles;
pub mod simplify;
pub(crate) mod syntax;

pub use basis::disjoint_attr;
pub use compose::build_apply;
pub use hazards::has_dim_as_symbol;
use irlab_passes::hooks::Runs;

use crate::memref::rewrites::casts;
use crate::shared::mixed;

include!(concat!(env!("OUT_DIR"), "/affine.rs"));
