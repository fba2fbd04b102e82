//! Running a function on the user's arguments, again after each edit.

use irlab_protocol::{EvaluateRequest, Evaluation};

use super::{App, Msg};

pub enum EvaluateMsg {
    Toggle,
    Choose(String),
    SetArgument(usize, String),
    /// To the request with this number. Nothing if a later one took its place.
    Evaluated(u32, Option<Result<Evaluation, String>>),
}

/// There is one while the panel is open.
#[derive(Default)]
pub struct Evaluator {
    /// What the user chose, or gave arguments to.
    function: String,
    pub arguments: Vec<String>,
    pub evaluation: Evaluation,
    /// The evaluation is of an earlier text, function or argument.
    pub is_stale: bool,
    requests: u32,
}

impl Evaluator {
    pub fn leave_state(&mut self) {
        *self = Self { requests: self.requests, ..Self::default() };
    }

    /// The new name of the chosen function, if the list has only that one changed.
    fn new_name<'a>(&self, functions: &'a [String]) -> Option<&'a String> {
        let old = &self.evaluation.functions;
        let new = functions.get(old.iter().position(|name| *name == self.function)?)?;
        (old.len() == functions.len() && !functions.contains(&self.function) && !old.contains(new)).then_some(new)
    }

    /// Says whether it was the evaluation of the right function.
    fn receive(&mut self, reply: Evaluation) -> bool {
        if let Some(name) = self.new_name(&reply.functions) {
            self.function.clone_from(name);
            if reply.function != *name {
                return false;
            }
        }
        self.is_stale = false;
        // While the input has errors the fields stay, so that the panel does not jump at every key.
        if reply.functions.is_empty() {
            (self.evaluation.runs, self.evaluation.remark) = (reply.runs, reply.remark);
        } else {
            self.evaluation = reply;
        }
        true
    }
}

impl App {
    pub(super) fn update_evaluator(&mut self, message: EvaluateMsg) {
        match (message, &mut self.evaluator) {
            (EvaluateMsg::Toggle, None) => self.evaluator = Some(Evaluator::default()),
            (EvaluateMsg::Toggle, _) | (_, None) => self.evaluator = None,
            (EvaluateMsg::Choose(function), Some(evaluator)) => {
                evaluator.evaluation.function.clone_from(&function);
                (evaluator.function, evaluator.arguments) = (function, Vec::new())
            }
            (EvaluateMsg::SetArgument(index, text), Some(Evaluator { arguments, function, evaluation, .. })) => {
                function.clone_from(&evaluation.function);
                arguments.resize(arguments.len().max(index + 1), String::new());
                arguments[index] = text;
            }
            (EvaluateMsg::Evaluated(number, Some(reply)), Some(evaluator)) if number == evaluator.requests => {
                let reply =
                    reply.unwrap_or_else(|failure| Evaluation { remark: Some(failure), ..Evaluation::default() });
                if evaluator.receive(reply) {
                    return;
                }
            }
            (EvaluateMsg::Evaluated(..), _) => return,
        }
        self.evaluate();
    }

    pub(super) fn evaluate(&mut self) {
        let Some(Evaluator { function, arguments, is_stale, requests, .. }) = &mut self.evaluator else { return };
        *is_stale = true;
        *requests += 1;
        let (number, run) = (*requests, self.session.get_mut().state().request());
        let (core, request) =
            (self.core.clone(), EvaluateRequest { run, function: function.clone(), arguments: arguments.clone() });
        self.later(async move {
            let reply = core.call_latest(request).await;
            Msg::Evaluate(EvaluateMsg::Evaluated(number, reply.map(|reply| reply.map_err(|failure| failure.message()))))
        });
    }
}
