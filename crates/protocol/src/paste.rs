//! IR within other text, and logs of passes.

use serde::{Deserialize, Serialize};

use crate::{Frame, RunRequest};

/// Looks for IR in the request's source, and for passes that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Extract(pub RunRequest);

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Such as `cse`, or `before cse`.
    pub pass: String,
    /// The op that was dumped, such as `@main` or `module`.
    pub subject: String,
    pub text: String,
    /// From that op as the earlier stages left it. Missing for the first that shows it.
    pub diff: Option<Frame>,
    /// The log's own error if the pass failed, or else why the dump does not verify.
    pub fault: Option<String>,
    /// The pass, if the log shows that it failed.
    pub failed_pass: Option<String>,
    /// An error that the log has after this dump, of a pass that it does not name.
    pub later_error: Option<String>,
    /// The line of `text` that the fault is on.
    pub fault_line: Option<u32>,
    pub unchecked_ops: u32,
}

/// Whether the text has several dumps of IR, or one of a pass that failed. Any other is just a program with a heading.
pub fn is_pass_log(text: &str) -> bool {
    let mut headings = memchr::memmem::find_iter(text.as_bytes(), "IR Dump ").filter(|&at| is_heading(&text[..at]));
    let Some(first) = headings.next() else { return false };
    let (heading, rest) = text[first..].split_once('\n').unwrap_or_default();
    let has_error = || rest.contains(": error: ") || rest.contains("\nerror: ");
    headings.next().is_some() || heading.contains(" Failed") || heading.starts_with("IR Dump Before") && has_error()
}

/// What a file of MLIR bytecode starts with.
pub const BYTECODE_MAGIC: &[u8] = b"ML\xefR";

/// `before` ends where "IR Dump" starts. A `// CHECK:` line only quotes a heading.
fn is_heading(before: &str) -> bool {
    let line = || before.rsplit('\n').next().unwrap_or_default().trim_start();
    (before.ends_with("-----// ") || before.ends_with("*** ")) && !(line().starts_with("//") && line().contains(':'))
}
