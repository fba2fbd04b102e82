//! Running a function on the user's arguments, again after each edit.

use irlab_protocol::Evaluation;

use super::Page;
use crate::job::Job;
use crate::state::{Action, FunctionCall};

pub enum EvaluateMsg {
    Toggle,
    Choose(String),
    SetArgument(usize, String),
}

/// What the core made of the state's call.
#[derive(Default)]
pub struct Evaluator {
    pub evaluation: Evaluation,
    /// The evaluation is of an earlier text, function or argument.
    pub is_stale: bool,
}

impl Evaluator {
    /// The new name of the chosen function, if the list has only that one changed.
    fn new_name<'a>(&self, chosen: &String, functions: &'a [String]) -> Option<&'a String> {
        let old = &self.evaluation.functions;
        let new = functions.get(old.iter().position(|name| name == chosen)?)?;
        (old.len() == functions.len() && !functions.contains(chosen) && !old.contains(new)).then_some(new)
    }

    pub(super) fn fail(&mut self, why: String) {
        self.receive(Evaluation { remark: Some(why), ..Evaluation::default() });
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
        let call = match (message, self.state().run.clone()) {
            (EvaluateMsg::Toggle, None) => Some(FunctionCall::default()),
            (EvaluateMsg::Toggle, _) | (_, None) => None,
            (EvaluateMsg::Choose(function), _) => {
                self.evaluator.evaluation.function.clone_from(&function);
                Some(FunctionCall { function, arguments: Vec::new() })
            }
            (EvaluateMsg::SetArgument(index, text), Some(FunctionCall { mut arguments, .. })) => {
                arguments.resize(arguments.len().max(index + 1), String::new());
                arguments[index] = text;
                Some(FunctionCall { function: self.evaluator.evaluation.function.clone(), arguments })
            }
        };
        self.look(Action::SetRun(call));
        self.evaluate();
    }

    pub(super) fn evaluate(&mut self) {
        if self.state().run.is_some() {
            self.evaluator.is_stale = true;
            self.submit(Job::Evaluate(self.state().clone()));
        } else {
            self.evaluator = Evaluator::default();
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
        self.evaluator.receive(reply);
    }
}
