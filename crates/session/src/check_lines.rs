//! Judges the `CHECK` lines of a pasted lit test against the result.

use irlab_exercises::FileCheck;
use irlab_ir::{Context, Source, Span, rule};
use irlab_job::run_line;
use irlab_protocol::{CheckLine, CheckVerdict, RunRequest};
use irlab_syntax::PrintOptions;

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
    /// How its tool prints.
    pub print: PrintOptions,
}

impl Test {
    /// Of several `RUN:` lines, the one with the request's passes counts, or else the first.
    #[inline(never)]
    pub fn read(cx: &Context, request: &RunRequest) -> Self {
        let commands = run_line::commands(&request.source);
        let checking = || commands.iter().filter(|command| command.contains("FileCheck"));
        let has_our_passes = |command: &&String| {
            run_line::is_same(cx, &run_line::of_command(cx, command).unwrap_or_default(), &request.pipeline)
        };
        let command = checking().find(has_our_passes).or(checking().next()).map_or("", String::as_str);
        let (piped, checker) = command.split_once("FileCheck").unwrap_or_default();
        // Unless the tool is in its own command, FileCheck reads what the earlier ones have made.
        let earlier = commands.iter().take_while(|other| *other != command && !piped.starts_with("opt "));
        let earlier = earlier.filter(|other| !command.is_empty() && !other.contains("FileCheck"));
        let tool = &earlier.map(String::as_str).chain([piped]).collect::<Vec<_>>().join(" ");
        let print = PrintOptions {
            generic: if command.is_empty() { request.generic } else { tool.contains("-mlir-print-op-generic") },
            debug_info: tool.contains("-mlir-print-debuginfo"),
            local_scope: tool.contains("-mlir-print-local-scope"),
            ..PrintOptions::default()
        };
        Self { prefixes: if prints_only_ir(tool) { prefixes(checker) } else { Vec::new() }, print }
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
            lines[index].verdict = verdict;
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

/// With `2>`, the lines are about the tool's messages. After a runner or a translator, they are about what that prints.
fn prints_only_ir(tools: &str) -> bool {
    let is_other_program = |word: &str| {
        ["-runner", "-translate"].iter().any(|end| word.ends_with(end))
            || matches!(word, "lli" | "%lli")
            || word.starts_with("./") && word.ends_with(".out")
    };
    let reads_messages = tools.split("2>").skip(1).any(|target| !target.trim_start().starts_with("/dev/null"));
    !reads_messages && !tools.split([' ', '\t', '|', ';']).any(is_other_program)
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
