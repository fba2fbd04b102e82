use irlab_ir::Span;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TokenKind {
    End,
    Error(LexError),
    /// A bare identifier, a keyword or a builtin type's name.
    Word,
    /// `%name`
    Value,
    /// `^name`
    Block,
    /// `@name` or `@"name"`
    Symbol,
    /// `#name`
    Hash,
    /// `!name`
    Bang,
    Integer,
    Float,
    String,
    /// One of `()[]{}<>,:=+-*?|/`.
    Punctuation(u8),
    Arrow,
    Ellipsis,
    MetadataStart,
    MetadataEnd,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LexError {
    Character,
    Ellipsis,
    SymbolName,
    ValueName,
    BlockName,
    AttributeName,
    TypeName,
    UnendedString,
    Escape,
}

impl LexError {
    pub fn message(self) -> &'static str {
        match self {
            Self::Character => "unexpected character",
            Self::Ellipsis => "expected three consecutive dots for an ellipsis",
            Self::SymbolName => "@ identifier expected to start with letter or '_'",
            Self::ValueName => "invalid SSA name",
            Self::BlockName => "invalid block name",
            Self::AttributeName => "invalid attribute name",
            Self::TypeName => "invalid type identifier",
            Self::UnendedString => "expected '\"' in string literal",
            Self::Escape => "unknown escape in string literal",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// For an error, the character at fault.
    pub span: Span,
}

const DIGIT: u8 = 1;
const HEX_DIGIT: u8 = 2;
const WORD_START: u8 = 4;
const WORD: u8 = 8;
/// What may follow a sigil: also `-`.
const NAME: u8 = 16;
const SPACE: u8 = 32;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'0'..=b'9' => DIGIT | HEX_DIGIT | WORD | NAME,
            b'a'..=b'f' | b'A'..=b'F' => HEX_DIGIT | WORD_START | WORD | NAME,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' => WORD_START | WORD | NAME,
            b'$' | b'.' => WORD | NAME,
            b'-' => NAME,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => SPACE,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// Has no state of its own, so the parser can go on from any offset.
#[derive(Clone, Copy)]
pub struct Lexer<'s>(pub &'s str);

impl Lexer<'_> {
    #[inline(always)]
    pub fn byte(self, at: usize) -> Option<u8> {
        self.0.as_bytes().get(at).copied()
    }

    #[inline(always)]
    fn is(self, at: usize, class: u8) -> bool {
        self.byte(at).is_some_and(|byte| CLASSES[usize::from(byte)] & class != 0)
    }

    #[inline(always)]
    fn skip(self, mut at: usize, class: u8) -> usize {
        let bytes = self.0.as_bytes();
        while at < bytes.len() && CLASSES[usize::from(bytes[at])] & class != 0 {
            at += 1;
        }
        at
    }

    #[inline(always)]
    fn has(self, at: usize, text: &str) -> bool {
        self.0.as_bytes().get(at..at + text.len()) == Some(text.as_bytes())
    }

    /// The first token at or after `from`.
    pub fn token(self, from: u32) -> Token {
        let mut token = Token { kind: TokenKind::End, span: Span::NOWHERE };
        self.read_into(&mut token, from);
        token
    }

    /// The tokens at and after `from`, without the end. It goes on past those that are errors.
    pub fn tokens_from(self, from: u32) -> impl Iterator<Item = Token> + Clone {
        let next = move |token: &Token| {
            let after = token.span.end.max(token.span.start + 1) as usize;
            Some(self.token(self.0.ceil_char_boundary(after) as u32))
        };
        std::iter::successors(Some(self.token(from)), next).take_while(|token| token.kind != TokenKind::End)
    }

    /// Copying a token that has only just been written stalls the processor, so it is made in its place.
    /// The commonest kinds need no call, and so no saved registers.
    #[inline(never)]
    pub fn read_into(self, token: &mut Token, from: u32) {
        use TokenKind::*;
        let start = self.skip(from as usize, SPACE);
        let (kind, end) = match self.byte(start) {
            Some(b'%') if self.is(start + 1, NAME) => (Value, self.name_end(start)),
            Some(byte @ (b'(' | b')' | b'[' | b']' | b'}' | b'<' | b'>' | b',' | b':' | b'=')) => {
                (Punctuation(byte), start + 1)
            }
            _ if self.is(start, WORD_START) => (Word, self.skip(start + 1, WORD)),
            _ => return self.read_rarer_into(token, start),
        };
        *token = Token { kind, span: Span::new(start, end) };
    }

    #[inline(never)]
    fn read_rarer_into(self, token: &mut Token, start: usize) {
        *token = self.rarer_token(start);
    }

    #[inline(always)]
    fn rarer_token(self, mut start: usize) -> Token {
        use TokenKind::*;
        let Some(byte) = self.byte(start) else { return Token { kind: End, span: Span::at(self.0.len() as u32) } };
        let next = start + 1;
        let (kind, end) = match byte {
            b'0'..=b'9' => self.number(start),
            b'%' => return self.error(start, LexError::ValueName),
            b'^' => return self.name(start, Block, LexError::BlockName),
            b'!' => return self.name(start, Bang, LexError::TypeName),
            b'#' if self.has(next, "-}") => (MetadataEnd, start + 3),
            b'#' => return self.name(start, Hash, LexError::AttributeName),
            b'"' => return self.string(start, next, String),
            b'@' if self.has(next, "\"") => return self.string(start, next + 1, Symbol),
            b'@' if self.is(next, WORD_START) => (Symbol, self.skip(next, WORD)),
            b'@' => return self.error(next, LexError::SymbolName),
            b'/' if self.has(next, "/") => {
                while self.has(start, "//") {
                    let rest = &self.0.as_bytes()[start..];
                    start = self.skip(start + memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()), SPACE);
                }
                return self.token(start as u32);
            }
            b'-' if self.has(next, ">") => (Arrow, start + 2),
            b'{' if self.has(next, "-#") => (MetadataStart, start + 3),
            b'.' if self.has(next, "..") => (Ellipsis, start + 3),
            b'.' => return self.error(next, LexError::Ellipsis),
            b'{' | b'+' | b'-' | b'*' | b'?' | b'|' | b'/' => (Punctuation(byte), next),
            _ => return self.error(start, LexError::Character),
        };
        Token { kind, span: Span::new(start, end) }
    }

    /// After its sigil, a name is either all digits or starts with none.
    #[inline(always)]
    pub fn name_end(self, sigil: usize) -> usize {
        self.skip(sigil + 1, if self.is(sigil + 1, DIGIT) { DIGIT } else { NAME })
    }

    #[cold]
    fn error(self, at: usize, error: LexError) -> Token {
        let width = self.0[at..].chars().next().filter(|c| !matches!(c, '\n' | '\r')).map_or(0, char::len_utf8);
        Token { kind: TokenKind::Error(error), span: Span::new(at, at + width) }
    }

    #[inline]
    fn name(self, start: usize, kind: TokenKind, error: LexError) -> Token {
        let end = self.name_end(start);
        if end == start + 1 { self.error(start, error) } else { Token { kind, span: Span::new(start, end) } }
    }

    #[inline]
    fn number(self, start: usize) -> (TokenKind, usize) {
        if self.has(start, "0x") && self.is(start + 2, HEX_DIGIT) {
            return (TokenKind::Integer, self.skip(start + 2, HEX_DIGIT));
        }
        let point = self.skip(start, DIGIT);
        if self.byte(point) != Some(b'.') {
            return (TokenKind::Integer, point);
        }
        let end = self.skip(point + 1, DIGIT);
        let exponent = end + 1 + usize::from(matches!(self.byte(end + 1), Some(b'+' | b'-')));
        let has_exponent = matches!(self.byte(end), Some(b'e' | b'E')) && self.is(exponent, DIGIT);
        (TokenKind::Float, if has_exponent { self.skip(exponent, DIGIT) } else { end })
    }

    #[inline(always)]
    fn string(self, start: usize, mut at: usize, kind: TokenKind) -> Token {
        loop {
            let rest = &self.0.as_bytes()[at..];
            at += memchr::memchr3(b'"', b'\\', b'\n', rest).unwrap_or(rest.len());
            match self.byte(at) {
                Some(b'"') => return Token { kind, span: Span::new(start, at + 1) },
                Some(b'\\') if matches!(self.byte(at + 1), Some(b'"' | b'\\' | b'n' | b't')) => at += 2,
                Some(b'\\') if self.is(at + 1, HEX_DIGIT) && self.is(at + 2, HEX_DIGIT) => at += 3,
                Some(b'\\') => return self.error(at, LexError::Escape),
                _ => return self.error(at - usize::from(self.byte(at - 1) == Some(b'\r')), LexError::UnendedString),
            }
        }
    }
}

/// The bytes that a string token stands for.
pub fn unescape(token: &str) -> std::borrow::Cow<'_, [u8]> {
    let mut rest = &token.as_bytes()[1..token.len() - 1];
    let mut bytes = Vec::new();
    while let Some(backslash) = memchr::memchr(b'\\', rest) {
        bytes.extend_from_slice(&rest[..backslash]);
        let digit =
            |offset: usize| char::from(rest[backslash + offset]).to_digit(16).expect("the lexer checked it") as u8;
        let (byte, length) = match rest[backslash + 1] {
            b'n' => (b'\n', 2),
            b't' => (b'\t', 2),
            quoted @ (b'"' | b'\\') => (quoted, 2),
            _ => (digit(1) << 4 | digit(2), 3),
        };
        bytes.push(byte);
        rest = &rest[backslash + length..];
    }
    if bytes.is_empty() { rest.into() } else { [&bytes, rest].concat().into() }
}
