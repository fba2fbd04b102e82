//! Asks the core what the passes did, as far as the page is showing it, and puts the answers on the editors.

use std::rc::Rc;

use irlab_protocol::{Frame, Lineage, Pointer, RewriteInfo, RunReply, Timeline, TimelineStep, View, mentions};

use super::Page;
use crate::changes::after_diff;
use crate::effect::{Effect, Pane, Timer, Tint};
use crate::job::Job;
use crate::state::Action;

/// The counts of the steps take a second run, so they wait for a pause in the typing.
const COUNT_DELAY_MS: u32 = 150;

pub enum TraceMsg {
    Look(View),
    Point(Option<Pointer>),
    PickerOpened,
}

/// How many ops went into the passes, and how many came out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OpCounts {
    pub before: u32,
    pub after: u32,
}

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<TimelineStep>,
    pub steps_are_current: bool,
    pub has_passes: bool,
    /// The latest result has functions of the llvm dialect, so that LLVM IR is worth offering.
    pub has_llvm: bool,
    /// Of the last good result, which the result pane shows.
    pub shown_ops: Option<OpCounts>,
    /// What the result pane shows is of an earlier state.
    pub is_stale: bool,
    pub awaits_frame: bool,
    /// What the result pane shows, if it is inside a step.
    pub rewrite: Option<RewriteInfo>,
    /// About the line that is pointed at.
    pub story: Option<(Pointer, String)>,
    /// The passes that would change the result, once the picker has been opened on it.
    pub changers: Option<Rc<[String]>>,
    /// Of the latest run.
    pub(super) output: Option<Rc<str>>,
    ops: OpCounts,
    shown_text: Rc<str>,
    shows_diff: bool,
}

impl Trace {
    /// `wanted`, within the steps that there are.
    pub fn view(&self, wanted: View) -> View {
        let is_known = |&step: &u32| self.steps.is_empty() || step as usize <= self.steps.len();
        let step = wanted.step.filter(is_known);
        if self.has_passes { View { step, rewrite: step.and(wanted.rewrite), ..wanted } } else { View::default() }
    }

    /// Without the signs of a diff, and its removed lines.
    pub(super) fn shown_ir(&self) -> Rc<str> {
        if self.shows_diff { after_diff(&self.shown_text).into() } else { self.shown_text.clone() }
    }

    /// The number of ops before and after the view's step.
    fn ops_in(&self, view: View) -> OpCounts {
        let steps = &self.steps;
        let growth = |count| steps.iter().take(count).map(|step| step.added as i32 - step.removed as i32).sum::<i32>();
        let start = match self.output {
            Some(_) => self.ops.after.saturating_sub_signed(growth(steps.len())),
            None => self.ops.before,
        };
        let after = |count| start.saturating_add_signed(growth(count));
        let (from, to) = view.step.map_or((0, steps.len()), |step| (step.saturating_sub(1) as usize, step as usize));
        OpCounts { before: after(from), after: after(to) }
    }
}

impl Page {
    pub fn current_view(&self) -> View {
        self.trace.view(self.state().view)
    }

    /// The steps and the diffs are always MLIR.
    pub fn shows_llvm_ir(&self) -> bool {
        self.state().llvm_ir && self.current_view() == View::default()
    }

    pub(super) fn update_trace(&mut self, message: TraceMsg) {
        match message {
            TraceMsg::Look(view) => {
                self.look(Action::SetView(view));
                if self.paste.log.is_some() {
                    self.show_stage();
                } else if !self.scheduler.is_busy() && self.report().is_some() {
                    self.show_view();
                }
            }
            TraceMsg::Point(pointer) => self.point(pointer),
            TraceMsg::PickerOpened if self.trace.changers.is_some() || matches!(self.outcome, Some(Err(_))) => {}
            TraceMsg::PickerOpened => self.submit(Job::Changers(self.state().clone())),
        }
    }

    /// A new run has started.
    pub(super) fn outdate_trace(&mut self) {
        (self.trace.changers, self.trace.awaits_frame, self.trace.steps_are_current) = (None, false, false);
        self.point(None);
    }

    pub(super) fn show_run(&mut self, reply: RunReply) {
        let trace = &mut self.trace;
        // The ops of a chunk that fails as expected were not removed by any pass.
        let has_failed_chunk = reply.output.is_some() && reply.diagnostics.iter().any(|found| found.is_expected);
        let before = if has_failed_chunk { reply.ops_after } else { reply.ops_before };
        trace.ops = OpCounts { before, after: reply.ops_after };
        if let Some(output) = &reply.output {
            trace.has_llvm = mentions(output, "llvm.func");
        }
        trace.output = reply.output.map(Into::into);
        if reply.pipeline_error.is_none() {
            trace.has_passes = !reply.nested_pipeline.is_empty();
        }
        if !trace.has_passes {
            trace.steps.clear();
        }
        self.show_view();
    }

