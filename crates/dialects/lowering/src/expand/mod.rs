//! The passes that rewrite ops into simpler ones, which can then be converted to the llvm dialect.

pub mod arith;
pub mod libm;
mod math_bodies;
pub mod math_functions;
pub mod pad;
pub mod reshape;
pub mod strided_metadata;

use irlab_conversion::{Conversion, Driver, Legality, SameTypes};
use irlab_dialects_memory::shared::Ints;
use irlab_ir::*;
use irlab_passes::{Runner, ensure};
pub use strided_metadata::fold_static_metadata;

use crate::advice;
use crate::builder::{Builder, Lowering, Lowerings};
use crate::to_llvm::LlvmTypes;

/// Each position in this shape, in order. Nothing if there are too many to write an op for each.
pub fn positions(shape: &[i64]) -> Option<Vec<Ints>> {
    const MOST_POSITIONS: i64 = 1 << 18;
    let count = shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size))?;
    let position = |mut number: i64| {
        let mut position = Ints::from(shape);
        for index in position.iter_mut().rev() {
            (*index, number) = (number % *index, number / *index);
        }
        position
    };
    (count <= MOST_POSITIONS).then(|| (0..count).map(position).collect())
}

/// Replaces an op on vectors by one for each element.
fn element_by_element(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    ensure(!b.is_scalable(ty))?;
    let (element, inputs) = (b.element_type(ty), b.inputs.clone());
    let positions = positions(b.shape(ty)?)?;
    let zero = match b.as_float_type(element) {
        Some(format) => b.float_attr(Float::from_f64(format, 0.0)),
        None => b.int_attr(element, 0),
    };
    let mut result = b.value(b.start("arith.constant").with("value", b.splat_attr(ty, zero)), ty);
    for position in positions {
        let position = b.int_array_attr(Type::I64, &position);
        let mut scalars = Values::new();
        for &input in &inputs {
            let extract = b.start("vector.extract").operands(&[input]).with("static_position", position);
            scalars.push(b.value(extract, b.element_type(b.type_of(input))));
        }
        let computed = b.build(b.op_name(b.op), &scalars, element);
        result = b.value(b.start("vector.insert").operands(&[computed, result]).with("static_position", position), ty);
    }
    b.finish(&[result])
}

/// A conversion that keeps all types. The ops that have a lowering are illegal, and `others` judges the rest.
fn expand(
    runner: &mut Runner,
    root: Op,
    pass: &'static str,
    tables: &[&'static [Lowering]],
    others: fn(&str) -> Legality,
) -> Result {
    expand_where(runner, root, pass, tables, others, &|_, _| true)
}

/// The same, but an op that has a lowering is legal unless it is `wanted`.
fn expand_where(
    runner: &mut Runner,
    root: Op,
    pass: &'static str,
    tables: &[&'static [Lowering]],
    others: fn(&str) -> Legality,
    wanted: &dyn Fn(&Ir, Op) -> bool,
) -> Result {
    let lowerings = Lowerings::new(tables, LlvmTypes::USUAL);
    let target = |ir: &Ir, op| match lowerings.has(ir.op_name(op)) {
        true if wanted(ir, op) => Legality::Illegal,
        true => Legality::Legal,
        false => others(ir.info(op).dialect_name()),
    };
    let patterns = &|conversion: &mut Conversion, op| lowerings.apply(conversion, op);
    Driver {
        target: &target,
        types: &SameTypes,
        patterns,
        partial_fold: fold_static_metadata,
        advice: &|ir, op| advice::for_op(ir, op, None),
    }
    .run(&mut runner.rw, root)
    .map_err(|error| advice::with_remedies(&runner.rw, error, pass))
}
