//! `#dialect.attribute<...>` and `!dialect.type<...>`, known or not.

use irlab_ir::schema::{CustomSyntax, EnumAttrSyntax, EnumStorage};
use irlab_ir::*;

use super::Parser;
use crate::hooks::{ParseAttr, ParseType};
use crate::lexer::TokenKind;

rule! {
    /// An op, type or attribute belongs to the dialect that its name starts with, and only that dialect
    /// can check it or read its custom syntax. So that a typo cannot pass unchecked, unknown dialects are
    /// refused, unless you allow them with `--allow-unregistered-dialect` and write their ops in generic
    /// form.
    pub UNKNOWN_DIALECT = "dialect.unknown", "A name starts with a known dialect",
    bad: "%c = arit.constant 1 : i32",
    good: "%c = arith.constant 1 : i32",
}

rule! {
    /// A dialect defines its own types and attributes, each with a mnemonic and a syntax. Its ops rely on
    /// their contents, so a name or a keyword that the dialect does not define cannot be passed along.
    pub DIALECT_SYMBOL = "dialect.type-or-attribute", "A dialect's type or attribute is one that it defines",
    bad: "func.func private @f() attributes {flags = #arith.fastmath<quick>}",
    good: "func.func private @f() attributes {flags = #arith.fastmath<fast>}",
}

const HOW_TO_ALLOW: &str = "created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() \
    on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used";

fn enum_attrs(dialect: &Dialect) -> impl Iterator<Item = (EnumId, &EnumAttrSyntax)> {
    dialect.schema().enums.iter().zip(0..).filter_map(|(schema, index)| match &schema.storage {
        EnumStorage::Attribute(syntax) => Some((EnumId { dialect: dialect.id, index }, syntax)),
        EnumStorage::Integer(_) => None,
    })
}

fn mnemonics(dialect: &Dialect, of_types: bool) -> Vec<&str> {
    let enums = enum_attrs(dialect).filter(|_| !of_types).map(|(_, syntax)| syntax.mnemonic.as_str());
    let customs = dialect.schema().customs.iter().filter(|custom| custom.is_type == of_types);
    enums.chain(customs.map(|custom| custom.mnemonic())).collect()
}

/// Nothing if the dialect has no such definition.
fn is_kept_as_text(cx: &Context, id: Option<CustomId>) -> Option<bool> {
    id.map(|id| matches!(cx.custom_schema(id).syntax, CustomSyntax::Text))
}

enum Symbol<'c> {
    Alias(Entity),
    OfDialect { dialect: &'c str, body: Span, reported: Span },
}

