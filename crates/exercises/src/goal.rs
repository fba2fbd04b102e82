//! The language of goals, which has one demand a line.

use irlab_protocol::{Exercise, Program};

use crate::cases::Case;
use crate::{FileCheck, MOST_BYTES};

const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Goal {
    pub must_verify: bool,
    pub rule_to_break: Option<String>,
    /// The functions that the student's dialect must reject.
    pub to_reject: Vec<String>,
    /// If the student is to find a pipeline, the most passes that it may have.
    pub most_passes: Option<usize>,
    pub cases: Vec<Case>,
    pub file_check: FileCheck,
    pub freedom: Freedom,
}

/// What an answer may do to the starting program, besides mending it and adding to it.
#[derive(Default)]
pub struct Freedom {
    pub to_drop: Vec<String>,
    pub to_change_signatures: bool,
    pub to_rewrite: bool,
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
    } else if prose + size(start) + solution.as_ref().map_or(0, size) > MOST_BYTES {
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
        match goal.contradiction(exercise.solution.is_some()) {
            Some(why) => Err(why.into()),
            None => Ok(goal),
        }
    }

    /// An exercise about the passes or the dialect is not solved by editing the input.
    pub fn frees_input(&self) -> bool {
        self.must_verify || self.most_passes.is_none() && self.to_reject.is_empty()
    }

    pub fn needs_result(&self) -> bool {
        self.most_passes.is_some() || !self.file_check.is_empty()
    }

    fn read_line(&mut self, line: &str) -> Result<(), String> {
        let uncommented = line.trim_start_matches('/').trim_start();
        if uncommented.starts_with("CHECK") {
            return self.file_check.add(uncommented);
        } else if line.starts_with('@') {
            self.cases.push(Case::read(line).ok_or("write it as `@name(1, 2) returns 3`")?);
            return Ok(());
        }
        let words: Vec<_> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            _ if line.is_empty() || line.starts_with("//") => {}
            ["verify"] => self.must_verify = true,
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
            ["may", "rewrite"] => self.freedom.to_rewrite = true,
            _ => {
                return Err("expected `verify`, `break RULE`, `@name(1) returns 2`, a `CHECK:` line, `pipeline`, \
                            `reject @name`, `may drop OP`, `may change signatures` or `may rewrite`"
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
            _ if self.most_passes.is_some() && self.file_check.is_empty() && !has_solution => {
                "A goal with `pipeline` needs a result to reach: add `CHECK:` lines, or keep a solution."
            }
            _ if self.freedom.to_rewrite && self.cases.is_empty() && self.file_check.is_empty() => {
                "With `may rewrite` any program would do: add a `returns` line or a `CHECK:` line."
            }
            _ => return None,
        })
    }
}
