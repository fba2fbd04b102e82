//! The language of goals, which has one demand a line.

use irlab_protocol::{Exercise, Program};

use crate::cases::Case;
use crate::{FileCheck, MOST_BYTES};

const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Goal {
    pub must_verify: bool,
    /// The student writes rewrite rules, so the cases are about what the passes make of the input.
    pub is_about_patterns: bool,
    pub rule_to_break: Option<String>,
    /// The functions that the student's dialect must reject.
    pub to_reject: Vec<String>,
    /// If the student is to find a pipeline, the most passes that it may have.
    pub most_passes: Option<usize>,
    pub cases: Vec<Case>,
    pub file_check: FileCheck,
    pub freedom: Freedom,
    /// Without its comments.
    text: String,
}

/// What an answer may do to the starting program, besides mending it and adding to it.
#[derive(Default)]
pub struct Freedom {
    pub to_drop: Vec<String>,
    pub to_change_signatures: bool,
    pub to_rewrite: bool,
    pub to_add_dead_code: bool,
}

/// Whether `text` has `@name`, and not just a longer name.
pub fn mentions_symbol(text: &str, name: &str) -> bool {
    let goes_on = |rest: &str| rest.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '_');
    text.split('@')
        .skip(1)
        .any(|rest| rest.trim_start_matches('"').strip_prefix(name).is_some_and(|rest| !goes_on(rest)))
}

/// In a `CHECK` line, `//` is part of the pattern where it could match: at its start, within a string, a regex or a
/// variable, and as one of the comments that the printer puts after a block's label.
fn without_comment(line: &str) -> &str {
    if !line.starts_with("CHECK") {
        return line.split("//").next().unwrap_or_default().trim_end();
    }
    let is_comment = |&at: &usize| {
        let (before, after) = (&line[..at], line[at + 2..].trim_start());
        let is_open = |open, close| before.matches(open).count() > before.matches(close).count();
        let is_printed = ["pred:", "preds:", "no predecessors", "{{", "[["]
            .iter()
            .any(|start| after.trim_start_matches(|it: char| it.is_ascii_digit() || it == ' ').starts_with(start));
        let is_pattern_start =
            before.split_once(':').is_none_or(|(name, rest)| rest.trim().is_empty() && name != "CHECK-EMPTY");
        let is_within = is_open("{{", "}}") || is_open("[[", "]]") || before.matches('"').count() % 2 == 1;
        !is_pattern_start && !is_within && !is_printed
    };
    let comment = line.match_indices("//").map(|(at, _)| at).find(is_comment);
    line[..comment.unwrap_or(line.len())].trim_end()
}

pub fn size(program: &Program) -> usize {
    program.source.len() + program.pipeline.len() + program.dialect.len()
}

/// Refuses an exercise that this version must not try to read.
pub fn admit(exercise: &Exercise) -> Result<(), String> {
    let Exercise { title, instructions, goal, hints, afterword, start, solution, .. } = exercise;
    let prose: usize = [title, instructions, goal, afterword].into_iter().chain(hints).map(|text| text.len() + 1).sum();
    if exercise.version > Exercise::VERSION {
        Err("This exercise was made by a newer version of irlab.".into())
    } else if hints.len() > Exercise::MOST_HINTS {
        Err(format!("This exercise has more than the limit of {} hints.", Exercise::MOST_HINTS))
    } else if prose + size(start) + solution.as_ref().map_or(0, size) > MOST_BYTES
        || exercise.solution_results.len() > 8 * MOST_BYTES
    {
        Err("This exercise is larger than the limit of 256 KiB.".into())
    } else {
        Ok(())
    }
}

impl Goal {
    pub fn of(exercise: &Exercise) -> Result<Self, String> {
        admit(exercise)?;
        let mut goal = Self::default();
        for (index, line) in exercise.goal.trim_start_matches('\u{feff}').lines().enumerate() {
            if index == MOST_LINES {
                return Err(format!("A goal has at most {MOST_LINES} lines."));
            }
            goal.read_line(line.trim()).map_err(|why| format!("Line {} of the goal: {why}.", index + 1))?;
        }
        if let Some(name) = goal.file_check.undefined_variable() {
            return Err(format!("No line of the goal defines `[[{name}]]`, as `[[{name}:.*]]` would."));
        }
        match goal.contradiction(exercise.solution.is_some() || !exercise.solution_results.is_empty()) {
            Some(why) => Err(why.into()),
            None => Ok(goal),
        }
    }

    /// An exercise about the passes or the dialect is not solved by editing the input.
    pub fn frees_input(&self) -> bool {
        !self.frees_dialect() && (self.must_verify || self.most_passes.is_none())
    }

