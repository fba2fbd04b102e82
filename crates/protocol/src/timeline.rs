//! What each pass did. Steps, rewrites and lines all count from 1.

use serde::{Deserialize, Serialize};

/// A moment of the pipeline, and how to show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// After this many passes. Without one, or past the last, it is the result.
    pub step: Option<u32>,
    /// After this many rewrites of the step. Without one, or past the last, it is the whole step.
    pub rewrite: Option<u32>,
    /// Show what the rewrite, the step or the whole pipeline changed.
    pub diff: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub steps: Vec<TimelineStep>,
    /// Missing if an error comes first, and for the default view, which is the output of a run.
    pub frame: Option<Frame>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimelineStep {
    pub pass: String,
    pub status: StepStatus,
    /// An op that the pass both made and erased counts in neither.
    pub added: u32,
    pub removed: u32,
    /// How many positions a view can name within the step.
    pub rewrites: u32,
    /// How many of those change nothing, and only say why an op is left alone.
    pub left_alone: u32,
    /// Why it changed nothing, if that is so and the reason is known. Code is in backticks.
    pub why_idle: Option<String>,
}

/// Of several chunks, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum StepStatus {
    #[default]
    NotRun,
    Unchanged,
    Changed,
    Failed,
}

/// The IR in one view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// In a diff, each line starts with `+ `, `- ` or two spaces.
    pub text: String,
    /// The lines of `text` that a diff or a rewrite adds.
    pub added: Vec<u32>,
    pub removed: Vec<u32>,
    pub rewrite: Option<RewriteInfo>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RewriteInfo {
    /// A pattern's label, or a word such as `fold` or `dead`.
    pub name: String,
    /// Such as "x + 0 is x".
    pub says: String,
    /// The first line of the op that it is about, as it was before.
    pub op: String,
    /// Where that op came from.
    pub input_lines: Vec<u32>,
}

/// A line of the input, or of what a view shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pointer {
    Input(u32),
    Output(u32),
}

/// The ops on a line, and those that they became or came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineage {
    pub input_lines: Vec<u32>,
    pub output_lines: Vec<u32>,
    /// What happened to them and why, with code in backticks.
    pub story: String,
}
