//! The syntax of variables, loads and stores.

use irlab_ir::*;
use irlab_syntax::*;

use super::PTR_TYPE;
use super::structure::print_quoted_case;
use super::types::{parse_storage_class, pointee};
use crate::shared::parse_case_of;

fn is_load(info: &OpInfo) -> bool {
    info.schema.as_ref().is_some_and(|schema| !schema.results.is_empty())
}

/// `"Function" %pointer, %value ["Aligned", 4] : f32`, where a load has no value.
pub fn parse_access<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let storage = parse_storage_class(p)?;
    let operands = p.counted_operands(None, if is_load(op.info) { 1 } else { 2 })?;
    if p.eat("[") {
        parse_case_of(p, op, "memory_access")?;
        if p.eat(",") {
            op.set_attr("alignment", p.attr_of_type(Some(Type::I32))?);
        }
        p.expect("]")?;
    }
    p.attr_dict(op)?;
    let ty = p.colon_type()?;
    p.add_operands(op, &operands[..1], p.cx.custom_type(PTR_TYPE, &[p.cx.type_attr(ty), storage]))?;
    op.result_types.extend(is_load(op.info).then_some(ty));
    p.add_operands(op, &operands[1..], ty)
}

fn accessed_type(ir: &Ir, op: Op) -> Type {
    ir.type_of(*ir.results(op).first().unwrap_or_else(|| &ir.operands(op)[1]))
}

pub fn accesses_its_pointee(ir: &Ir, op: Op) -> bool {
    pointee(ir, ir.type_of(ir.operands(op)[0]))[..] == [accessed_type(ir, op)]
}

pub fn print_access(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    print_quoted_case(p, ir.type_params(ir.type_of(ir.operands(op)[0]), PTR_TYPE).map(|params| params[1]));
    p.text(" ");
    p.values(ir.operands(op));
    let access = ir.attr(op, "memory_access");
    if access.is_some() {
        p.text(" [");
        print_quoted_case(p, access);
        if let Some(alignment) = ir.attr(op, "alignment") {
            p.text(", ");
            p.attr_with(alignment, TypeSuffix::Never);
        }
        p.text("]");
    }
    p.attr_dict(op, if access.is_some() { &["memory_access", "alignment"] } else { &[] });
    p.text(" : ");
    p.ty(accessed_type(ir, op));
}

/// `bind(0, 1)` or `built_in("Name")`, then the other attributes and the pointer's type.
fn parse_decorations_and_type(p: &mut Parser, op: &mut NewOp) -> Result<Type> {
    if p.eat("bind") {
        for (mark, name) in [("(", "descriptor_set"), (",", "binding")] {
            p.expect(mark)?;
            op.set_attr(name, p.attr_of_type(Some(Type::I32))?);
        }
        p.expect(")")?;
    } else if p.eat("built_in") {
        p.expect("(")?;
        op.set_attr("built_in", p.attr()?);
        p.expect(")")?;
    }
    p.attr_dict(op)?;
    p.expect(":")?;
    let (start, ty) = (p.here(), p.ty()?);
    if pointee(p.cx, ty).is_empty() { Err(p.fail(start, "expected spirv.ptr type")) } else { Ok(ty) }
}

fn print_decorations(p: &mut Printer, op: Op, spelled: &[&str]) {
    let (ir, mut hidden) = (p.ir, spelled.to_vec());
    let number = |name| ir.attr(op, name).and_then(|number| ir.as_int(number));
    if let Some((set, binding)) = number("descriptor_set").zip(number("binding")) {
        p.text(&format!(" bind({set}, {binding})"));
        hidden.extend(["descriptor_set", "binding"]);
    } else if let Some(name) = ir.attr(op, "built_in") {
        p.text(" built_in(");
        p.attr(name);
        p.text(")");
        hidden.push("built_in");
    }
    p.attr_dict(op, &hidden);
    p.text(" : ");
}

/// `init(%value) : !spirv.ptr<f32, Function>`
pub fn parse_variable<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let initial = if p.eat("init") { p.counted_operands(Some(Delimiter::Parens), 1)? } else { Vec::new() };
    let ty = parse_decorations_and_type(p, op)?;
    op.result_types.push(ty);
    op.set_attr("storage_class", p.cx.type_params(ty, PTR_TYPE).expect("it is a pointer")[1]);
    p.add_operands(op, &initial, pointee(p.cx, ty)[0])
}

pub fn print_variable(p: &mut Printer, op: Op) {
    if !p.ir.operands(op).is_empty() {
        p.text(" init");
        p.values_in_parens(p.ir.operands(op));
    }
    print_decorations(p, op, &["storage_class"]);
    p.value_types(p.ir.results(op));
}

/// `@name initializer(@other) bind(0, 1) : !spirv.ptr<f32, Uniform>`
pub fn parse_global(p: &mut Parser, op: &mut NewOp) -> Result {
    op.set_attr("sym_name", p.symbol()?.attr());
    if p.eat("initializer") {
        p.expect("(")?;
        op.set_attr("initializer", p.attr()?);
        p.expect(")")?;
    }
    let ty = parse_decorations_and_type(p, op)?;
    op.set_attr("type", p.cx.type_attr(ty));
    Ok(())
}

pub fn print_global(p: &mut Printer, op: Op) {
    let ir = p.ir;
    p.text(" ");
    p.symbol(ir.symbol_name(op).expect("it is required"));
    if let Some(initializer) = p.ir.attr(op, "initializer") {
        p.text(" initializer(");
        p.attr(initializer);
        p.text(")");
    }
    print_decorations(p, op, &["sym_name", "initializer", "type"]);
    p.attr(ir.attr(op, "type").expect("it is required"));
}
