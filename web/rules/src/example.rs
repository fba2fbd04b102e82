//! IR with its flags, as the playground takes it.

use irlab::{Diagnostic, Job, Options, RunRequest, Source};
use irlab_web_model::state::{FunctionCall, State, edition_named};
use irlab_web_model::test_file::misses;

pub fn command(args: &[&str]) -> String {
    shlex::try_join(["irlab-opt"].iter().chain(args).copied()).expect("no flag holds a NUL")
}

pub fn state(source: &str, args: &[&str]) -> State {
    let run_line = RunRequest { source: format!("// RUN: {}", command(args)), ..RunRequest::default() };
    State {
        source: format!("{}\n", source.trim_end()).into(),
        pipeline: irlab::run(&run_line).run_line_pipeline.unwrap_or_default(),
        generic: false,
        edition: args.iter().find_map(|arg| edition_named(arg.trim_start_matches("--edition="))),
        run: args.contains(&"--run").then(FunctionCall::default),
        ..State::default()
    }
}

pub fn found_by_page(state: &State) -> Vec<Diagnostic> {
    let reply = irlab::run(&state.request());
    let misses = misses(&reply, 0, "");
    reply.pipeline_error.into_iter().chain(reply.diagnostics).chain(misses).collect()
}

/// Whether the page's panel that runs a function shows this rule.
pub fn is_broken_in_run(state: &State, id: &str) -> bool {
    let runs = || irlab::evaluate(&state.call_request(false)).runs;
    state.run.is_some()
        && runs().iter().any(|run| run.results.is_none() || run.faults.iter().any(|fault| fault.rule == id))
}

/// By parsing and verifying as the command does by default, which refuses unknown dialects.
pub fn found_strictly(text: &str) -> Vec<Diagnostic> {
    thread_local!(static JOB: Job = Job::new(Options::default()));
    let source = Source::new("input.mlir", text);
    let (chunks, warnings) = irlab::split(&source, irlab::DEFAULT_SPLIT_MARKER);
    chunks.into_iter().flat_map(|chunk| JOB.with(|job| job.run(&source, chunk).diagnostics)).chain(warnings).collect()
}