    pub fn frees_dialect(&self) -> bool {
        self.is_about_patterns || !self.to_reject.is_empty()
    }

    pub fn needs_result(&self) -> bool {
        self.most_passes.is_some() || !self.file_check.is_empty()
    }

    pub fn asks_for_solutions_result(&self) -> bool {
        self.most_passes.is_some() && self.file_check.is_empty()
    }

    /// Whether one of its lines has the symbol.
    pub fn names(&self, symbol: &str) -> bool {
        mentions_symbol(&self.text, symbol)
    }

    fn add_case(&mut self, line: &str) -> Result<(), String> {
        let case = Case::read(line).ok_or("write it as `@name(1, 2) returns 3`")?;
        let is_same_call = |other: &&Case| other.function == case.function && other.arguments == case.arguments;
        match self.cases.iter().find(is_same_call) {
            Some(other) if *other != case => Err(format!("{case} already has to return `{}`", other.results())),
            _ => {
                self.cases.push(case);
                Ok(())
            }
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        // As in a test file, a `CHECK` line may stand in a comment.
        let directive = Some(line.trim_start_matches('/').trim_start()).filter(|rest| rest.starts_with("CHECK"));
        let line = without_comment(directive.unwrap_or(line));
        self.text.extend([line, "\n"]);
        if directive.is_some() {
            return self.file_check.add(line);
        } else if line.starts_with('@') {
            return self.add_case(line);
        }
        let words: Vec<_> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => {}
            ["verify"] => self.must_verify = true,
            ["patterns"] => self.is_about_patterns = true,
            ["break", _] if self.rule_to_break.is_some() => return Err("only one rule can be broken".into()),
            ["break", rule] if rule.contains('.') => self.rule_to_break = Some(rule.into()),
            ["break", ..] => return Err("name one rule by its id, as in `break ssa.dominance`".into()),
            ["pipeline"] => self.most_passes = Some(usize::MAX),
            ["pipeline", "of", "at", "most", count, "pass" | "passes"] => {
                self.most_passes = Some(count.parse().map_err(|_| format!("`{count}` is not a number"))?);
            }
            ["pipeline", ..] => return Err("write `pipeline`, or `pipeline of at most 3 passes`".into()),
            ["reject", ref names @ ..] if !names.is_empty() => {
                self.to_reject.extend(names.iter().map(|name| name.trim_start_matches('@').into()));
            }
            ["may", "drop", ref ops @ ..] if !ops.is_empty() => {
                self.freedom.to_drop.extend(ops.iter().map(|&op| op.into()))
            }
            ["may", "change", "signatures"] => self.freedom.to_change_signatures = true,
            ["may", "add", "dead", "code"] => self.freedom.to_add_dead_code = true,
            ["may", "rewrite"] => self.freedom.to_rewrite = true,
            _ => {
                return Err("expected `verify`, `break RULE`, `@name(1) returns 2`, a `CHECK:` line, `pipeline`, \
                            `reject @name`, `patterns`, `may drop OP`, `may change signatures`, `may add dead code` or \
                            `may rewrite`"
                    .into());
            }
        }
        Ok(())
    }

    fn contradiction(&self, has_solution: bool) -> Option<&'static str> {
        let needs_validity = self.must_verify || self.needs_result() || !self.cases.is_empty();
        let demands = [needs_validity, self.rule_to_break.is_some(), !self.to_reject.is_empty()];
        Some(match demands.into_iter().filter(|&demand| demand).count() {
            0 => "The goal asks for nothing yet.",
            2.. => "A goal with `break` or `reject` wants an invalid program, so it can ask for nothing else.",
            _ if self.is_about_patterns && self.most_passes.is_some() => {
                "A goal is about the `patterns` or about the `pipeline`, and not both."
            }
            _ if self.is_about_patterns && self.cases.is_empty() && self.file_check.is_empty() => {
                "A goal with `patterns` needs a result to reach: add a `returns` line or a `CHECK:` line."
            }
            _ if self.asks_for_solutions_result() && !has_solution => {
                "A goal with `pipeline` needs a result to reach: add `CHECK:` lines, or keep a solution."
            }
            _ if self.freedom.to_rewrite && self.cases.is_empty() && self.file_check.is_empty() && !has_solution => {
                "With `may rewrite` any program would do: add a `returns` line or a `CHECK:` line, or keep a solution."
            }
            _ if self.most_passes == Some(0) => "A pipeline of no passes leaves nothing to find.",
            _ => return None,
        })
    }
}
