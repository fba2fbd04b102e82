//! What the page does with a paste that is not plain IR: a log of passes, or other text with IR in it.

use std::rc::Rc;

use irlab_protocol::navigation::Tone;
use irlab_protocol::{Extraction, Frame, Stage, View, is_pass_log, mentions};

use super::Page;
use crate::effect::{Effect, Pane, Timer, Tint};
use crate::job::{Failure, Job};
use crate::report::Verdict;
use crate::scheduler::Lane;
use crate::words::{clip, count};

/// Looking takes another worker, so it waits for a pause in the typing.
const LOOK_DELAY_MS: u32 = 250;

#[derive(Default)]
pub struct Paste {
    /// With the text that it was found in.
    pub extraction: Option<(Rc<str>, Extraction)>,
    /// While the input is a log of passes.
    pub log: Option<PassLog>,
}

#[derive(Default)]
pub struct PassLog {
    /// Nothing until the core has read it.
    stages: Option<Result<Vec<Stage>, Failure>>,
    pub is_stale: bool,
}

impl PassLog {
    pub fn stages(&self) -> &[Stage] {
        self.stages.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }

    pub fn first_fault(&self) -> Option<usize> {
        self.stages().iter().position(|stage| stage.fault.is_some())
    }

    /// The first stage after which the log has an error of a pass that it does not name.
    pub fn first_later_error(&self) -> Option<usize> {
        self.stages().iter().position(|stage| stage.later_error.is_some())
    }

    /// The stage that a view shows, with its index.
    pub fn stage(&self, view: View) -> Option<(usize, &Stage)> {
        let chosen =
            view.step.and_then(|step| (step as usize).checked_sub(1)).filter(|&index| index < self.stages().len());
        let index = chosen.or(self.first_fault()).unwrap_or(0);
        Some((index, self.stages().get(index)?))
    }

    pub fn verdict(&self) -> (Tone, String) {
        let stages = match &self.stages {
            None => return (Tone::Remark, "Reading the log…".into()),
            Some(Err(failure)) => return (Tone::Error, failure.message()),
            Some(Ok(stages)) => stages,
        };
        let all = format!("A log of {}", count(stages.len(), "stage"));
        if let Some(index) = self.first_fault() {
            let fault = match &stages[index].failed_pass {
                Some(pass) => format!("The pass {} failed, at stage {}.", clip(pass, 50), index + 1),
                None => format!("Stage {} is the first that fails.", index + 1),
            };
            (Tone::Error, format!("{all}. {fault}"))
        } else if let Some(index) = self.first_later_error() {
            (Tone::Error, format!("{all}. It has an error after stage {}.", index + 1))
        } else if stages.is_empty() {
            (Tone::Warning, "This log has headings, but no IR under them.".into())
        } else if stages.iter().any(|stage| stage.unchecked_ops > 0) {
            (Tone::Warning, format!("{all}. No errors found, but some ops were not checked."))
        } else {
            (Tone::Valid, format!("{all}, which {}", if stages.len() == 1 { "verifies" } else { "all verify" }))
        }
    }
}

impl Page {
    /// Has the input read as a log of passes if it is one, and says whether it is.
    pub(super) fn read_as_log(&mut self) -> bool {
        if !is_pass_log(&self.state().source) {
            if self.paste.log.take().is_some() {
                self.scheduler.forget(|job| matches!(job, Job::PassLog(_)));
                self.effects.push(Effect::Open(Pane::Output, "".into()));
            }
            return false;
        }
        self.scheduler.forget(|job| matches!(job.lane(), Lane::Runs | Lane::Programs));
        self.submit(Job::PassLog(self.state().clone()));
        self.paste.log.get_or_insert_default().is_stale = true;
        (self.paste.extraction, self.outcome, self.trace) = Default::default();
        self.clear_problems();
        self.keep_promise(None);
        true
    }

    pub(super) fn take_log(&mut self, stages: Result<Vec<Stage>, Failure>) {
        self.paste.log = Some(PassLog { stages: Some(stages), is_stale: false });
        self.show_stage();
    }

    pub(super) fn show_stage(&mut self) {
        let view = self.state().view;
        let Some((_, stage)) = self.paste.log.as_ref().and_then(|log| log.stage(view)) else { return };
        let diff = stage.diff.clone().filter(|_| view.diff);
        let faulty = stage.fault_line.filter(|_| diff.is_none()).into_iter().collect();
        let frame = diff.unwrap_or_else(|| Frame { text: stage.text.clone(), ..Frame::default() });
        self.put_in_output(frame.text.into(), frame.added, frame.removed);
        self.effects.push(Effect::Tint { pane: Pane::Output, tint: Tint::Faulty, lines: faulty, scrolls: true });
    }

    /// After a run. A line of a log can pass for an op of an unknown dialect, and a heading for a comment.
    pub(super) fn look_for_ir(&mut self) {
        let is_suspect = self.report().is_some_and(|report| {
            matches!(report.verdict, Verdict::Errors(_) | Verdict::Unchecked(_))
                || ["IR Dump ", "mlir_reproducer", "// configuration:"]
                    .iter()
                    .any(|mark| mentions(&report.state.source, mark))
        });
        if is_suspect {
            self.effects.push(Effect::SetTimer(Timer::LookForIr, LOOK_DELAY_MS));
        } else {
            self.paste.extraction = None;
        }
    }

    pub(super) fn take_extraction(&mut self, source: Rc<str>, found: Extraction) {
        if source == self.state().source {
            self.paste.extraction = Some((source, found));
        }
    }
}
