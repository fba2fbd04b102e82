//! `arith` to `llvm`.

use irlab_dialects_llvm::llvm::types;
use irlab_ir::*;
use irlab_passes::{ensure, uniform_int_attr};

use super::elementwise::*;
use crate::builder::{Builder, Lowering, lower};

pub const RESIZED: &str = "an index is now an integer of a known width";
const WIDENED: &str = "the product is computed at twice the width, and then split";

pub static LOWERINGS: &[Lowering] = &[
    lower("arith.addi", "llvm.add", same, SAME),
    lower("arith.subi", "llvm.sub", same, SAME),
    lower("arith.muli", "llvm.mul", same, SAME),
    lower("arith.divsi", "llvm.sdiv", same, SAME),
    lower("arith.divui", "llvm.udiv", same, SAME),
    lower("arith.remsi", "llvm.srem", same, SAME),
    lower("arith.remui", "llvm.urem", same, SAME),
    lower("arith.andi", "llvm.and", same, SAME),
    lower("arith.ori", "llvm.or", same, SAME),
    lower("arith.xori", "llvm.xor", same, SAME),
    lower("arith.shli", "llvm.shl", same, SAME),
    lower("arith.shrsi", "llvm.ashr", same, SAME),
    lower("arith.shrui", "llvm.lshr", same, SAME),
    lower("arith.addf", "llvm.fadd", same, SAME),
    lower("arith.subf", "llvm.fsub", same, SAME),
    lower("arith.mulf", "llvm.fmul", same, SAME),
    lower("arith.divf", "llvm.fdiv", same, SAME),
    lower("arith.remf", "llvm.frem", same, SAME),
    lower("arith.negf", "llvm.fneg", same, SAME),
    lower("arith.extf", "llvm.fpext", same, SAME),
    lower("arith.extsi", "llvm.sext", same, SAME),
    lower("arith.extui", "llvm.zext", same, SAME),
    lower("arith.trunci", "llvm.trunc", same, SAME),
    lower("arith.fptosi", "llvm.fptosi", same, SAME),
    lower("arith.fptoui", "llvm.fptoui", same, SAME),
    lower("arith.sitofp", "llvm.sitofp", same, SAME),
    lower("arith.uitofp", "llvm.uitofp", same, SAME),
    lower("arith.maximumf", "llvm.intr.maximum", same, SAME),
    lower("arith.minimumf", "llvm.intr.minimum", same, SAME),
    lower("arith.maxnumf", "llvm.intr.maxnum", same, SAME),
    lower("arith.minnumf", "llvm.intr.minnum", same, SAME),
    lower("arith.maxsi", "llvm.intr.smax", same, SAME),
    lower("arith.minsi", "llvm.intr.smin", same, SAME),
    lower("arith.maxui", "llvm.intr.umax", same, SAME),
    lower("arith.minui", "llvm.intr.umin", same, SAME),
    lower("arith.cmpi", "llvm.icmp", same, SAME),
    lower("arith.cmpf", "llvm.fcmp", same, SAME),
    lower("arith.select", "llvm.select", same_on_bits, SAME),
    lower("arith.bitcast", "llvm.bitcast", bitcast, SAME),
    lower("arith.truncf", "llvm.fptrunc", truncf, SAME),
    lower("arith.constant", "", constant, "the constant gets an LLVM type"),
    lower("arith.index_cast", "llvm.sext", resize, RESIZED),
    lower("arith.index_castui", "llvm.zext", resize, RESIZED),
    lower("arith.addui_extended", "", add_extended, "one intrinsic gives the sum and the carry"),
    lower("arith.mulsi_extended", "llvm.sext", multiply_extended, WIDENED),
    lower("arith.mului_extended", "llvm.zext", multiply_extended, WIDENED),
];

fn constant(b: &mut Builder) -> Option<()> {
    let ty = b.new_result_type()?;
    b.finish_with(b.with_attrs(b.start("llvm.mlir.constant").results(&[ty])))
}

fn bitcast(b: &mut Builder) -> Option<()> {
    if b.is_memref(b.old_type(0)) {
        return b.finish(&[b.inputs[0]]);
    }
    same_on_bits(b)
}

fn truncf(b: &mut Builder) -> Option<()> {
    let Some(mode) = b.attr_enum(b.op, "roundingmode") else { return same(b) };
    require_llvm_floats(b)?;
    // LLVM's number for each of arith's modes.
    let mode = [1, 3, 2, 0, 4][mode as usize];
    by_rows(b, &|b, inputs, ty| {
        let new = b.with_attrs(b.start("llvm.intr.experimental.constrained.fptrunc").operands(inputs));
        let new = new.with("roundingmode", b.int_attr(Type::I64, mode));
        b.value(new.with("fpExceptionBehavior", b.int_attr(Type::I64, 0)), ty)
    })
}

fn add_extended(b: &mut Builder) -> Option<()> {
    let (ty, inputs) = (b.type_of(b.inputs[0]), b.inputs.clone());
    ensure(types::as_array(b, ty).is_none())?;
    let pair = b.build("llvm.intr.uadd.with.overflow", &inputs, types::struct_type(b, &[ty, b.flags_like(ty)]));
    let results = [b.extract(pair, &[0]), b.extract(pair, &[1])];
    b.finish(&results)
}

fn multiply_extended(b: &mut Builder) -> Option<()> {
    let ty = b.type_of(b.inputs[0]);
    let width = b.bit_width(b.element_type(ty))?;
    let double = b.int_type(width * 2);
    let wide = if b.is_vector(ty) { b.with_element_type(ty, double) } else { double };
    let [left, right] = [0, 1].map(|index| b.build(b.to, &[b.inputs[index]], wide));
    let product = b.binary("llvm.mul", left, right);
    let low = b.build("llvm.trunc", &[product], ty);
    let shift = b.constant(uniform_int_attr(b, wide, width.into())?, wide);
    let shifted = b.binary("llvm.lshr", product, shift);
    let high = b.build("llvm.trunc", &[shifted], ty);
    b.finish(&[low, high])
}
