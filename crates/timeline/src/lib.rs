//! What each pass did. It is found out by running the passes on a copy of the IR, so a plain run records nothing.

mod diff;
mod history;
mod listing;
mod prospects;
mod replay;
mod scene;
mod standing;
mod steps;

use irlab_ir::{Ir, Op};
pub use prospects::passes_that_change;
pub use scene::Scene;
pub use steps::{nearest_view, steps};

/// One valid program of an input.
#[derive(Clone, Copy)]
pub struct Chunk<'a, 'c> {
    /// Its place among all the chunks, valid or not.
    pub index: usize,
    pub ir: &'a Ir<'c>,
    pub module: Op,
}
