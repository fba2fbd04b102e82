//! Stopping a run after a chosen step, to look at it. Runs are repeatable, so stepping back is running again.

use irlab_ir::*;

use crate::{Data, Datum, Fault, Interpreter, Outcome, Stop, Touches, touches};

/// A larger tensor is moved into its last use even while a run is watched, or each insertion would copy it.
const MOST_ELEMENTS_KEPT: usize = 1_024;

pub(crate) struct Watch {
    last_step: u64,
    /// The op of the latest step.
    op: Op,
    /// Present once the last step is over.
    touches: Option<Touches>,
    is_paused: bool,
}

/// A run, just before the op that follows a step.
pub struct Moment {
    /// The op of that step. Before the first, it is the function.
    pub op: Op,
    /// Whether that op has given its results. One that has entered a region or a function has not.
    pub is_op_done: bool,
    /// What the values hold. Of a function that has called itself, only the innermost call counts.
    pub values: Vec<(Value, Datum)>,
    pub touches: Touches,
    /// Present if the run has ended without a result.
    pub stop: Option<Stop>,
}

impl Interpreter<'_, '_> {
    /// As [`call`](Self::call), but for at most so many steps.
    pub fn call_until(&mut self, function: Op, arguments: Data, steps: u64) -> Moment {
        self.watch = Some(Watch { last_step: self.steps + steps, op: function, touches: None, is_paused: false });
        let outcome = self.call(function, arguments);
        self.stop_recording();
        let Watch { op, touches, is_paused, .. } = self.watch.take().expect("it was set above");
        let stop = outcome.err().filter(|_| !is_paused);
        let is_op_done = is_paused && self.ir.next_op(op) == Some(self.op);
        Moment { op, is_op_done, values: self.slots.innermost(self.ir), touches: touches.unwrap_or_default(), stop }
    }

    /// Before each step of a watched run.
    #[cold]
    pub(crate) fn watch_step(&mut self) -> Outcome {
        let Some(watch) = &mut self.watch else { return Ok(()) };
        if self.steps == watch.last_step {
            watch.is_paused = true;
            self.stop_recording();
            return Err(Fault::limit("the run is paused."));
        }
        watch.op = self.op;
        if self.steps + 1 == watch.last_step {
            touches::start();
        }
        Ok(())
    }

    pub(crate) fn stop_recording(&mut self) {
        if let Some(watch) = &mut self.watch {
            watch.touches.get_or_insert_with(touches::finish);
        }
    }

    /// Whether a value is to hold this even after its last use, so that it can be shown.
    #[inline]
    pub(crate) fn keeps(&self, datum: &Datum) -> bool {
        let is_worth_keeping =
            |watch: &Watch| self.steps == watch.last_step || datum.elements().len() <= MOST_ELEMENTS_KEPT;
        self.watch.as_ref().is_some_and(is_worth_keeping)
    }
}
