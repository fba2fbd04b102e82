use irlab_ir::*;

use super::layout::{SAME_SPACE, Strided, memref_like, space, strided};
use crate::shared::sizes::{SAME_ELEMENTS, product, shown, sum};
use crate::shared::slice::{Mask, Mismatch, StaticSlice, dropped_dims, kept, mismatch, static_slice, verify_bounds};
use crate::shared::{Ints, operand_type, result_type};

rule! {
    /// A subview copies nothing: its elements stay where they are in the source, so its type must say how to
    /// find them. Each stride is the source's stride times the subview's, and the offset is the position of
    /// the first element. A plain type would claim that the rows follow one another from position 0.
    SUBVIEW_TYPE = "memref.subview-type", "A subview's type has its sizes, strides and offset",
    bad: "func.func @f(%m: memref<8x16xf32>) {\n  %tile = memref.subview %m[2, 4] [4, 4] [1, 1] : memref<8x16xf32> to memref<4x4xf32>\n  return\n}",
    good: "func.func @f(%m: memref<8x16xf32>) {\n  %tile = memref.subview %m[2, 4] [4, 4] [1, 1] : memref<8x16xf32> to memref<4x4xf32, strided<[16, 1], offset: 36>>\n  return\n}",
}

rule! {
    /// A subview is described by an offset and strides, which are worked out from those of its source. A
    /// layout that tiles its elements with `floordiv` or `mod` has none.
    STRIDED_SOURCE = "memref.strided-source", "A subview's source has strides",
    bad: "func.func @f(%m: memref<8xf32, affine_map<(i) -> (i mod 4)>>) {\n  %s = memref.subview %m[0] [4] [1] : memref<8xf32, affine_map<(i) -> (i mod 4)>> to memref<4xf32>\n  return\n}",
    good: "func.func @f(%m: memref<8xf32>) {\n  %s = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4xf32>\n  return\n}",
}

pub fn sliced_layout(source: &Strided, [offsets, _, strides]: &StaticSlice) -> Strided {
    let scaled = |list: &Ints| -> Ints { list.iter().zip(&source.strides).map(|(&a, &b)| product(a, b)).collect() };
    Strided { offset: scaled(offsets).into_iter().fold(source.offset, sum), strides: scaled(strides) }
}

/// The type of a subview with this layout and these sizes, without the `dropped` dimensions.
pub fn reduced_type(cx: &Context, source: Type, sizes: &[i64], layout: &Strided, dropped: &[bool]) -> Type {
    let layout = Strided { offset: layout.offset, strides: kept(&layout.strides, dropped) };
    memref_like(cx, source, &kept::<_, Ints>(sizes, dropped), Some(layout))
}

/// Which dimensions a subview drops. Where several have size 1, the strides that remain tell them apart.
fn dropped_by_strides(sizes: &[i64], full: &[i64], reduced: &[i64]) -> Option<Mask> {
    let mut dropped: Mask = sizes.iter().map(|&size| size == 1 && full.len() != reduced.len()).collect();
    let fits = |dropped: &Mask| dropped.iter().filter(|&&dropped| !dropped).count() == reduced.len();
    if !fits(&dropped) {
        let mut spare: HashMap<i64, i64> = HashMap::new();
        full.iter().for_each(|&stride| *spare.entry(stride).or_default() += 1);
        reduced.iter().for_each(|&stride| *spare.entry(stride).or_default() -= 1);
        for (dropped, stride) in dropped.iter_mut().zip(full).filter(|(dropped, _)| **dropped) {
            let count = spare.get_mut(stride).filter(|count| **count >= 0)?;
            *dropped = *count > 0;
            *count -= i64::from(*dropped);
        }
    }
    fits(&dropped).then_some(dropped)
}

/// Which dimensions a subview drops, by both its sizes and its strides. The strides alone may name the wrong ones.
pub fn dropped_by_layout(sizes: &[i64], full: &[i64], shape: &[i64], reduced: &[i64]) -> Option<Mask> {
    let by_strides = dropped_by_strides(sizes, full, reduced)?;
    if *kept::<_, Ints>(sizes, &by_strides) == *shape {
        return Some(by_strides);
    }
    let mut rest = shape.iter().zip(reduced).peekable();
    let dropped: Mask = sizes.iter().zip(full).map(|dim| rest.next_if_eq(&dim).is_none()).collect();
    let drops_only_ones = sizes.iter().zip(&dropped).all(|(&size, &dropped)| !dropped || size == 1);
    (rest.peek().is_none() && drops_only_ones).then_some(dropped)
}

/// Whether the verifier takes `reduced` for the strides of a subview that has these sizes and `full` strides.
pub fn strides_agree(sizes: &[i64], full: &[i64], reduced: &[i64]) -> bool {
    dropped_by_strides(sizes, full, reduced).is_some_and(|dropped| *kept::<_, Ints>(full, &dropped) == *reduced)
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let (source, result) = (operand_type(ir, op, 0), result_type(ir, op));
    let (from, written) = (ir.show(source), ir.show(result));
    require_plain!(
        space(ir, source) == space(ir, result),
        ir,
        op,
        SAME_SPACE,
        "different memory spaces specified for base memref type '{from}' and subview memref type '{written}'"
    );
    let base = strided(ir, source)
        .ok_or_else(|| ir.error(op, &STRIDED_SOURCE, format!("base type '{from}' is not strided")))?;
    let slice = static_slice(ir, op);
    let layout = sliced_layout(&base, &slice);
    let expected = memref_like(ir, source, &slice[1], Some(layout.clone()));
    let has_layout =
        |found: Strided| found.offset == layout.offset && strides_agree(&slice[1], &layout.strides, &found.strides);
    let differs = |part| {
        format!(
            "expected result type to be '{}' or a rank-reduced version. (mismatch of result {part})",
            ir.show(expected)
        )
    };
    let (rule, complaint) = match mismatch(ir, expected, result) {
        None if strided(ir, result).is_some_and(has_layout) => return verify_bounds(ir, op, ir.operand(op, 0), &slice),
        None => (&SUBVIEW_TYPE, differs("layout")),
        Some(Mismatch::Sizes) => (&SUBVIEW_TYPE, differs("sizes")),
        Some(Mismatch::Rank) => {
            (&SUBVIEW_TYPE, "expected result rank to be smaller or equal to the source rank".into())
        }
        Some(Mismatch::Elements) => {
            (&SAME_ELEMENTS, format!("expected result element type to be '{}'", ir.show(ir.element_type(source))))
        }
    };
    let dropped = dropped_dims(&slice[1], ir.shape(result).unwrap_or_default());
    let right = dropped.map_or(expected, |dropped| reduced_type(ir, source, &slice[1], &layout, &dropped));
    let help = format!(
        "The subview has sizes {}. The source's strides are {}, so stepping by {} gives strides {}, and starting at {} gives offset {}. Its type is `{}`.",
        shown(&slice[1]),
        shown(&base.strides),
        shown(&slice[2]),
        shown(&layout.strides),
        shown(&slice[0]),
        shown(&[layout.offset]).trim_matches(['[', ']']),
        ir.show(right)
    );
    Err(ir.error(op, rule, format!("{complaint}, but got '{written}'")).help(help).clue(Clue::Retype(result, right)))
}
