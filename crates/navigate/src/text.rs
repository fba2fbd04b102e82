//! Tokens, lines and words.

use irlab_ir::Span;
use irlab_syntax::{Lexer, Token, TokenKind};

/// It goes on after what is no token.
pub fn tokens(text: &str, part: Span) -> impl Iterator<Item = Token> + Clone + '_ {
    let lexer = Lexer(&text[..part.end as usize]);
    std::iter::successors(Some(lexer.token(part.start)), move |token| Some(lexer.token(token.span.end)))
        .take_while(|token| token.kind != TokenKind::End)
}

pub fn is_punctuation(token: Token, any_of: &str) -> bool {
    matches!(token.kind, TokenKind::Punctuation(byte) if any_of.as_bytes().contains(&byte))
}

/// Whether a cursor at `at` is in the span or at its edge.
pub fn touches(span: Span, at: u32) -> bool {
    (span.start..=span.end).contains(&at)
}

/// The first line, cut off after this many characters.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().enumerate().find(|&(count, (_, c))| count == most || matches!(c, '\r' | '\n')) {
        Some((_, (end, '\r' | '\n'))) => text[..end].trim_end().into(),
        Some((_, (end, _))) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Such as "1 use" or "2 uses".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
