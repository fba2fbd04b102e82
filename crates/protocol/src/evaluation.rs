use serde::{Deserialize, Serialize};

use crate::{Place, RunRequest, Severity};

/// Runs a function of the source, before the passes and after them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EvaluateRequest {
    pub run: RunRequest,
    /// One of [`Evaluation::functions`], or a name without the `@`.
    /// If there is no such function, `main` or else the first public one is taken.
    pub function: String,
    /// As people write them: `-7`, `true`, `2.5`. One that is missing or empty is zero, or made up from the seed.
    pub arguments: Vec<String>,
    pub seed: Option<u32>,
    /// A run may take a billion steps, and not just a million.
    pub is_patient: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// All that could be chosen, by their names. They all differ, as `f (chunk 1)` and `f (chunk 2)` do.
    pub functions: Vec<String>,
    /// The one that was, if any.
    pub function: String,
    /// Such as `%n: i32`.
    pub parameters: Vec<String>,
    /// What each parameter gets, cut short.
    pub arguments: Vec<String>,
    /// Those of the arguments that are arrays, as they are before the run.
    pub argument_grids: Vec<Grid>,
    /// Before the passes, and after them if there are any.
    pub runs: Vec<Execution>,
    /// Why nothing ran, or that the passes changed the result. Code is in backticks.
    pub remark: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Execution {
    /// What was returned, joined by commas. Nothing if the run stopped.
    pub results: Option<String>,
    /// Why it stopped, or where poison came from. Code is in backticks.
    pub remark: Option<String>,
    pub steps: u32,
    /// It was stopped by the limit on steps or memory, so a patient run may get further.
    pub is_over_budget: bool,
    /// Of a long text, only the end.
    pub printed: String,
    /// The results that are arrays, and the memref arguments that the run has changed.
    pub grids: Vec<Grid>,
    /// The fault that stopped it, or else its leaks.
    pub faults: Vec<RunFault>,
    /// Present if the run has ended, and the source has `CHECK` lines about what this function prints.
    pub checks: Option<OutputCheck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutputCheck {
    pub is_met: bool,
    /// With code in backticks.
    pub says: String,
    /// Why the real test would fail although the output is right.
    pub caveat: Option<String>,
}

/// The words of what a program has printed, but for addresses, which depend on the buffers that were made before.
pub fn without_addresses(printed: &str) -> impl Iterator<Item = &str> {
    printed.split(' ').filter(|word| !word.starts_with("0x"))
}

/// A broken rule of the `run.` family, and its picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunFault {
    pub severity: Severity,
    pub rule: String,
    pub rule_title: String,
    pub help: Option<String>,
    /// What led to it, in order. The last is the fault itself.
    pub events: Vec<RunEvent>,
    /// The arrays that it is about.
    pub grids: Vec<Grid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunEvent {
    /// The first line of its op.
    pub code: String,
    pub place: Option<Place>,
    /// Code is in backticks.
    pub says: String,
}

/// An array, or a window on a large one. The last dimension runs across, and all others down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// Code is in backticks.
    pub title: String,
    /// Such as `2×3`, or `part of 128×128`.
    pub size: String,
    /// The index of each.
    pub columns: Vec<String>,
    /// Each with its index, which is empty for an array of one dimension.
    pub rows: Vec<(String, Vec<GridCell>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GridCell {
    pub text: String,
    pub state: CellState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CellState {
    Plain,
    Read,
    Written,
    /// Poison, never written, or freed.
    Undefined,
    /// The place outside the array that an op has reached for.
    Missed,
    /// Any other place outside it.
    Outside,
}

/// A run of the source as it is written, after one of its steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunMoment {
    /// The op of that step, with what its operands and results hold. Before the first step, it is the function.
    pub event: Option<RunEvent>,
    /// What each value holds, by the UTF-8 offset of the end of its name.
    pub values: Vec<(u32, String)>,
    pub grids: Vec<Grid>,
    pub printed: String,
}

/// Whether the passes keep what the functions compute.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PassCheck {
    /// What was compared, what differs, or why nothing could be compared. Code is in backticks.
    pub summary: String,
    pub has_compared: bool,
    pub difference: Option<Difference>,
}

/// The first step after which a function does something else.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    /// A step of the timeline or a stage of a log, from 1.
    pub step: u32,
    /// The first rewrite of that step after which it does.
    pub rewrite: Option<u32>,
    /// More about where it starts. Code is in backticks.
    pub note: Option<String>,
    /// A call that shows it, as [`EvaluateRequest`] takes one.
    pub function: String,
    pub arguments: Vec<String>,
}
