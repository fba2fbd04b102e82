//! Holds an answer against a goal.

use irlab_interpreter::Interpreter;
use irlab_ir::{Diagnostic, HashSet, Ir, Op, Span};
use irlab_protocol::{Check, Exercise, Judgement, Program, Prose};
use irlab_syntax::Parsed;

use crate::cases::{Case, further_cases};
use crate::goal::{Goal, size};
use crate::outline::Outline;
use crate::reader::{Dialects, Reader, describe, read_pipeline, result, valid};
use crate::spoofing::{have_same_tokens, mask_names, strip_attributes};
use crate::{MOST_BYTES, listed, listing};

pub fn judge(dialects: Dialects, exercise: &Exercise, answer: &Program) -> Judgement {
    let reader = Reader::new(dialects, exercise);
    let checks = match Judge::new(reader, exercise) {
        Err(why) => vec![check("The exercise can be checked", Some(why))],
        Ok(_) if size(answer) > MOST_BYTES => {
            vec![check("The answer can be checked", Some("It is larger than 256 KiB.".into()))]
        }
        Ok(judge) => reader
            .read(answer, |parsed| judge.checks(answer, parsed))
            .unwrap_or_else(|why| vec![check("The dialect's definitions are valid", Some(why))]),
    };
    Judgement { checks }
}

fn check(title: impl Into<String>, missing: Option<String>) -> Check {
    Check { title: title.into(), listing: Vec::new(), missing }
}

/// For a check that needs a valid program, while there is none.
fn waiting() -> Option<String> {
    Some(String::new())
}

struct Judge<'e> {
    exercise: &'e Exercise,
    goal: Goal,
    start: Outline,
    further_cases: Vec<Case>,
    /// What the solution's passes leave, if the goal is to reach just that.
    wanted_result: Option<String>,
}

impl<'e> Judge<'e> {
    fn new(reader: Reader, exercise: &'e Exercise) -> Result<Self, String> {
        let goal = Goal::of(exercise)?;
        let start = match reader.read(&exercise.start, |parsed| Outline::of(&parsed, &goal.freedom)) {
            // The definitions may be what there is to mend.
            Err(_) if !goal.to_reject.is_empty() => Outline::default(),
            start => start?,
        };
        let mut judge = Self { exercise, goal, start, further_cases: Vec::new(), wanted_result: None };
        if let Some(solution) = &exercise.solution {
            reader.read(solution, |parsed| judge.learn(solution, parsed))??;
        }
        Ok(judge)
    }

    /// What the solution does, an answer may do too.
    fn learn(&mut self, solution: &Program, mut parsed: Parsed) -> Result<(), String> {
        let outline = Outline::of(&parsed, &self.goal.freedom);
        self.start.loopholes.extend(outline.loopholes);
        self.start.attribute_names.extend(outline.attribute_names);
        let module = valid(&parsed);
        if let Some(module) = module {
            self.further_cases = further_cases(&self.goal.cases, &mut Interpreter::new(&mut parsed.ir), module);
        }
        if self.goal.most_passes.is_some() && self.goal.file_check.is_empty() {
            let module = module.ok_or("The solution does not verify.")?;
            self.wanted_result = Some(result(&mut parsed.ir, module, &solution.pipeline)?);
        }
        Ok(())
    }

