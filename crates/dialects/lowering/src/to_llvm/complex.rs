//! `complex` to `llvm`. A complex number is a struct of its two parts.

use irlab_ir::*;

use crate::builder::{Builder, Lowering, lower};

const STRUCT: &str = "a complex number is a struct of its two parts";
const BY_PARTS: &str = "the result is computed from the real and imaginary parts";

pub static LOWERINGS: &[Lowering] = &[
    lower("complex.constant", "", constant, STRUCT),
    lower("complex.create", "", create, STRUCT),
    lower("complex.re", "", |b| part(b, 0), STRUCT),
    lower("complex.im", "", |b| part(b, 1), STRUCT),
    lower("complex.abs", "", abs, BY_PARTS),
    lower("complex.add", "llvm.fadd", |b| binary(b, part_by_part), BY_PARTS),
    lower("complex.sub", "llvm.fsub", |b| binary(b, part_by_part), BY_PARTS),
    lower("complex.mul", "", |b| binary(b, multiply), BY_PARTS),
    lower("complex.div", "", |b| binary(b, divide), BY_PARTS),
];

type Parts = [Value; 2];

fn constant(b: &mut Builder) -> Option<()> {
    let ty = b.new_result_type()?;
    b.finish_with(b.with_attrs(b.start("llvm.mlir.constant").results(&[ty])))
}

fn create(b: &mut Builder) -> Option<()> {
    let result = b.aggregate(b.new_result_type()?, &b.inputs.clone());
    b.finish(&[result])
}

fn part(b: &mut Builder, index: i64) -> Option<()> {
    let result = b.extract(b.inputs[0], &[index]);
    b.finish(&[result])
}

fn parts(b: &mut Builder, operand: usize) -> Option<Parts> {
    let TypeKind::Complex(part) = *b.type_kind(b.old_type(operand)) else { return None };
    irlab_passes::ensure(b.convert(part) == Some(part))?;
    Some([0, 1].map(|index| b.extract(b.inputs[operand], &[index])))
}

fn float_op(b: &mut Builder, name: &str, left: Value, right: Value) -> Value {
    b.value(b.with_fastmath(b.start(name).operands(&[left, right])), b.type_of(left))
}

/// Combines two products by the op with this name.
fn products(b: &mut Builder, name: &str, factors: [Parts; 2]) -> Value {
    let [first, second] = factors.map(|[left, right]| float_op(b, "llvm.fmul", left, right));
    float_op(b, name, first, second)
}

fn abs(b: &mut Builder) -> Option<()> {
    let [re, im] = parts(b, 0)?;
    let square = products(b, "llvm.fadd", [[re, re], [im, im]]);
    let result = b.build("llvm.intr.sqrt", &[square], b.type_of(square));
    b.finish(&[result])
}

fn binary(b: &mut Builder, compute: fn(&mut Builder, Parts, Parts) -> Parts) -> Option<()> {
    let (left, right) = (parts(b, 0)?, parts(b, 1)?);
    let empty = b.poison(b.new_result_type()?);
    let [re, im] = compute(b, left, right);
    let half = b.insert(empty, re, &[0]);
    let result = b.insert(half, im, &[1]);
    b.finish(&[result])
}

fn part_by_part(b: &mut Builder, left: Parts, right: Parts) -> Parts {
    [0, 1].map(|index| float_op(b, b.to, left[index], right[index]))
}

fn multiply(b: &mut Builder, [p, q]: Parts, [r, s]: Parts) -> Parts {
    [products(b, "llvm.fsub", [[r, p], [s, q]]), products(b, "llvm.fadd", [[q, r], [p, s]])]
}

fn divide(b: &mut Builder, [p, q]: Parts, [r, s]: Parts) -> Parts {
    let norm = products(b, "llvm.fadd", [[r, r], [s, s]]);
    let numerators = [products(b, "llvm.fadd", [[p, r], [q, s]]), products(b, "llvm.fsub", [[q, r], [p, s]])];
    numerators.map(|numerator| float_op(b, "llvm.fdiv", numerator, norm))
}
