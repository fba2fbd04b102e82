//! Loops and accesses whose indices are simple enough to be analysed exactly.

mod access;
mod apply;
mod basis;
pub mod compose;
mod conditional;
mod dma;
pub(crate) mod for_loop;
mod hazards;
mod inlining;
mod lowering;
pub(crate) mod maps;
pub mod parallel;
mod ranges;
pub(crate) mod rewrites;
pub(crate) mod roles;
pub(crate) mod simplify;
pub(crate) mod syntax;

pub use compose::build_apply;
use irlab_passes::hooks::Runs;

use crate::memref::rewrites::casts;
use crate::shared::mixed;

include!(concat!(env!("OUT_DIR"), "/affine.rs"));
