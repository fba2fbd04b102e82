//! Running a function on the user's arguments, again after each edit, and stepping through that run.

use std::rc::Rc;

use irlab_protocol::{Evaluation, Execution, RunMoment};

use super::Page;
use crate::effect::{Effect, Pane, Tint};
use crate::job::{Failure, Job};
use crate::offsets::Utf16Offsets;
use crate::state::{Action, FunctionCall};

pub enum EvaluateMsg {
    Toggle,
    /// Also opens the panel.
    Choose(String),
    SetArgument(usize, String),
    /// Makes up new values for the arguments that are left empty.
    Generate,
    /// Runs again, with the larger budget.
    GoOn,
    Stop,
    /// Shows the run after so many steps, or with nothing only its outcome.
    StepTo(Option<u32>),
}

/// What the core made of the state's call.
#[derive(Default)]
pub struct Evaluator {
    pub evaluation: Evaluation,
    /// The text that its places are in.
    pub source: Rc<str>,
    /// The evaluation is of an earlier text, function or argument.
    pub is_stale: bool,
    /// It is no part of the state, so that a link cannot start a long run.
    pub is_patient: bool,
    /// Present while the user steps through the run.
    pub step: Option<u32>,
    /// Of that step, or of an earlier one until the core has answered.
    pub moment: RunMoment,
    pub awaits_moment: bool,
}

impl Evaluator {
    /// The run of the input as it is written.
    pub fn first_run(&self) -> Option<&Execution> {
        self.evaluation.runs.first()
    }

    /// The new name of the chosen function, if the list has only that one changed.
    fn new_name<'a>(&self, chosen: &String, functions: &'a [String]) -> Option<&'a String> {
        let old = &self.evaluation.functions;
        let new = functions.get(old.iter().position(|name| name == chosen)?)?;
        (old.len() == functions.len() && !functions.contains(chosen) && !old.contains(new)).then_some(new)
    }

    fn receive(&mut self, reply: Evaluation) {
        self.is_stale = false;
        // While the input has errors the fields stay, so that the panel does not jump at every key.
        if reply.functions.is_empty() {
            (self.evaluation.runs, self.evaluation.remark) = (reply.runs, reply.remark);
        } else {
            self.evaluation = reply;
        }
    }
}

impl Page {
    pub(super) fn update_evaluator(&mut self, message: EvaluateMsg) {
        let Some(mut call) = self.state().run.clone() else {
            return self.call(match message {
                EvaluateMsg::Toggle => Some(FunctionCall::default()),
                EvaluateMsg::Choose(function) => Some(FunctionCall { function, ..FunctionCall::default() }),
                _ => None,
            });
        };
        call.function.clone_from(&self.evaluator.evaluation.function);
        match message {
            EvaluateMsg::Toggle => self.call(None),
            EvaluateMsg::Choose(function) => {
                // The fields and the results of the old function must not stay under the new name.
                let functions = std::mem::take(&mut self.evaluator.evaluation.functions);
                self.evaluator.evaluation =
                    Evaluation { functions, function: function.clone(), ..Evaluation::default() };
                self.call(Some(FunctionCall { function, arguments: Vec::new(), ..call }));
            }
            EvaluateMsg::SetArgument(index, text) => {
                call.arguments.resize(call.arguments.len().max(index + 1), String::new());
                call.arguments[index] = text;
                self.call(Some(call));
            }
            EvaluateMsg::Generate => {
                self.call(Some(FunctionCall { seed: Some(call.seed.unwrap_or(0).wrapping_add(1)), ..call }))
            }
            EvaluateMsg::GoOn => {
                self.evaluator.is_patient = true;
                self.evaluate();
            }
            EvaluateMsg::Stop => self.stop_program(),
            EvaluateMsg::StepTo(step) => self.step_to(step),
        }
    }

    pub(super) fn call(&mut self, call: Option<FunctionCall>) {
        self.look(Action::SetRun(call));
        self.evaluate();
    }

    pub(super) fn evaluate(&mut self) {
        self.scheduler.forget(|job| matches!(job, Job::Evaluate(..) | Job::Moment(..)));
        if self.state().run.is_some() {
            self.evaluator.is_stale = true;
            self.submit(Job::Evaluate(self.state().clone(), self.evaluator.is_patient));
        } else if !self.evaluator.source.is_empty() || self.evaluator.is_stale {
            self.evaluator = Evaluator::default();
            self.show_moment();
        }
    }

    pub(super) fn take_evaluation(&mut self, reply: Evaluation) {
        let Some(call) = self.state().run.clone() else { return };
        if let Some(name) = self.evaluator.new_name(&call.function, &reply.functions) {
            self.look(Action::SetRun(Some(FunctionCall { function: name.clone(), ..call })));
            if reply.function != *name {
                return self.evaluate();
            }
        }
        self.evaluator.source = self.state().source.clone();
        self.evaluator.receive(reply);
        self.step_to(self.evaluator.step);
    }

    pub(super) fn fail_evaluation(&mut self, failure: &Failure) {
        self.evaluator.is_patient = false;
        self.take_evaluation(Evaluation { remark: Some(failure.message()), ..Evaluation::default() });
    }

    /// The step is kept while the input has errors, so that an edit does not end the stepping.
    fn step_to(&mut self, step: Option<u32>) {
        let last = self.evaluator.first_run().map(|run| run.steps);
        self.evaluator.step = step.map(|step| step.min(last.unwrap_or(step)));
        self.scheduler.forget(|job| matches!(job, Job::Moment(..)));
        match self.evaluator.step.filter(|_| last.is_some()) {
            // The next evaluation asks for it.
            Some(_) if self.evaluator.is_stale => {}
            Some(step) => {
                self.evaluator.awaits_moment = true;
                self.submit(Job::Moment(self.state().clone(), self.evaluator.is_patient, step));
            }
            None => self.take_moment(RunMoment::default()),
        }
    }

    pub(super) fn take_moment(&mut self, moment: RunMoment) {
        (self.evaluator.moment, self.evaluator.awaits_moment) = (moment, false);
        self.show_moment();
    }

    /// Puts the values beside their definitions, and colours the line of the step or else that of a fault.
    fn show_moment(&mut self) {
        let Evaluator { moment, source, step, .. } = &self.evaluator;
        let offsets = Utf16Offsets::new(source, moment.values.iter().map(|&(at, _)| [at, at]));
        let values = moment.values.iter().map(|(at, text)| (offsets.get(*at), text.clone())).collect();
        let stop = self.evaluator.first_run().filter(|run| run.results.is_none()).and_then(|run| run.faults.first());
        let fault = stop.filter(|_| step.is_none()).and_then(|fault| fault.events.last());
        self.effects.push(Effect::ShowValues(values));
        for (tint, event) in [(Tint::Running, moment.event.as_ref()), (Tint::Stopped, fault)] {
            let lines = event.and_then(|event| event.place).map(|place| place.line).into_iter().collect();
            self.effects.push(Effect::Tint { pane: Pane::Input, tint, lines, scrolls: true });
        }
    }
}
