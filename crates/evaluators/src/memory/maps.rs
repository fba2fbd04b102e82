//! Affine maps, in a form that is quick to evaluate.

use irlab_interpreter::rules::{POISON, UNDEFINED};
use irlab_interpreter::{Datum, Dims, Fault, Outcome};
use irlab_ir::*;

enum Expr {
    /// Dimensions come before symbols.
    Input(usize),
    Constant(i64),
    Binary(AffineOp, Box<[Expr; 2]>),
}

pub struct Map {
    results: Vec<Expr>,
    pub inputs: usize,
    is_identity: bool,
}

impl Expr {
    fn new(cx: &Context, expr: AffineExpr, dims: u32) -> Self {
        match cx.affine_kind(expr) {
            AffineExprKind::Dim(dim) => Self::Input(dim as usize),
            AffineExprKind::Symbol(symbol) => Self::Input((dims + symbol) as usize),
            AffineExprKind::Constant(value) => Self::Constant(value),
            AffineExprKind::Binary(AffineBinary { op, left, right, .. }) => {
                Self::Binary(op, Box::new([Self::new(cx, left, dims), Self::new(cx, right, dims)]))
            }
        }
    }

    /// Passes simplify and lower a map as if it could not overflow.
    fn evaluate(&self, inputs: &[i64]) -> Outcome<i64> {
        let (op, operands) = match self {
            Self::Input(position) => return Ok(inputs.get(*position).copied().unwrap_or_default()),
            Self::Constant(value) => return Ok(*value),
            Self::Binary(op, operands) => (op, operands),
        };
        let (left, right) = (operands[0].evaluate(inputs)?, operands[1].evaluate(inputs)?);
        if right <= 0 && !matches!(op, AffineOp::Add | AffineOp::Mul) {
            return Err(bad_divisor(right));
        }
        op.evaluate(left, right).ok_or_else(|| Fault::undefined(&POISON, "has a map that overflows"))
    }
}

pub fn bad_divisor(divisor: i64) -> Box<Fault> {
    Fault::undefined(&UNDEFINED, format!("divides by {divisor}, which is not positive"))
}

impl Map {
    pub fn new(cx: &Context, dims: u32, symbols: u32, results: &[AffineExpr]) -> Self {
        let results: Vec<_> = results.iter().map(|&result| Expr::new(cx, result, dims)).collect();
        let inputs = (dims + symbols) as usize;
        let is_in_place = |(place, result): (usize, &Expr)| matches!(result, Expr::Input(input) if *input == place);
        Self { is_identity: results.len() == inputs && results.iter().enumerate().all(is_in_place), results, inputs }
    }

    pub fn of(cx: &Context, map: &AffineMap) -> Self {
        Self::new(cx, map.dims, map.symbols, &map.results)
    }

    pub fn of_attr(ir: &Ir, op: Op, name: &str) -> Option<Self> {
        Some(Self::of(ir, ir.as_affine_map(ir.attr(op, name)?)?))
    }

    #[inline]
    pub fn apply(&self, inputs: &[i64]) -> Outcome<Dims> {
        let mut results = Dims::new();
        for result in &self.results {
            results.push(result.evaluate(inputs)?);
        }
        Ok(results)
    }

    #[inline(always)]
    pub fn apply_to(&self, operands: &[Datum]) -> Outcome<Dims> {
        let inputs = super::indices(operands)?;
        if self.is_identity { Ok(inputs) } else { self.apply(&inputs) }
    }

    pub fn greatest(&self, inputs: &[i64]) -> Outcome<i64> {
        Ok(self.apply(inputs)?.into_iter().max().unwrap_or(i64::MIN))
    }

    pub fn least(&self, inputs: &[i64]) -> Outcome<i64> {
        Ok(self.apply(inputs)?.into_iter().min().unwrap_or(i64::MAX))
    }
}
