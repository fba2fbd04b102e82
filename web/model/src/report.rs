//! What the page says about one run of the core.

use irlab_protocol::{RunReply, Severity, UncheckedOp};

use crate::command::command_line;
use crate::problems::{Field, Problem, locate};
use crate::state::State;
use crate::words::count;

/// More than this many problems are counted, but not listed.
const MAX_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub verdict: Verdict,
    pub problems: Vec<Problem>,
    pub unlisted: usize,
    pub unchecked: Vec<UncheckedOp>,
    /// Nothing if the pipeline has an error.
    pub command: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Valid,
    /// No error was found, but this many ops have no definition to be checked against.
    Unchecked(usize),
    Errors(usize),
}

impl Verdict {
    pub fn summary(self) -> String {
        match self {
            Self::Valid => "Valid IR".into(),
            Self::Unchecked(ops) => format!("No errors found, but {} not checked", count(ops, "op")),
            Self::Errors(errors) => count(errors, "error"),
        }
    }
}

impl Report {
    /// `state` is the one whose request `reply` answers.
    pub fn new(state: &State, reply: &RunReply) -> Self {
        let (listed, unlisted) = reply.diagnostics.split_at(reply.diagnostics.len().min(MAX_LISTED));
        let mut problems = locate(reply.pipeline_error.as_slice(), Field::Pipeline, &state.pipeline);
        problems.extend(locate(listed, Field::Source, &state.source));

        let all = reply.diagnostics.iter().chain(&reply.pipeline_error);
        let errors = all.filter(|found| found.severity == Severity::Error).count();
        let verdict = match (errors, reply.unchecked.iter().map(|op| op.count as usize).sum()) {
            (0, 0) => Verdict::Valid,
            (0, unchecked) => Verdict::Unchecked(unchecked),
            _ => Verdict::Errors(errors),
        };
        let command = reply.pipeline_error.is_none().then(|| command_line(&reply.nested_pipeline, state.generic));
        Report { verdict, problems, unlisted: unlisted.len(), unchecked: reply.unchecked.clone(), command }
    }

    pub fn pipeline_problem(&self) -> Option<&Problem> {
        self.problems.first().filter(|_| self.command.is_none())
    }
}
