//! The core's diagnostics, with their places counted as the browser counts text.

use irlab_protocol::navigation::Tone;
use irlab_protocol::{Diagnostic, Fix, Note, Place, Severity, StatedRule};

use crate::offsets::Utf16Offsets;
use crate::words::clip;

/// A message can quote a whole attribute, of any size.
const MAX_MESSAGE_CHARS: usize = 2_000;
const MAX_NOTES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Source,
    Pipeline,
    Dialect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub fn within(field: Field, place: Place, text: &str) -> Self {
        Self::new(field, place, &Utf16Offsets::new(text, [[place.start, place.end]].into_iter()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Its index among the core's diagnostics of the source, by which the core explains it.
    pub diagnostic: Option<u32>,
    pub is_expected: bool,
    pub severity: Severity,
    pub rule: String,
    pub rule_title: String,
    /// Present if the user's dialect explains the rule, which then has no page.
    pub stated_rule: Option<Box<StatedRule>>,
    pub message: String,
    pub help: Option<String>,
    pub span: Option<Span>,
    /// Where the IR's own `loc(...)` puts it, or its place in one file of the definitions.
    pub origin: Option<String>,
    pub notes: Vec<ProblemNote>,
    /// For the pipeline and the dialect, whose fixes come with the run. Those for the source come with an explanation.
    pub fixes: Vec<Fix>,
}

impl Problem {
    pub fn field(&self) -> Field {
        self.span.map_or(Field::Source, |span| span.field)
    }

    pub fn tone(&self) -> Tone {
        match self.severity {
            _ if self.is_expected => Tone::Valid,
            Severity::Error => Tone::Error,
            Severity::Warning => Tone::Warning,
            Severity::Remark => Tone::Remark,
        }
    }

    /// If it breaks a `rule` clause of the user's dialect, adds a note that points there.
    pub fn find_own_rule(&mut self, dialect: &str) {
        let Some(condition) = self.help.as_deref().and_then(|help| help.strip_prefix("This breaks the rule `")) else {
            return;
        };
        let condition = condition.split('`').next().unwrap_or_default();
        // Several ops can have the same rule, so the search starts at this one's definition.
        let op = self.message.split('\'').nth(1).and_then(|name| name.split_once('.')).map_or("", |(_, op)| op);
        let names_op = |rest: &str| rest.starts_with(|next: char| !next.is_alphanumeric() && !"_.".contains(next));
        let heading = format!("op {op}");
        let mut headings = dialect.match_indices(&heading).map(|(at, _)| at);
        let definition = headings.find(|at| names_op(&dialect[at + heading.len()..])).unwrap_or(0);
        let found = dialect[definition..].find(condition).map(|at| definition + at).or_else(|| dialect.find(condition));
        let Some(start) = found else { return };
        let line_start = dialect[..start].rfind('\n').map_or(0, |end| end + 1);
        let place = Place {
            start: start as u32,
            end: (start + condition.len()) as u32,
            line: dialect[..start].matches('\n').count() as u32 + 1,
            column: (start - line_start) as u32 + 1,
        };
        let span = Some(Span::within(Field::Dialect, place, dialect));
        self.notes.push(ProblemNote { is_label: true, message: "The rule is stated here.".into(), span, origin: None });
    }
}

#[derive(Clone, Debug, PartialEq)]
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
        stated_rule: found.stated_rule.clone(),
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
        fixes: Vec::new(),
    };
    diagnostics.iter().map(problem).collect()
}

/// Each with whether it is a label.
fn notes(found: &Diagnostic) -> impl Iterator<Item = (&Note, bool)> {
    let labels = found.labels.iter().map(|label| (label, true));
    found.notes.iter().map(|note| (note, false)).chain(labels).take(MAX_NOTES)
}
