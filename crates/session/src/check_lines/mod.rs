//! Judges the `CHECK` lines of a pasted lit test against the result, or against what its program prints.

mod output;
mod subject;

use irlab_exercises::FileCheck;
use irlab_ir::{Context, Source, Span, rule};
use irlab_job::run_line::{self, Command};
use irlab_protocol::{CheckLine, CheckVerdict, RunReply, RunRequest};
use irlab_syntax::PrintOptions;
pub use output::{Output, judge_output, why_not_runnable};
use subject::Subject;

rule! {
    /// A lit test pipes its result to FileCheck, which looks for the pattern of each `CHECK` comment in turn. A
    /// pattern that is missing, or is not where its suffix demands, fails the test. The comments are written for the
    /// passes of the `RUN:` line, so other passes may well miss them.
    pub CHECK_LINE = "test.check-line", "The result matches the file's `CHECK` lines",
}

const MOST_LINES: usize = 10_000;
const SUFFIXES: [&str; 7] = ["", "-NEXT", "-SAME", "-EMPTY", "-NOT", "-DAG", "-LABEL"];

/// What a test's `RUN:` line hands to FileCheck.
pub struct Test {
    prefixes: Vec<String>,
    subject: Subject,
    /// How its tool prints.
    pub print: PrintOptions,
}

impl Test {
    /// Of several `RUN:` lines, the one with the request's passes counts, or else the first.
    #[inline(never)]
    pub fn read(cx: &Context, request: &RunRequest) -> Self {
        let commands = run_line::commands(&request.source);
        let has_our_passes = |&index: &usize| {
            let passes = run_line::of_command(cx, &commands[index].text).unwrap_or_default();
            run_line::is_same(cx, &passes, &request.pipeline)
        };
        match checking(&commands).find(has_our_passes).or(checking(&commands).next()) {
            Some(index) => Self::of_command(&commands, index),
            None => {
                let print = PrintOptions { generic: request.generic, ..PrintOptions::default() };
                Self { prefixes: prefixes(""), subject: Subject::Ir, print }
            }
        }
    }

    fn of_command(commands: &[Command], index: usize) -> Self {
        let (piped, checker) = commands[index].text.split_once("FileCheck").unwrap_or_default();
        // Unless the tool is in its own command, FileCheck reads what the earlier ones have made since the tool ran.
        let start = commands[..=index].iter().rposition(|command| command.calls_opt).unwrap_or(0);
        let earlier = commands[start..index].iter().map(|command| command.text.as_str());
        let tools = earlier.filter(|text| !text.contains("FileCheck")).chain([piped]).collect::<Vec<_>>().join(" ");
        let print = PrintOptions {
            generic: tools.contains("-mlir-print-op-generic"),
            debug_info: tools.contains("-mlir-print-debuginfo"),
            local_scope: tools.contains("-mlir-print-local-scope"),
            ..PrintOptions::default()
        };
        Self { prefixes: prefixes(checker), subject: Subject::of(&tools), print }
    }

    pub fn is_about_ir(&self) -> bool {
        self.subject == Subject::Ir
    }

    /// Says what else the lines are about. Those that running a function cannot match are reported as not tried.
    #[inline(never)]
    pub fn report_subject(&self, source: &Source, reply: &mut RunReply) {
        let lines = self.judge(source, "");
        if lines.is_empty() {
            return;
        }
        reply.check_subject = self.subject.describe();
        if !matches!(self.subject, Subject::Run { .. }) {
            reply.checks =
                lines.into_iter().map(|line| CheckLine { verdict: CheckVerdict::NotTried, ..line }).collect();
        }
    }

    #[inline(never)]
    pub fn judge(&self, source: &Source, output: &str) -> Vec<CheckLine> {
        let (mut check, mut lines, mut added) = (FileCheck::default(), Vec::new(), Vec::new());
        let (mut start, mut has_gap, mut before_gaps) = (0, false, Vec::new());
        for line in source.text.split_inclusive('\n') {
            let found = self.directive(line).filter(|_| lines.len() < MOST_LINES);
            if let Some((at, directive)) = found
                && let Some(place) = source.place(Span::new(start + at, start + line.trim_end().len()), None)
            {
                // The lines after one that cannot be read count on its match, up to the next label.
                has_gap &= !directive.starts_with("CHECK-LABEL");
                let mut verdict = CheckVerdict::NotTried;
                if !has_gap {
                    match check.add(&directive) {
                        Ok(()) => added.push(lines.len()),
                        Err(why) => {
                            (verdict, has_gap) = (CheckVerdict::NotUnderstood(why), true);
                            before_gaps.push(added.len());
                        }
                    }
                }
                lines.push(CheckLine { place, verdict });
            }
            start += line.len();
        }
        let mut verdicts = check.verdicts(output);
        // A `CHECK-NOT` ends at the next match, which is not known if a gap follows.
        let is_negative: Vec<bool> = check.lines().map(|line| line.starts_with("CHECK-NOT")).collect();
        for gap in before_gaps {
            for index in (0..gap).rev().take_while(|&index| is_negative[index]) {
                verdicts[index] = CheckVerdict::NotTried;
            }
        }
        for (index, verdict) in added.into_iter().zip(verdicts) {
            let line = &mut lines[index];
            line.verdict = match verdict {
                CheckVerdict::Missed(why) => {
                    let name = source.text[line.place.start as usize..].split(':').next().unwrap_or_default();
                    CheckVerdict::Missed(with_directive_name(&why, name))
                }
                other => other,
            };
        }
        lines
    }

    /// Where the directive in a comment starts, and its text with `CHECK` for its prefix.
    fn directive(&self, line: &str) -> Option<(usize, String)> {
        let comment = line[line.find("//")?..].trim_start_matches(['/', ' ', '\t']);
        let (head, _) = comment.split_once(':')?;
        let is_suffix = |rest: &&str| SUFFIXES.contains(rest) || rest.starts_with("-COUNT-");
        let name = head.trim_end_matches("{LITERAL}");
        let suffix = self.prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix.as_str())).find(is_suffix)?;
        let rest = &comment[name.len() - suffix.len()..];
        Some((line.len() - comment.len(), format!("CHECK{}", rest.trim_end())))
    }
}

/// The matcher knows every prefix as `CHECK`, and its message first quotes the line that has failed.
fn with_directive_name(message: &str, name: &str) -> String {
    let Some((before, quoted)) = message.split_once("`CHECK") else { return message.into() };
    format!("{before}`{name}{}", &quoted[quoted.find(':').unwrap_or_default()..])
}

/// The indices of the commands that call FileCheck.
fn checking(commands: &[Command]) -> impl Iterator<Item = usize> {
    (0..commands.len()).filter(|&index| commands[index].text.contains("FileCheck"))
}

/// From the flags of FileCheck.
fn prefixes(flags: &str) -> Vec<String> {
    let mut prefixes = Vec::new();
    let mut words = flags.split([' ', '\t', '=', '"', '\'']).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        if word.trim_start_matches('-').starts_with("check-prefix") {
            prefixes.extend(words.next().unwrap_or_default().split(',').map(String::from));
        }
    }
    if prefixes.is_empty() { vec!["CHECK".into()] } else { prefixes }
}
