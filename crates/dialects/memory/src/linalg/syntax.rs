//! `ins(...) outs(...)`, and the other pieces of syntax that linalg's ops share.

use irlab_ir::schema::AttrSlot;
use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

use super::structure::operand_lists;
use crate::shared::print_colon_types;

/// The maps are made from the attributes, so those cannot wait for the verifier.
fn parse_checked_attrs(p: &mut Parser, op: &mut NewOp) -> Result {
    let (cx, start, info) = (p.cx, p.here(), op.info);
    p.attr_dict(op)?;
    let dialect = cx.dialect_of(info).expect("the op is linalg's");
    let mut declared = info.schema.iter().flat_map(|schema| &schema.attrs).zip(&op.slots);
    match declared.find(|(slot, value)| value.is_some_and(|value| !slot.constraint.test.accepts(cx, dialect, value))) {
        Some((AttrSlot { name, constraint, .. }, _)) => {
            let message =
                format!("'{}' op attribute '{name}' failed to satisfy constraint: {}", info.name, constraint.summary);
            Err(p.fail_under(&irlab_verify::rules::ATTRIBUTE_KIND, p.since(start), message))
        }
        None => Ok(()),
    }
}

/// Reads the attributes, the inputs and the outputs. Returns how many inputs there are.
pub fn parse_operands(p: &mut Parser, op: &mut NewOp) -> Result<usize> {
    if p.eat("<") {
        p.attr_dict(op)?;
        p.expect(">")?;
    }
    parse_checked_attrs(p, op)?;
    let mut lists = Vec::new();
    for keyword in ["ins", "outs"] {
        let (mut start, mut names, mut types) = (p.here(), Default::default(), Types::new());
        if p.eat(keyword) {
            start = p.here();
            p.expect("(")?;
            start = if keyword == "ins" { p.here() } else { start };
            names = p.operands()?;
            p.expect(":")?;
            types = p.types()?;
            p.expect(")")?;
        }
        lists.push((names, types, start));
    }
    lists.iter().try_for_each(|(names, types, start)| p.add_typed_operands(op, names, types, *start))?;
    op.set_operand_segments(lists.iter().map(|(names, ..)| names.len()));
    Ok(lists[0].0.len())
}

pub fn print_operands(p: &mut Printer, op: Op) {
    let (inputs, outputs) = operand_lists(p.ir, op);
    for (before, values) in [(" ins(", inputs), (" outs(", outputs)] {
        if !values.is_empty() {
            p.text(before);
            p.values(values);
            print_colon_types(p, values);
            p.text(")");
        }
    }
}

pub fn parse_yield(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, names) = (p.here(), p.operands()?);
    p.attr_dict(op)?;
    if names.is_empty() {
        return Ok(());
    }
    p.expect(":")?;
    let types = p.types()?;
    p.add_typed_operands(op, &names, &types, start)
}

pub fn print_yield(p: &mut Printer, op: Op) {
    let values = p.ir.operands(op);
    p.text(if values.is_empty() { "" } else { " " });
    p.values(values);
    p.attr_dict(op, &[]);
    if !values.is_empty() {
        print_colon_types(p, values);
    }
}

/// The body's arguments are `%in` for an input, and `output` for an output.
pub fn name_arguments(ir: &Ir, region: Region, namer: &mut irlab_syntax::Namer, output: &str) {
    let inputs = ir.region_owner(region).map_or(0, |op| operand_lists(ir, op).0.len());
    for (index, &argument) in ir.region_arguments(region).iter().enumerate() {
        namer.name_as(argument, if index < inputs { "in" } else { output });
    }
}
