//! Parsing, verifying, explaining and printing.

use irlab::{Explain, Job, Options, Outcome, PrintOptions, RunRequest, Source};

use crate::examples::programs;

pub fn outcome(text: &str, options: Options) -> Outcome {
    let source = Source::new("input.mlir", text);
    let outcome = Job::new(Options { allow_unregistered: true, ..options }).run(&source, source.content());
    for place in outcome.diagnostics.iter().filter_map(|diagnostic| diagnostic.place) {
        assert!(text.get(place.start as usize..place.end as usize).is_some(), "{place:?} is not in the text");
    }
    outcome
}

fn printed(text: &str, generic: bool) -> Result<String, String> {
    let print = PrintOptions { generic, ..PrintOptions::default() };
    let Outcome { output, diagnostics, .. } = outcome(text, Options { print, quote_ops: true, ..Options::default() });
    output.ok_or_else(|| diagnostics[0].message.clone())
}

/// What is printed of valid IR reads back as the same, in both forms.
pub fn check_parser(text: &str) {
    irlab::run(&RunRequest { source: text.into(), ..RunRequest::default() });
    let Ok(custom) = printed(text, false) else { return };
    let generic = printed(text, true).unwrap();
    // The classic edition has rules of its own, and prints in current spelling.
    if outcome(text, Options::default()).edition == irlab::Edition::Current {
        assert_eq!(printed(&generic, true).as_ref(), Ok(&generic), "the generic form does not read back");
        assert_eq!(printed(&custom, false).as_ref(), Ok(&custom), "the custom form does not read back");
    }
}

/// Going on after errors finds one if stopping does, and any error can be explained.
pub fn check_verifier(text: &str) {
    // Trying fixes takes as long as twenty runs.
    let explain = if text.len().is_multiple_of(16) { Explain::One(0) } else { Explain::None };
    let stopped = outcome(text, Options { quote_ops: true, ..Options::default() });
    let kept_going = outcome(text, Options { keep_going: true, count_ops: true, explain, ..Options::default() });
    assert!(stopped.output.is_none() || kept_going.diagnostics.is_empty(), "only going on finds an error");
    let is_called_valid = kept_going.diagnostics.is_empty() && kept_going.unchecked.is_empty();
    assert!(stopped.output.is_some() || !is_called_valid, "going on misses an error");
}

pub fn custom_seeds() -> Vec<String> {
    programs().into_iter().map(|program| program.source).collect()
}

/// No op's own parser guards the generic form, so any change to it reaches the verifier.
pub fn generic_seeds() -> Vec<String> {
    custom_seeds().into_iter().map(|text| printed(&text, true).unwrap_or(text)).collect()
}
