//! Updates that other threads see whole or not at all.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser, Printer, RegionStyle};

use super::access::print_element;
use crate::shared::sizes::verify_indices;
use crate::shared::{operand_type, parse_memref_type, print_colon_types, result_type};

rule! {
    /// As in arith, the name of a combining operation says what it works on: `addf` adds floats, and `addi`
    /// or `maxs` work on integers.
    pub COMBINING_KIND = "memref.combining-kind", "A combining operation fits the type that it combines",
    bad: "func.func @f(%m: memref<f32>, %x: f32) {\n  %old = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32\n  return\n}",
    good: "func.func @f(%m: memref<f32>, %x: f32) {\n  %old = memref.atomic_rmw addf %x, %m[] : (f32, memref<f32>) -> f32\n  return\n}",
}

rule! {
    /// The region takes the element's current value and yields the next. If another thread gets in between,
    /// the region simply runs again. So it may run any number of times, and must have no effects.
    pub ATOMIC_BODY = "memref.atomic-body", "An atomic update is a pure function of the old value",
    bad: "func.func @f(%m: memref<f32>) {\n  %r = memref.generic_atomic_rmw %m[] : memref<f32> {\n  ^bb0(%old: f32):\n    %x = memref.load %m[] : memref<f32>\n    memref.atomic_yield %x : f32\n  }\n  return\n}",
    good: "func.func @f(%m: memref<f32>) {\n  %r = memref.generic_atomic_rmw %m[] : memref<f32> {\n  ^bb0(%old: f32):\n    %x = arith.mulf %old, %old : f32\n    memref.atomic_yield %x : f32\n  }\n  return\n}",
}

pub fn kinds(cx: &Context) -> &schema::EnumSchema {
    cx.enum_schema(cx.enum_named("memref.AtomicKind").expect("memref defines it"))
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    verify_indices(ir, op, 1, format_args!("expects the number of subscripts to be equal to memref rank"))?;
    let kind = ir.attr_enum(op, "kind").and_then(|kind| kinds(ir).case_of(kind)).unwrap_or_default();
    let is_float = ir.as_float_type(operand_type(ir, op, 0)).is_some();
    let wanted = if is_float { "an integer" } else { "a floating-point" };
    let fits = matches!(kind, "assign" | "maxnumf" | "minnumf") || kind.ends_with('f') == is_float;
    require!(fits, ir, op, COMBINING_KIND, "with kind '{kind}' expects {wanted} type");
    Ok(())
}

pub fn parse_generic(p: &mut Parser, op: &mut NewOp) -> Result {
    let (memref, indices) = (p.operand()?, p.operands_in(Delimiter::Squares)?);
    p.expect(":")?;
    let ty = parse_memref_type(p)?;
    p.add_operands(op, &[memref], ty)?;
    p.add_operands(op, &indices, Type::INDEX)?;
    op.regions.push(p.region(&[])?);
    op.result_types.push(p.cx.element_type(ty));
    p.attr_dict(op)
}

pub fn print_generic(p: &mut Printer, op: Op) {
    let ir = p.ir;
    print_element(p, ir.operands(op));
    print_colon_types(p, &ir.operands(op)[..1]);
    p.text(" ");
    p.region(ir.regions(op)[0], RegionStyle::PLAIN);
    p.attr_dict(op, &[]);
}

pub fn verify_effect_free(ir: &Ir, op: Op) -> Result {
    let effectful =
        ir.post_order(op).into_iter().find(|&inner| inner != op && !irlab_passes::is_effect_free(ir, inner));
    let message = "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects";
    effectful.map_or(Ok(()), |inner| Err(ir.error(inner, &ATOMIC_BODY, message)))
}

pub fn verify_yield(ir: &Ir, op: Op) -> Result {
    let (yielded, wanted) = (operand_type(ir, op, 0), result_type(ir, ir.parent_op(op).expect("it has been checked")));
    require!(
        yielded == wanted,
        ir,
        op,
        ATOMIC_BODY,
        "types mismatch between yield op: '{}' and its parent: '{}'",
        ir.show(yielded),
        ir.show(wanted)
    );
    Ok(())
}
