//! Reads the text of a format into a tree.

use irlab_ir::{Diagnostic, Error, Result, Span};

use super::Written;
use crate::rules::{LIMIT, SYNTAX};

const DEEPEST: usize = 16;

pub struct Piece<'s> {
    pub kind: PieceKind<'s>,
    /// Of a variable or a directive, only its name.
    pub span: Span,
    /// It is followed by `^`.
    pub is_anchor: bool,
}

pub enum PieceKind<'s> {
    Literal(&'s str),
    Variable(&'s str),
    /// In double quotes: C++, as an argument of a custom directive.
    Code(&'s str),
    /// `name`, `name(a, b)`, `name(a | b)` or `name<parameter>(a)`
    Directive {
        name: &'s str,
        parameter: &'s str,
        arguments: Vec<Vec<Piece<'s>>>,
    },
    Optional {
        then: Vec<Piece<'s>>,
        otherwise: Vec<Piece<'s>>,
    },
}

impl<'s> Piece<'s> {
    pub fn breaks(&self, rule: &'static irlab_ir::Rule, message: impl Into<String>) -> Error {
        Diagnostic::error(rule, self.span, message)
    }

    /// The arguments of a directive that takes `N`, each of them one piece.
    pub fn arguments<const N: usize>(&self) -> Result<[&Piece<'s>; N]> {
        let wrong = || self.breaks(&SYNTAX, format!("this takes {N} argument{}", if N == 1 { "" } else { "s" }));
        self.argument_list()?.try_into().map_err(|_| wrong())
    }

    pub fn argument_list(&self) -> Result<Vec<&Piece<'s>>> {
        let PieceKind::Directive { arguments, .. } = &self.kind else { return Ok(Vec::new()) };
        let single = |argument: &'_ Vec<Piece<'s>>| argument.len() == 1;
        if !arguments.iter().all(single) {
            return Err(self.breaks(&SYNTAX, "each argument is one variable, with commas between them"));
        }
        Ok(arguments.iter().flatten().collect())
    }

    /// The error for a word that is no directive here. `known` has spaces between those that are.
    pub fn unexpected(&self, word: &str, is_part: bool, known: &str) -> Error {
        let (title, text) =
            if is_part { ("Add `$`", format!("${word}")) } else { ("Put it in backticks", format!("`{word}`")) };
        let error = self.breaks(&SYNTAX, format!("unexpected `{word}` in a format"));
        let error = error.help("A part starts with `$`, and a keyword or punctuation is in backticks.");
        error.misspelt(self.span, known.split_whitespace()).suggest(title, [self.span.replace(text)])
    }
}

pub fn read<'s>(written: Written<'s>) -> Result<Vec<Piece<'s>>> {
    let mut reader = Reader { written, rest: written.text, depth: 0 };
    let pieces = reader.sequence()?;
    if reader.rest.is_empty() { Ok(pieces) } else { Err(reader.stray_mark()) }
}

struct Reader<'s> {
    written: Written<'s>,
    rest: &'s str,
    depth: usize,
}

impl<'s> Reader<'s> {
    fn offset(&self) -> u32 {
        self.written.offset + (self.written.text.len() - self.rest.len()) as u32
    }

    fn take(&mut self, length: usize) -> (&'s str, Span) {
        let (start, (taken, rest)) = (self.offset(), self.rest.split_at(length));
        self.rest = rest;
        (taken, Span { start, end: self.offset() })
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with("//") {
            self.rest = self.rest[self.rest.find(['\n', '\r']).unwrap_or(self.rest.len())..].trim_start();
        }
    }

    fn eat(&mut self, mark: char) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn error(&self, message: String) -> Error {
        let end = self.offset() + self.rest.ceil_char_boundary(self.rest.len().min(1)) as u32;
        Diagnostic::error(&SYNTAX, Span { start: self.offset(), end }, message)
    }

    fn expect(&mut self, mark: char) -> Result {
        if self.eat(mark) { Ok(()) } else { Err(self.error(format!("expected `{mark}`"))) }
    }

    fn stray_mark(&mut self) -> Error {
        let (mark, span) = self.take(if self.rest.starts_with("->") { 2 } else { self.rest.ceil_char_boundary(1) });
        Piece { kind: PieceKind::Literal(mark), span, is_anchor: false }.unexpected(mark, false, "")
    }

    fn word(&mut self, marks: &str) -> (&'s str, Span) {
        self.skip_blanks();
        let is_letter = |c: char| c.is_ascii_alphanumeric() || c == '_' || marks.contains(c);
        self.take(self.rest.find(|c| !is_letter(c)).unwrap_or(self.rest.len()))
    }

    /// Stops at a closing bracket, or at the separator of a directive's arguments.
    fn sequence(&mut self) -> Result<Vec<Piece<'s>>> {
        let mut pieces = Vec::new();
        loop {
            self.skip_blanks();
            if self.rest.is_empty() || self.depth > 0 && self.rest.starts_with([')', '|', ',']) {
                return Ok(pieces);
            }
            let (kind, span) = self.piece()?;
            pieces.push(Piece { kind, span, is_anchor: self.eat('^') });
        }
    }

    /// What is in parentheses, after the opening one.
    fn sequences(&mut self, are_several: bool) -> Result<Vec<Vec<Piece<'s>>>> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(Diagnostic::error(
                &LIMIT,
                Span::at(self.offset()),
                format!("brackets nest more than {DEEPEST} deep"),
            ));
        }
        let mut sequences = vec![self.sequence()?];
        while are_several && (self.eat(',') || self.eat('|')) {
            sequences.push(self.sequence()?);
        }
        self.depth -= 1;
        if self.rest.starts_with([',', '|']) {
            return Err(self.stray_mark());
        }
        self.expect(')').map(|()| sequences)
    }

    fn piece(&mut self) -> Result<(PieceKind<'s>, Span)> {
        if let Some(inside) = self.rest.strip_prefix('`') {
            let length = inside.find('`').ok_or_else(|| self.error("this quote is not closed".into()))?;
            return Ok((PieceKind::Literal(&inside[..length]), self.take(length + 2).1));
        }
        if let Some(length) = self.rest.strip_prefix('"').and_then(|inside| inside.find('"')) {
            let (text, span) = self.take(length + 2);
            return Ok((PieceKind::Code(&text[1..=length]), span));
        }
        if self.eat('$') {
            let (name, span) = self.word("");
            return if name.is_empty() {
                Err(self.error("expected a name".into()))
            } else {
                Ok((PieceKind::Variable(name), span))
            };
        }
        if self.eat('(') {
            let then = self.sequences(false)?.remove(0);
            let close = Span { start: self.offset() - 1, end: self.offset() };
            let otherwise = if self.eat(':') {
                self.expect('(').and_then(|()| self.sequences(false))?.remove(0)
            } else {
                Vec::new()
            };
            self.expect('?')?;
            return Ok((PieceKind::Optional { then, otherwise }, close));
        }
        if !self.rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return Err(self.stray_mark());
        }
        let (name, span) = self.word("-");
        let mut parameter = "";
        if name == "custom" && self.eat('<') {
            parameter = self.word(":").0;
            self.expect('>')?;
        }
        let takes_arguments =
            "type functional-type qualified oilist custom ref struct dimensions".split(' ').any(|each| each == name);
        let mut arguments =
            if takes_arguments { self.expect('(').and_then(|()| self.sequences(true))? } else { Vec::new() };
        arguments.retain(|argument| !argument.is_empty());
        Ok((PieceKind::Directive { name, parameter, arguments }, span))
    }
}
