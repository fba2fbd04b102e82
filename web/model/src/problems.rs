//! The core's diagnostics, with their places counted as the browser counts text.

use irlab_protocol::{Diagnostic, Note, Place, Severity};
use serde::Serialize;

use crate::offsets::Utf16Offsets;
use crate::words::clip;

/// A message can quote a whole attribute, of any size.
const MAX_MESSAGE_CHARS: usize = 2_000;
const MAX_NOTES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Field {
    Source,
    Pipeline,
    Dialect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Span {
    pub field: Field,
    /// In UTF-16 code units.
    pub from: u32,
    pub to: u32,
    /// As the command reports them.
    pub line: u32,
    pub column: u32,
}

impl Span {
    fn new(field: Field, Place { start, end, line, column }: Place, offsets: &Utf16Offsets) -> Self {
        Self { field, from: offsets.get(start), to: offsets.get(end), line, column }
    }

    pub fn in_source(place: Place, source: &str) -> Self {
        Self::new(Field::Source, place, &Utf16Offsets::new(source, [[place.start, place.end]].into_iter()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
    /// Its index among the core's diagnostics of the source, by which the core explains it.
    pub diagnostic: Option<u32>,
    pub is_expected: bool,
    pub severity: Severity,
    pub rule: String,
    pub rule_title: String,
    pub message: String,
    pub help: Option<String>,
    pub span: Option<Span>,
    /// Where the IR's own `loc(...)` puts it.
    pub origin: Option<String>,
    pub notes: Vec<ProblemNote>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProblemNote {
    /// irlab's own words, with code in backticks, and not a note of the real tool.
    pub is_label: bool,
    pub message: String,
    pub span: Option<Span>,
    /// Where the IR's own `loc(...)` puts it.
    pub origin: Option<String>,
}

/// `text` is what `field` held when the core found `diagnostics` in it. Each comes with [`Problem::diagnostic`].
pub fn locate(diagnostics: &[(&Diagnostic, Option<u32>)], field: Field, text: &str) -> Vec<Problem> {
    let places =
        diagnostics.iter().flat_map(|(found, _)| notes(found).map(|(note, _)| note.place).chain([found.place]));
    let offsets = Utf16Offsets::new(text, places.flatten().map(|place| [place.start, place.end]));
    let span = |place| Span::new(field, place, &offsets);
    let shorten = |text: &str| clip(text, MAX_MESSAGE_CHARS);
    let problem = |&(found, diagnostic): &(&Diagnostic, Option<u32>)| Problem {
        diagnostic,
        is_expected: found.is_expected,
        severity: found.severity,
        rule: found.rule.clone(),
        rule_title: found.rule_title.clone(),
        message: shorten(&found.message),
        help: found.help.as_deref().map(shorten),
        span: found.place.map(span),
        origin: found.origin.as_deref().map(shorten),
        notes: notes(found)
            .map(|(note, is_label)| ProblemNote {
                is_label,
                message: shorten(&note.message),
                span: note.place.map(span),
                origin: note.origin.as_deref().map(shorten),
            })
            .collect(),
    };
    diagnostics.iter().map(problem).collect()
}

/// Each with whether it is a label.
fn notes(found: &Diagnostic) -> impl Iterator<Item = (&Note, bool)> {
    let labels = found.labels.iter().map(|label| (label, true));
    found.notes.iter().map(|note| (note, false)).chain(labels).take(MAX_NOTES)
}
