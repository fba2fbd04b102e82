//! A request's pipeline, and what the reply says about it.

use irlab_ir::{Context, Source};
use irlab_job::{report, run_line};
use irlab_passes::Pipeline;
use irlab_protocol::{RunReply, RunRequest, mentions};

use crate::pipeline_fixes::fixes;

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
    // The page downloads the code for such lines only if the text has one.
    if !mentions(&request.source, "RUN:") {
        return pipeline;
    }
    let of_run_line = run_line::pipeline(cx, &request.source);
    reply.run_line_pipeline = of_run_line.filter(|own| match own.as_str() {
        // Passes that are skipped go too, since the verdict counts them.
        "" => !request.pipeline.trim().is_empty(),
        _ => !run_line::is_same(cx, own, &request.pipeline),
    });
    pipeline
}
