//! Asks the core what the passes did, as far as the page is showing it, and puts the answers on the editors.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use irlab_protocol::{Frame, Pointer, RewriteInfo, RunReply, Timeline, TimelineStep, View};
use irlab_web_model::bug_report;
use irlab_web_model::changes::after_diff;
use irlab_web_model::messages::{Answer, Question};
use irlab_web_model::state::Action;

use super::{App, Msg, OpCounts};
use crate::browser::clipboard::Promised;

/// The counts of the steps take a second run, so they wait for a pause in the typing.
const COUNT_DELAY_MS: u32 = 150;

pub enum TraceMsg {
    Look(View),
    CountSteps,
    Point(Option<Pointer>),
    PickerOpened,
    CopyLitTest,
    CopyMarkdown,
}

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<TimelineStep>,
    pub steps_are_current: bool,
    /// What the result pane shows, if it is inside a step.
    pub rewrite: Option<RewriteInfo>,
    /// About the line that is pointed at.
    pub story: Option<(Pointer, String)>,
    /// The passes that would change the result, once the picker has been opened on it.
    pub changers: Option<Rc<[String]>>,
    pub has_passes: bool,
    pub awaits_frame: bool,
    pointer: Option<Pointer>,
    /// Of the latest run.
    output: Option<String>,
    ops: Option<OpCounts>,
    /// What was asked for while a run was under way.
    deferred: Vec<TraceMsg>,
    timer: Option<Timeout>,
    /// What the result pane shows, and whether that is a diff.
    shown: (String, bool),
    lit_test: Option<Promised>,
    markdown: Option<Promised>,
}

impl Trace {
    /// Without the signs of a diff, and its removed lines.
    pub fn shown_ir(&self) -> String {
        let (text, is_diff) = &self.shown;
        if *is_diff { after_diff(text) } else { text.clone() }
    }

    pub fn give_up_exports(&mut self) {
        self.deferred.clear();
        (self.lit_test, self.markdown) = (None, None);
    }
}

impl App {
    /// The state's view, within the steps that there are.
    pub fn current_view(&self) -> View {
        let view = self.session.borrow().state().view;
        let is_known = |&step: &u32| self.trace.steps.is_empty() || step as usize <= self.trace.steps.len();
        if self.trace.has_passes { View { step: view.step.filter(is_known), ..view } } else { View::default() }
    }

    pub(super) fn update_trace(&mut self, message: TraceMsg) {
        match message {
            TraceMsg::CopyLitTest if self.trace.lit_test.is_none() => {
                self.trace.lit_test = Some(self.promise_copy("Copied the lit test"));
            }
            TraceMsg::CopyMarkdown if self.trace.markdown.is_none() => {
                self.trace.markdown = Some(self.promise_copy("Copied the report"));
            }
            _ => {}
        }
        match message {
            TraceMsg::Look(view) => {
                self.session.get_mut().look(Action::SetView(view));
                self.save_soon();
                if self.paste.log.is_some() {
                    self.show_stage();
                } else if !self.runner.is_busy() && self.report().is_some() {
                    self.show_view();
                }
            }
            TraceMsg::Point(pointer) => self.point(pointer),
            _ if self.runner.is_busy() => self.trace.deferred.push(message),
            _ if self.report().is_none() => {}
            TraceMsg::CountSteps => self.ask(Question::Timeline(self.current_view())),
            TraceMsg::PickerOpened if self.trace.changers.is_some() => {}
            TraceMsg::PickerOpened => self.ask(Question::Changers),
            TraceMsg::CopyLitTest => self.ask(Question::LitTest),
            TraceMsg::CopyMarkdown => {
                let text = self.report().map(|report| bug_report::markdown(report, self.trace.output.as_deref()));
                if let Some((promised, text)) = self.trace.markdown.take().zip(text) {
                    promised.keep(&text);
                }
            }
        }
    }

    /// A new run has started.
    pub(super) fn outdate_trace(&mut self) {
        (self.trace.timer, self.trace.changers, self.trace.awaits_frame) = (None, None, false);
        self.trace.steps_are_current = false;
        if self.trace.lit_test.is_some() {
            self.trace.deferred.push(TraceMsg::CopyLitTest);
        }
        self.point(None);
    }

    pub(super) fn show_run(&mut self, reply: &RunReply) {
        let trace = &mut self.trace;
        trace.output.clone_from(&reply.output);
        // The ops of a chunk that fails as expected were not removed by any pass.
        let has_failed_chunk = reply.output.is_some() && reply.diagnostics.iter().any(|found| found.is_expected);
        let before = if has_failed_chunk { reply.ops_after } else { reply.ops_before };
        trace.ops = Some(OpCounts { before, after: reply.ops_after });
        if reply.pipeline_error.is_none() {
            trace.has_passes = !reply.nested_pipeline.is_empty();
        }
        if !trace.has_passes {
            trace.steps.clear();
        }
        self.show_view();
        std::mem::take(&mut self.trace.deferred).into_iter().for_each(|message| self.update_trace(message));
    }

