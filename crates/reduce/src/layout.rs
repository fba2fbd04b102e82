//! Tidies the lines of a text that has been cut.

use irlab_syntax::{Lexer, TokenKind};

pub fn without_blank_lines(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for line in text.lines().map(str::trim_end).filter(|line| !line.is_empty()) {
        kept.extend([line, "\n"]);
    }
    kept
}

/// Each line is indented by the braces that are open at its start.
pub fn indented(text: &str) -> String {
    let (mut result, mut depth) = (String::new(), 0usize);
    for line in text.lines().map(str::trim) {
        let stands_out = line.starts_with(['}', '^']);
        result.extend([&"  ".repeat(depth.saturating_sub(stands_out.into())), line, "\n"]);
        for token in Lexer(line).tokens_from(0) {
            match token.kind {
                TokenKind::Punctuation(b'{') => depth += 1,
                TokenKind::Punctuation(b'}') => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
    }
    result
}
