//! A request's pipeline, and what the reply says about it.

use irlab_ir::{Context, Source};
use irlab_job::{report, run_line};
use irlab_passes::Pipeline;
use irlab_protocol::{RunReply, RunRequest, mentions};

use crate::pipeline_fixes::{fixes, from_flags};

/// A pipeline that cannot be read has no passes.
pub fn read(cx: &Context, request: &RunRequest, reply: &mut RunReply) -> Pipeline {
    let pipeline = Pipeline::parse_leniently(cx, &request.pipeline).unwrap_or_else(|error| {
        let mut reported = report::plain(&Source::new("pipeline", &request.pipeline), &error);
        match from_flags(cx, &request.pipeline) {
            Some(fix) => {
                reported.help = Some("A pipeline has commas between its passes, and no dashes before them.".into());
                reply.pipeline_fixes = vec![fix];
            }
            None => reply.pipeline_fixes = fixes(cx, &request.pipeline, &error),
        }
        reply.pipeline_error = Some(reported);
        Pipeline::default()
    });
    if !pipeline.passes().is_empty() {
        reply.nested_pipeline = pipeline.to_string();
    }
    // The page downloads the code for such lines only if the text has one.
    if !mentions(&request.source, "RUN:") {
        return pipeline;
    }
    let named = run_line::pipelines(cx, &request.source);
    // Skipped passes count, since the verdict shows them. Of lines that differ only in those, the longest fits best.
    let is_requested = |own: &String| match own.as_str() {
        "" => request.pipeline.trim().is_empty(),
        _ => run_line::is_same(cx, own, &request.pipeline),
    };
    let fitting = (0..named.len()).filter(|&index| is_requested(&named[index]));
    match fitting.max_by_key(|&index| (named[index] == request.pipeline, named[index].len())) {
        None => reply.run_line_pipeline = named.into_iter().next(),
        Some(index) if named.len() > 1 => reply.next_run_line_pipeline = Some(named[(index + 1) % named.len()].clone()),
        Some(_) => {}
    }
    pipeline
}
