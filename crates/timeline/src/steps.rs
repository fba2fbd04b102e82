//! How much each pass changed.

use irlab_ir::Ir;
use irlab_passes::{Listener, PassRun, Pipeline, Rewrite, run_step, why_idle};
use irlab_protocol::{StepStatus, TimelineStep, View};

use crate::Chunk;

/// One for each pass of the pipeline, summed over the chunks.
pub fn steps(chunks: &[Chunk], pipeline: &Pipeline) -> Vec<TimelineStep> {
    let passes = pipeline.passes();
    let mut steps: Vec<_> =
        passes.iter().map(|pass| TimelineStep { pass: pass.name.into(), ..Default::default() }).collect();
    for &Chunk { ir, module, .. } in chunks {
        let (mut ops, mut ir) = (ir.pre_order(module), ir.clone());
        for (index, step) in steps.iter_mut().enumerate() {
            step.status = step.status.max(StepStatus::Unchanged);
            let mut counter = Counter { step, has_run: false, first_words: None };
            if run_step(&mut ir, module, pipeline, index, &mut [&mut counter]).is_err() {
                (step.status, step.why_idle) = (StepStatus::Failed, None);
                break;
            }
            let Counter { has_run, first_words, .. } = counter;
            step.why_idle = match step.status {
                StepStatus::Unchanged if has_run => first_words.or_else(|| why_idle(&ir, module, passes[index])),
                StepStatus::Unchanged => Some("The module has no op of the kind that this pass runs on.".into()),
                _ => None,
            };
            // Ids only grow, so the new ops are those past the greatest of the old.
            let (old_count, newest) = (ops.len(), ops.iter().copied().max());
            ops = ir.pre_order(module);
            let added = ops.iter().filter(|&&op| Some(op) > newest).count();
            step.added += added as u32;
            step.removed += (old_count + added - ops.len()) as u32;
        }
    }
    // What one chunk lacks, another may have.
    if chunks.len() > 1 {
        for step in &mut steps {
            step.why_idle = None;
        }
    }
    steps
}

struct Counter<'a> {
    step: &'a mut TimelineStep,
    has_run: bool,
    /// Of its first step. In a pass that changes nothing, that step says what is in the way.
    first_words: Option<String>,
}

impl Listener for Counter<'_> {
    fn pass_finished(&mut self, _: &Ir, _: PassRun, changed: bool) {
        self.has_run = true;
        if changed {
            self.step.status = self.step.status.max(StepStatus::Changed);
        }
    }

    fn rewritten(&mut self, _: &Ir, rewrite: Rewrite) {
        self.first_words.get_or_insert_with(|| as_sentence(&rewrite.says));
        self.step.rewrites += 1;
        self.step.left_alone += u32::from(rewrite.name == Rewrite::LEFT_ALONE);
    }
}

fn as_sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// The view that stands in for one whose step or rewrite does not exist.
pub fn nearest_view(view: View, steps: &[TimelineStep]) -> View {
    let last = steps.len() as u32;
    match view.step {
        Some(step) if step > last => View { step: (!view.diff).then_some(last), rewrite: None, ..view },
        Some(step @ 1..) => {
            let rewrites = 1..=steps[step as usize - 1].rewrites;
            View { rewrite: view.rewrite.filter(|rewrite| rewrites.contains(rewrite)), ..view }
        }
        _ => View { rewrite: None, ..view },
    }
}
