//! The page's requests.

use irlab_ir::Source;
use irlab_passes::{Anchor, Pass, Pipeline, all_passes};
use irlab_protocol::{PassInfo, RunReply, RunRequest};
use irlab_syntax::PrintOptions;

use crate::{Job, Options, Outcome, report};

pub fn run(request: &RunRequest) -> RunReply {
    let print = PrintOptions { generic: request.generic, ..PrintOptions::default() };
    let (pipeline, pipeline_error) = match Pipeline::parse_leniently(&crate::context(), &request.pipeline) {
        Ok(pipeline) => (pipeline, None),
        Err(error) => (Pipeline::default(), Some(report::plain(&Source::new("pipeline", &request.pipeline), &error))),
    };
    let nested_pipeline = if pipeline.passes().is_empty() { String::new() } else { pipeline.to_string() };
    let job = Job::new(Options { allow_unregistered: true, count_ops: true, pipeline, print, ..Options::default() });
    let source = Source::new("input.mlir", &request.source);
    let Outcome { output, diagnostics, unchecked, ops_before, ops_after, .. } = job.run(&source, source.content());
    let output = output.filter(|_| pipeline_error.is_none());
    RunReply { output, diagnostics, pipeline_error, nested_pipeline, unchecked, ops_before, ops_after }
}

pub fn passes() -> Vec<PassInfo> {
    let info = |pass: &Pass| PassInfo {
        name: pass.name.into(),
        description: pass.description.into(),
        anchor: if let Anchor::Op(name) = pass.anchor { Some(name.into()) } else { None },
    };
    all_passes(&crate::context()).map(info).collect()
}
