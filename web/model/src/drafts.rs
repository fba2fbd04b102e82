//! The user's saved states. Nothing here ever drops one, unless the user deletes it.
//!
//! Tabs share the store. A tab writes only over what it last read or wrote itself, and otherwise starts a new draft.

use irlab_protocol::Order;
use serde::{Deserialize, Serialize};

use crate::course::Lesson;
use crate::draft_parts::{self, Parts};
use crate::packed::{UnpackError, pack, unpack};
use crate::state::State;
use crate::words::clip;

const KEY_PREFIX: &str = "irlab.draft.";
const LESSON_PREFIX: &str = "Lesson: ";

/// The browser's `localStorage`.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), SaveError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Blocked,
    Full,
    TooLarge,
}

impl SaveError {
    pub fn message(self) -> &'static str {
        match self {
            Self::Blocked => "Your text is not being saved: this browser blocks storage. Use Share to keep it.",
            Self::Full => {
                "Your text is not being saved: this browser's storage is full. Delete some drafts, or use Share."
            }
            Self::TooLarge => "Your text is not being saved: it is over 64 MiB.",
        }
    }
}

/// Stored by users, as JSON.
#[derive(Clone, Serialize, Deserialize)]
struct Record {
    /// Differs for every edit by every tab.
    revision: String,
    saved_at: u64,
    title: String,
    lines: usize,
    /// A record has either this or `parts`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    state: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    parts: Option<Parts>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    borrowed: bool,
    #[serde(default)]
    pipeline: String,
    #[serde(default)]
    last_edit: String,
}

impl Record {
    fn files(self) -> Vec<String> {
        self.parts.unwrap_or_default().files
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: String,
    /// In milliseconds since 1970.
    pub saved_at: u64,
    pub title: String,
    pub lines: usize,
    /// This and the line that was edited last tell apart drafts of one origin.
    pub pipeline: String,
    pub last_edit: String,
    /// The store has refused it, so it lasts only as long as the page.
    pub is_unsaved: bool,
}

impl Summary {
    /// Its title, with a lesson's own in place of the id.
    pub fn name(&self, course: &[Lesson]) -> String {
        let id = self.title.strip_prefix(LESSON_PREFIX);
        match course.iter().find(|lesson| Some(lesson.id.as_str()) == id) {
            Some(lesson) => format!("{LESSON_PREFIX}{}", lesson.title),
            None => self.title.clone(),
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.title.starts_with(LESSON_PREFIX)
    }
}

#[derive(Clone)]
struct Held {
    id: String,
    revision: String,
    saved_at: u64,
}

/// What has become of the draft that a tab holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The tab holds none.
    None,
    Own,
    /// Another tab has edited it.
    TakenOver,
    Deleted,
}

pub struct Drafts<S> {
    store: S,
    /// The tab's state began as a link or a file, so it may be somebody else's answer to a lesson.
    pub is_borrowed: bool,
    /// The line that was edited last.
    pub last_edit: String,
    /// The draft that this tab's edits go to.
    held: Option<Held>,
    /// The id that the next new draft gets, if the tab's history already names it.
    promised: Option<String>,
    /// What the store refused, by id. These can still be reopened while the page lives.
    unsaved: Vec<(String, Record)>,
}

impl<S: Store> Drafts<S> {
    pub fn new(store: S) -> Self {
        Self { store, is_borrowed: false, last_edit: String::new(), held: None, promised: None, unsaved: Vec::new() }
    }

    /// The latest first.
    pub fn list(&self) -> Vec<Summary> {
        let keys = self.store.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(KEY_PREFIX)).filter(|id| self.refused(id).is_none());
        let summary = |id: &str| {
            self.record(id).map(|Record { saved_at, title, lines, pipeline, last_edit, .. }| Summary {
                id: id.into(),
                saved_at,
                title,
                lines,
                pipeline,
                last_edit,
                is_unsaved: self.refused(id).is_some(),
            })
        };
        let mut list: Vec<Summary> =
            stored.chain(self.unsaved.iter().map(|(id, _)| id.as_str())).filter_map(summary).collect();
        list.order_by_key(|draft| std::cmp::Reverse(draft.saved_at));
        list
    }

    /// Later edits go to this draft. Gives nothing if there is no such draft.
    pub fn resume(&mut self, id: &str) -> Option<Result<State, UnpackError>> {
        let record = self.record(id)?;
        let state = self.state_of(&record);
        if state.is_ok() {
            (self.is_borrowed, self.last_edit) = (record.borrowed, record.last_edit);
            self.held = Some(Held { id: id.into(), revision: record.revision, saved_at: record.saved_at });
        }
        Some(state)
    }

    /// Later edits go to the draft that already holds this work in any view, as after an undo, or else to a new one.
    pub fn switch_to(&mut self, state: &State) {
        self.held = None;
        self.last_edit.clear();
        let (title, lines) = (title(state), state.source.lines().count());
        let has_same_work = |record: &Record| {
            record.borrowed == self.is_borrowed
                && self.state_of(record).is_ok_and(|stored| stored.without_view() == state.clone().without_view())
        };
        for Summary { id, .. } in self.list().into_iter().filter(|draft| draft.title == title && draft.lines == lines) {
            if let Some(record) = self.record(&id).filter(has_same_work) {
                self.held = Some(Held { id, revision: record.revision, saved_at: record.saved_at });
                self.last_edit = record.last_edit;
                return;
            }
        }
    }

    /// The id of the latest draft in which a student works on the exercise of `handout`.
    pub fn work_on(&self, handout: &State) -> Option<String> {
        let is_answer = |draft: &Summary| {
            let state = self.record(&draft.id).and_then(|record| self.state_of(&record).ok());
            state.is_some_and(|state| state.author.is_none() && state.exercise == handout.exercise)
        };
        let title = title(handout);
        self.list().into_iter().filter(|draft| draft.title == title).find(is_answer).map(|draft| draft.id)
    }

