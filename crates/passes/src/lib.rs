//! The pass manager, the rewriter, the greedy driver, and the passes that know no dialect.
//!
//! Every change goes through one [`Rewriter`]. A dialect takes part through the types in [`hooks`].

mod analysis;
mod fold;
pub mod hooks;
mod manager;
mod regions;
mod rewrite;
pub mod stated;
mod transforms;

pub use analysis::*;
pub use fold::*;
pub use manager::*;
pub use regions::*;
pub use rewrite::*;
