use serde::{Deserialize, Serialize};

use crate::RunRequest;

/// Runs a function of the source, before the passes and after them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EvaluateRequest {
    pub run: RunRequest,
    /// One of [`Evaluation::functions`], or a name without the `@`.
    /// If there is no such function, `main` or else the first public one is taken.
    pub function: String,
    /// As people write them: `-7`, `true`, `2.5`. One that is missing or empty is zero.
    pub arguments: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// All that could be chosen, by their names. They all differ, as `f (chunk 1)` and `f (chunk 2)` do.
    pub functions: Vec<String>,
    /// The one that was, if any.
    pub function: String,
    /// Such as `%n: i32`.
    pub parameters: Vec<String>,
    /// Before the passes, and after them if there are any.
    pub runs: Vec<Execution>,
    /// Why nothing ran, or that the passes changed the result. Code is in backticks.
    pub remark: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Execution {
    /// What was returned, joined by commas. Nothing if the run stopped.
    pub results: Option<String>,
    /// Why it stopped, or where poison came from. Code is in backticks.
    pub remark: Option<String>,
    pub steps: u32,
}
