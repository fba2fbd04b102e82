//! `tosa.cond_if` and `tosa.while_loop`.

pub use irlab_dialects_core::scf::print_while;
use irlab_ir::*;
use irlab_syntax::{Argument, Parser, Printer, RegionStyle, ValueRef};

use super::YIELD_OP;
use super::checks::{Checker, Named};

function_rule! {
    /// A region takes the op's inputs as its arguments. Either branch of a `cond_if` yields the op's results, and the
    /// body of a loop yields the inputs of the next round. On each of those ways the tensors agree in number, element
    /// type and shape, up to dynamic sizes.
    PASSED = "tosa.passed-values", "A region takes its op's inputs, and yields what comes next",
    ("%flag: tensor<i1>, %a: tensor<4xf32>, %b: tensor<8xf32>")
    "%c = tosa.cond_if %flag : tensor<i1> -> tensor<4xf32> {\n    tosa.yield %a : tensor<4xf32>\n  } else {\n    tosa.yield "
    ["%b : tensor<8xf32>" => "%a : tensor<4xf32>"] "\n  }"
}

function_rule! {
    /// Control takes one way for whole tensors, so a condition is a single boolean. To choose for each element, use
    /// `tosa.select`.
    CONDITION = "tosa.condition", "A condition is a tensor with one boolean",
    ("%flags: tensor<4xi1>, %flag: tensor<i1>, %a: tensor<4xf32>") "%b = tosa.cond_if "
    ["%flags : tensor<4xi1>" => "%flag : tensor<i1>"]
    " -> tensor<4xf32> {\n    tosa.yield %a : tensor<4xf32>\n  } else {\n    tosa.yield %a : tensor<4xf32>\n  }"
}

fn optional_assignments(p: &mut Parser) -> Result<Option<(Vec<Argument>, Vec<ValueRef>)>> {
    if p.at("(") { p.assignments().map(Some) } else { Ok(None) }
}

fn add_inputs(p: &mut Parser, op: &mut NewOp, inputs: &[ValueRef], types: &[Type], place: Span) -> Result {
    if inputs.len() != types.len() {
        let (expected, got) = (inputs.len(), types.len());
        return Err(p.fail(place, format!("expected as many input types as operands (expected {expected} got {got})")));
    }
    p.add_typed_operands(op, inputs, types, place)
}

/// The regions name their arguments again, so the names before the types only stand for the inputs' places.
pub fn parse_if(p: &mut Parser, op: &mut NewOp) -> Result {
    let condition = p.operand()?;
    let assignments = optional_assignments(p)?;
    let ty =
        p.colon_type().map_err(|error| error.followed_by(p.fail(p.here(), "expected type for condition operand")))?;
    p.add_operands(op, &[condition], ty)?;
    if let Some((_, inputs)) = assignments {
        let message = "expected list of types for block arguments followed by arrow type and list of return types";
        let (types, results) = p.signature().map_err(|error| error.followed_by(p.fail(p.here(), message)))?;
        add_inputs(p, op, &inputs, &types, p.here())?;
        op.result_types = results;
    } else {
        op.result_types = p.optional_arrow_types()?;
    }
    let then = p.region(&[])?;
    let otherwise = if p.eat("else") { p.region(&[])? } else { p.ir.create_region() };
    op.regions.extend([then, otherwise]);
    p.attr_dict(op)
}

pub fn print_if(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (condition, inputs) = (ir.operand(op, 0), &ir.operands(op)[1..]);
    p.text(" ");
    p.value(condition);
    if !inputs.is_empty() {
        p.text(" ");
        p.assignments(ir.arguments(ir.body(op, 0)), inputs);
    }
    p.text(" : ");
    p.ty(ir.type_of(condition));
    if !inputs.is_empty() {
        p.enclosed(" (", ir.types_of(inputs), ")", AttrPrinter::ty);
    }
    p.text(" -> ");
    p.result_types(ir.result_types(op));
    for (before, &region) in [" ", " else "].into_iter().zip(ir.regions(op)) {
        p.text(before);
        p.region(region, RegionStyle::PLAIN);
    }
    p.attr_dict(op, &[]);
}

