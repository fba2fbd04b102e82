//! Judges the `CHECK` lines of a pasted lit test against the result, or against what its program prints.

mod flags;
mod output;
mod script;
mod subject;

use flags::{Flags, IMPLICIT_NOT};
use irlab_ir::{Context, Source, Span, rule};
use irlab_job::run_line::{self, Command};
use irlab_protocol::{CheckLine, CheckVerdict, Place, RunReply, RunRequest};
use irlab_syntax::PrintOptions;
pub use output::{Output, judge_output, why_not_runnable};
use script::Script;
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
    flags: Flags,
    subject: Subject,
    /// How its tool prints.
    pub print: PrintOptions,
}

impl Test {
    /// Of several `RUN:` lines, the one with the request's passes counts, or else the first.
    #[inline(never)]
    pub fn read(cx: &Context, request: &RunRequest) -> Self {
        let commands = run_line::commands(&request.source);
        let passes =
            |index| run_line::of_command(cx, &commands[latest_tool(&commands, index)].text).unwrap_or_default();
        let has_our_passes = |&index: &usize| run_line::is_same(cx, &passes(index), &request.pipeline);
        let has_our_text = |&index: &usize| passes(index) == request.pipeline;
        let ours = checking(&commands).find(has_our_text).or_else(|| checking(&commands).find(has_our_passes));
        match ours.or(checking(&commands).next()) {
            Some(index) => Self::of_command(&commands, index),
            None => {
                let print = PrintOptions { generic: request.generic, ..PrintOptions::default() };
                Self { flags: Flags::read(""), subject: Subject::Ir, print }
            }
        }
    }

    fn of_command(commands: &[Command], index: usize) -> Self {
        let (piped, checker) = commands[index].text.split_once("FileCheck").unwrap_or_default();
        // Unless the tool is in its own command, FileCheck reads what the earlier ones have made since the tool ran.
        let earlier = commands[latest_tool(commands, index)..index].iter().map(|command| command.text.as_str());
        let tools = earlier.filter(|text| !text.contains("FileCheck")).chain([piped]).collect::<Vec<_>>().join(" ");
        let print = PrintOptions {
            generic: tools.contains("-mlir-print-op-generic"),
            debug_info: tools.contains("-mlir-print-debuginfo"),
            local_scope: tools.contains("-mlir-print-local-scope"),
            ..PrintOptions::default()
        };
        Self { flags: Flags::read(checker), subject: Subject::of(&tools), print }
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
        let mut script = Script::default();
        let written = self.written_lines(source);
        if let Some(flag) = self.flags.unsupported {
            script.refuse(written, format!("irlab lacks FileCheck's flag `--{flag}`"));
            return script.lines;
        }
        let flag_start = source.text.find(IMPLICIT_NOT).filter(|_| !self.flags.excluded.is_empty());
        if let Some(place) =
            flag_start.and_then(|start| source.place(Span::new(start, start + IMPLICIT_NOT.len()), None))
        {
            script.exclude(place, &self.flags.excluded);
        }
        for (place, directive) in written {
            script.add(place, &directive);
        }
        script.judge(source, output)
    }

    fn written_lines(&self, source: &Source) -> Vec<(Place, String)> {
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in source.text.split_inclusive('\n') {
            if let Some((at, directive)) = self.directive(line).filter(|_| lines.len() < MOST_LINES)
                && let Some(place) = source.place(Span::new(start + at, start + line.trim_end().len()), None)
            {
                lines.push((place, directive));
            }
            start += line.len();
        }
        lines
    }

    /// Where the directive in a comment starts, and its text with `CHECK` for its prefix.
    fn directive(&self, line: &str) -> Option<(usize, String)> {
        let comment = line[line.find("//")?..].trim_start_matches(['/', ' ', '\t']);
        let (head, _) = comment.split_once(':')?;
        let is_suffix = |rest: &&str| SUFFIXES.contains(rest) || rest.starts_with("-COUNT-");
        let name = head.trim_end_matches("{LITERAL}");
        let suffix =
            self.flags.prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix.as_str())).find(is_suffix)?;
        let rest = &comment[name.len() - suffix.len()..];
        Some((line.len() - comment.len(), format!("CHECK{}", rest.trim_end())))
    }
}

/// The index of the last command, up to this one, that calls a tool like `mlir-opt`.
fn latest_tool(commands: &[Command], index: usize) -> usize {
    commands[..=index].iter().rposition(|command| command.calls_opt).unwrap_or(0)
}

/// The indices of the commands that call FileCheck.
fn checking(commands: &[Command]) -> impl Iterator<Item = usize> {
    (0..commands.len()).filter(|&index| commands[index].text.contains("FileCheck"))
}
