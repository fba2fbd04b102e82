//! Which parts of the page are shown.

use std::rc::Rc;

use super::Page;
use crate::effect::Effect;
use crate::host::Host;
use crate::preferences::Preferences;
use crate::problems::Field;
use crate::state::{Action, GraphView};

pub enum LayoutMsg {
    Prefer(Preferences),
    ShowDialect(bool),
    ShowPipelineText(bool),
    ShowGraph(Option<GraphView>),
    Present(bool),
    /// By the link that skips the header.
    SkipToInput,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub is_embed: bool,
    pub is_presenting: bool,
    pub preferences: Preferences,
    pub shows_dialect: bool,
    pub shows_pipeline_text: bool,
}

impl Layout {
    pub(super) fn new(host: &Rc<dyn Host>, is_presenting: bool) -> Self {
        Self {
            is_embed: host.is_embed(),
            is_presenting,
            preferences: Preferences::load(host),
            shows_dialect: false,
            shows_pipeline_text: false,
        }
    }

    pub fn is_compact(self) -> bool {
        self.is_embed || self.is_presenting
    }
}

impl Page {
    pub(super) fn update_layout(&mut self, message: LayoutMsg) {
        match message {
            LayoutMsg::Prefer(preferences) => {
                self.layout.preferences = preferences;
                preferences.save(&self.session.host);
                self.effects.push(Effect::Arrange(preferences));
            }
            LayoutMsg::ShowDialect(shows) => self.layout.shows_dialect = shows,
            LayoutMsg::ShowPipelineText(shows) => self.layout.shows_pipeline_text = shows,
            LayoutMsg::ShowGraph(graph) => {
                if self.state().llvm_ir {
                    self.edit(Action::SetLlvmIr(false));
                }
                self.look(Action::SetGraph(graph));
            }
            // Escape asks to stop whether or not the page is presenting. An embed stays as its author made it.
            LayoutMsg::Present(is_on) if is_on == self.layout.is_presenting || self.layout.is_embed => {}
            LayoutMsg::Present(is_on) => {
                self.layout.is_presenting = is_on;
                self.effects.extend([Effect::SetPresenting(is_on), Effect::Focus(Field::Source)]);
            }
            LayoutMsg::SkipToInput => self.effects.push(Effect::Focus(Field::Source)),
        }
    }
}
