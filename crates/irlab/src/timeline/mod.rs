//! What each pass did. Each request runs the pipeline again, so a plain run records nothing.

mod diff;
mod history;
mod listing;
mod replay;

use irlab_ir::{Ir, Op, Source};
use irlab_passes::{Listener, PassRun, Pipeline, all_passes, run_pipeline};
use irlab_protocol::*;
use irlab_syntax::PrintOptions;
use replay::Replay;

use crate::Job;
use crate::playground::{SOURCE_NAME, options};

/// The steps of the pipeline, and the IR in `view`.
pub fn timeline(run: &RunRequest, view: View) -> Timeline {
    replay(run, view, None, run.generic).timeline
}

/// What the ops on a line became by the time of `view`, or where they came from.
pub fn lineage(run: &RunRequest, view: View, pointer: Pointer) -> Lineage {
    replay(run, view, Some(pointer), run.generic).lineage
}

fn replay(run: &RunRequest, mut view: View, pointer: Option<Pointer>, generic: bool) -> Replay {
    let Ok(pipeline) = Pipeline::parse_leniently(&crate::context_for(run), &run.pipeline) else {
        return Replay::default();
    };
    let steps: Vec<_> =
        pipeline.passes().iter().map(|pass| TimelineStep { pass: pass.name.into(), ..Default::default() }).collect();
    let last = steps.len() as u32;
    if view.step.take_if(|step| *step > last).is_some() && !view.diff {
        (view.step, view.rewrite) = (Some(last), None);
    }
    view.rewrite = view.rewrite.filter(|&rewrite| rewrite > 0 && view.step > Some(0));
    let mut done = Replay { view, pointer, generic, timeline: Timeline { steps, frame: None }, ..Replay::default() };
    for_each_valid_chunk(run, &mut |index, ir, module| done.add_chunk(index, ir, module, &pipeline));
    if view.rewrite.is_some() && done.timeline.frame.as_ref().is_none_or(|frame| frame.rewrite.is_none()) {
        return replay(run, View { rewrite: None, ..view }, pointer, generic);
    }
    if done.has_mixed_forms { replay(run, view, pointer, true) } else { done }
}

/// The passes that would change the printed result if they were added to the end of the pipeline.
pub fn passes_that_change(run: &RunRequest) -> Vec<String> {
    let (cx, mut found) = (crate::context_for(run), Vec::<String>::new());
    let Ok(pipeline) = Pipeline::parse_leniently(&cx, &run.pipeline) else { return found };
    for_each_valid_chunk(run, &mut |_, ir, module| {
        if run_pipeline(ir, module, &pipeline, true, &mut []).is_err() {
            return;
        }
        let print = |ir: &Ir| irlab_syntax::print(ir, module, &PrintOptions::default());
        let result = print(ir);
        for pass in all_passes(&cx) {
            let mut alone = Pipeline::default();
            if found.iter().any(|name| name == pass.name) || alone.add_flag(&cx, pass, "").is_err() {
                continue;
            }
            let (mut copy, mut touched) = (ir.clone(), Touched(false));
            let outcome = run_pipeline(&mut copy, module, &alone, true, &mut [&mut touched]);
            if outcome.is_ok() && touched.0 && print(&copy) != result {
                found.push(pass.name.into());
            }
        }
    });
    found
}

/// Most passes touch nothing, and then there is no need to print.
struct Touched(bool);

impl Listener for Touched {
    fn pass_finished(&mut self, _: &Ir, _: PassRun, changed: bool) {
        self.0 |= changed;
    }
}

fn for_each_valid_chunk(run: &RunRequest, visit: &mut dyn FnMut(usize, &mut Ir, Op)) {
    let (source, job) = (Source::new(SOURCE_NAME, &run.source), Job::new(options(run, Pipeline::default())));
    for (index, chunk) in crate::chunks::of(&source).into_iter().enumerate() {
        let mut parsed = job.check(&source, chunk);
        if let Some(module) = parsed.module.filter(|_| parsed.errors.is_empty()) {
            visit(index, &mut parsed.ir, module);
        }
    }
}
