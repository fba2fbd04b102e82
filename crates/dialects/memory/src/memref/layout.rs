//! Where a memref's elements are: element `[i, j]` is at `offset + i * strides[0] + j * strides[1]`.

use irlab_ir::*;

use crate::affine::simplify::simplify;
use crate::shared::Ints;

rule! {
    /// A memory space is a separate kind of memory, such as a GPU's shared memory. A view is the same memory
    /// seen differently, so it is in the same space. Only `memref.memory_space_cast` or a copy changes that.
    pub SAME_SPACE = "memref.same-space", "A view stays in its source's memory space",
    bad: "func.func @f(%m: memref<8xf32, 3>) {\n  %s = memref.subview %m[0] [4] [1] : memref<8xf32, 3> to memref<4xf32>\n  return\n}",
    good: "func.func @f(%m: memref<8xf32, 3>) {\n  %s = memref.subview %m[0] [4] [1] : memref<8xf32, 3> to memref<4xf32, 3>\n  return\n}",
}

rule! {
    /// `view`, `reshape` and `realloc` treat memory as one unbroken run in row-major order. A layout may
    /// leave gaps or reorder the elements, so they take only memrefs that have none.
    pub IDENTITY_LAYOUT = "memref.identity-layout", "An op on a whole run of memory takes no layout",
    bad: "func.func @f(%m: memref<4xf32, strided<[2]>>) {\n  %r = memref.realloc %m : memref<4xf32, strided<[2]>> to memref<8xf32>\n  return\n}",
    good: "func.func @f(%m: memref<4xf32>) {\n  %r = memref.realloc %m : memref<4xf32> to memref<8xf32>\n  return\n}",
}

/// Each number may be `DYNAMIC`.
#[derive(Clone, PartialEq, Eq)]
pub struct Strided {
    pub offset: i64,
    pub strides: Ints,
}

pub fn layout(cx: &Context, ty: Type) -> Option<Attr> {
    if let TypeKind::MemRef { layout, .. } = cx.type_kind(ty) { *layout } else { None }
}

pub fn space(cx: &Context, ty: Type) -> Option<Attr> {
    if let TypeKind::MemRef { space, .. } = cx.type_kind(ty) { *space } else { None }
}

/// A memref with the elements and the memory space of `like`.
pub fn memref_like(cx: &Context, like: Type, shape: &[i64], layout: Option<Strided>) -> Type {
    let layout = layout
        .map(|Strided { offset, strides }| cx.intern_attr(AttrKind::Strided { offset, strides: strides[..].into() }));
    cx.memref_type(Some(shape), cx.element_type(like), layout, space(cx, like))
}

/// `strided<[1]>` counts, as it does in MLIR.
pub fn has_identity_layout(cx: &Context, ty: Type) -> bool {
    layout(cx, ty).is_none_or(
        |layout| matches!(cx.attr_kind(layout), AttrKind::Strided { offset: 0, strides } if **strides == [1]),
    )
}

pub fn is_strided(cx: &Context, ty: Type) -> bool {
    strided(cx, ty).is_some()
}

fn row_major(shape: &[i64]) -> Strided {
    let mut strides: Ints = smallvec![1; shape.len()];
    for dim in (1..shape.len()).rev() {
        let is_known = strides[dim] != DYNAMIC && shape[dim] > 0;
        strides[dim - 1] = if is_known { strides[dim].wrapping_mul(shape[dim]) } else { DYNAMIC };
    }
    Strided { offset: 0, strides }
}

/// Nothing if the layout is a map that strides cannot express.
pub fn strided(cx: &Context, ty: Type) -> Option<Strided> {
    let shape = cx.shape(ty)?;
    match layout(cx, ty).map(|layout| cx.attr_kind(layout)) {
        None => Some(row_major(shape)),
        Some(AttrKind::Strided { offset, strides }) => Some(Strided { offset: *offset, strides: strides[..].into() }),
        Some(AttrKind::AffineMap(map)) => {
            let [expr] = *map.results else { return None };
            // The offset comes last.
            let mut factors = vec![cx.affine_constant(0); shape.len() + 1];
            add_factors(cx, simplify(cx, expr), cx.affine_constant(1), &mut factors)?;
            let known = |&factor| cx.as_affine_constant(simplify(cx, factor)).unwrap_or(DYNAMIC);
            let mut strides: Ints = factors.iter().map(known).collect();
            Some(Strided { offset: strides.pop()?, strides })
        }
        Some(_) => None,
    }
}

fn add_factors(cx: &Context, expr: AffineExpr, scale: AffineExpr, factors: &mut [AffineExpr]) -> Option<()> {
    let (place, term) = match cx.affine_kind(expr) {
        AffineExprKind::Dim(dim) => (factors.get_mut(dim as usize)?, scale),
        AffineExprKind::Binary(AffineBinary { op: AffineOp::Add, left, right, .. }) => {
            return add_factors(cx, left, scale, factors).and(add_factors(cx, right, scale, factors));
        }
        AffineExprKind::Binary(AffineBinary { op: AffineOp::Mul, left, right, .. }) => {
            let (inner, by) = if cx.affine_has_dims(left) { (left, right) } else { (right, left) };
            return add_factors(cx, inner, cx.affine(AffineOp::Mul, scale, by), factors);
        }
        AffineExprKind::Binary(_) => return None,
        _ => (factors.last_mut()?, cx.affine(AffineOp::Mul, expr, scale)),
    };
    *place = cx.affine(AffineOp::Add, *place, term);
    Some(())
}

/// Each `DYNAMIC` becomes a symbol, numbered in the order of `dims`.
fn linear_map(cx: &Context, layout: &Strided, dims: impl Iterator<Item = usize>) -> AffineMap {
    let mut symbols = 0..;
    let mut term = |number| match number {
        DYNAMIC => cx.affine_symbol(symbols.next().unwrap_or(0)),
        _ => cx.affine_constant(number),
    };
    let offset = term(layout.offset);
    let sum = dims.fold(offset, |sum, dim| {
        cx.affine(AffineOp::Add, sum, cx.affine(AffineOp::Mul, cx.affine_dim(dim as u32), term(layout.strides[dim])))
    });
    AffineMap { dims: layout.strides.len() as u32, symbols: symbols.start, results: [sum].into() }
}

/// The layout as a map from indices to a position, unless it is the identity.
pub fn layout_map(cx: &Context, ty: Type) -> Option<AffineMap> {
    match cx.as_affine_map(layout(cx, ty)?) {
        Some(map) => Some(map.clone()),
        None => strided(cx, ty).map(|layout| linear_map(cx, &layout, 0..layout.strides.len())),
    }
}

/// One spelling for all layouts that mean the same: a simplified map, or none for row-major order.
pub fn with_canonical_layout(cx: &Context, ty: Type) -> Type {
    let (Some(shape), Some(map)) = (cx.shape(ty), layout_map(cx, ty)) else { return ty };
    let [expr] = *map.results else { return ty };
    let plain = linear_map(cx, &row_major(shape), (0..shape.len()).rev());
    let simple = simplify(cx, expr);
    if simple == simplify(cx, plain.results[0]) {
        return if map.is_identity(cx) { ty } else { memref_like(cx, ty, shape, None) };
    } else if shape.is_empty() || map.is_identity(cx) {
        return ty;
    }
    let layout = cx.affine_map_attr(AffineMap { results: [simple].into(), ..map });
    cx.memref_type(Some(shape), cx.element_type(ty), Some(layout), space(cx, ty))
}
