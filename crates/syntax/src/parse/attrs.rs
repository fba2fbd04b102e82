use irlab_ir::*;

use super::{Delimiter, Parser};
use crate::lexer::TokenKind;

rule! {
    /// An attribute is compile-time data: a number with its type, a string, a type, `@symbol`, a list in
    /// `[ ]`, a dictionary in `{ }`, or a keyword form such as `dense<...>`. A bare word is none of these,
    /// and a `%value` is never one, because it is not known until the program runs.
    pub ATTRIBUTE_SYNTAX = "syntax.attribute", "An attribute is well formed",
    bad: "func.func private @f() attributes {mode = fast}",
    good: "func.func private @f() attributes {mode = \"fast\"}",
}

rule! {
    /// A dictionary is stored sorted, with one value for each key. Keeping either of two values would
    /// silently drop the other.
    pub DUPLICATE_KEY = "attribute.duplicate-key", "A key occurs once in a dictionary",
    bad: "func.func private @f() attributes {size = 1, size = 2}",
    good: "func.func private @f() attributes {size = [1, 2]}",
}

rule! {
    /// Equal attributes are normally one and the same. `distinct[n]<...>` makes one that equals only
    /// itself, and the number says which mentions are the same one. They must then agree on what it holds.
    DISTINCT = "attribute.distinct-mismatch", "A distinct attribute holds the same at each mention",
    bad: "func.func private @f() attributes {a = distinct[0]<1>, b = distinct[0]<2>}",
    good: "func.func private @f() attributes {a = distinct[0]<1>, b = distinct[1]<2>}",
}

pub type Entries = SmallVec<[NamedAttr; 8]>;

