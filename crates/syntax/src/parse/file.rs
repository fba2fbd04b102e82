use irlab_ir::*;

use super::ahead::Division;
use super::recovery::Recovery;
use super::regions::BlockNames;
use super::{Parser, SyntaxMap};
use crate::lexer::TokenKind;

const MOST_RESERVED_OPS: usize = 1 << 20;

pub struct Parsed<'c> {
    pub ir: Ir<'c>,
    /// The file's one module, or a new one around its ops. Missing if the parser stopped at an error.
    pub module: Option<Op>,
    pub errors: Vec<Error>,
    /// The edits that turn classic text into current text.
    pub respellings: Vec<Edit>,
}

/// Parses one part of a source, and stops where `mlir-opt` does. Positions count from the start of the whole source.
pub fn parse<'c>(cx: &'c Context, source: &'c Source<'c>, part: Span) -> Parsed<'c> {
    let mut parser = Parser::new(cx, source, part);
    // The classic edition and unknown dialects make the reading of an op depend on all that came before it.
    if cx.has_second_core() && !cx.is_classic() && !cx.trusts_unknown_dialects {
        parser.division = Division::of(parser.lexer.0, part.start);
    }
    let result = parser.file();
    parser.finish(result)
}

/// The same, but it goes on after an error, and keeps ops of unknown dialects as text. Only a limit stops it.
pub fn parse_recovering<'c>(cx: &'c Context, source: &'c Source<'c>, part: Span) -> Parsed<'c> {
    read_recovering(cx, source, part, false).0
}

/// The same, with a map of where each op and name is written.
pub fn parse_mapped<'c>(cx: &'c Context, source: &'c Source<'c>, part: Span) -> (Parsed<'c>, SyntaxMap<'c>) {
    read_recovering(cx, source, part, true)
}

fn read_recovering<'c>(
    cx: &'c Context,
    source: &'c Source<'c>,
    part: Span,
    has_sink: bool,
) -> (Parsed<'c>, SyntaxMap<'c>) {
    let read = |trusts_indentation| {
        let mut parser = Parser::new(cx, source, part);
        parser.recovery = Some(Box::new(Recovery { trusts_indentation, ..Recovery::default() }));
        parser.sink = has_sink.then(Box::default);
        let result = parser.file();
        parser.keep_aliases();
        let map = parser.finish_map();
        (parser.recovery().is_unbalanced, (parser.finish(result), map))
    };
    let (is_unbalanced, first) = read(false);
    // The indentation may be no guide at all, so it has to prove itself.
    let second = is_unbalanced.then(|| read(true).1);
    second.filter(|(second, _)| (1..=first.0.errors.len()).contains(&second.errors.len())).unwrap_or(first)
}

/// Reads a text that is exactly one attribute or type.
pub fn read_attr(cx: &Context, text: &str) -> Option<Attr> {
    let source = Source::new("", text);
    let mut parser = Parser::new(cx, &source, source.content());
    parser.attr().ok().filter(|_| parser.at_kind(TokenKind::End))
}

impl<'c> Parser<'c> {
    fn finish(mut self, result: Result<Op, Vec<Error>>) -> Parsed<'c> {
        self.respellings.order_by_key(|edit| (edit.start, edit.end));
        // What was read twice after an error is respelt once.
        self.respellings.dedup();
        let module = result.as_ref().ok().copied();
        let recovered = self.recovery.map(|recovery| recovery.errors).unwrap_or_default();
        let errors: Vec<_> = recovered.into_iter().chain(result.err().unwrap_or_default()).collect();
        self.ir.written.has_errors = !errors.is_empty();
        Parsed { ir: self.ir, module, errors, respellings: self.respellings }
    }

    fn file(&mut self) -> Result<Op, Vec<Error>> {
        let text = &self.lexer.0.as_bytes()[self.start as usize..];
        let ops = memchr::memchr_iter(b'\n', text).count().min(text.len() / 16).min(MOST_RESERVED_OPS);
        self.reserve(ops);
        let (region, block) = (self.ir.create_region(), self.ir.create_block());
        self.ir.append_block(region, block);
        let wrapper = self.ir.create_op(&self.ir.new_op("builtin.module", Loc::NOWHERE).regions(&[region]));
        self.blocks.push(BlockNames::new());
        while !self.at_kind(TokenKind::End) {
            self.top_level_item(block).map_err(|error| vec![error])?;
        }
        let undefined = self.undefined_values(0, &HashSet::new());
        self.recover_all(undefined)?;
        self.resolve_early_locations(wrapper).map_err(|error| vec![error])?;
        let undefined = self.undefined_blocks(region);
        self.recover_all(undefined)?;
        let only =
            self.ir.first_op(block).filter(|&op| self.ir.next_op(op).is_none() && self.ir.is(op, "builtin.module"));
        only.inspect(|&module| self.ir.detach_op(module));
        Ok(only.unwrap_or(wrapper))
    }

    pub(super) fn reserve(&mut self, ops: usize) {
        self.reserved = ops;
        self.ir.reserve(ops);
        self.values.reserve(ops);
    }

    fn top_level_item(&mut self, block: Block) -> Result {
        let start = self.here();
        let result = match self.token.kind {
            TokenKind::Hash | TokenKind::Bang => self.alias_definition(),
            TokenKind::MetadataStart => self.file_metadata(),
            TokenKind::Punctuation(b'}') if self.recovery.is_some() => {
                self.spare_brace();
                Ok(())
            }
            _ if self.is_at_divided_region() => return self.read_in_halves(block, true).map(drop),
            _ => return self.top_level_op(block),
        };
        result.or_else(|error| self.skip_item(start, error))?;
        self.note_alias_definition(start);
        Ok(())
    }

    /// Any op but a module is printed inside one, and counts as that deep.
    pub(super) fn top_level_op(&mut self, block: Block) -> Result {
        let is_module = matches!(self.spelling(), "module" | "builtin.module" | "\"builtin.module\"");
        self.depth.now = u32::from(!is_module);
        let result = self.op(block);
        self.depth.now = 0;
        result
    }

    pub(super) fn recover_all(&mut self, errors: Vec<Error>) -> Result<(), Vec<Error>> {
        match &mut self.recovery {
            Some(recovery) => recovery.errors.extend(errors),
            None if errors.is_empty() => {}
            None => return Err(errors),
        }
        Ok(())
    }
}
