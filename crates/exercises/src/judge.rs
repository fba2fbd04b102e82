//! Holds an answer against a goal.

use std::sync::LazyLock;

use irlab_interpreter::{Cause, Datum};
use irlab_ir::{Ir, Op};
use irlab_protocol::{Check, Exercise, Judgement, Program, Prose};
use irlab_syntax::Parsed;

use crate::decoys::Decoys;
use crate::goal::size;
use crate::outline::{Leeway, Outline};
use crate::reader::{Dialects, describe, read_pipeline, result, run_passes, valid};
use crate::reference::Reference;
use crate::spoofing::{have_same_tokens, mask_names, strip_attributes};
use crate::task::Task;
use crate::{MOST_BYTES, listing, violations};

pub fn judge(dialects: Dialects, exercise: &Exercise, answer: &Program) -> Judgement {
    let checks = Task::new(dialects, exercise).and_then(|task| task.checks(answer));
    Judgement { checks: checks.unwrap_or_else(|why| vec![check("The exercise can be checked", Some(why))]) }
}

pub fn check(title: impl Into<String>, missing: Option<String>) -> Check {
    Check { title: title.into(), listing: Vec::new(), missing }
}

/// For a check that needs a valid program, while there is none.
fn waiting() -> Option<String> {
    Some(String::new())
}

fn are_met(checks: &[Check]) -> bool {
    checks.iter().all(|check| check.missing.is_none())
}

pub struct Judge<'j> {
    pub task: &'j Task<'j>,
    pub reference: &'j Reference,
    pub has_solution: bool,
    /// The solution, if the reference lacks its meaning so far. Most answers fail before that is needed.
    pub solution_to_run: Option<&'j Program>,
}

static NO_SOLUTION: LazyLock<Reference> = LazyLock::new(Reference::default);

impl<'j> Judge<'j> {
    pub fn new(task: &'j Task, reference: Option<&'j Reference>) -> Self {
        Self {
            task,
            reference: reference.unwrap_or(&NO_SOLUTION),
            has_solution: reference.is_some(),
            solution_to_run: None,
        }
    }

    pub fn checks(&self, answer: &Program) -> Vec<Check> {
        if size(answer) > MOST_BYTES {
            return vec![check("The answer can be checked", Some("It is larger than 256 KiB.".into()))];
        }
        let read =
            self.task.reader.read(answer, |parsed| (self.tampering(answer, &parsed.ir), self.demands(answer, parsed)));
        let (tampering, mut checks) = match read {
            Ok(read) => read,
            Err(why) => return vec![check("The dialect's definitions are valid", Some(why))],
        };
        // In the middle of an edit much is missing, so these come up only when they are all that is wrong.
        if are_met(&checks) {
            checks.extend(self.task.reader.read(answer, |parsed| self.dodge(answer, parsed)).ok().flatten());
        }
        checks.extend(tampering);
        checks
    }

    /// A check for each line of the goal.
    fn demands(&self, answer: &Program, mut parsed: Parsed) -> Vec<Check> {
        let (goal, module) = (&self.task.goal, valid(&parsed));
        let mut checks = Vec::new();
        if let Some(rule) = &goal.rule_to_break {
            checks.push(violations::breach(rule, &parsed, &self.task.start, self.reference.adds_no_ops));
        } else if !goal.to_reject.is_empty() {
            checks.extend(violations::rejections(&goal.to_reject, &parsed));
        } else if goal.frees_input() || module.is_none() {
            let first_error = parsed.errors.first().map(|error| format!("On {}", describe(&parsed.ir, error)));
            checks.push(check("The input verifies", first_error));
        }
        if goal.is_about_patterns {
            checks.extend(self.calls_after_passes(answer, parsed.ir.clone(), module));
        } else {
            checks.extend(self.calls(&mut parsed.ir, module));
        }
        if let Some(most) = goal.most_passes.filter(|&most| most < usize::MAX) {
            let count = read_pipeline(parsed.ir.cx, &answer.pipeline).map_or(0, |pipeline| pipeline.passes().len());
            let title = format!("The pipeline has at most {most} {}", if most == 1 { "pass" } else { "passes" });
            checks.push(check(title, (count > most).then(|| format!("It has {count}."))));
        }
        if goal.needs_result() {
            checks.push(self.reached_result(answer, &mut parsed.ir, module));
        }
        checks
    }

