use irlab::Fix;
use lsp_types::{CodeAction, CodeActionKind, Range};

use super::diagnostics::{self, Problem};
use super::workspace_edit;
use crate::document::Document;
use crate::workspace::key;

/// Each fix is tried on the whole text, so a large selection gets those of its first errors only.
const MOST_FIXED: usize = 10;

/// The fixes for the errors on the lines of `range`.
pub fn code_actions(document: &mut Document, range: Range) -> Vec<CodeAction> {
    let is_near = |other: Range| other.start.line <= range.end.line && range.start.line <= other.end.line;
    let (run, mut problems) = (document.run(), Vec::new());
    for (index, found) in run.diagnostics.iter().enumerate() {
        if problems.len() < MOST_FIXED && !found.is_expected && is_near(document.text.range_of(found.place)) {
            let diagnostic = diagnostics::convert(&document.text, &document.uri, found);
            problems.push(Problem { diagnostic, fixes: document.fixes(index) });
        }
    }
    let in_definitions = document.project().and_then(|project| project.problems.get(&key(&document.uri)));
    let mut actions = Vec::new();
    for problem in problems.iter().chain(in_definitions.into_iter().flatten()) {
        let fixes = problem.fixes.iter().filter(|fix| !fix.edits.is_empty() && is_near(problem.diagnostic.range));
        actions.extend(fixes.enumerate().map(|(rank, fix)| action(document, problem, fix, rank == 0)));
    }
    actions
}

fn action(document: &Document, problem: &Problem, fix: &Fix, is_best: bool) -> CodeAction {
    CodeAction {
        title: format!("{}{}", fix.title, if fix.guess { " (a guess)" } else { "" }),
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(vec![problem.diagnostic.clone()]),
        edit: Some(workspace_edit(document, &fix.edits)),
        // An editor may apply the preferred one without asking.
        is_preferred: Some(is_best && !fix.guess),
        ..CodeAction::default()
    }
}
