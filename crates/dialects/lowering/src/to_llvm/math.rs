//! `math` to LLVM's intrinsics.

use irlab_dialects_llvm::llvm::types;
use irlab_ir::*;
use irlab_passes::{ensure, uniform_attr};

use super::elementwise::*;
use crate::builder::{Builder, Lowering, lower};

const CLASSIFIED: &str = "an intrinsic tests which class the float is in";

pub static LOWERINGS: &[Lowering] = &[
    lower("math.absf", "llvm.intr.fabs", same, SAME),
    lower("math.ceil", "llvm.intr.ceil", same, SAME),
    lower("math.copysign", "llvm.intr.copysign", same, SAME),
    lower("math.cos", "llvm.intr.cos", same, SAME),
    lower("math.cosh", "llvm.intr.cosh", same, SAME),
    lower("math.acos", "llvm.intr.acos", same, SAME),
    lower("math.ctpop", "llvm.intr.ctpop", same, SAME),
    lower("math.exp", "llvm.intr.exp", same, SAME),
    lower("math.exp2", "llvm.intr.exp2", same, SAME),
    lower("math.floor", "llvm.intr.floor", same, SAME),
    lower("math.fma", "llvm.intr.fma", same, SAME),
    lower("math.log", "llvm.intr.log", same, SAME),
    lower("math.log10", "llvm.intr.log10", same, SAME),
    lower("math.log2", "llvm.intr.log2", same, SAME),
    lower("math.powf", "llvm.intr.pow", same, SAME),
    lower("math.fpowi", "llvm.intr.powi", same, SAME),
    lower("math.roundeven", "llvm.intr.roundeven", same, SAME),
    lower("math.round", "llvm.intr.round", same, SAME),
    lower("math.sin", "llvm.intr.sin", same, SAME),
    lower("math.sinh", "llvm.intr.sinh", same, SAME),
    lower("math.asin", "llvm.intr.asin", same, SAME),
    lower("math.sqrt", "llvm.intr.sqrt", same, SAME),
    lower("math.trunc", "llvm.intr.trunc", same, SAME),
    lower("math.tan", "llvm.intr.tan", same, SAME),
    lower("math.tanh", "llvm.intr.tanh", same, SAME),
    lower("math.atan", "llvm.intr.atan", same, SAME),
    lower("math.atan2", "llvm.intr.atan2", same, SAME),
    lower("math.absi", "llvm.intr.abs", |b| never_poison(b, "is_int_min_poison"), SAME),
    lower("math.ctlz", "llvm.intr.ctlz", |b| never_poison(b, "is_zero_poison"), SAME),
    lower("math.cttz", "llvm.intr.cttz", |b| never_poison(b, "is_zero_poison"), SAME),
    lower("math.isnan", "", |b| classify(b, NAN_CLASSES), CLASSIFIED),
    lower("math.isfinite", "", |b| classify(b, FINITE_CLASSES), CLASSIFIED),
    lower("math.expm1", "", expm1, "expm1(x) is exp(x) - 1, with a correction near zero"),
    lower("math.log1p", "", log1p, "log1p(x) is log(1 + x), with a correction near zero"),
    lower("math.rsqrt", "", rsqrt, "rsqrt(x) is 1 / sqrt(x)"),
    lower("math.sincos", "", sincos, "one intrinsic gives the sine and the cosine"),
];

const NAN_CLASSES: i64 = 0b11;
const FINITE_CLASSES: i64 = 0b1_1111_1000;

fn never_poison(b: &mut Builder, flag: &str) -> Option<()> {
    by_rows(b, &|b, inputs, ty| b.value(b.start(b.to).operands(inputs).with(flag, Attr::FALSE), ty))
}

fn classify(b: &mut Builder, classes: i64) -> Option<()> {
    require_llvm_floats(b)?;
    by_rows(b, &|b, inputs, ty| {
        b.value(b.start("llvm.intr.is.fpclass").operands(inputs).with("bit", b.int_attr(Type::I32, classes)), ty)
    })
}

fn float_op(b: &mut Builder, name: &str, operands: &[Value]) -> Value {
    b.value(b.with_attrs(b.start(name).operands(operands)), b.type_of(operands[0]))
}

/// `compute` is given the operand and the constant 1.
fn with_one(b: &mut Builder, compute: fn(&mut Builder, Value, Value) -> Value) -> Option<()> {
    require_llvm_floats(b)?;
    let one = b.float_attr(Float::from_f64(b.as_float_type(b.element_type(b.old_type(0)))?, 1.0));
    by_rows(b, &|b, inputs, ty| {
        let one = b.constant(uniform_attr(b, ty, one).expect("a float or a vector of them"), ty);
        compute(b, inputs[0], one)
    })
}

/// Both formulas pass through a number near 1, which loses the low digits of a small `x`. So `plain` is right for a
/// slightly different argument, which `actual` recovers, and is scaled by the ratio of the two. This is Kahan's method.
fn corrected_near_zero(
    b: &mut Builder,
    [x, one, near_one, plain]: [Value; 4],
    actual: &dyn Fn(&mut Builder) -> Value,
) -> Value {
    const APPROXIMATE_FUNCTIONS: u64 = 64;
    const EQUAL: i64 = 1;
    const LESS: i64 = 4;
    if b.attr_enum(b.op, "fastmath").unwrap_or(0) & APPROXIMATE_FUNCTIONS != 0 {
        return plain;
    }
    let actual = actual(b);
    let ratio = b.binary("llvm.fdiv", x, actual);
    let scaled = b.binary("llvm.fmul", plain, ratio);
    let is_lost = b.compare("llvm.fcmp", EQUAL, near_one, one);
    let (corrected, size) = (b.select(is_lost, x, scaled), b.build("llvm.intr.fabs", &[x], b.type_of(x)));
    let is_small = b.compare("llvm.fcmp", LESS, size, one);
    b.select(is_small, corrected, plain)
}

fn expm1(b: &mut Builder) -> Option<()> {
    with_one(b, |b, x, one| {
        let power = float_op(b, "llvm.intr.exp", &[x]);
        let plain = float_op(b, "llvm.fsub", &[power, one]);
        corrected_near_zero(b, [x, one, power, plain], &|b| b.build("llvm.intr.log", &[power], b.type_of(x)))
    })
}

fn log1p(b: &mut Builder) -> Option<()> {
    with_one(b, |b, x, one| {
        let sum = float_op(b, "llvm.fadd", &[one, x]);
        let plain = float_op(b, "llvm.intr.log", &[sum]);
        corrected_near_zero(b, [x, one, sum, plain], &|b| b.binary("llvm.fsub", sum, one))
    })
}

fn rsqrt(b: &mut Builder) -> Option<()> {
    with_one(b, |b, x, one| {
        let root = float_op(b, "llvm.intr.sqrt", &[x]);
        float_op(b, "llvm.fdiv", &[one, root])
    })
}

fn sincos(b: &mut Builder) -> Option<()> {
    require_llvm_floats(b)?;
    let ty = b.type_of(b.inputs[0]);
    ensure(types::as_array(b, ty).is_none())?;
    let new = b.with_attrs(b.start("llvm.intr.sincos").operands(&b.inputs));
    let pair = b.value(new, types::struct_type(b, &[ty, ty]));
    let results = [b.extract(pair, &[0]), b.extract(pair, &[1])];
    b.finish(&results)
}
