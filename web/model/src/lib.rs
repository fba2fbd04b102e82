//! The logic of irlab's page that needs no browser, so that `cargo test` can reach it.

pub mod bug_report;
pub mod changes;
pub mod command;
pub mod course;
pub mod drafts;
pub mod embed;
pub mod examples;
pub mod exercise;
pub mod expectations;
pub mod link;
pub mod messages;
mod offsets;
pub mod packed;
pub mod pass_options;
pub mod pass_search;
pub mod pictures;
pub mod pipeline;
pub mod problems;
pub mod report;
pub mod state;
pub mod state_file;
pub mod words;
