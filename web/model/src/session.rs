//! The state in this tab: where it came from, and keeping it safe as a draft.

use std::rc::Rc;

use irlab_protocol::View;

use crate::course::Progress;
use crate::drafts::{Drafts, SaveError, Standing};
use crate::examples::{self, Example};
use crate::host::{Entry, Host};
use crate::link;
use crate::packed::LARGE_BYTES;
use crate::state::{Action, FunctionCall, State};
use crate::words::first_changed_line;

pub struct Session {
    pub host: Rc<dyn Host>,
    state: State,
    /// What the unedited state is called: an example's title, or a file's name.
    pub title: Option<String>,
    pub drafts: Drafts<Rc<dyn Host>>,
    pub save_error: Option<SaveError>,
    edited_since_save: bool,
    looked_since_save: bool,
    /// Two saves can fall in one millisecond, and the drafts must still be listed in their order.
    last_save_time: u64,
    /// A lesson was opened, and its start is still being fetched.
    pub awaits_lesson: bool,
}

impl Session {
    pub fn new(host: Rc<dyn Host>) -> Self {
        let drafts = Drafts::new(host.clone());
        Self {
            host,
            state: State::default(),
            title: None,
            drafts,
            save_error: None,
            edited_since_save: false,
            looked_since_save: false,
            last_save_time: 0,
            awaits_lesson: false,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn edit(&mut self, action: Action) {
        match &action {
            Action::SetSource(new) => {
                self.title = None;
                self.drafts.last_edit = first_changed_line(&self.state.source, new);
            }
            Action::SetDialect(new) => self.drafts.last_edit = first_changed_line(&self.state.dialect, new),
            _ => {}
        }
        self.reduce(action);
        self.edited_since_save = true;
        // The first edit is saved at once, so that Back can find its way to the draft.
        if self.drafts.held_id().is_none() {
            self.save_unless_large();
        }
    }

    /// Packing a large text would hold up its run, so the page saves that a little later.
    fn save_unless_large(&mut self) {
        if self.state.source.len() < LARGE_BYTES {
            self.save();
        } else if !self.host.is_embed() {
            // A page that is being reloaded can still save, but can no longer change its history entry.
            let id = self.drafts.promise_id(self.unused_id());
            self.host.replace_entry(&Entry::Draft(id));
        }
    }

    fn unused_id(&self) -> String {
        format!("{:x}-{:x}", self.host.now(), self.host.random())
    }

    /// An edit that takes the place of most of a text goes to a new draft, so that the old text stays in its own.
    pub fn replace(&mut self, action: Action) {
        self.save();
        self.reduce(action);
        self.drafts.switch_to(&self.state);
        self.title = None;
        self.edited_since_save = true;
        self.save_unless_large();
    }

    /// The draft stays as it is, and the next edit starts a new one.
    pub fn leave_draft(&mut self) {
        self.save();
        self.drafts.release();
    }

    /// Whether this is the student's own work in a lesson. Looking at an answer, or editing a link's, is no progress.
    pub fn is_own_work(&self) -> bool {
        self.drafts.held_id().is_some() && !self.drafts.is_borrowed
    }

    /// Looking at another step, graph or form is kept in a draft, but does not start one.
    pub fn look(&mut self, action: Action) {
        self.reduce(action);
        self.looked_since_save = true;
    }

    pub fn save(&mut self) {
        if self.write_draft()
            && let Some(id) = self.drafts.held_id()
        {
            self.host.replace_entry(&Entry::Draft(id.into()));
        }
    }

    /// Saves again what did not fit before.
    pub fn delete_draft(&mut self, id: &str) {
        self.drafts.delete(id);
        self.edited_since_save |= self.save_error.is_some() && self.drafts.held_id().is_some();
        self.save();
    }

    /// Opens what the address and its history entry name. If that fails, opens the latest draft, and says why.
    pub fn open_address(&mut self) -> Result<(), String> {
        // The history entry has already changed, so the state that is being left must not claim it.
        self.write_draft();
        let opened = self.host.entry().and_then(|entry| self.load(&entry)).or_else(|| {
            let read = link::read(&self.host.fragment()?).map_err(|error| error.message());
            Some(read.map(|state| self.load_link(state)))
        });
        match opened {
            Some(Ok(())) => Ok(()),
            Some(Err(message)) => self.load_latest().1.and(Err(message)),
            None => {
                let (entry, result) = self.load_latest();
                self.host.replace_entry(&entry);
                result
            }
        }
    }

    /// Opens a draft or an example, as a new step in the browser's history.
    pub fn open(&mut self, entry: &Entry) -> Result<(), String> {
        self.save();
        self.load(entry).ok_or("That draft was deleted in another tab.")??;
        self.host.push_entry(Some(entry));
        Ok(())
    }

    /// What opening a file of IR gives: its text under the present pipeline.
    pub fn with_source(&self, text: String) -> State {
        let run = self.state.run.as_ref().map(|_| FunctionCall::default());
        State { source: text.into(), edition: None, view: View::default(), run, ..self.state.without_exercise() }
    }

    /// `title` is the name of the file that it comes from, if any.
    pub fn open_as_draft(&mut self, title: Option<&str>, state: State) {
        self.save();
        self.host.push_entry(None);
        self.replace_state(state, title);
        self.drafts.is_borrowed = title.is_some();
        self.drafts.switch_to(&self.state);
        self.edited_since_save = true;
        self.save();
    }

    /// Opens the lesson at its start. Back will lead to the draft.
    pub fn restart_lesson(&mut self, id: &str) {
        self.save();
        if let Some(draft) = self.drafts.held_id() {
            self.host.replace_entry(&Entry::Draft(draft.into()));
        }
        if !self.drafts.is_borrowed {
            Progress::update(&self.host, id, |progress| progress.draft = None);
        }
        self.await_lesson(id);
        self.host.push_entry(Some(&Entry::Lesson(id.into())));
    }

    pub fn start_lesson(&mut self, start: State) {
        self.replace_state(start, None);
    }

    /// A link that names a lesson and holds no text leads to the student's own work in it. So does a teacher's link.
    fn load_link(&mut self, state: State) {
        let work = (state.is_handout() && !self.host.is_embed()).then(|| self.drafts.work_on(&state)).flatten();
        if work.is_some_and(|draft| self.load(&Entry::Draft(draft)) == Some(Ok(()))) {
            return;
        }
        match state.lesson_id().filter(|_| state.source.is_empty()) {
            Some(id) => self.load_lesson(id),
            None => {
                self.replace_state(state, Some("From a link"));
                self.drafts.is_borrowed = true;
            }
        }
    }

    fn load_lesson(&mut self, id: &str) {
        let work = Progress::of(&self.host, id).draft.and_then(|draft| self.load(&Entry::Draft(draft)));
        if work != Some(Ok(())) {
            self.await_lesson(id);
        }
    }

    fn await_lesson(&mut self, id: &str) {
        self.replace_state(State { lesson: Some(id.into()), ..State::default() }, None);
        self.awaits_lesson = true;
    }

    /// Gives nothing if the entry names something that is gone.
    fn load(&mut self, entry: &Entry) -> Option<Result<(), String>> {
        match entry {
            Entry::Example(id) => self.load_example(examples::find(id)?),
            Entry::Lesson(id) => self.load_lesson(id),
            Entry::Draft(id) | Entry::CopyOfDraft(id) => {
                let state = match self.drafts.resume(id)? {
                    Ok(state) => state,
                    Err(error) => return Some(Err(format!("A saved draft {}.", error.predicate()))),
                };
                self.title = None;
                self.reduce(Action::Open(state));
                if matches!(entry, Entry::CopyOfDraft(_)) {
                    self.drafts.release();
                }
            }
        }
        Some(Ok(()))
    }

    /// A copy of the latest draft, as another tab may be working on it, or else the first example.
    fn load_latest(&mut self) -> (Entry, Result<(), String>) {
        let latest = self.drafts.list().into_iter().next().map(|draft| Entry::CopyOfDraft(draft.id));
        match (latest.as_ref().and_then(|entry| self.load(entry)), latest) {
            (Some(Ok(())), Some(entry)) => (entry, Ok(())),
            (failure, _) => {
                let example = examples::all().next().unwrap_or_default();
                self.load_example(example);
                (Entry::Example(example.id.into()), failure.unwrap_or(Ok(())))
            }
        }
    }

    fn load_example(&mut self, example: Example) {
        self.replace_state(example.state(), Some(example.title));
    }

    fn replace_state(&mut self, state: State, title: Option<&str>) {
        self.drafts.release();
        self.drafts.is_borrowed = false;
        self.drafts.last_edit.clear();
        self.title = title.map(Into::into);
        self.reduce(Action::Open(state));
    }

    fn reduce(&mut self, action: Action) {
        self.awaits_lesson = false;
        self.state = std::mem::take(&mut self.state).reduce(action);
    }

    /// Says whether there was anything to write.
    fn write_draft(&mut self) -> bool {
        let is_edited = std::mem::take(&mut self.edited_since_save);
        let has_looked = std::mem::take(&mut self.looked_since_save);
        let is_needed = match self.drafts.standing() {
            Standing::None | Standing::Deleted => is_edited,
            Standing::Own => is_edited || has_looked,
            Standing::TakenOver => true,
        };
        if !is_needed || self.host.is_embed() {
            return false;
        }
        self.last_save_time = self.host.now().max(self.last_save_time + 1);
        let (now, revision) = (self.last_save_time, self.unused_id());
        if !is_edited {
            self.save_error = self.drafts.save_unedited(&self.state, revision).err();
            return true;
        }
        self.save_error = self.drafts.save(&self.state, now, revision).err();
        self.host.ask_to_keep_storage();
        if let Some(id) = self.state.lesson_id().filter(|_| self.is_own_work()) {
            Progress::update(&self.host, id, |progress| progress.draft = self.drafts.held_id().map(Into::into));
        }
        true
    }
}
