//! Regions, blocks and block names.

use irlab_ir::schema::{BlockCount, Trait};
use irlab_ir::*;

use super::{Argument, Delimiter, Parser};
use crate::lexer::TokenKind;

rule! {
    /// A region is a list of blocks in `{ }`. A block starts with a label, its arguments and a colon:
    /// `^name(%x: i32):`. The first block needs no label, and must have none if the op's own syntax has
    /// already named its arguments.
    REGION_SYNTAX = "syntax.region", "A region and its block labels are well formed",
    bad: "func.func @f() {\n  cf.br ^next\n^next\n  return\n}",
    good: "func.func @f() {\n  cf.br ^next\n^next:\n  return\n}",
}

rule! {
    /// A branch names its target by a label, which is local to the region. The block may come later in the
    /// text, but it must be in the same region: control cannot jump into or out of one.
    UNDEFINED_BLOCK = "block.undefined", "A branch goes to a block of its own region",
    bad: "func.func @f() {\n  cf.br ^exit\n^end:\n  return\n}",
    good: "func.func @f() {\n  cf.br ^end\n^end:\n  return\n}",
}

rule! {
    /// A label names one block in its region. With two of a name, a branch to it could mean either.
    REDEFINED_BLOCK = "block.redefinition", "A label is defined once in its region",
    bad: "func.func @f() {\n  cf.br ^a\n^a:\n  cf.br ^a\n^a:\n  return\n}",
    good: "func.func @f() {\n  cf.br ^a\n^a:\n  cf.br ^b\n^b:\n  return\n}",
}

/// The labels of one region, each with its first mention. A block is defined once it is in the region.
pub type BlockNames<'c> = HashMap<&'c str, (Block, Span)>;

impl Parser<'_> {
    /// `{ blocks }`, whose entry block has the arguments that the op has declared.
    pub fn region(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.nested(&REGION_SYNTAX, |p| {
            p.expect_in("{", " to begin a region")?;
            let region = p.ir.create_region();
            if !arguments.is_empty() || !p.at("}") {
                let mark = p.values.mark();
                p.blocks.push(BlockNames::new());
                let result = p.region_blocks(region, arguments);
                p.values.leave(mark);
                let undefined = p.undefined_blocks();
                result?;
                if let Some(errors) = undefined.into_iter().rev().reduce(|later, error| error.followed_by(later)) {
                    return Err(errors);
                }
            }
            p.advance();
            Ok(region)
        })
    }

    /// Reads a region and adds it to `op`, with the block and the terminator that its syntax may leave out.
    pub fn add_region(&mut self, op: &mut NewOp, arguments: &[Argument]) -> Result<Region> {
        let region = self.region(arguments)?;
        self.complete_region(op, region);
        op.regions.push(region);
        Ok(region)
    }

    pub(super) fn complete_region(&mut self, op: &NewOp, region: Region) {
        let ir = &mut self.ir;
        if op.info.has(Trait::SingleBlock) && ir.entry_block(region).is_none() {
            let block = ir.create_block();
            ir.append_block(region, block);
        }
        let terminator = op.info.schema.as_ref().and_then(|schema| schema.terminator.as_ref());
        let Some((name, block)) = terminator.zip(ir.last_block(region)) else { return };
        if ir.last_op(block).is_some_and(|last| ir.has_trait(last, Trait::Terminator)) {
            return;
        }
        let mut new = ir.new_op(name, op.loc);
        for declared in new.info.schema.iter().flat_map(|schema| &schema.regions) {
            if declared.blocks == BlockCount::One && !declared.variadic {
                let (region, block) = (ir.create_region(), ir.create_block());
                ir.append_block(region, block);
                new.regions.push(region);
            }
        }
        let terminator = ir.create_op(&new);
        ir.append_op(block, terminator);
    }

    /// Ends the innermost region's labels, with an error for each that was never defined.
    pub(super) fn undefined_blocks(&mut self) -> Vec<Error> {
        let mentioned = self.blocks.pop().unwrap_or_default().into_values();
        let mut spans: Vec<_> =
            mentioned.filter(|&(block, _)| self.ir.block_region(block).is_none()).map(|(_, span)| span).collect();
        spans.sort_unstable_by_key(|span| span.start);
        spans
            .into_iter()
            .map(|span| Diagnostic::error(&UNDEFINED_BLOCK, span, "reference to an undefined block"))
            .collect()
    }

    fn region_blocks(&mut self, region: Region, arguments: &[Argument]) -> Result {
        let named = if arguments.first().is_some_and(Argument::is_named) { arguments } else { &[] };
        let entry = if !self.at_kind(TokenKind::Block) {
            let entry = self.ir.create_block();
            self.ir.append_block(region, entry);
            for argument in named {
                self.check_fresh(argument.name)?;
                self.block_argument(entry, argument.name, argument.ty, argument.location)?;
            }
            entry
        } else if named.is_empty() {
            self.block_header(region)?
        } else {
            return Err(self.error_here("invalid block name in region with named arguments"));
        };
        self.block_ops(entry)?;
        if !arguments.is_empty() && self.ir.arguments(entry).len() > arguments.len() {
            return Err(self.error_here("entry block arguments were already defined"));
        }
        while !self.at("}") {
            let block = self.block_header(region)?;
            self.block_ops(block)?;
        }
        Ok(())
    }

    fn block_ops(&mut self, block: Block) -> Result {
        while !self.at_kind(TokenKind::Block) && !self.at("}") {
            self.op(block)?;
        }
        Ok(())
    }

    fn block_argument(&mut self, block: Block, span: Span, ty: Type, attr: Option<Attr>) -> Result {
        let value = self.ir.add_argument(block, ty, Loc { span, attr });
        self.define(span, value, 1)
    }

    fn block_header(&mut self, region: Region) -> Result<Block> {
        let label = self.here();
        let block = self.successor()?;
        if self.ir.block_region(block).is_some() {
            return Err(self.error(&REDEFINED_BLOCK, label, format!("redefinition of block '{}'", self.text(label))));
        }
        self.ir.append_block(region, block);
        if self.at("(") {
            self.delimited(Delimiter::Parens, "", |p| {
                let name = p.operand()?;
                p.expect_in(":", " and type for SSA operand")?;
                let (ty, location) = (p.ty()?, p.trailing_location()?);
                p.block_argument(block, name.span, ty, location)
            })?;
        }
        self.expect_in(":", " after block name").map(|()| block)
    }

    /// `^name`
    pub fn successor(&mut self) -> Result<Block> {
        let span = self.expect_kind(TokenKind::Block, "expected block name")?;
        let name = self.text(span);
        let names = self.blocks.last_mut().expect("an op is in a region");
        Ok(names.entry(name).or_insert_with(|| (self.ir.create_block(), span)).0)
    }
}