    /// The way in which an answer that meets each line of the goal still does not solve the exercise.
    fn dodge(&self, answer: &Program, mut parsed: Parsed) -> Option<Check> {
        let Task { goal, start, reader, exercise, .. } = self.task;
        let learnt = self.solution_to_run.and_then(|solution| self.task.meaning(solution).ok());
        let meaning = learnt.as_ref().unwrap_or(&self.reference.meaning);
        if goal.is_about_patterns {
            let module = valid(&parsed)?;
            run_passes(&mut parsed.ir, module, &answer.pipeline).ok()?;
            let miss = meaning.calls.compare(&mut parsed.ir, module, &goal.cases).err()?;
            return Some(check("It is right for other arguments too", Some(miss)));
        } else if !goal.frees_input() {
            let miss = meaning.probes.compare(*reader, &answer.dialect).err()?;
            return Some(check("It judges other ops rightly too", Some(miss)));
        }
        let (outline, module) = (Outline::of(&parsed, &goal.freedom), valid(&parsed));
        let comparison =
            module.map_or(Ok(Vec::new()), |module| meaning.calls.compare(&mut parsed.ir, module, &goal.cases));
        let agreeing = match comparison {
            Ok(agreeing) => agreeing,
            Err(miss) => return Some(check("It is right for other arguments too", Some(miss))),
        };
        // Where passes are to do the work, writing down their result has the right meaning and is no answer.
        let is_about_passes =
            goal.needs_result() && !(exercise.start.pipeline.is_empty() && answer.pipeline.is_empty());
        let leeway = Leeway {
            freedom: &goal.freedom,
            is_broken: goal.rule_to_break.is_some(),
            loopholes: &self.reference.loopholes,
            proven: if is_about_passes { &[] } else { &agreeing },
        };
        if let Some(loss) = start.loss(&outline, &leeway) {
            return Some(check("The program is kept whole", Some(loss)));
        }
        let name = meaning.flows.first_difference(&parsed.ir, module?)?;
        let advice = format!("`@{name}` has another data flow. Check which value goes to which operand.");
        Some(check("Its ops are connected as in the solution", Some(advice)))
    }

    /// A change to a part that the exercise is not about.
    fn tampering(&self, answer: &Program, ir: &Ir) -> Option<Check> {
        let (goal, start) = (&self.task.goal, &self.task.exercise.start);
        let passes = |program: &Program| read_pipeline(ir.cx, &program.pipeline).ok().map(|it| it.to_string());
        let (part, advice) = if !goal.frees_input() && !have_same_tokens(&start.source, &answer.source) {
            (
                "input stays",
                format!("This exercise is about the {}.", if goal.frees_dialect() { "dialect" } else { "passes" }),
            )
        } else if !goal.frees_dialect() && start.dialect.trim() != answer.dialect.trim() {
            ("dialect stays", "This exercise is not about the definitions.".into())
        } else if goal.most_passes.is_none()
            && (goal.needs_result() || goal.is_about_patterns)
            && passes(start) != passes(answer)
        {
            let wanted = if start.pipeline.is_empty() { "empty".into() } else { format!("`{}`", start.pipeline) };
            ("pipeline stays", format!("It has to be {wanted}."))
        } else {
            return None;
        };
        Some(check(format!("The {part} as it was"), Some(format!("{advice} Undo that change, or start over."))))
    }

