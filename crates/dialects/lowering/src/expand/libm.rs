//! `convert-math-to-libm`: math ops become calls of the C library.

use irlab_conversion::Legality;
use irlab_ir::*;
use irlab_passes::{Anchor, Pass, ensure};

use crate::builder::{Builder, Lowering, lower};

pub static PASS: Pass = Pass {
    name: "convert-math-to-libm",
    class: "ConvertMathToLibmPass",
    description: "Lowers math to calls of libm",
    anchor: Anchor::Op("builtin.module"),
    options: &[],
    run: |runner, root, _| {
        let others = |dialect: &str| match dialect {
            "arith" | "builtin" | "func" | "vector" => Legality::Legal,
            "math" => Legality::Illegal,
            _ => Legality::Unknown,
        };
        super::expand(runner, root, PASS.name, &[LOWERINGS], others)
    },
};

const CALLED: &str = "the C library has this function, for one f32 or f64 at a time";

static LOWERINGS: &[Lowering] = &[
    lower("math.absf", "fabs", call, CALLED),
    lower("math.acos", "acos", call, CALLED),
    lower("math.acosh", "acosh", call, CALLED),
    lower("math.asin", "asin", call, CALLED),
    lower("math.asinh", "asinh", call, CALLED),
    lower("math.atan", "atan", call, CALLED),
    lower("math.atan2", "atan2", call, CALLED),
    lower("math.atanh", "atanh", call, CALLED),
    lower("math.cbrt", "cbrt", call, CALLED),
    lower("math.ceil", "ceil", call, CALLED),
    lower("math.cos", "cos", call, CALLED),
    lower("math.cosh", "cosh", call, CALLED),
    lower("math.erf", "erf", call, CALLED),
    lower("math.erfc", "erfc", call, CALLED),
    lower("math.exp", "exp", call, CALLED),
    lower("math.exp2", "exp2", call, CALLED),
    lower("math.expm1", "expm1", call, CALLED),
    lower("math.floor", "floor", call, CALLED),
    lower("math.fma", "fma", call, CALLED),
    lower("math.log", "log", call, CALLED),
    lower("math.log2", "log2", call, CALLED),
    lower("math.log10", "log10", call, CALLED),
    lower("math.log1p", "log1p", call, CALLED),
    lower("math.powf", "pow", call, CALLED),
    lower("math.roundeven", "roundeven", call, CALLED),
    lower("math.round", "round", call, CALLED),
    lower("math.sin", "sin", call, CALLED),
    lower("math.sinh", "sinh", call, CALLED),
    lower("math.sqrt", "sqrt", call, CALLED),
    lower("math.rsqrt", "rsqrt", call, CALLED),
    lower("math.tan", "tan", call, CALLED),
    lower("math.tanh", "tanh", call, CALLED),
    lower("math.trunc", "trunc", call, CALLED),
];

fn call(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    let format = b.as_float_type(b.element_type(ty))?;
    let is_half = matches!(format.name(), "f16" | "bf16");
    ensure(is_half || matches!(format.name(), "f32" | "f64"))?;
    if b.is_vector(ty) {
        return super::element_by_element(b);
    }
    ensure(!b.is_shaped(ty))?;
    if is_half {
        return as_f32(b, ty);
    }
    let name = if ty == Type::F32 { format!("{}f", b.to) } else { b.to.into() };
    let table = b.conversion.symbol_table(b.op)?;
    let signature = b.type_attr(b.function_type(&b.operand_types(b.op), &[ty]));
    if let Some(existing) = b.conversion.find_symbol(table, &name) {
        ensure(b.attr(existing, "function_type") == Some(signature))?;
    } else {
        let body = b.conversion.rw.create_region();
        let new = b.start("func.func").regions(&[body]).with("sym_name", b.string_attr(&name));
        let new = new.with("function_type", signature).with("sym_visibility", b.string_attr("private"));
        b.create_symbol(table, new.with("llvm.readnone", Attr::UNIT));
    }
    let callee = b.symbol_ref(b.cx.name(&name));
    b.finish_with(b.start("func.call").operands(&b.inputs).results(&[ty]).with("callee", callee))
}

fn as_f32(b: &mut Builder, ty: Type) -> Option<()> {
    let wide: Values = b.inputs.clone().into_iter().map(|input| b.build("arith.extf", &[input], Type::F32)).collect();
    let computed = b.build(b.op_name(b.op), &wide, Type::F32);
    let result = b.build("arith.truncf", &[computed], ty);
    b.finish(&[result])
}
