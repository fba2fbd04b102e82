//! The root component: turns what happens into changes of the session, runs of the core, and results.

mod evaluating;
mod offering;
mod pasting;
mod teaching;
mod tracing;

use std::cell::RefCell;
use std::rc::Rc;

pub use evaluating::EvaluateMsg;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use irlab_protocol::{PassInfo, Pointer, RunReply};
use irlab_web_model::drafts::Summary;
use irlab_web_model::problems::{Field, Span};
use irlab_web_model::report::Report;
use irlab_web_model::state::{Action, GraphView, State, edition_name};
use irlab_web_model::{embed, link, packed, state_file};
pub use pasting::{PassLog, PasteMsg};
pub use teaching::TeachMsg;
pub use tracing::TraceMsg;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::browser::address::{self, Entry};
use crate::browser::{clipboard, files, frame, offline, window_events};
use crate::calls::Core;
use crate::editor::{Editor, GraphCanvas};
use crate::inspector::Inspector;
use crate::offer::{Offer, Taken};
use crate::runner::{self, Failure, Runner, Update};
use crate::session::Session;
use crate::view::{self, share::SharedLink};

const SAVE_DELAY_MS: u32 = 500;
/// Explaining keeps the core from the next run, so it waits for a pause in the typing.
const EXPLAIN_DELAY_MS: u32 = 200;
const TOAST_MS: u32 = 2_500;

