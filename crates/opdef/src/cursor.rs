//! The tokens of a definition, and a reader for a run of them.

use irlab_ir::*;
use serde::Deserialize;
use serde::de::value::StrDeserializer;

use irlab_builder::rules::{REDEFINITION, SYNTAX, UNKNOWN_NAME};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name, which may have dots, or a Rust path.
    Word,
    Number,
    /// A number with a decimal point.
    Real,
    /// In double quotes.
    String,
    /// In backticks: MLIR text.
    Literal,
    Punctuation,
}

#[derive(Clone, Copy)]
pub struct Token<'s> {
    pub kind: Kind,
    /// Without its quotes.
    pub text: &'s str,
    pub span: Span,
    /// Its file from here on.
    onward: &'s str,
    /// Its indentation, if it is the first on its line.
    pub indent: Option<usize>,
}

impl<'s> Token<'s> {
    /// The text from this token to a later one, as it is written.
    pub fn through(self, last: Token) -> &'s str {
        &self.onward[..(last.span.end - self.span.start) as usize]
    }

    /// The same token with other text at another place, for a part of a word or a string.
    pub fn part(self, text: &'s str, span: Span) -> Self {
        Self { text, span, ..self }
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        self.breaks(&SYNTAX, message)
    }

    pub fn breaks(self, rule: &'static Rule, message: impl Into<String>) -> Error {
        Diagnostic::error(rule, self.span, message)
    }

    /// `what` is such as "a trait", and `known` has the names of those.
    pub fn unknown<T: ToString>(self, what: &str, known: impl IntoIterator<Item = T>) -> Error {
        self.breaks(&UNKNOWN_NAME, format!("`{}` is not {what}", self.text)).misspelt(self.span, known)
    }

    /// An error unless the name is new.
    pub fn must_be_new(self, is_taken: bool) -> Result {
        if is_taken { Err(self.breaks(&REDEFINITION, format!("`{}` is already defined", self.text))) } else { Ok(()) }
    }

    /// `keywords` has spaces between those that could stand here.
    pub fn is_not_one_of(self, keywords: &str) -> Error {
        let listed = keywords.replace(' ', "`, `");
        self.error(format!("expected one of `{listed}`")).misspelt(self.span, keywords.split(' '))
    }

    /// An error unless IR can spell the name without quotes or dots.
    pub fn plain_name(self) -> Result<String> {
        match self.kind == Kind::Word && is_bare_identifier(self.text.as_bytes()) && !self.text.contains('.') {
            true => Ok(self.text.into()),
            false => Err(self.error("expected a name of letters, digits and `_`")),
        }
    }

    /// The case of a schema enum that has this name.
    pub fn as_case<T: for<'de> Deserialize<'de>>(self) -> Option<T> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(self.text))
            .ok()
            .filter(|_| self.kind == Kind::Word)
    }
}

/// `offset` is where the text starts in its file.
pub fn tokenize(text: &str, offset: usize) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let content = text.trim_start_matches('\u{feff}');
    let mut line_start = offset + text.len() - content.len();
    for line in content.split_inclusive(['\n', '\r']) {
        let mut rest = line.trim_start();
        let mut indent =
            Some(line[..line.len() - rest.len()].chars().map(|space| 1 + usize::from(space == '\t')).sum());
        while !rest.is_empty() && !rest.starts_with("//") {
            let start = line_start + line.len() - rest.len();
            let (kind, length) = measure(rest).ok_or_else(|| {
                Diagnostic::error(&SYNTAX, Span::new(start, start + 1), "this quote is not closed on its line")
            })?;
            let quotes = usize::from(matches!(kind, Kind::String | Kind::Literal));
            tokens.push(Token {
                kind,
                text: &rest[quotes..length - quotes],
                span: Span::new(start, start + length),
                onward: &text[start - offset..],
                indent: indent.take(),
            });
            rest = rest[length..].trim_start();
        }
        line_start += line.len();
    }
    Ok(tokens)
}

