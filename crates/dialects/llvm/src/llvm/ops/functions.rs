//! `llvm.func` and `llvm.return`.

use irlab_ir::*;
use irlab_syntax::forms::function;
use irlab_syntax::{Argument, Parser, Printer};
use irlab_verify::is_declaration;

use super::keywords::{CONVENTION, Keyword, LINKAGE, UNNAMED_ADDRESS, VISIBILITY};
use super::symbols::{self, LINKAGE_KIND};
use super::{enclosing_function, exceptions, type_attr};
use crate::llvm::{self, types};

rule! {
    /// An `llvm.func` becomes a function of LLVM IR as it stands, and LLVM has no `index`, memref or tensor, and no
    /// functions with several results. Lowering turns an `index` into an integer, and packs results into a struct.
    FUNCTION_TYPE = "llvm.function-type", "An LLVM function has LLVM's types, and at most one result",
    bad: "llvm.func @length(!llvm.ptr) -> index",
    good: "llvm.func @length(!llvm.ptr) -> i64",
}

rule! {
    /// Callers see only the function's type, and take their result from what `llvm.return` hands back. So it returns
    /// one value of that type, or none if the function returns `void`.
    RETURN = "llvm.return", "A return matches its function's type",
    bad: "llvm.func @f(%x: i32) -> i64 {\n  llvm.return %x : i32\n}",
    good: "llvm.func @f(%x: i32) -> i32 {\n  llvm.return %x : i32\n}",
}

rule! {
    /// A function cannot be both always and never inlined. One that must not be optimised must not be inlined
    /// either, or its body would be optimised as a part of its caller.
    INLINING_HINTS = "llvm.inlining-hints", "A function's hints about inlining agree",
    bad: "llvm.func @f() attributes {optimize_none} {\n  llvm.return\n}",
    good: "llvm.func @f() attributes {no_inline, optimize_none} {\n  llvm.return\n}",
}

const KEYWORDS: [Keyword; 4] = [LINKAGE, VISIBILITY, UNNAMED_ADDRESS, CONVENTION];

/// The type of an `llvm.func`. Nothing if the op is not valid.
pub fn type_of(ir: &Ir, function: Op) -> Option<types::Function> {
    types::as_function(ir, type_attr(ir, function, "function_type")?)
}

pub fn parse<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let cx = p.cx;
    for keyword in KEYWORDS {
        keyword.parse(p, op);
    }
    let start = p.here();
    op.set_attr("sym_name", p.symbol()?.attr());
    let (arguments, is_variadic) = function::parse_variadic_arguments(p)?;
    let results = if p.eat("->") { function::parse_results(p)? } else { Vec::new() };
    let ty = signature(cx, &arguments, &results, is_variadic).map_err(|complaint| {
        p.fail_under(&FUNCTION_TYPE, p.since(start), format!("failed to construct function type: {complaint}"))
    })?;
    op.set_attr("function_type", cx.type_attr(ty));
    function::set_attribute_lists(op, &arguments, &results);
    if p.eat("vscale_range") {
        p.expect("(")?;
        let least = p.integer()?;
        p.expect(",")?;
        let range = [least, p.integer()?].map(|bound| cx.int_attr(Type::I32, bound));
        p.expect(")")?;
        op.set_attr("vscale_range", cx.custom_attr(llvm::VSCALE_RANGE_ATTR, &range));
    }
    symbols::parse_comdat(p, op)?;
    let entries = if p.eat("attributes") { p.entries()? } else { SmallVec::new() };
    let body = if p.at("{") { p.region(&arguments)? } else { p.ir.create_region() };
    op.regions.push(body);
    p.add_further_attrs(op, &entries)
}

