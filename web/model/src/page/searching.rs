//! Shrinking or respelling the input, and finding a pipeline. What is found is taken as an offer, so it can be undone.

use irlab_protocol::{Destination, Found};

use super::Page;
use crate::job::{Job, Search};
use crate::offer::{Change, Offer};
use crate::problems::Field;
use crate::state::{Action, State};

pub enum SearchMsg {
    Shrink,
    FindPipeline(Destination),
    Respell,
    /// Keeps what has been found so far.
    Stop,
}

impl Page {
    pub(super) fn update_search(&mut self, message: SearchMsg) {
        let search = match message {
            SearchMsg::Stop => return self.stop_program(),
            SearchMsg::FindPipeline(destination) => Search::Pipeline(destination),
            SearchMsg::Respell => Search::Spelling,
            SearchMsg::Shrink => {
                let selected =
                    self.report().zip(self.inspector.selected).map(|(report, index)| &report.problems[index]);
                let message = selected.filter(|problem| problem.field() == Field::Source).map(|it| it.message.clone());
                Search::Shrink { message, checks_passes: self.difference().is_some() }
            }
        };
        self.submit(Job::Search(self.state().clone(), search));
    }

    /// An edit has outdated it.
    pub(super) fn forget_search(&mut self) {
        self.scheduler.forget(|job| matches!(job, Job::Search(..)));
        if self.notices.refusal.take() == self.notices.notice {
            self.notices.notice = None;
        }
    }

    pub(super) fn take_found(&mut self, state: State, search: &Search, found: Result<Found, String>) {
        let Found { source, pipeline, summary } = match found {
            Ok(found) => found,
            Err(why) => {
                self.notices.refusal = Some(why.replace('`', ""));
                return self.notices.notice.clone_from(&self.notices.refusal);
            }
        };
        let change = match source {
            Some(text) => Change::Whole { source: state.source, text: text.into(), pipeline: Some(pipeline) },
            None => Change::Pipeline(pipeline),
        };
        // The new text was tried in the edition that its look gives it.
        if matches!(search, Search::Spelling) && state.edition.is_some() {
            self.session.edit(Action::SetEdition(None));
        }
        self.take_offer(Offer { done: summary, change });
        if let Some(taken) = &mut self.taken {
            taken.old_edition = state.edition;
        }
    }
}
