//! The tokens of the op that an error is in. That op could often not be read, so this goes by its look alone.

use irlab_ir::*;
use irlab_syntax::TokenKind;

use crate::scope::value_named;
use crate::text::{Lexeme, Text};

/// Nobody has typed a longer line.
const LONGEST_LINE: usize = 4000;
const MOST_EARLIER_LINES: usize = 8;

pub struct Site<'a> {
    pub text: Text<'a>,
    pub error: &'a Diagnostic,
    /// From the names of the op's results to the end of the error's line. There is at least one.
    pub lexemes: Vec<Lexeme<'a>>,
    /// The index of the lexeme that the error is at. It is past the last if something is missing at the end.
    pub at: usize,
}

impl<'a> Site<'a> {
    pub fn new(text: Text<'a>, error: &'a Diagnostic) -> Option<Self> {
        let mut offset = error.loc.span.start;
        if error.loc.span == Span::NOWHERE {
            return None;
        } else if error.rule.id == "syntax.op" && error.loc.span.range().is_empty() {
            // What cannot start an op is reported at the end of the line before it.
            offset = text.lexemes_from(offset).next()?.span.start;
        }
        if error.rule.id == "syntax.custom-op" && error.message.contains("expected '") {
            offset = end_of_cut_op(text, offset).unwrap_or(offset);
        }
        let mut lines = text.line(offset);
        for _ in 0..MOST_EARLIER_LINES {
            if lines.range().len() > LONGEST_LINE {
                return None;
            }
            let mut lexemes: Vec<_> = text.lexemes(lines).collect();
            let at = lexemes.partition_point(|lexeme| lexeme.span.end <= offset && lexeme.span.start < offset);
            let start = start_of_inner_op(&lexemes[..at], &lexemes);
            if lines.start == text.part.start || !continues_op(&lexemes[start..]) {
                lexemes.drain(..start);
                return (!lexemes.is_empty()).then_some(Self { text, error, lexemes, at: at - start });
            }
            lines = text.line(lines.start - 1).to(lines);
        }
        None
    }

    /// An index out of range gives a lexeme without text, at the end.
    pub fn get(&self, index: usize) -> Lexeme<'a> {
        self.lexemes.get(index).copied().unwrap_or(Lexeme {
            kind: TokenKind::End,
            span: Span::at(self.end()),
            text: "",
        })
    }

    pub fn here(&self) -> Lexeme<'a> {
        self.get(self.at)
    }

    pub fn previous(&self) -> Lexeme<'a> {
        self.get(self.at.wrapping_sub(1))
    }

    pub fn next(&self) -> Lexeme<'a> {
        self.get(self.at + 1)
    }

    pub fn start(&self) -> u32 {
        self.lexemes[0].span.start
    }

    pub fn end(&self) -> u32 {
        self.lexemes[self.lexemes.len() - 1].span.end
    }

    pub fn says(&self, words: &str) -> bool {
        self.error.message.contains(words)
    }

    /// The index of the op's name, which follows the names of its results.
    pub fn name_index(&self) -> usize {
        result_names(&self.lexemes).map_or(0, |names| names.len() + 1)
    }

    pub fn op_name(&self) -> &'a str {
        self.get(self.name_index()).text.trim_matches('"')
    }

    /// The index of the first of `texts` after the op's name that is in no brackets.
    pub fn find_outer(&self, texts: &[&str]) -> Option<usize> {
        let mut depth = 0;
        for index in self.name_index() + 1..self.lexemes.len() {
            let text = self.lexemes[index].text;
            if depth == 0 && texts.contains(&text) {
                return Some(index);
            }
            depth += i32::from(["(", "[", "{", "<"].contains(&text)) - i32::from([")", "]", "}", ">"].contains(&text));
        }
        None
    }

    /// The `%` names between the op's name and its types.
    pub fn operands(&self) -> Vec<Lexeme<'a>> {
        let end = self.find_outer(&[":"]).unwrap_or(self.lexemes.len());
        let after_name = self.lexemes[..end].iter().skip(self.name_index() + 1);
        after_name.filter(|lexeme| lexeme.kind == TokenKind::Value).copied().collect()
    }

    /// The type of the value that was last given this name before the op.
    pub fn type_of(&self, name: &str) -> Option<Type> {
        let ir = self.text.ir;
        value_named(ir, name, self.start()).map(|value| ir.type_of(value)).filter(|&ty| ty != Type::UNKNOWN)
    }

    /// The type that starts at this lexeme, unless it is an alias or has a slip.
    pub fn type_at(&self, index: usize) -> Option<Type> {
        let first = self.get(index).span;
        let end = self.text.list(first.end, "<").map_or(first.end, |parameters| parameters.end());
        self.text.read_type(self.text.of(Span { end, ..first }))
    }

    /// The type of the first operand whose type is known, or else the first type that the op writes.
    pub fn main_type(&self) -> Option<Type> {
        let of_operand = self.operands().iter().find_map(|operand| self.type_of(operand.text));
        of_operand.or_else(|| self.type_at(self.find_outer(&[":"])? + 1))
    }

    /// Puts ops before this one.
    pub fn insert_before(&self, ops: &[String]) -> Edit {
        let indent = self.text.indent(self.start());
        Span::at(self.start()).replace(ops.iter().map(|op| format!("{op}\n{indent}")).collect::<String>())
    }
}

