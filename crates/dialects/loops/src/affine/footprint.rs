//! The tile sizes that `affine-loop-tile` chooses when it is given none.

use irlab_dialects_memory::shared::shape_of;
use irlab_ir::*;

use super::bounds::trip_count;
use crate::dependence::{Facts, Moment, affine_access};

pub const DEFAULT_SIZE: i64 = 4;

/// Shares out among the loops how many times too large for the cache their data is.
pub fn sizes_for_cache(ir: &Ir, band: &[Op], cache_bytes: u64) -> Vec<i64> {
    let mut sizes = vec![DEFAULT_SIZE; band.len()];
    if cache_bytes == 0 {
        sizes.fill(1);
    } else if let Some(bytes) = footprint(ir, band[0]) {
        let excess = bytes.div_ceil(cache_bytes).clamp(1, 1 << 20) as i64;
        let fits = |size: &i64| size.checked_pow(band.len() as u32).is_some_and(|volume| volume <= excess);
        let size = (1..).take_while(fits).last().unwrap_or(1);
        sizes.fill(size);
        sizes[band.len() - 1] = excess / size.pow(band.len() as u32 - 1);
    }
    // A size that divides the number of iterations needs no `min`.
    for (size, &the_loop) in sizes.iter_mut().zip(band) {
        if let Some(count @ 1..) = trip_count(ir, the_loop) {
            *size = (1..=(*size).min(count / 2)).rfind(|size| count % size == 0).unwrap_or(1);
        }
    }
    sizes
}

/// The bytes in the smallest boxes around the elements that the loop touches.
fn footprint(ir: &Ir, the_loop: Op) -> Option<u64> {
    let mut boxes: HashMap<Value, Vec<[i64; 2]>> = HashMap::new();
    for access in ir.pre_order(the_loop).into_iter().filter_map(|op| affine_access(ir, op)) {
        let mut facts = Facts::at(ir, access.op);
        let indices = facts.element(ir, access, Moment::Earlier)?;
        let sides = boxes.entry(access.buffer).or_insert_with(|| vec![[i64::MAX, i64::MIN]; indices.len()]);
        for ((index, &size), side) in indices.iter().zip(shape_of(ir, access.buffer)).zip(sides) {
            let [least, most] = facts.system.clone().range(index);
            let most = most.into_iter().chain((size != DYNAMIC).then(|| size - 1)).min()?;
            *side = [side[0].min(least.unwrap_or(0).max(0)), side[1].max(most)];
        }
    }
    boxes.into_iter().try_fold(0u64, |total, (buffer, sides)| {
        let element = Some(ir.element_type(ir.type_of(buffer))).filter(|&element| element != Type::INDEX)?;
        let bits = u64::from(ir.bit_width(ir.element_type(element))?) * ir.element_count(element).unwrap_or(1);
        let lengths = sides.iter().map(|&[least, most]| most.saturating_sub(least).saturating_add(1).max(0) as u64);
        Some(total.saturating_add(lengths.fold(bits.div_ceil(8), u64::saturating_mul)))
    })
}