pub fn parse_while(p: &mut Parser, op: &mut NewOp) -> Result {
    let (mut arguments, inputs) = optional_assignments(p)?.unwrap_or_default();
    let colon = p.here();
    p.expect(":")?;
    let (types, results) = p.signature_from(colon)?;
    add_inputs(p, op, &inputs, &types, colon)?;
    op.result_types = results;
    for (argument, &ty) in arguments.iter_mut().zip(&types) {
        argument.ty = ty;
    }
    let condition = p.region(&arguments)?;
    p.expect("do")?;
    op.regions.extend([condition, p.region(&[])?]);
    p.attr_dict_with_keyword(op)
}

fn compatible_lists(c: Checker, (name, types): (&str, &[Type]), (other_name, others): (&str, &[Type])) -> Result {
    let (count, other_count) = (types.len(), others.len());
    if count != other_count {
        let error =
            c.error(format!("require same number of values in {name} ({count}) and {other_name} ({other_count})"));
        return Err(error.mismatch(Side::new(other_name, c.loc(), others), Side::new(name, c.loc(), types)));
    }
    for (&ty, &other) in types.iter().zip(others) {
        c.compatible_types(Named(name, ty), Named(other_name, other))?;
    }
    Ok(())
}

fn arguments(ir: &Ir, op: Op, region: usize) -> Types {
    ir.types_of(ir.arguments(ir.body(op, region)))
}

/// Nothing if the region ends with another op, which is reported later.
fn yielded(ir: &Ir, op: Op, region: usize) -> Option<Types> {
    ir.last_op(ir.body(op, region)).filter(|&last| ir.is(last, YIELD_OP)).map(|last| ir.operand_types(last))
}

fn verify_single(c: Checker, noun: &str, ty: Type) -> Result {
    let is_single = !c.ir.has_static_shape(ty) || c.ir.element_count(ty) == Some(1);
    ensure!(c, is_single, "{noun} must be a size 1 tensor, got {}", c.quote(ty));
    Ok(())
}

pub fn verify_if(ir: &Ir, op: Op) -> Result {
    let (c, inputs) = (Checker { ir, op, rule: &PASSED }, ir.types_of(&ir.operands(op)[1..]));
    for (region, name) in ["'then_graph' arguments", "'else_graph' arguments"].into_iter().enumerate() {
        compatible_lists(c, (name, &arguments(ir, op, region)), ("'input_list'", &inputs))?;
    }
    for (region, name) in ["'then_graph' results", "'else_graph' results"].into_iter().enumerate() {
        if let Some(yielded) = yielded(ir, op, region) {
            compatible_lists(c, (name, &yielded), ("'output_list'", ir.result_types(op)))?;
        }
    }
    verify_single(c.under(&CONDITION), "'condition'", c.operand(0))
}

pub fn verify_while(ir: &Ir, op: Op) -> Result {
    let (c, types) = (Checker { ir, op, rule: &PASSED }, ir.operand_types(op));
    let inputs = ("'input_list'", &types[..]);
    compatible_lists(c, inputs, ("'output_list'", ir.result_types(op)))?;
    compatible_lists(c, ("'cond_graph' arguments", &arguments(ir, op, 0)), inputs)?;
    compatible_lists(c, ("'body_graph' arguments", &arguments(ir, op, 1)), inputs)?;
    if let Some(yielded) = yielded(ir, op, 1) {
        compatible_lists(c, ("'body_graph' results", &yielded), inputs)?;
    }
    let (c, Some(decided)) = (c.under(&CONDITION), yielded(ir, op, 0)) else { return Ok(()) };
    ensure!(c, decided.len() == 1, "require 'cond_graph' only have one result");
    verify_single(c, "'cond_graph' result", decided[0])?;
    let is_boolean = super::types::integer_width(ir, ir.element_type(decided[0])) == Some(1);
    ensure!(c, is_boolean, "'cond_graph' result must be a boolean tensor, got {}", c.quote(decided[0]));
    Ok(())
}
