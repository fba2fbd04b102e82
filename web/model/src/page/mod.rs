//! The page as one value. [`Page::update`] changes it for a message, and says what the browser is to do.
//!
//! Each module here has one part of it: that part's state, its messages, and the methods that handle them.

mod checking;
mod evaluating;
mod inspecting;
mod layout;
mod navigating;
mod offering;
mod opening;
mod pasting;
mod running;
mod searching;
mod sharing;
mod teaching;
mod tracing;

use std::rc::Rc;

pub use checking::{CheckMsg, Checking};
pub use evaluating::{EvaluateMsg, Evaluator};
pub use inspecting::{Answer, InspectMsg, Inspector};
use irlab_protocol::worker::FromWorker;
use irlab_protocol::{PassInfo, bundle};
pub use layout::{Layout, LayoutMsg};
pub use opening::ReadFile;
pub use pasting::{PassLog, Paste};
pub use running::Outcome;
pub use searching::SearchMsg;
pub use sharing::{ShareMsg, SharedLink, Sharing};
pub use teaching::{TeachMsg, Teaching};
pub use tracing::{OpCounts, Trace, TraceMsg};

use crate::drafts::Summary;
use crate::effect::{Effect, Pane, Timer};
use crate::host::{Entry, Host};
use crate::job::{EditorQuery, Job};
use crate::offer::{Offer, Taken};
use crate::packed::LARGE_BYTES;
use crate::pipeline::Pipeline;
use crate::report::Report;
use crate::scheduler::{Scheduler, WorkerId};
use crate::session::Session;
use crate::state::{Action, State};
use crate::steps::PipelineEdit;

const SAVE_DELAY_MS: u32 = 500;
/// Packing a large text holds up the page, so it waits until the result is likely to be painted.
const LARGE_SAVE_DELAY_MS: u32 = 1_000;
const TOAST_MS: u32 = 2_500;

pub enum Msg {
    /// What the editors' texts have become, in order.
    Typed(Vec<TextEdit>),
    Edit(Action),
    EditPipeline(PipelineEdit),
    Take(Offer),
    Undo,
    Open(Entry),
    AddressChanged,
    ReadFiles(Vec<ReadFile>),
    GoToDefinitionFile(usize),
    Save,
    ListDrafts,
    DeleteDraft(String),
    RunAgain,
    StopRun,
    Notice(Option<String>),
    Inspect(InspectMsg),
    Trace(TraceMsg),
    Teach(TeachMsg),
    Evaluate(EvaluateMsg),
    Check(CheckMsg),
    Search(SearchMsg),
    Layout(LayoutMsg),
    Share(ShareMsg),
    /// With the editor's text, if that has changed since its last query.
    Navigate(EditorQuery, Option<String>),
    Worker(WorkerId, FromWorker),
    Timer(Timer),
}

impl Msg {
    /// An editor reports the edits of a large text late. A message that acts on the state must not come before them.
    pub fn needs_latest_text(&self) -> bool {
        !matches!(
            self,
            Self::Worker(..)
                | Self::Navigate(..)
                | Self::Timer(Timer::Second(_) | Timer::Toast | Timer::Rest)
                | Self::Inspect(InspectMsg::CursorMoved { .. })
                | Self::Trace(TraceMsg::Point(None))
        )
    }
}

pub struct TextEdit {
    pub action: Action,
    /// It took the place of most of the text before it.
    pub replaces: bool,
}

pub struct Page {
    pub session: Session,
    pub scheduler: Scheduler,
    /// Empty until a worker has started.
    pub passes: Rc<[PassInfo]>,
    /// Of the latest run that ended.
    pub outcome: Option<Outcome>,
    pub layout: Layout,
    pub inspector: Inspector,
    pub trace: Trace,
    pub paste: Paste,
    pub teaching: Teaching,
    pub evaluator: Evaluator,
    /// Present while its bar is open.
    pub checking: Option<Checking>,
    pub sharing: Sharing,
    pub taken: Option<Taken>,
    /// As they were when their menu was opened.
    pub drafts: Rc<[Summary]>,
    pub notices: Notices,
    navigation: navigating::Navigation,
    effects: Vec<Effect>,
}

/// Messages about the page itself, as opposed to the user's IR.
#[derive(Default)]
pub struct Notices {
    /// It stays until it is dismissed.
    pub notice: Option<String>,
    /// Why the latest search found nothing. As a notice, it lasts only until the next edit.
    refusal: Option<String>,
    pub toast: Option<&'static str>,
}

impl Page {
    /// Opens what the address names.
    pub fn start(host: Rc<dyn Host>, is_presenting: bool) -> (Self, Vec<Effect>) {
        let layout = Layout::new(&host, is_presenting);
        let mut page = Self {
            effects: vec![Effect::Arrange(layout.preferences)],
            session: Session::new(host),
            scheduler: Scheduler::default(),
            passes: Rc::default(),
            outcome: None,
            layout,
            inspector: Inspector::default(),
            trace: Trace::default(),
            paste: Paste::default(),
            teaching: Teaching::default(),
            evaluator: Evaluator::default(),
            checking: None,
            sharing: Sharing::default(),
            taken: None,
            drafts: Rc::default(),
            notices: Notices::default(),
            navigation: navigating::Navigation::default(),
        };
        let effects = page.update(Msg::AddressChanged);
        (page, effects)
    }

