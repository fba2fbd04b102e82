//! `llvm.icmp "slt" %a, %b : i32`, and the same for `llvm.fcmp`.

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

use super::{flags, operand_type};
use crate::llvm::{self, types};

fn predicates(cx: &Context, info: &OpInfo) -> EnumId {
    let name = if &*info.name == llvm::ICMP_OP { "llvm.ICmpPredicate" } else { "llvm.FCmpPredicate" };
    cx.enum_named(name).expect("the dialect has it")
}

pub fn parse<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let (cx, start, id) = (p.cx, p.here(), predicates(p.cx, op.info));
    let predicate = p.attr()?;
    let predicate = cx.as_str(predicate).ok_or_else(|| p.fail(start, "invalid kind of attribute specified"))?;
    let left = p.operand()?;
    p.expect(",")?;
    let right = p.operand()?;
    let entries = p.optional_entries()?;
    p.expect(":")?;
    let (type_start, ty) = (p.here(), p.ty()?);
    p.add_operands(op, &[left, right], ty)?;
    let schema = cx.enum_schema(id);
    let case = schema.value_of(predicate).ok_or_else(|| {
        let error = p.fail(start, format!("'{predicate}' is an incorrect value of the 'predicate' attribute"));
        error.help(format!("The predicates are {}.", schema.case_list()))
    })?;
    if !types::is_compatible(cx, ty) {
        return Err(p.fail(p.since(type_start), "expected LLVM dialect-compatible type"));
    }
    op.set_attr("predicate", cx.enum_attr(id, case));
    op.result_types.push(cx.with_element_type(ty, Type::I1));
    p.add_further_attrs(op, &entries)
}

pub fn print(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let predicate = ir.enum_schema(predicates(ir, ir.info(op))).case_of(ir.attr_enum(op, "predicate").unwrap_or(0));
    p.text(" \"");
    p.text(predicate.unwrap_or_default());
    p.text("\" ");
    p.values(ir.operands(op));
    p.attr_dict(op, &["predicate", flags::idle_fast_math(ir, op)]);
    p.text(" : ");
    p.ty(operand_type(ir, op, 0));
}
