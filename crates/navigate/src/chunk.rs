//! One program, and where each of its ops is written.

use std::cell::OnceCell;

use irlab_ir::*;
use irlab_syntax::{Lexer, Parsed, SyntaxMap, Token};
use irlab_verify::OnError;

use crate::Names;
use crate::text::tokens;

pub struct Chunk<'c> {
    pub span: Span,
    pub ir: Ir<'c>,
    /// Missing if the text is over a limit.
    pub module: Option<Op>,
    /// The ops that have text of their own, in its order. An implied terminator has none.
    pub ops: Vec<Op>,
    /// What the parser found.
    pub(crate) errors: Vec<Error>,
    pub(crate) map: SyntaxMap<'c>,
    /// The innermost op from each offset on.
    stretches: Vec<(u32, Option<Op>)>,
    names: OnceCell<Names>,
    faulty: OnceCell<HashSet<Op>>,
}

impl<'c> Chunk<'c> {
    pub(crate) fn read(cx: &'c Context, source: &'c Source<'c>, span: Span) -> Self {
        let (Parsed { ir, module, errors, .. }, map) = irlab_syntax::parse_mapped(cx, source, span);
        let mut ops = module.map(|module| ir.pre_order(module)).unwrap_or_default();
        ops.retain(|&op| map.extent(op).is_some());
        ops.order_by_key(|&op| map.extent(op).map(|extent| extent.start));
        let (stretches, names, faulty) = Default::default();
        let mut chunk = Self { span, ir, module, ops, errors, map, stretches, names, faulty };
        chunk.find_stretches();
        chunk
    }

    fn find_stretches(&mut self) {
        let (mut open, mut stretches) = (Vec::<(Op, u32)>::new(), vec![(0, None)]);
        let mut push = |from: u32, op| stretches.push((from.max(stretches[stretches.len() - 1].0), op));
        for next in self.ops.iter().map(|&op| self.extent(op).map(|extent| (op, extent))).chain([None]) {
            let start = next.map_or(u32::MAX, |(_, extent)| extent.start);
            while let Some((_, end)) = open.pop_if(|(_, end)| *end <= start) {
                push(end, open.last().map(|&(op, _)| op));
            }
            if let Some((op, extent)) = next {
                push(start, Some(op));
                open.push((op, extent.end));
            }
        }
        self.stretches = stretches;
    }

    pub fn names(&self) -> &Names {
        self.names.get_or_init(|| Names::find(self))
    }

    /// Whether the parser or the verifier has an error in the op's own text.
    pub fn is_faulty(&self, op: Op) -> bool {
        let find = || {
            let more = self.module.map(|module| irlab_verify::verify(&self.ir, module, OnError::KeepGoing));
            let errors = self.errors.iter().chain(more.iter().flatten());
            let blamed = errors.flat_map(|error| [error.op, self.op_at(error.loc.span.start)]).flatten();
            blamed.chain(self.ir.written.suspects.iter().copied()).collect()
        };
        self.faulty.get_or_init(find).contains(&op)
    }

    /// From its results' names to the end of its `loc(...)`.
    pub fn extent(&self, op: Op) -> Option<Span> {
        self.map.extent(op)
    }

    /// The innermost op whose extent has this byte.
    pub fn op_at(&self, at: u32) -> Option<Op> {
        self.stretches[self.stretches.partition_point(|&(from, _)| from <= at) - 1].1
    }

    /// The byte of a line's code that is nearest to a cursor.
    pub fn snap(&self, at: u32) -> u32 {
        let mut code = self.tokens(self.line(at)).map(|token| token.span);
        let first = code.next().map(|first| code.take_while(|span| span.start <= at).last().unwrap_or(first));
        first.map_or(at, |span| at.min(span.end.saturating_sub(1)).max(span.start))
    }

