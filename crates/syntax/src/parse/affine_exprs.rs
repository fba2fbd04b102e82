//! An affine expression. It prints with as many parentheses as it has levels, so it is read without recursion.

use irlab_ir::*;

use super::affine::AFFINE_SYNTAX;
use super::limits::NESTING;
use super::{AffineOperands, Parser};
use crate::lexer::TokenKind;

/// A long sum is a deep tree, which is walked by recursion.
const MAX_TREE_DEPTH: u32 = 1024;

rule! {
    /// Questions about affine expressions, such as whether two accesses can overlap, have exact answers.
    /// That holds only while a dimension is multiplied or divided by nothing but a constant or a symbol,
    /// which stays fixed while the dimensions vary.
    NON_AFFINE = "affine.non-affine-expression", "Dimensions are not multiplied or divided by each other",
    bad: "#flat = affine_map<(i, n) -> (i * n)>",
    good: "#flat = affine_map<(i)[n] -> (i * n)>",
}

/// What has been read at one level of parentheses.
#[derive(Default)]
struct Level {
    /// The terms so far, and the `+` or `-` after them.
    sum: Option<(AffineExpr, Span)>,
    /// The factors of the current term so far, and the operator after them.
    product: Option<(AffineExpr, AffineOp, Span)>,
    /// The minus signs before the operand that is being read.
    negations: u32,
}

type Levels = SmallVec<[Level; 4]>;

impl<'c> Parser<'c> {
    /// In an op's syntax, `%i` is a dimension and `symbol(%n)` a symbol. Each new one is added to `names`.
    pub fn affine_expr(&mut self, names: &mut AffineOperands<'c>) -> Result<AffineExpr> {
        let mut levels = smallvec![Level::default()];
        self.under(&AFFINE_SYNTAX, |p| match p.affine_levels(&mut levels, names) {
            Err(error) if error.sequel.is_none() && levels.iter().any(|level| level.negations > 0) => {
                Err(error.followed_by(p.error_here("missing operand of negation")))
            }
            result => result,
        })
    }

    fn affine_levels(&mut self, levels: &mut Levels, names: &mut AffineOperands<'c>) -> Result<AffineExpr> {
        let mut operand = self.next_affine_operand(levels, names)?;
        loop {
            let level = levels.last_mut().expect("the outermost level stays");
            operand = match self.take_affine_operand(level, operand)? {
                None => self.next_affine_operand(levels, names)?,
                Some(whole) if levels.len() == 1 => return Ok(whole),
                Some(whole) => {
                    levels.pop();
                    self.expect(")")?;
                    whole
                }
            };
        }
    }

    /// Reads up to a name or a number, and opens a level for each parenthesis on the way.
    fn next_affine_operand(&mut self, levels: &mut Levels, names: &mut AffineOperands<'c>) -> Result<AffineExpr> {
        loop {
            let (level, start) = (levels.last_mut().expect("the outermost level stays"), self.here());
            if self.eat("-") {
                level.negations += 1;
            } else if !self.eat("(") {
                return self.affine_atom(names, level.sum.is_some() || level.product.is_some());
            } else if self.at(")") {
                return Err(self.error_here("no expression inside parentheses"));
            } else if levels.len() > MAX_TREE_DEPTH as usize + 1 {
                return Err(self.too_deep_an_expression(start));
            } else {
                levels.push(Level::default());
            }
        }
    }

    /// Adds an operand to its level. Gives the level's expression if no operator follows.
    fn take_affine_operand(&mut self, level: &mut Level, mut operand: AffineExpr) -> Result<Option<AffineExpr>> {
        for _ in 0..std::mem::take(&mut level.negations) {
            operand = self.cx.affine_scaled(operand, -1);
        }
        let mut term = match level.product.take() {
            Some((left, op, operator)) => self.affine_product(op, left, operand, operator)?,
            None => operand,
        };
        if let Some(op) = self.affine_operator() {
            level.product = Some((term, op, self.advance().span));
            return Ok(None);
        }
        if let Some((left, operator)) = level.sum.take() {
            let right = if self.text(operator) == "-" { self.cx.affine_scaled(term, -1) } else { term };
            term = self.affine_binary(AffineOp::Add, left, right, operator)?;
        }
        if self.at("+") || self.at("-") {
            level.sum = Some((term, self.advance().span));
            return Ok(None);
        }
        Ok(Some(term))
    }

    fn affine_binary(&self, op: AffineOp, left: AffineExpr, right: AffineExpr, operator: Span) -> Result<AffineExpr> {
        let expr = self.cx.affine(op, left, right);
        if self.cx.affine_depth(expr) > MAX_TREE_DEPTH { Err(self.too_deep_an_expression(operator)) } else { Ok(expr) }
    }

    fn too_deep_an_expression(&self, span: Span) -> Error {
        self.error(&NESTING, span, format!("affine expression is deeper than the limit of {MAX_TREE_DEPTH} operators"))
    }

    fn affine_operator(&self) -> Option<AffineOp> {
        match self.spelling() {
            "*" => Some(AffineOp::Mul),
            "mod" => Some(AffineOp::Mod),
            "floordiv" => Some(AffineOp::FloorDiv),
            "ceildiv" => Some(AffineOp::CeilDiv),
            _ => None,
        }
    }

    fn affine_product(&self, op: AffineOp, left: AffineExpr, right: AffineExpr, operator: Span) -> Result<AffineExpr> {
        if self.cx.affine_has_dims(right) && (op != AffineOp::Mul || self.cx.affine_has_dims(left)) {
            let subject = match op {
                AffineOp::Mul => "at least one of the multiply operands".to_string(),
                _ => format!("right operand of {}", self.text(operator)),
            };
            let reported = if self.affine_operator().is_some() { self.here() } else { operator };
            let message = format!("non-affine expression: {subject} has to be either a constant or symbolic");
            return Err(self.error(&NON_AFFINE, reported, message).marking(operator));
        }
        self.affine_binary(op, left, right, operator)
    }

    fn affine_atom(&mut self, names: &mut AffineOperands<'c>, follows_operator: bool) -> Result<AffineExpr> {
        let kind = self.token.kind;
        match kind {
            TokenKind::Word if self.eat("symbol") => {
                self.expect_in("(", " at start of SSA symbol")?;
                let symbol = self.affine_value(names, true)?;
                self.expect_in(")", " at end of SSA symbol").map(|()| symbol)
            }
            TokenKind::Word => {
                let named = names
                    .names
                    .get(&(self.spelling(), 0))
                    .ok_or_else(|| self.missing("use of undeclared identifier"))?;
                self.advance();
                Ok(*named)
            }
            TokenKind::Value => self.affine_value(names, false),
            TokenKind::Integer => {
                let value = self.optional_natural().ok_or_else(|| self.error_here("constant too large for index"))?;
                Ok(self.cx.affine_constant(value))
            }
            _ if follows_operator => Err(self.error_here("missing right operand of binary operator")),
            _ if self.at("+") || self.at("*") => Err(self.error_here("missing left operand of binary operator")),
            _ => Err(self.error_here("expected affine expression")),
        }
    }

    fn affine_value(&mut self, names: &mut AffineOperands<'c>, is_symbol: bool) -> Result<AffineExpr> {
        if names.forbids_values || !self.at_kind(TokenKind::Value) {
            return Err(self.missing(if names.forbids_values {
                "unexpected ssa identifier"
            } else {
                "expected ssa identifier"
            }));
        }
        let value = self.operand()?;
        Ok(names.declare(self, value, is_symbol))
    }
}
