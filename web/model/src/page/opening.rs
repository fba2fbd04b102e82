//! Files that were dropped or chosen. Those of definitions join the dialect, and another one becomes the input.

use irlab_protocol::{BYTECODE_MAGIC, Edit, Order, Place, bundle};

use super::Page;
use crate::effect::Effect;
use crate::job::Job;
use crate::offer::{Change, Offer};
use crate::problems::{Field, Span};
use crate::state::MAX_BYTES;
use crate::words::count;
use crate::{state_file, versions};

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

    /// A file takes the place of one with its name, or else of an older version of itself.
    fn add_definitions(&mut self, mut added: Vec<TextFile>) {
        added.order_by(|left, right| left.name.cmp(&right.name));
        let old = self.state().dialect.clone();
        let mut files: Vec<_> = bundle::split(&old).iter().map(|file| (file.name, file.text)).collect();
        files.retain(|(name, text)| !name.is_empty() || !text.trim().is_empty());
        let old_count = files.len();
        // An old file that has a namesake among the new ones is no other file's version.
        let mut unclaimed: Vec<_> = (0..old_count).collect();
        unclaimed.retain(|&index| added.iter().all(|file| file.name != files[index].0));
        for TextFile { name, text } in &added {
            let new = (name.as_str(), text.trim_start_matches('\u{feff}'));
            if let Some(file) = files.iter_mut().find(|file| file.0 == name) {
                *file = new;
            } else if let Some(at) = unclaimed.iter().position(|&index| versions::are_of_one_file(files[index], new)) {
                let file = &mut files[unclaimed.remove(at)];
                // Includes find a file more surely by the longer of its paths.
                let has_longer_path = file.0.matches('/').count() > name.matches('/').count();
                *file = if has_longer_path { (file.0, new.1) } else { new };
            } else {
                files.push(new);
            }
        }
        let new_count = files.len() - old_count;
        let text = crate::state::editor_text(&bundle::join(files)).to_string();
        if text.len() > MAX_BYTES {
            self.notices.notice = Some("These files are over 64 MiB, which is too large for the page.".into());
            return;
        }
        let done = match added.len() - new_count {
            0 => format!("Added {} to the dialect.", count(new_count, "file")),
            updated if new_count == 0 => format!("Updated {} of the dialect.", count(updated, "file")),
            updated => format!("Added {} to the dialect, and updated {updated}.", count(new_count, "file")),
        };
        if !text.starts_with(&*old) {
            // A file that is replaced may have been edited here, and exist nowhere else.
            self.session.leave_draft();
        }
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