    #[must_use]
    pub fn update(&mut self, message: Msg) -> Vec<Effect> {
        match message {
            Msg::Typed(edits) => self.take_typing(edits),
            Msg::Edit(action) => self.edit(action),
            Msg::EditPipeline(edit) => self.edit_pipeline(&edit),
            Msg::Take(offer) => self.take_offer(offer),
            Msg::Undo => self.undo_offer(),
            Msg::Open(entry) => self.open(|session| session.open(&entry)),
            Msg::AddressChanged => self.open(Session::open_address),
            Msg::ReadFiles(files) => self.open_files(files),
            Msg::GoToDefinitionFile(index) => self.go_to_definition_file(index),
            Msg::Save | Msg::Timer(Timer::Save) => self.session.save(),
            Msg::ListDrafts => self.list_drafts(),
            Msg::DeleteDraft(id) => {
                self.session.delete_draft(&id);
                self.list_drafts();
            }
            Msg::RunAgain => self.run(),
            Msg::StopRun => self.stop_run(),
            Msg::Notice(notice) => self.notices.notice = notice,
            Msg::Inspect(message) => self.update_inspector(message),
            Msg::Trace(message) => self.update_trace(message),
            Msg::Teach(message) => self.update_teaching(message),
            Msg::Evaluate(message) => self.update_evaluator(message),
            Msg::Check(message) => self.update_checking(message),
            Msg::Search(message) => self.update_search(message),
            Msg::Layout(message) => self.update_layout(message),
            Msg::Share(message) => self.update_sharing(message),
            Msg::Navigate(query, text) => self.navigate(query, text),
            Msg::Worker(id, message) => self.hear_worker(id, message),
            Msg::Timer(Timer::Second(lane)) => self.count_second(lane),
            Msg::Timer(Timer::Explain) => self.explain(),
            Msg::Timer(Timer::CountSteps) => self.ask_for_timeline(),
            Msg::Timer(Timer::LookForIr) => self.submit(Job::Extract(self.state().clone())),
            Msg::Timer(Timer::Toast) => self.notices.toast = None,
            Msg::Timer(Timer::Rest) => self.navigation.is_resting = false,
        }
        std::mem::take(&mut self.effects)
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn report(&self) -> Option<&Report> {
        self.outcome.as_ref()?.as_deref().ok()
    }

    /// Whether closing the page would lose some text.
    pub fn has_unsaved_work(&self) -> bool {
        self.session.drafts.has_unsaved() || self.session.save_error.is_some()
    }

    fn take_typing(&mut self, edits: Vec<TextEdit>) {
        if edits.is_empty() {
            return;
        }
        for TextEdit { action, replaces } in edits {
            if replaces {
                self.session.replace(action);
                // Run for longer was asked of another program.
                self.evaluator.is_patient = false;
            } else {
                self.session.edit(action);
            }
        }
        self.follow_editor_undo();
        self.run();
        self.save_soon();
    }

    /// Changes the state in a way that needs a new run.
    fn edit(&mut self, action: Action) {
        if action.is_look() {
            self.session.look(action);
        } else {
            self.session.edit(action);
        }
        self.run();
        self.save_soon();
    }

    /// Changes the state in a way that needs none.
    fn look(&mut self, action: Action) {
        self.session.look(action);
        self.save_soon();
    }

    fn edit_pipeline(&mut self, edit: &PipelineEdit) {
        let Some(text) = edit.apply(&self.state().pipeline) else { return };
        let last = Pipeline::parse(&text).and_then(|pipeline| pipeline.steps().len().checked_sub(1));
        match *edit {
            PipelineEdit::Move { to, .. } => self.effects.push(Effect::FocusPass(Some(to))),
            PipelineEdit::Remove(index) => self.effects.push(Effect::FocusPass(last.map(|last| last.min(index)))),
            _ => {}
        }
        self.edit(Action::SetPipeline(text));
    }

    /// Lets `load` replace the state, and starts afresh on what it leaves.
    fn open(&mut self, load: impl FnOnce(&mut Session) -> Result<(), String>) {
        self.notices.notice = load(&mut self.session).err();
        let State { source, dialect, .. } = self.state().clone();
        // TableGen files are a project's own, and mostly come with an input only so that it can be checked.
        let is_background = !source.is_empty() && bundle::split(&dialect)[0].is_tablegen();
        self.layout.shows_dialect = !dialect.is_empty() && !is_background;
        self.effects.extend([
            Effect::Open(Pane::Input, source),
            Effect::Open(Pane::Dialect, dialect),
            Effect::Open(Pane::Output, "".into()),
        ]);
        self.scheduler.forget(|job| !matches!(job, Job::Navigate(..) | Job::Lesson(..)));
        (self.outcome, self.paste, self.trace, self.evaluator, self.checking) = Default::default();
        self.inspector = Inspector { is_collapsed: self.inspector.is_collapsed, ..Inspector::default() };
        self.teaching.leave_state();
        self.run();
    }

    /// `title` is the name of the file that it comes from, if any.
    fn open_as_draft(&mut self, title: Option<&str>, state: State) {
        self.open(|session| {
            session.open_as_draft(title, state);
            Ok(())
        });
    }

    fn list_drafts(&mut self) {
        self.session.save();
        self.drafts = self.session.drafts.list().into();
        if self.drafts.iter().any(Summary::is_lesson) {
            self.list_lessons();
        }
    }

    fn save_soon(&mut self) {
        let delay = if self.state().source.len() < LARGE_BYTES { SAVE_DELAY_MS } else { LARGE_SAVE_DELAY_MS };
        self.effects.push(Effect::SetTimer(Timer::Save, delay));
    }

    fn toast(&mut self, text: &'static str) {
        self.notices.toast = Some(text);
        self.effects.push(Effect::SetTimer(Timer::Toast, TOAST_MS));
    }
}
