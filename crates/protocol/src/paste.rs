//! IR within other text, and logs of passes.

use serde::{Deserialize, Serialize};

use crate::{Call, Frame, RunRequest};

/// Looks for IR in the request's source, and for passes that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extract(pub RunRequest);

impl Call for Extract {
    const NAME: &str = "extract";
    type Reply = Extraction;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extraction {
    /// In the order of the text. Empty if the source is fine as it is, or has no IR.
    pub programs: Vec<ExtractedProgram>,
    /// What is the matter with the source, with code in backticks.
    pub summary: String,
    /// Text around the IR is left out. Otherwise the IR is only cleaned up.
    pub has_other_text: bool,
    /// From a command line or a reproducer, unless they are the request's passes already.
    pub pipeline: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExtractedProgram {
    /// Its most telling line.
    pub title: String,
    pub text: String,
}

/// Reads the request's source as the output of `--mlir-print-ir-after-all`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadPassLog(pub RunRequest);

impl Call for ReadPassLog {
    const NAME: &str = "pass-log";
    type Reply = Vec<Stage>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Such as `cse`, or `before cse`.
    pub pass: String,
    /// The op that was dumped, such as `@main` or `module`.
    pub subject: String,
    pub text: String,
    /// From that op as the earlier stages left it. Missing for the first that shows it.
    pub diff: Option<Frame>,
    /// Why it does not verify, or else that the log says that the pass failed.
    pub fault: Option<String>,
    /// The line of `text` that the fault is on.
    pub fault_line: Option<u32>,
    pub unchecked_ops: u32,
}

/// Whether the text has several dumps of IR. One alone is just a program with a heading.
pub fn is_pass_log(text: &str) -> bool {
    let is_heading = |&(at, _): &(usize, &str)| text[..at].ends_with("-----// ") || text[..at].ends_with("*** ");
    text.match_indices("IR Dump ").filter(is_heading).nth(1).is_some()
}
