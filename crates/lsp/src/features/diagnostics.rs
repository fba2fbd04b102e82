use std::collections::HashSet;

use irlab::navigation::Extent;
use irlab::{Fix, Note, RunReply, Severity};
use lsp_types::{Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString, Range, Uri};

use crate::document::Document;
use crate::paths;
use crate::project::Project;
use crate::text::Text;

/// One in a file of definitions or settings.
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub fixes: Vec<Fix>,
}

pub fn plain(range: Range, severity: DiagnosticSeverity, message: String) -> Diagnostic {
    Diagnostic { range, severity: Some(severity), source: Some("irlab".into()), message, ..Diagnostic::default() }
}

fn with_rule(range: Range, found: &irlab::Diagnostic) -> Diagnostic {
    let severity = match found.severity {
        _ if found.is_expected => DiagnosticSeverity::HINT,
        Severity::Error => DiagnosticSeverity::ERROR,
        Severity::Warning => DiagnosticSeverity::WARNING,
        Severity::Remark => DiagnosticSeverity::INFORMATION,
    };
    let mut message = format!("{}{}", if found.is_expected { "expected: " } else { "" }, found.message);
    if let Some(help) = &found.help {
        message += &format!("\nhelp: {help}");
    }
    message += &format!("\nrule: {}", found.rule_title);
    Diagnostic { code: Some(NumberOrString::String(found.rule.clone())), ..plain(range, severity, message) }
}

pub fn convert(text: &Text, uri: &Uri, found: &irlab::Diagnostic) -> Diagnostic {
    let related = |note: &Note| DiagnosticRelatedInformation {
        location: Location::new(uri.clone(), text.range_of(note.place.or(found.place))),
        message: note.message.clone(),
    };
    let related_information = Some(found.notes.iter().chain(&found.labels).map(related).collect());
    Diagnostic { related_information, ..with_rule(text.range_of(found.place), found) }
}

/// For one that has to be shown in another file than its own.
pub fn elsewhere(file: &str, found: &irlab::Diagnostic) -> Diagnostic {
    let diagnostic = with_rule(Range::default(), found);
    Diagnostic { message: format!("in {file}: {}", diagnostic.message), ..diagnostic }
}

pub fn of_program(document: &mut Document) -> Vec<Diagnostic> {
    if !document.is_program() {
        return Vec::new();
    }
    let run = document.run();
    let mut all: Vec<_> = run.diagnostics.iter().map(|found| convert(&document.text, &document.uri, found)).collect();
    all.extend(document.project().and_then(unloaded));
    all.extend(unchecked(&document.text, &run));
    all
}

fn unloaded(project: &Project) -> Option<Diagnostic> {
    let (path, error) = project.first_error()?;
    let cause = DiagnosticRelatedInformation {
        location: Location::new(paths::uri(path)?, error.range),
        message: error.message.clone(),
    };
    let message = format!("the project's dialects are not loaded, because of an error in {path}");
    Some(Diagnostic {
        related_information: Some(vec![cause]),
        ..plain(Range::default(), DiagnosticSeverity::WARNING, message)
    })
}

/// A hint at the first op of each name that was not wholly checked.
fn unchecked(text: &Text, run: &RunReply) -> Vec<Diagnostic> {
    let (mut seen, mut hints) = (HashSet::new(), Vec::new());
    for &[start, end] in &run.unchecked_spans {
        let name = text.as_str().get(start as usize..end as usize).unwrap_or_default().trim_matches('"');
        if seen.insert(name) {
            let message = format!(
                "'{name}' is not wholly checked: irlab lacks rules for it, or for a type or an attribute in it"
            );
            hints.push(plain(text.range(Extent { start, end }), DiagnosticSeverity::HINT, message));
        }
    }
    hints
}
