//! Cuts a text and its passes down, for as long as a test holds.
//!
//! It edits the text and not the IR, so it can keep a syntax error, and what is left has its author's names. The parser's
//! map says where the ops are. No cut has to be right, since the test has the last word on each.

mod cuts;
mod layout;
mod list;
mod outline;
mod plan;
mod search;
mod signature;

pub use search::{Case, reduce};
