//! Files that were dropped or chosen. Those of definitions join the dialect, and another one becomes the input.

use irlab_protocol::{Edit, Place, bundle};

use super::Page;
use crate::effect::Effect;
use crate::offer::{Change, Offer};
use crate::problems::{Field, Span};
use crate::state::MAX_BYTES;
use crate::state_file;
use crate::words::count;

pub struct ReadFile {
    /// With its folders, if a folder was opened.
    pub name: String,
    pub text: String,
}

impl Page {
    pub(super) fn open_files(&mut self, files: Vec<ReadFile>) {
        if files.is_empty() {
            self.notices.notice = Some("This folder has no .td or .opdef file.".into());
        }
        let (definitions, others): (Vec<_>, _) =
            files.into_iter().partition(|file| bundle::is_name_of_definitions(&file.name));
        if let Some(input) = others.into_iter().next() {
            self.open_input(input);
        }
        if !definitions.is_empty() {
            self.add_definitions(definitions);
        }
    }

    fn open_input(&mut self, ReadFile { name, text }: ReadFile) {
        match state_file::read(&text) {
            None => self.open_as_draft(Some(&name), self.session.with_source(text)),
            Some(Ok(state)) => self.open_as_draft(Some(&name), state),
            Some(Err(error)) => self.notices.notice = Some(format!("{name} {}.", error.predicate())),
        }
    }

    /// A file takes the place of one with its name. Undo brings that one back.
    fn add_definitions(&mut self, mut added: Vec<ReadFile>) {
        added.sort_by(|left, right| left.name.cmp(&right.name));
        let old = self.state().dialect.clone();
        let mut files: Vec<_> = bundle::split(&old).iter().map(|file| (file.name, file.text)).collect();
        files.retain(|(name, text)| !name.is_empty() || !text.trim().is_empty());
        for ReadFile { name, text } in &added {
            let text = text.trim_start_matches('\u{feff}');
            match files.iter_mut().find(|file| file.0 == name) {
                Some(file) => file.1 = text,
                None => files.push((name, text)),
            }
        }
        let text = crate::state::editor_text(&bundle::join(files)).to_string();
        if text.len() > MAX_BYTES {
            self.notices.notice = Some("These files are over 64 MiB, which is too large for the page.".into());
            return;
        }
        let done = format!("Added {} to the dialect.", count(added.len(), "file"));
        let edits = [Edit { start: 0, end: old.len() as u32, text }].into();
        self.take_offer(Offer { done, change: Change::Edits { field: Field::Dialect, text: old, edits } });
    }

    pub(super) fn go_to_definition_file(&mut self, index: usize) {
        let dialect = self.state().dialect.clone();
        let Some(start) = bundle::split(&dialect).get(index).map(|file| file.start as u32) else { return };
        let span = Span::within(Field::Dialect, Place { start, end: start, line: 0, column: 0 }, &dialect);
        self.effects.push(Effect::Select { span, takes_focus: true });
    }
}