pub enum Msg {
    SourceEdited,
    Edit(Action),
    Runner(runner::Event),
    RunAgain,
    StopRun,
    Select(Span),
    CursorMoved,
    /// Selects a problem, and goes to this span of it.
    SelectProblem(usize, Option<Span>),
    /// The same, but the focus stays where it is.
    StepToProblem(usize),
    ToggleExplanation,
    Explain,
    Trace(TraceMsg),
    Teach(TeachMsg),
    Evaluate(EvaluateMsg),
    Graph(Option<GraphView>),
    Paste(PasteMsg),
    ShowDialect(bool),
    Present(bool),
    OpenInFull,
    CopySnippet,
    Take(Offer),
    Undo,
    Open(Entry),
    AddressChanged,
    ChoseFile(File),
    ReadFile {
        name: String,
        text: String,
    },
    Save,
    ListDrafts,
    DeleteDraft(String),
    Share,
    LinkCopied(bool),
    DownloadState,
    CopyCommand,
    CopyResult,
    DownloadResult,
    Notice(Option<String>),
    Toast(Option<&'static str>),
}

/// How many ops went into the passes, and how many came out.
#[derive(Clone, Copy, PartialEq)]
pub struct OpCounts {
    pub before: u32,
    pub after: u32,
}

pub struct App {
    pub send: Callback<Msg>,
    /// In a cell for `save_now`.
    pub session: RefCell<Session>,
    pub runner: Runner,
    pub core: Core,
    pub input: Editor,
    pub output: Editor,
    pub graph: GraphCanvas,
    pub dialect: Editor,
    pub shows_dialect: bool,
    pub paste: pasting::Paste,
    pub is_embed: bool,
    pub is_presenting: bool,
    pub pipeline_input: NodeRef,
    pub passes: Rc<Vec<PassInfo>>,
    /// Of the latest run that ended.
    pub outcome: Option<Result<Rc<Report>, Failure>>,
    /// Of the last good result, which `output` shows.
    pub shown: Option<OpCounts>,
    pub shown_is_stale: bool,
    pub inspector: Inspector,
    pub trace: tracing::Trace,
    pub teaching: teaching::Teaching,
    pub evaluator: Option<evaluating::Evaluator>,
    pub taken: Option<Taken>,
    pub drafts: Rc<Vec<Summary>>,
    pub link: Option<SharedLink>,
    pub notice: Option<String>,
    pub toast: Option<(&'static str, Timeout)>,
    command_wanted: Option<clipboard::Promised>,
    save_timer: Option<Timeout>,
    explain_timer: Option<Timeout>,
    leave_guard: Option<EventListener>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let scope = context.link().clone();
        let on_hide = Callback::from(move |()| scope.get_component().into_iter().for_each(|app| app.save_now()));
        let mut app = App {
            session: RefCell::new(Session::new()),
            runner: Runner::new(send.reform(Msg::Runner)),
            core: Core::default(),
            input: Editor::editable(
                "Input IR",
                send.reform(|()| Msg::SourceEdited),
                send.reform(|()| Msg::CursorMoved),
            ),
            output: Editor::read_only("Printed IR"),
            graph: GraphCanvas::new(),
            dialect: Editor::editable("Dialect definitions", send.reform(|()| Msg::SourceEdited), Callback::noop()),
            shows_dialect: false,
            paste: pasting::Paste::default(),
            is_embed: frame::is_embed(),
            is_presenting: frame::is_presenting(),
            pipeline_input: NodeRef::default(),
            passes: Rc::default(),
            outcome: None,
            shown: None,
            shown_is_stale: false,
            inspector: Inspector::default(),
            trace: tracing::Trace::default(),
            teaching: teaching::Teaching::default(),
            evaluator: None,
            taken: None,
            drafts: Rc::default(),
            link: None,
            notice: None,
            toast: None,
            command_wanted: None,
            save_timer: None,
            explain_timer: None,
            leave_guard: None,
            _listeners: window_events::listen(&send, &on_hide),
            send,
        };
        let point = |side: fn(u32) -> Pointer| {
            app.send.reform(move |line| Msg::Trace(TraceMsg::Point((line > 0).then(|| side(line)))))
        };
        app.input.on_point(point(Pointer::Input));
        app.output.on_point(point(Pointer::Output));
        app.dialect.use_definitions();
        app.open(Session::open_address);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        // The editor reports edits of a large text late. Nothing may act on the state without them.
        if !matches!(message, Msg::Runner(_) | Msg::Toast(_) | Msg::CursorMoved | Msg::Trace(TraceMsg::Point(None))) {
            self.catch_up();
        }
        match message {
            Msg::SourceEdited => {}
            Msg::Edit(action) => self.edit(action),
            Msg::Runner(event) => match self.runner.handle(event) {
                Some(Update::Passes(passes)) => self.passes = Rc::new(passes),
                _ if self.paste.log.is_some() => return false,
                Some(Update::Ran(state, reply)) => self.show_reply(&state, &reply),
                Some(Update::Explained(diagnostic, explanation)) => {
                    if let Some(Ok(report)) = &self.outcome {
                        self.inspector.receive(report, diagnostic, explanation.map(|boxed| *boxed));
                    }
                }
                Some(Update::Answered(question, answer)) => self.take_answer(question, answer.map(|boxed| *boxed)),
                Some(Update::Failed(failure)) => self.show_failure(failure),
                Some(Update::Progressed) => {}
                None => return false,
            },
            Msg::RunAgain => self.run(),
            Msg::StopRun => {
                self.runner.cancel();
                self.show_failure(Failure::Stopped);
            }
            Msg::Select(span) => self.select(span),
            Msg::CursorMoved => match self.report().and_then(|report| report.problem_at(self.input.cursor())) {
                Some(index) if self.inspector.select(index) => self.explain_soon(),
                _ => return false,
            },
            Msg::SelectProblem(index, span) => {
                self.select_problem(index);
                span.into_iter().for_each(|span| self.select(span));
            }
            Msg::StepToProblem(index) => {
                self.select_problem(index);
                if let Some(span) = self.report().and_then(|report| report.problems.get(index)?.span) {
                    self.shows_dialect = span.field == Field::Dialect;
                    self.editor_in_front().select(span.from, span.to);
                }
            }
            Msg::ToggleExplanation => {
                self.inspector.is_collapsed ^= true;
                self.explain();
            }
            Msg::Explain => self.explain(),
            Msg::Trace(message) => self.update_trace(message),
            Msg::Teach(message) => self.update_teaching(message),
            Msg::Evaluate(message) => self.update_evaluator(message),
            Msg::Graph(graph) => {
                self.session.get_mut().look(Action::SetGraph(graph));
                self.save_soon();
            }
            Msg::Paste(message) => self.update_paste(message),
            Msg::ShowDialect(shows) => self.shows_dialect = shows,
            Msg::Present(is_on) => {
                self.is_presenting = is_on;
                frame::set_presenting(is_on);
                self.editor_in_front().focus();
            }
            Msg::OpenInFull => {
                let link = packed::pack(self.session.get_mut().state())
                    .map(|state| format!("{}#{state}", frame::page_address()));
                link.iter().for_each(|link| {
                    _ = gloo_utils::window().open_with_url_and_target_and_features(link, "_blank", "noopener")
                });
            }
            Msg::CopySnippet => self.link.iter().for_each(|link| self.copy(&link.snippet, "Copied the embed's HTML")),
            Msg::Take(offer) => self.take(offer),
            Msg::Undo => self.undo(),
            Msg::Open(entry) => self.open(|session| session.open(&entry)),
            Msg::AddressChanged => self.open(Session::open_address),
            Msg::ChoseFile(file) => self.later(async move {
                let name = file.name();
                files::read(file).await.map_or_else(|why| Msg::Notice(Some(why)), |text| Msg::ReadFile { name, text })
            }),
            Msg::ReadFile { name, text } => match state_file::read(&text).transpose() {
                Ok(state) => self.open(|session| {
                    session.open_as_draft(Some(&name), state.unwrap_or_else(|| session.with_source(text)));
                    Ok(())
                }),
                Err(error) => self.notice = Some(format!("{name} {}.", error.predicate())),
            },
            Msg::Save => self.session.get_mut().save(),
            Msg::ListDrafts => {
                self.session.get_mut().save();
                self.drafts = Rc::new(self.session.get_mut().drafts.list());
            }
            Msg::DeleteDraft(id) => {
                self.session.get_mut().delete_draft(&id);
                self.drafts = Rc::new(self.session.get_mut().drafts.list());
            }
            Msg::Share => self.share(),
            Msg::LinkCopied(copied) => self.link.iter_mut().for_each(|link| link.copied = Some(copied)),
            Msg::DownloadState => {
                let text = state_file::write(&self.session.get_mut().state().to_share());
                text.iter().for_each(|text| files::download(state_file::NAME, text));
            }
            Msg::CopyCommand => self.command_wanted = Some(self.promise_copy("Copied the command line")),
            Msg::CopyResult => self.copy(&self.trace.shown_ir(), "Copied the result"),
            Msg::DownloadResult => files::download("result.mlir", &self.trace.shown_ir()),
            Msg::Notice(notice) => self.notice = notice,
            Msg::Toast(toast) => self.toast = toast.map(|text| (text, self.after(TOAST_MS, Msg::Toast(None)))),
        }
        // The core writes the nested pipeline, so the command is not known while it runs.
        if !self.runner.is_busy()
            && let Some(promised) = self.command_wanted.take()
            && let Some(command) = self.report().and_then(|report| report.command.as_deref())
        {
            promised.keep(command);
        }
        let at_risk = self.session.get_mut().drafts.has_unsaved() || self.session.get_mut().save_error.is_some();
        self.leave_guard = at_risk.then(window_events::ask_before_leaving);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(self)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let graph = self.session.get_mut().state().graph.filter(|_| self.outcome.is_some());
        self.graph.show(if graph.is_some_and(|graph| graph.of_result) { &self.output } else { &self.input }, graph);
    }
}

impl App {
    pub fn report(&self) -> Option<&Rc<Report>> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn is_compact(&self) -> bool {
        self.is_embed || self.is_presenting
    }

