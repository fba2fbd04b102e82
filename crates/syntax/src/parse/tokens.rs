//! Tokens and lists.

use std::borrow::Cow;

use irlab_ir::*;

use super::Parser;
use crate::lexer::{Token, TokenKind, unescape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Parens,
    Squares,
    Braces,
    Angles,
}

impl Delimiter {
    pub fn pair(self) -> (&'static str, &'static str) {
        match self {
            Self::Parens => ("(", ")"),
            Self::Squares => ("[", "]"),
            Self::Braces => ("{", "}"),
            Self::Angles => ("<", ">"),
        }
    }
}

impl<'c> Parser<'c> {
    /// The next token.
    #[inline]
    pub fn token(&self) -> Token {
        self.token
    }

    /// The span of the next token.
    #[inline]
    pub fn here(&self) -> Span {
        self.token.span
    }

    /// From the start of `first` to the end of the last token that was taken.
    #[inline]
    pub fn since(&self, first: Span) -> Span {
        first.to(Span::at(self.previous_end))
    }

    #[inline]
    pub fn text(&self, span: Span) -> &'c str {
        &self.lexer.0[span.range()]
    }

    /// The text of the next token.
    #[inline]
    pub fn spelling(&self) -> &'c str {
        self.text(self.token.span)
    }

    /// Takes the next token.
    #[inline]
    pub fn advance(&mut self) -> Token {
        let token = self.token;
        self.resume_at(token.span.end);
        token
    }

    /// Goes on from another offset, which may be inside a token.
    #[inline]
    pub fn resume_at(&mut self, offset: u32) {
        self.previous_end = offset;
        self.lexer.read_into(&mut self.token, offset);
    }

    #[inline]
    pub fn at_kind(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    /// Whether the next token is this keyword or punctuation.
    #[inline]
    pub fn at(&self, text: &str) -> bool {
        match (self.token.kind, text.as_bytes()) {
            (TokenKind::Punctuation(found), wanted) => wanted == [found],
            (_, wanted) => self.lexer.0.as_bytes()[self.token.span.range()] == *wanted,
        }
    }

    /// Takes the keyword or punctuation if it is next.
    #[inline]
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.advance();
        }
        found
    }

    /// Takes the keyword or punctuation, which must be next.
    #[inline]
    pub fn expect(&mut self, text: &str) -> Result {
        self.expect_in(text, "")
    }

    /// As [`expect`](Self::expect), with `context` at the end of the message.
    #[inline]
    pub fn expect_in(&mut self, text: &str, context: &str) -> Result {
        if self.eat(text) { Ok(()) } else { Err(self.expected(text, context)) }
    }

    #[cold]
    fn expected(&self, text: &str, context: &str) -> Error {
        let message = format!("expected '{text}'{context}");
        if is_bare_identifier(text.as_bytes()) { self.fail(self.here(), message) } else { self.missing(message) }
    }

    #[inline]
    pub(super) fn expect_kind(&mut self, kind: TokenKind, message: &str) -> Result<Span> {
        if self.at_kind(kind) { Ok(self.advance().span) } else { Err(self.missing(message)) }
    }

    pub fn optional_keyword(&mut self) -> Option<&'c str> {
        self.at_kind(TokenKind::Word).then(|| self.advance()).map(|word| self.text(word.span))
    }

    pub fn keyword(&mut self) -> Result<&'c str> {
        self.optional_keyword().ok_or_else(|| self.fail(self.here(), "expected valid keyword"))
    }

    pub fn optional_string(&mut self) -> Option<Cow<'c, [u8]>> {
        self.at_kind(TokenKind::String).then(|| self.advance()).map(|string| unescape(self.text(string.span)))
    }

    pub fn optional_keyword_or_string(&mut self) -> Option<Cow<'c, [u8]>> {
        self.optional_keyword().map(|word| word.as_bytes().into()).or_else(|| self.optional_string())
    }

    pub fn optional_symbol(&mut self) -> Option<Name> {
        let name =
            self.at_kind(TokenKind::Symbol).then(|| self.advance()).map(|symbol| &self.text(symbol.span)[1..])?;
        Some(if name.starts_with('"') { self.cx.name(unescape(name)) } else { self.cx.name(name) })
    }

    pub fn symbol(&mut self) -> Result<Name> {
        self.optional_symbol().ok_or_else(|| self.fail(self.here(), "expected valid '@'-identifier for symbol name"))
    }

    /// From here to the first `close`, or nothing if that is far.
    #[inline]
    pub(super) fn up_to(&self, close: u8) -> Span {
        let start = self.here().start as usize;
        let rest = &self.lexer.0.as_bytes()[start..];
        Span::new(start, start + memchr::memchr(close, &rest[..rest.len().min(256)]).map_or(0, |last| last + 1))
    }

    /// Without a location at its end.
    pub(super) fn rest_of_line(&self) -> Span {
        let line = self.up_to(b'\n');
        let text = self.text(line).trim_ascii_end();
        let located = text.ends_with(')').then(|| text.split_once(" loc(")).flatten();
        Span::new(line.start as usize, line.start as usize + located.map_or(text, |(before, _)| before).len())
    }

    /// A program repeats a few short types and lists many times. One whose text is `guess` is read once, and
    /// then looked up.
    #[inline]
    pub(super) fn remembered<T: Copy>(
        &mut self,
        guess: Span,
        known: impl Fn(&mut Self) -> &mut HashMap<&'c str, T>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        const MOST_TEXTS: usize = 4096;
        let text = self.text(guess);
        if let Some(&value) = known(self).get(text) {
            self.resume_at(guess.end);
            return Ok(value);
        }
        let value = read(self)?;
        // An alias has to be met each time, to count toward the limits, and so has an old spelling.
        if self.since(guess) == guess
            && !text.contains(['!', '#'])
            && !self.cx.is_classic()
            && self.cx.caches_repeats
            && known(self).len() < MOST_TEXTS
        {
            known(self).insert(text, value);
        }
        Ok(value)
    }

    /// One or more items with commas between them.
    #[inline]
    pub fn separated(&mut self, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        loop {
            item(self)?;
            if !self.eat(",") {
                return Ok(());
            }
        }
    }

    /// A list in brackets, which may be empty. `context` ends the message if a bracket is missing.
    #[inline]
    pub fn delimited(&mut self, delimiter: Delimiter, context: &str, item: impl FnMut(&mut Self) -> Result) -> Result {
        let (open, close) = delimiter.pair();
        self.expect_in(open, context)?;
        if !self.at(close) {
            self.separated(item)?;
        }
        self.expect_in(close, context)
    }

    /// As [`delimited`](Self::delimited), keeping the items.
    pub fn collect<T>(
        &mut self,
        delimiter: Delimiter,
        context: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.delimited(delimiter, context, |p| item(p).map(|each| items.push(each)))?;
        Ok(items)
    }

    /// The rest of a list, which may be empty, and its closing token.
    #[inline]
    pub fn until(&mut self, close: &str, item: impl FnMut(&mut Self) -> Result) -> Result {
        if !self.at(close) {
            self.separated(item)?;
        }
        if self.eat(close) { Ok(()) } else { Err(self.missing(format!("expected ',' or '{close}'"))) }
    }

    pub(super) fn at_least_one_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> Result) -> Result {
        if self.at(close) { Err(self.missing("expected list element")) } else { self.until(close, item) }
    }
}
