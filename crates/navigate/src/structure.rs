//! The outline, and what can be folded.

use irlab_ir::*;
use irlab_protocol::navigation::{OutlineItem, Structure};
use irlab_syntax::TokenKind;

use crate::{Chunk, Document, Target, clip};

impl Document<'_> {
    pub fn structure(&self) -> Structure {
        let mut structure = Structure::default();
        for chunk in self.chunks() {
            structure.folds.extend(chunk.folds().into_iter().map(|fold| self.extent(fold)));
            structure.outline.extend(self.outline(chunk));
        }
        structure
    }

    fn outline(&self, chunk: &Chunk) -> Vec<OutlineItem> {
        let (ir, names) = (&chunk.ir, chunk.names());
        let definitions = names.mentions.iter().filter(|&&mention| names.is_definition(mention));
        let symbols = definitions.filter_map(|&mention| match names.of(mention).target {
            Target::Symbol(op) => Some((op, mention.span)),
            _ => None,
        });
        let item = |(op, name)| OutlineItem {
            name: clip(&chunk.spelling(name), 200),
            detail: clip(&chunk.symbol_detail(op), 120),
            depth: ir.ancestors(op).skip(1).filter(|&outer| ir.symbol_name(outer).is_some()).count() as u32,
            place: self.extent(name),
        };
        symbols.map(item).collect()
    }
}

impl Chunk<'_> {
    /// A function's type, or else the op's name.
    pub fn symbol_detail(&self, op: Op) -> String {
        self.ir.attr(op, "function_type").map_or_else(|| self.op_name(op).into(), |ty| self.ir.show(ty).to_string())
    }

    fn folds(&self) -> Vec<Span> {
        let mut folds = [self.brace_folds(), self.block_folds(), self.alias_folds()].concat();
        folds.retain(|&fold| fold.start < fold.end && self.spans_lines(fold));
        folds.order_by_key(|fold| fold.start);
        folds.dedup_by_key(|fold| self.line(fold.start));
        folds
    }

    /// Braces are paired within an op, so that a missing one spoils no other fold.
    fn brace_folds(&self) -> Vec<Span> {
        let (mut folds, mut open) = (Vec::new(), HashMap::<Option<Op>, SmallVec<[u32; 2]>>::new());
        for token in self.tokens(self.span) {
            let op = || self.op_at(token.span.start);
            match token.kind {
                TokenKind::Punctuation(b'{') | TokenKind::MetadataStart => {
                    open.entry(op()).or_default().push(token.span.end)
                }
                TokenKind::Punctuation(b'}') | TokenKind::MetadataEnd => {
                    let start = open.get_mut(&op()).and_then(SmallVec::pop);
                    folds.extend(start.map(|start| Span { start, end: token.span.start }));
                }
                _ => {}
            }
        }
        folds
    }

    fn block_folds(&self) -> Vec<Span> {
        let fold = |block: Block, label: Span| {
            let last = self.ir.ops(block).filter_map(|op| self.extent(op)).last()?;
            Some(Span { start: self.line(label.start).end, end: last.end })
        };
        let named = self.names().named.iter();
        named
            .filter_map(
                |named| if let Target::Block(block) = named.target { fold(block, named.definition?) } else { None },
            )
            .collect()
    }

    /// A dump may end with thousands of locations, which fold as one.
    fn alias_folds(&self) -> Vec<Span> {
        let (names, mut runs) = (self.names(), Vec::<Span>::new());
        for &mention in names.mentions.iter().filter(|&&mention| names.is_definition(mention)) {
            let Target::Alias(body) = names.of(mention).target else { continue };
            match runs.last_mut() {
                Some(run) if self.token_after(run.end).span == mention.span => run.end = body.end,
                _ => runs.push(Span { start: self.line(mention.span.start).end, end: body.end }),
            }
        }
        runs
    }
}
