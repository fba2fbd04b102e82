//! A run of every chunk, and the explanations of what it finds.

use std::collections::BTreeMap;

use irlab_job::{Expectations, Options, Outcome, Program, Strictness};
use irlab_passes::{Listener, Pipeline};
use irlab_protocol::*;
use irlab_syntax::DEFAULT_SPLIT_MARKER;

use crate::check_lines::Test;
use crate::input::Work;
use crate::rerun::Baseline;
use crate::{Session, pipeline};

const MOST_UNCHECKED_SPANS: usize = 2_000;
/// A smaller text is run whole in a few milliseconds.
const LARGE_TEXT_BYTES: usize = 100_000;

impl Session {
    /// Parses and verifies each chunk, runs the pipeline on it and prints it.
    pub fn run(&mut self, request: &RunRequest) -> RunReply {
        self.rerun(request, &mut [])
    }

    /// The same. After an edit inside one function of a large text, it may run only that, unheard by the listeners.
    pub fn rerun(&mut self, request: &RunRequest, listeners: &mut [&mut dyn Listener]) -> RunReply {
        if request.source.len() < LARGE_TEXT_BYTES {
            self.baseline = None;
            return self.run_with(request, listeners);
        }
        let mut baseline = self.baseline.take();
        if let Some(reply) = baseline.as_mut().and_then(|baseline| baseline.follow(request, self)) {
            self.baseline = baseline;
            return reply;
        }
        let reply = self.run_with(request, listeners);
        let newer = self.with_work(request, |work| {
            let program = work.results.programs.as_ref()?.first()?;
            Baseline::of(request, &reply, &program.ir, program.valid_module()?)
        });
        // An edit goes through states with errors, after which the old one is of use again.
        self.baseline = newer.or(baseline);
        reply
    }

    /// Runs all of the text, and the listeners hear what the passes do.
    pub fn run_with(&mut self, request: &RunRequest, listeners: &mut [&mut dyn Listener]) -> RunReply {
        let problems = self.dialect(&request.dialect).1.iter().cloned();
        let (dialect_errors, dialect_warnings) =
            problems.partition(|problem| problem.diagnostic.severity == Severity::Error);
        let mut reply = RunReply { dialect_errors, dialect_warnings, ..RunReply::default() };
        let options = self.options(request);
        self.with_work(request, |work| {
            let pipeline = pipeline::read(work.chunks.context(), request, &mut reply);
            let options = Options { pipeline, count_ops: true, ..options };
            let (outcomes, verdicts) = work.run(&options, listeners);
            reply.expectations = verdicts;
            add_outcomes(&mut reply, outcomes);
            let has_checks = ["CHECK", "FileCheck"].iter().any(|word| mentions(&request.source, word));
            if let Some(output) = reply.output.as_ref().filter(|_| has_checks && !request.llvm_ir) {
                let test = Test::read(work.chunks.context(), request);
                if test.is_about_ir() {
                    reply.checks = work.judge_checks(&test, request, options, output);
                } else {
                    test.report_subject(work.chunks.source, &mut reply);
                }
            }
        });
        reply
    }

    /// A picture and fixes for one diagnostic of a run.
    pub fn explain(&mut self, ExplainRequest { run, diagnostic }: &ExplainRequest) -> Explanation {
        let options = self.options(run);
        self.with_work(run, |work| {
            let mut all = work.programs_after(run, options).iter().flat_map(|program| {
                let with_program = move |diagnostic| (program, diagnostic);
                program.diagnostics().map(with_program)
            });
            match all.nth(*diagnostic as usize) {
                Some((program, diagnostic)) => program.explain(diagnostic, &run.pipeline),
                None => Explanation::default(),
            }
        })
    }
}

impl<'c> Work<'c> {
    /// Each chunk as a run of the request leaves it.
    pub fn programs_after(&mut self, request: &RunRequest, options: Options) -> &[Program<'c>] {
        if self.results.programs.is_none() {
            let pipeline = Pipeline::parse_leniently(self.chunks.context(), &request.pipeline).unwrap_or_default();
            self.run(&Options { pipeline, ..options }, &mut []);
        }
        self.results.programs.as_deref().unwrap_or_default()
    }

