//! The passes that rewrite ops into simpler ones, which can then be converted to the llvm dialect.

pub mod arith;
pub mod libm;
pub mod strided_metadata;

use irlab_conversion::{Conversion, Driver, Legality, SameTypes};
use irlab_dialects_memory::shared::Ints;
use irlab_ir::*;
use irlab_passes::Runner;
pub use strided_metadata::fold_static_metadata;

use crate::advice;
use crate::builder::{Lowering, Lowerings};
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

/// A conversion that keeps all types. The ops that have a lowering are illegal, and `others` judges the rest.
fn expand(
    runner: &mut Runner,
    root: Op,
    pass: &'static str,
    tables: &[&'static [Lowering]],
    others: fn(&str) -> Legality,
) -> Result {
    let lowerings = Lowerings::new(tables, LlvmTypes { index: Type::I64 });
    let target = |ir: &Ir, op| {
        if lowerings.has(ir.op_name(op)) { Legality::Illegal } else { others(ir.info(op).dialect_name()) }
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
