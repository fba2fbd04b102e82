//! A text with its tokens, its brackets, its ops and its names.

use std::ops::Range;

use irlab_ir::*;
use irlab_job::Reader;
use irlab_syntax::{Defined, Lexer, SyntaxMap, Token, TokenKind, parse_mapped};

pub struct Outline<'c> {
    pub text: &'c str,
    pub ir: Ir<'c>,
    pub map: SyntaxMap<'c>,
    pub tokens: Vec<Token>,
    /// For each token, the last token of the brackets that it opens, or else itself.
    group_ends: Vec<usize>,
    /// The ops that are written in the text, in its order.
    pub ops: Vec<(Op, Span)>,
    pub uses: Vec<ValueUse>,
    /// The places at which each symbol is named, its definition among them.
    pub symbols: HashMap<&'c str, Vec<u32>>,
    /// The places at which each name of a value is defined.
    pub definitions: HashMap<&'c str, Vec<u32>>,
}

pub struct ValueUse {
    /// With its result number, if it has one.
    pub span: Span,
    pub value: Value,
    /// The name at the definition.
    pub definition: Span,
}

impl<'c> Outline<'c> {
    /// Nothing if the text is past a limit.
    pub fn read(reader: &'c Reader, source: &'c Source<'c>) -> Option<Self> {
        let (text, part) = (source.text, source.content());
        let (parsed, map) = parse_mapped(reader.context_for(source, part), source, part);
        let (ir, module) = (parsed.ir, parsed.module?);
        let ops = ir.pre_order(module).into_iter().filter_map(|op| Some((op, map.extent(op)?))).collect();
        let tokens: Vec<_> = Lexer(text).tokens_from(part.start).collect();
        let group_ends = match_brackets(&tokens);
        let (uses, symbols, definitions) = Default::default();
        let mut outline = Self { text, ir, map, tokens, group_ends, ops, uses, symbols, definitions };
        outline.find_names();
        Some(outline)
    }

    fn find_names(&mut self) {
        let mut defined = HashMap::default();
        for definition in self.map.definitions() {
            if let Defined::Value(first) = definition.defined {
                defined.insert(definition.name.start, (definition.name, first));
                self.definitions.entry(&self.text[definition.name.range()]).or_default().push(definition.name.start);
            }
        }
        for (index, &Token { kind, mut span }) in self.tokens.iter().enumerate() {
            let name = self.spelling(index);
            if kind == TokenKind::Symbol {
                self.symbols.entry(name).or_default().push(span.start);
            }
            if kind != TokenKind::Value {
                continue;
            }
            let start = self.map.definition_of(span.start, name).filter(|&start| start != span.start);
            let Some(&(definition, mut value)) = start.and_then(|start| defined.get(&start)) else { continue };
            if let Some(number) = self.result_number(index + 1) {
                span.end = self.tokens[index + 1].span.end;
                let peers = self.ir.defining_op(value).map_or(&[][..], |op| self.ir.results(op));
                value = peers.iter().copied().skip_while(|&peer| peer != value).nth(number).unwrap_or(value);
            }
            self.uses.push(ValueUse { span, value, definition });
        }
    }

    fn result_number(&self, index: usize) -> Option<usize> {
        self.spelling(index).strip_prefix('#')?.parse().ok()
    }

    /// Empty if there is no such token.
    pub fn spelling(&self, index: usize) -> &'c str {
        self.tokens.get(index).and_then(|token| self.text.get(token.span.range())).unwrap_or_default()
    }

    /// The index of the first token at or after this offset.
    pub fn token_at(&self, offset: u32) -> usize {
        self.tokens.partition_point(|token| token.span.start < offset)
    }

    pub fn tokens_in(&self, span: Span) -> Range<usize> {
        self.token_at(span.start)..self.token_at(span.end)
    }

    /// From one token to another, with both.
    pub fn span(&self, first: usize, last: usize) -> Span {
        self.tokens[first].span.to(self.tokens[last].span)
    }

    pub fn group_end(&self, index: usize) -> usize {
        self.group_ends[index]
    }

    /// The tokens of a range that are in none of its brackets. An opening bracket stands for its whole group.
    pub fn outermost(&self, tokens: Range<usize>) -> Vec<usize> {
        let (mut found, mut index) = (Vec::new(), tokens.start);
        while index < tokens.end {
            found.push(index);
            index = self.group_ends[index] + 1;
        }
        found
    }

    /// The text between the outermost commas of a range.
    pub fn elements(&self, tokens: Range<usize>) -> Vec<Span> {
        let outermost = self.outermost(tokens);
        let runs = outermost.split(|&index| self.spelling(index) == ",");
        runs.filter_map(|run| Some(self.span(*run.first()?, self.group_ends[*run.last()?]))).collect()
    }

    /// Whether the op has a syntax error. Cutting its own text could hide a second mistake behind the first.
    pub fn is_garbled(&self, op: Op) -> bool {
        self.ir.written.suspects.contains(&op)
    }

    /// The extents of the ops that are written directly in a block.
    pub fn extents_in(&self, block: Block) -> Vec<Span> {
        self.ir.ops(block).filter_map(|op| self.map.extent(op)).collect()
    }

    /// The innermost op that has this offset in its text.
    pub fn op_at(&self, offset: u32) -> Option<Op> {
        let &(latest, _) = self.ops[..self.ops.partition_point(|(_, span)| span.start <= offset)].last()?;
        self.ir.ancestors(latest).find(|&op| self.map.extent(op).is_some_and(|span| offset < span.end))
    }
}

/// A `<` may also be a comparison, so another kind of bracket closes over it.
fn match_brackets(tokens: &[Token]) -> Vec<usize> {
    let mut ends: Vec<_> = (0..tokens.len()).collect();
    let mut open: Vec<(u8, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let byte = match token.kind {
            TokenKind::Punctuation(byte) => byte,
            TokenKind::MetadataStart => b'{',
            TokenKind::MetadataEnd => b'}',
            _ => continue,
        };
        if let Some(kind) = b"([{<".iter().position(|&opener| opener == byte) {
            open.push((b")]}>"[kind], index));
            continue;
        }
        if b")]}".contains(&byte) {
            while open.pop_if(|(closer, _)| *closer == b'>').is_some() {}
        }
        if let Some((_, opener)) = open.pop_if(|(closer, _)| *closer == byte) {
            ends[opener] = index;
        }
    }
    ends
}