impl<'c> Parser<'c> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let cx = self.cx;
        let (dialect, body, reported) = match self.dialect_symbol()? {
            Symbol::OfDialect { dialect, body, reported } => (dialect, body, reported),
            Symbol::Alias(Entity::Type(ty)) => return Ok(ty),
            Symbol::Alias(Entity::Attr(_)) => unreachable!("the sigil is part of an alias's name"),
        };
        let Some(known) = cx.dialect_named(dialect) else {
            let text = self.text(body);
            let described = || format!("`!{dialect}<\"{text}\">` type");
            return Ok(cx.intern_type(TypeKind::Opaque(self.opaque(dialect, body, reported, &described)?)));
        };
        let mnemonic = self.mnemonic(body);
        let id = known.find_custom(mnemonic, true);
        if is_kept_as_text(cx, id).unwrap_or(known.schema().is_partial) {
            return Ok(cx.intern_type(TypeKind::Opaque(self.kept_as_text(dialect, self.text(body)))));
        }
        self.in_body(body, |p| match (id, known.hooks().get()) {
            (Some(id), _) => {
                p.advance();
                Ok(cx.intern_type(TypeKind::Custom(p.custom_body(id, Type::NONE)?)))
            }
            (None, Some(ParseType(parse))) => p.with_near_names(known, true, parse),
            (None, None) => p.with_near_names(known, true, |p| Err(p.unknown_mnemonic(known, true))),
        })
    }

    fn mnemonic(&self, body: Span) -> &'c str {
        self.text(self.lexer.token(body.start).span)
    }

    /// Reads what has no definition. If that fails at the mnemonic, it may be a slip for one that has.
    fn with_near_names<T>(
        &mut self,
        dialect: &Dialect,
        is_type: bool,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let start = self.here();
        parse(self).map_err(|error| match error.loc.span == start && error.rule == &DIALECT_SYMBOL {
            true => error.misspelt(start, mnemonics(dialect, is_type)),
            false => error,
        })
    }

    fn unknown_mnemonic(&mut self, dialect: &Dialect, is_type: bool) -> Error {
        let (start, name) = (self.here(), dialect.name());
        if mnemonics(dialect, is_type).is_empty() {
            let noun = if is_type { "type" } else { "attribute" };
            return self.error_here(format!("dialect '{name}' provides no {noun} parsing hook"));
        }
        // MLIR has two spaces before "type".
        let noun = if is_type { " type" } else { "attribute" };
        match self.keyword() {
            Ok(mnemonic) => self.fail(start, format!("unknown {noun} `{mnemonic}` in dialect `{name}`")),
            Err(error) => error,
        }
    }

    /// What follows the mnemonic of this type, for a dialect that has a shorter way to start one.
    pub fn custom_type_body(&mut self, id: CustomId) -> Result<Type> {
        let custom = self.nested(&DIALECT_SYMBOL, |p| p.custom_body(id, Type::NONE))?;
        Ok(self.cx.intern_type(TypeKind::Custom(custom)))
    }

    /// A type of this kind, whole or without its dialect and mnemonic.
    pub(super) fn bare_custom_type(&mut self, name: &'c str) -> Result<Type> {
        let (cx, start) = (self.cx, self.here());
        let id = cx.custom_named(name, true);
        let has_body = |id| match &cx.custom_schema(id).syntax {
            CustomSyntax::Format(steps) => !steps.is_empty(),
            CustomSyntax::Hooks => true,
            CustomSyntax::Text => false,
        };
        if !self.at_kind(TokenKind::Bang) {
            if let Some(id) = id.filter(|&id| has_body(id)) {
                return self.custom_type_body(id);
            } else if self.at("<") {
                return Ok(cx.intern_type(TypeKind::Opaque(self.bare_text(name)?)));
            }
        }
        let ty = self.ty()?;
        match cx.type_definition(ty).is_some_and(|found| found.name == name) || is_kept_as_text(cx, id) != Some(false) {
            true => Ok(ty),
            false => Err(self.wrong_kind_of_type(start, Some(name), ty)),
        }
    }

    /// The attribute of this name, whole or without its dialect and mnemonic.
    pub fn custom_attr(&mut self, name: &str) -> Result<Attr> {
        if self.at_kind(TokenKind::Hash) { self.attr() } else { self.bare_custom_attr(name) }
    }

    /// What follows the mnemonic of the attribute of this name.
    pub(super) fn bare_custom_attr(&mut self, name: &str) -> Result<Attr> {
        let cx = self.cx;
        let Some(id) = cx.custom_named(name, false) else {
            let (dialect, mnemonic) = name.split_once('.').unwrap_or_default();
            let mut enums = cx.dialect_named(dialect).into_iter().flat_map(enum_attrs);
            return match enums.find(|(_, syntax)| syntax.mnemonic == mnemonic) {
                Some((id, syntax)) => self.enum_body(id, syntax),
                None => self.attr(),
            };
        };
        match &cx.custom_schema(id).syntax {
            CustomSyntax::Text => {
                Ok(cx.intern_attr(AttrKind::Opaque(self.bare_text(&cx.custom_schema(id).name)?, None)))
            }
            _ => Ok(cx.intern_attr(AttrKind::Custom(self.nested(&DIALECT_SYMBOL, |p| p.custom_body(id, Type::NONE))?))),
        }
    }

    /// Text in brackets, a word or an attribute, as the body of what has this name.
    fn bare_text(&mut self, name: &'c str) -> Result<Opaque> {
        let (start, (dialect, mnemonic)) = (self.here(), name.split_once('.').unwrap_or_default());
        let space = if self.at("<") || self.at("[") { "" } else { " " };
        if space.is_empty() {
            self.skip_angle_brackets()?;
        } else if self.optional_keyword().is_none() {
            self.attr()?;
        }
        let body = format!("{mnemonic}{space}{}", self.text(self.since(start)));
        Ok(self.kept_as_text(dialect, self.cx.name_str(self.cx.name(body))))
    }

    pub(super) fn dialect_attr(&mut self, known_type: Option<Type>) -> Result<Attr> {
        let cx = self.cx;
        let (dialect, body, reported) = match self.dialect_symbol()? {
            Symbol::OfDialect { dialect, body, reported } => (dialect, body, reported),
            Symbol::Alias(Entity::Attr(attr)) => return self.check_attr_type(attr, known_type),
            Symbol::Alias(Entity::Type(_)) => unreachable!("the sigil is part of an alias's name"),
        };
        let ty = self.attr_type_suffix(None)?.or(known_type).unwrap_or(Type::NONE);
        let attr = match cx.dialect_named(dialect) {
            Some(known) => self.known_attr(known, body, ty)?,
            None => {
                let text = self.text(body);
                let described = || format!("#{dialect}<\"{text}\"> : '{}' attribute", cx.show(ty));
                let opaque = self.opaque(dialect, body, reported, &described)?;
                cx.intern_attr(AttrKind::Opaque(opaque, Some(ty).filter(|&ty| ty != Type::NONE)))
            }
        };
        self.check_attr_type(attr, known_type)
    }

    fn check_attr_type(&self, attr: Attr, known: Option<Type>) -> Result<Attr> {
        let Some((wanted, found)) = known.zip(self.cx.attr_type(attr)).filter(|(wanted, found)| wanted != found) else {
            return Ok(attr);
        };
        let (wanted, found) = (self.cx.show(wanted), self.cx.show(found));
        Err(self.error_here(format!("attribute type different than expected: expected '{wanted}', but got '{found}'")))
    }

    fn known_attr(&mut self, dialect: &'c Dialect, body: Span, ty: Type) -> Result<Attr> {
        let (cx, mnemonic) = (self.cx, self.mnemonic(body));
        if let Some((id, syntax)) = enum_attrs(dialect).find(|(_, syntax)| syntax.mnemonic == mnemonic) {
            return self.in_body(body, |p| {
                p.advance();
                p.enum_body(id, syntax)
            });
        }
        let id = dialect.find_custom(mnemonic, false);
        if is_kept_as_text(cx, id).unwrap_or(dialect.schema().is_partial) {
            let opaque = self.kept_as_text(dialect.name(), self.text(body));
            return Ok(cx.intern_attr(AttrKind::Opaque(opaque, Some(ty).filter(|&ty| ty != Type::NONE))));
        }
        self.in_body(body, |p| match (id, dialect.hooks().get()) {
            (Some(id), _) => {
                p.advance();
                Ok(cx.intern_attr(AttrKind::Custom(p.custom_body(id, ty)?)))
            }
            (None, Some(ParseAttr(parse))) => p.with_near_names(dialect, false, |p| parse(p, ty)),
            (None, None) => p.with_near_names(dialect, false, |p| Err(p.unknown_mnemonic(dialect, false))),
        })
    }

    /// What follows the mnemonic of an enum attribute.
    pub fn enum_body(&mut self, id: EnumId, syntax: &EnumAttrSyntax) -> Result<Attr> {
        if syntax.bracketed {
            self.expect("<")?;
        }
        let value = self.enum_value(id).map_err(|error| {
            let (attr_class, enum_class) = (&syntax.attr_class, &self.cx.enum_schema(id).class);
            let message = format!("failed to parse {attr_class} parameter 'value' which is to be a `{enum_class}`");
            error.followed_by(self.fail(self.here(), message))
        })?;
        if syntax.bracketed {
            self.expect(">")?;
        }
        Ok(self.cx.enum_attr(id, value))
    }

    pub(super) fn enum_value(&mut self, id: EnumId) -> Result<u64> {
        let (schema, start, mut value) = (self.cx.enum_schema(id), self.here(), 0);
        loop {
            let word = self.here();
            let case = self
                .optional_keyword_or_string()
                .ok_or_else(|| self.fail(self.here(), "expected valid keyword or string"))?;
            value |= schema.value_of_all(&String::from_utf8_lossy(&case)).ok_or_else(|| {
                self.fail_under(
                    &DIALECT_SYMBOL,
                    self.since(start),
                    format!("expected {} to be one of: {}", schema.class, schema.case_list()),
                )
                .misspelt(word, schema.cases.iter().map(|(name, _)| name))
            })?;
            if !schema.separator.as_ref().is_some_and(|separator| self.eat(separator.trim())) {
                return Ok(value);
            }
        }
    }

    fn opaque(
        &mut self,
        dialect: &'c str,
        body: Span,
        reported: Span,
        described: &dyn Fn() -> String,
    ) -> Result<Opaque> {
        if !is_bare_identifier(dialect.as_bytes()) {
            return Err(self.error(&UNKNOWN_DIALECT, reported, format!("invalid dialect namespace '\"{dialect}\"'")));
        }
        if !self.cx.allows_unregistered {
            return Err(self.error(&UNKNOWN_DIALECT, reported, format!("{} {HOW_TO_ALLOW}", described())));
        }
        Ok(self.kept_as_text(dialect, self.text(body)))
    }

    fn kept_as_text(&mut self, dialect: &'c str, body: &'c str) -> Opaque {
        let text = self.first_spelling(dialect, body);
        let body = if text.contains('\r') { self.cx.name(text.replace("\r\n", "\n")) } else { self.cx.name(text) };
        Opaque { dialect: self.cx.name(dialect), body }
    }

    /// Goes back to read a body that has been skipped, and then returns.
    fn in_body<T>(&mut self, body: Span, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (end, custom_op) = (self.previous_end, self.custom_op.take());
        self.resume_at(body.start);
        let result = self.under(&DIALECT_SYMBOL, parse).and_then(|value| {
            // MLIR drops whatever its dialect did not read.
            if self.here().start < body.end {
                Err(self.error(&DIALECT_SYMBOL, self.here().to(body), "unexpected trailing text"))
            } else {
                Ok(value)
            }
        });
        self.custom_op = custom_op;
        self.resume_at(end);
        result
    }

    fn dialect_symbol(&mut self) -> Result<Symbol<'c>> {
        let name = self.advance().span;
        let has_body = self.at("<") && self.here().start == name.end;
        let end = if has_body { self.skip_angle_brackets()? } else { name.end };
        let (dialect, body, reported) = match self.text(name)[1..].split_once('.') {
            Some((dialect, _)) => {
                let body = Span { start: name.start + 2 + dialect.len() as u32, end };
                (dialect, body, body)
            }
            None if has_body => (&self.text(name)[1..], Span { start: name.end + 1, end: end - 1 }, name),
            None => return self.alias_use(name).map(Symbol::Alias),
        };
        let (dialect, body) = self.classic_symbol(dialect, body, Span { end, ..name }).unwrap_or((dialect, body));
        Ok(Symbol::OfDialect { dialect, body, reported })
    }

    /// Skips from `<` to its partner, and gives the offset after that.
    fn skip_angle_brackets(&mut self) -> Result<u32> {
        let mut open = SmallVec::<[u8; 16]>::new();
        let mut at = self.here().start as usize;
        loop {
            let byte = self.lexer.byte(at);
            at += 1;
            match (byte, open.last()) {
                (Some(bracket @ (b'<' | b'[' | b'(' | b'{')), _) => open.push(bracket),
                (Some(b'>'), Some(b'<'))
                | (Some(b']'), Some(b'['))
                | (Some(b')'), Some(b'('))
                | (Some(b'}'), Some(b'{')) => _ = open.pop(),
                (None | Some(b'>' | b']' | b')' | b'}'), last) => {
                    let last = char::from(*last.expect("the first bracket is still open"));
                    return Err(self.error_here(format!("unbalanced '{last}' character in pretty dialect name")));
                }
                (Some(b'-'), _) if self.lexer.byte(at) == Some(b'>') => at += 1,
                (Some(b'"'), _) => {
                    self.resume_at(at as u32 - 1);
                    if !self.at_kind(TokenKind::String) {
                        return Err(self.error_here("expected string"));
                    }
                    at = self.here().end as usize;
                }
                _ => {}
            }
            if open.is_empty() {
                self.resume_at(at as u32);
                return Ok(at as u32);
            }
        }
    }
}
