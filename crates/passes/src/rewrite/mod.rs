//! Changing the IR: the rewriter, who hears of its changes, and the driver of folds and patterns.

mod greedy;
mod listener;
mod nesting;
mod pattern;
mod rewriter;
mod worklist;

pub use greedy::{Greedy, RegionSimplification};
pub use listener::{Change, Listener, PassRun, Rewrite};
pub use nesting::{can_nest, height, takes_several_blocks};
pub use pattern::{Pattern, Patterns, ensure};
pub use rewriter::Rewriter;
