//! Affine expressions. Building one simplifies it exactly as MLIR does, because that shows when it prints.

use crate::store::id::id;
use crate::{Attr, AttrKind, Context, Id};

id!(AffineExpr);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineOp {
    Add,
    Mul,
    Mod,
    FloorDiv,
    CeilDiv,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineExprKind {
    Dim(u32),
    Symbol(u32),
    Constant(i64),
    Binary(AffineBinary),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct AffineBinary {
    pub op: AffineOp,
    pub left: AffineExpr,
    pub right: AffineExpr,
    /// These follow from the operands. Keeping them makes a long sum cost linear time.
    has_dims: bool,
    divisor: u64,
    pub depth: u32,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct AffineMap {
    pub dims: u32,
    pub symbols: u32,
    pub results: Box<[AffineExpr]>,
}

impl AffineMap {
    pub fn identity(cx: &Context, dims: u32) -> Self {
        Self { dims, symbols: 0, results: (0..dims).map(|dim| cx.affine_dim(dim)).collect() }
    }

    pub fn is_identity(&self, cx: &Context) -> bool {
        self.results.len() == self.dims as usize
            && self.results.iter().zip(0..).all(|(&result, dim)| cx.affine_kind(result) == AffineExprKind::Dim(dim))
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct IntegerSet {
    pub dims: u32,
    pub symbols: u32,
    /// Each is `== 0` if its flag is set, and otherwise `>= 0`.
    pub constraints: Box<[(AffineExpr, bool)]>,
}

impl AffineOp {
    /// Nothing on overflow, or where the operation is undefined.
    pub fn evaluate(self, left: i64, right: i64) -> Option<i64> {
        let rounded = |step: i64, same_signs: bool| {
            let (quotient, remainder) = (left.checked_div(right)?, left % right);
            Some(if remainder != 0 && ((remainder < 0) == (right < 0)) == same_signs {
                quotient + step
            } else {
                quotient
            })
        };
        match self {
            Self::Add => left.checked_add(right),
            Self::Mul => left.checked_mul(right),
            Self::Mod => (right > 0).then(|| left.rem_euclid(right)),
            Self::FloorDiv => rounded(-1, false),
            Self::CeilDiv => rounded(1, true),
        }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Context {
    fn intern_affine(&self, kind: AffineExprKind) -> AffineExpr {
        AffineExpr::at(self.affine_exprs.intern(kind))
    }

    pub fn affine_kind(&self, expr: AffineExpr) -> AffineExprKind {
        *self.affine_exprs.get(expr.index())
    }

    pub fn affine_dim(&self, position: u32) -> AffineExpr {
        self.intern_affine(AffineExprKind::Dim(position))
    }

    pub fn affine_symbol(&self, position: u32) -> AffineExpr {
        self.intern_affine(AffineExprKind::Symbol(position))
    }

    pub fn affine_constant(&self, value: i64) -> AffineExpr {
        self.intern_affine(AffineExprKind::Constant(value))
    }

    pub fn affine_map_attr(&self, map: AffineMap) -> Attr {
        self.intern_attr(AttrKind::AffineMap(map))
    }

    pub fn as_affine_map(&self, attr: Attr) -> Option<&AffineMap> {
        match self.attr_kind(attr) {
            AttrKind::AffineMap(map) => Some(map),
            _ => None,
        }
    }

    pub fn as_affine_constant(&self, expr: AffineExpr) -> Option<i64> {
        match self.affine_kind(expr) {
            AffineExprKind::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_affine_binary(&self, expr: AffineExpr, op: AffineOp) -> Option<(AffineExpr, AffineExpr)> {
        match self.affine_kind(expr) {
            AffineExprKind::Binary(binary) if binary.op == op => Some((binary.left, binary.right)),
            _ => None,
        }
    }

    /// Matches `left op constant`.
    pub fn as_affine_with_constant(&self, expr: AffineExpr, op: AffineOp) -> Option<(AffineExpr, i64)> {
        let (left, right) = self.as_affine_binary(expr, op)?;
        Some((left, self.as_affine_constant(right)?))
    }

    pub fn affine_has_dims(&self, expr: AffineExpr) -> bool {
        matches!(
            self.affine_kind(expr),
            AffineExprKind::Dim(_) | AffineExprKind::Binary(AffineBinary { has_dims: true, .. })
        )
    }

    pub fn affine_depth(&self, expr: AffineExpr) -> u32 {
        match self.affine_kind(expr) {
            AffineExprKind::Binary(binary) => binary.depth,
            _ => 0,
        }
    }

    /// The largest number that is known to divide the expression.
    pub fn affine_divisor(&self, expr: AffineExpr) -> u64 {
        match self.affine_kind(expr) {
            AffineExprKind::Dim(_) | AffineExprKind::Symbol(_) => 1,
            AffineExprKind::Constant(value) => value.unsigned_abs(),
            AffineExprKind::Binary(binary) => binary.divisor,
        }
    }

    pub fn affine_scaled(&self, expr: AffineExpr, factor: i64) -> AffineExpr {
        self.affine(AffineOp::Mul, expr, self.affine_constant(factor))
    }

    pub fn affine_difference(&self, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        self.affine(AffineOp::Add, left, self.affine_scaled(right, -1))
    }

    /// `left op right`, simplified.
    pub fn affine(&self, op: AffineOp, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let simpler = match (op, self.as_affine_constant(left), self.as_affine_constant(right)) {
            (_, Some(left), Some(right)) => op.evaluate(left, right).map(|value| self.affine_constant(value)),
            (AffineOp::Add, ..) => self.simplify_sum(left, right),
            (AffineOp::Mul, ..) => self.simplify_product(left, right),
            (AffineOp::Mod, _, Some(modulus @ 1..)) => self.simplify_remainder(left, modulus),
            (AffineOp::FloorDiv | AffineOp::CeilDiv, _, Some(divisor)) if divisor != 0 => {
                self.simplify_quotient(op, left, divisor)
            }
            _ => None,
        };
        simpler.unwrap_or_else(|| self.unsimplified(op, left, right))
    }

    fn unsimplified(&self, op: AffineOp, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let (of_left, of_right) = (self.affine_divisor(left), self.affine_divisor(right));
        let divisor = match op {
            AffineOp::Mul => of_left.checked_mul(of_right).unwrap_or(of_left),
            AffineOp::Add | AffineOp::Mod => gcd(of_left, of_right),
            _ if self.as_affine_constant(right).is_some() && of_left.checked_rem(of_right) == Some(0) => {
                of_left / of_right
            }
            _ => 1,
        };
        let has_dims = self.affine_has_dims(left) || self.affine_has_dims(right);
        let depth = 1 + self.affine_depth(left).max(self.affine_depth(right));
        self.intern_affine(AffineExprKind::Binary(AffineBinary { op, left, right, has_dims, divisor, depth }))
    }

    /// Whether `left` belongs on the right: constants go last, symbols after dimensions, and each in order.
    fn out_of_order(&self, left: AffineExpr, right: AffineExpr) -> bool {
        use AffineExprKind::*;
        match (self.affine_kind(left), self.affine_kind(right)) {
            (Constant(_), _) => true,
            (Dim(left), Dim(right)) | (Symbol(left), Symbol(right)) => left > right,
            _ => !self.affine_has_dims(left) && self.affine_has_dims(right),
        }
    }

    fn simplify_sum(&self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        use AffineOp::*;
        if self.out_of_order(left, right) {
            return Some(self.affine(Add, right, left));
        }
        let (offset, constant) = (self.as_affine_with_constant(left, Add), self.as_affine_constant(right));
        if constant == Some(0) {
            return Some(left);
        }
        if let (Some((rest, first)), Some(second)) = (offset, constant) {
            return Some(self.affine(Add, rest, self.affine_constant(first.checked_add(second)?)));
        }
        let [(left_term, left_factor), (right_term, right_factor)] =
            [left, right].map(|side| self.as_affine_with_constant(side, Mul).unwrap_or((side, 1)));
        if left_term == right_term {
            return Some(self.affine_scaled(left_term, left_factor.checked_add(right_factor)?));
        }
        if let Some((rest, constant)) = offset {
            return Some(self.affine(Add, self.affine(Add, rest, right), self.affine_constant(constant)));
        }
        // x - (x floordiv q) * q is x mod q.
        let (multiplied, factor) = self.as_affine_binary(right, Mul)?;
        if let Some((quotient, modulus)) = self.as_affine_binary(multiplied, Mul)
            && right_factor == -1
        {
            return (self.as_affine_binary(quotient, FloorDiv)? == (left, modulus))
                .then(|| self.affine(Mod, left, modulus));
        }
        let (dividend, modulus) = self.as_affine_binary(multiplied, FloorDiv)?;
        let positive = self.as_affine_constant(modulus).is_some_and(|modulus| modulus > 0);
        if positive && dividend == left && modulus == self.affine_scaled(factor, -1) {
            return Some(self.affine(Mod, left, modulus));
        }
        let (rest, last) = self.as_affine_binary(left, Add)?;
        Some(self.affine(Add, rest, self.simplify_sum(last, right)?))
    }

    fn simplify_product(&self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        use AffineOp::Mul;
        if self.affine_has_dims(left) && self.affine_has_dims(right) {
            return None;
        }
        if self.out_of_order(left, right) {
            return Some(self.affine(Mul, right, left));
        }
        match (self.as_affine_with_constant(left, Mul), self.as_affine_constant(right)) {
            (_, Some(1)) => Some(left),
            (_, Some(0)) => Some(right),
            (Some((rest, first)), Some(second)) => Some(self.affine_scaled(rest, first.checked_mul(second)?)),
            (Some((rest, factor)), None) => Some(self.affine_scaled(self.affine(Mul, rest, right), factor)),
            (None, _) => None,
        }
    }

    fn is_multiple(&self, expr: AffineExpr, of: i64) -> bool {
        self.affine_divisor(expr).is_multiple_of(of.unsigned_abs())
    }

    fn simplify_quotient(&self, op: AffineOp, left: AffineExpr, divisor: i64) -> Option<AffineExpr> {
        if divisor == 1 {
            return Some(left);
        }
        if let Some((rest, factor)) = self.as_affine_with_constant(left, AffineOp::Mul) {
            return (factor.checked_rem(divisor)? == 0).then(|| self.affine_scaled(rest, factor / divisor));
        }
        let (first, second) = self.as_affine_binary(left, AffineOp::Add).filter(|_| op == AffineOp::FloorDiv)?;
        let divided = |term| self.affine(op, term, self.affine_constant(divisor));
        (self.is_multiple(first, divisor) || self.is_multiple(second, divisor))
            .then(|| self.affine(AffineOp::Add, divided(first), divided(second)))
    }

    fn simplify_remainder(&self, left: AffineExpr, modulus: i64) -> Option<AffineExpr> {
        if self.is_multiple(left, modulus) {
            return Some(self.affine_constant(0));
        }
        let rest = match self.as_affine_binary(left, AffineOp::Add) {
            Some((first, second)) if self.is_multiple(first, modulus) => second,
            Some((first, second)) if self.is_multiple(second, modulus) => first,
            _ => {
                self.as_affine_with_constant(left, AffineOp::Mod)
                    .filter(|(_, inner)| *inner >= 1 && inner % modulus == 0)?
                    .0
            }
        };
        Some(self.affine(AffineOp::Mod, rest, self.affine_constant(modulus)))
    }
}
