use irlab_ir::*;

use super::limits::NESTING;
use super::{Delimiter, Parser, ValueRef};
use crate::lexer::TokenKind;

/// A long sum is a deep tree, which is walked by recursion.
const MAX_TREE_DEPTH: u32 = 1024;

rule! {
    /// An affine map names its dimensions in `( )` and its symbols in `[ ]`, and then gives expressions
    /// over just those names. It is closed, so it means the same wherever it is used.
    AFFINE_SYNTAX = "syntax.affine", "An affine map or set is well formed",
    bad: "#shift = affine_map<(i) -> (i + n)>",
    good: "#shift = affine_map<(i)[n] -> (i + n)>",
}

rule! {
    /// Questions about affine expressions, such as whether two accesses can overlap, have exact answers.
    /// That holds only while a dimension is multiplied or divided by nothing but a constant or a symbol,
    /// which stays fixed while the dimensions vary.
    NON_AFFINE = "affine.non-affine-expression", "Dimensions are not multiplied or divided by each other",
    bad: "#flat = affine_map<(i, n) -> (i * n)>",
    good: "#flat = affine_map<(i)[n] -> (i * n)>",
}

/// The names that an affine expression can use: declared ones, or values in the order that they appear.
#[derive(Default)]
pub struct AffineOperands<'c> {
    names: HashMap<(&'c str, u32), AffineExpr>,
    pub dims: Vec<ValueRef>,
    pub symbols: Vec<ValueRef>,
    forbids_values: bool,
}

impl<'c> AffineOperands<'c> {
    fn declare(&mut self, p: &Parser<'c>, name: ValueRef, is_symbol: bool) -> AffineExpr {
        let list = if is_symbol { &mut self.symbols } else { &mut self.dims };
        *self.names.entry((p.text(name.span), name.number)).or_insert_with(|| {
            let position = list.len() as u32;
            list.push(name);
            if is_symbol { p.cx.affine_symbol(position) } else { p.cx.affine_dim(position) }
        })
    }

    pub fn map(&self, results: Vec<AffineExpr>) -> AffineMap {
        AffineMap { dims: self.dims.len() as u32, symbols: self.symbols.len() as u32, results: results.into() }
    }
}

impl<'c> Parser<'c> {
    pub(super) fn affine_attr(&mut self) -> Result<Attr> {
        let wants_map = self.keyword()? == "affine_map";
        let context = if wants_map { " in affine map" } else { " in integer set" };
        self.under(&AFFINE_SYNTAX, |p| {
            p.expect_in("<", context)?;
            let attr = p.bare_affine_attr(wants_map)?;
            p.expect_in(">", context).map(|()| attr)
        })
    }

    /// A map without `affine_map< >` around it.
    pub fn bare_affine_map(&mut self) -> Result<Attr> {
        self.under(&AFFINE_SYNTAX, |p| p.bare_affine_attr(true))
    }

    fn bare_affine_attr(&mut self, wants_map: bool) -> Result<Attr> {
        let start = self.here();
        let kind = self.map_or_set()?;
        if matches!(kind, AttrKind::AffineMap(_)) != wants_map {
            let (wanted, found) = if wants_map { ("AffineMap", "IntegerSet") } else { ("IntegerSet", "AffineMap") };
            return Err(self.error(&AFFINE_SYNTAX, self.since(start), format!("expected {wanted}, but got {found}")));
        }
        Ok(self.cx.intern_attr(kind))
    }

    fn map_or_set(&mut self) -> Result<AttrKind> {
        let mut names = AffineOperands { forbids_values: true, ..AffineOperands::default() };
        self.delimited(Delimiter::Parens, " in dimensional identifier list", |p| {
            p.affine_declaration(&mut names, false)
        })?;
        if self.at("[") {
            self.delimited(Delimiter::Squares, " in symbol list", |p| p.affine_declaration(&mut names, true))?;
        }
        if self.eat("->") {
            let results = self.collect(Delimiter::Parens, " in affine map range", |p| p.affine_expr(&mut names))?;
            return Ok(AttrKind::AffineMap(names.map(results)));
        }
        if !self.eat(":") {
            return Err(self.missing("expected '->' or ':'"));
        }
        let mut constraints =
            self.collect(Delimiter::Parens, " in integer set constraint list", |p| p.affine_constraint(&mut names))?;
        if constraints.is_empty() {
            constraints.push((self.cx.affine_constant(0), true));
        }
        let AffineMap { dims, symbols, .. } = names.map(Vec::new());
        Ok(AttrKind::IntegerSet(IntegerSet { dims, symbols, constraints: constraints.into() }))
    }

