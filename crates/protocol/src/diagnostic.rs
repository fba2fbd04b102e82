use serde::{Deserialize, Serialize};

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
    /// Present if a user's dialect explains the rule, which then has no page.
    pub stated_rule: Option<Box<StatedRule>>,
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
    /// An `expected-error` comment asks for it.
    pub is_expected: bool,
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

/// A rule of a user's dialect, as its definition explains it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StatedRule {
    pub id: String,
    pub title: String,
    /// Why the rule exists. It is a stranger's text, and is not Markdown.
    pub reason: String,
    /// IR that breaks the rule, and the same IR repaired. Both may be empty.
    pub bad: String,
    pub good: String,
}
