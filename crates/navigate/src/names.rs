//! Each name in the text, and what it stands for. The parser says that for all but [symbols](crate::symbols).

use irlab_ir::*;
use irlab_syntax::{Defined, Definition, Token, TokenKind};

use crate::Chunk;
use crate::symbols::{Reference, Symbols};
use crate::text::{is_punctuation, touches};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Target {
    /// The first value of a group, and the region that the name ends with.
    Value(Value, Region),
    Block(Block),
    Symbol(Op),
    /// The text after the `=`.
    Alias(Span),
    Undefined,
}

pub struct Named {
    pub target: Target,
    pub definition: Option<Span>,
}

#[derive(Clone, Copy)]
pub struct Mention {
    /// With the sigil, and without a result's number.
    pub span: Span,
    /// An index in [`Names::named`].
    pub named: u32,
    /// The innermost op that it is in.
    pub op: Option<Op>,
}

#[derive(Default)]
pub struct Names {
    pub named: Vec<Named>,
    /// In the order of the text, definitions too.
    pub mentions: Vec<Mention>,
}

impl Names {
    pub(crate) fn find(chunk: &Chunk) -> Self {
        let (names, by_definition, by_symbol, undefined) = Default::default();
        let mut finder = Finder { chunk, symbols: Symbols::of(chunk), names, by_definition, by_symbol, undefined };
        for definition in chunk.map.definitions() {
            finder.define(definition);
        }
        let mut before = [Token { kind: TokenKind::End, span: Span::at(chunk.span.start) }; 2];
        for token in chunk.tokens(chunk.span) {
            if let Some(named) = finder.named_by(token, before) {
                finder.names.mentions.push(Mention { span: token.span, named, op: chunk.op_at(token.span.start) });
            }
            before = [before[1], token];
        }
        finder.names
    }

    pub fn at(&self, at: u32) -> Option<Mention> {
        let index = self.mentions.partition_point(|mention| mention.span.start <= at).checked_sub(1)?;
        Some(self.mentions[index]).filter(|mention| touches(mention.span, at))
    }

    pub fn of(&self, mention: Mention) -> &Named {
        &self.named[mention.named as usize]
    }

    pub fn same(&self, mention: Mention) -> impl Iterator<Item = Mention> + Clone + '_ {
        self.mentions.iter().copied().filter(move |other| other.named == mention.named)
    }

    pub fn is_definition(&self, mention: Mention) -> bool {
        self.of(mention).definition == Some(mention.span)
    }

    fn add(&mut self, target: Target, definition: Option<Span>) -> u32 {
        self.named.push(Named { target, definition });
        self.named.len() as u32 - 1
    }
}

/// Its tables give indices in [`Names::named`].
struct Finder<'a, 'c> {
    chunk: &'a Chunk<'c>,
    symbols: Symbols<'a, 'c>,
    names: Names,
    /// By the start of the definition.
    by_definition: HashMap<u32, u32>,
    by_symbol: HashMap<Op, u32>,
    /// A value or a block is also told by the function that it is in.
    undefined: HashMap<(Option<Op>, &'c str), u32>,
}

impl Finder<'_, '_> {
    fn define(&mut self, Definition { name, defined }: Definition) {
        let ir = &self.chunk.ir;
        let target = match defined {
            Defined::Value(value) => {
                // Names that do not match an op's results stand for values that are nowhere.
                let region = ir.value_region(value).or_else(|| ir.parent_region(self.chunk.op_at(name.start)?));
                let Some(region) = region else { return };
                Target::Value(value, region)
            }
            Defined::Block(block) => Target::Block(block),
            Defined::Alias(body) => Target::Alias(body),
        };
        self.by_definition.insert(name.start, self.names.add(target, Some(name)));
    }

    /// Nothing if the token is no name. `before` has the two tokens before it.
    fn named_by(&mut self, token: Token, before: [Token; 2]) -> Option<u32> {
        let (chunk, span) = (self.chunk, token.span);
        match token.kind {
            TokenKind::Value | TokenKind::Block => Some(self.defined(span).unwrap_or_else(|| {
                let op = chunk.op_at(span.start);
                self.undefined(op.and_then(|op| chunk.enclosing_symbol(op)), span)
            })),
            TokenKind::Hash | TokenKind::Bang if is_alias(chunk, span, before[1]) => {
                Some(self.defined(span).unwrap_or_else(|| self.undefined(None, span)))
            }
            TokenKind::Symbol | TokenKind::String => Some(match self.symbols.read(token, before)? {
                Reference::Defines(op) => {
                    let named = self.symbol(op);
                    self.names.named[named as usize].definition = Some(span);
                    named
                }
                Reference::Uses(op) => self.symbol(op),
                Reference::Dangles => self.undefined(None, span),
            }),
            _ => None,
        }
    }

    fn defined(&self, name: Span) -> Option<u32> {
        let definition = self.chunk.map.definition_of(name.start, self.chunk.text(name))?;
        self.by_definition.get(&definition).copied()
    }

    fn symbol(&mut self, op: Op) -> u32 {
        *self.by_symbol.entry(op).or_insert_with(|| self.names.add(Target::Symbol(op), None))
    }

    fn undefined(&mut self, scope: Option<Op>, name: Span) -> u32 {
        *self.undefined.entry((scope, self.chunk.text(name))).or_insert_with(|| self.names.add(Target::Undefined, None))
    }
}

/// Whether `#name` or `!name` is neither a dialect's own nor the number of a result.
fn is_alias(chunk: &Chunk, span: Span, previous: Token) -> bool {
    let (name, next) = (chunk.text(span), chunk.token_after(span.end));
    let is_dialects = name.contains('.') || is_punctuation(next, "<") && next.span.start == span.end;
    let is_number = previous.kind == TokenKind::Value && name[1..].bytes().all(|byte| byte.is_ascii_digit());
    !is_dialects && !is_number
}