/// A keyword that an op lacks at its end is reported at the start of the next op. Gives the end of the one before.
fn end_of_cut_op(text: Text, offset: u32) -> Option<u32> {
    let mut line = text.line(offset);
    let next: Vec<_> = text.lexemes(line).take(16).collect();
    let is_new_op =
        result_names(&next).is_some() || next.first()?.text.contains('.') || ["return", "}"].contains(&next[0].text);
    if !is_new_op || next[0].span.start != offset {
        return None;
    }
    for _ in 0..MOST_EARLIER_LINES {
        line = text.line(line.start.checked_sub(1)?);
        if let Some(last) = text.lexemes(line).last() {
            return Some(last.span.end);
        }
    }
    None
}

/// What comes before the `=` in `%a, %b:2 = ...`. A name may lack its `%`.
pub fn result_names<'l, 'a>(lexemes: &'l [Lexeme<'a>]) -> Option<&'l [Lexeme<'a>]> {
    let equals = lexemes.iter().position(|lexeme| lexeme.text == "=")?;
    let fits = |(index, lexeme): (usize, &Lexeme)| match index % 2 {
        0 => matches!(lexeme.kind, TokenKind::Value | TokenKind::Word | TokenKind::Integer),
        _ => [",", ":"].contains(&lexeme.text),
    };
    (equals % 2 == 1 && lexemes[..equals].iter().enumerate().all(fits)).then_some(&lexemes[..equals])
}

/// The index after the last `{` of `before` that opens a region and is not closed.
fn start_of_inner_op(before: &[Lexeme], all: &[Lexeme]) -> usize {
    let mut open = Vec::new();
    for (index, lexeme) in before.iter().enumerate() {
        match lexeme.text {
            "{" => open.push(index + 1),
            "}" => _ = open.pop(),
            _ => {}
        }
    }
    let is_region = |&start: &usize| match &all[start..] {
        [first, second, ..] => first.kind == TokenKind::Value || !["=", ",", "}"].contains(&second.text),
        _ => false,
    };
    open.into_iter().rfind(is_region).unwrap_or(0)
}

/// Whether a line that starts in this way goes on with the op of the line before.
fn continues_op(lexemes: &[Lexeme]) -> bool {
    let [first, rest @ ..] = lexemes else { return false };
    match first.kind {
        TokenKind::Value => result_names(lexemes).is_none(),
        TokenKind::Word => ["iter_args", "ins", "outs", "shared_outs", "to", "step", "into"].contains(&first.text),
        TokenKind::Arrow | TokenKind::Punctuation(b':' | b',' | b'(' | b')' | b'[' | b']') => true,
        TokenKind::Integer | TokenKind::Float => rest.first().is_none_or(|second| second.text != "="),
        _ => false,
    }
}
