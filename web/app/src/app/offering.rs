//! Takes an offer, and takes it back.

use irlab_protocol::View;
use irlab_web_model::changes::changes;
use irlab_web_model::problems::Field;
use irlab_web_model::state::Action;
use web_sys::HtmlInputElement;

use super::App;
use crate::browser::pointer;
use crate::offer::{Change, Offer, Taken};

impl App {
    pub(super) fn take(&mut self, Offer { done, change }: Offer) {
        let old = self.session.get_mut().state().clone();
        let (field, pipeline) = match change {
            Change::Source { source, .. } | Change::Whole { source, .. } if source != old.source => return,
            Change::Dialect { source, .. } if source != old.dialect => return,
            Change::Source { source, edits } => {
                self.input.change(&changes(&edits, &source));
                (Field::Source, None)
            }
            Change::Dialect { source, edits } => {
                self.dialect.change(&changes(&edits, &source));
                (Field::Dialect, None)
            }
            Change::Whole { text, pipeline, .. } => {
                self.input.replace(&text);
                self.session.get_mut().look(Action::SetView(View::default()));
                (Field::Source, pipeline)
            }
            Change::Pipeline(pipeline) => (Field::Pipeline, Some(pipeline)),
        };
        self.catch_up();
        pipeline.into_iter().for_each(|pipeline| self.edit(Action::SetPipeline(pipeline)));
        self.focus_changed(field);
        self.taken = Some(Taken { done, field, old_pipeline: old.pipeline, old_view: old.view });
    }

    pub(super) fn undo(&mut self) {
        let Some(Taken { field, old_pipeline, old_view, .. }) = self.taken.take() else { return };
        self.focus_changed(field);
        match field {
            Field::Source => self.input.undo(),
            Field::Dialect => self.dialect.undo(),
            Field::Pipeline => {}
        }
        if old_pipeline != self.session.get_mut().state().pipeline {
            self.edit(Action::SetPipeline(old_pipeline));
        }
        self.session.get_mut().look(Action::SetView(old_view));
        self.catch_up();
    }

    /// The button that had the focus is about to go.
    fn focus_changed(&self, field: Field) {
        match (field, self.pipeline_input.cast::<HtmlInputElement>()) {
            _ if pointer::is_touch() => {}
            (Field::Pipeline, Some(input)) => _ = input.focus(),
            _ if self.shows_dialect => self.dialect.focus(),
            _ => self.input.focus(),
        }
    }
}
