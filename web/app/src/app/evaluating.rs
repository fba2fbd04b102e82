//! Running a function on the user's arguments, again after each edit.

use irlab_protocol::{EvaluateRequest, Evaluation};

use super::{App, Msg};

pub enum EvaluateMsg {
    Toggle,
    Choose(String),
    SetArgument(usize, String),
    /// Nothing if a later request took its place.
    Evaluated(Option<Result<Evaluation, String>>),
}

/// There is one while the panel is open.
#[derive(Default)]
pub struct Evaluator {
    function: String,
    pub arguments: Vec<String>,
    pub evaluation: Evaluation,
}

impl App {
    pub(super) fn update_evaluator(&mut self, message: EvaluateMsg) {
        match (message, &mut self.evaluator) {
            (EvaluateMsg::Toggle, None) => self.evaluator = Some(Evaluator::default()),
            (EvaluateMsg::Toggle, _) | (_, None) => self.evaluator = None,
            (EvaluateMsg::Choose(function), Some(evaluator)) => {
                (evaluator.function, evaluator.arguments) = (function, Vec::new())
            }
            (EvaluateMsg::SetArgument(index, text), Some(Evaluator { arguments, .. })) => {
                arguments.resize(arguments.len().max(index + 1), String::new());
                arguments[index] = text;
            }
            (EvaluateMsg::Evaluated(None), _) => return,
            (EvaluateMsg::Evaluated(Some(reply)), Some(Evaluator { evaluation, .. })) => {
                let reply =
                    reply.unwrap_or_else(|failure| Evaluation { remark: Some(failure), ..Evaluation::default() });
                // While the input has errors the fields stay, so that the panel does not jump at every key.
                match reply.functions.is_empty() {
                    true => (evaluation.runs, evaluation.remark) = (reply.runs, reply.remark),
                    false => *evaluation = reply,
                }
                return;
            }
        }
        self.evaluate();
    }

    pub(super) fn evaluate(&mut self) {
        let Some(Evaluator { function, arguments, .. }) = &self.evaluator else { return };
        let run = self.session.get_mut().state().request();
        let (core, request) =
            (self.core.clone(), EvaluateRequest { run, function: function.clone(), arguments: arguments.clone() });
        self.later(async move {
            let reply = core.call_latest(request).await;
            Msg::Evaluate(EvaluateMsg::Evaluated(reply.map(|reply| reply.map_err(|failure| failure.message()))))
        });
    }
}
