//! Everything that the command writes to standard error, as text or as a JSON object on each line.

use irlab::{Coverage, Diagnostic, Explanation, Fix, Note, Place, Source, UncheckedOp};
use serde_json::{Value, json};

use crate::flags::Format;
use crate::{Host, missing_flags, render};

#[derive(Clone, Copy)]
pub struct Messages<'a> {
    pub host: &'a dyn Host,
    pub format: Format,
    pub has_colors: bool,
}

impl Messages<'_> {
    fn tell(self, text: impl FnOnce() -> String, object: impl FnOnce() -> Value) {
        self.host.tell(&match self.format {
            Format::Text => text(),
            Format::Json => format!("{}\n", object()),
        });
    }

    pub fn diagnostics(self, source: &Source, diagnostics: &[Diagnostic], explanations: &[Explanation]) {
        for (index, diagnostic) in diagnostics.iter().enumerate() {
            let fixes = explanations.get(index).map_or(&[][..], |explanation| &explanation.fixes);
            self.tell(
                || render::diagnostic(source, diagnostic, self.has_colors),
                || diagnostic_object(source, diagnostic, fixes),
            );
        }
    }

    /// An error that is not about any text, such as a file that cannot be read.
    pub fn failure(self, message: &str) {
        self.tell(|| format!("irlab-opt: error: {message}\n"), || failure_object(message));
    }

    pub fn note(self, message: &str) {
        self.tell(|| format!("irlab-opt: {message}\n"), || json!({ "note": message }));
    }

    /// Passes that irlab has chosen.
    pub fn pipeline(self, pipeline: &str) {
        let flag = || format!("irlab-opt: --pass-pipeline='{}'\n", pipeline.replace('\'', r"'\''"));
        self.tell(flag, || json!({ "pipeline": pipeline }));
    }

    pub fn wrong_flags(self, error: &clap::Error) {
        if let Some(message) = missing_flags::explain(error) {
            return self.failure(&message);
        }
        let text = error.to_string();
        self.tell(|| text.clone(), || failure_object(text.trim_start_matches("error: ").trim_end()));
    }

    pub fn unchecked(self, source: &Source, ops: &[UncheckedOp]) {
        if !ops.is_empty() {
            self.tell(|| render::unchecked(source, ops), || json!({ "not_checked": ops }));
        }
    }

    /// `gap` is what `mlir-opt` writes after this dump.
    pub fn dump(self, heading: &str, ir: &str, gap: &str) {
        self.tell(|| format!("{heading}\n{ir}{gap}"), || json!({ "dump": { "heading": heading, "ir": ir } }));
    }

    pub fn pipeline_dump(self, listing: &str) {
        self.tell(|| listing.into(), || json!({ "pipeline_dump": listing }));
    }

    pub fn timing(self, report: &str) {
        self.tell(|| report.into(), || json!({ "timing": report }));
    }

    /// The last line of JSON, which is there whatever happened.
    pub fn coverage(self, Coverage { checked, partly, unchecked }: Coverage) {
        let counts = || json!({ "coverage": { "checked": checked, "partly": partly, "unchecked": unchecked } });
        self.tell(String::new, counts);
    }
}

/// A message with its position. All of that is 0 where it has none.
fn placed(source: &Source, message: &str, place: Option<Place>) -> Value {
    let Place { start, end, line, column } = place.unwrap_or(Place { start: 0, end: 0, line: 0, column: 0 });
    // The real tool may report a position that lies after the marked text.
    let (end_line, end_column) = place.map_or((0, 0), |_| source.line_and_column(end).max((line, column)));
    json!({
        "message": message,
        "line": line,
        "column": column,
        "end_line": end_line,
        "end_column": end_column,
        "start": start,
        "end": end,
    })
}

fn diagnostic_object(source: &Source, diagnostic: &Diagnostic, fixes: &[Fix]) -> Value {
    let note = |note: &Note| placed(source, &note.message, note.place);
    let mut object = placed(source, &diagnostic.message, diagnostic.place);
    object["file"] = json!(source.name);
    object["severity"] = json!(diagnostic.severity);
    object["rule"] = json!(diagnostic.rule);
    object["help"] = json!(diagnostic.help);
    object["notes"] = diagnostic.notes.iter().chain(&diagnostic.labels).map(note).collect();
    object["fixes"] = json!(fixes);
    object
}

fn failure_object(message: &str) -> Value {
    let mut object = placed(&Source::new("", ""), message, None);
    object["severity"] = json!("error");
    for absent in ["file", "rule", "help"] {
        object[absent] = Value::Null;
    }
    for list in ["notes", "fixes"] {
        object[list] = json!([]);
    }
    object
}
