//! `llvm.alloca`, and what loads and stores do to memory.

use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::{EffectOn, Effects};
use irlab_syntax::{Parser, Printer};

use super::{atomics, keywords, operand_type, result_type, type_attr};
use crate::llvm::{self, types};

rule! {
    /// A type such as `!llvm.target<"spirv.Image">` means something to one target alone, which decides where its
    /// values may be: on the stack, in a global, or made from zeros. It has no literals.
    pub TARGET_TYPE = "llvm.target-type", "A target's own type is used only as that target allows",
    bad: r#"%z = llvm.mlir.zero : !llvm.target<"aarch64.svcount">"#,
    good: r#"%z = llvm.mlir.poison : !llvm.target<"aarch64.svcount">"#,
}

rule! {
    /// `dereferenceable` promises that so many bytes can be read at the address that the op gives. So the op must
    /// give an address.
    DEREFERENCEABLE = "llvm.dereferenceable", "Only a pointer can be dereferenceable",
    bad: "llvm.func @f(%p: !llvm.ptr) {\n  %v = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i64\n  llvm.return\n}",
    good: "llvm.func @f(%p: !llvm.ptr) {\n  %v = llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr\n  llvm.return\n}",
}

/// `inalloca %count x i32 {alignment = 8} : (i64) -> !llvm.ptr`
pub fn parse_alloca<'c>(p: &mut Parser<'c>, op: &mut NewOp<'c>) -> Result {
    let cx = p.cx;
    keywords::parse_flag(p, op, "inalloca", "inalloca");
    let count = p.operand()?;
    p.expect("x")?;
    let element = p.ty()?;
    let mut entries = p.optional_entries()?;
    p.expect(":")?;
    let (start, ty) = (p.here(), p.ty()?);
    if let Some(alignment) = cx.find_entry(&entries, "alignment") {
        let alignment = cx.as_ap_int(alignment).ok_or_else(|| p.fail(op.loc.span, "expected integer alignment"))?;
        if alignment.is_zero() {
            entries.retain(|entry| cx.name_str(entry.name) != "alignment");
        }
    }
    let Some(([count_type], [result])) = cx.as_function(ty).map(|it| (&it.inputs[..], &it.results[..])) else {
        return Err(p.fail(p.since(start), "expected trailing function type with one argument and one result"));
    };
    p.add_operands(op, &[count], *count_type)?;
    if types::is_pointer(cx, *result) {
        op.set_attr("elem_type", cx.type_attr(element));
    }
    op.result_types.push(*result);
    p.add_further_attrs(op, &entries)
}

pub fn print_alloca(p: &mut Printer, op: Op) {
    let ir = p.ir;
    keywords::print_flag(p, op, "inalloca", "inalloca");
    p.text(" ");
    p.value(ir.operand(op, 0));
    p.text(" x ");
    p.ty(type_attr(ir, op, "elem_type").expect("the op is valid"));
    let idle = if ir.attr_int(op, "alignment") == Some(0) { "alignment" } else { "" };
    p.attr_dict(op, &["elem_type", "inalloca", idle]);
    p.text(" : ");
    p.functional_type(&[operand_type(ir, op, 0)], ir.result_types(op));
}

pub fn verify_alloca(ir: &Ir, op: Op) -> Result {
    let element = type_attr(ir, op, "elem_type").expect("the op fits its schema");
    let fits = types::target_name(ir, element).is_none() || types::is_loadable(ir, element);
    require!(fits, ir, op, TARGET_TYPE, "this target extension type cannot be used in alloca");
    Ok(())
}

pub fn verify_dereferenceable(ir: &Ir, op: Op) -> Result {
    let fits = !ir.has_attr(op, "dereferenceable") || types::is_pointer(ir, result_type(ir, op));
    require!(fits, ir, op, DEREFERENCEABLE, "expected op to return a single LLVM pointer type");
    Ok(())
}

/// A volatile or ordered access also stands for whatever other threads and devices do.
pub fn access_effects<'c>(ir: &Ir<'c>, op: Op) -> Option<Effects<'c>> {
    let effect = |kind, value| EffectOn { kind, value, resource: "" };
    let kind = if ir.is(op, llvm::LOAD_OP) { EffectKind::Read } else { EffectKind::Write };
    let mut effects: Effects = smallvec![effect(kind, ir.operands(op).last().copied())];
    if ir.has_attr(op, "volatile_") || atomics::is_ordered(ir, op, "ordering") {
        effects.extend([effect(EffectKind::Write, None), effect(EffectKind::Read, None)]);
    }
    Some(effects)
}

pub fn assembly_effects<'c>(ir: &Ir<'c>, op: Op) -> Option<Effects<'c>> {
    let kinds = [EffectKind::Write, EffectKind::Read].into_iter().filter(|_| ir.has_attr(op, "has_side_effects"));
    Some(kinds.map(|kind| EffectOn { kind, value: None, resource: "" }).collect())
}