    /// The chunk's part of the line that has this offset, without its ending.
    pub fn line(&self, at: u32) -> Span {
        let source = self.ir.source;
        let line = source.line(source.line_and_column(at).0).unwrap_or(Span::at(at));
        let start = line.start.clamp(self.span.start, self.span.end);
        Span { start, end: line.end.clamp(start, self.span.end) }
    }

    pub fn spans_lines(&self, span: Span) -> bool {
        self.line(span.start).end < span.end
    }

    /// The part of the span that is on its first line.
    pub fn first_line(&self, span: Span) -> Span {
        Span { end: span.end.min(self.line(span.start).end).max(span.start), ..span }
    }

    pub fn text(&self, span: Span) -> &'c str {
        self.ir.source.text.get(span.range()).unwrap_or_default()
    }

    /// A name with its sigil, also where a symbol is defined by a string.
    pub fn spelling(&self, name: Span) -> String {
        match self.text(name) {
            string if !string.starts_with('"') => string.into(),
            string if is_bare_identifier(string.trim_matches('"').as_bytes()) => {
                format!("@{}", string.trim_matches('"'))
            }
            string => format!("@{string}"),
        }
    }

    /// The op's name as it is written. That of an op that could not be read is known in no other way.
    pub fn name_span(&self, op: Op) -> Span {
        self.token_after(self.ir.loc(op).span.start).span
    }

    /// The symbol that the op defines. The parser takes an unknown call in an unknown function for a declaration.
    pub fn symbol_name(&self, op: Op) -> Option<Name> {
        let is_in_function = || self.ir.parent_op(op).is_some_and(|parent| self.op_name(parent).ends_with("func"));
        self.ir.symbol_name(op).filter(|_| self.ir.info(op).schema.is_some() || !is_in_function())
    }

    /// The op itself or the nearest one around it that defines a symbol, such as a function.
    pub(crate) fn enclosing_symbol(&self, op: Op) -> Option<Op> {
        self.ir.ancestors(op).find(|&each| self.symbol_name(each).is_some())
    }

    /// The op's full name, if it could be read.
    pub fn op_name(&self, op: Op) -> &'c str {
        let name = self.ir.op_name(op);
        if name.starts_with('<') { self.text(self.name_span(op)).trim_matches('"') } else { name }
    }

    /// `%name` or `%name#1`, in constant time.
    pub fn value_name(&self, value: Value) -> Option<String> {
        let names = &self.ir.written.value_names;
        let name = names[value].filter(|name| name.start < name.end)?;
        let results = self.ir.defining_op(value).map_or(&[][..], |op| self.ir.results(op));
        let before = |end: u32| results.partition_point(|&result| names[result].is_some_and(|each| each.start < end));
        Some(match (before(name.start), before(name.end)) {
            (first, end) if end - first > 1 => format!("{}#{}", self.text(name), self.ir.value_position(value) - first),
            _ => self.text(name).into(),
        })
    }

    /// The dialect whose prefix may be left out in the regions of `parent`.
    pub(crate) fn default_dialect(&self, parent: Option<Op>) -> &'c str {
        let schema = parent.map(|op| &self.ir.cx.op_info(self.op_name(op)).schema);
        schema.map_or("builtin", |schema| schema.as_ref().map_or("", |schema| &schema.default_dialect))
    }

    /// The op that a name stands for in the regions of `parent`.
    pub(crate) fn op_named(&self, written: &str, parent: Option<Op>) -> &'c OpInfo {
        match written.trim_matches('"') {
            full if full.contains('.') => self.ir.cx.op_info(full),
            short => self.ir.cx.op_info(&format!("{}.{short}", self.default_dialect(parent))),
        }
    }

    pub(crate) fn tokens(&self, part: Span) -> impl Iterator<Item = Token> + Clone + use<'c> {
        tokens(self.ir.source.text, part)
    }

    pub(crate) fn token_after(&self, at: u32) -> Token {
        Lexer(&self.ir.source.text[..self.span.end as usize]).token(at.min(self.span.end))
    }
}