    fn checks(&self, answer: &Program, mut parsed: Parsed) -> Vec<Check> {
        let (goal, module) = (&self.goal, valid(&parsed));
        let tampering = self.tampering(answer, &parsed.ir);
        let outline = goal.frees_input().then(|| Outline::of(&parsed, &goal.freedom));
        let mut checks = Vec::new();
        if let Some(rule) = &goal.rule_to_break {
            checks.push(check(
                format!("The input breaks the rule `{rule}`, and no other"),
                self.misses_rule(rule, &parsed),
            ));
        } else if !goal.to_reject.is_empty() {
            checks.extend(self.rejections(&parsed));
        } else if goal.frees_input() || module.is_none() {
            let first_error = parsed.errors.first().map(|error| format!("On {}", describe(&parsed.ir, error)));
            checks.push(check("The input verifies", first_error));
        }
        checks.extend(self.calls(&mut parsed.ir, module));
        if let Some(most) = goal.most_passes.filter(|&most| most < usize::MAX) {
            let count = read_pipeline(parsed.ir.cx, &answer.pipeline).map_or(0, |pipeline| pipeline.passes().len());
            let title = format!("The pipeline has at most {most} {}", if most == 1 { "pass" } else { "passes" });
            checks.push(check(title, (count > most).then(|| format!("It has {count}."))));
        }
        if goal.needs_result() {
            checks.push(self.reached_result(answer, &mut parsed.ir, module));
        }

        // In the middle of an edit much is missing, so this comes up only when it is all that is wrong.
        let is_met = checks.iter().all(|check| check.missing.is_none());
        let loss =
            outline.filter(|_| is_met).and_then(|it| self.start.loss(&it, &goal.freedom, goal.rule_to_break.is_some()));
        checks.extend(loss.map(|loss| check("The program is kept whole", Some(loss))));
        checks.extend(tampering);
        checks
    }

    /// A change to a part that the exercise is not about.
    fn tampering(&self, answer: &Program, ir: &Ir) -> Option<Check> {
        let (goal, start) = (&self.goal, &self.exercise.start);
        let passes = |program: &Program| read_pipeline(ir.cx, &program.pipeline).ok().map(|it| it.to_string());
        let (part, advice) = if !goal.frees_input() && !have_same_tokens(&start.source, &answer.source) {
            (
                "input stays",
                format!("This exercise is about the {}.", if goal.to_reject.is_empty() { "passes" } else { "dialect" }),
            )
        } else if goal.to_reject.is_empty() && start.dialect.trim() != answer.dialect.trim() {
            ("dialect stays", "This exercise is not about the definitions.".into())
        } else if goal.most_passes.is_none() && goal.needs_result() && passes(start) != passes(answer) {
            let wanted = if start.pipeline.is_empty() { "empty".into() } else { format!("`{}`", start.pipeline) };
            ("pipeline stays", format!("It has to be {wanted}."))
        } else {
            return None;
        };
        Some(check(format!("The {part} as it was"), Some(format!("{advice} Undo that change, or start over."))))
    }

    fn misses_rule(&self, rule: &str, parsed @ Parsed { ir, errors, .. }: &Parsed) -> Option<String> {
        let symbols = SymbolSpans::of(parsed);
        let is_in_new_code = |error: &Diagnostic| {
            self.start.has_symbols() && symbols.around(error).is_some_and(|name| !self.start.has_symbol(name))
        };
        match errors.iter().find(|error| error.rule.id != rule) {
            Some(other) => Some(format!("It breaks `{}`, on {}", other.rule.id, describe(ir, other))),
            None if errors.is_empty() => Some("It still verifies.".into()),
            None if errors.iter().all(|error| is_in_new_code(error)) => {
                Some("Break it in the code that you were given, rather than in a new function.".into())
            }
            None => None,
        }
    }

    fn rejections(&self, parsed @ Parsed { ir, errors, .. }: &Parsed) -> [Check; 2] {
        let (symbols, names) = (SymbolSpans::of(parsed), &self.goal.to_reject);
        // Text that no longer parses has not been rejected by a rule.
        let victim = |error: &Diagnostic| symbols.around(error).filter(|_| !error.rule.id.starts_with("syntax."));
        let rejected: HashSet<_> = errors.iter().filter_map(|error| victim(error)).collect();
        let accepted: Vec<_> = names.iter().filter(|name| !rejected.contains(name.as_str())).collect();
        let stray =
            errors.iter().find(|error| victim(error).is_none_or(|victim| names.iter().all(|name| name != victim)));
        let with_at = |names: Vec<&String>| listed(names.into_iter().map(|name| format!("@{name}")));
        let missing = (!accepted.is_empty()).then(|| format!("It still accepts {}.", with_at(accepted)));
        [
            check(format!("The verifier rejects {}", with_at(names.iter().collect())), missing),
            check("It accepts all the rest", stray.map(|error| format!("On {}", describe(ir, error)))),
        ]
    }

