//! What the page says about one run of the core.

use irlab_protocol::navigation::{TextMark, Tone};
use irlab_protocol::{
    CheckSubject, CheckVerdict, DialectError, Edition, PassInfo, RunReply, Severity, UncheckedOp, bundle,
};

use crate::command::command_line;
use crate::offsets::Utf16Offsets;
use crate::problems::{Field, Problem, locate};
use crate::state::State;
use crate::words::{count, number, passes};
use crate::{steps, test_file};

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
    pub checks: Checks,
    pub check_subject: Option<CheckSubject>,
    /// How many passes were left out because irlab lacks them.
    pub skipped: usize,
    /// Those marks of the source that belong to no problem.
    other_marks: Vec<TextMark>,
    pub edition: Edition,
    pub has_old_spellings: bool,
    pub run_line_pipeline: Option<String>,
    pub next_run_line_pipeline: Option<String>,
}

/// Counts of the source's `CHECK` lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    pub all: usize,
    pub met: usize,
    pub missed: usize,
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
    /// `state` is the one whose request `reply` answers, and `known` are the passes that irlab has.
    pub fn new(state: &State, reply: &RunReply, known: &[PassInfo]) -> Self {
        let in_pipeline: Vec<_> = reply.pipeline_error.iter().map(|error| (error, None)).collect();
        let mut problems = locate(&in_pipeline, Field::Pipeline, &state.pipeline);
        if let Some(problem) = problems.first_mut() {
            problem.fixes.clone_from(&reply.pipeline_fixes);
        }
        problems.extend(dialect_problems(&reply.dialect_errors, &state.dialect));

        let skipped = if reply.pipeline_error.is_some() { 0 } else { steps::count_lacking(&state.pipeline, known).1 };
        let misses = test_file::misses(reply, skipped, &state.dialect);
        let found = |is_expected| {
            let numbered = reply.diagnostics.iter().zip((0..).map(Some));
            numbered.filter(move |(found, _)| found.is_expected == is_expected)
        };
        let all = found(false).chain(misses.iter().map(|miss| (miss, None))).chain(found(true));
        let listed: Vec<_> = all.take(MAX_LISTED).collect();
        for mut problem in locate(&listed, Field::Source, &state.source) {
            problem.find_own_rule(&state.dialect);
            problems.push(problem);
        }

        // These come last, so that an error in the input is the first to be explained.
        problems.extend(dialect_problems(&reply.dialect_warnings, &state.dialect));

        let checks = |test: fn(&CheckVerdict) -> bool| reply.checks.iter().filter(|line| test(&line.verdict)).count();
        Report {
            state: state.clone(),
            verdict: Verdict::of(reply),
            problems,
            unlisted: reply.diagnostics.len() + misses.len() - listed.len(),
            unchecked: reply.unchecked.clone(),
            command: reply.pipeline_error.is_none().then(|| command_line(state, reply)),
            checks: Checks {
                all: reply.checks.len(),
                met: checks(|verdict| *verdict == CheckVerdict::Met),
                missed: checks(|verdict| matches!(verdict, CheckVerdict::Missed(_))),
            },
            check_subject: reply.check_subject.clone(),
            skipped,
            other_marks: [test_file::marks(reply, &state.source), unchecked_marks(reply, &state.source)].concat(),
            edition: reply.edition,
            has_old_spellings: reply.has_old_spellings,
            run_line_pipeline: reply.run_line_pipeline.clone(),
            next_run_line_pipeline: reply.next_run_line_pipeline.clone(),
        }
    }

    /// The verdict, with what became of the `CHECK` lines and of the passes that irlab lacks.
    pub fn summary(&self) -> String {
        let Checks { all, met, missed } = self.checks;
        let mut parts = Vec::new();
        if self.verdict != Verdict::Valid || missed == 0 {
            parts.push(self.verdict.summary());
        }
        if missed > 0 {
            parts.push(format!("{} of {} missed", number(missed), count(all, "check")));
            parts.extend((met + missed < all).then(|| format!("{} not tried", number(all - met - missed))));
        } else if met < all {
            parts.push(format!("{} of {} not tried", number(all - met), count(all, "check")));
        } else if all > 0 {
            parts.push(format!("{} met", count(all, "check")));
        }
        if self.skipped > 0 {
            parts.push(format!("{} skipped", passes(self.skipped)));
        }
        parts.join(" · ")
    }

    /// It is `Valid` only if nothing failed, and nothing was left out.
    pub fn tone(&self) -> Tone {
        match self.verdict {
            _ if self.checks.missed > 0 => Tone::Error,
            Verdict::Errors(_) | Verdict::Test { .. } if !self.verdict.is_as_expected() => Tone::Error,
            Verdict::Unchecked(_) => Tone::Warning,
            _ if self.skipped > 0 || self.checks.met < self.checks.all => Tone::Warning,
            _ => Tone::Valid,
        }
    }

    /// Only the `selected` problem has the places of its notes marked.
    pub fn marks(&self, field: Field, selected: Option<usize>) -> Vec<TextMark> {
        let mut marks = if field == Field::Source { self.other_marks.clone() } else { Vec::new() };
        for (index, problem) in self.problems.iter().enumerate() {
            let notes = problem.notes.iter().filter(|note| selected == Some(index) && note.span != problem.span);
            let own = (problem.span, problem.tone(), &problem.message);
            for (span, tone, title) in
                [own].into_iter().chain(notes.map(|note| (note.span, Tone::Related, &note.message)))
            {
                let Some(span) = span.filter(|span| span.field == field) else { continue };
                marks.push(TextMark { from: span.from, to: span.to, tone, title: title.clone(), badge: None });
            }
        }
        marks
    }

    pub fn pipeline_problem(&self) -> Option<&Problem> {
        self.problems.first().filter(|_| self.command.is_none())
    }

    pub fn has_error_in(&self, field: Field) -> bool {
        self.problems.iter().any(|problem| problem.field() == field && problem.tone() == Tone::Error)
    }

    /// Of the problems that start on the cursor's line, the nearest.
    pub fn problem_at(&self, Cursor { line_start, at, line_end }: Cursor) -> Option<usize> {
        let distance = |index: usize| {
            let span = self.problems[index]
                .span
                .filter(|span| span.field == Field::Source && (line_start..=line_end).contains(&span.from))?;
            Some((span.from.saturating_sub(at) + at.saturating_sub(span.to), index))
        };
        (0..self.problems.len()).filter_map(distance).min().map(|(_, index)| index)
    }
}

