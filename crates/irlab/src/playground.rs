//! The page's requests.

use std::collections::BTreeMap;

use irlab_ir::{Clue, Context, Source, Span};
use irlab_passes::{Anchor, Listener, OptionKind, Pass, PassOption, Pipeline, all_passes};
use irlab_protocol::*;
use irlab_syntax::PrintOptions;
use irlab_syntax::forms::spelling::near;

use crate::{DEFAULT_SPLIT_MARKER, Expectations, Explain, Job, Options, Strictness, UserDialect, report, run_line};

pub(crate) const SOURCE_NAME: &str = "input.mlir";

pub(crate) fn options(request: &RunRequest, pipeline: Pipeline) -> Options {
    let print = PrintOptions { generic: request.generic, ..PrintOptions::default() };
    Options {
        keep_going: true,
        allow_unregistered: true,
        edition: request.edition,
        dialect: UserDialect::compile(&request.dialect).unwrap_or_default(),
        pipeline,
        print,
        ..Options::default()
    }
}

/// Each chunk, and whether to go on after its errors: not if they are just those that its comments expect.
fn chunks<'s>(source: &'s Source<'s>, options: &Options) -> (Vec<(Span, bool)>, Option<Expectations<'s>>) {
    let mut expectations =
        source.text.contains("expected-").then(|| Expectations::read(source, Strictness::OnlyExpected));
    let stopping = Job::new(Options { keep_going: false, ..options.clone() });
    let with_mode = |chunk| {
        let fails_as_expected = expectations.as_mut().is_some_and(|expectations| {
            let found = stopping.run(source, chunk).diagnostics;
            !found.is_empty() && found.iter().filter(|diagnostic| expectations.check(diagnostic)).count() == found.len()
        });
        (chunk, !fails_as_expected)
    };
    (crate::chunks::of(source).into_iter().map(with_mode).collect(), expectations)
}

pub fn run(request: &RunRequest) -> RunReply {
    run_with(request, &mut [])
}

/// The listeners hear what the passes do.
pub fn run_with(request: &RunRequest, listeners: &mut [&mut dyn Listener]) -> RunReply {
    let (cx, source) = (crate::context_for(request), Source::new(SOURCE_NAME, &request.source));
    let dialect_errors = UserDialect::mistakes(&request.dialect);
    let mut reply = RunReply { dialect_errors, ..RunReply::default() };
    let pipeline = Pipeline::parse_leniently(&cx, &request.pipeline).unwrap_or_else(|error| {
        reply.pipeline_error = Some(report::plain(&Source::new("pipeline", &request.pipeline), &error));
        reply.pipeline_fixes = pipeline_fixes(&cx, &request.pipeline, &error);
        Pipeline::default()
    });
    reply.nested_pipeline = if pipeline.passes().is_empty() { String::new() } else { pipeline.to_string() };
    reply.run_line_pipeline =
        run_line::pipeline(&cx, source.text).map(|own| own.to_string()).filter(|own| *own != reply.nested_pipeline);
    let options = options(request, pipeline);
    let (chunks, mut expectations) = chunks(&source, &options);
    reply.expectations = expectations.as_ref().map(Expectations::verdicts).unwrap_or_default();
    let jobs = [false, true].map(|keep_going| Job::new(Options { count_ops: true, keep_going, ..options.clone() }));
    let (mut outputs, mut unchecked) = (Vec::new(), BTreeMap::<String, u32>::new());
    for &(chunk, keep_going) in &chunks {
        let mut outcome = jobs[usize::from(keep_going)].run_with(&source, chunk, listeners);
        for diagnostic in &mut outcome.diagnostics {
            diagnostic.is_expected = expectations.as_mut().is_some_and(|expectations| expectations.check(diagnostic));
        }
        let fails_as_expected = chunks.len() > 1 && outcome.diagnostics.iter().any(|diagnostic| diagnostic.is_expected);
        outputs.push(outcome.output.or(fails_as_expected.then(String::new)));
        outcome.unchecked.into_iter().for_each(|op| *unchecked.entry(op.name).or_default() += op.count);
        reply.diagnostics.extend(outcome.diagnostics);
        reply.unchecked_spans.extend(outcome.unchecked_spans);
        reply.respellings.extend(outcome.respellings);
        reply.ops_before += outcome.ops_before;
        reply.ops_after += outcome.ops_after;
        if outcome.edition == Edition::Classic {
            reply.edition = Edition::Classic;
        }
    }

    reply.unchecked_spans.truncate(2_000);
    reply.unchecked = unchecked.into_iter().map(|(name, count)| UncheckedOp { name, count }).collect();
    let outputs = outputs
        .into_iter()
        .collect::<Option<Vec<_>>>()
        .filter(|_| reply.pipeline_error.is_none() && reply.dialect_errors.is_empty());
    reply.output = outputs.map(|outputs| outputs.join(&format!("{DEFAULT_SPLIT_MARKER}\n")));
    reply.chunks = chunks.len() as u32;
    reply
}

/// Those names near a misspelt one with which the pipeline gets further.
fn pipeline_fixes(cx: &Context, text: &str, error: &irlab_ir::Diagnostic) -> Vec<Fix> {
    let [Clue::Misspelt(span, names)] = &error.clues[..] else { return Vec::new() };
    let fixes = near(text[span.range()].trim_start_matches('-'), names)
        .into_iter()
        .chain(names.iter().filter(|name| **name == text[span.range()].trim_start_matches('-')));
    let works = |fix: &Fix| {
        let end = span.start + fix.edits[0].text.len() as u32;
        Pipeline::parse_leniently(cx, &Edit::apply(&fix.edits, text))
            .err()
            .is_none_or(|next| next.rule == error.rule && next.loc.span.start > end)
    };
    fixes
        .map(|name| Fix::new(format!("Change to `{name}`"), vec![Span::replace(*span, name)]))
        .filter(works)
        .take(3)
        .collect()
}

pub fn explain(ExplainRequest { run, diagnostic }: &ExplainRequest) -> Explanation {
    let source = Source::new(SOURCE_NAME, &run.source);
    let options = options(run, Pipeline::parse_leniently(&crate::context_for(run), &run.pipeline).unwrap_or_default());
    let mut index = *diagnostic as usize;
    for (chunk, keep_going) in chunks(&source, &options).0 {
        let mut outcome =
            Job::new(Options { explain: Explain::One(index), keep_going, ..options.clone() }).run(&source, chunk);
        match index.checked_sub(outcome.diagnostics.len()) {
            Some(later) => index = later,
            None => return outcome.explanations.swap_remove(index),
        }
    }
    Explanation::default()
}

pub fn passes() -> Vec<PassInfo> {
    let option = |option: &PassOption| {
        let choices = match option.kind {
            OptionKind::Bool => &["true", "false"],
            OptionKind::Choice(choices) => choices,
            _ => &[],
        };
        OptionInfo {
            name: option.name.into(),
            description: option.description.into(),
            default: option.default.into(),
            choices: choices.iter().map(|&choice| choice.into()).collect(),
        }
    };
    let info = |pass: &Pass| PassInfo {
        name: pass.name.into(),
        description: pass.description.into(),
        anchor: if let Anchor::Op(name) = pass.anchor { Some(name.into()) } else { None },
        options: pass.options.iter().map(option).collect(),
    };
    all_passes(&crate::context()).map(info).collect()
}
