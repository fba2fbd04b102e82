//! Takes an offer, and takes it back.

use irlab_protocol::{Edit, View};

use super::Page;
use crate::changes::changes;
use crate::effect::{Effect, Pane};
use crate::offer::{Change, Offer, Taken};
use crate::problems::Field;
use crate::state::Action;

impl Page {
    pub(super) fn take_offer(&mut self, Offer { done, change }: Offer) {
        let old = self.state().clone();
        let field = match change {
            Change::Edits { field, text, .. } if text != old.text(field) => return,
            Change::Whole { source, .. } if source != old.source => return,
            Change::Edits { field, text, edits } => {
                self.apply_edits(field, &text, &edits);
                field
            }
            Change::Whole { text, pipeline, .. } => {
                self.session.replace(Action::SetSource(text.to_string()));
                self.session.look(Action::SetView(View::default()));
                if let Some(pipeline) = pipeline {
                    self.session.edit(Action::SetPipeline(pipeline));
                }
                self.effects.push(Effect::ReplaceInput(text));
                Field::Source
            }
            Change::Pipeline(pipeline) => {
                self.session.edit(Action::SetPipeline(pipeline));
                Field::Pipeline
            }
        };
        self.run();
        self.save_soon();
        self.focus_changed(field);
        self.taken = Some(Taken {
            done,
            field,
            old_source: old.source,
            old_pipeline: old.pipeline,
            old_view: old.view,
            old_edition: old.edition,
        });
    }

    fn apply_edits(&mut self, field: Field, text: &str, edits: &[Edit]) {
        let new = Edit::apply(edits, text);
        let (pane, action) = match field {
            Field::Pipeline => return self.session.edit(Action::SetPipeline(new)),
            Field::Source => (Pane::Input, Action::SetSource(new)),
            Field::Dialect => (Pane::Dialect, Action::SetDialect(new)),
        };
        self.session.edit(action);
        self.effects.push(Effect::Change(pane, changes(edits, text)));
    }

    pub(super) fn undo_offer(&mut self) {
        let Some(taken) = self.taken.take() else { return };
        let field = taken.field;
        self.restore_settings(taken);
        match field {
            Field::Source => self.effects.push(Effect::Undo(Pane::Input)),
            Field::Dialect => self.effects.push(Effect::Undo(Pane::Dialect)),
            Field::Pipeline => {}
        }
        self.focus_changed(field);
    }

    /// The editor's own undo brings back only the text, so what the offer changed with it follows here.
    pub(super) fn follow_editor_undo(&mut self) {
        let source = self.state().source.clone();
        if let Some(taken) = self.taken.take_if(|taken| taken.field == Field::Source && taken.old_source == source) {
            self.restore_settings(taken);
        }
    }

    fn restore_settings(&mut self, Taken { old_pipeline, old_view, old_edition, .. }: Taken) {
        if old_pipeline != self.state().pipeline {
            self.edit(Action::SetPipeline(old_pipeline));
        }
        if old_edition != self.state().edition {
            self.edit(Action::SetEdition(old_edition));
        }
        self.look(Action::SetView(old_view));
    }

    fn focus_changed(&mut self, field: Field) {
        self.layout.shows_dialect |= field == Field::Dialect;
        self.effects.push(Effect::Focus(field));
    }
}