    fn affine_declaration(&mut self, names: &mut AffineOperands<'c>, is_symbol: bool) -> Result {
        if names.names.contains_key(&(self.spelling(), 0)) {
            return Err(self.error_here(format!("redefinition of identifier '{}'", self.spelling())));
        }
        let span = self.expect_kind(TokenKind::Word, "expected bare identifier")?;
        names.declare(self, ValueRef { span, number: 0 }, is_symbol);
        Ok(())
    }

    fn affine_constraint(&mut self, names: &mut AffineOperands<'c>) -> Result<(AffineExpr, bool)> {
        let left = self.affine_expr(names)?;
        let Some(relation) = [">", "<", "="].into_iter().find(|relation| self.eat(relation) && self.eat("=")) else {
            return Err(self.error_here("expected '== affine-expr' or '>= affine-expr' at end of affine constraint"));
        };
        let right = self.affine_expr(names)?;
        let (greater, lesser) = if relation == "<" { (right, left) } else { (left, right) };
        Ok((self.cx.affine_difference(greater, lesser), relation == "="))
    }

    /// In an op's syntax, `%i` is a dimension and `symbol(%n)` a symbol. Each new one is added to `names`.
    pub fn affine_expr(&mut self, names: &mut AffineOperands<'c>) -> Result<AffineExpr> {
        self.nested(&AFFINE_SYNTAX, |p| {
            let mut sum = p.affine_product(names, false)?;
            while p.at("+") || p.at("-") {
                let operator = p.advance();
                let term = p.affine_product(names, true)?;
                let term = if p.text(operator.span) == "-" { p.cx.affine_scaled(term, -1) } else { term };
                sum = p.affine_binary(AffineOp::Add, sum, term, operator.span)?;
            }
            Ok(sum)
        })
    }

    fn affine_binary(&self, op: AffineOp, left: AffineExpr, right: AffineExpr, operator: Span) -> Result<AffineExpr> {
        let expr = self.cx.affine(op, left, right);
        if self.cx.affine_depth(expr) > MAX_TREE_DEPTH {
            return Err(self.error(
                &NESTING,
                operator,
                format!("affine expression is deeper than the limit of {MAX_TREE_DEPTH} operators"),
            ));
        }
        Ok(expr)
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

    fn affine_product(&mut self, names: &mut AffineOperands<'c>, follows_operator: bool) -> Result<AffineExpr> {
        let mut product = self.affine_operand(names, follows_operator)?;
        while let Some(op) = self.affine_operator() {
            let operator = self.advance().span;
            let right = self.affine_operand(names, true)?;
            if self.cx.affine_has_dims(right) && (op != AffineOp::Mul || self.cx.affine_has_dims(product)) {
                let subject = match op {
                    AffineOp::Mul => "at least one of the multiply operands".to_string(),
                    _ => format!("right operand of {}", self.text(operator)),
                };
                let reported = if self.affine_operator().is_some() { self.here() } else { operator };
                let message = format!("non-affine expression: {subject} has to be either a constant or symbolic");
                return Err(self.error(&NON_AFFINE, reported, message).marking(operator));
            }
            product = self.affine_binary(op, product, right, operator)?;
        }
        Ok(product)
    }

    fn affine_operand(&mut self, names: &mut AffineOperands<'c>, follows_operator: bool) -> Result<AffineExpr> {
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
            _ if self.eat("(") => {
                if self.at(")") {
                    return Err(self.error_here("no expression inside parentheses"));
                }
                let inner = self.affine_expr(names)?;
                self.expect(")").map(|()| inner)
            }
            _ if self.eat("-") => match self.nested(&AFFINE_SYNTAX, |p| p.affine_operand(names, follows_operator)) {
                Ok(operand) => Ok(self.cx.affine_scaled(operand, -1)),
                Err(error) if error.sequel.is_some() => Err(error),
                Err(error) => Err(error.followed_by(self.error_here("missing operand of negation"))),
            },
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