    fn editor_in_front(&self) -> &Editor {
        if self.shows_dialect { &self.dialect } else { &self.input }
    }

    /// Hands the editors' new texts to the session, and says whether there were any.
    fn take_edits(&self, session: &mut Session) -> bool {
        let source = self.input.take_edits().into_iter().map(|edit| (Action::SetSource(edit.text()), edit.replaces()));
        let dialect =
            self.dialect.take_edits().into_iter().map(|edit| (Action::SetDialect(edit.text()), edit.replaces()));
        let mut has_edits = false;
        for (action, replaces) in source.chain(dialect) {
            has_edits = true;
            if replaces { session.replace(action) } else { session.edit(action) }
        }
        has_edits
    }

    fn catch_up(&mut self) {
        if self.take_edits(&mut self.session.borrow_mut()) {
            self.run();
            self.save_soon();
        }
    }

    fn edit(&mut self, action: Action) {
        match action {
            Action::SetGeneric(_) => self.session.get_mut().look(action),
            _ => self.session.get_mut().edit(action),
        }
        self.run();
        self.save_soon();
    }

    /// Yew may put messages off to a later task, which a page that is closing never runs.
    fn save_now(&self) {
        let mut session = self.session.borrow_mut();
        if self.take_edits(&mut session) {
            self.send.emit(Msg::RunAgain);
        }
        session.save();
        // If the page lives on, it shows whether that worked.
        self.send.emit(Msg::Save);
    }

    fn save_soon(&mut self) {
        self.save_timer = Some(self.after(SAVE_DELAY_MS, Msg::Save));
    }