impl Parser<'_> {
    pub fn attr(&mut self) -> Result<Attr> {
        self.attr_of_type(None)
    }

    pub fn optional_attr(&mut self) -> Result<Option<Attr>> {
        self.optional_attr_of_type(None)
    }

    /// If the type is known, the text does not give it.
    pub fn attr_of_type(&mut self, known: Option<Type>) -> Result<Attr> {
        match self.optional_attr_of_type(known)? {
            Some(attr) => Ok(attr),
            None => self.under(&ATTRIBUTE_SYNTAX, |p| Err(p.missing("expected attribute value"))),
        }
    }

    pub fn optional_attr_of_type(&mut self, known: Option<Type>) -> Result<Option<Attr>> {
        let cx = self.cx;
        self.nested(&ATTRIBUTE_SYNTAX, |p| {
            Ok(Some(match p.token.kind {
                TokenKind::Integer | TokenKind::Float | TokenKind::Punctuation(b'-') => p.number_attr(known)?,
                TokenKind::String => {
                    let bytes = p.optional_string().unwrap_or_default();
                    match p.attr_type_suffix(known)? {
                        None => cx.string_attr(bytes),
                        ty => cx.intern_attr(AttrKind::String(Text::new(&bytes), ty)),
                    }
                }
                TokenKind::Symbol => p.symbol_ref()?,
                TokenKind::Hash => p.dialect_attr(known)?,
                TokenKind::Punctuation(b'{') => cx.dictionary(&p.entries()?),
                TokenKind::Punctuation(b'[') => {
                    p.remembered(p.up_to(b']'), |p| &mut p.known_lists, Self::array_attr)?
                }
                _ => match p.spelling() {
                    "true" | "false" => Attr::bool(p.keyword()? == "true"),
                    "unit" => p.keyword().map(|_| Attr::UNIT)?,
                    "dense" => p.dense_attr(known)?,
                    "dense_resource" => p.dense_resource_attr(known)?,
                    "sparse" => p.sparse_attr(known)?,
                    "array" => p.remembered(p.up_to(b'>'), |p| &mut p.known_lists, Self::dense_array_attr)?,
                    "affine_map" | "affine_set" => p.affine_attr()?,
                    "strided" => p.strided_attr()?,
                    "distinct" => p.distinct_attr(known)?,
                    "opaque" => return p.classic_opaque(),
                    "loc" => p.location_attr()?,
                    _ => return Ok(p.optional_type()?.map(|ty| cx.type_attr(ty))),
                },
            }))
        })
    }

    #[inline]
    pub(super) fn attr_type_suffix(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(":") { self.ty().map(Some) } else { Ok(known) }
    }

    /// `{name = value, flag}`, in the order of the text.
    pub fn entries(&mut self) -> Result<Entries> {
        let mut entries = Entries::new();
        let mut many_names = HashSet::new();
        self.under(&ATTRIBUTE_SYNTAX, |p| {
            p.delimited(Delimiter::Braces, " in attribute dictionary", |p| {
                let span = p.here();
                let name = p.remembered(span, |p| &mut p.known_keys, Self::entry_key)?;
                let among_first = entries.iter().take(16).any(|entry| entry.name == name);
                if among_first || entries.len() >= 16 && !many_names.insert(name) {
                    return Err(p.error(
                        &DUPLICATE_KEY,
                        span,
                        format!("duplicate key '{}' in dictionary attribute", p.cx.name_str(name)),
                    ));
                }
                entries.push(NamedAttr { name, value: if p.eat("=") { p.attr()? } else { Attr::UNIT } });
                Ok(())
            })
        })?;
        Ok(entries)
    }

    fn entry_key(&mut self) -> Result<Name> {
        let span = self.here();
        let bytes = self.optional_keyword_or_string().ok_or_else(|| self.missing("expected attribute name"))?;
        if bytes.is_empty() {
            return Err(self.error(&ATTRIBUTE_SYNTAX, span, "expected valid attribute name"));
        }
        Ok(self.cx.name(bytes))
    }

    pub fn optional_entries(&mut self) -> Result<Entries> {
        if self.at("{") { self.entries() } else { Ok(Entries::new()) }
    }

    fn array_attr(&mut self) -> Result<Attr> {
        self.advance();
        let mut items = SmallVec::<[Attr; 8]>::new();
        self.until("]", |p| p.attr().map(|item| items.push(item)))?;
        Ok(self.cx.array_attr(&items))
    }

    fn symbol_ref(&mut self) -> Result<Attr> {
        let root = self.symbol()?;
        let mut nested = Vec::new();
        while self.at(":") && self.lexer.token(self.here().end).kind == TokenKind::Punctuation(b':') {
            self.advance();
            self.advance();
            nested.push(
                self.optional_symbol().ok_or_else(|| self.error_here("expected nested symbol reference identifier"))?,
            );
        }
        Ok(self.cx.intern_attr(AttrKind::SymbolRef(root, nested.into())))
    }

    fn strided_attr(&mut self) -> Result<Attr> {
        self.advance();
        self.expect_in("<", " after 'strided'")?;
        let strides = self.collect(Delimiter::Squares, "", Self::stride)?.into();
        let mut offset = 0;
        if !self.at(">") {
            self.expect(",")?;
            if !self.eat("offset") {
                return Err(self.missing("expected 'offset' after comma"));
            }
            self.expect_in(":", " after 'offset'")?;
            offset = self.stride()?;
        }
        self.expect(">")?;
        Ok(self.cx.intern_attr(AttrKind::Strided { offset, strides }))
    }

    fn stride(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let start = self.here();
        let sign = if self.eat("-") { -1 } else { 1 };
        let size = self.optional_natural::<i64>();
        Ok(sign
            * size.ok_or_else(|| self.error(&ATTRIBUTE_SYNTAX, start, "expected a 64-bit signed integer or '?'"))?)
    }

    fn distinct_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let start = self.advance().span;
        self.expect_in("[", " after 'distinct'")?;
        let Some(number) = self.optional_natural::<u64>() else {
            self.expect_kind(TokenKind::Integer, "expected distinct ID")?;
            return Err(self.error_here("expected an unsigned 64-bit integer"));
        };
        self.expect_in("]", " to close distinct ID")?;
        self.expect_in("<", " after distinct ID")?;
        let inner = if self.at(">") { Ok(Attr::UNIT) } else { self.attr_of_type(known) };
        let inner = inner.map_err(|error| error.followed_by(self.error_here("expected attribute")))?;
        self.expect_in(">", " to close distinct attribute")?;
        let first = *self.distinct.entry(number).or_insert(inner);
        if first != inner {
            let message = format!("referenced attribute does not match previous definition: {}", self.cx.show(first));
            return Err(self.error(&DISTINCT, self.since(start), message));
        }
        Ok(self.cx.intern_attr(AttrKind::Distinct(number, inner)))
    }
}
