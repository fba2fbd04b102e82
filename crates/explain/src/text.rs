//! Finding things in the source text.

use irlab_ir::*;
use irlab_syntax::{Lexer, Token, TokenKind};

/// The part of a source that one program is in.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub ir: &'a Ir<'a>,
    pub part: Span,
}

/// A token with its text.
#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    pub kind: TokenKind,
    pub span: Span,
    pub text: &'a str,
}

impl Lexeme<'_> {
    pub fn is_number(self) -> bool {
        matches!(self.kind, TokenKind::Integer | TokenKind::Float)
    }

    pub fn is_literal(self) -> bool {
        self.is_number() || ["true", "false"].contains(&self.text)
    }
}

impl<'a> Text<'a> {
    pub fn of(self, span: Span) -> &'a str {
        self.ir.source.text.get(span.range()).unwrap_or_default()
    }

    fn within(self, span: Span) -> Span {
        let clamp = |offset: u32| offset.clamp(self.part.start, self.part.end);
        Span { start: clamp(span.start), end: clamp(span.end) }
    }

    /// The tokens that start in `span`, up to the first error.
    pub fn tokens(self, span: Span) -> impl Iterator<Item = Token> + 'a {
        let (lexer, span) = (Lexer(&self.ir.source.text[..self.part.end as usize]), self.within(span));
        std::iter::successors(Some(lexer.token(span.start)), move |token| Some(lexer.token(token.span.end))).take_while(
            move |token| token.span.start < span.end && !matches!(token.kind, TokenKind::End | TokenKind::Error(_)),
        )
    }

    /// The tokens that start in `span`, with those that are errors.
    pub fn lexemes(self, span: Span) -> impl Iterator<Item = Lexeme<'a>> + 'a {
        let (lexer, span) = (Lexer(&self.ir.source.text[..self.part.end as usize]), self.within(span));
        let tokens = lexer.tokens_from(span.start).take_while(move |token| token.span.start < span.end);
        tokens.map(move |Token { kind, span }| Lexeme { kind, span, text: self.of(span) })
    }

    pub fn lexemes_from(self, offset: u32) -> impl Iterator<Item = Lexeme<'a>> + 'a {
        self.lexemes(Span { start: offset, end: self.part.end })
    }

    /// The type that `written` spells.
    pub fn read_type(self, written: &str) -> Option<Type> {
        self.ir.as_type(irlab_syntax::read_attr(self.ir, written)?)
    }

    /// The tokens that are not in parentheses, and each `)` that ends the outermost pair.
    pub fn outside_parens(self, span: Span) -> impl Iterator<Item = Token> + 'a {
        let mut depth = 0;
        self.tokens(span).filter(move |token| {
            depth += i32::from(self.of(token.span) == "(") - i32::from(self.of(token.span) == ")");
            depth == 0
        })
    }

    pub fn token_at(self, offset: u32) -> Option<Token> {
        self.tokens(Span { start: offset, end: self.part.end }).next()
    }

    /// The lines that `span` touches, without the last one's ending.
    pub fn lines(self, span: Span) -> Span {
        let (source, span) = (self.ir.source, self.within(span));
        let line = |offset| source.line(source.line_and_column(offset).0).unwrap_or(span);
        self.within(line(span.start).to(line(span.end)))
    }

    pub fn line(self, offset: u32) -> Span {
        self.lines(Span::at(offset))
    }

    pub fn indent(self, offset: u32) -> &'a str {
        let line = self.of(self.line(offset));
        &line[..line.len() - line.trim_start().len()]
    }

    /// An op with the names of its results.
    pub fn op(self, op: Op) -> Span {
        let names = self.ir.results(op).first().and_then(|&first| self.ir.written.value_names[first]);
        names.map_or(self.ir.loc(op).span, |names| names.to(self.ir.loc(op).span))
    }

    /// False for a terminator that the parser has put in.
    pub fn is_written(self, op: Op) -> bool {
        let start = |op| self.ir.loc(op).span.start;
        self.ir.parent_op(op).is_none_or(|parent| start(parent) != start(op))
    }

    /// Puts a line of code above the line that has `offset`.
    pub fn insert_above(self, offset: u32, code: &str) -> Edit {
        Span::at(self.line(offset).start).replace(format!("{}{code}\n", self.indent(offset)))
    }

    /// Takes out the lines of `span`, with their ending.
    pub fn remove_lines(self, span: Span) -> Edit {
        let lines = self.lines(span);
        let ending = self.of(Span { start: lines.end, ..self.part }).find('\n').map_or(0, |index| index as u32 + 1);
        Span { end: lines.end + ending, ..lines }.replace("")
    }

    /// The outermost op around `op` that is not a module, or else the whole part.
    pub fn function_around(self, op: Option<Op>) -> Span {
        let outermost =
            op.and_then(|op| self.ir.ancestors(op).filter(|&each| !self.ir.is(each, "builtin.module")).last());
        outermost.filter(|&op| !self.ir.regions(op).is_empty()).map_or(self.part, |op| self.op(op))
    }

    /// Each place in `span` where the type is written out. With `as_element`, also as what ends a shape.
    pub fn mentions(self, ty: Type, span: Span, as_element: bool) -> Vec<Span> {
        let (shown, span) = (self.ir.show(ty).to_string(), self.within(span));
        let text = self.of(span);
        let is_name = |c: char| c.is_ascii_alphanumeric() || "_.$%@#!^".contains(c);
        let stands_alone = |&(at, _): &(usize, &str)| {
            let ends_shape = text[..at]
                .strip_suffix('x')
                .is_some_and(|shape| shape.ends_with(|c: char| c.is_ascii_digit() || "?*]".contains(c)));
            let is_element = ends_shape || text[..at].ends_with('<');
            let is_whole =
                !text[at + shown.len()..].starts_with(is_name) && (ends_shape || !text[..at].ends_with(is_name));
            is_whole && (as_element || !is_element)
        };
        let start = span.start as usize;
        text.match_indices(&shown)
            .filter(stands_alone)
            .map(|(at, _)| Span::new(start + at, start + at + shown.len()))
            .collect()
    }

    /// Where the shaped types that `span` uses are written, with each one's type. For an alias that is its definition.
    pub fn shaped_types(self, span: Span) -> Vec<(Span, Type)> {
        let written_at = |keyword: Lexeme| {
            let whole = Span { end: self.list(keyword.span.end, "<")?.end(), ..keyword.span };
            Some((whole, self.read_type(self.of(whole))?))
        };
        let defined_as = |alias: Lexeme| {
            let mut rest = self.lexemes(self.part).skip_while(|lexeme| lexeme.text != alias.text).skip(1);
            rest.next().filter(|equals| equals.text == "=").and(rest.next())
        };
        let starts = self.lexemes(span).take(200).filter_map(|lexeme| match lexeme.kind {
            TokenKind::Bang => defined_as(lexeme),
            _ => Some(lexeme),
        });
        starts.filter(|start| ["tensor", "memref", "vector"].contains(&start.text)).filter_map(written_at).collect()
    }

    /// A name like `wanted` that the text does not have yet.
    pub fn fresh(self, wanted: &str) -> String {
        self.fresh_besides(wanted, &[])
    }

    pub fn fresh_besides(self, wanted: &str, taken: &[&str]) -> String {
        let (sigil, stem) = wanted.split_at(1);
        let letter = if stem.starts_with(|c: char| c.is_ascii_digit()) { "v" } else { "" };
        let first = format!("{sigil}{letter}{}", stem.replace('#', "_"));
        let text = self.of(self.part);
        let whole_name = |(start, _)| &text[start..Lexer(text).name_end(start)];
        let used: HashSet<&str> = text.match_indices(&first).map(whole_name).chain(taken.iter().copied()).collect();
        let mut names = std::iter::once(first.clone()).chain((2..).map(|number| format!("{first}_{number}")));
        names.find(|name| !used.contains(name.as_str())).unwrap_or_default()
    }
}