    /// Later edits go to a new draft.
    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn held_id(&self) -> Option<&str> {
        self.held.as_ref().map(|held| held.id.as_str())
    }

    /// The id of the draft that the next save goes to. `unused_id` must never have been used before.
    pub fn promise_id(&mut self, unused_id: String) -> String {
        match self.held_id() {
            Some(id) => id.into(),
            None => self.promised.get_or_insert(unused_id).clone(),
        }
    }

    pub fn standing(&self) -> Standing {
        let Some(held) = &self.held else { return Standing::None };
        match self.record(&held.id) {
            Some(record) if record.revision == held.revision => Standing::Own,
            Some(_) => Standing::TakenOver,
            None => Standing::Deleted,
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Saves an edit. `revision` must never have been used before.
    pub fn save(&mut self, state: &State, saved_at: u64, revision: String) -> Result<(), SaveError> {
        let own = self.held_id().filter(|_| self.standing() == Standing::Own).map(String::from);
        let id = own.or(self.promised.take()).unwrap_or_else(|| revision.clone());
        self.write(state, Held { id, revision, saved_at })
    }

    /// Saves a state that has no new work in it, so it keeps its age. A draft that was deleted stays so.
    /// `unused_id` must never have been used before.
    pub fn save_unedited(&mut self, state: &State, unused_id: String) -> Result<(), SaveError> {
        let Some(held) = self.held.clone() else { return Ok(()) };
        match self.standing() {
            Standing::Own => self.write(state, held),
            Standing::TakenOver => self.write(state, Held { id: unused_id.clone(), revision: unused_id, ..held }),
            Standing::None | Standing::Deleted => Ok(()),
        }
    }

    fn write(&mut self, state: &State, held: Held) -> Result<(), SaveError> {
        let Held { id, revision, saved_at } = held.clone();
        let mut record = Record {
            revision,
            saved_at,
            title: title(state),
            lines: state.source.lines().count(),
            state: String::new(),
            parts: None,
            borrowed: self.is_borrowed,
            pipeline: clip(&state.pipeline, 80),
            last_edit: self.last_edit.clone(),
        };
        let mut old_files = self.stored(&id).map(Record::files).unwrap_or_default();
        let result = self.store_record(&id, &mut record, state);
        if result.is_ok() {
            let files = record.files();
            old_files.retain(|file| !files.contains(file));
            self.remove_unused(old_files);
            self.forget_refused(&id);
        } else {
            if let Some(parts) = record.parts.take() {
                self.remove_unused(parts.files);
            }
            if record.state.is_empty() {
                record.state = pack(state).ok_or(SaveError::TooLarge)?;
            }
            self.forget_refused(&id);
            self.unsaved.push((id, record));
        }
        self.held = Some(held);
        result
    }

    fn store_record(&self, id: &str, record: &mut Record, state: &State) -> Result<(), SaveError> {
        if draft_parts::is_worth_it(state) {
            record.parts.insert(Parts::default()).write(&self.store, state)?;
        } else {
            record.state = pack(state).ok_or(SaveError::TooLarge)?;
        }
        self.store.set(&key(id), &serde_json::to_string(record).expect("a record is plain data"))
    }

    pub fn delete(&mut self, id: &str) {
        let files = self.stored(id).map(Record::files).unwrap_or_default();
        self.store.remove(&key(id));
        self.remove_unused(files);
        self.forget_refused(id);
        self.held.take_if(|held| held.id == id);
    }

    /// Removes those of the files that no stored draft has.
    fn remove_unused(&self, mut files: Vec<String>) {
        if files.is_empty() {
            return;
        }
        for key in self.store.keys() {
            if let Some(record) = key.strip_prefix(KEY_PREFIX).and_then(|id| self.stored(id)) {
                let used = record.files();
                files.retain(|file| !used.contains(file));
            }
        }
        for file in files {
            draft_parts::remove_file(&self.store, &file);
        }
    }

    fn record(&self, id: &str) -> Option<Record> {
        self.refused(id).cloned().or_else(|| self.stored(id))
    }

    fn refused(&self, id: &str) -> Option<&Record> {
        self.unsaved.iter().find(|(other, _)| other == id).map(|(_, record)| record)
    }

    fn forget_refused(&mut self, id: &str) {
        self.unsaved.retain(|(other, _)| other != id);
    }

    fn stored(&self, id: &str) -> Option<Record> {
        serde_json::from_str(&self.store.get(&key(id))?).ok()
    }

    fn state_of(&self, record: &Record) -> Result<State, UnpackError> {
        match &record.parts {
            Some(parts) => parts.read(&self.store),
            None => unpack(&record.state),
        }
    }
}

fn key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}

/// Its lesson or exercise, or else the first line that names a symbol, or else the first that says anything.
fn title(state: &State) -> String {
    if let Some(exercise) = &state.exercise {
        let kind = if state.author.is_some() { "Your exercise" } else { "Exercise" };
        return clip(&format!("{kind}: {}", if exercise.title.is_empty() { "untitled" } else { &exercise.title }), 80);
    } else if let Some(id) = &state.lesson {
        return clip(&format!("{LESSON_PREFIX}{id}"), 80);
    }
    let lines = || state.source.lines().map(str::trim).filter(|line| !line.is_empty()).take(100);
    let line = lines().find(|line| line.contains('@') && !line.starts_with("//")).or_else(|| lines().next());
    clip(line.unwrap_or("(empty)"), 80)
}
