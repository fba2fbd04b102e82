//! What the parser can tell an editor: where each op is written, and what each name stands for.
//!
//! After an error the parser reads some text twice. A later note about a place replaces an earlier one, but a
//! definition stays one: the second reading of an op does not enter its regions again.

use irlab_ir::*;

use super::Parser;
use super::regions::BlockNames;
use crate::lexer::{Token, TokenKind};

#[derive(Clone, Copy)]
pub struct Definition {
    /// With its sigil.
    pub name: Span,
    pub defined: Defined,
}

#[derive(Clone, Copy)]
pub enum Defined {
    /// The first of the values that have the name.
    Value(Value),
    Block(Block),
    /// The text after the `=`.
    Alias(Span),
}

/// Places are given by the offset at which they start.
#[derive(Default)]
pub struct SyntaxMap<'c> {
    extents: SideTable<Op, Option<Span>>,
    definitions: HashMap<u32, Definition>,
    /// From the use of a value or a block to its definition.
    uses: HashMap<u32, u32>,
    /// An alias has one meaning in the whole file, even in text that the parser only skips.
    aliases: HashMap<&'c str, u32>,
    locations: HashMap<u32, (Span, Attr)>,
}

impl SyntaxMap<'_> {
    /// From its results' names to the end of its `loc(...)`. An op that the text only implies has none.
    pub fn extent(&self, op: Op) -> Option<Span> {
        self.extents[op]
    }

    /// In the order of the text.
    pub fn definitions(&self) -> Vec<Definition> {
        let mut all: Vec<_> = self.definitions.values().copied().collect();
        all.order_by_key(|definition| definition.name.start);
        all
    }

    /// Where the value, block or alias is defined that is mentioned at `start` as `name`.
    pub fn definition_of(&self, start: u32, name: &str) -> Option<u32> {
        if self.definitions.contains_key(&start) {
            return Some(start);
        }
        self.uses.get(&start).or_else(|| self.aliases.get(name)).copied()
    }

    /// The whole `loc(...)` that starts here, and its value.
    pub fn location(&self, start: u32) -> Option<(Span, Attr)> {
        self.locations.get(&start).copied()
    }
}

/// The map so far, and the uses whose definitions may be still to come.
#[derive(Default)]
pub struct Sink<'c> {
    map: SyntaxMap<'c>,
    /// The uses of each undefined value name.
    early_values: HashMap<&'c str, Vec<u32>>,
    /// The same uses, and some that are settled by now, in the order in which they were noted.
    early_order: Vec<Span>,
    /// The labels that the open regions mention, each with the depth of its region.
    labels: Vec<(usize, Span)>,
}

impl<'c> Parser<'c> {
    #[inline]
    pub(super) fn note_value_use(&mut self, name: Span) {
        if self.sink.is_some() {
            self.bind_value_use(name);
        }
    }

    #[cold]
    fn bind_value_use(&mut self, name: Span) {
        let (text, definition) = (self.text(name), self.definition_in_scope(name));
        let Some(sink) = &mut self.sink else { return };
        if let Some(definition) = definition {
            sink.map.uses.insert(name.start, definition.start);
        } else {
            sink.map.uses.remove(&name.start);
            sink.early_values.entry(text).or_default().push(name.start);
            sink.early_order.push(name);
        }
    }

    #[cold]
    pub(super) fn note_value_definition(&mut self, name: Span, first: Value) {
        let text = self.text(name);
        let Some(sink) = &mut self.sink else { return };
        sink.map.definitions.insert(name.start, Definition { name, defined: Defined::Value(first) });
        for early in sink.early_values.remove(text).unwrap_or_default() {
            sink.map.uses.insert(early, name.start);
        }
    }

    /// Nothing later can define the values that have been used since `start`, but for the awaited ones.
    pub(super) fn note_undefined_values(&mut self, start: u32, awaited: &HashSet<&str>) {
        let Some(sink) = &mut self.sink else { return };
        while let Some(name) = sink.early_order.pop_if(|name| name.start >= start) {
            let text = &self.lexer.0[name.range()];
            if let Some(uses) = sink.early_values.get_mut(text).filter(|_| !awaited.contains(text)) {
                uses.pop_if(|last| *last >= start);
            }
        }
    }

    pub(super) fn note_label(&mut self, label: Span) {
        if let Some(sink) = &mut self.sink {
            sink.labels.push((self.blocks.len(), label));
        }
    }

    pub(super) fn note_block_definition(&mut self, name: Span, block: Block) {
        if let Some(sink) = &mut self.sink {
            sink.map.definitions.insert(name.start, Definition { name, defined: Defined::Block(block) });
        }
    }

    /// The region with these labels has just been left.
    pub(super) fn note_region_end(&mut self, names: &BlockNames) {
        let Some(sink) = &mut self.sink else { return };
        while let Some((_, label)) = sink.labels.pop_if(|(depth, _)| *depth > self.blocks.len()) {
            let block = names.get(&self.lexer.0[label.range()]);
            if let Some(definition) = block.and_then(|&(block, _)| self.ir.written.block_labels[block]) {
                sink.map.uses.insert(label.start, definition.start);
            }
        }
    }

    /// A name in text that cannot be read still links to its definition.
    pub(super) fn note_skipped(&mut self, token: Token) {
        match token.kind {
            TokenKind::Value => self.note_value_use(token.span),
            TokenKind::Block => self.note_label(token.span),
            _ => {}
        }
    }

    /// The item that starts with `name` has just been read, or skipped.
    pub(super) fn note_alias_definition(&mut self, name: Span) {
        let text = self.text(name);
        let Some(sink) = &mut self.sink else { return };
        let equals = self.lexer.token(name.end);
        if text.starts_with(['#', '!']) && equals.kind == TokenKind::Punctuation(b'=') {
            let start = self.lexer.token(equals.span.end).span.start;
            let defined = Defined::Alias(Span { start: start.min(self.previous_end), end: self.previous_end });
            sink.map.definitions.insert(name.start, Definition { name, defined });
            sink.map.aliases.entry(text).or_insert(name.start);
        }
    }

    pub(super) fn note_location(&mut self, keyword: Span, location: Attr) {
        let whole = self.since(keyword);
        if let Some(sink) = &mut self.sink {
            sink.map.locations.insert(whole.start, (whole, location));
        }
    }

    /// The last op of `block` has just been read, from `start` on.
    #[inline]
    pub(super) fn note_op(&mut self, block: Block, start: u32) {
        if let Some(sink) = &mut self.sink
            && let Some(op) = self.ir.last_op(block)
        {
            sink.map.extents[op] = Some(Span { start, end: self.previous_end.max(start) });
        }
    }

    /// Empty if the parser has no sink.
    pub(super) fn finish_map(&mut self) -> SyntaxMap<'c> {
        let mut map = self.sink.take().map(|sink| sink.map).unwrap_or_default();
        // A location whose alias came later has been noted as that name.
        for (_, location) in map.locations.values_mut() {
            if let Some(Entity::Attr(value)) = self.cx.as_str(*location).and_then(|name| self.aliases.get(name)) {
                *location = value;
            }
        }
        map
    }
}
