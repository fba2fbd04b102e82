//! Which problem is selected, and what the core has said about it.

use std::rc::Rc;

use irlab_protocol::Explanation;
use irlab_web_model::problems::Problem;
use irlab_web_model::report::{Cursor, Report};

#[derive(Default)]
pub struct Inspector {
    /// An index into the problems of the latest report.
    pub selected: Option<usize>,
    pub answer: Option<Answer>,
    pub is_collapsed: bool,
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

    /// Selects the problem at the cursor, or else the first.
    pub fn follow(&mut self, report: &Report, cursor: Cursor) {
        self.selected = report.problem_at(cursor).or(report.source_problems().next());
        let problem = self.problem(report).filter(|problem| problem.diagnostic.is_some());
        self.answer.take_if(|answer| problem.is_none_or(|problem| problem.rule != answer.rule));
        self.outdate();
    }

    pub fn outdate(&mut self) {
        self.answer.iter_mut().for_each(|answer| answer.is_stale = true);
    }

    /// Says whether that is a change.
    pub fn select(&mut self, index: usize) -> bool {
        let is_new = self.selected.replace(index) != Some(index);
        self.answer.take_if(|_| is_new);
        is_new
    }

    pub fn clear(&mut self) {
        (self.selected, self.answer) = (None, None);
    }

    /// The diagnostic that the core has yet to explain.
    pub fn question(&self, report: &Report) -> Option<u32> {
        let is_wanted = !self.is_collapsed && self.answer.as_ref().is_none_or(|answer| answer.is_stale);
        self.problem(report)?.diagnostic.filter(|_| is_wanted)
    }

    /// Drops an answer about a problem that is no longer selected.
    pub fn receive(&mut self, report: &Report, diagnostic: u32, explanation: Option<Explanation>) {
        if let Some(problem) = self.problem(report).filter(|problem| problem.diagnostic == Some(diagnostic)) {
            let (source, rule) = (report.state.source.clone(), problem.rule.clone());
            self.answer = Some(Answer { explanation, source, is_stale: false, rule });
        }
    }
}
