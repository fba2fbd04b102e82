//! The core's diagnostics, with their places counted as the browser counts text.

use irlab_protocol::{Diagnostic, Note, Place, Severity};
use serde::Serialize;

use crate::words::clip;

/// A message can quote a whole attribute, of any size.
const MAX_MESSAGE_CHARS: usize = 2_000;
const MAX_NOTES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Field {
    Source,
    Pipeline,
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

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Problem {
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
    pub message: String,
    pub span: Option<Span>,
    /// Where the IR's own `loc(...)` puts it.
    pub origin: Option<String>,
}

/// `text` is what `field` held when the core found `diagnostics` in it.
pub fn locate(diagnostics: &[Diagnostic], field: Field, text: &str) -> Vec<Problem> {
    let places = diagnostics.iter().flat_map(|found| notes(found).map(|note| note.place).chain([found.place]));
    let offsets = Utf16Offsets::new(text, places.flatten().flat_map(|place| [place.start, place.end]).collect());
    let span = |Place { start, end, line, column }| Span {
        field,
        from: offsets.get(start),
        to: offsets.get(end),
        line,
        column,
    };
    let shorten = |text: &str| clip(text, MAX_MESSAGE_CHARS);
    let problem = |found: &Diagnostic| Problem {
        severity: found.severity,
        rule: found.rule.clone(),
        rule_title: found.rule_title.clone(),
        message: shorten(&found.message),
        help: found.help.as_deref().map(shorten),
        span: found.place.map(span),
        origin: found.origin.as_deref().map(shorten),
        notes: notes(found)
            .map(|note| ProblemNote {
                message: shorten(&note.message),
                span: note.place.map(span),
                origin: note.origin.as_deref().map(shorten),
            })
            .collect(),
    };
    diagnostics.iter().map(problem).collect()
}

fn notes(found: &Diagnostic) -> impl Iterator<Item = &Note> {
    found.notes.iter().chain(&found.labels).take(MAX_NOTES)
}

/// Converts many byte offsets in one pass over the text.
struct Utf16Offsets {
    sorted_bytes: Vec<u32>,
    units: Vec<u32>,
}

impl Utf16Offsets {
    fn new(text: &str, mut bytes: Vec<u32>) -> Self {
        bytes.sort_unstable();
        let (mut start, mut total) = (0, 0);
        let advance = |&offset: &u32| {
            let end = text.floor_char_boundary(offset as usize);
            total += text[start..end].encode_utf16().count() as u32;
            start = end;
            total
        };
        Self { units: bytes.iter().map(advance).collect(), sorted_bytes: bytes }
    }

    fn get(&self, byte: u32) -> u32 {
        self.units[self.sorted_bytes.partition_point(|&other| other < byte)]
    }
}