/// Where the definitions have several files, each problem names its own.
fn dialect_problems(errors: &[DialectError], definitions: &str) -> Vec<Problem> {
    if errors.is_empty() {
        return Vec::new();
    }
    let diagnostics: Vec<_> = errors.iter().map(|error| (&error.diagnostic, None)).collect();
    let (mut problems, files) = (locate(&diagnostics, Field::Dialect, definitions), bundle::split(definitions));
    for (problem, error) in problems.iter_mut().zip(errors) {
        problem.fixes.clone_from(&error.fixes);
        let Some(start) = error.diagnostic.place.map(|place| place.start as usize) else { continue };
        if let Some(file) = files.iter().rfind(|file| file.start <= start && !file.name.is_empty()) {
            let line = definitions[file.start..start].matches('\n').count() + 1;
            problem.origin = Some(format!("{}:{line}", file.name));
        }
    }
    problems
}

fn unchecked_marks(reply: &RunReply, source: &str) -> Vec<TextMark> {
    let offsets = Utf16Offsets::new(source, reply.unchecked_spans.iter().copied());
    let mark = |&[start, end]: &[u32; 2]| TextMark {
        from: offsets.get(start),
        to: offsets.get(end),
        tone: Tone::Unchecked,
        title: "Not wholly checked: irlab lacks some or all of the definition of this op, or of its types".into(),
        badge: None,
    };
    reply.unchecked_spans.iter().filter(|[start, end]| start < end).map(mark).collect()
}

/// In UTF-16 code units.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub line_start: u32,
    pub at: u32,
    pub line_end: u32,
}
