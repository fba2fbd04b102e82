//! The transform ops that tidy, mark, or run a pass.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{Greedy, Pipeline, Rewriter, find_pass};

use super::rules::{NOT_RUNNABLE, REMARK};
use super::structured::{erase_dead_ops, report};
use super::{Handle, Interpreter, Outcome};
use crate::linalg::canonicalize;

pub fn annotate(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let (targets, name) = (script.payload(op, 0), script.attr_str(op, "name").unwrap_or_default());
    let values = match script.operands(op).get(1).map(|&param| script.handle(param)) {
        Some(Handle::Params(params)) => params,
        _ => vec![Attr::UNIT],
    };
    if values.len() != 1 && values.len() != targets.len() {
        let message =
            format!("parameter and target have different payload lengths ({} vs {})", values.len(), targets.len());
        return Err(script.mismatch(op, None, message));
    }
    for (target, &value) in targets.into_iter().zip(values.iter().cycle()) {
        if script.info(target).slot(name).is_some() {
            return Err(script.mismatch(op, Some(target), format!("'{name}' is one of the op's own attributes")));
        }
        script.runner.rw.modify(target, |ir| ir.set_attr(target, name, value));
        report(&mut script.runner.rw, op, target, "annotate", "the op gets an attribute");
    }
    Ok(Vec::new())
}

pub fn remark(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    for target in script.payload(op, 0) {
        let remark = script.error(target, &REMARK, script.attr_str(op, "message").unwrap_or_default());
        script.runner.remark(remark);
    }
    Ok(Vec::new())
}

/// The targets, each of which must be isolated from above and must not hold the script.
fn isolated_targets(script: &Interpreter, op: Op) -> Outcome<Vec<Op>> {
    let targets = script.payload(op, 0);
    for &target in &targets {
        if script.ancestors(op).any(|outer| outer == target) {
            let message = "cannot apply transform to itself (or one of its ancestors)";
            return Err(script.mismatch(op, Some(target), message).error.into());
        } else if !script.has_trait(target, Trait::IsolatedFromAbove) {
            let help = "irlab runs it only on an op that is isolated from above, such as a function.";
            return Err(script.not_runnable(op).note(script.loc(target), "target op").help(help).into());
        }
    }
    Ok(targets)
}

fn run_pass(script: &mut Interpreter, op: Op, name: &str, options: &str) -> Outcome<Vec<Op>> {
    let Some(pass) = find_pass(script, name).filter(|pass| pass.name != crate::passes::INTERPRET.name) else {
        return Err(script.error(op, &NOT_RUNNABLE, format!("unknown pass or pass pipeline: {name}")).into());
    };
    let targets = isolated_targets(script, op)?;
    for &target in &targets {
        let mut pipeline = Pipeline::on(Some(script.op_name(target)));
        pipeline.add_flag(script, pass, options).map_err(|error| error.marking(script.loc(op).span))?;
        script.runner.run(&pipeline.steps, target)?;
    }
    Ok(targets)
}

/// An option's value as a pipeline spells it.
fn option_text(ir: &Ir, value: Attr) -> String {
    if let Some(items) = ir.as_array(value) {
        return items.iter().map(|&item| option_text(ir, item)).collect::<Vec<_>>().join(",");
    }
    let plain = ir.as_str(value).map(String::from).or_else(|| ir.as_bool(value).map(|flag| flag.to_string()));
    plain.or_else(|| ir.as_int(value).map(|number| number.to_string())).unwrap_or_default()
}

pub fn apply_pass(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    if script.operands(op).len() > 1 {
        return Err(script.not_runnable(op).help("irlab takes a pass's options only as constants.").into());
    }
    let entries = script.attr(op, "options").and_then(|options| script.cx.as_dictionary(options)).unwrap_or_default();
    let option = |entry: &NamedAttr| format!("{}={}", script.name_str(entry.name), option_text(script, entry.value));
    let options = entries.iter().map(option).collect::<Vec<_>>().join(" ");
    Ok(vec![Handle::Ops(run_pass(script, op, script.attr_str(op, "pass_name").unwrap_or_default(), &options)?)])
}

pub fn apply_cse(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    run_pass(script, op, "cse", "")?;
    Ok(Vec::new())
}

pub fn apply_dce(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    for target in script.payload(op, 0) {
        erase_dead_ops(&mut script.runner.rw, target);
    }
    Ok(Vec::new())
}

pub fn apply_patterns(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let is_known = |&set: &Op| script.is(set, "transform.apply_patterns.canonicalization");
    if let Some(unknown) = script.child_ops(op).find(|set| !is_known(set)) {
        let help = "Of the sets of patterns, irlab has `transform.apply_patterns.canonicalization`.";
        return Err(script.not_runnable(unknown).help(help).into());
    }
    let canonicalizes = script.child_ops(op).next().is_some();
    let patterns = |rw: &mut Rewriter, op| canonicalizes && canonicalize(rw, op);
    for target in isolated_targets(script, op)? {
        Greedy::new(&patterns).run(script.runner, target);
    }
    if script.has_attr(op, "apply_cse") {
        run_pass(script, op, "cse", "")?;
        for target in script.payload(op, 0) {
            Greedy::new(&patterns).run(script.runner, target);
        }
    }
    Ok(Vec::new())
}
