//! A test file's `expected-*` comments and `CHECK` lines, as the page shows them.

use irlab_protocol::navigation::{TextMark, Tone};
use irlab_protocol::{CheckVerdict, Diagnostic, Place, RunReply, Severity, mentions};

use crate::offsets::Utf16Offsets;

/// A badge for each expectation and each `CHECK` line.
pub fn marks(reply: &RunReply, source: &str) -> Vec<TextMark> {
    let (met, missed) = (("met", Tone::Valid), ("missed", Tone::Error));
    let mut badges = Vec::new();
    for expectation in &reply.expectations {
        badges.push((expectation.place.start, if expectation.is_met { met } else { missed }));
    }
    for line in &reply.checks {
        let badge = match line.verdict {
            CheckVerdict::Met => met,
            CheckVerdict::Missed(_) => missed,
            CheckVerdict::NotTried | CheckVerdict::NotUnderstood(_) => ("not tried", Tone::Unchecked),
        };
        badges.push((line.place.start, badge));
    }
    let offsets = Utf16Offsets::new(source, badges.iter().map(|&(start, _)| [start, start]));
    let mark = |(start, (word, tone)): (u32, (&str, Tone))| {
        let at = offsets.get(start);
        TextMark { from: at, to: at, tone, title: String::new(), badge: Some(word.into()) }
    };
    badges.into_iter().map(mark).collect()
}

/// What irlab has left out of a run, and a `CHECK` line may count on.
fn omissions(reply: &RunReply, skipped_passes: usize, definitions: &str) -> &'static str {
    if let Some(cause) = passes_left_out(reply, skipped_passes) {
        cause
    } else if ["hasFolder", "hasCanonicalize", "hasCustomAssemblyFormat"].iter().any(|word| mentions(definitions, word))
    {
        " The cause may be a fold, a pattern or a printer that your definitions leave to C++, which irlab cannot run."
    } else if !reply.unchecked.is_empty() {
        " The cause may be an op that irlab has no whole definition of, and so treats otherwise than the real tool."
    } else {
        ""
    }
}

/// What irlab has left out of a run, and an expected diagnostic may come from.
fn unreported(reply: &RunReply, skipped_passes: usize) -> &'static str {
    if let Some(cause) = passes_left_out(reply, skipped_passes) {
        cause
    } else if !reply.unchecked.is_empty() {
        " The cause may be a verifier in C++, which irlab cannot run: some ops were not wholly checked."
    } else {
        ""
    }
}

fn passes_left_out(reply: &RunReply, skipped_passes: usize) -> Option<&'static str> {
    if reply.run_line_pipeline.is_some() {
        Some(" The cause may be your pipeline, which is not the one that the `RUN:` line names.")
    } else if skipped_passes > 0 {
        Some(" The cause may be a pass that irlab lacks, and has skipped.")
    } else if reply.diagnostics.iter().any(|found| found.rule == "pass.unknown-op") {
        Some(" The cause may be a pass that did not run everywhere, as a warning in this list says.")
    } else {
        None
    }
}

/// A diagnostic for each one that was missed, or could not be read.
pub fn misses(reply: &RunReply, skipped_passes: usize, definitions: &str) -> Vec<Diagnostic> {
    let (mut misses, mut cause) = (Vec::new(), None);
    for expectation in reply.expectations.iter().filter(|each| !each.is_met) {
        let help = "Nothing with these words is reported on the line that the comment points to. Only what `mlir-opt` \
                    finds before it stops counts.";
        let help = help.to_owned() + unreported(reply, skipped_passes);
        misses.push(miss(EXPECTATION, expectation.place, "the expected diagnostic was not produced", help));
    }
    for line in &reply.checks {
        match &line.verdict {
            CheckVerdict::Missed(why) => {
                let cause = *cause.get_or_insert_with(|| omissions(reply, skipped_passes, definitions));
                misses.push(miss(CHECK_LINE, line.place, "the result fails this check", why.clone() + cause))
            }
            CheckVerdict::NotUnderstood(why) => {
                let help = format!("It is not tried, nor are the checks that depend on it: {why}.");
                let unread = miss(CHECK_LINE, line.place, "irlab cannot read this check", help);
                misses.push(Diagnostic { severity: Severity::Warning, ..unread });
            }
            CheckVerdict::Met | CheckVerdict::NotTried => {}
        }
    }
    misses
}

/// A rule's id and title.
const EXPECTATION: (&str, &str) = ("test.expectation", "The diagnostics are exactly those that the file expects");
const CHECK_LINE: (&str, &str) = ("test.check-line", "The result matches the file's `CHECK` lines");

fn miss((rule, title): (&str, &str), place: Place, message: &str, help: String) -> Diagnostic {
    Diagnostic {
        severity: Severity::Error,
        rule: rule.into(),
        rule_title: title.into(),
        stated_rule: None,
        message: message.into(),
        help: Some(help),
        place: Some(place),
        origin: None,
        notes: Vec::new(),
        labels: Vec::new(),
        is_expected: false,
    }
}
