//! Which problem is selected, and what the core has said about it.

use std::rc::Rc;

use irlab_protocol::Explanation;
use irlab_protocol::navigation::Tone;

use super::Page;
use crate::effect::{Effect, Pane, Timer, Tint};
use crate::job::Job;
use crate::problems::{Field, Problem, Span};
use crate::report::{Cursor, Report};

/// Explaining keeps the core from the next run, so it waits for a pause in the typing.
const EXPLAIN_DELAY_MS: u32 = 200;

pub enum InspectMsg {
    /// Only a cursor that the user has moved selects the problem on its line.
    CursorMoved {
        cursor: Cursor,
        is_by_user: bool,
    },
    GoTo(Span),
    /// Selects a problem, and goes to this span of it.
    Select(usize, Option<Span>),
    /// The same, but the focus stays where it is.
    StepTo(usize),
    ToggleList,
}

#[derive(Default)]
pub struct Inspector {
    /// An index into the problems of the latest report.
    pub selected: Option<usize>,
    pub answer: Option<Answer>,
    pub is_collapsed: bool,
    pub(super) cursor: Cursor,
}

pub struct Answer {
    /// Nothing if the core crashed or ran out of time.
    pub explanation: Option<Explanation>,
    /// The text that its places and edits are in.
    pub source: Rc<str>,
    /// It is about an earlier run. It stays until the next answer comes, so that the panel does not flicker.
    pub is_stale: bool,
    rule: String,
}

impl Inspector {
    pub fn problem<'a>(&self, report: &'a Report) -> Option<&'a Problem> {
        report.problems.get(self.selected?)
    }

    /// The diagnostic that the core has yet to explain.
    pub fn question(&self, report: &Report) -> Option<u32> {
        let is_wanted = !self.is_collapsed && self.answer.as_ref().is_none_or(|answer| answer.is_stale);
        self.problem(report)?.diagnostic.filter(|_| is_wanted)
    }

    pub(super) fn outdate(&mut self) {
        if let Some(answer) = &mut self.answer {
            answer.is_stale = true;
        }
    }
}

impl Page {
    pub(super) fn update_inspector(&mut self, message: InspectMsg) {
        match message {
            InspectMsg::CursorMoved { cursor, is_by_user } => {
                self.inspector.cursor = cursor;
                if is_by_user
                    && let Some(index) = self.report().and_then(|report| report.problem_at(cursor))
                    && self.select_problem(index)
                {
                    self.effects.push(Effect::SetTimer(Timer::Explain, EXPLAIN_DELAY_MS));
                }
            }
            InspectMsg::GoTo(span) => self.go_to(span, true),
            InspectMsg::Select(index, span) => {
                if self.select_problem(index) {
                    self.explain();
                }
                if let Some(span) = span {
                    self.go_to(span, true);
                }
            }
            InspectMsg::StepTo(index) => {
                self.inspector.is_collapsed = false;
                self.select_problem(index);
                self.explain();
                if let Some(span) = self.report().and_then(|report| report.problems.get(index)?.span) {
                    self.go_to(span, false);
                }
            }
            InspectMsg::ToggleList => {
                self.inspector.is_collapsed ^= true;
                self.explain();
            }
        }
    }

    /// After a run. An error in the pipeline is selected, or else the problem at the cursor, or else the first
    /// error, or else the first problem.
    /// `is_new_subject` says that the run did not come from typing, so there is no pause to wait for.
    /// A text that has just been opened, as from a link that was sent for its error, scrolls to that error.
    pub(super) fn follow_problems(&mut self, is_new_subject: bool, is_just_opened: bool) {
        let Some(Ok(report)) = &self.outcome else { return };
        let inspector = &mut self.inspector;
        let at_cursor = report.problem_at(inspector.cursor).filter(|_| report.pipeline_problem().is_none());
        let first_error = report.problems.iter().position(|problem| problem.tone() == Tone::Error);
        inspector.selected = at_cursor.or(first_error).or((!report.problems.is_empty()).then_some(0));
        let problem = inspector.problem(report).filter(|problem| problem.diagnostic.is_some());
        inspector.answer.take_if(|answer| problem.is_none_or(|problem| problem.rule != answer.rule));
        let is_error = inspector.problem(report).is_some_and(|problem| problem.tone() == Tone::Error);
        self.mark_problems(match (is_just_opened && is_error, is_new_subject) {
            (true, _) => &[Pane::Input, Pane::Dialect],
            (false, true) => &[Pane::Dialect],
            (false, false) => &[],
        });
        if is_new_subject {
            self.explain();
        } else {
            self.effects.push(Effect::SetTimer(Timer::Explain, EXPLAIN_DELAY_MS));
        }
    }

    pub(super) fn clear_problems(&mut self) {
        (self.inspector.selected, self.inspector.answer) = (None, None);
        self.mark_problems(&[]);
    }

    pub(super) fn explain(&mut self) {
        if let Some(report) = self.report().filter(|_| !self.scheduler.is_busy())
            && let Some(diagnostic) = self.inspector.question(report)
        {
            self.submit(Job::Explain(report.state.clone(), diagnostic));
        }
    }

    /// Drops an answer about a problem that is no longer selected.
    pub(super) fn take_explanation(&mut self, diagnostic: u32, explanation: Option<Explanation>) {
        if let Some(Ok(report)) = &self.outcome
            && let Some(problem) = self.inspector.problem(report)
            && problem.diagnostic == Some(diagnostic)
        {
            let (source, rule) = (report.state.source.clone(), problem.rule.clone());
            self.inspector.answer = Some(Answer { explanation, source, is_stale: false, rule });
        }
    }

    /// Says whether that is a change.
    fn select_problem(&mut self, index: usize) -> bool {
        let is_new = self.inspector.selected.replace(index) != Some(index);
        if is_new {
            self.inspector.answer = None;
            self.mark_problems(&[Pane::Dialect]);
        }
        is_new
    }

    /// Also colours the line of the selected problem, and that of the user's rule which it breaks. The
    /// `scrolling` panes go to their line.
    fn mark_problems(&mut self, scrolling: &[Pane]) {
        // During a run, the report's places are in an earlier text.
        if self.scheduler.is_busy() {
            return;
        }
        let problem = self.report().and_then(|report| self.inspector.problem(report));
        let problem = problem.filter(|problem| !problem.is_expected);
        let own = problem.and_then(|problem| problem.span);
        let mut notes = problem.into_iter().flat_map(|problem| &problem.notes).filter_map(|note| note.span);
        let spans = [own, notes.find(|span| span.field == Field::Dialect)];
        for (pane, field) in [(Pane::Input, Field::Source), (Pane::Dialect, Field::Dialect)] {
            let lines =
                spans.iter().flatten().filter(|span| span.field == field).map(|span| span.line).take(1).collect();
            let marks = self.report().map(|report| report.marks(field, self.inspector.selected));
            self.effects.push(Effect::Mark(pane, marks.unwrap_or_default()));
            let scrolls = scrolling.contains(&pane);
            self.effects.push(Effect::Tint { pane, tint: Tint::Faulty, lines, scrolls });
        }
    }

    fn go_to(&mut self, span: Span, takes_focus: bool) {
        match span.field {
            Field::Source => {}
            Field::Dialect => self.layout.shows_dialect = true,
            Field::Pipeline if takes_focus => self.layout.shows_pipeline_text = true,
            Field::Pipeline => return,
        }
        self.effects.push(Effect::Select { span, takes_focus });
    }
}
