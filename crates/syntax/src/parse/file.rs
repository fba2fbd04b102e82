use irlab_ir::*;

use super::Parser;
use super::regions::BlockNames;
use crate::lexer::TokenKind;

pub struct Parsed<'c> {
    pub ir: Ir<'c>,
    /// The file's one module, or a new one around its ops. Missing if there was an error.
    pub module: Option<Op>,
    pub errors: Vec<Error>,
    /// The edits that turn classic text into current text.
    pub respellings: Vec<Edit>,
}

/// Parses one part of a source. Positions count from the start of the whole source.
pub fn parse<'c>(cx: &'c Context, source: &'c Source<'c>, part: Span) -> Parsed<'c> {
    let mut parser = Parser::new(cx, source, part);
    let (module, errors) = match parser.file() {
        Ok(module) => (Some(module), Vec::new()),
        Err(errors) => (None, errors),
    };
    Parsed { ir: parser.ir, module, errors, respellings: parser.respellings }
}

/// Reads a text that is exactly one attribute or type.
pub fn read_attr(cx: &Context, text: &str) -> Option<Attr> {
    let source = Source::new("", text);
    let mut parser = Parser::new(cx, &source, source.content());
    parser.attr().ok().filter(|_| parser.at_kind(TokenKind::End))
}

impl Parser<'_> {
    fn file(&mut self) -> Result<Op, Vec<Error>> {
        let (region, block) = (self.ir.create_region(), self.ir.create_block());
        self.ir.append_block(region, block);
        let wrapper = self.ir.create_op(&self.ir.new_op("builtin.module", Loc::NOWHERE).regions(&[region]));
        self.blocks.push(BlockNames::new());
        while !self.at_kind(TokenKind::End) {
            let item = match self.token.kind {
                TokenKind::Hash | TokenKind::Bang => self.alias_definition(),
                TokenKind::MetadataStart => self.file_metadata(),
                _ => self.op(block),
            };
            item.map_err(|error| vec![error])?;
        }
        let none = |errors: Vec<Error>| if errors.is_empty() { Ok(()) } else { Err(errors) };
        none(self.undefined_values())?;
        self.resolve_early_locations(wrapper).map_err(|error| vec![error])?;
        none(self.undefined_blocks())?;
        let only =
            self.ir.first_op(block).filter(|&op| self.ir.next_op(op).is_none() && self.ir.is(op, "builtin.module"));
        only.inspect(|&module| self.ir.detach_op(module));
        Ok(only.unwrap_or(wrapper))
    }
}
