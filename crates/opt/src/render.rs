//! Diagnostics as a terminal shows them.

use irlab::{Diagnostic, Place, Source, UncheckedOp};
use unicode_width::UnicodeWidthChar;

/// How many bytes of a long line are shown on each side of the position.
const CONTEXT_BYTES: usize = 300;

/// The terminal's codes for a style. They are LLVM's.
const BOLD: &str = "1";
const GREEN: &str = "0;1;32";

pub fn diagnostic(source: &Source, diagnostic: &Diagnostic, has_colors: bool) -> String {
    let Diagnostic { severity, message, place, origin, .. } = diagnostic;
    let mut text = header(source, *place, origin, severity.name(), message, has_colors);
    text += &excerpt(source, *place, has_colors);
    let mut last_place = *place;
    for note in &diagnostic.notes {
        text += &header(source, note.place, &note.origin, "note", &note.message, has_colors);
        if std::mem::replace(&mut last_place, note.place).map(position) != note.place.map(position) {
            text += &excerpt(source, note.place, has_colors);
        }
    }
    let mut advice = String::new();
    for (label, place) in diagnostic.labels.iter().filter_map(|label| Some((label, label.place?))) {
        advice += &format!("  line {}: {}\n", place.line, label.message);
    }
    if let Some(help) = &diagnostic.help {
        advice += &format!("  help: {help}\n");
    }
    text + &without_controls(advice + &format!("  rule: {0} (irlab-opt --explain {0})\n", diagnostic.rule))
}

fn styled(text: String, style: &str, has_colors: bool) -> String {
    let text = without_controls(text);
    if has_colors { format!("\x1b[{style}m{text}\x1b[0m") } else { text }
}

pub fn unchecked(source: &Source, ops: &[UncheckedOp]) -> String {
    let listed: Vec<_> = ops.iter().map(|op| format!("{} ({})", op.name, op.count)).collect();
    without_controls(format!(
        "{}: note: these ops were not wholly checked, since a definition is missing or leaves a check to C++: {}\n",
        source.name,
        listed.join(", ")
    ))
}

/// The input may be a stranger's, and must not be able to steer the terminal.
pub fn without_controls(text: String) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{fffd}")
}

fn position(place: Place) -> (u32, u32) {
    (place.line, place.column)
}

fn header(
    source: &Source,
    place: Option<Place>,
    origin: &Option<String>,
    label: &str,
    message: &str,
    has_colors: bool,
) -> String {
    let (line, column) = place.map_or((0, 0), position);
    let origin = origin.clone().unwrap_or_else(|| format!("{}:{line}:{column}", source.name));
    let color = match label {
        "error" => "0;1;31",
        "warning" => "0;1;35",
        "remark" => "0;1;34",
        _ => "0;1;30",
    };
    let parts = [(format!("{origin}: "), BOLD), (format!("{label}: "), color), (format!("{message}\n"), BOLD)];
    parts.map(|(text, style)| styled(text, style, has_colors)).concat()
}

/// The line, and under it `^` at the position and `~` under the rest of the span.
fn excerpt(source: &Source, place: Option<Place>, has_colors: bool) -> String {
    let Some((place, line)) = place.and_then(|place| Some((place, source.line(place.line)?))) else {
        return String::new();
    };
    let text = source.text;
    let caret = (line.start + place.column - 1).min(line.end) as usize;
    let start = text.floor_char_boundary(caret.saturating_sub(CONTEXT_BYTES).max(line.start as usize));
    let end = text.floor_char_boundary((caret + CONTEXT_BYTES).min(line.end as usize));
    let mut marks = String::new();
    for (offset, character) in text[start..end].char_indices().chain([(end - start, ' ')]) {
        let mark = match start + offset {
            at if at == caret => "^",
            _ if character == '\t' => "\t",
            at if (place.start as usize..place.end as usize).contains(&at) => "~",
            _ => " ",
        };
        marks += &mark.repeat(character.width().unwrap_or(1));
    }
    without_controls(format!("{}\n", &text[start..end])) + &styled(format!("{}\n", marks.trim_end()), GREEN, has_colors)
}
