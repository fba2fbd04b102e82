//! Files that were dropped or chosen. Those of definitions join the dialect, and another one becomes the input.

use irlab_protocol::{BYTECODE_MAGIC, Edit, Order, Place, bundle};

use super::Page;
use crate::effect::Effect;
use crate::job::Job;
use crate::offer::{Change, Offer};
use crate::problems::{Field, Span};
use crate::state::MAX_BYTES;
use crate::state_file;
use crate::words::count;

#[derive(Debug)]
pub struct ReadFile {
    /// With its folders, if a folder was opened.
    pub name: String,
    pub bytes: Vec<u8>,
}

struct TextFile {
    name: String,
    text: String,
}

fn as_text(ReadFile { name, bytes }: ReadFile) -> Result<TextFile, String> {
    let text = String::from_utf8(bytes).map_err(|_| format!("{name} is not UTF-8 text. Save it as UTF-8."))?;
    Ok(TextFile { name, text })
}

impl Page {
    pub(super) fn open_files(&mut self, files: Vec<ReadFile>) {
        if files.is_empty() {
            self.notices.notice = Some("This folder has no .td or .opdef file.".into());
        }
        let (bytecode, texts): (Vec<_>, _) = files.into_iter().partition(|file| file.bytes.starts_with(BYTECODE_MAGIC));
        let texts: Vec<_> = match texts.into_iter().map(as_text).collect() {
            Ok(texts) => texts,
            Err(why) => return self.notices.notice = Some(why),
        };
        let (definitions, others): (Vec<_>, _) =
            texts.into_iter().partition(|file| bundle::is_name_of_definitions(&file.name));
        let bytecode = bytecode.into_iter().next().filter(|_| others.is_empty());
        if let Some(input) = others.into_iter().next() {
            self.open_input(input);
        }
        if !definitions.is_empty() {
            self.add_definitions(definitions);
        }
        // Reading it may take the definitions that came with it.
        if let Some(file) = bytecode {
            self.submit(Job::Bytecode(file, self.state().dialect.clone()));
        }
    }

    pub(super) fn take_bytecode(&mut self, name: &str, text: Result<String, String>) {
        match text {
            Ok(text) if text.len() <= MAX_BYTES => self.open_as_draft(Some(name), self.session.with_source(text)),
            Ok(_) => self.notices.notice = Some(format!("As text, {name} is over 64 MiB. Use irlab-opt.")),
            Err(why) => self.notices.notice = Some(format!("{name} cannot be read: {why}")),
        }
    }

    fn open_input(&mut self, TextFile { name, text }: TextFile) {
        match state_file::read(&text) {
            None => self.open_as_draft(Some(&name), self.session.with_source(text)),
            Some(Ok(state)) => self.open_as_draft(Some(&name), state),
            Some(Err(error)) => self.notices.notice = Some(format!("{name} {}.", error.predicate())),
        }
    }

    /// A file takes the place of one with its name. Undo brings that one back.
    fn add_definitions(&mut self, mut added: Vec<TextFile>) {
        added.order_by(|left, right| left.name.cmp(&right.name));
        let old = self.state().dialect.clone();
        let mut files: Vec<_> = bundle::split(&old).iter().map(|file| (file.name, file.text)).collect();
        files.retain(|(name, text)| !name.is_empty() || !text.trim().is_empty());
        for TextFile { name, text } in &added {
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
