//! `Name(%data) [%control] device("...") name("...") {attrs} : (types) -> (types)`

use irlab_ir::*;
use irlab_syntax::rules::TYPE_COUNT;
use irlab_syntax::{Delimiter, Namer, Parser, Printer};

use super::{control_type, is_control, split_controls};
use crate::syntax::{optional_operands, unchecked_attrs};

/// The attributes that have a keyword, which is their name without `_mlir_`.
const KEYWORD_ATTRS: [&str; 3] = ["_mlir_device", "_mlir_assigned_device", "_mlir_name"];

fn keyword(attr: &str) -> &str {
    attr.trim_start_matches("_mlir_")
}

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, mut operands) = (p.cx, optional_operands(p, Delimiter::Parens)?);
    let data_count = operands.len();
    operands.extend(optional_operands(p, Delimiter::Squares)?);
    for name in KEYWORD_ATTRS {
        if p.eat(keyword(name)) {
            p.expect("(")?;
            let (start, value) = (p.here(), p.attr_of_type(Some(Type::NONE))?);
            cx.as_str(value).ok_or_else(|| p.fail(start, "invalid kind of attribute specified"))?;
            op.set_attr(name, value);
            p.expect(")")?;
        }
    }
    unchecked_attrs(p, op)?;
    let start = p.here();
    let mut types = if p.eat(":") { p.types()? } else { Types::new() };
    if let Some(Signature { inputs, results }) =
        types.first().and_then(|&ty| cx.as_function(ty)).filter(|_| types.len() == 1)
    {
        if inputs.len() != data_count {
            let message =
                format!("got {data_count} non-control operands, but the type defines {} input types", inputs.len());
            return Err(p.fail_under(&TYPE_COUNT, p.since(start), message));
        }
        (types, op.result_types) = (inputs[..].into(), results[..].into());
    }
    types.resize(operands.len(), control_type(cx));
    op.result_types.push(control_type(cx));
    p.add_typed_operands(op, &operands, &types, start)
}

pub fn has_custom_form(ir: &Ir, op: Op) -> bool {
    let is_plain = |name| ir.attr(op, name).is_none_or(|value| ir.as_str(value).is_some());
    split_controls(ir, ir.results(op)).1.len() == 1
        && ir.results(op).last().is_some_and(|&last| is_control(ir, last))
        && ir.regions(op).is_empty()
        && ir.opaque_properties(op).is_none()
        && KEYWORD_ATTRS.into_iter().all(is_plain)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let (data, controls) = split_controls(ir, ir.operands(op));
    if !data.is_empty() {
        p.values_in_parens(data);
    }
    if !controls.is_empty() {
        p.text(" [");
        p.values(controls);
        p.text("]");
    }
    for (name, value) in KEYWORD_ATTRS.into_iter().filter_map(|name| Some((name, ir.attr(op, name)?))) {
        p.text(" ");
        p.text(keyword(name));
        p.enclosed("(", [value], ")", AttrPrinter::attr);
    }
    p.attr_dict(op, &KEYWORD_ATTRS);
    let results = split_controls(ir, ir.results(op)).0;
    if !results.is_empty() {
        p.text(" : (");
        p.value_types(data);
        p.text(") -> (");
        p.value_types(results);
        p.text(")");
    } else if !data.is_empty() {
        p.text(" : ");
        p.value_types(data);
    }
}

pub fn name_results(ir: &Ir, op: Op, namer: &mut Namer) {
    let Some((&control, data)) = ir.results(op).split_last() else { return };
    if let Some(&first) = data.first() {
        namer.name_as(first, ir.op_name(op).trim_start_matches("tfg."));
    }
    namer.name_as(control, "ctl");
}
