//! "Check every step": whether the passes keep what the functions compute. It follows the edits until it is closed.

use irlab_protocol::{Difference, PassCheck, View};

use super::{Page, TraceMsg};
use crate::job::Job;
use crate::state::FunctionCall;

pub enum CheckMsg {
    Start,
    Close,
    /// Goes to the step, and the rewrite, that first differs.
    Show,
    /// Runs the function on the arguments that prove it.
    Run,
}

#[derive(Default)]
pub struct Checking {
    /// Nothing until the first answer.
    pub outcome: Option<PassCheck>,
    /// The outcome is of an earlier state.
    pub is_stale: bool,
    /// An edit must not move the view, so only the answer to a click is gone to.
    follows_answer: bool,
}

impl Checking {
    pub fn difference(&self) -> Option<&Difference> {
        self.outcome.as_ref()?.difference.as_ref().filter(|_| !self.is_stale)
    }
}

impl Page {
    pub fn difference(&self) -> Option<&Difference> {
        self.checking.as_ref()?.difference()
    }

    pub(super) fn update_checking(&mut self, message: CheckMsg) {
        match (message, self.difference().cloned()) {
            (CheckMsg::Start, _) => {
                self.checking = Some(Checking { follows_answer: true, ..Checking::default() });
                self.check_steps();
            }
            (CheckMsg::Close, _) => {
                self.checking = None;
                self.scheduler.forget(|job| matches!(job, Job::CheckPasses(_)));
            }
            (CheckMsg::Show, Some(Difference { step, rewrite, .. })) => {
                self.update_trace(TraceMsg::Look(View { step: Some(step), rewrite, diff: true }));
            }
            (CheckMsg::Run, Some(Difference { function, arguments, .. })) => {
                self.call(Some(FunctionCall { function, arguments, seed: None }));
            }
            (CheckMsg::Show | CheckMsg::Run, None) => {}
        }
    }

    pub(super) fn check_steps(&mut self) {
        if let Some(checking) = &mut self.checking {
            checking.is_stale = true;
            self.submit(Job::CheckPasses(self.state().clone()));
        }
    }

    pub(super) fn take_check(&mut self, outcome: PassCheck) {
        let Some(checking) = &mut self.checking else { return };
        (checking.outcome, checking.is_stale) = (Some(outcome), false);
        if std::mem::take(&mut checking.follows_answer) {
            self.update_checking(CheckMsg::Show);
        }
    }
}