    /// The result is printed again if the test's `RUN:` line wants it in another form than `output`.
    fn judge_checks(&mut self, test: &Test, request: &RunRequest, options: Options, output: &str) -> Vec<CheckLine> {
        if test.print.generic == request.generic && !test.print.debug_info && !test.print.local_scope {
            return test.judge(self.chunks.source, output);
        }
        let mut reprinted = RunReply::default();
        add_outcomes(&mut reprinted, self.run(&Options { print: test.print.clone(), ..options }, &mut []).0);
        test.judge(self.chunks.source, &reprinted.output.unwrap_or_default())
    }

    /// Gives each chunk's outcome, and the verdicts on the text's `expected-*` comments.
    fn run(&mut self, options: &Options, listeners: &mut [&mut dyn Listener]) -> (Vec<Outcome>, Vec<Expectation>) {
        self.results.programs = None;
        let (source, mut programs) = (self.chunks.source, self.chunks.programs_to_run());
        let mut expectations =
            mentions(source.text, "expected-").then(|| Expectations::read(source, Strictness::OnlyExpected));
        let mut stops = Vec::new();
        if let Some(expectations) = &mut expectations {
            for (program, &span) in programs.iter_mut().zip(&self.chunks.spans) {
                let stopped = self.chunks.read_stopping(span);
                let found = stopped.clone().run(options, &mut [], None).diagnostics;
                let has_found = !found.is_empty();
                let unexpected: Vec<_> = found.into_iter().filter(|found| !expectations.check(found)).collect();
                // Going on would find errors that a test of the first one does not expect.
                if has_found && unexpected.is_empty() {
                    *program = stopped;
                }
                stops.push(unexpected.into_iter().find(|found| found.severity == Severity::Error));
            }
        }
        let mut outcomes: Vec<_> = programs.iter_mut().map(|program| program.run(options, listeners, None)).collect();
        self.results.programs = Some(programs);
        let verdicts = expectations.map(|expectations| judge_expectations(expectations, &mut outcomes, &stops));
        (outcomes, verdicts.unwrap_or_default())
    }
}

/// `stops` has, for each chunk, the unexpected error that ends a read as `mlir-opt` does it.
fn judge_expectations(
    mut expectations: Expectations,
    outcomes: &mut [Outcome],
    stops: &[Option<Diagnostic>],
) -> Vec<Expectation> {
    for (outcome, stop) in outcomes.iter().zip(stops) {
        let Some(stop) = stop else { continue };
        // A stop at an op that irlab only lacks a definition of is not one that the test's own tool makes.
        if !outcome.diagnostics.iter().any(|found| found.severity == Severity::Error && found.rule == stop.rule) {
            for diagnostic in &outcome.diagnostics {
                expectations.check(diagnostic);
            }
        }
    }
    let verdicts = expectations.verdicts();
    for diagnostic in outcomes.iter_mut().flat_map(|outcome| &mut outcome.diagnostics) {
        diagnostic.is_expected = expectations.check(diagnostic);
    }
    verdicts
}

fn add_outcomes(reply: &mut RunReply, outcomes: Vec<Outcome>) {
    reply.chunks = outcomes.len() as u32;
    let mut is_complete = reply.pipeline_error.is_none() && reply.dialect_errors.is_empty();
    let (mut output, mut unchecked) = (String::new(), BTreeMap::<String, u32>::new());
    for (index, outcome) in outcomes.into_iter().enumerate() {
        if index > 0 {
            output.extend([DEFAULT_SPLIT_MARKER, "\n"]);
        }
        match outcome.output {
            Some(text) if index == 0 => output = text,
            Some(text) => output += &text,
            None => is_complete &= reply.chunks > 1 && outcome.diagnostics.iter().any(|found| found.is_expected),
        }
        for op in outcome.unchecked {
            *unchecked.entry(op.name).or_default() += op.count;
        }
        reply.diagnostics.extend(outcome.diagnostics);
        reply.unchecked_spans.extend(outcome.unchecked_spans);
        reply.has_old_spellings |= !outcome.respellings.is_empty();
        reply.ops_before += outcome.ops_before;
        reply.ops_after += outcome.ops_after;
        if outcome.edition == Edition::Classic {
            reply.edition = Edition::Classic;
        }
    }
    reply.unchecked_spans.truncate(MOST_UNCHECKED_SPANS);
    reply.unchecked = unchecked.into_iter().map(|(name, count)| UncheckedOp { name, count }).collect();
    reply.output = is_complete.then_some(output);
}
