//! Questions about affine expressions and maps, and substitution in them.

use irlab_ir::*;

/// A map attribute of a valid op.
pub fn map_of<'c>(ir: &Ir<'c>, op: Op, name: &str) -> &'c AffineMap {
    ir.attr(op, name).and_then(|map| ir.cx.as_affine_map(map)).expect("the op has this map")
}

pub fn input_count(map: &AffineMap) -> usize {
    (map.dims + map.symbols) as usize
}

pub fn new_map(dims: usize, symbols: usize, results: impl IntoIterator<Item = AffineExpr>) -> AffineMap {
    AffineMap { dims: dims as u32, symbols: symbols as u32, results: results.into_iter().collect() }
}

pub fn constant_map(cx: &Context, value: i64) -> AffineMap {
    new_map(0, 0, [cx.affine_constant(value)])
}

pub fn as_constant(cx: &Context, map: &AffineMap) -> Option<i64> {
    if let [only] = *map.results { cx.as_affine_constant(only) } else { None }
}

pub fn as_dim(cx: &Context, expr: AffineExpr) -> Option<usize> {
    if let AffineExprKind::Dim(dim) = cx.affine_kind(expr) { Some(dim as usize) } else { None }
}

/// The results, if each is a different dimension and there are no symbols.
pub fn as_projection(cx: &Context, map: &AffineMap) -> Option<Vec<usize>> {
    let mut seen = vec![false; map.dims as usize];
    let fresh = |&result| as_dim(cx, result).filter(|&dim| !std::mem::replace(&mut seen[dim], true));
    map.results.iter().map(fresh).collect::<Option<_>>().filter(|_| map.symbols == 0)
}

pub fn as_permutation(cx: &Context, map: &AffineMap) -> Option<Vec<usize>> {
    as_projection(cx, map).filter(|order| order.len() == map.dims as usize)
}

/// Rebuilds `expr` from the leaves up. What `replace` gives for a part stands for it, and is not looked into.
pub fn substitute(
    cx: &Context,
    expr: AffineExpr,
    replace: &mut dyn FnMut(AffineExpr) -> Option<AffineExpr>,
) -> AffineExpr {
    match (replace(expr), cx.affine_kind(expr)) {
        (Some(replacement), _) => replacement,
        (None, AffineExprKind::Binary(AffineBinary { op, left, right, .. })) => {
            let parts = (substitute(cx, left, replace), substitute(cx, right, replace));
            if parts == (left, right) { expr } else { cx.affine(op, parts.0, parts.1) }
        }
        (None, _) => expr,
    }
}

/// The operand that a dimension or a symbol stands for, where `dims` dimensions come first.
pub fn input_position(cx: &Context, expr: AffineExpr, dims: u32) -> Option<usize> {
    match cx.affine_kind(expr) {
        AffineExprKind::Dim(dim) => Some(dim as usize),
        AffineExprKind::Symbol(symbol) => Some((dims + symbol) as usize),
        _ => None,
    }
}

/// The results of `map`, with an expression for each of its dimensions and then each of its symbols.
pub fn with_inputs(cx: &Context, map: &AffineMap, inputs: &[AffineExpr]) -> Box<[AffineExpr]> {
    let input = &mut |leaf| input_position(cx, leaf, map.dims).map(|position| inputs[position]);
    map.results.iter().map(|&result| substitute(cx, result, input)).collect()
}

/// Whether `part` occurs in `expr`.
pub fn uses(cx: &Context, expr: AffineExpr, part: AffineExpr) -> bool {
    expr == part
        || matches!(cx.affine_kind(expr), AffineExprKind::Binary(binary) if uses(cx, binary.left, part) || uses(cx, binary.right, part))
}

/// Whether some operation in `expr` passes the test.
pub fn any_part(cx: &Context, expr: AffineExpr, test: &dyn Fn(AffineBinary) -> bool) -> bool {
    let AffineExprKind::Binary(binary) = cx.affine_kind(expr) else { return false };
    test(binary) || any_part(cx, binary.left, test) || any_part(cx, binary.right, test)
}

/// Whether no dimension divides, or multiplies another.
pub fn is_affine(cx: &Context, expr: AffineExpr) -> bool {
    let breaks_rule = |AffineBinary { op, left, right, .. }| match op {
        AffineOp::Add => false,
        AffineOp::Mul => cx.affine_has_dims(left) && cx.affine_has_dims(right),
        _ => cx.affine_has_dims(right),
    };
    !any_part(cx, expr, &breaks_rule)
}

/// Whether the text of `expr` can be read. The least integer has none: its digits are too many without their sign.
pub fn reads_back(cx: &Context, expr: AffineExpr) -> bool {
    is_affine(cx, expr) && !uses(cx, expr, cx.affine_constant(i64::MIN))
}

/// The value of `expr`, if `input` knows each operand that it uses.
pub fn evaluate(cx: &Context, expr: AffineExpr, dims: u32, input: &dyn Fn(usize) -> Option<i64>) -> Option<i64> {
    match cx.affine_kind(expr) {
        AffineExprKind::Constant(value) => Some(value),
        AffineExprKind::Binary(AffineBinary { op, left, right, .. }) => {
            op.evaluate(evaluate(cx, left, dims, input)?, evaluate(cx, right, dims, input)?)
        }
        _ => input(input_position(cx, expr, dims)?),
    }
}

/// Composing or simplifying can double an expression at each step, so both stop short of this many parts.
pub const MOST_PARTS: usize = 512;

pub fn is_manageable(cx: &Context, expr: AffineExpr) -> bool {
    let mut pending: SmallVec<[AffineExpr; 16]> = smallvec![expr];
    for _ in 0..MOST_PARTS {
        match pending.pop().map(|part| cx.affine_kind(part)) {
            Some(AffineExprKind::Binary(binary)) => pending.extend([binary.left, binary.right]),
            Some(_) => {}
            None => return true,
        }
    }
    false
}
