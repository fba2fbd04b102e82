use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Fix, Place};

/// Parse `source`, verify it, run `pipeline` and print the result. Each chunk between `// -----` markers
/// is a program of its own. Every independent error is reported, and unknown dialects are allowed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunRequest {
    pub source: String,
    /// MLIR's pipeline text, a bare list such as `canonicalize,cse`, or nothing. A `!` before a pass switches it off.
    pub pipeline: String,
    /// Print every op in generic form.
    pub generic: bool,
    /// Write the result as LLVM IR. It is an error if an op of another dialect than llvm is left.
    pub llvm_ir: bool,
    /// Without one, each chunk's edition is told from its text.
    pub edition: Option<Edition>,
    /// The user's own definitions in either language, or a [bundle](crate::bundle) of files, or nothing.
    pub dialect: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunReply {
    /// The printed IR, unless the source, the pipeline or a pass had an error. In a file with several
    /// chunks, one whose errors are all expected is just left out.
    pub output: Option<String>,
    /// What was found in the source.
    pub diagnostics: Vec<Diagnostic>,
    /// Why the pipeline could not be read. Its places point into the pipeline text.
    pub pipeline_error: Option<Diagnostic>,
    /// Their edits are to the pipeline text.
    pub pipeline_fixes: Vec<Fix>,
    /// The mistakes in the user's dialect. With any, the source is read without that dialect, and there is no output.
    pub dialect_errors: Vec<DialectError>,
    /// What the dialect lacks, such as an included file. It is loaded all the same.
    pub dialect_warnings: Vec<DialectError>,
    /// The pipeline with each pass nested where it has to be, as `--pass-pipeline` takes it.
    /// Empty when there are no passes.
    pub nested_pipeline: String,
    /// The ops that have no definition here, so that only their structure was checked.
    pub unchecked: Vec<UncheckedOp>,
    /// Where the names of the first 2,000 of them are, in UTF-8 bytes.
    pub unchecked_spans: Vec<[u32; 2]>,
    /// How many programs the source holds.
    pub chunks: u32,
    pub ops_before: u32,
    pub ops_after: u32,
    /// Classic if any chunk is.
    pub edition: Edition,
    /// Whether the source has something to rewrite in current spelling.
    pub has_old_spellings: bool,
    /// The `expected-*` comments, judged as `--verify-diagnostics` would.
    pub expectations: Vec<Expectation>,
    /// The `CHECK` lines, judged as FileCheck would on the output. Empty if there is no output.
    pub checks: Vec<CheckLine>,
    /// Present if the source has `CHECK` lines that are not about the printed IR.
    pub check_subject: Option<CheckSubject>,
    /// The passes of the source's first `RUN:` line as a pipeline, unless those of some line have run. Any that irlab
    /// lacks are switched off. It is empty if the lines name no pass.
    pub run_line_pipeline: Option<String>,
    /// If the passes of a `RUN:` line have run, those of the next line that names others. The first follows the last.
    pub next_run_line_pipeline: Option<String>,
}

/// Its places and edits are in the text of the definitions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DialectError {
    pub diagnostic: Diagnostic,
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expectation {
    /// From `expected-` to the end of the comment.
    pub place: Place,
    pub is_met: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckSubject {
    /// What the lines are about, with code in backticks.
    pub says: String,
    /// The function whose output they are about. Running it matches them.
    pub function: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckLine {
    /// From its prefix to the end of the line.
    pub place: Place,
    pub verdict: CheckVerdict,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckVerdict {
    Met,
    /// Why, with code in backticks.
    Missed(String),
    /// It follows a line that was missed or not understood, with no label between them, or it is about a text that
    /// irlab does not have.
    NotTried,
    /// What irlab cannot read in it.
    NotUnderstood(String),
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
    pub options: Vec<OptionInfo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionInfo {
    pub name: String,
    pub description: String,
    pub default: String,
    /// Empty if it takes a number or a text.
    pub choices: Vec<String>,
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
