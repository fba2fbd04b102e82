//! The requests and replies of irlab's core. The page depends on this crate, and never on the core.

use serde::{Deserialize, Serialize};

/// Parse `source`, verify it, run `pipeline` and print the result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunRequest {
    pub source: String,
    /// MLIR's pipeline text, a bare list such as `canonicalize,cse`, or nothing.
    pub pipeline: String,
    /// Print every op in generic form.
    pub generic: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunReply {
    /// The printed IR, unless the source, the pipeline or a pass had an error.
    pub output: Option<String>,
    /// What was found in the source.
    pub diagnostics: Vec<Diagnostic>,
    /// Why the pipeline could not be read. Its places point into the pipeline text.
    pub pipeline_error: Option<Diagnostic>,
    /// The pipeline with each pass nested where it has to be, as `--pass-pipeline` takes it.
    /// Empty when there are no passes.
    pub nested_pipeline: String,
    /// The ops that have no definition here, so that only their structure was checked.
    pub unchecked: Vec<UncheckedOp>,
    pub ops_before: u32,
    pub ops_after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    Remark,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The id of the broken rule, such as `ssa.dominance`.
    pub rule: String,
    pub rule_title: String,
    /// The real tool's words.
    pub message: String,
    /// A plain sentence about this program, where the message is cryptic.
    pub help: Option<String>,
    pub place: Option<Place>,
    /// Where the IR's own `loc(...)` puts it, as `file:line:column`. The real tool reports that instead.
    pub origin: Option<String>,
    /// The real tool's notes.
    pub notes: Vec<Note>,
    /// Further places that matter, which the real tool does not name.
    pub labels: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub message: String,
    pub place: Option<Place>,
    pub origin: Option<String>,
}

/// A stretch of the request's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// UTF-8 byte offsets, on character boundaries. They are equal where something is missing.
    pub start: u32,
    pub end: u32,
    /// Where the real tool reports it, from 1. The column counts bytes.
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UncheckedOp {
    pub name: String,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassInfo {
    pub name: String,
    pub description: String,
    /// The op that the pass must run on, if it cannot run on any.
    pub anchor: Option<String>,
}

/// Which spelling and which rules an input follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    #[default]
    Current,
    /// MLIR as it was before the standard dialect was split up.
    Classic,
}

/// Replaces the UTF-8 bytes `start..end` of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub start: u32,
    pub end: u32,
    pub text: String,
}

impl Edit {
    /// `text` with all of the edits, which must not overlap.
    pub fn apply(edits: &[Self], text: &str) -> String {
        let mut edits: Vec<_> = edits.iter().collect();
        edits.sort_by_key(|edit| (edit.start, edit.end));
        let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
        for edit in edits {
            result.push_str(&text[copied..edit.start as usize]);
            result.push_str(&edit.text);
            copied = edit.end as usize;
        }
        result + &text[copied..]
    }
}
