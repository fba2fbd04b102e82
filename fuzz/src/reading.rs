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

fn printed(text: &str, options: &Options, generic: bool) -> Result<String, String> {
    let print = PrintOptions { generic, ..PrintOptions::default() };
    let Outcome { output, diagnostics, .. } = outcome(text, Options { print, ..options.clone() });
    output.ok_or_else(|| diagnostics[0].message.clone())
}

/// What is printed of valid IR reads back as the same. `forms` says of each form to try whether it is the generic one.
pub fn check_reads_back(text: &str, options: &Options, forms: &[bool]) {
    // The classic edition has rules of its own, and prints in current spelling.
    let options = Options { edition: Some(irlab::Edition::Current), ..options.clone() };
    for &generic in forms {
        let Ok(first) = printed(text, &options, generic) else { return };
        assert_eq!(printed(&first, &options, generic).as_ref(), Ok(&first), "the printed text does not read back");
    }
}

pub fn check_parser(text: &str) -> bool {
    irlab::run(&RunRequest { source: text.into(), ..RunRequest::default() });
    check_reads_back(text, &Options::default(), &[true, false]);
    true
}

/// Going on after errors finds one if stopping does, and any error can be explained.
pub fn check_verifier(text: &str) -> bool {
    // Trying fixes takes as long as twenty runs.
    let explain = if text.len().is_multiple_of(16) { Explain::One(0) } else { Explain::None };
    let stopped = outcome(text, Options { quote_ops: true, ..Options::default() });
    let kept_going = outcome(text, Options { keep_going: true, count_ops: true, explain, ..Options::default() });
    let has_error = kept_going.diagnostics.iter().any(|it| it.severity == irlab::Severity::Error);
    assert!(stopped.output.is_none() || !has_error, "only going on finds an error");
    let is_called_valid = kept_going.diagnostics.is_empty() && kept_going.unchecked.is_empty();
    assert!(stopped.output.is_some() || !is_called_valid, "going on misses an error");
    stopped.diagnostics.first().is_none_or(|first| !first.rule.starts_with("syntax."))
}

pub fn custom_seeds() -> Vec<String> {
    programs().into_iter().map(|program| program.source).collect()
}

/// No op's own parser guards the generic form, so any change to it reaches the verifier.
pub fn generic_seeds() -> Vec<String> {
    custom_seeds().into_iter().map(|text| printed(&text, &Options::default(), true).unwrap_or(text)).collect()
}
