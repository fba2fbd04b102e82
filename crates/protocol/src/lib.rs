//! The requests and replies of irlab's core. The page depends on this crate, and never on the core.

pub mod bundle;
mod diagnostic;
mod evaluation;
mod exercise;
mod explanation;
pub mod messages;
pub mod navigation;
mod order;
mod paste;
mod run;
mod search;
mod text;
mod timeline;
#[cfg(test)]
mod typescript;
pub mod worker;

pub use diagnostic::*;
pub use evaluation::*;
pub use exercise::*;
pub use explanation::*;
pub use order::Order;
pub use paste::*;
pub use run::*;
pub use search::*;
pub use text::*;
pub use timeline::*;
