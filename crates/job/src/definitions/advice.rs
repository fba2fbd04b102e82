//! Near names and fixes for a mistake in a definition.

use irlab_ir::{Clue, Error, Source, Span};
use irlab_protocol::{DialectError, Edit, Fix, Note};
use irlab_syntax::forms::spelling::near;

use crate::report;

const MOST_GUESSES: usize = 3;

/// Gives the errors that are left after some edits.
type Trial<'a> = &'a dyn Fn(&[Edit]) -> Vec<Error>;

/// The error's places are in a file that starts at `start` of `whole`. Without a trial it gets no fixes.
pub fn describe(whole: &str, start: usize, mut error: Error, trial: Option<Trial>) -> DialectError {
    let (text, distance, source) = (&whole[start..], start as u32, Source::new("", whole));
    let mut fixes = trial.map(|trial| fixes(text, &error, trial)).unwrap_or_default();
    for edit in fixes.iter_mut().flat_map(|fix| &mut fix.edits) {
        (edit.start, edit.end) = (edit.start + distance, edit.end + distance);
    }
    if let Some(name) = near_names(text, &error).first() {
        error.help = Some(format!("Did you mean `{name}`?"));
    }
    let moved = |span: Span| Span { start: span.start + distance, end: span.end + distance };
    error.loc.span = moved(error.loc.span);
    let mut diagnostic = report::plain(&source, &error);
    for label in &error.labels {
        let place = source.place(moved(label.loc.span), None);
        diagnostic.labels.push(Note { message: label.message.clone(), place, origin: None });
    }
    DialectError { diagnostic, fixes }
}

/// A name without its dialect counts as a slip for the whole.
fn near_names<'e>(text: &str, error: &'e Error) -> Vec<&'e String> {
    let Some(Clue::Misspelt(span, names)) = error.clues.first() else { return Vec::new() };
    let written = &text[span.range()];
    let unqualified = names.iter().rev().filter(|name| name.split_once('.').is_some_and(|(_, rest)| rest == written));
    unqualified.chain(near(written, names)).take(MOST_GUESSES).collect()
}

/// Those guesses after which nothing is wrong at the error's place.
fn fixes(text: &str, error: &Error, trial: Trial) -> Vec<Fix> {
    let span = error.loc.span;
    let respell = |name| Fix::new(format!("Change to `{name}`"), vec![span.replace(name)]);
    let suggested = error.clues.iter().filter_map(|clue| match clue {
        Clue::Suggestion(title, edits) => Some(Fix::new(title, edits.clone())),
        _ => None,
    });
    let works = |fix: &Fix| {
        let edit = &fix.edits[0];
        let mended = span.start..(edit.start + edit.text.len() as u32).max(span.end);
        trial(&fix.edits).iter().all(|other| other.rule != error.rule || !mended.contains(&other.loc.span.start))
    };
    let respelt: Vec<_> = near_names(text, error).into_iter().map(respell).filter(works).collect();
    if respelt.is_empty() { suggested.filter(works).collect() } else { respelt }
}
