//! What an author should hear at once: that nobody can meet the goal, or that it is met without solving anything.

use irlab_interpreter::{Cause, read_arguments};
use irlab_ir::{Context, Ir, Op};
use irlab_protocol::Judgement;
use irlab_syntax::forms::spelling::near;
use irlab_syntax::{Parsed, TokenKind};
use irlab_verify::function_signature;

use crate::cases::{Case, function_named};
use crate::goal::mentions_symbol;
use crate::judge::Judge;
use crate::reader::{describe, read_pipeline, valid};
use crate::reference::Reference;
use crate::spoofing::tokens;
use crate::task::Task;

/// `reference` is that of a solution that meets the goal. Without `rule_ids`, any id is taken for a rule's.
pub fn flaws(task: &Task, reference: Option<&Reference>, rule_ids: &[&str]) -> Vec<String> {
    let mut flaws = Vec::new();
    // A solution proves that the goal can be met.
    if reference.is_none() {
        flaws.extend(unknown_rule(task, rule_ids));
        flaws.extend(task.reader.read(&task.exercise.start, |start| misfits(task, start)).unwrap_or_default());
    }
    flaws.dedup();
    if (Judgement { checks: Judge::new(task, reference).checks(&task.exercise.start) }).is_solved() {
        flaws.push("The start already meets the goal, so there is nothing to do.".into());
    }
    flaws
}

/// Says how the goal could be met without solving the exercise.
pub fn weakness(task: &Task, reference: Option<&Reference>) -> Option<String> {
    let goal = &task.goal;
    let dodge = match () {
        () if goal.rule_to_break.is_some() || reference.is_some_and(|it| !it.meaning.is_empty()) => return None,
        () if !goal.to_reject.is_empty() => "any rule that happens to single out these functions",
        () if !goal.frees_input() && (!goal.is_about_patterns || goal.cases.is_empty()) => return None,
        () if !goal.cases.is_empty() => "a table of the listed results",
        () => "a program that computes something else",
    };
    let remedy = match reference {
        Some(_) => "irlab cannot compare answers with this solution, so pin down more with `CHECK:` lines.",
        None => "Keep a solution under Try it, and answers are compared with it. Students need not see it.",
    };
    Some(format!("This goal is weak: {dodge} would meet it. {remedy}"))
}

fn did_you_mean<T: AsRef<str>>(sigil: &str, written: &str, names: impl IntoIterator<Item = T>) -> String {
    near(written, names).first().map(|name| format!(" Did you mean `{sigil}{}`?", name.as_ref())).unwrap_or_default()
}

fn unknown_rule(task: &Task, rule_ids: &[&str]) -> Option<String> {
    let id = task.goal.rule_to_break.as_deref().filter(|id| !rule_ids.is_empty() && !rule_ids.contains(id))?;
    Some(format!("There is no rule `{id}`.{}", did_you_mean("", id, rule_ids)))
}

/// The lines of the goal that do not fit the start.
fn misfits(task: &Task, mut start: Parsed) -> Vec<String> {
    let (goal, exercise) = (&task.goal, task.exercise);
    let mut flaws = Vec::new();
    let no_function =
        |name: &str| format!("The start has no `@{name}`.{}", did_you_mean("@", name, task.start.symbol_names()));
    let is_given = |name: &str| mentions_symbol(&exercise.start.source, name);
    flaws.extend(goal.to_reject.iter().filter(|name| !is_given(name)).map(|name| no_function(name)));
    for case in &goal.cases {
        if !is_given(&case.function) && !mentions_symbol(&exercise.instructions, &case.function) {
            flaws.push(no_function(&case.function) + " If students are to write it, name it in the instructions.");
        } else if !goal.freedom.to_change_signatures {
            flaws.extend(start.module.and_then(|module| wrong_values(&start.ir, module, case)));
        }
    }
    let named_ops =
        goal.freedom.to_drop.iter().map(String::as_str).chain(goal.file_check.lines().flat_map(plain_words));
    let foreign = named_ops.filter(|name| !exercise.start.source.contains(name));
    flaws.extend(foreign.filter_map(|name| unknown_op(start.ir.cx, name)));
    if goal.needs_result() && goal.most_passes.is_none() {
        flaws.extend(read_pipeline(start.ir.cx, &exercise.start.pipeline).err());
    }
    if let Some(error) = start.errors.first().filter(|_| goal.most_passes.is_some() && !goal.frees_input()) {
        let error = describe(&start.ir, error);
        flaws.push(format!("Without `verify`, students cannot edit the input, and it has an error on {error}"));
    }
    if let Some(module) =
        valid(&start).filter(|_| flaws.is_empty() && !goal.freedom.to_rewrite && !goal.is_about_patterns)
    {
        let mut interpreter = irlab_evaluators::interpreter(&mut start.ir, module);
        let mut misses = goal.cases.iter().filter_map(|case| case.call(&mut interpreter, module).err());
        flaws.extend(misses.find(|miss| miss.cause == Some(Cause::Unsupported)).map(|miss| miss.message));
    }
    flaws
}

fn wrong_values(ir: &Ir, module: Op, case: &Case) -> Option<String> {
    let signature = function_signature(ir, function_named(ir, module, &case.function)?)?;
    let arguments = read_arguments(ir, &signature.inputs, &case.arguments, "argument");
    let why = arguments.and(read_arguments(ir, &signature.results, &case.results, "result")).err()?;
    Some(format!("The line with {case} does not fit `@{}`: {why}.", case.function))
}

/// Those that stand where an op's name could, and not an attribute's.
fn plain_words(line: &str) -> impl Iterator<Item = &str> {
    let words = tokens(line).filter(|token| token.kind == TokenKind::Word).map(|token| token.span.range());
    let is_op = |word: &std::ops::Range<usize>| {
        !line[..word.start].ends_with(['{', '|', '(', ']', '}'])
            && !line[word.end..].trim_start().starts_with(['=', '}', ',', '*', '+'])
    };
    words.filter(is_op).filter_map(|word| line.get(word))
}

/// A pattern may name just the start of an op.
fn unknown_op(cx: &Context, name: &str) -> Option<String> {
    let (prefix, mnemonic) = name.split_once('.')?;
    let dialect = cx.dialect_named(prefix)?.schema();
    let ops = || dialect.ops.iter().map(|(op, _)| op);
    let is_unknown = !dialect.allows_unknown_ops && ops().all(|op| !op.starts_with(mnemonic));
    is_unknown.then(|| format!("There is no op `{name}`.{}", did_you_mean(&format!("{prefix}."), mnemonic, ops())))
}
