//! `// expected-error@+1 {{text}}`: the diagnostics that a test file says it produces.

use std::collections::BTreeMap;

use irlab_ir::{Source, Span, rule};
use irlab_protocol::{Diagnostic, Note, Severity};
use regex_lite::Regex;

use crate::report;

rule! {
    /// A test of the verifier names each diagnostic that it should get, in a comment beside the line. It
    /// fails if one is missing, because the rule has stopped working, and if there is any other, because
    /// then it may be passing for the wrong reason.
    EXPECTATION = "test.expectation", "The diagnostics are exactly those that the file expects",
    bad: "// expected-error@+1 {{out of range}}\n%c = arith.constant 100 : i8",
    good: "// expected-error@+1 {{out of range}}\n%c = arith.constant 300 : i8",
    args: ["--verify-diagnostics"],
}

const DESIGNATOR: &str =
    r"expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}$";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// A diagnostic that nothing expects is an error.
    All,
    OnlyExpected,
}

struct Expectation<'s> {
    kind: &'s str,
    text: &'s str,
    pattern: Option<Regex>,
    span: Span,
    is_met: bool,
}

pub struct Expectations<'s> {
    source: &'s Source<'s>,
    strictness: Strictness,
    all: Vec<Expectation<'s>>,
    /// Indices into `all`, by the line that they are about. `None` is an unknown location.
    by_line: BTreeMap<Option<i64>, Vec<usize>>,
    failures: Vec<Diagnostic>,
}

/// Text in `{{ }}` is a regular expression, and the rest is literal.
fn compile(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((literal, rest)) = text.split_once("{{") {
        let (expression, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}({expression})", regex_lite::escape(literal));
        text = rest;
    }
    Regex::new(&format!("(?s){pattern}{}", regex_lite::escape(text))).map_err(|error| format!("invalid regex: {error}"))
}

impl<'s> Expectations<'s> {
    #[inline(never)]
    pub fn read(source: &'s Source<'s>, strictness: Strictness) -> Self {
        let mut this = Self { source, strictness, all: Vec::new(), by_line: BTreeMap::new(), failures: Vec::new() };
        let designator = Regex::new(DESIGNATOR).expect("the pattern is valid");
        let (mut above, mut waiting) = (1, Vec::new());
        for (number, span) in (1..).map_while(|number| Some((i64::from(number), source.line(number)?))) {
            let line = source.text[span.range()].trim_end();
            let Some(parts) = line.contains("expected-").then(|| designator.captures(line)).flatten() else {
                above = number;
                waiting.drain(..).for_each(|index| this.by_line.entry(Some(number)).or_default().push(index));
                continue;
            };
            let part = |index| parts.get(index).map_or("", |part| part.as_str());
            let span = Span::new(span.start as usize + line.len() - part(0).len(), span.start as usize + line.len());
            let pattern = match (!part(2).is_empty()).then(|| compile(part(4))).transpose() {
                Ok(pattern) => pattern,
                Err(message) => {
                    this.fail_at(span, message);
                    continue;
                }
            };
            let list = match part(3) {
                "below" => &mut waiting,
                "above" => this.by_line.entry(Some(above)).or_default(),
                "unknown" => this.by_line.entry(None).or_default(),
                offset => this.by_line.entry(Some(number.saturating_add(offset.parse().unwrap_or(0)))).or_default(),
            };
            list.push(this.all.len());
            this.all.push(Expectation { kind: part(1), text: part(4), pattern, span, is_met: false });
        }
        this
    }

    fn fail_at(&mut self, span: Span, message: String) {
        self.failures.push(report::plain(self.source, &irlab_ir::Diagnostic::error(&EXPECTATION, span, message)));
    }

    /// Matches a diagnostic, and each of its notes. Says whether it was expected.
    #[inline(never)]
    pub fn check(&mut self, diagnostic: &Diagnostic) -> bool {
        let Diagnostic { severity, message, place, origin, .. } = diagnostic;
        let is_expected =
            self.check_one(severity.name(), &Note { message: message.clone(), place: *place, origin: origin.clone() });
        diagnostic.notes.iter().for_each(|note| _ = self.check_one("note", note));
        is_expected
    }

    fn check_one(&mut self, kind: &str, Note { message, place, origin }: &Note) -> bool {
        let line = match origin.as_deref() {
            None => Some(place.map_or(0, |place| place.line.into())),
            Some("<unknown>:0") => None,
            Some(origin) => Some(
                origin
                    .strip_prefix(self.source.name)
                    .and_then(|rest| rest.split(':').nth(1)?.parse().ok())
                    .unwrap_or(0),
            ),
        };
        let mut near_miss = None;
        for &index in self.by_line.get(&line).into_iter().flatten() {
            let expected = &mut self.all[index];
            if expected
                .pattern
                .as_ref()
                .map_or_else(|| message.contains(expected.text), |pattern| pattern.is_match(message))
            {
                if expected.kind == kind {
                    expected.is_met = true;
                    return true;
                }
                near_miss = Some((expected.span, expected.kind));
            }
        }
        match near_miss {
            _ if self.strictness == Strictness::OnlyExpected => {}
            Some((span, expected)) => {
                self.fail_at(span, format!("'{kind}' diagnostic emitted when expecting a '{expected}'"))
            }
            None => self.failures.push(Diagnostic {
                stated_rule: None,
                severity: Severity::Error,
                rule: EXPECTATION.id.into(),
                rule_title: EXPECTATION.title.into(),
                message: format!("unexpected {kind}: {message}"),
                help: None,
                place: *place,
                origin: origin.clone(),
                notes: Vec::new(),
                labels: Vec::new(),
                is_expected: false,
            }),
        }
        false
    }

    pub fn verdicts(&self) -> Vec<irlab_protocol::Expectation> {
        let verdict = |each: &Expectation| {
            Some(irlab_protocol::Expectation { place: self.source.place(each.span, None)?, is_met: each.is_met })
        };
        self.all.iter().filter_map(verdict).collect()
    }

    /// What was unexpected, and then what was expected and did not come.
    pub fn failures(mut self) -> Vec<Diagnostic> {
        for Expectation { kind, text, span, .. } in
            std::mem::take(&mut self.all).into_iter().filter(|expected| !expected.is_met)
        {
            self.fail_at(span, format!("expected {kind} \"{text}\" was not produced"));
        }
        self.failures
    }
}
