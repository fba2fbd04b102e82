//! Carries out the model's effects in the browser.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use irlab_protocol::worker::FromWorker;
use irlab_web_model::effect::{Effect, Timer, Tint};
use irlab_web_model::page::{Msg, ShareMsg, TeachMsg};
use irlab_web_model::problems::Field;
use irlab_web_model::scheduler::{LANES, WorkerId};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::Callback;

use crate::browser::{clipboard, files, frame, offline, pointer, site_files, window_events};
use crate::editor::{self, Editors};
use crate::worker::Worker;

pub struct Shell {
    pub send: Callback<Msg>,
    pub editors: Editors,
    /// One for each lane.
    workers: [Option<Worker>; LANES],
    timers: Vec<(Timer, Timeout)>,
    promised: Option<clipboard::Promised>,
    /// What an effect wants to focus may not be drawn yet.
    focus_effects: Vec<Effect>,
    leave_guard: Option<EventListener>,
}

impl Shell {
    pub fn new(send: Callback<Msg>) -> Self {
        Self {
            editors: Editors::new(&send),
            send,
            workers: Default::default(),
            timers: Vec::new(),
            promised: None,
            focus_effects: Vec::new(),
            leave_guard: None,
        }
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            self.carry_out_one(effect);
        }
    }

    fn carry_out_one(&mut self, effect: Effect) {
        let editors = &self.editors;
        match effect {
            Effect::StartWorker(id) => self.start_worker(id),
            Effect::StopWorker(lane) => self.workers[lane as usize] = None,
            Effect::Post(lane, request) => {
                if let Some(worker) = &self.workers[lane as usize] {
                    worker.post(&request);
                }
            }
            Effect::SetTimer(timer, milliseconds) => {
                let send = self.send.clone();
                self.timers.retain(|(other, _)| *other != timer);
                self.timers.push((timer, Timeout::new(milliseconds, move || send.emit(Msg::Timer(timer)))));
            }
            Effect::ClearTimer(timer) => self.timers.retain(|(other, _)| *other != timer),

            Effect::Open(pane, text) => editors.of(pane).open(&text),
            Effect::Show(text) => editors.output.show(&text),
            Effect::Change(pane, changes) => editors.of(pane).change(&changes),
            Effect::ReplaceInput(text) => editors.input.replace(&text),
            Effect::Undo(pane) => editors.of(pane).undo(),
            Effect::Mark(pane, marks) => editors.of(pane).mark(&marks),
            Effect::Tint { pane, tint, lines, scrolls } => {
                // These follow each edit, and must not take the text away from under the cursor.
                let follows_edits = matches!(tint, Tint::Rewritten | Tint::Running | Tint::Stopped);
                let is_typed_in = follows_edits && editors.of(pane).has_focus();
                editors.of(pane).tint(tint, &lines, scrolls && !is_typed_in);
            }
            Effect::ShowValues(values) => editors.input.show_values(&values),
            Effect::Arrange(preferences) => editors.arrange(preferences),
            Effect::LoadNavigation => {
                editors.input.load_navigation();
                editors.output.load_navigation();
            }
            Effect::AnswerEditor(ticket, json) => editor::answer(ticket, json),
            Effect::Select { .. } | Effect::Focus(_) | Effect::FocusPass(_) => self.focus_effects.push(effect),

            Effect::Copy(export, text) => {
                let copying = clipboard::write(&text);
                self.later(async move { Msg::Share(ShareMsg::Copied(export, copying.await)) });
            }
            Effect::PromiseCopy(export) => {
                let (promised, copying) = clipboard::promise();
                self.promised = Some(promised);
                self.later(async move { Msg::Share(ShareMsg::Copied(export, copying.await)) });
            }
            Effect::KeepPromise(text) => {
                if let Some((promised, text)) = self.promised.take().zip(text) {
                    promised.keep(&text);
                }
            }
            Effect::Download(name, text) => files::download(name, &text),
            Effect::OpenTab(link) => {
                _ = gloo_utils::window().open_with_url_and_target_and_features(&link, "_blank", "noopener")
            }
            Effect::Fetch(file) => self.later(async move {
                let text = site_files::fetch_text(&file.path()).await;
                Msg::Teach(TeachMsg::Fetched(file, text))
            }),
            Effect::SetPresenting(is_on) => frame::set_presenting(is_on),
            Effect::KeepSiteOffline => offline::keep_site(),
        }
    }

    /// To be called once the page is drawn.
    pub fn move_focus(&mut self) {
        for effect in std::mem::take(&mut self.focus_effects) {
            match effect {
                Effect::Select { span, takes_focus } => match self.editors.with(span.field) {
                    Some(editor) => editor.select(span.from, span.to, takes_focus),
                    None => {
                        if let Some(area) = focus(".pipeline textarea") {
                            _ = area.unchecked_into::<HtmlTextAreaElement>().set_selection_range(span.from, span.to);
                        }
                    }
                },
                // There, the focus would bring up a keyboard over half the page.
                Effect::Focus(_) | Effect::FocusPass(None) if pointer::is_touch() => {}
                Effect::Focus(Field::Pipeline) => {
                    _ = focus(".pipeline [aria-current]").or_else(|| focus(".pipeline textarea"))
                }
                Effect::Focus(Field::Source) => self.editors.input.focus(),
                Effect::Focus(Field::Dialect) => self.editors.dialect.focus(),
                Effect::FocusPass(Some(index)) => _ = focus(&format!("[data-pass='{index}']")),
                Effect::FocusPass(None) => _ = focus(".pipeline [role=combobox]"),
                _ => unreachable!("no other effect is put off"),
            }
        }
    }

    pub fn guard_leaving(&mut self, is_needed: bool) {
        if is_needed != self.leave_guard.is_some() {
            self.leave_guard = is_needed.then(window_events::ask_before_leaving);
        }
    }

    fn start_worker(&mut self, id: WorkerId) {
        let worker = Worker::start(id.lane, self.send.reform(move |message| Msg::Worker(id, message)));
        if worker.is_none() {
            self.send.emit(Msg::Worker(id, FromWorker::NotLoaded));
        }
        self.workers[id.lane as usize] = worker;
    }

    fn later(&self, message: impl Future<Output = Msg> + 'static) {
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move { send.emit(message.await) });
    }
}

fn focus(selector: &str) -> Option<HtmlElement> {
    let element: HtmlElement = gloo_utils::document().query_selector(selector).ok()??.unchecked_into();
    element.focus().ok()?;
    Some(element)
}
