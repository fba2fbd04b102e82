use irlab_ir::*;

use super::{Delimiter, Parser, ValueRef};
use crate::lexer::TokenKind;

rule! {
    /// An affine map names its dimensions in `( )` and its symbols in `[ ]`, and then gives expressions
    /// over just those names. It is closed, so it means the same wherever it is used.
    pub(super) AFFINE_SYNTAX = "syntax.affine", "An affine map or set is well formed",
    bad: "#shift = affine_map<(i) -> (i + n)>",
    good: "#shift = affine_map<(i)[n] -> (i + n)>",
}

/// The names that an affine expression can use: declared ones, or values in the order that they appear.
#[derive(Default)]
pub struct AffineOperands<'c> {
    pub(super) names: HashMap<(&'c str, u32), AffineExpr>,
    pub dims: Vec<ValueRef>,
    pub symbols: Vec<ValueRef>,
    pub(super) forbids_values: bool,
}

impl<'c> AffineOperands<'c> {
    /// For a map whose expressions use only the names that it declares.
    pub fn closed() -> Self {
        Self { forbids_values: true, ..Self::default() }
    }

    pub(super) fn declare(&mut self, p: &Parser<'c>, name: ValueRef, is_symbol: bool) -> AffineExpr {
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
        let mut names = AffineOperands::closed();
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

    /// Reads the name of a further dimension or symbol.
    pub fn affine_declaration(&mut self, names: &mut AffineOperands<'c>, is_symbol: bool) -> Result {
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
}
