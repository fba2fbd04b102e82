//! Folds and canonicalization patterns.

use irlab_ir::*;
use irlab_passes::*;

use super::packing::padding;
use super::structure::{array_shape, is_on_tensors, nest};
use crate::memref::rewrites::casts::fold_operands;
use crate::shared::build::{dense_element, reshaped_constant};

/// Skipping a cast can reveal sizes that disagree, which must then stay an error of run time.
pub fn fold_casts(f: &Folding) -> Option<Folded> {
    let source = |&value: &Value| crate::shared::build::cast_source(f, value, "memref.cast").unwrap_or(value);
    fold_operands(f).filter(|_| {
        let shapes: Vec<_> =
            f.operands(f.op).iter().map(|value| (array_shape(f, *value), array_shape(f, source(value)))).collect();
        let wants_equal_shapes = f.info(f.op).slot(schema::OPERAND_SEGMENTS).is_none();
        let mut trips = HashMap::new();
        let agree = nest(f, f.op).maps.iter().zip(&shapes).all(|(map, (_, shape))| {
            map.results
                .iter()
                .zip(*shape)
                .all(|(&index, &size)| size == DYNAMIC || *trips.entry(index).or_insert(size) == size)
        });
        agree && (!wants_equal_shapes || shapes.iter().all(|(old, new)| old == new))
    })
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