    /// Lets `load` replace the state, and starts afresh on what it leaves.
    fn open(&mut self, load: impl FnOnce(&mut Session) -> Result<(), String>) {
        self.notice = load(self.session.get_mut()).err();
        self.input.open(&self.session.get_mut().state().source);
        self.dialect.open(&self.session.get_mut().state().dialect);
        self.output.open("");
        (self.shows_dialect, self.paste) = Default::default();
        (self.outcome, self.shown) = (None, None);
        self.trace = tracing::Trace::default();
        self.teaching.leave_state();
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.leave_state();
        }
        self.inspector.clear();
        self.run();
    }

    fn run(&mut self) {
        (self.taken, self.explain_timer) = (None, None);
        self.inspector.outdate();
        self.outdate_trace();
        if self.read_as_log() {
            return;
        }
        if let Err(failure) = self.runner.request(self.session.get_mut().state().clone()) {
            self.show_failure(failure);
        }
        self.evaluate();
        self.follow_exercise();
    }

    fn show_reply(&mut self, state: &State, reply: &RunReply) {
        let report = Report::new(state, reply);
        let within = |field| report.problems_in(field).collect::<Vec<_>>();
        self.input.mark(&within(Field::Source), &report.expectations, &report.unchecked_spans);
        self.dialect.mark(&within(Field::Dialect), &[], &[]);
        self.inspector.follow(&report, self.input.cursor());
        let is_first_run = self.outcome.replace(Ok(Rc::new(report))).is_none();
        if is_first_run || self.taken.is_some() {
            self.explain()
        } else {
            self.explain_soon()
        }
        self.show_run(reply);
        self.look_for_ir();
        offline::keep_site();
        self.input.navigate(&state.dialect, state.edition.map(edition_name));
        self.output.navigate(&state.dialect, None);
    }

    fn show_failure(&mut self, failure: Failure) {
        [&self.input, &self.dialect].into_iter().for_each(|editor| editor.mark(&[], &[], &[]));
        self.inspector.clear();
        self.trace.give_up_exports();
        self.outcome = Some(Err(failure));
        self.shown_is_stale = true;
    }

    fn select(&mut self, span: Span) {
        match (span.field, self.pipeline_input.cast::<HtmlInputElement>()) {
            (Field::Pipeline, Some(input)) => _ = input.focus().and(input.set_selection_range(span.from, span.to)),
            // An editor takes the focus only once it is drawn in front.
            (field, _) if self.shows_dialect != (field == Field::Dialect) => {
                self.shows_dialect ^= true;
                self.after(0, Msg::Select(span)).forget();
            }
            _ => {
                self.editor_in_front().focus();
                self.editor_in_front().select(span.from, span.to);
            }
        }
    }

    fn select_problem(&mut self, index: usize) {
        if self.report().is_some_and(|report| report.source_problems().contains(&index)) && self.inspector.select(index)
        {
            self.explain();
        }
    }

    fn explain(&mut self) {
        if let Some(Ok(report)) = &self.outcome
            && let Some(diagnostic) = self.inspector.question(report)
        {
            self.runner.explain(report.state.clone(), diagnostic);
        }
    }

    fn explain_soon(&mut self) {
        self.explain_timer = self.inspector.selected.map(|_| self.after(EXPLAIN_DELAY_MS, Msg::Explain));
    }

    fn share(&mut self) {
        // A later save would take the fragment off the address again.
        self.session.get_mut().save();
        self.link = packed::pack(&self.session.get_mut().state().to_share()).map(|fragment| {
            let address = address::set_fragment(&fragment);
            let copying = clipboard::write(&address);
            self.later(async { Msg::LinkCopied(copying.await) });
            let snippet = embed::snippet(&frame::page_address(), &fragment, self.session.borrow().state()).into();
            SharedLink { warning: link::length_warning(&address), snippet, address: address.into(), copied: None }
        });
    }

    fn copy(&self, text: &str, done: &'static str) {
        let copying = clipboard::write(text);
        self.later(
            async move { Msg::Toast(Some(if copying.await { done } else { "The browser did not allow copying" })) },
        );
    }

    /// For a text that the core has yet to make. Dropping the promise copies nothing.
    fn promise_copy(&self, done: &'static str) -> clipboard::Promised {
        let (promised, copying) = clipboard::promise();
        self.later(async move { Msg::Toast(Some(if copying.await { done } else { "Nothing was copied" })) });
        promised
    }

    fn later(&self, message: impl Future<Output = Msg> + 'static) {
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move { send.emit(message.await) });
    }

    fn after(&self, milliseconds: u32, message: Msg) -> Timeout {
        let send = self.send.clone();
        Timeout::new(milliseconds, move || send.emit(message))
    }
}