    fn calls(&self, ir: &mut Ir, module: Option<Op>) -> Vec<Check> {
        let mut interpreter = Interpreter::new(ir);
        let (mut checks, mut is_stuck) = (Vec::new(), false);
        for case in &self.goal.cases {
            let missing = module.filter(|_| !is_stuck).map_or_else(waiting, |module| {
                let miss = case.check(&mut interpreter, module).err()?;
                is_stuck = miss.is_over_budget;
                Some(miss.message)
            });
            checks.push(check(format!("{case} returns `{}`", case.results()), missing));
        }
        if let Some(module) = module.filter(|_| checks.iter().all(|check| check.missing.is_none())) {
            let counterexample = self.further_cases.iter().find_map(|case| {
                let miss = case.check(&mut interpreter, module).err().filter(|miss| !miss.is_over_budget)?;
                Some(format!("{case} has to return `{}`. {}", case.results(), miss.message))
            });
            checks.extend(counterexample.map(|miss| check("It is right for other arguments too", Some(miss))));
        }
        checks
    }

    fn reached_result(&self, answer: &Program, ir: &mut Ir, module: Option<Op>) -> Check {
        let mut compare = |module| {
            strip_attributes(ir, module, &self.start.attribute_names, &self.exercise.goal);
            let text = result(ir, module, &answer.pipeline)?;
            match &self.wanted_result {
                _ if text.len() > 4 * MOST_BYTES => Err("The result is larger than 1 MiB.".into()),
                Some(wanted) => first_difference(&text, wanted).map_or(Ok(()), Err),
                None => self.goal.file_check.check(&mask_names(&text, &answer.source, self.exercise)),
            }
        };
        let (title, listing): (_, Prose) = match &self.wanted_result {
            Some(wanted) => ("The passes give this result", listing::mlir(wanted)),
            None => (
                "The result matches these lines",
                listing::plain(&self.goal.file_check.lines().collect::<Vec<_>>().join("\n")),
            ),
        };
        Check { listing: vec![listing], ..check(title, module.map_or_else(waiting, |module| compare(module).err())) }
    }
}

/// Where the text of each symbol starts and ends, in order. Modules are looked into.
struct SymbolSpans<'c>(Vec<(Span, &'c str)>);

impl<'c> SymbolSpans<'c> {
    fn of(Parsed { ir, module, .. }: &Parsed<'c>) -> Self {
        let mut spans = Vec::new();
        let mut visit = |op| {
            let is_module = ir.is(op, "builtin.module");
            if let Some(name) = ir.symbol_name(op).filter(|_| !is_module) {
                // An op's own span ends where its regions begin.
                let ends =
                    ir.pre_order(op).into_iter().map(|inner| ir.loc(inner).span).filter(|&it| it != Span::NOWHERE);
                let span = ir.loc(op).span;
                spans.push((
                    Span { end: ends.map(|it| it.end).max().unwrap_or(span.end), ..span },
                    ir.cx.name_str(name),
                ));
            }
            is_module
        };
        module.iter().for_each(|&module| ir.walk(module, &mut visit));
        Self(spans)
    }

    fn around(&self, error: &Diagnostic) -> Option<&'c str> {
        let at = error.loc.span.start;
        let &(span, name) = self.0[..self.0.partition_point(|(span, _)| span.start <= at)].last()?;
        (at <= span.end).then_some(name)
    }
}

fn first_difference(text: &str, wanted: &str) -> Option<String> {
    let (mut lines, mut wanted) = (text.lines().map(str::trim), wanted.lines().map(str::trim));
    let pairs = std::iter::from_fn(|| Some((lines.next(), wanted.next())).filter(|pair| *pair != (None, None)));
    let (index, (line, wanted)) = pairs.enumerate().find(|(_, (line, wanted))| line != wanted)?;
    let quote = |line: Option<&str>| line.map_or("nothing".into(), |line| format!("`{line}`"));
    Some(format!("Line {} of the result has {}, where {} should be.", index + 1, quote(line), quote(wanted)))
}
