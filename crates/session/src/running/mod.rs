//! Running programs: for the command and for the page, whole or up to a step, and before and after each pass.

mod check_log;
mod check_passes;
mod check_steps;
mod choice;
mod evaluate;
mod execute;
mod faults;
mod grid;
mod lowerings;
mod moment;
mod observation;
mod trials;

pub use execute::{Call, Executed, execute};
use irlab_ir::Source;
use irlab_job::Reader;
use irlab_protocol::{EvaluateRequest, Evaluation, PassCheck, RunMoment, RunRequest, is_pass_log};

use crate::Session;
use crate::input::SOURCE_NAME;
use crate::words::{clipped, counted, sentence};

/// Hears in words how far some long work has come.
type Report<'r> = &'r dyn Fn(String);

// What these methods call is not inlined, so that the page can download it later.
impl Session {
    /// Runs one function, before the request's passes and after them.
    pub fn evaluate(&mut self, request: &EvaluateRequest) -> Evaluation {
        let report = self.reporter();
        self.with_work(&request.run, |work| evaluate::evaluate(request, work.chunks.programs(), &report))
    }

    /// The run before the passes, after so many of its steps.
    pub fn moment(&mut self, request: &EvaluateRequest, step: u32) -> RunMoment {
        let report = self.reporter();
        self.with_work(&request.run, |work| moment::moment(request, work.chunks.programs(), step, &report))
    }

    /// Runs the functions before the passes and after each, or at each stage of a pass log. The request's call is
    /// tried first, and then made-up ones.
    pub fn check_passes(&mut self, request: &EvaluateRequest) -> PassCheck {
        let report = self.reporter();
        if is_pass_log(&request.run.source) {
            return check_steps::of_log(&Reader::new(&self.options(&request.run)), &request.run.source, &report);
        }
        self.with_work(&request.run, |work| check_steps::of_pipeline(request, work.chunks.programs(), &report))
    }

    /// See [`execute`]. It fails if the request's dialect or its pipeline has an error.
    pub fn execute(&mut self, request: &RunRequest, call: &Call) -> Result<Executed, String> {
        let (options, source) = (self.options_with_passes(request)?, Source::new(SOURCE_NAME, &request.source));
        Ok(execute(&source, source.content(), &options, call, &mut []))
    }

    fn reporter(&self) -> fn(String) {
        self.on_progress.unwrap_or(drop)
    }
}