    fn show_view(&mut self) {
        self.point(None);
        let can_run = self.trace.has_passes && self.report().is_some_and(|report| report.command.is_some());
        self.trace.awaits_frame = can_run && self.current_view() != View::default();
        if self.trace.awaits_frame {
            return self.ask_for_timeline();
        }
        match self.trace.output.clone() {
            Some(text) => self.show_text(text, self.trace.ops, Frame::default(), false),
            None => self.keep_last_result(),
        }
        if can_run && !self.trace.steps_are_current {
            self.effects.push(Effect::SetTimer(Timer::CountSteps, COUNT_DELAY_MS));
        }
    }

    pub(super) fn ask_for_timeline(&mut self) {
        self.effects.push(Effect::ClearTimer(Timer::CountSteps));
        self.submit(Job::Timeline(self.state().clone(), self.current_view()));
    }

    pub(super) fn take_timeline(&mut self, view: View, Timeline { steps, frame }: Timeline) {
        (self.trace.steps, self.trace.steps_are_current) = (steps, true);
        if !std::mem::take(&mut self.trace.awaits_frame) {
            return;
        }
        match frame {
            // A link can name a step that the pipeline lacks.
            _ if view != self.current_view() => self.show_view(),
            Some(mut frame) => {
                let text = std::mem::take(&mut frame.text).into();
                self.show_text(text, self.trace.ops_in(view), frame, view.diff);
            }
            None => self.keep_last_result(),
        }
    }

    pub(super) fn give_up_timeline(&mut self) {
        self.trace.is_stale |= std::mem::take(&mut self.trace.awaits_frame);
        self.toast("The core crashed or ran out of time while retracing the passes");
    }

    /// `frame` says which of the lines to colour.
    fn show_text(&mut self, text: Rc<str>, ops: OpCounts, frame: Frame, is_diff: bool) {
        let trace = &mut self.trace;
        (trace.shown_text, trace.shown_ops, trace.shows_diff, trace.is_stale) =
            (text.clone(), Some(ops), is_diff, false);
        self.put_in_output(text, frame.added, frame.removed);
        self.show_rewrite(frame.rewrite);
    }

    fn keep_last_result(&mut self) {
        self.trace.is_stale = true;
        self.show_rewrite(None);
    }

    pub(super) fn put_in_output(&mut self, text: Rc<str>, added: Vec<u32>, removed: Vec<u32>) {
        self.effects.push(Effect::Show(text));
        for (tint, lines) in [(Tint::Added, added), (Tint::Removed, removed)] {
            self.effects.push(Effect::Tint { pane: Pane::Output, tint, lines, scrolls: true });
        }
    }

    fn show_rewrite(&mut self, rewrite: Option<RewriteInfo>) {
        let lines = rewrite.as_ref().map(|rewrite| rewrite.input_lines.clone()).unwrap_or_default();
        self.effects.push(Effect::Tint { pane: Pane::Input, tint: Tint::Rewritten, lines, scrolls: true });
        self.trace.rewrite = rewrite;
    }

    fn point(&mut self, pointer: Option<Pointer>) {
        let can_follow =
            self.trace.has_passes && !self.trace.is_stale && !self.scheduler.is_busy() && !self.shows_llvm_ir();
        if let Some(pointer) = pointer.filter(|_| can_follow) {
            return self.submit(Job::Lineage(self.state().clone(), self.current_view(), pointer));
        }
        self.scheduler.forget(|job| matches!(job, Job::Lineage(..)));
        if self.trace.story.take().is_some() {
            for pane in [Pane::Input, Pane::Output] {
                self.effects.push(Effect::Tint { pane, tint: Tint::Linked, lines: Vec::new(), scrolls: false });
            }
        }
    }

    pub(super) fn take_lineage(&mut self, pointer: Pointer, Lineage { input_lines, output_lines, story }: Lineage) {
        let is_in_input = matches!(pointer, Pointer::Input(_));
        for (pane, lines, scrolls) in
            [(Pane::Input, input_lines, !is_in_input), (Pane::Output, output_lines, is_in_input)]
        {
            self.effects.push(Effect::Tint { pane, tint: Tint::Linked, lines, scrolls });
        }
        self.trace.story = Some((pointer, story));
    }
}