fn signature(cx: &Context, arguments: &[Argument], results: &[Argument], is_variadic: bool) -> Result<Type, String> {
    let parameters: Types = arguments.iter().map(|argument| argument.ty).collect();
    let result = results.first().map_or_else(|| types::void_type(cx), |result| result.ty);
    if results.len() > 1 {
        Err("expected zero or one function result".into())
    } else if !parameters.iter().all(|&ty| types::is_compatible(cx, ty)) {
        Err("expected LLVM type for function arguments".into())
    } else if !types::is_compatible(cx, result) {
        Err(format!("expected LLVM type for function results'{}'", cx.show(result)))
    } else {
        Ok(types::Function { result, parameters, is_variadic }.intern(cx))
    }
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let ty = type_of(ir, op).expect("the op is valid");
    for keyword in KEYWORDS {
        keyword.print(p, op);
    }
    symbols::print_name(p, op);
    p.text("(");
    function::print_arguments(p, op, &ty.parameters);
    if ty.is_variadic {
        p.text(if ty.parameters.is_empty() { "..." } else { ", ..." });
    }
    p.text(")");
    function::print_results(p, op, ty.results(ir));
    if let Some(range) = ir.attr(op, "vscale_range").and_then(|range| ir.attr_params(range, llvm::VSCALE_RANGE_ATTR)) {
        p.enclosed(" vscale_range(", range, ")", |p, &bound| p.attr_with(bound, TypeSuffix::Never));
    }
    symbols::print_comdat(p, op);
    let spelled = ["sym_name", "function_type", "arg_attrs", "res_attrs", "vscale_range", "comdat"];
    p.attr_dict_with_keyword(op, &[&spelled[..], &KEYWORDS.map(|keyword| keyword.attr)].concat());
    function::print_body(p, op);
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let linkage = LINKAGE.of(ir, op);
    require!(linkage != "common", ir, op, LINKAGE_KIND, "functions cannot have 'common' linkage");
    if is_declaration(ir, op) {
        let fits = matches!(linkage, "external" | "extern_weak");
        require!(fits, ir, op, LINKAGE_KIND, "external functions must have 'external' or 'extern_weak' linkage");
        return Ok(());
    }
    if ir.has_attr(op, "no_inline") {
        let agree = !ir.has_attr(op, "always_inline");
        require_plain!(agree, ir, op, INLINING_HINTS, "no_inline and always_inline attributes are incompatible");
    } else {
        require!(
            !ir.has_attr(op, "optimize_none"),
            ir,
            op,
            INLINING_HINTS,
            "with optimize_none must also be no_inline"
        );
    }
    let mut related = Vec::new();
    ir.walk_post_order(op, &mut |inner| {
        if matches!(ir.op_name(inner), llvm::LANDINGPAD_OP | llvm::RESUME_OP | llvm::BLOCKTAG_OP) {
            related.push(inner);
        }
    });
    exceptions::check_types(ir, op, &related)?;
    symbols::check_block_tags(ir, &related)
}

pub fn verify_entry_block(ir: &Ir, op: Op) -> Result {
    for (index, &argument) in ir.region_arguments(ir.regions(op)[0]).iter().enumerate() {
        let fits = types::is_compatible(ir, ir.type_of(argument));
        require!(fits, ir, op, FUNCTION_TYPE, "entry block argument #{index} is not of LLVM type");
    }
    Ok(())
}

pub fn verify_return(ir: &Ir, op: Op) -> Result {
    let Some((function, ty)) = enclosing_function(ir, op).and_then(|it| Some((it, type_of(ir, it)?))) else {
        return Ok(());
    };
    let (returned, promised) = (ir.operand_types(op), ty.results(ir));
    let message = match (&returned[..], promised) {
        (returned, promised) if returned == promised => return Ok(()),
        (_, []) => "expected no operands",
        ([], _) => "expected 1 operand",
        _ => "mismatching result types",
    };
    let title = format!("`@{}` promises", ir.attr_str(function, "sym_name").unwrap_or_default());
    let error = op_error!(ir, op, RETURN, "{message}").note(ir.loc(function), "when returning from function");
    Err(error.mismatch(Side::new(title, ir.loc(function), promised), Side::new("This returns", ir.loc(op), &returned)))
}
