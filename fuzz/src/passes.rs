//! An input is a pipeline on the first line, and then a program.

use irlab::{Options, Pipeline, Pointer, RunRequest, Severity, View};

use crate::examples::programs;
use crate::reading::outcome;

/// Passes that succeed leave valid IR, and the timeline can replay them.
pub fn check(input: &str) -> bool {
    let Some((passes, text)) = input.split_once('\n') else { return false };
    let Ok(pipeline) = Pipeline::parse_leniently(&irlab::context(), passes) else { return false };
    if outcome(text, Options { pipeline: pipeline.clone(), trust_passes: true, ..Options::default() }).output.is_none()
    {
        return false;
    }
    let mut errors = outcome(text, Options { pipeline, ..Options::default() }).diagnostics;
    errors.retain(|found| found.severity == Severity::Error);
    assert!(errors.is_empty(), "a pass left invalid IR: {}", errors[0].message);
    if text.len().is_multiple_of(8) {
        let run = RunRequest { source: text.into(), pipeline: passes.into(), ..RunRequest::default() };
        irlab::timeline(&run, View { step: Some(1), rewrite: Some(2), diff: true });
        irlab::lineage(&run, View::default(), Pointer::Input(3));
    }
    true
}

/// Each valid program with its own passes, and with two others.
pub fn seeds() -> Vec<String> {
    let passes = irlab::passes();
    let mut others = passes.iter().map(|pass| &pass.name).cycle();
    let mut seeds = Vec::new();
    for RunRequest { source, pipeline, .. } in programs() {
        if outcome(&source, Options::default()).output.is_some() {
            seeds.extend((!pipeline.is_empty()).then(|| format!("{pipeline}\n{source}")));
            seeds.push(format!("{},canonicalize\n{source}", others.next().unwrap()));
        }
    }
    seeds
}
