//! The transform ops that find ops and regroup handles. They change nothing.

use irlab_dialects_memory::linalg::is_structured;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::hooks::Runs;

use super::{Handle, Interpreter, Outcome};
use crate::tiling::tileable;

fn one(ops: Vec<Op>) -> Outcome<Vec<Handle>> {
    Ok(vec![Handle::Ops(ops)])
}

fn without_repeats<T: Copy + Eq + std::hash::Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|&item| seen.insert(item));
}

fn matches(ir: &Ir, matcher: Op, op: Op) -> bool {
    let list = |name| ir.attr(matcher, name).and_then(|list| ir.as_array(list));
    let has_interface = match ir.attr_enum(matcher, "interface") {
        None => true,
        Some(0) => is_structured(ir, op),
        Some(1) => tileable(ir, op).is_some(),
        Some(_) => ir.info(op).hooks.get() == Some(&Runs::Repeatedly),
    };
    let attrs = ir.attr(matcher, "op_attrs").and_then(|attrs| ir.as_dictionary(attrs)).unwrap_or_default();
    let result_type = ir.attr(matcher, "filter_result_type").and_then(|ty| ir.as_type(ty));
    let takes = |types: &[Attr]| match *types {
        [all] => ir.operand_types(op).into_iter().all(|ty| Some(ty) == ir.as_type(all)),
        _ => ir.operand_types(op).into_iter().map(Some).eq(types.iter().map(|&ty| ir.as_type(ty))),
    };
    list("ops").is_none_or(|names| names.iter().any(|&name| ir.as_str(name) == Some(ir.op_name(op))))
        && has_interface
        && attrs.iter().all(|entry| ir.attr(op, ir.name_str(entry.name)) == Some(entry.value))
        && result_type.is_none_or(|ty| ir.result_types(op) == [ty])
        && list("filter_operand_types").is_none_or(takes)
}

pub fn find_matches(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let [root] = script.payload(op, 0)[..] else {
        return Err(script.mismatch(op, None, "requires exactly one target handle").error.into());
    };
    one(script.post_order(root).into_iter().filter(|&candidate| matches(script, op, candidate)).collect())
}

pub fn select(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    one(crate::making::ops_named(script, script.payload(op, 0), script.attr_str(op, "op_name").unwrap_or_default()))
}

pub fn merge(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let mut merged = Handle::Ops(Vec::new());
    for &operand in script.operands(op) {
        merged.append(script.handle(operand));
    }
    match &mut merged {
        _ if !script.has_attr(op, "deduplicate") => {}
        Handle::Ops(ops) => without_repeats(ops),
        Handle::Params(params) => without_repeats(params),
    }
    Ok(vec![merged])
}

pub fn split(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let (whole, wanted) = (script.handle(script.operand(op, 0)), script.results(op).len());
    let (count, is_set) = (whole.len(), |name| script.attr_or_default(op, name) == Some(Attr::TRUE));
    let overflow = script.attr_int(op, "overflow_result").map(|it| it as usize).filter(|&it| it < wanted);
    let may_lack = !is_set("fail_on_payload_too_small") || count == 0 && is_set("pass_through_empty_handle");
    if count > wanted && overflow.is_none() || count < wanted && !may_lack {
        let handle = script.mention(script.operand(op, 0));
        return Err(script.mismatch(
            op,
            None,
            format!("{handle} expected to contain {wanted} payloads but it contains {count} payloads"),
        ));
    }
    let mut parts: Vec<Handle> =
        (0..wanted).map(|index| whole.part(index.min(count)..(index + 1).min(count))).collect();
    if let Some(overflow) = overflow {
        parts[overflow].append(whole.part(wanted.min(count)..count));
    }
    Ok(parts)
}

pub fn parents(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let qualifies = |&parent: &Op| {
        (!script.has_attr(op, "isolated_from_above") || script.has_trait(parent, Trait::IsolatedFromAbove))
            && script.attr_str(op, "op_name").is_none_or(|name| script.is(parent, name))
    };
    let (skipped, mut parents) = (script.attr_int(op, "nth_parent").unwrap_or(1).max(1) as usize - 1, Vec::new());
    for target in script.payload(op, 0) {
        match script.ancestors(target).skip(1).filter(qualifies).nth(skipped) {
            Some(parent) => parents.push(parent),
            None if script.has_attr(op, "allow_empty_results") => break,
            None => {
                return Err(script.mismatch(
                    op,
                    Some(target),
                    "could not find a parent op that matches all requirements",
                ));
            }
        }
    }
    if script.has_attr(op, "deduplicate") {
        without_repeats(&mut parents);
    }
    one(parents)
}

pub fn producers(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let number = script.attr_int(op, "operand_number").unwrap_or(0);
    let producer = |target: Op| {
        let found = script.operands(target).get(number as usize).and_then(|&operand| script.defining_op(operand));
        let message = format!("could not find a producer for operand number: {number} of {}", script.op_name(target));
        found.ok_or_else(|| script.mismatch(op, Some(target), message))
    };
    one(script.payload(op, 0).into_iter().map(producer).collect::<Outcome<_>>()?)
}

pub fn consumers(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    let target = match script.payload(op, 0)[..] {
        [] => return one(Vec::new()),
        [only] => only,
        _ => return Err(script.mismatch(op, None, "handle must be mapped to exactly one payload op").error.into()),
    };
    let result = script.results(target).get(script.attr_int(op, "result_number").unwrap_or(0) as usize);
    let &result = result.ok_or_else(|| script.mismatch(op, Some(target), "result number overflow").error)?;
    one(script.users(result).collect())
}

pub fn count(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    Ok(vec![Handle::Params(vec![script.int_attr(Type::I64, script.handle(script.operand(op, 0)).len() as i64)])])
}

pub fn constant(script: &mut Interpreter, op: Op) -> Outcome<Vec<Handle>> {
    Ok(vec![Handle::Params(script.attr(op, "value").into_iter().collect())])
}
