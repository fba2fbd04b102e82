//! Tries the guesses at a fix, and keeps those that work.

use irlab_ir::Order;
use std::cell::{Cell, OnceCell};

use irlab_ir::{Context, Diagnostic, HashSet, Ir, Source, Span};
use irlab_protocol::{Edit, Fix};
use irlab_verify::OnError;

use crate::check::check;

const MOST_FIXES: usize = 3;

/// How much text the trials may read in all. For a big program that means fewer of them.
const BUDGET_BYTES: usize = 48 << 20;

/// An error's rule, and its offset in the program.
type Finding = (&'static str, u32);

pub struct Trials<'a> {
    ir: &'a Ir<'a>,
    part: Span,
    on_error: OnError,
    /// All that is wrong with the program as it is, in either mode.
    known: OnceCell<HashSet<Finding>>,
    spent: Cell<usize>,
}

fn findings(cx: &Context, text: &str, on_error: OnError) -> Vec<Finding> {
    let source = Source::new("", text);
    let errors = check(cx, &source, Span::new(0, text.len()), on_error).errors;
    errors.iter().map(|error| (error.rule.id, error.loc.span.start)).collect()
}

/// Where an offset of the edited text was before. Text that was put in counts as the start of what it replaced.
fn before_edits(edits: &[Edit], offset: u32) -> u32 {
    let mut shift = 0i64;
    for edit in edits {
        let start = i64::from(edit.start) + shift;
        if i64::from(offset) < start {
            break;
        } else if i64::from(offset) < start + edit.text.len() as i64 {
            return edit.start;
        }
        shift += edit.text.len() as i64 - i64::from(edit.end - edit.start);
    }
    if offset == Span::NOWHERE.start { offset } else { (i64::from(offset) - shift) as u32 }
}

impl<'a> Trials<'a> {
    pub fn new(ir: &'a Ir<'a>, part: Span, on_error: OnError) -> Self {
        Self { ir, part, on_error, known: OnceCell::new(), spent: Cell::new(0) }
    }

    fn text(&self) -> &str {
        &self.ir.source.text[self.part.range()]
    }

    /// What is wrong with `text`. Going on after errors brings out those that a first error would hide.
    fn all_findings(&self, text: &str) -> Vec<Finding> {
        self.spent.set(self.spent.get() + text.len());
        let mut found = findings(self.ir.cx, text, self.on_error);
        if self.on_error == OnError::Stop && !found.is_empty() {
            found.extend(findings(self.ir.cx, text, OnError::KeepGoing));
        }
        found
    }

    /// How many errors are left, if the fix cures `error` and causes no other.
    fn errors_after(&self, fix: &Fix, error: &Diagnostic) -> Option<usize> {
        let known = self.known.get_or_init(|| self.all_findings(self.text()).into_iter().collect());
        let relative = |offset: u32| offset.saturating_sub(self.part.start);
        let edits: Vec<_> = fix
            .edits
            .iter()
            .map(|edit| Edit { start: relative(edit.start), end: relative(edit.end), text: edit.text.clone() })
            .collect();
        let left = self.all_findings(&Edit::apply(&edits, self.text()));
        let cured = (error.rule.id, relative(error.loc.span.start));
        let is_old = |&(rule, offset): &Finding| {
            let finding = (rule, before_edits(&edits, offset));
            finding != cured && known.contains(&finding)
        };
        left.iter().all(is_old).then_some(left.len())
    }

    /// Those that leave the fewest errors come first.
    #[inline(never)] // The page downloads it later.
    pub fn fixes(&self, error: &'a Diagnostic) -> Vec<Fix> {
        let has_budget = || self.spent.get() < BUDGET_BYTES;
        let mut working: Vec<(usize, Fix)> = Vec::new();
        for fix in if has_budget() { irlab_explain::candidates(self.ir, self.part, error) } else { Vec::new() } {
            if working.len() == MOST_FIXES || !has_budget() {
                break;
            }
            if working.iter().all(|(_, other)| other.title != fix.title) {
                working.extend(self.errors_after(&fix, error).map(|left| (left, fix)));
            }
        }
        working.order_by_key(|&(left, _)| left);
        working.into_iter().map(|(_, fix)| fix).collect()
    }
}
