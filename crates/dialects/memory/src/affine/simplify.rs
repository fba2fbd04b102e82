//! Brings an affine expression into MLIR's normal form: a sum of multiples of terms, and a constant.

use std::collections::BTreeMap;

use irlab_ir::AffineOp::*;
use irlab_ir::*;

/// The order is that of the sum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Term {
    Dim(u32),
    Symbol(u32),
    /// A quotient or a product, numbered in the order of discovery.
    Local(usize),
    One,
}

/// No factor is zero.
pub type Sum = BTreeMap<Term, i64>;

pub struct Flattener<'c> {
    cx: &'c Context,
    locals: Vec<AffineExpr>,
}

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn add(mut left: Sum, right: Sum) -> Option<Sum> {
    for (term, factor) in right {
        match left.get(&term).unwrap_or(&0).checked_add(factor)? {
            0 => left.remove(&term),
            total => left.insert(term, total),
        };
    }
    Some(left)
}

fn single(term: Term, factor: i64) -> Sum {
    (factor != 0).then_some((term, factor)).into_iter().collect()
}

impl<'c> Flattener<'c> {
    pub fn new(cx: &'c Context) -> Self {
        Self { cx, locals: Vec::new() }
    }

    fn local(&mut self, expr: AffineExpr, factor: i64) -> Sum {
        let known = self.locals.iter().position(|&local| local == expr);
        self.locals.extend(known.is_none().then_some(expr));
        single(Term::Local(known.unwrap_or(self.locals.len() - 1)), factor)
    }

    /// Nothing on overflow, or if a divisor is not positive.
    pub fn flatten(&mut self, expr: AffineExpr) -> Option<Sum> {
        let cx = self.cx;
        let AffineBinary { op, left, right, .. } = match cx.affine_kind(expr) {
            AffineExprKind::Dim(dim) => return Some(single(Term::Dim(dim), 1)),
            AffineExprKind::Symbol(symbol) => return Some(single(Term::Symbol(symbol), 1)),
            AffineExprKind::Constant(value) => return Some(single(Term::One, value)),
            AffineExprKind::Binary(binary) => binary,
        };
        let (first, second) = (self.flatten(left)?, self.flatten(right)?);
        match (op, cx.as_affine_constant(right)) {
            (Add, _) => add(first, second),
            (_, None) => Some(self.local(cx.affine(op, self.rebuild(&first), self.rebuild(&second)), 1)),
            (Mul, Some(0)) => Some(Sum::new()),
            (Mul, Some(by)) => first.into_iter().map(|(term, factor)| Some((term, factor.checked_mul(by)?))).collect(),
            (_, Some(..=0)) => None,
            (_, Some(divisor)) => self.divide(op, first, divisor),
        }
    }

    fn divide(&mut self, op: AffineOp, dividend: Sum, divisor: i64) -> Option<Sum> {
        let common = dividend.values().fold(divisor as u64, |common, factor| gcd(common, factor.unsigned_abs())) as i64;
        let reduced: Sum = dividend.iter().map(|(&term, factor)| (term, factor / common)).collect();
        if common == divisor {
            return Some(if op == Mod { Sum::new() } else { reduced });
        }
        let rounding = if op == Mod { FloorDiv } else { op };
        let quotient = self.cx.affine(rounding, self.rebuild(&reduced), self.cx.affine_constant(divisor / common));
        if op == Mod { add(dividend, self.local(quotient, -divisor)) } else { Some(self.local(quotient, 1)) }
    }

    fn total(&self, terms: impl Iterator<Item = (Term, i64)>) -> AffineExpr {
        let cx = self.cx;
        terms.fold(cx.affine_constant(0), |sum, (term, factor)| {
            let expr = match term {
                Term::Dim(dim) => cx.affine_dim(dim),
                Term::Symbol(symbol) => cx.affine_symbol(symbol),
                Term::Local(index) => self.locals[index],
                Term::One => cx.affine_constant(1),
            };
            cx.affine(Add, sum, cx.affine_scaled(expr, factor))
        })
    }

    fn rebuild(&self, sum: &Sum) -> AffineExpr {
        self.total(sum.iter().map(|(&term, &factor)| (term, factor)))
    }

