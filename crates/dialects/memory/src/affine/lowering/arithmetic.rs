//! Affine expressions, as arith ops.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::compare::new_comparison;
use irlab_dialects_core::arith::fold::{NO_SIGNED_WRAP, NO_UNSIGNED_WRAP};
use irlab_dialects_core::integer_math::Comparison;
use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::affine::compose::Applied;
use crate::affine::rewrites::basis::Digit;
use crate::shared::build::index_constant;
use crate::shared::mixed::Mixed;

/// The numbers of `arith.cmpi`'s predicates.
pub const EQUAL: u64 = 0;
const LESS: u64 = 2;
const AT_MOST: u64 = 3;
pub const AT_LEAST: u64 = 5;

/// Makes ops on indices, all at one location.
pub struct Arithmetic<'r, 'a, 'c> {
    pub rw: &'r mut Rewriter<'a, 'c>,
    pub loc: Loc,
}

impl Arithmetic<'_, '_, '_> {
    pub fn constant(&mut self, value: i64) -> Value {
        index_constant(self.rw, self.loc, value)
    }

    /// The result has the type of the last operand.
    pub fn op(&mut self, name: &str, operands: &[Value]) -> Value {
        self.rw.build(name, self.loc, operands, self.rw.type_of(operands[operands.len() - 1]))
    }

    fn flagged(&mut self, name: &str, operands: &[Value], flags: u64) -> Value {
        let flags = self.rw.enum_named("arith.Overflow").map(|id| self.rw.enum_attr(id, flags));
        self.rw.create_value(
            self.rw.new_op(name, self.loc).operands(operands).results(&[Type::INDEX]).with("overflowFlags", flags),
        )
    }

    pub fn compare(&mut self, predicate: u64, left: Value, right: Value) -> Value {
        let test = Comparison::numbered(predicate).expect("one of arith's predicates");
        self.rw.create_value(new_comparison(self.rw, self.loc, test, [left, right]))
    }

    /// arith's division rounds toward zero, so a negative dividend needs correcting.
    pub fn expr(&mut self, applied: &Applied, expr: AffineExpr) -> Value {
        let AffineBinary { op, left, right, .. } = match self.rw.affine_kind(expr) {
            AffineExprKind::Constant(value) => return self.constant(value),
            AffineExprKind::Binary(binary) => binary,
            _ => return applied.operand_for(self.rw, expr).expect("a dimension or a symbol"),
        };
        let (x, y) = (self.expr(applied, left), self.expr(applied, right));
        match op {
            AffineOp::Add => self.op(arith::ADDI_OP, &[x, y]),
            AffineOp::Mul => self.flagged(arith::MULI_OP, &[x, y], NO_SIGNED_WRAP),
            AffineOp::Mod => {
                let (remainder, zero) = (self.op(arith::REMSI_OP, &[x, y]), self.constant(0));
                self.made_positive(remainder, y, zero, 0)
            }
            AffineOp::FloorDiv => {
                let (zero, minus_one) = (self.constant(0), self.constant(-1));
                let (is_negative, mirrored) = (self.compare(LESS, x, zero), self.op(arith::SUBI_OP, &[minus_one, x]));
                let dividend = self.op(arith::SELECT_OP, &[is_negative, mirrored, x]);
                let quotient = self.op(arith::DIVSI_OP, &[dividend, y]);
                let mirrored = self.op(arith::SUBI_OP, &[minus_one, quotient]);
                self.op(arith::SELECT_OP, &[is_negative, mirrored, quotient])
            }
            AffineOp::CeilDiv => {
                let (zero, one) = (self.constant(0), self.constant(1));
                let choices = [
                    self.compare(AT_MOST, x, zero),
                    self.op(arith::SUBI_OP, &[zero, x]),
                    self.op(arith::SUBI_OP, &[x, one]),
                ];
                let dividend = self.op(arith::SELECT_OP, &choices);
                let quotient = self.op(arith::DIVSI_OP, &[dividend, y]);
                let choices =
                    [choices[0], self.op(arith::SUBI_OP, &[zero, quotient]), self.op(arith::ADDI_OP, &[quotient, one])];
                self.op(arith::SELECT_OP, &choices)
            }
        }
    }

    fn made_positive(&mut self, remainder: Value, modulus: Value, zero: Value, flags: u64) -> Value {
        let choices = [
            self.compare(LESS, remainder, zero),
            self.flagged(arith::ADDI_OP, &[remainder, modulus], flags),
            remainder,
        ];
        self.op(arith::SELECT_OP, &choices)
    }

    pub fn results(&mut self, applied: &Applied) -> Values {
        applied.map.results.iter().map(|&result| self.expr(applied, result)).collect()
    }

    /// The greatest of the results, or else the least.
    pub fn extreme(&mut self, applied: &Applied, is_max: bool) -> Value {
        let name = if is_max { arith::MAXSI_OP } else { arith::MINSI_OP };
        self.results(applied)
            .into_iter()
            .reduce(|left, right| self.op(name, &[left, right]))
            .expect("the map has a result")
    }

    /// What one step of each index but the last adds to the position.
    fn strides(&mut self, digits: &[Digit], is_positive: bool) -> Values {
        let flags = NO_SIGNED_WRAP | if is_positive { NO_UNSIGNED_WRAP } else { 0 };
        let (mut known, mut unknown, mut strides) = (1i64, None, Values::new());
        for size in digits.iter().skip(1).rev().filter_map(|&(_, size)| size) {
            match size {
                Mixed::Number(size) => known = known.wrapping_mul(size),
                Mixed::Value(size) => {
                    unknown =
                        Some(unknown.map_or(size, |product| self.flagged(arith::MULI_OP, &[product, size], flags)))
                }
            }
            strides.push(unknown.filter(|_| known == 1).unwrap_or_else(|| {
                let known = self.constant(known);
                unknown.map_or(known, |product| self.flagged(arith::MULI_OP, &[product, known], flags))
            }));
        }
        strides.into_iter().rev().collect()
    }

    pub fn delinearize(&mut self, position: Value, digits: &[Digit]) -> Values {
        if digits.len() < 2 {
            return smallvec![position; digits.len()];
        }
        let (strides, zero) = (self.strides(digits, true), self.constant(0));
        let mut indices = smallvec![self.op(arith::FLOORDIVSI_OP, &[position, strides[0]])];
        for (at, &stride) in strides.iter().enumerate() {
            let remainder = self.op(arith::REMSI_OP, &[position, stride]);
            let rest = self.made_positive(remainder, stride, zero, NO_SIGNED_WRAP);
            indices.push(strides.get(at + 1).map_or(rest, |&next| self.op(arith::DIVSI_OP, &[rest, next])));
        }
        indices
    }

    /// The terms of least `depth` are added first, so that their sum can leave the inner loops.
    pub fn linearize(&mut self, digits: &[Digit], is_disjoint: bool, depth: impl Fn(&Ir, Value) -> usize) -> Value {
        let (strides, mut terms) = (self.strides(digits, is_disjoint), Vec::new());
        for (at, &(index, _)) in digits.iter().enumerate() {
            let term =
                strides.get(at).map_or(index, |&stride| self.flagged(arith::MULI_OP, &[index, stride], NO_SIGNED_WRAP));
            terms.push((depth(self.rw, index), term));
        }
        terms.order_by_key(|&(depth, _)| depth);
        let sum = terms
            .into_iter()
            .map(|(_, term)| term)
            .reduce(|sum, term| self.flagged(arith::ADDI_OP, &[sum, term], NO_SIGNED_WRAP));
        sum.unwrap_or_else(|| self.constant(0))
    }
}
