//! What the page says about one run of the core.

use std::rc::Rc;

use irlab_protocol::{Diagnostic, Edit, Edition, Fix, RunReply, Severity, UncheckedOp};

use crate::command::command_line;
use crate::expectations::{self, ExpectationMark};
use crate::offsets::Utf16Offsets;
use crate::problems::{Field, Problem, locate};
use crate::state::State;
use crate::words::{count, number};

/// More than this many problems are counted, but not listed.
const MAX_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// What ran. All places and edits are in its texts.
    pub state: State,
    pub verdict: Verdict,
    /// The expected ones come last.
    pub problems: Vec<Problem>,
    pub unlisted: usize,
    pub unchecked: Vec<UncheckedOp>,
    /// Nothing if the pipeline has an error.
    pub command: Option<String>,
    pub pipeline_fixes: Vec<Fix>,
    /// For the first mistake in the dialect that has any, with its line.
    pub dialect_fixes: Option<(u32, Vec<Fix>)>,
    /// The starts and ends of the names of the ops that were not checked, in UTF-16 code units.
    pub unchecked_spans: Vec<u32>,
    pub edition: Edition,
    pub respellings: Rc<[Edit]>,
    pub expectations: Vec<ExpectationMark>,
    pub run_line_pipeline: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Valid,
    /// No error was found, but this many ops have no definition to be checked against.
    Unchecked(usize),
    Errors(usize),
    /// The source has `expected-*` comments. `errors` counts those that none of them asks for.
    Test {
        met: usize,
        missed: usize,
        errors: usize,
    },
}

impl Verdict {
    pub fn summary(self) -> String {
        match self {
            Self::Valid => "Valid IR".into(),
            Self::Unchecked(ops) => format!("No errors found, but {} not checked", count(ops, "op")),
            Self::Errors(errors) => count(errors, "error"),
            Self::Test { met, missed: 0, errors: 0 } => format!("As expected: {} met", count(met, "expectation")),
            Self::Test { met, missed, errors } => {
                let others =
                    if errors == 0 { String::new() } else { format!(", and {}", count(errors, "other error")) };
                format!("{} of {} met{others}", number(met), count(met + missed, "expectation"))
            }
        }
    }

    pub fn is_as_expected(self) -> bool {
        matches!(self, Self::Test { missed: 0, errors: 0, .. })
    }

    fn of(reply: &RunReply) -> Self {
        let all = reply
            .diagnostics
            .iter()
            .chain(&reply.pipeline_error)
            .chain(reply.dialect_errors.iter().map(|it| &it.diagnostic));
        let errors = all.filter(|found| found.severity == Severity::Error && !found.is_expected).count();
        let met = reply.expectations.iter().filter(|each| each.is_met).count();
        match (errors, reply.unchecked.iter().map(|op| op.count as usize).sum()) {
            _ if !reply.expectations.is_empty() => Self::Test { met, missed: reply.expectations.len() - met, errors },
            (0, 0) => Self::Valid,
            (0, unchecked) => Self::Unchecked(unchecked),
            _ => Self::Errors(errors),
        }
    }
}

impl Report {
    /// `state` is the one whose request `reply` answers.
    pub fn new(state: &State, reply: &RunReply) -> Self {
        let misses: Vec<Diagnostic> = expectations::misses(&reply.expectations).collect();
        let found = |is_expected| {
            let numbered = reply.diagnostics.iter().zip((0..).map(Some));
            numbered.filter(move |(found, _)| found.is_expected == is_expected)
        };
        let all = found(false).chain(misses.iter().map(|miss| (miss, None))).chain(found(true));
        let listed: Vec<_> = all.take(MAX_LISTED).collect();
        let in_pipeline: Vec<_> = reply.pipeline_error.iter().map(|error| (error, None)).collect();
        let mut problems = locate(&in_pipeline, Field::Pipeline, &state.pipeline);
        let in_dialect: Vec<_> = reply.dialect_errors.iter().map(|error| (&error.diagnostic, None)).collect();
        problems.extend(locate(&in_dialect, Field::Dialect, &state.dialect));
        problems.extend(locate(&listed, Field::Source, &state.source));
        let fixable = reply.dialect_errors.iter().find(|error| !error.fixes.is_empty());
        let offsets = Utf16Offsets::new(&state.source, reply.unchecked_spans.iter().copied());
        Report {
            state: state.clone(),
            verdict: Verdict::of(reply),
            problems,
            unlisted: reply.diagnostics.len() + misses.len() - listed.len(),
            unchecked: reply.unchecked.clone(),
            command: reply.pipeline_error.is_none().then(|| command_line(state, reply)),
            pipeline_fixes: reply.pipeline_fixes.clone(),
            dialect_fixes: fixable.and_then(|error| Some((error.diagnostic.place?.line, error.fixes.clone()))),
            unchecked_spans: reply.unchecked_spans.iter().flatten().map(|&offset| offsets.get(offset)).collect(),
            edition: reply.edition,
            respellings: reply.respellings.as_slice().into(),
            expectations: expectations::marks(&reply.expectations, &state.source),
            run_line_pipeline: reply.run_line_pipeline.clone(),
        }
    }

    pub fn pipeline_problem(&self) -> Option<&Problem> {
        self.problems.first().filter(|_| self.command.is_none())
    }

    pub fn problems_in(&self, field: Field) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(move |problem| problem.span.map_or(Field::Source, |span| span.field) == field)
    }

    pub fn errors_in(&self, field: Field) -> usize {
        self.problems_in(field).filter(|problem| problem.severity == Severity::Error && !problem.is_expected).count()
    }

    /// The indices of the problems that are not in the pipeline.
    pub fn source_problems(&self) -> std::ops::Range<usize> {
        usize::from(self.pipeline_problem().is_some())..self.problems.len()
    }

    /// Of the problems that start on the cursor's line, the nearest.
    pub fn problem_at(&self, Cursor { line_start, at, line_end }: Cursor) -> Option<usize> {
        let distance = |index: usize| {
            let span = self.problems[index]
                .span
                .filter(|span| span.field == Field::Source && (line_start..=line_end).contains(&span.from))?;
            Some((span.from.saturating_sub(at) + at.saturating_sub(span.to), index))
        };
        self.source_problems().filter_map(distance).min().map(|(_, index)| index)
    }
}

/// In UTF-16 code units.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub line_start: u32,
    pub at: u32,
    pub line_end: u32,
}