    /// Where there are products of unknowns, MLIR sorts terms by the position of their first unknown.
    fn rebuild_by_position(&self, sum: &Sum) -> AffineExpr {
        use AffineExprKind as Kind;
        const AFTER_PRODUCTS: i64 = 1 << 32;
        let key = |term| {
            let index = match term {
                Term::Dim(dim) => return (dim, i64::MIN),
                Term::Symbol(symbol) => return (symbol, AFTER_PRODUCTS),
                Term::One => return (u32::MAX, 0),
                Term::Local(index) => index,
            };
            let Kind::Binary(local) = self.cx.affine_kind(self.locals[index]) else { return (u32::MAX, 0) };
            match (self.cx.affine_kind(local.left), self.cx.affine_kind(local.right)) {
                (Kind::Dim(dim), Kind::Constant(_)) => (dim, -1 - index as i64),
                (Kind::Dim(dim), Kind::Symbol(symbol)) => (dim, symbol.into()),
                (Kind::Symbol(symbol), Kind::Constant(_) | Kind::Symbol(_)) => (symbol, AFTER_PRODUCTS),
                _ => (u32::MAX, 0),
            }
        };
        let mut terms: Vec<_> = sum.iter().map(|(&term, &factor)| (term, factor)).collect();
        terms.order_by_key(|&(term, _)| key(term));
        self.total(terms.into_iter())
    }
}

/// Whether only constants multiply and divide.
pub fn is_pure(cx: &Context, expr: AffineExpr) -> bool {
    let AffineExprKind::Binary(AffineBinary { op, left, right, .. }) = cx.affine_kind(expr) else { return true };
    is_pure(cx, left) && if op == Add { is_pure(cx, right) } else { cx.as_affine_constant(right).is_some() }
}

pub fn simplify(cx: &Context, expr: AffineExpr) -> AffineExpr {
    if cx.affine_depth(expr) == 0 {
        return expr;
    }
    let expr = if is_pure(cx, expr) { expr } else { cancel_symbols(cx, expr) };
    let mut flattener = Flattener::new(cx);
    let Some(sum) = flattener.flatten(expr) else { return expr };
    let plain = flattener.rebuild(&sum);
    let simple = if plain == expr || is_pure(cx, expr) { plain } else { flattener.rebuild_by_position(&sum) };
    if super::maps::is_manageable(cx, simple) { simple } else { expr }
}

/// Works out divisions by a symbol that is a factor of the dividend.
fn cancel_symbols(cx: &Context, expr: AffineExpr) -> AffineExpr {
    let AffineExprKind::Binary(AffineBinary { op, left, right, .. }) = cx.affine_kind(expr) else { return expr };
    let (left, right) = (cancel_symbols(cx, left), cancel_symbols(cx, right));
    let by_symbol = !matches!(op, Add | Mul) && matches!(cx.affine_kind(right), AffineExprKind::Symbol(_));
    match by_symbol.then(|| quotient(cx, left, right, Some(op))).flatten() {
        Some(quotient) if op != Mod => quotient,
        None if op != Mod || !lacks_its_remainder(cx, left, right) => cx.affine(op, left, right),
        _ => cx.affine_constant(0),
    }
}

/// `expr / symbol`, if that is exact. One term may instead be a division that rounds like `rounding`.
fn quotient(cx: &Context, expr: AffineExpr, symbol: AffineExpr, rounding: Option<AffineOp>) -> Option<AffineExpr> {
    let exact = |part| quotient(cx, part, symbol, None);
    match cx.affine_kind(expr) {
        _ if expr == symbol => Some(cx.affine_constant(1)),
        AffineExprKind::Constant(0) => Some(expr),
        AffineExprKind::Binary(AffineBinary { op, left, right, .. }) => match op {
            Add => match exact(left) {
                Some(left) => Some(cx.affine(op, left, quotient(cx, right, symbol, rounding)?)),
                None => Some(cx.affine(
                    op,
                    rounding.and(exact(right)).and_then(|_| quotient(cx, left, symbol, rounding))?,
                    exact(right)?,
                )),
            },
            Mod => Some(cx.affine(op, exact(left)?, exact(right)?)),
            Mul => exact(left)
                .map(|left| cx.affine(Mul, left, right))
                .or_else(|| Some(cx.affine(Mul, left, exact(right)?))),
            _ if rounding == Some(op) => Some(cx.affine(op, quotient(cx, left, symbol, rounding)?, right)),
            _ => None,
        },
        _ => None,
    }
}

/// Whether `expr` is `x - x mod modulus`.
fn lacks_its_remainder(cx: &Context, expr: AffineExpr, modulus: AffineExpr) -> bool {
    let mut pending = vec![expr];
    while let Some(part) = pending.pop() {
        pending.extend(cx.as_affine_binary(part, Add).into_iter().flat_map(<[_; 2]>::from));
        if let Some((remainder, -1)) = cx.as_affine_with_constant(part, Mul)
            && let Some((x, _)) = cx.as_affine_binary(remainder, Mod).filter(|&(_, by)| by == modulus)
        {
            let excess = cx.affine_difference(cx.affine(Add, expr, remainder), x);
            if Flattener::new(cx).flatten(excess).is_some_and(|sum| sum.is_empty()) {
                return true;
            }
        }
    }
    false
}
