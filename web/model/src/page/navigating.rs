//! Passes the editors' queries on to the core, and its answers back.

use std::rc::Rc;

use super::Page;
use crate::effect::{Effect, Timer};
use crate::job::{EditorQuery, Job, Reading};
use crate::state::MAX_BYTES;

const FIRST_REST_MS: u32 = 1_000;
const LONGEST_REST_MS: u32 = 60_000;

#[derive(Default)]
pub struct Navigation {
    /// As each editor last sent it.
    texts: [Rc<str>; 2],
    /// After a failure, only what the user asks for starts another worker. Each rest is twice as long as the last.
    pub is_resting: bool,
    rest_ms: u32,
}

impl Page {
    pub(super) fn navigate(&mut self, query: EditorQuery, new_text: Option<String>) {
        let text = &mut self.navigation.texts[usize::from(query.editor)];
        if let Some(new_text) = new_text {
            *text = new_text.into();
        }
        let text = text.clone();
        if text.len() > MAX_BYTES || self.navigation.is_resting && query.topic.is_some() {
            return self.effects.push(Effect::AnswerEditor(query.ticket, None));
        }
        // The result is always printed in current spelling.
        let edition = self.state().edition.filter(|_| query.editor == 0);
        self.submit(Job::Navigate(query, Reading { text, dialect: self.state().dialect.clone(), edition }));
    }

    pub(super) fn answer_editor(&mut self, query: &EditorQuery, answer: Option<String>) {
        let navigation = &mut self.navigation;
        if answer.is_none() && !navigation.is_resting {
            navigation.is_resting = true;
            navigation.rest_ms = (2 * navigation.rest_ms).clamp(FIRST_REST_MS, LONGEST_REST_MS);
            self.effects.push(Effect::SetTimer(Timer::Rest, navigation.rest_ms));
        }
        self.effects.push(Effect::AnswerEditor(query.ticket, answer));
    }
}
