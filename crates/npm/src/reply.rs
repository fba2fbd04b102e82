//! A run as the library reports it. The page takes an expected error for a success, but a program that asks whether
//! some IR is valid must not.

use irlab::{Diagnostic, RunReply, Severity};
use serde::Serialize;

#[derive(Serialize)]
pub struct Reply {
    verdict: Verdict,
    #[serde(flatten)]
    run: RunReply,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Valid,
    Unchecked,
    Invalid,
}

impl From<RunReply> for Reply {
    fn from(mut run: RunReply) -> Self {
        for error in &run.dialect_errors {
            let mistake = error.diagnostic.clone();
            let origin = mistake.place.map(|place| format!("dialect:{}:{}", place.line, place.column));
            run.diagnostics.push(Diagnostic { place: None, origin, ..mistake });
        }
        let has_error = run.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error);
        let verdict = if has_error || run.pipeline_error.is_some() {
            run.output = None;
            Verdict::Invalid
        } else if run.unchecked.is_empty() {
            Verdict::Valid
        } else {
            Verdict::Unchecked
        };
        Self { verdict, run }
    }
}
