//! Where an op or a region starts, as far as its look says without knowing its syntax.

use super::Parser;
use crate::lexer::{Token, TokenKind};

impl Parser<'_> {
    /// Whether the next token starts a line, and looks like the start of something new rather than the
    /// rest of an op with this indentation.
    pub(super) fn at_new_op(&self, indent: usize) -> bool {
        if !self.starts_line(self.previous_end, self.here().start) {
            return false;
        }
        let next = self.text(self.lexer.token(self.here().end).span);
        let is_level = self.indent_at(self.here().start) <= indent;
        match self.token.kind {
            TokenKind::Value => is_level || self.names_results(self.token),
            TokenKind::String => next == "(",
            TokenKind::Word if next == "=" => false,
            TokenKind::Word if self.spelling().contains('.') => true,
            TokenKind::Word => {
                let is_known =
                    self.cx.op_info(&format!("{}.{}", self.default_dialect, self.spelling())).schema.is_some();
                let is_in_sketch = self.recovery.as_ref().is_some_and(|recovery| recovery.in_sketch);
                // Such as `attributes {` and `args(`.
                let is_clause = next == "{" || next == "(";
                is_known || is_level && (is_in_sketch && !is_clause || self.cx.is_classic())
            }
            TokenKind::Block => is_level,
            TokenKind::Hash | TokenKind::Bang => next == "=",
            kind => kind == TokenKind::MetadataStart,
        }
    }

    #[inline]
    pub(super) fn at_results_of_next_op(&self) -> bool {
        let start = self.here().start;
        self.starts_line(self.previous_end, start) && self.names_results(self.token)
    }

    /// Whether `%a, %b:2 = name` starts at `first`.
    pub(super) fn names_results(&self, first: Token) -> bool {
        let is_name = |token: &Token| {
            matches!(token.kind, TokenKind::Value | TokenKind::Integer | TokenKind::Punctuation(b',' | b':'))
        };
        let mut rest = self.lexer.tokens_from(first.span.start).skip_while(is_name).map(|token| token.kind);
        rest.next() == Some(TokenKind::Punctuation(b'='))
            && matches!(rest.next(), Some(TokenKind::Word | TokenKind::String))
    }

    /// Whether the `{` that is next opens a region, rather than a dictionary or a list of values.
    pub(super) fn at_region(&mut self) -> bool {
        let first = self.lexer.token(self.here().end);
        let second = self.text(self.lexer.token(first.span.end).span);
        let on_new_line = self.starts_line(self.here().end, first.span.start);
        match first.kind {
            TokenKind::Block => true,
            // A new name on a line of its own is the start of an op, even of one with a slip.
            TokenKind::Value => self.names_results(first) || on_new_line && !self.is_defined(first.span),
            TokenKind::String => second == "(",
            TokenKind::Word => !["=", ",", ":"].contains(&second) && (on_new_line || second != "}"),
            _ => false,
        }
    }
}
