//! What is offered for a pipeline that cannot be read.

use irlab_ir::{Clue, Context, Diagnostic, Span};
use irlab_job::run_line::{of_command, skipping_unknown};
use irlab_passes::Pipeline;
use irlab_protocol::{Edit, Fix};
use irlab_syntax::forms::spelling::near;

const MOST_FIXES: usize = 3;

pub fn fixes(cx: &Context, text: &str, error: &Diagnostic) -> Vec<Fix> {
    let mut fixes = respellings(cx, text, error);
    if fixes.is_empty() && error.rule.id == "pipeline.unknown-pass" {
        fixes.extend(skip(cx, text, error.loc.span));
    }
    fixes
}

/// For several flags that were copied from a command line.
pub fn from_flags(cx: &Context, text: &str) -> Option<Fix> {
    let flags = Some(text.trim()).filter(|flags| flags.starts_with('-') && flags.contains([' ', '=']))?;
    Some(Fix::new("Write the flags as a pipeline", vec![Span::new(0, text.len()).replace(of_command(cx, flags)?)]))
}

/// Those names near a misspelt one with which the pipeline gets further.
fn respellings(cx: &Context, text: &str, error: &Diagnostic) -> Vec<Fix> {
    let [Clue::Misspelt(span, names)] = &error.clues[..] else { return Vec::new() };
    let written = text[span.range()].trim_start_matches('-');
    let guesses = near(written, names).into_iter().chain(names.iter().filter(|name| *name == written));
    let works = |fix: &Fix| {
        let end = span.start + fix.edits[0].text.len() as u32;
        Pipeline::parse_leniently(cx, &Edit::apply(&fix.edits, text))
            .err()
            .is_none_or(|next| next.rule == error.rule && next.loc.span.start > end)
    };
    guesses
        .map(|name| Fix::new(format!("Change to `{name}`"), vec![Span::replace(*span, name)]))
        .filter(works)
        .take(MOST_FIXES)
        .collect()
}

/// Switches off every pass that irlab lacks, of which `first` is the first.
fn skip(cx: &Context, text: &str, first: Span) -> Option<Fix> {
    let skipping = skipping_unknown(cx, text)?;
    let title = match skipping.len() - text.len() {
        1 => format!("Skip `{}`", &text[first.range()]),
        count => format!("Skip the {count} passes that irlab lacks"),
    };
    // The new text is the old one with signs put in.
    let (mut edits, mut at) = (Vec::new(), 0);
    for byte in skipping.bytes() {
        if text.as_bytes().get(at) == Some(&byte) {
            at += 1;
        } else {
            edits.push(Span::new(at, at).replace("!"));
        }
    }
    Some(Fix::new(title, edits))
}
