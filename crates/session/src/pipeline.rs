//! A request's pipeline, and what the reply says about it.

use irlab_ir::{Clue, Context, Diagnostic, Source};
use irlab_job::{report, run_line};
use irlab_passes::Pipeline;
use irlab_protocol::{Edit, Fix, RunReply, RunRequest};
use irlab_syntax::forms::spelling::near;

const MOST_FIXES: usize = 3;

/// A pipeline that cannot be read has no passes.
pub fn read(cx: &Context, request: &RunRequest, reply: &mut RunReply) -> Pipeline {
    let pipeline = Pipeline::parse_leniently(cx, &request.pipeline).unwrap_or_else(|error| {
        reply.pipeline_error = Some(report::plain(&Source::new("pipeline", &request.pipeline), &error));
        reply.pipeline_fixes = fixes(cx, &request.pipeline, &error);
        Pipeline::default()
    });
    if !pipeline.passes().is_empty() {
        reply.nested_pipeline = pipeline.to_string();
    }
    let of_run_line = run_line::pipeline(cx, &request.source).map(|own| own.to_string());
    reply.run_line_pipeline = of_run_line.filter(|own| *own != reply.nested_pipeline);
    pipeline
}

/// Those names near a misspelt one with which the pipeline gets further.
fn fixes(cx: &Context, text: &str, error: &Diagnostic) -> Vec<Fix> {
    let [Clue::Misspelt(span, names)] = &error.clues[..] else { return Vec::new() };
    let written = text[span.range()].trim_start_matches('-');
    let guesses = near(written, names).into_iter().chain(names.iter().filter(|name| *name == written));
    let works = |fix: &Fix| {
        let end = span.start + fix.edits[0].text.len() as u32;
        let next = Pipeline::parse_leniently(cx, &Edit::apply(&fix.edits, text)).err();
        next.is_none_or(|next| next.rule == error.rule && next.loc.span.start > end)
    };
    let fixes = guesses.map(|name| Fix::new(format!("Change to `{name}`"), vec![span.replace(name)]));
    fixes.filter(works).take(MOST_FIXES).collect()
}
