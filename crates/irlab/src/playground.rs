//! The page's requests.

use irlab_ir::Source;
use irlab_protocol::{PassInfo, RunReply, RunRequest};
use irlab_syntax::PrintOptions;

use crate::{Job, Options, Outcome};

pub fn run(request: &RunRequest) -> RunReply {
    let print = PrintOptions { generic: request.generic, ..PrintOptions::default() };
    let job = Job::new(Options { allow_unregistered: true, count_ops: true, print, ..Options::default() });
    let source = Source::new("input.mlir", &request.source);
    let Outcome { output, diagnostics, unchecked, ops_before, ops_after, .. } = job.run(&source, source.content());
    RunReply { output, diagnostics, unchecked, ops_before, ops_after, ..RunReply::default() }
}

pub fn passes() -> Vec<PassInfo> {
    Vec::new()
}
