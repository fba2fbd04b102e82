//! Ops that work on each element. LLVM's vectors have one dimension, so one with more is taken a row at a time.

use irlab_dialects_llvm::llvm::types;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::builder::Builder;
use crate::expand::positions;

pub const SAME: &str = "LLVM has the same operation";

/// Replaces the op by what `compute` makes from its operands, or from each row of them, and the type of that result.
pub fn by_rows(b: &mut Builder, compute: &dyn Fn(&mut Builder, &[Value], Type) -> Value) -> Option<()> {
    let (ty, inputs) = (b.new_result_type()?, b.inputs.clone());
    let Some([outer @ .., _]) = b.cx.shape(b.old_type(0)).filter(|shape| shape.len() > 1) else {
        let result = compute(b, &inputs, ty);
        return b.finish(&[result]);
    };
    let row_type = super::types::type_at(b, ty, &vec![0; outer.len()])?;
    let positions = positions(outer)?;
    let mut result = b.poison(ty);
    for position in positions {
        let rows: Values = inputs.iter().map(|&input| b.extract(input, &position)).collect();
        let row = compute(b, &rows, row_type);
        result = b.insert(result, row, &position);
    }
    b.finish(&[result])
}

/// The small float formats are stored as integers, and LLVM cannot compute with them.
pub fn require_llvm_floats(b: &Builder) -> Option<()> {
    let is_foreign =
        |&ty: &Type| b.as_float_type(b.element_type(ty)).is_some() && !types::is_float(b, b.element_type(ty));
    ensure(!b.operand_types(b.op).iter().chain(b.result_types(b.op)).any(is_foreign))
}

/// The op becomes its namesake, and only moves bits.
pub fn same_on_bits(b: &mut Builder) -> Option<()> {
    by_rows(b, &|b, inputs, ty| b.value(b.with_attrs(b.start(b.to).operands(inputs)), ty))
}

/// The op becomes its namesake.
pub fn same(b: &mut Builder) -> Option<()> {
    require_llvm_floats(b)?;
    same_on_bits(b)
}

/// A cast between integers whose widths are known only now. `b.to` is the op that widens.
pub fn resize(b: &mut Builder) -> Option<()> {
    let width = |ty: Type| b.bit_width(b.convert(b.element_type(ty))?);
    let (from, to) = (width(b.old_type(0))?, width(b.old_result_type())?);
    if from == to {
        return b.finish(&[b.inputs[0]]);
    }
    ensure(!b.is_memref(b.old_type(0)))?;
    let name = if to < from { "llvm.trunc" } else { b.to };
    by_rows(b, &|b, inputs, ty| b.build(name, inputs, ty))
}
