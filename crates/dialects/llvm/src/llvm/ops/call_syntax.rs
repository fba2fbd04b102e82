//! The text of `llvm.call`, `llvm.invoke` and `llvm.call_intrinsic`.

use irlab_ir::*;
use irlab_syntax::forms::function;
use irlab_syntax::{Argument, Delimiter, Parser, Printer, ValueRef};

use super::bundles::{self, Bundles};
use super::keywords::{CONVENTION, TAIL_CALL};
use super::{branches, calls, flags};
use crate::llvm::{self, types};

/// The operands of a call, before their types are known. The first is the callee if the call is indirect.
struct Passed {
    names: Vec<ValueRef>,
    is_direct: bool,
}

/// `@callee(%a, %b)` or `%pointer(%a, %b)`
fn parse_callee(p: &mut Parser, op: &mut NewOp) -> Result<Passed> {
    let mut names = Vec::new();
    if p.at_operand() {
        names.push(p.operand()?);
    } else {
        let (start, callee) = (p.here(), p.attr()?);
        if p.cx.as_flat_symbol(callee).is_none() {
            return Err(p.fail(p.since(start), "invalid kind of attribute specified"));
        }
        op.set_attr("callee", callee);
    }
    let is_direct = names.is_empty();
    names.extend(p.operands_in(Delimiter::Parens)?);
    Ok(Passed { names, is_direct })
}

/// `(i32 {attrs}) -> (i32 {attrs})`. Fails with nothing to say if the arrow is missing.
fn parse_signature(p: &mut Parser) -> Result<Option<[Vec<Argument>; 2]>> {
    let arguments = p.collect(Delimiter::Parens, "", function::unnamed)?;
    if p.eat("->") { Ok(Some([arguments, function::parse_results(p)?])) } else { Ok(None) }
}

/// From the colon on. Adds the operands and the result.
fn parse_types(p: &mut Parser, op: &mut NewOp, passed: &Passed) -> Result {
    let (colon, mut types) = (p.here(), Types::new());
    p.expect(":")?;
    if !passed.is_direct {
        types.push(p.ty()?);
        if !p.eat(",") {
            return Err(p.fail(p.since(colon), "expected indirect call to have 2 trailing types"));
        }
    }
    let complaint = if passed.is_direct {
        "expected direct call to have 1 trailing types"
    } else {
        "expected trailing function type"
    };
    let signature = parse_signature(p).map_err(|error| error.followed_by(p.fail(colon, complaint)))?;
    let [arguments, results] = signature.ok_or_else(|| p.fail(p.since(colon), complaint))?;
    match &results[..] {
        [_, _, ..] => return Err(p.fail(p.since(colon), "expected function with 0 or 1 result")),
        [only] if types::is_void(p.cx, only.ty) => {
            return Err(p.fail(p.since(colon), "expected a non-void result type"));
        }
        _ => op.result_types.extend(results.iter().map(|result| result.ty)),
    }
    types.extend(arguments.iter().map(|argument| argument.ty));
    function::set_attribute_lists(op, &arguments, &results);
    p.add_typed_operands(op, &passed.names, &types, op.loc.span)
}

/// All that follows the arguments and the successors, which pass these operands.
fn parse_rest(p: &mut Parser, op: &mut NewOp, passed: &Passed, forwarded: &[Values]) -> Result {
    if op.info.slot("var_callee_type").is_some() && p.eat("vararg") {
        p.expect("(")?;
        op.set_attr("var_callee_type", p.cx.type_attr(p.ty()?));
        p.expect(")")?;
    }
    let bundles = Bundles::parse(p)?;
    let entries = p.optional_entries()?;
    parse_types(p, op, passed)?;
    let mut sizes = vec![passed.names.len()];
    for operands in forwarded {
        op.operands.extend_from_slice(operands);
        sizes.push(operands.len());
    }
    sizes.push(bundles.add_to(p, op)?);
    op.set_operand_segments(sizes);
    p.add_further_attrs(op, &entries)
}

pub fn parse_call<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    CONVENTION.parse(p, op);
    TAIL_CALL.parse(p, op);
    let passed = parse_callee(p, op)?;
    parse_rest(p, op, &passed, &[])
}

pub fn parse_invoke<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    CONVENTION.parse(p, op);
    let passed = parse_callee(p, op)?;
    let mut forwarded = Vec::new();
    for keyword in ["to", "unwind"] {
        p.expect(keyword)?;
        let (block, operands) = branches::parse_destination(p)?;
        op.successors.push(block);
        forwarded.push(operands);
    }
    parse_rest(p, op, &passed, &forwarded)
}

pub fn parse_intrinsic<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let (start, name) = (p.here(), p.attr_of_type(Some(Type::NONE))?);
    if p.cx.as_str(name).is_none() {
        return Err(p.fail(p.since(start), "invalid kind of attribute specified"));
    }
    op.set_attr("intrin", name);
    p.expect("(")?;
    let passed = Passed { names: p.operands()?.into_vec(), is_direct: true };
    p.expect(")")?;
    parse_rest(p, op, &passed, &[])
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (arguments, callee) = (calls::call_arguments(ir, op), ir.attr(op, "callee").or(ir.attr(op, "intrin")));
    CONVENTION.print(p, op);
    TAIL_CALL.print(p, op);
    p.text(" ");
    match callee {
        Some(callee) => p.attr(callee),
        None => p.value(ir.operand(op, 0)),
    }
    p.values_in_parens(arguments);
    if ir.is(op, llvm::INVOKE_OP) {
        for (successor, keyword) in [" to ", " unwind "].into_iter().enumerate() {
            p.text(keyword);
            branches::print_destination(p, op, successor);
        }
    }
    if let Some(ty) = ir.attr(op, "var_callee_type") {
        p.enclosed(" vararg(", [ty], ")", AttrPrinter::attr);
    }
    bundles::print_optional(p, op);
    let spelled = ["callee", "intrin", "var_callee_type", "arg_attrs", "res_attrs", CONVENTION.attr, TAIL_CALL.attr];
    p.attr_dict(op, &[&spelled[..], &bundles::ATTRS, &[flags::idle_fast_math(ir, op)]].concat());
    p.text(" : ");
    if callee.is_none() {
        p.enclosed("", [ir.type_of(ir.operand(op, 0))], ", ", AttrPrinter::ty);
    }
    p.text("(");
    p.list(arguments.iter().enumerate(), |p, (index, &argument)| {
        p.ty(ir.type_of(argument));
        p.entries(function::attrs_at(ir, op, "arg_attrs", index));
    });
    p.text(")");
    match ir.result_types(op) {
        [] => p.text(" -> ()"),
        results => function::print_results(p, op, results),
    }
}
