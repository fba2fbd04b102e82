//! What kind of thing is being typed. The op is most likely broken just now, so this goes by its tokens.

use irlab_ir::{Op, Span};
use irlab_syntax::{Token, TokenKind};

use crate::Chunk;
use crate::text::is_punctuation;

pub enum Wanted<'c> {
    Op {
        has_results: bool,
        is_quoted: bool,
    },
    /// What starts with this one of `%^@#!`.
    Name(char),
    Type,
    /// The end of a shape, as in `4x`.
    Element,
    Key,
    /// What follows this key and its `=` in a dictionary.
    Value(&'c str),
    /// Any other word of an op, which follows this one.
    Keyword(&'c str),
}

pub struct Situation<'c> {
    /// With its sigil.
    pub word: Span,
    pub wanted: Wanted<'c>,
    /// The op that the cursor is in, or ends.
    pub op: Option<Op>,
    /// The op's tokens before the word.
    pub before: Vec<Token>,
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_$.".contains(c)
}

pub fn read<'c>(chunk: &Chunk<'c>, at: u32) -> Option<Situation<'c>> {
    let line = chunk.line(at);
    let head = chunk.text(Span { end: at, ..line });
    let stem = head.trim_end_matches(is_name_char);
    let sigil = stem.chars().next_back().filter(|&c| "%^@#!\"".contains(c));
    let tail = chunk.text(Span { start: at, ..line });
    let end = at + (tail.len() - tail.trim_start_matches(is_name_char).len()) as u32;
    let mut word = Span { start: line.start + stem.len() as u32 - u32::from(sigil.is_some()), end };

    let on_line: Vec<_> = chunk.tokens(Span { end: word.start, ..line }).collect();
    let gap = chunk.text(Span { start: on_line.last().map_or(line.start, |last| last.span.end), end: word.start });
    let is_in_string = on_line
        .last()
        .is_some_and(|last| matches!(last.kind, TokenKind::Error(error) if error.message().contains("string")));
    if gap.contains("//") || is_in_string {
        return None;
    }
    let op = chunk.op_at(if word.start < at { word.start } else { on_line.last().map_or(at, |last| last.span.start) });
    let start = op.and_then(|op| chunk.extent(op)).map_or(line.start, |extent| extent.start.min(line.start));
    let before: Vec<_> = chunk.tokens(Span { start, end: word.start }).collect();
    let text = |back: usize| before.len().checked_sub(back).map_or("", |index| chunk.text(before[index].span));

    let is_name =
        |&token: &Token| matches!(token.kind, TokenKind::Value | TokenKind::Integer) || is_punctuation(token, ",:");
    let has_results =
        matches!(&on_line[..], [names @ .., _] if text(1) == "=" && !names.is_empty() && names.iter().all(is_name));
    let (is_in_dictionary, is_in_types) = brackets(chunk, &before);
    let starts_item = on_line.is_empty() && !["(", "[", "<", ",", "=", "->"].contains(&text(1));
    let typed = chunk.text(Span { end: at, ..word });
    let wanted = match sigil {
        None | Some('"') if has_results || starts_item => {
            word.end += u32::from(sigil.is_some() && chunk.text(Span { start: end, ..line }).starts_with('"'));
            Wanted::Op { has_results, is_quoted: sigil.is_some() }
        }
        // That is a definition.
        Some(_) if starts_item => return None,
        None | Some('#' | '"') if is_in_dictionary && text(1) == "=" => Wanted::Value(text(2)),
        Some('"') => return None,
        Some(sigil) => Wanted::Name(sigil),
        None if is_in_dictionary && ["{", ","].contains(&text(1)) => Wanted::Key,
        None if is_in_types && typed.starts_with(|c: char| c == 'x' || c.is_ascii_digit()) => {
            let element = typed.trim_start_matches(|c: char| c == 'x' || c.is_ascii_digit());
            word.start += (typed.len() - element.len()) as u32;
            typed[..typed.len() - element.len()].ends_with('x').then_some(Wanted::Element)?
        }
        None if typed.starts_with(|c: char| c.is_ascii_digit()) => return None,
        None if is_in_types && [":", "->", ",", "(", "<", "to", "into"].contains(&text(1)) => Wanted::Type,
        None => Wanted::Keyword(if text(1) == "<" { text(2) } else { text(1) }),
    };
    Some(Situation { word, wanted, op, before })
}

/// Whether the tokens end directly in braces, and whether they end among types.
fn brackets(chunk: &Chunk, tokens: &[Token]) -> (bool, bool) {
    let (mut outer, mut now) = (Vec::new(), (false, false));
    for &token in tokens {
        match token.kind {
            TokenKind::Punctuation(bracket @ (b'(' | b'[' | b'<' | b'{')) => {
                outer.push(now);
                now = (bracket == b'{', now.1 && b"(<".contains(&bracket));
            }
            TokenKind::Punctuation(b')' | b']' | b'>' | b'}') => now = outer.pop().unwrap_or_default(),
            TokenKind::Punctuation(b':') | TokenKind::Arrow => now.1 = true,
            TokenKind::Punctuation(b',') if now.0 => now.1 = false,
            TokenKind::Punctuation(b'=') => now.1 = chunk.text(tokens[0].span).starts_with('!'),
            TokenKind::Value => now.1 = false,
            _ => {}
        }
    }
    now
}
