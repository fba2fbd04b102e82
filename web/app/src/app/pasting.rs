//! What the page does with a paste that is not plain IR: a log of passes, or other text with IR in it.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use irlab_protocol::{Extract, Extraction, Frame, ReadPassLog, Stage, View, is_pass_log};
use irlab_web_model::report::Verdict;

use super::{App, Msg};
use crate::worker::Failure;

/// Looking takes another worker, so it waits for a pause in the typing.
const LOOK_DELAY_MS: u32 = 250;

pub enum PasteMsg {
    Look,
    Extracted(Rc<str>, Extraction),
    ReadLog(Rc<str>, Result<Vec<Stage>, Failure>),
}

#[derive(Default)]
pub struct Paste {
    /// With the text that it was found in.
    pub extraction: Option<(Rc<str>, Extraction)>,
    /// While the input is a log of passes.
    pub log: Option<PassLog>,
    timer: Option<Timeout>,
}

#[derive(Default)]
pub struct PassLog {
    /// Nothing until the core has read it.
    pub stages: Option<Result<Vec<Stage>, Failure>>,
    pub is_stale: bool,
}

impl PassLog {
    pub fn stages(&self) -> &[Stage] {
        self.stages.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }

    pub fn first_fault(&self) -> Option<usize> {
        self.stages().iter().position(|stage| stage.fault.is_some())
    }

    /// The stage that a view shows, with its index.
    pub fn stage(&self, view: View) -> Option<(usize, &Stage)> {
        let chosen =
            view.step.and_then(|step| (step as usize).checked_sub(1)).filter(|&index| index < self.stages().len());
        let index = chosen.or(self.first_fault()).unwrap_or(0);
        Some((index, self.stages().get(index)?))
    }
}

impl App {
    pub(super) fn update_paste(&mut self, message: PasteMsg) {
        let state = self.session.get_mut().state();
        match message {
            PasteMsg::Look => {
                let (core, source, request) = (self.core.clone(), state.source.clone(), state.request());
                let send = self.send.reform(Msg::Paste);
                wasm_bindgen_futures::spawn_local(async move {
                    if let Some(Ok(found)) = core.call_latest(Extract(request)).await {
                        send.emit(PasteMsg::Extracted(source, found));
                    }
                });
            }
            PasteMsg::Extracted(source, _) | PasteMsg::ReadLog(source, _) if source != state.source => {}
            PasteMsg::Extracted(source, found) => self.paste.extraction = Some((source, found)),
            PasteMsg::ReadLog(_, stages) => {
                self.paste.log = Some(PassLog { stages: Some(stages), is_stale: false });
                self.show_stage();
            }
        }
    }

    /// Has the input read as a log of passes if it is one, and says whether it is.
    pub(super) fn read_as_log(&mut self) -> bool {
        let state = self.session.get_mut().state();
        self.paste.timer = None;
        if !is_pass_log(&state.source) {
            if self.paste.log.take().is_some() {
                self.output.open("");
                self.shown = None;
            }
            return false;
        }
        let (core, source, request) = (self.core.clone(), state.source.clone(), state.request());
        let send = self.send.reform(Msg::Paste);
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(stages) = core.call_latest(ReadPassLog(request)).await {
                send.emit(PasteMsg::ReadLog(source, stages));
            }
        });
        self.paste.log.get_or_insert_default().is_stale = true;
        (self.paste.extraction, self.outcome, self.trace) = Default::default();
        self.inspector.clear();
        self.input.mark(&[], &[], &[]);
        true
    }

    pub(super) fn show_stage(&mut self) {
        let view = self.session.get_mut().state().view;
        let Some((_, stage)) = self.paste.log.as_ref().and_then(|log| log.stage(view)) else { return };
        let whole = Frame { text: stage.text.clone(), ..Frame::default() };
        let diff = stage.diff.as_ref().filter(|_| view.diff);
        let frame = diff.unwrap_or(&whole);
        self.output.show(&frame.text);
        self.output.tint("added", &frame.added, true);
        self.output.tint("removed", &frame.removed, true);
        self.output.tint("faulty", stage.fault_line.filter(|_| diff.is_none()).as_slice(), true);
    }

    /// After a run. A line of a log can pass for an op of an unknown dialect, and a heading for a comment.
    pub(super) fn look_for_ir(&mut self) {
        let is_suspect = self.report().is_some_and(|report| {
            matches!(report.verdict, Verdict::Errors(_) | Verdict::Unchecked(_))
                || ["IR Dump ", "mlir_reproducer", "// configuration:"]
                    .iter()
                    .any(|mark| report.state.source.contains(mark))
        });
        self.paste.extraction.take_if(|_| !is_suspect);
        self.paste.timer = is_suspect.then(|| self.after(LOOK_DELAY_MS, Msg::Paste(PasteMsg::Look)));
    }
}
