//! Answers the page's requests. A [`Session`] keeps what later requests about the same text can use.

mod check_lines;
mod input;
mod last;
mod lit_test;
mod navigator;
mod needed_definitions;
mod pass_list;
mod pass_log;
mod paste;
mod pipeline;
mod pipeline_fixes;
mod rerun;
mod respelling;
mod routes;
mod run;
mod running;
mod session;
mod shrinking;
mod teaching;
mod timeline;
mod words;

pub use check_lines::CHECK_LINE;
pub use navigator::{Navigator, op_reference};
pub use pass_list::passes;
pub use running::{Call, Executed, execute};
pub use session::Session;
pub use shrinking::{Keep, shrink_text};
pub use teaching::{judge, read_lesson, sheet, sheet_among_rules};
