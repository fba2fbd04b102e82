//! The syntax of `constant` and `while`, and the names of values.

use irlab_ir::*;
use irlab_syntax::{Namer, Parser, Printer, RegionStyle};

pub fn parse_constant(p: &mut Parser, op: &mut NewOp) -> Result {
    if p.eat("(") {
        p.expect(")")?;
        if p.eat("<") {
            p.attr_dict(op)?;
            p.expect(">")?;
        }
        p.attr_dict(op)?;
        super::expect_all(p, ": ( ) ->")?;
        op.result_types.push(p.ty()?);
        return Ok(());
    }
    p.attr_dict(op)?;
    let (start, value) = (p.here(), p.attr()?);
    let ty = p.cx.attr_type(value).filter(|&ty| p.cx.is_shaped(ty));
    op.result_types.push(ty.ok_or_else(|| p.fail(start, "invalid kind of attribute specified"))?);
    op.set_attr("value", value);
    Ok(())
}

pub fn print_constant(p: &mut Printer, op: Op) {
    let value = p.ir.attr(op, "value").unwrap_or(Attr::UNIT);
    if p.ir.attr_type(value) != Some(p.ir.result_types(op)[0]) {
        return p.generic_body(op);
    }
    p.attr_dict(op, &["value"]);
    p.text(" ");
    p.attr(value);
}

pub fn name_constant(ir: &Ir, op: Op, namer: &mut Namer) {
    let is_integer = ir.signedness(ir.element_type(ir.result_types(op)[0])).is_some();
    namer.name_as(ir.result(op), if is_integer { "c" } else { "cst" });
}

pub fn name_as_declared(ir: &Ir, op: Op, namer: &mut Namer) {
    ir.results(op).iter().zip(&ir.schema(op).results).for_each(|(&result, group)| namer.name_as(result, &group.name));
}

pub fn name_carried(ir: &Ir, region: Region, namer: &mut Namer) {
    ir.region_arguments(region).iter().for_each(|&argument| namer.name_as(argument, "iterArg"));
}

pub fn parse_while(p: &mut Parser, op: &mut NewOp) -> Result {
    let (start, mut arguments, mut inits) = (p.here(), Vec::new(), Vec::new());
    p.expect("(")?;
    while !p.eat(")") {
        arguments.push(p.argument(Type::NONE)?);
        p.expect("=")?;
        inits.push(p.operand()?);
        if !p.eat(",") {
            p.expect(")")?;
            break;
        }
    }
    if !inits.is_empty() {
        p.expect(":")?;
        op.result_types = p.types()?;
    }
    let types = op.result_types.clone();
    p.add_typed_operands(op, &inits, &types, start)?;
    arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.ty = ty);
    p.attr_dict_with_keyword(op)?;
    for keyword in ["cond", "do"] {
        p.expect(keyword)?;
        op.regions.push(p.region(&arguments)?);
    }
    Ok(())
}

pub fn print_while(p: &mut Printer, op: Op) {
    let ir = p.ir;
    if ir.operands(op).is_empty() {
        p.text("()");
    } else {
        p.assignments(ir.arguments(ir.body(op, 1)), ir.operands(op));
        p.text(" : ");
        p.value_types(ir.operands(op));
    }
    p.attr_dict_with_keyword(op, &[]);
    p.newline();
    for (&region, keyword) in ir.regions(op).iter().zip(["cond ", " do "]) {
        p.text(keyword);
        p.region(region, RegionStyle::HIDE_ARGUMENTS);
    }
}