    fn show_view(&mut self) {
        self.point(None);
        let can_run = self.trace.has_passes && self.report().is_some_and(|report| report.command.is_some());
        self.trace.awaits_frame = can_run && self.current_view() != View::default();
        if self.trace.awaits_frame {
            self.trace.timer = None;
            return self.ask(Question::Timeline(self.current_view()));
        }
        let frame = self.trace.output.clone().map(|text| Frame { text, ..Frame::default() });
        self.show_frame(frame, self.trace.ops, false);
        let needs_counts = can_run && !self.trace.steps_are_current;
        self.trace.timer = needs_counts.then(|| self.after(COUNT_DELAY_MS, Msg::Trace(TraceMsg::CountSteps)));
    }

    /// Without a frame, the last one stays, and is labelled.
    fn show_frame(&mut self, frame: Option<Frame>, ops: Option<OpCounts>, is_diff: bool) {
        self.shown_is_stale = frame.is_none();
        if let Some(frame) = &frame {
            self.output.show(&frame.text);
            self.output.tint("added", &frame.added, true);
            self.output.tint("removed", &frame.removed, true);
            self.shown = ops;
            self.trace.shown = (frame.text.clone(), is_diff);
        }
        self.trace.rewrite = frame.and_then(|frame| frame.rewrite);
        self.input.tint(
            "rewritten",
            self.trace.rewrite.as_ref().map_or(&[], |it| &it.input_lines),
            !self.input.has_focus(),
        );
    }

    fn ask(&mut self, question: Question) {
        self.runner.ask(self.session.get_mut().state().clone(), question);
    }

    fn point(&mut self, pointer: Option<Pointer>) {
        self.trace.pointer =
            pointer.filter(|_| self.trace.has_passes && !self.shown_is_stale && !self.runner.is_busy());
        if let Some(pointer) = self.trace.pointer {
            self.ask(Question::Lineage(self.current_view(), pointer));
        } else if self.trace.story.take().is_some() {
            [&self.input, &self.output].into_iter().for_each(|editor| editor.tint("linked", &[], false));
        }
    }

    pub(super) fn take_answer(&mut self, question: Question, answer: Option<Answer>) {
        let promised = self.trace.lit_test.take_if(|_| matches!(question, Question::LitTest));
        match (question, answer) {
            (Question::Timeline(view), Some(Answer::Timeline(Timeline { steps, frame }))) => {
                let is_latest = view == self.current_view();
                (self.trace.steps, self.trace.steps_are_current) = (steps, true);
                if self.trace.awaits_frame && view != View::default() {
                    self.trace.awaits_frame = !is_latest;
                    self.show_frame(frame, self.ops_in(view), view.diff);
                }
                // A link can name a step that the pipeline lacks.
                if is_latest && view != self.current_view() {
                    self.show_view();
                }
            }
            (Question::Lineage(_, pointer), Some(Answer::Lineage(lineage))) if self.trace.pointer == Some(pointer) => {
                let is_input = matches!(pointer, Pointer::Input(_));
                self.input.tint("linked", &lineage.input_lines, !is_input);
                self.output.tint("linked", &lineage.output_lines, is_input);
                self.trace.story = Some((pointer, lineage.story));
            }
            (_, Some(Answer::Changers(names))) => self.trace.changers = Some(names.into()),
            (_, Some(Answer::LitTest(Some(text)))) => {
                if let Some(promised) = promised {
                    promised.keep(&text);
                }
            }
            (Question::Timeline(_) | Question::LitTest, None) => {
                self.shown_is_stale |= std::mem::take(&mut self.trace.awaits_frame);
                self.send.emit(Msg::Toast(Some("The core crashed or ran out of time while retracing the passes")));
            }
            _ => {}
        }
    }

    /// The number of ops before and after the view's step.
    fn ops_in(&self, view: View) -> Option<OpCounts> {
        let (ops, steps) = (self.trace.ops?, &self.trace.steps);
        let growth = |count| steps.iter().take(count).map(|step| step.added as i32 - step.removed as i32).sum::<i32>();
        let start =
            if self.trace.output.is_some() { ops.after.saturating_sub_signed(growth(steps.len())) } else { ops.before };
        let after = |count| start.saturating_add_signed(growth(count));
        let (from, to) = view.step.map_or((0, steps.len()), |step| (step.saturating_sub(1) as usize, step as usize));
        Some(OpCounts { before: after(from), after: after(to) })
    }
}