fn measure(text: &str) -> Option<(Kind, usize)> {
    let bytes = text.as_bytes();
    let is_letter = |at: usize| bytes.get(at).is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    Some(match bytes {
        [b'"', ..] => (Kind::String, text[1..].find('"')? + 2),
        [b'`', ..] => (Kind::Literal, text[1..].find('`')? + 2),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            let digits_from =
                |start: usize| start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            match digits_from(1) {
                end if matches!(bytes[end..], [b'.', b'0'..=b'9', ..]) => (Kind::Real, digits_from(end + 1)),
                end => (Kind::Number, end),
            }
        }
        _ if is_letter(0) => {
            let mut end = 0;
            while let Some(joint) = ["", "::", ".", "-"]
                .iter()
                .find(|joint| text[end..].starts_with(*joint) && is_letter(end + joint.len()))
            {
                end += joint.len() + 1;
            }
            (Kind::Word, end)
        }
        _ => (
            Kind::Punctuation,
            ["...", "..", "->", "==", "!=", "<=", ">="]
                .iter()
                .find(|each| text.starts_with(*each))
                .map_or(text.ceil_char_boundary(1), |each| each.len()),
        ),
    })
}

/// Reads a header or a clause, which is never empty.
pub struct Cursor<'t, 's> {
    tokens: &'t [Token<'s>],
    next: usize,
}

impl<'t, 's> Cursor<'t, 's> {
    pub fn new(tokens: &'t [Token<'s>]) -> Self {
        Self { tokens, next: 0 }
    }

    pub fn rest(&self) -> &'t [Token<'s>] {
        &self.tokens[self.next..]
    }

    pub fn peek(&self) -> Option<Token<'s>> {
        self.rest().first().copied()
    }

    /// The last token that was taken.
    pub fn previous(&self) -> Token<'s> {
        self.tokens[self.next - 1]
    }

    /// An error at the next token, or at the last if there is none.
    pub fn error(&self, message: impl Into<String>) -> Error {
        self.tokens[self.next.min(self.tokens.len() - 1)].error(message)
    }

    pub fn token(&mut self) -> Result<Token<'s>> {
        let token = self.peek().ok_or_else(|| self.error("expected more after this"))?;
        self.next += 1;
        Ok(token)
    }

    pub fn optional(&mut self, kind: Kind) -> Option<Token<'s>> {
        self.peek().filter(|token| token.kind == kind).inspect(|_| self.next += 1)
    }

    pub fn at(&self, text: &str) -> bool {
        self.peek().is_some_and(|token| token.text == text && matches!(token.kind, Kind::Word | Kind::Punctuation))
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        self.next += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Result {
        if self.eat(text) { Ok(()) } else { Err(self.error(format!("expected `{text}`"))) }
    }

    pub fn end(&self) -> Result {
        self.peek().map_or(Ok(()), |token| Err(token.error(format!("unexpected `{}`", token.text))))
    }

    pub fn word(&mut self) -> Result<Token<'s>> {
        self.optional(Kind::Word).ok_or_else(|| self.error("expected a name"))
    }

    pub fn string(&mut self) -> Result<String> {
        self.optional_summary().ok_or_else(|| self.error("expected a string"))
    }

    /// A string, in which a doubled quote stands for one.
    pub fn optional_summary(&mut self) -> Option<String> {
        let mut summary = self.optional(Kind::String)?.text.to_string();
        while let Some(next) = self.peek().filter(|next| next.kind == Kind::String)
            && next.span.start == self.previous().span.end
        {
            summary = format!("{summary}\"{}", next.text);
            self.next += 1;
        }
        Some(summary)
    }

    pub fn optional_number<T: std::str::FromStr>(&mut self) -> Result<Option<T>> {
        self.optional(Kind::Number)
            .map(|token| token.text.parse().map_err(|_| token.error("this number is out of range")))
            .transpose()
    }

    /// `3`, `1..3`, `1..` or `..3`. Both ends are included, and a missing one is that of `widest`.
    pub fn bounds<T: std::str::FromStr + Copy>(&mut self, widest: (T, T)) -> Result<(T, T)> {
        let least = self.optional_number()?;
        if self.eat("..") {
            return Ok((least.unwrap_or(widest.0), self.optional_number()?.unwrap_or(widest.1)));
        }
        least.map(|exact| (exact, exact)).ok_or_else(|| self.error("expected a number or a range"))
    }

    /// One or more items with `separator` between them.
    pub fn list<T>(&mut self, separator: &str, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn between<T>(&mut self, open: &str, close: &str, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(open)?;
        let value = inner(self)?;
        self.expect(close).map(|()| value)
    }

    pub fn parenthesized<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.between("(", ")", inner)
    }

    /// Takes a group in parentheses, unread.
    pub fn skip_group(&mut self) -> Result {
        self.expect("(")?;
        let open = self.previous();
        while !self.eat(")") {
            self.peek().ok_or_else(|| open.error("this `(` is not closed"))?;
            if self.at("(") { self.skip_group()? } else { self.token().map(drop)? }
        }
        Ok(())
    }
}
