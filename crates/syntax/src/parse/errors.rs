//! Where a syntax error is reported, and which rule it breaks.

use irlab_ir::*;

use super::Parser;
use crate::lexer::{LexError, TokenKind};

rule! {
    /// Outside strings and comments, MLIR text is plain ASCII, and each kind of name has a sigil and a
    /// small alphabet. That lets every dialect share one lexer. Curly quotes and no-break spaces, which
    /// editors and chat programs slip in, are not part of it.
    TOKEN = "syntax.token", "The text is made of MLIR's tokens",
    bad: "func.func private @f() attributes {note = “draft”}",
    good: "func.func private @f() attributes {note = \"draft\"}",
}

impl Parser<'_> {
    /// Runs `parse` with syntax errors counting against `rule`.
    #[inline]
    pub fn under<T>(&mut self, rule: &'static Rule, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(&mut self.rule, rule);
        let result = parse(self);
        self.rule = outer;
        result
    }

    /// If the lexer is stuck at the next token, that is the error instead.
    #[cold]
    pub fn error(&self, rule: &'static Rule, span: Span, message: impl Into<String>) -> Error {
        self.lexer_error().unwrap_or_else(|| Diagnostic::error(rule, span, message))
    }

    fn lexer_error(&self) -> Option<Error> {
        let TokenKind::Error(kind) = self.token.kind else { return None };
        let mut error = Diagnostic::error(&TOKEN, self.token.span, kind.message());
        error.help =
            self.spelling().chars().next().filter(|c| kind == LexError::Character && !c.is_ascii_graphic()).map(|c| {
                let advice = match c {
                    '“' | '”' | '„' => "a curly quote. Type a plain `\"` instead",
                    '–' | '—' | '−' => "not a plain hyphen. Type `-` instead",
                    _ if c.is_whitespace() => "not a plain space. Type one instead",
                    _ => "allowed only inside a string or a comment",
                };
                format!("This character (U+{:04X}) is {advice}.", u32::from(c))
            });
        Some(error)
    }

    /// An error of the syntax that is being read, as a dialect's parser would report it: inside an op's
    /// custom syntax it starts with `custom op 'the.name'`.
    #[cold]
    pub fn fail(&self, span: Span, message: impl std::fmt::Display) -> Error {
        self.fail_under(self.rule, span, message)
    }

    #[cold]
    pub fn fail_under(&self, rule: &'static Rule, span: Span, message: impl std::fmt::Display) -> Error {
        let prefix = self.custom_op.map(|op| format!("custom op '{}' ", op.name));
        self.error(rule, span, format!("{}{message}", prefix.unwrap_or_default()))
    }

    /// The next token, or the last character if there is none.
    pub(super) fn token_or_last(&self) -> Span {
        if self.token.kind != TokenKind::End {
            return self.token.span;
        }
        let text = self.lexer.0;
        let last = text.strip_suffix("\r\n").map_or(text.floor_char_boundary(text.len().saturating_sub(1)), str::len);
        Span::at(self.start.max(last as u32))
    }

    /// An error at the next token.
    #[cold]
    pub fn error_here(&self, message: impl Into<String>) -> Error {
        self.error(self.rule, self.token_or_last(), message)
    }

    /// An error that the real tool reports at the next token, about the text in `span` before it.
    #[cold]
    pub(super) fn error_after(&self, rule: &'static Rule, span: Span, message: impl Into<String>) -> Error {
        self.lexer_error().unwrap_or_else(|| Diagnostic::error(rule, self.token_or_last(), message).marking(span))
    }

    /// An error where something is missing: just after the last token that made sense.
    #[cold]
    pub fn missing(&self, message: impl Into<String>) -> Error {
        if let Some(error) = self.lexer_error() {
            return error;
        }
        let here = self.token_or_last().start;
        let mut before = self.text(Span { start: self.start, end: here }).trim_end_matches([' ', '\t']);
        while let Some(earlier) = before.strip_suffix(['\n', '\r']) {
            let line = earlier.rfind(['\n', '\r']).unwrap_or(0);
            let code = earlier[line..].find("//").map_or(earlier, |comment| &earlier[..line + comment]);
            before = code.trim_end_matches([' ', '\t']);
        }
        let gap = Span::at(if before.is_empty() { here } else { self.start + before.len() as u32 });
        let error = Diagnostic::error(self.rule, gap, message);
        if self.text(gap.to(self.token.span)).contains('\n') { error } else { error.marking(self.token.span) }
    }
}
