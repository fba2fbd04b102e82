//! How values lie in memory, on a 64-bit target with the usual alignments.

use irlab_ir::*;

use super::{as_array, as_struct, is_pointer, lanes};

/// In bytes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Layout {
    /// The distance between two neighbours in an array, so with any padding at the end.
    pub size: u64,
    pub alignment: u64,
}

/// The greatest alignment that a number needs.
const WIDEST_ALIGNMENT: u64 = 16;

/// Nothing for a type without a fixed size, or with one of over 64 bits.
pub fn layout_of(cx: &Context, ty: Type) -> Option<Layout> {
    layout_within(cx, ty, &mut Vec::new())
}

/// Where each member of a struct starts.
pub fn member_offsets(cx: &Context, ty: Type) -> Option<Vec<u64>> {
    Some(struct_layout(cx, ty, &mut Vec::new())?.1)
}

fn scalar_bits(cx: &Context, ty: Type) -> Option<u64> {
    if is_pointer(cx, ty) { Some(64) } else { cx.bit_width(ty).map(u64::from) }
}

fn layout_within(cx: &Context, ty: Type, enclosing: &mut Vec<Type>) -> Option<Layout> {
    if let Some(bits) = scalar_bits(cx, ty) {
        let bytes = bits.div_ceil(8);
        let alignment = bytes.next_power_of_two().min(WIDEST_ALIGNMENT);
        return Some(Layout { size: bytes.next_multiple_of(alignment), alignment });
    }
    if let Some((length, false)) = lanes(cx, ty) {
        let bits = scalar_bits(cx, cx.element_type(ty))?.checked_mul(length.try_into().ok()?)?;
        let size = bits.div_ceil(8).checked_next_power_of_two()?;
        return Some(Layout { size, alignment: size });
    }
    if let Some((length, element)) = as_array(cx, ty) {
        let each = layout_within(cx, element, enclosing)?;
        return Some(Layout { size: each.size.checked_mul(length)?, ..each });
    }
    Some(struct_layout(cx, ty, enclosing)?.0)
}

fn struct_layout(cx: &Context, ty: Type, enclosing: &mut Vec<Type>) -> Option<(Layout, Vec<u64>)> {
    // A struct that contains itself has no size.
    let found = as_struct(cx, ty).filter(|_| !enclosing.contains(&ty))?;
    let (mut end, mut alignment, mut offsets) = (0u64, 1, Vec::new());
    enclosing.push(ty);
    for member in found.members? {
        let layout = layout_within(cx, member, enclosing)?;
        let needed = if found.is_packed { 1 } else { layout.alignment };
        let start = end.checked_next_multiple_of(needed)?;
        offsets.push(start);
        (end, alignment) = (start.checked_add(layout.size)?, alignment.max(needed));
    }
    enclosing.pop();
    Some((Layout { size: end.checked_next_multiple_of(alignment)?, alignment }, offsets))
}
