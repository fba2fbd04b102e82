//! Tells the page how far a run has come.

use irlab::worker::FromWorker;
use irlab::{Ir, Listener, Op, PassRun};

/// Each function and each chunk goes through the steps anew, so only the furthest counts.
#[derive(Default)]
pub struct Progress {
    steps_told: usize,
}

impl Progress {
    fn reach(&mut self, step: usize, doing: impl FnOnce() -> String) {
        if step > self.steps_told {
            self.steps_told = step;
            crate::post(&FromWorker::Working { doing: doing() });
        }
    }
}

impl Listener for Progress {
    fn pass_started(&mut self, _: &Ir, run: PassRun) {
        self.reach(run.step + 1, || format!("Step {}: {}", run.step + 1, run.pass.name));
    }

    fn pipeline_finished(&mut self, _: &Ir, _: Op) {
        self.reach(usize::MAX, || "Finishing".into());
    }
}
