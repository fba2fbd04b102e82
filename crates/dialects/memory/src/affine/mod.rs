//! Loops and accesses whose indices are simple enough to be analysed exactly.

mod access;
mod apply;
mod basis;
mod conditional;
mod dma;
mod for_loop;
pub(crate) mod maps;
mod parallel;
mod roles;
pub(crate) mod simplify;
pub(crate) mod syntax;

use irlab_passes::hooks::Runs;

use crate::shared::mixed;

include!(concat!(env!("OUT_DIR"), "/affine.rs"));
