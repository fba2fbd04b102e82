//! Tries the candidates for a fix, and keeps those that work.

use std::cell::{Cell, OnceCell};

use irlab_explain::{Candidate, Standing};
use irlab_ir::{Context, Diagnostic, HashSet, Ir, Order, Source, Span};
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

/// A candidate that cures its error.
struct Cure {
    fix: Fix,
    standing: Standing,
    /// No error has come to light that was not known before.
    is_clean: bool,
    errors_left: usize,
}

/// A program after the edits of a fix.
struct Edited {
    text: String,
    /// For each edit, what it has written in `text`, and what that replaced in the old text.
    changes: Vec<(Span, Span)>,
}

impl Edited {
    fn new(old: &str, edits: &[Edit]) -> Self {
        let (mut changes, mut shift) = (Vec::new(), 0i64);
        for edit in edits {
            let start = (i64::from(edit.start) + shift) as usize;
            changes.push((Span::new(start, start + edit.text.len()), Span { start: edit.start, end: edit.end }));
            shift += edit.text.len() as i64 - i64::from(edit.end - edit.start);
        }
        Self { text: Edit::apply(edits, old), changes }
    }

    fn last_change_before(&self, offset: u32) -> Option<(Span, Span)> {
        let count = self.changes.partition_point(|(written, _)| written.start <= offset);
        self.changes[..count].last().copied().filter(|_| offset != Span::NOWHERE.start)
    }

    /// Where an offset was in the old text. Text that was put in counts as the start of what it replaced.
    fn old_offset(&self, offset: u32) -> u32 {
        match self.last_change_before(offset) {
            Some((written, replaced)) if offset < written.end => replaced.start,
            Some((written, replaced)) => replaced.end + (offset - written.end),
            None => offset,
        }
    }

    /// Whether an error that was not known before was hidden by the cured one, rather than caused by the fix.
    fn has_uncovered(&self, (rule, offset): Finding, standing: Standing, cured: &Diagnostic) -> bool {
        let gap = self
            .last_change_before(offset)
            .map(|(written, _)| self.text.get(written.end.min(offset) as usize..offset as usize).unwrap_or_default());
        // A region that lacks its `}` is reported at the end of its last op, whatever that is.
        let is_at_edit =
            rule != "syntax.braces" && gap.is_some_and(|gap| gap.trim_start_matches([' ', '\t']).is_empty());
        match standing {
            Standing::Evident => true,
            // An op that cannot be read hides all that is wrong with it. One that fails to verify hides little.
            Standing::Likely => !is_at_edit && (cured.op.is_none() || rule.starts_with("syntax.")),
            // The parser skips a line that starts with an unknown word along with the broken op above it.
            Standing::Speculative | Standing::Blind => {
                rule == "syntax.unknown-op" && gap.is_some_and(|gap| gap.contains('\n'))
            }
        }
    }
}

fn findings(cx: &Context, text: &str, on_error: OnError) -> Vec<Finding> {
    let source = Source::new("", text);
    let errors = check(cx, &source, Span::new(0, text.len()), on_error).errors;
    errors.iter().map(|error| (error.rule.id, error.loc.span.start)).collect()
}

impl<'a> Trials<'a> {
    pub fn new(ir: &'a Ir<'a>, part: Span, on_error: OnError) -> Self {
        Self { ir, part, on_error, known: OnceCell::new(), spent: Cell::new(0) }
    }

    fn text(&self) -> &str {
        &self.ir.source.text[self.part.range()]
    }

    fn has_budget(&self) -> bool {
        self.spent.get() < BUDGET_BYTES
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

    /// Gives nothing unless the candidate cures `error` and causes no other.
    fn attempt(&self, Candidate { fix, standing }: Candidate, error: &Diagnostic) -> Option<Cure> {
        let known = self.known.get_or_init(|| self.all_findings(self.text()).into_iter().collect());
        let relative = |offset: u32| offset.saturating_sub(self.part.start);
        let moved =
            |edit: &Edit| Edit { start: relative(edit.start), end: relative(edit.end), text: edit.text.clone() };
        let edited = Edited::new(self.text(), &fix.edits.iter().map(moved).collect::<Vec<_>>());
        let (left, mut is_clean) = (self.all_findings(&edited.text), true);
        for &(rule, offset) in &left {
            let as_before = (rule, edited.old_offset(offset));
            let is_new = !known.contains(&as_before);
            let is_uncured = as_before == (error.rule.id, relative(error.loc.span.start));
            if is_uncured || is_new && !edited.has_uncovered((rule, offset), standing, error) {
                return None;
            }
            is_clean &= !is_new;
        }
        Some(Cure { fix, standing, is_clean, errors_left: left.len() })
    }

    /// The best first. At most that one is no guess.
    #[inline(never)] // The page downloads it later.
    pub fn fixes(&self, error: &'a Diagnostic) -> Vec<Fix> {
        let candidates =
            if self.has_budget() { irlab_explain::candidates(self.ir, self.part, error) } else { Vec::new() };
        let (mut cures, mut has_untried_rival) = (Vec::<Cure>::new(), false);
        for candidate in candidates {
            let clean = || cures.iter().filter(|cure| cure.is_clean);
            let is_needless =
                candidate.standing == Standing::Blind && clean().any(|cure| cure.standing < Standing::Blind);
            if clean().count() == MOST_FIXES || is_needless {
                break;
            } else if !self.has_budget() {
                has_untried_rival =
                    !candidate.fix.guess && cures.iter().any(|cure| cure.standing == candidate.standing);
                break;
            } else if clean().all(|cure| cure.fix.title != candidate.fix.title) {
                cures.extend(self.attempt(candidate, error));
            }
        }
        choose(cures, has_untried_rival)
    }
}

/// Orders the cures, and leaves at most one unmarked: if two different fixes work, the text does not say which is meant.
fn choose(mut cures: Vec<Cure>, has_untried_rival: bool) -> Vec<Fix> {
    // If one cure brings no new error, those that the others bring are of their own making.
    let has_clean = cures.iter().any(|cure| cure.is_clean);
    let best_standing = cures.iter().map(|cure| cure.standing).min();
    cures.retain(|cure| cure.is_clean || !has_clean && Some(cure.standing) == best_standing);
    let mut titles = HashSet::default();
    cures.retain(|cure| titles.insert(cure.fix.title.clone()));
    cures.order_by_key(|cure| (cure.fix.guess, cure.standing, cure.errors_left));
    let is_contested = match &cures[..] {
        [best, next, ..] => !next.fix.guess && (next.errors_left, next.standing) == (best.errors_left, best.standing),
        _ => false,
    };
    let mut fixes: Vec<_> = cures.into_iter().take(MOST_FIXES).map(|cure| cure.fix).collect();
    for (index, fix) in fixes.iter_mut().enumerate() {
        fix.guess |= index > 0 || is_contested || has_untried_rival;
    }
    fixes
}
