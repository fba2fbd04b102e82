//! `#dialect.attribute<...>` and `!dialect.type<...>`, known or not.

use irlab_ir::schema::{EnumAttrSyntax, EnumStorage};
use irlab_ir::*;

use super::Parser;
use crate::hooks::{AttrSyntax, ParseAttr, ParseType, TypeSyntax};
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

fn attr_mnemonics(dialect: &Dialect) -> impl Iterator<Item = &str> {
    let enums = dialect.schema().enums.iter().filter_map(|schema| match &schema.storage {
        EnumStorage::Attribute(syntax) => Some(syntax.mnemonic.as_str()),
        EnumStorage::Integer(_) => None,
    });
    enums.chain(dialect.hooks().all().map(|AttrSyntax(def, _)| def.dialect_and_mnemonic().1))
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
        if !known.schema().types.is_empty() {
            return self.declared_type(known, body);
        }
        if let Some(ParseType(parse)) = known.hooks().get() {
            return self.in_body(body, parse);
        }
        self.in_body(body, |p| {
            let (start, mut kinds) = (p.here(), known.hooks().all::<TypeSyntax>().peekable());
            if kinds.peek().is_none() {
                return Err(p.error_here(format!("dialect '{dialect}' provides no type parsing hook")));
            }
            let mnemonic = p.keyword()?;
            match kinds.find(|kind| kind.0.dialect_and_mnemonic().1 == mnemonic) {
                Some(TypeSyntax(def, parse)) => Ok(cx.custom_type(def, &parse(p)?)),
                None => Err(p
                    .fail(start, format!("unknown  type `{mnemonic}` in dialect `{dialect}`"))
                    .misspelt(start, known.hooks().all().map(|TypeSyntax(def, _)| def.dialect_and_mnemonic().1))),
            }
        })
    }

    /// A type that a definition only names. Its parameters are kept as text.
    fn declared_type(&self, dialect: &Dialect, body: Span) -> Result<Type> {
        let (cx, names) = (self.cx, &dialect.schema().types);
        let opaque = Opaque { dialect: cx.name(dialect.name()), body: cx.name(self.text(body).replace("\r\n", "\n")) };
        let mnemonic = opaque.mnemonic(cx);
        if !names.iter().any(|name| name == mnemonic) {
            let message = format!("unknown  type `{mnemonic}` in dialect `{}`", dialect.name());
            return Err(self.error(&DIALECT_SYMBOL, body, message).misspelt(body, names));
        }
        Ok(cx.intern_type(TypeKind::Opaque(opaque)))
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
            Some(known) => self.in_body(body, |p| match known.hooks().get() {
                Some(ParseAttr(parse)) => parse(p, ty),
                None => p.known_attr(known),
            })?,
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

    fn known_attr(&mut self, dialect: &'c Dialect) -> Result<Attr> {
        let enums = dialect.schema().enums.iter().zip(0..).filter_map(|(schema, index)| match &schema.storage {
            EnumStorage::Attribute(syntax) => Some((syntax, EnumId { dialect: dialect.id, index })),
            EnumStorage::Integer(_) => None,
        });
        let (mut enums, mut kinds) = (enums.peekable(), dialect.hooks().all::<AttrSyntax>().peekable());
        let (start, name) = (self.here(), dialect.name());
        if enums.peek().is_none() && kinds.peek().is_none() {
            return Err(self.error_here(format!("dialect '{name}' provides no attribute parsing hook")));
        }
        let mnemonic = self.keyword()?;
        if let Some((syntax, id)) = enums.find(|(syntax, _)| syntax.mnemonic == mnemonic) {
            return self.enum_body(id, syntax);
        }
        match kinds.find(|kind| kind.0.dialect_and_mnemonic().1 == mnemonic) {
            Some(AttrSyntax(def, parse)) => Ok(self.cx.custom_attr(def, &parse(self)?)),
            None => Err(self
                .fail(start, format!("unknown attribute `{mnemonic}` in dialect `{name}`"))
                .misspelt(start, attr_mnemonics(dialect))),
        }
    }

    /// What follows the mnemonic of an enum attribute.
    pub fn enum_body(&mut self, id: EnumId, syntax: &EnumAttrSyntax) -> Result<Attr> {
        if syntax.bracketed {
            self.expect("<")?;
        }
        let value = self.enum_value(id, &syntax.enum_class).map_err(|error| {
            let EnumAttrSyntax { attr_class, enum_class, .. } = syntax;
            let message = format!("failed to parse {attr_class} parameter 'value' which is to be a `{enum_class}`");
            error.followed_by(self.fail(self.here(), message))
        })?;
        if syntax.bracketed {
            self.expect(">")?;
        }
        Ok(self.cx.enum_attr(id, value))
    }

    fn enum_value(&mut self, id: EnumId, class: &str) -> Result<u64> {
        let (schema, start, mut value) = (self.cx.enum_schema(id), self.here(), 0);
        loop {
            let word = self.here();
            let case = self
                .optional_keyword_or_string()
                .ok_or_else(|| self.fail(self.here(), "expected valid keyword or string"))?;
            value |= schema.value_of(&String::from_utf8_lossy(&case)).ok_or_else(|| {
                self.fail_under(
                    &DIALECT_SYMBOL,
                    self.since(start),
                    format!("expected {class} to be one of: {}", schema.case_list()),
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
        let text = self.first_spelling(dialect, self.text(body));
        let body = if text.contains('\r') { self.cx.name(text.replace("\r\n", "\n")) } else { self.cx.name(text) };
        Ok(Opaque { dialect: self.cx.name(dialect), body })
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
