//! Hands a test's lines to the matcher, and gives each its verdict.

use irlab_exercises::FileCheck;
use irlab_ir::Source;
use irlab_protocol::{CheckLine, CheckVerdict, Place};

#[derive(Default)]
pub struct Script {
    pub lines: Vec<CheckLine>,
    check: FileCheck,
    /// For each of the matcher's directives, the index of its line.
    owners: Vec<usize>,
    /// The lines after one that cannot be read count on its match, up to the next label.
    has_gap: bool,
    /// The number of directives before each gap.
    before_gaps: Vec<usize>,
    /// The directives that come first and after each match. The first line stands for them all.
    implicit: Vec<String>,
}

impl Script {
    /// Tries none of the lines, and says why at the first.
    pub fn refuse(&mut self, written: Vec<(Place, String)>, why: String) {
        self.lines.extend(written.into_iter().map(|(place, _)| CheckLine { place, verdict: CheckVerdict::NotTried }));
        if let Some(first) = self.lines.first_mut() {
            first.verdict = CheckVerdict::NotUnderstood(why);
        }
    }

    /// It comes before any other line.
    pub fn exclude(&mut self, place: Place, patterns: &[String]) {
        self.lines.push(CheckLine { place, verdict: CheckVerdict::Met });
        self.implicit = patterns.iter().map(|pattern| format!("CHECK-NOT: {pattern}")).collect();
        self.add_implicit();
    }

    fn add_implicit(&mut self) {
        for directive in &self.implicit {
            match self.check.add(directive) {
                Ok(()) => self.owners.push(0),
                Err(why) => self.lines[0].verdict = CheckVerdict::NotUnderstood(why),
            }
        }
    }

    pub fn add(&mut self, place: Place, directive: &str) {
        self.has_gap &= !directive.starts_with("CHECK-LABEL");
        if self.has_gap {
            return self.lines.push(CheckLine { place, verdict: CheckVerdict::NotTried });
        }
        if let Err(why) = self.check.add(directive) {
            self.has_gap = true;
            self.before_gaps.push(self.owners.len());
            return self.lines.push(CheckLine { place, verdict: CheckVerdict::NotUnderstood(why) });
        }
        self.owners.push(self.lines.len());
        self.lines.push(CheckLine { place, verdict: CheckVerdict::Met });
        if !directive.starts_with("CHECK-NOT") && !directive.starts_with("CHECK-DAG") {
            self.add_implicit();
        }
    }

    pub fn judge(mut self, source: &Source, output: &str) -> Vec<CheckLine> {
        let mut verdicts = self.check.verdicts(output);
        // A `CHECK-NOT` ends at the next match, which is not known if a gap follows.
        let is_negative: Vec<bool> = self.check.lines().map(|line| line.starts_with("CHECK-NOT")).collect();
        for gap in self.before_gaps {
            for index in (0..gap).rev().take_while(|&index| is_negative[index]) {
                verdicts[index] = CheckVerdict::NotTried;
            }
        }
        for (owner, verdict) in self.owners.into_iter().zip(verdicts) {
            let line = &mut self.lines[owner];
            match (&line.verdict, verdict) {
                (CheckVerdict::Met | CheckVerdict::NotTried, CheckVerdict::Missed(why)) => {
                    let written = &source.text[line.place.start as usize..line.place.end as usize];
                    let name = written.split(':').next().unwrap_or_default();
                    line.verdict = CheckVerdict::Missed(with_directive_name(&why, name));
                }
                (CheckVerdict::Met, CheckVerdict::NotTried) => line.verdict = CheckVerdict::NotTried,
                _ => {}
            }
        }
        self.lines
    }
}

/// The matcher knows every prefix as `CHECK`, and its message first quotes the line that has failed.
fn with_directive_name(message: &str, name: &str) -> String {
    let Some((before, quoted)) = message.split_once("`CHECK") else { return message.into() };
    format!("{before}`{name}{}", &quoted[quoted.find(':').unwrap_or_default()..])
}