    fn calls(&self, ir: &mut Ir, module: Option<Op>) -> Vec<Check> {
        let mut runnable = module.map(|module| (irlab_evaluators::interpreter(ir, module), module));
        let (mut checks, mut is_stuck) = (Vec::new(), false);
        for case in &self.task.goal.cases {
            let missing = runnable.as_mut().filter(|_| !is_stuck).map_or_else(waiting, |(interpreter, module)| {
                let miss = case.check(interpreter, *module, Datum::is_same).err()?;
                is_stuck = miss.cause == Some(Cause::Limit);
                Some(miss.message)
            });
            checks.push(check(format!("{case} returns `{}`", case.results()), missing));
        }
        checks
    }

    fn calls_after_passes(&self, answer: &Program, mut ir: Ir, module: Option<Op>) -> Vec<Check> {
        let failure = module.and_then(|module| run_passes(&mut ir, module, &answer.pipeline).err());
        let mut checks = self.calls(&mut ir, module.filter(|_| failure.is_none()));
        for check in &mut checks {
            check.title.insert_str(0, "After the passes, ");
        }
        if let Some(first) = checks.first_mut().filter(|_| failure.is_some()) {
            first.missing = failure;
        }
        checks
    }

    fn reached_result(&self, answer: &Program, ir: &mut Ir, module: Option<Op>) -> Check {
        let (title, listing): (_, Prose) = match &self.reference.result {
            Some(wanted) => ("The passes give this result", listing::mlir(wanted)),
            None => {
                let lines: Vec<_> = self.task.goal.file_check.lines().collect();
                ("The result matches the `CHECK` lines", listing::plain(&lines.join("\n")))
            }
        };
        let missing = module.map_or_else(waiting, |module| self.compare_result(answer, ir, module).err());
        Check { listing: vec![listing], ..check(title, missing) }
    }

    fn compare_result(&self, answer: &Program, ir: &mut Ir, module: Op) -> Result<(), String> {
        let (Task { goal, start, exercise, .. }, reference) = (self.task, self.reference);
        let decoys = self.decoys(ir, module);
        strip_attributes(ir, module, &(&start.attribute_names | &reference.attribute_names), &exercise.goal);
        let text = result(ir, module, &answer.pipeline)?;
        if text.len() > 4 * MOST_BYTES {
            return Err("The result is larger than 1 MiB.".into());
        } else if let Some(wanted) = &reference.result {
            return first_difference(&text, wanted).map_or(Ok(()), Err);
        }
        let matches =
            |text: &str| goal.file_check.check(&mask_names(text, &answer.source, exercise, &reference.free_texts));
        // Dead code cannot meet a `CHECK`, but it can still offend a `CHECK-NOT`.
        matches(&text)?;
        match decoys.and_then(|decoys| decoys.print_rest(ir, module)) {
            Some(rest) if matches(&rest).is_err() => Err(
                "They match only thanks to a function that you added, or to an op that nothing uses or that never runs. \
                 Those do not count."
                    .into(),
            ),
            _ => Ok(()),
        }
    }

    /// Nothing if all of the code counts.
    fn decoys(&self, ir: &Ir, module: Op) -> Option<Decoys> {
        let (Task { goal, start, .. }, reference) = (self.task, self.reference);
        let counts_all = goal.freedom.to_add_dead_code || reference.relies_on_dead_code || !start.has_symbols();
        let is_asked_for = |name: &str| goal.names(name) || reference.symbols.contains(name);
        (goal.frees_input() && !counts_all).then(|| Decoys::find(ir, module, start, &is_asked_for, !self.has_solution))
    }
}

fn first_difference(text: &str, wanted: &str) -> Option<String> {
    let (mut lines, mut wanted) = (text.lines().map(str::trim), wanted.lines().map(str::trim));
    let pairs = std::iter::from_fn(|| Some((lines.next(), wanted.next())).filter(|pair| *pair != (None, None)));
    let (index, (line, wanted)) = pairs.enumerate().find(|(_, (line, wanted))| line != wanted)?;
    let quote = |line: Option<&str>| line.map_or("nothing".into(), |line| format!("`{line}`"));
    Some(format!("Line {} of the result has {}, where {} should be.", index + 1, quote(line), quote(wanted)))
}
