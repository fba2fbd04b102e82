//! Folds and canonicalization patterns.

use irlab_ir::*;
use irlab_passes::*;

use super::packing::padding;
use super::structure::{array_shape, is_on_tensors, nest, operand_lists};
use super::structured_checks::verify_maps;
use crate::memref;
use crate::memref::rewrites::casts::fold_operands;
use crate::shared::build::{cast_source, dense_element, reshaped_constant};
use crate::tensor::rewrites::casts::{absorb_operand_casts, sharper_source};

pub static STRUCTURED: Patterns = Patterns(&[Pattern::new(
    "FoldTensorCastProducerOp",
    "the op can take the more static tensors from before the casts",
    |rw, op| {
        ensure(sizes_agree(rw, op, |value| sharper_source(rw, value)))?;
        absorb_operand_casts(rw, op, rw.operand_range(op, 1))
    },
)]);

pub static COPY: Patterns =
    Patterns(&[Pattern::new("EraseSelfCopy", "a copy onto itself changes nothing", |rw, op| {
        let (&[input], &[output]) = operand_lists(rw, op) else { return None };
        (input == output).then(|| rw.replace(op, &[input][..rw.results(op).len()]))
    })]);

/// Skipping casts can reveal sizes that disagree, which must then stay an error of run time.
fn sizes_agree(ir: &Ir, op: Op, source: impl Fn(Value) -> Option<Value>) -> bool {
    let sources: Values = ir.operands(op).iter().map(|&value| source(value).unwrap_or(value)).collect();
    *sources != *ir.operands(op) && verify_maps(ir, op, &nest(ir, op), &sources).is_ok()
}

pub fn fold_casts(f: &Folding) -> Option<Folded> {
    let source = |value| cast_source(f, value, memref::CAST_OP).filter(|&source| f.rank(f.type_of(source)).is_some());
    fold_operands(f).filter(|_| sizes_agree(f, f.op, source))
}

pub fn fold_transpose(f: &Folding) -> Option<Folded> {
    ensure(is_on_tensors(f, f.op) && f.attr_ints(f.op, "permutation").is_sorted())?;
    Folded::to(f.input(0), "the order stays the same")
}

pub fn fold_index(f: &Folding) -> Option<Folded> {
    let parent = f.parent_op(f.op).filter(|&parent| super::structure::is_structured(f, parent))?;
    let nest = nest(f, parent);
    let (operand, dim) = nest.bounding_dims(f, nest.reduces.len())?[f.attr_int(f.op, "dim")? as usize];
    ensure(array_shape(f, f.operand(parent, operand))[dim] == 1)?;
    f.to_int(0, "the loop runs once")
}

pub fn fold_tiled_splat(f: &Folding) -> Option<Folded> {
    let element = dense_element(f, f.constants[0]?, None)?;
    ensure(padding(f, f.op).is_none() || f.constants[2] == Some(element))?;
    reshaped_constant(f, f.constants[0], f.ty(), true)
}
