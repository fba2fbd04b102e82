//! The syntax of `manual_computation`.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer, RegionStyle};

use super::attrs;

const CLAUSES: [&str; 3] = ["in_shardings", "out_shardings", "manual_axes"];

pub fn parse(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, operands) = (p.here(), p.operands_in(Delimiter::Parens)?);
    for name in CLAUSES {
        p.expect(name)?;
        p.expect("=")?;
        let value = match name {
            "manual_axes" => p.cx.custom_attr(super::MANUAL_AXES_ATTR, &attrs::axes(p)?),
            _ => p.cx.custom_attr(super::SHARDING_PER_VALUE_ATTR, &attrs::shardings(p)?),
        };
        op.set_attr(name, value);
    }
    let arguments = p.collect(Delimiter::Parens, "", |p| p.typed_argument(false))?;
    op.regions.push(p.region(&arguments)?);
    p.attr_dict(op)?;
    p.expect(":")?;
    let types;
    (types, op.result_types) = p.signature()?;
    p.add_typed_operands(op, &operands, &types, start)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text("(");
    p.values(ir.operands(op));
    p.text(")");
    for name in CLAUSES {
        let text = attrs::text(ir, ir.attr(op, name).unwrap_or(Attr::UNIT));
        p.text(&format!(" {name}={}", text.trim_start_matches('<').trim_end_matches('>')));
    }
    p.text(" (");
    p.list(ir.arguments(ir.body(op, 0)), |p, &argument| p.argument(argument, &[]));
    p.text(") ");
    p.region(ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS);
    p.attr_dict(op, &CLAUSES);
    p.text(" : ");
    p.functional_type(&ir.operand_types(op), ir.result_types(op));
}
