//! The tokens of one file.

use std::rc::Rc;

use crate::Span;
use crate::problem::{ProblemKind, Result};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    End,
    Word,
    Number,
    /// `"text"`
    String,
    /// `[{ text }]`
    Code,
    /// `$name`
    Variable,
    /// `!name`
    Operator,
    /// `#ifdef` and the like, at the start of a line.
    Directive,
    Ellipsis,
    Mark(u8),
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

const DIRECTIVES: [&str; 5] = ["#ifdef", "#ifndef", "#define", "#else", "#endif"];

pub struct Lexer {
    pub file: u32,
    text: Rc<str>,
    offset: usize,
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn word_length(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| is_letter(byte)).count()
}

/// A name may start with digits, as `2DTensorOf` does.
fn is_number(word: &[u8]) -> bool {
    match word {
        [b'0', b'x', digits @ ..] => !digits.is_empty() && digits.iter().all(u8::is_ascii_hexdigit),
        [b'0', b'b', digits @ ..] => !digits.is_empty() && digits.iter().all(|digit| b"01".contains(digit)),
        _ => word.iter().all(u8::is_ascii_digit),
    }
}

impl Lexer {
    pub fn new(file: u32, text: Rc<str>) -> Self {
        let offset = text.len() - text.trim_start_matches('\u{feff}').len();
        Self { file, text, offset }
    }

    fn span(&self, length: usize) -> Span {
        Span { file: self.file, start: self.offset as u32, end: (self.offset + length) as u32 }
    }

    fn fail<T>(&self, length: usize, message: &str) -> Result<T> {
        Err(ProblemKind::Syntax.at(self.span(length), message))
    }

    fn skip_line(&mut self) {
        self.offset += self.text[self.offset..].find(['\n', '\r']).unwrap_or(self.text.len() - self.offset);
    }

    fn skip_blanks(&mut self) -> Result {
        loop {
            match self.text.as_bytes()[self.offset..] {
                [b' ' | b'\t' | b'\n' | b'\r', ..] => self.offset += 1,
                [b'/', b'/', ..] => self.skip_line(),
                [b'/', b'*', ..] => self.skip_block_comment()?,
                _ => return Ok(()),
            }
        }
    }

    /// These nest.
    fn skip_block_comment(&mut self) -> Result {
        let (mut depth, mut at) = (1, self.offset + 2);
        while depth > 0 {
            (depth, at) = match self.text.as_bytes()[at..] {
                [] => return self.fail(2, "this comment is not closed"),
                [b'/', b'*', ..] => (depth + 1, at + 2),
                [b'*', b'/', ..] => (depth - 1, at + 2),
                _ => (depth, at + 1),
            };
        }
        self.offset = at;
        Ok(())
    }

    fn directive_length(&self) -> Option<usize> {
        let rest = &self.text[self.offset..];
        let word = &rest[..1 + word_length(rest.strip_prefix('#')?.as_bytes())];
        let starts_line = || {
            let before = self.text[..self.offset].trim_end_matches([' ', '\t', '\u{feff}']);
            before.is_empty() || before.ends_with(['\n', '\r']) || before.ends_with("*/")
        };
        (DIRECTIVES.contains(&word) && starts_line()).then_some(word.len())
    }

    /// For the lines that a condition leaves out, which need not be made of tokens.
    pub fn next_directive(&mut self) -> Result<Token> {
        loop {
            self.skip_line();
            self.skip_blanks()?;
            if self.offset == self.text.len() || self.directive_length().is_some() {
                return self.next();
            }
        }
    }

    pub fn next(&mut self) -> Result<Token> {
        self.skip_blanks()?;
        let rest = &self.text.as_bytes()[self.offset..];
        let (kind, length) = match rest {
            [] => (Kind::End, 0),
            [b'"', ..] => (Kind::String, self.string_length()?),
            [b'[', b'{', ..] => match self.text[self.offset + 2..].find("}]") {
                Some(length) => (Kind::Code, length + 4),
                None => return self.fail(2, "this `[{` is not closed"),
            },
            [b'$', name @ ..] if word_length(name) > 0 => (Kind::Variable, 1 + word_length(name)),
            [b'!', name @ ..] => (Kind::Operator, 1 + word_length(name)),
            [b'#', ..] if let Some(length) = self.directive_length() => (Kind::Directive, length),
            [b'.', b'.', b'.', ..] => (Kind::Ellipsis, 3),
            [b'-' | b'+', b'0'..=b'9', ..] => (Kind::Number, 1 + word_length(&rest[1..])),
            [first, ..] if is_letter(*first) => {
                let word = &rest[..word_length(rest)];
                (if is_number(word) { Kind::Number } else { Kind::Word }, word.len())
            }
            [mark, ..] if b"-+[]{}()<>:;,.=?#".contains(mark) => (Kind::Mark(*mark), 1),
            _ => return self.fail(self.text[self.offset..].ceil_char_boundary(1), "unexpected character"),
        };
        let span = self.span(length);
        self.offset += length;
        Ok(Token { kind, span })
    }

    fn string_length(&self) -> Result<usize> {
        let (rest, mut at) = (&self.text.as_bytes()[self.offset..], 1);
        loop {
            match rest.get(at) {
                Some(b'"') => return Ok(at + 1),
                Some(b'\\') if rest.get(at + 1).is_some_and(|next| b"\\'\"tn".contains(next)) => at += 2,
                Some(b'\\') => return self.fail(at + 1, "a string has only the escapes \\\\, \\', \\\", \\t and \\n"),
                None | Some(b'\n' | b'\r') => return self.fail(1, "this string is not closed on its line"),
                Some(_) => at += 1,
            }
        }
    }
}

/// What a token of the kind [`Kind::String`] stands for.
pub fn unescape(token: &str, out: &mut String) {
    let mut letters = token[1..token.len() - 1].chars();
    while let Some(letter) = letters.next() {
        out.push(match if letter == '\\' { letters.next() } else { None } {
            Some('t') => '\t',
            Some('n') => '\n',
            escaped => escaped.unwrap_or(letter),
        });
    }
}
