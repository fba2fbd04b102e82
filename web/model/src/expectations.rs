//! A test file's `expected-*` comments, as the page shows them.

use irlab_protocol::{Diagnostic, Expectation, Severity};
use serde::Serialize;

use crate::offsets::Utf16Offsets;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ExpectationMark {
    /// Where `expected-` starts, in UTF-16 code units.
    pub at: u32,
    pub met: bool,
}

pub fn marks(expectations: &[Expectation], source: &str) -> Vec<ExpectationMark> {
    let offsets = Utf16Offsets::new(source, expectations.iter().map(|each| [each.place.start, each.place.end]));
    expectations.iter().map(|each| ExpectationMark { at: offsets.get(each.place.start), met: each.is_met }).collect()
}

/// An error for each one that was missed.
pub fn misses(expectations: &[Expectation]) -> impl Iterator<Item = Diagnostic> {
    expectations.iter().filter(|each| !each.is_met).map(|each| Diagnostic {
        stated_rule: None,
        severity: Severity::Error,
        rule: "test.expectation".into(),
        rule_title: "The diagnostics are exactly those that the file expects".into(),
        message: "the expected diagnostic was not produced".into(),
        help: Some(
            "Nothing with these words is reported on the line that the comment points to. Only what `mlir-opt` \
             finds before it stops counts."
                .into(),
        ),
        place: Some(each.place),
        origin: None,
        notes: Vec::new(),
        labels: Vec::new(),
        is_expected: false,
    })
}
