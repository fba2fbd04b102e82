//! What each `@name` stands for. The parser does not look symbols up: to it they are only attributes.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::{Token, TokenKind, read_attr};

use crate::Chunk;
use crate::text::is_punctuation;

#[derive(Clone, Copy)]
pub enum Reference {
    Defines(Op),
    Uses(Op),
    Dangles,
}

pub struct Symbols<'a, 'c> {
    chunk: &'a Chunk<'c>,
    /// By the op that they are in.
    tables: HashMap<(Option<Op>, Name), Op>,
    /// The symbols whose definitions have not been read yet.
    unnamed: HashSet<Op>,
    /// What the latest `@name` stood for, in which one after `::` is looked up.
    latest: Option<Op>,
}

impl<'a, 'c> Symbols<'a, 'c> {
    pub fn of(chunk: &'a Chunk<'c>) -> Self {
        let mut symbols = Self { chunk, tables: HashMap::new(), unnamed: HashSet::new(), latest: None };
        for &op in &chunk.ops {
            if let Some(name) = chunk.symbol_name(op) {
                symbols.tables.entry((chunk.ir.parent_op(op), name)).or_insert(op);
                symbols.unnamed.insert(op);
            }
        }
        symbols
    }

    /// Takes each symbol and string of the text in turn, with the two tokens before it. Nothing if it is no symbol.
    pub fn read(&mut self, token: Token, before: [Token; 2]) -> Option<Reference> {
        let reference = if token.kind == TokenKind::Symbol {
            self.symbol(token.span, before.iter().all(|&each| is_punctuation(each, ":")))?
        } else if is_punctuation(before[1], "=") && self.chunk.text(before[0].span).trim_matches('"') == "sym_name" {
            let name = symbol_name(&self.chunk.ir, self.chunk.text(token.span))?;
            self.definition(self.chunk.op_at(token.span.start)?, name)?
        } else {
            return None;
        };
        self.latest = match reference {
            Reference::Defines(op) | Reference::Uses(op) => Some(op),
            Reference::Dangles => None,
        };
        Some(reference)
    }

    fn symbol(&mut self, span: Span, is_nested: bool) -> Option<Reference> {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let (name, op) = (symbol_name(ir, chunk.text(span))?, chunk.op_at(span.start));
        if let Some(custom) = op.filter(|&op| !chunk.text(ir.loc(op).span).starts_with('"')) {
            if let Some(definition) = self.definition(custom, name) {
                return Some(definition);
            }
            // Some syntax writes a plain string as if it were a symbol, right after the op's name.
            let is_string = |(key, attr)| key != "sym_name" && ir.as_name(attr) == Some(name);
            if ir.inherent_attrs(custom).any(is_string) && chunk.token_after(chunk.name_span(custom).end).span == span {
                return None;
            }
        }
        let found = if is_nested {
            self.latest.and_then(|table| self.in_table(table, name))
        } else {
            self.nearest(op.or(chunk.module)?, name)
        };
        Some(found.map_or(Reference::Dangles, Reference::Uses))
    }

    /// The first mention of an op's own name in its text defines it.
    fn definition(&mut self, op: Op, name: Name) -> Option<Reference> {
        (self.chunk.ir.symbol_name(op) == Some(name) && self.unnamed.remove(&op)).then_some(Reference::Defines(op))
    }

    fn in_table(&self, table: Op, name: Name) -> Option<Op> {
        self.tables.get(&(Some(table), name)).copied()
    }

    /// An unknown op may be a table too, so each op up to the first known table is tried.
    fn nearest(&self, user: Op, name: Name) -> Option<Op> {
        for outer in self.chunk.ir.ancestors(user) {
            let found = self.in_table(outer, name);
            if found.is_some() || self.chunk.ir.has_trait(outer, Trait::SymbolTable) {
                return found;
            }
        }
        None
    }
}

/// Of `@name`, `@"name"` or `"name"`.
pub fn symbol_name(cx: &Context, written: &str) -> Option<Name> {
    match written.strip_prefix('@').unwrap_or(written) {
        quoted if quoted.starts_with('"') => cx.as_name(read_attr(cx, quoted)?),
        bare => Some(cx.name(bare)),
    }
}
