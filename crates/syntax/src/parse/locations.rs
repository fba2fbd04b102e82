use irlab_ir::*;

use super::aliases::UNDEFINED_ALIAS;
use super::{Delimiter, Parser};
use crate::lexer::TokenKind;

rule! {
    /// Every op has a location, so that an error found after many passes can still point at the user's
    /// source. One is written `loc("file":line:column)`, `loc("name")` or `loc(unknown)`, or is built from
    /// others with `callsite` or `fused`.
    LOCATION_SYNTAX = "syntax.location", "A location is well formed",
    bad: "%c = arith.constant 1 : i32 loc(model.py:3:8)",
    good: "%c = arith.constant 1 : i32 loc(\"model.py\":3:8)",
}

impl Parser<'_> {
    /// `loc(...)` as an attribute.
    pub(super) fn location_attr(&mut self) -> Result<Attr> {
        // The unknown location is interned from the start, so nothing else says that it needs an alias.
        self.cx.note_aliasable();
        self.in_loc(" in inline location", Self::location)
    }

    fn in_loc(&mut self, context: &str, inner: fn(&mut Self) -> Result<Attr>) -> Result<Attr> {
        self.under(&LOCATION_SYNTAX, |p| {
            let keyword = p.advance().span;
            p.expect_in("(", context)?;
            let location = inner(p)?;
            p.expect_in(")", context)?;
            p.note_location(keyword, location);
            Ok(location)
        })
    }

    /// `loc(...)` after an op or an argument. An alias that is not yet defined stays as its name, in a
    /// string attribute, until the end of the file.
    #[inline]
    pub fn trailing_location(&mut self) -> Result<Option<Attr>> {
        if !self.at("loc") {
            return Ok(None);
        }
        let location = self.in_loc(" in location", |p| {
            if !p.at_kind(TokenKind::Hash) || p.spelling().contains('.') {
                return p.location();
            }
            let span = p.advance().span;
            if p.aliases.get(p.text(span)).is_some() {
                return p.location_alias(span);
            }
            p.aliases.early_locations.push(span);
            Ok(p.cx.string_attr(p.text(span)))
        });
        location.map(Some)
    }

    fn location_alias(&self, span: Span) -> Result<Attr> {
        match self.aliases.get(self.text(span)) {
            Some(Entity::Attr(attr)) if self.cx.as_location(attr).is_some() => Ok(attr),
            Some(Entity::Attr(attr)) => Err(self.error(
                &LOCATION_SYNTAX,
                span,
                format!("expected location, but found '{}'", self.cx.show(attr)),
            )),
            _ => Err(self.error(&UNDEFINED_ALIAS, span, "operation location alias was never defined")),
        }
    }

    pub(super) fn resolve_early_locations(&mut self, root: Op) -> Result {
        if self.aliases.early_locations.is_empty() {
            return Ok(());
        }
        let early = std::mem::take(&mut self.aliases.early_locations);
        for &span in &early {
            if let Err(error) = self.location_alias(span) {
                let error = self.undefined_alias(span, error);
                self.recover(error.clue(Clue::MissingLocations))?;
            }
        }
        let (cx, aliases, ir) = (self.cx, &self.aliases, &mut self.ir);
        let resolved = |loc: Loc| match loc.attr.and_then(|name| aliases.get(cx.as_str(name)?)) {
            Some(Entity::Attr(location)) if cx.as_location(location).is_some() => Loc { attr: Some(location), ..loc },
            _ => Loc { attr: loc.attr.filter(|&attr| cx.as_location(attr).is_some()), ..loc },
        };
        for op in ir.pre_order(root) {
            ir.set_loc(op, resolved(ir.loc(op)));
            for block in ir.regions(op).iter().flat_map(|&region| ir.blocks(region)).collect::<Vec<_>>() {
                for index in 0..ir.arguments(block).len() {
                    ir.set_argument_loc(block, index, resolved(ir.argument_locs(block)[index]));
                }
            }
        }
        Ok(())
    }

    fn location(&mut self) -> Result<Attr> {
        let cx = self.cx;
        self.nested(&LOCATION_SYNTAX, |p| {
            if p.at_kind(TokenKind::Hash) {
                if let Some(location) = p.optional_location_alias() {
                    return Ok(location);
                }
                let attr = p.dialect_attr(None)?;
                let message = || format!("expected location attribute, but got{}", cx.show(attr));
                cx.as_location(attr).map(|_| attr).ok_or_else(|| p.error_here(message()))
            } else if let Some(text) = p.optional_string() {
                p.named_location(cx.name(text)).map(|location| cx.location_attr(location))
            } else if p.eat("callsite") {
                p.expect_in("(", " in callsite location")?;
                let callee = p.location()?;
                if !p.eat("at") {
                    return Err(p.missing("expected 'at' in callsite location"));
                }
                let caller = p.location()?;
                p.expect_in(")", " in callsite location")?;
                Ok(cx.location_attr(Location::CallSite { callee, caller }))
            } else if p.eat("fused") {
                let metadata = if p.eat("<") { Some(p.attr()?) } else { None };
                if metadata.is_some() {
                    p.expect_in(">", " after fused location metadata")?;
                }
                let start = p.here();
                let parts = p.collect(Delimiter::Squares, " in fused location", Self::location)?;
                let copied = |&part: &Attr| match cx.as_location(part) {
                    Some(Location::Fused { locations, metadata: inner }) if *inner == metadata => {
                        locations.len() as u64
                    }
                    _ => 0,
                };
                p.allow_data(parts.iter().map(copied).sum::<u64>() * 8, p.since(start))?;
                Ok(cx.fused_location(&parts, metadata))
            } else if p.eat("unknown") {
                Ok(Attr::UNKNOWN_LOCATION)
            } else {
                Err(p.missing("expected location instance"))
            }
        })
    }

    fn named_location(&mut self, name: Name) -> Result<Location> {
        if self.eat("(") {
            let child = self.location()?;
            return self.expect_in(")", " after child location of NameLoc").map(|()| Location::Named(name, child));
        }
        if !self.eat(":") {
            return Ok(Location::Named(name, Attr::UNKNOWN_LOCATION));
        }
        let line = self.position("line")?;
        let has_column = self.eat(":");
        let start = (line, if has_column { self.position("column")? } else { 0 });
        let mut end = start;
        if has_column && self.eat("to") {
            let line = if self.at_kind(TokenKind::Integer) { self.position("line")? } else { line };
            if !self.eat(":") {
                return Err(self.missing("expected either integer or `:` post `to` in FileLineColRange"));
            }
            end = (line, self.position("column")?);
        }
        Ok(Location::File { file: name, start, end })
    }

    fn position(&mut self, noun: &str) -> Result<u32> {
        self.optional_natural()
            .ok_or_else(|| self.missing(format!("expected integer {noun} number in FileLineColRange")))
    }
}
