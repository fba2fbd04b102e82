//! Whether two ops compute the same.

use std::hash::{BuildHasher, Hash, Hasher};

use irlab_ir::schema::Trait;
use irlab_ir::*;

/// Equal for equivalent ops. It leaves out their regions.
#[inline]
pub fn structural_hash(ir: &Ir, op: Op, state: &impl BuildHasher) -> u64 {
    let mut hasher = state.build_hasher();
    std::ptr::hash(ir.info(op), &mut hasher);
    (ir.slots(op), ir.discardable_dictionary(op), ir.result_types(op)).hash(&mut hasher);
    if ir.has_trait(op, Trait::Commutative) {
        hasher.write_u64(ir.operands(op).iter().fold(0, |sum, value| state.hash_one(value).wrapping_add(sum)));
    } else {
        ir.operands(op).hash(&mut hasher);
    }
    hasher.finish()
}

/// The same name, attributes and result types, and as many operands, successors and regions.
#[inline]
pub fn have_same_shape(ir: &Ir, left: Op, right: Op) -> bool {
    let counts = |op| (ir.operands(op).len(), ir.successors(op).len(), ir.regions(op).len());
    std::ptr::eq(ir.info(left), ir.info(right))
        && ir.slots(left) == ir.slots(right)
        && ir.discardable_dictionary(left) == ir.discardable_dictionary(right)
        && ir.result_types(left) == ir.result_types(right)
        && counts(left) == counts(right)
}

/// The same but for locations, the names of what they define, and the order of commutative operands.
pub fn are_equivalent(ir: &Ir, left: Op, right: Op) -> bool {
    have_same_shape(ir, left, right) && have_same_content(ir, left, right, &mut Mapping::default())
}

fn have_same_content(ir: &Ir, left: Op, right: Op, mapping: &mut Mapping) -> bool {
    let mut ours: Values = ir.operands(left).iter().map(|&value| mapping.value(value)).collect();
    let mut theirs: Values = ir.operands(right).into();
    if ir.has_trait(left, Trait::Commutative) {
        ours.order();
        theirs.order();
    }
    ours == theirs
        && ir.successors(left).iter().map(|&block| mapping.block(block)).eq(ir.successors(right).iter().copied())
        && ir.regions(left).iter().zip(ir.regions(right)).all(|(&left, &right)| same_regions(ir, left, right, mapping))
}

fn same_regions(ir: &Ir, left: Region, right: Region, mapping: &mut Mapping) -> bool {
    mapping.blocks.extend(ir.blocks(left).zip(ir.blocks(right)));
    all_pairs(ir.blocks(left), ir.blocks(right), |left, right| {
        mapping.values.extend(ir.arguments(left).iter().copied().zip(ir.arguments(right).iter().copied()));
        ir.types_of(ir.arguments(left)) == ir.types_of(ir.arguments(right))
            && all_pairs(ir.ops(left), ir.ops(right), |left, right| {
                mapping.values.extend(ir.results(left).iter().copied().zip(ir.results(right).iter().copied()));
                have_same_shape(ir, left, right) && have_same_content(ir, left, right, mapping)
            })
    })
}

fn all_pairs<T>(
    mut left: impl Iterator<Item = T>,
    mut right: impl Iterator<Item = T>,
    mut same: impl FnMut(T, T) -> bool,
) -> bool {
    left.all(|left| right.next().is_some_and(|right| same(left, right))) && right.next().is_none()
}
