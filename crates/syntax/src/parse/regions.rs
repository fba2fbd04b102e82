//! Regions, blocks and block names.

use irlab_ir::schema::{BlockCount, Trait};
use irlab_ir::*;

use super::values::fresh_name;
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
        let open = self.here();
        self.under(&REGION_SYNTAX, |p| p.expect_in("{", " to begin a region"))?;
        self.region_after(open, arguments)
    }

    pub(super) fn region_after(&mut self, open: Span, arguments: &[Argument]) -> Result<Region> {
        let owner = self.recovery.as_ref().map_or(0, |recovery| recovery.op_start);
        let region = self.ir.create_region();
        self.nested(&REGION_SYNTAX, |p| {
            if arguments.is_empty() && p.at_region_end(owner) {
                return Ok(());
            }
            let mark = p.values.mark();
            p.blocks.push(BlockNames::new());
            let result = p.region_blocks(region, arguments, owner);
            p.values.leave(mark);
            let undefined = p.undefined_blocks(region);
            result?;
            let errors = p.recover_all(undefined).err().unwrap_or_default();
            errors.into_iter().rev().reduce(|later, error| error.followed_by(later)).map_or(Ok(()), Err)
        })?;
        if self.recovery.is_none() {
            self.advance();
            return Ok(region);
        }
        self.recovering_close_region(owner, open);
        let span = self.since(open);
        self.recovery().regions.push((span, region));
        Ok(region)
    }

    #[inline]
    fn at_region_end(&mut self, owner: u32) -> bool {
        if self.recovery.is_some() { self.recovering_at_region_end(owner) } else { self.at("}") }
    }

    /// Reads a region and adds it to `op`, with the block and the terminator that its syntax may leave out.
    pub fn add_region(&mut self, op: &mut NewOp, arguments: &[Argument]) -> Result<Region> {
        let region = self.region(arguments)?;
        self.complete_region(op, region);
        op.regions.push(region);
        Ok(region)
    }

    pub fn complete_region(&mut self, op: &NewOp, region: Region) {
        let ir = &mut self.ir;
        if op.info.has(Trait::SingleBlock) && ir.entry_block(region).is_none() {
            let block = ir.create_block();
            ir.append_block(region, block);
        }
        let terminator = op.info.schema.as_ref().and_then(|schema| schema.terminator.as_ref());
        let Some((name, block)) = terminator.zip(ir.last_block(region)) else { return };
        let ends_block =
            |last| ir.has_trait(last, Trait::Terminator) || ir.is(last, name) || ir.written.suspects.contains(&last);
        if ir.last_op(block).is_some_and(ends_block) {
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

    /// Ends the labels of the innermost region, with an error for each that was never defined.
    pub(super) fn undefined_blocks(&mut self, region: Region) -> Vec<Error> {
        let names = self.blocks.pop().unwrap_or_default();
        self.note_region_end(&names);
        let mentioned = names.into_values();
        let mut undefined: Vec<_> = mentioned.filter(|&(block, _)| self.ir.block_region(block).is_none()).collect();
        undefined.order_by_key(|(_, span)| span.start);
        let error = |(block, span)| {
            let branches: Vec<_> = self.ir.block_uses(block).map(|branch| branch.op).collect();
            self.ir.written.suspects.extend(branches);
            Diagnostic::error(&UNDEFINED_BLOCK, span, "reference to an undefined block")
                .clue(Clue::UndefinedBlock(region))
        };
        undefined.into_iter().map(error).collect()
    }

    fn region_blocks(&mut self, region: Region, arguments: &[Argument], owner: u32) -> Result {
        let named = if arguments.first().is_some_and(Argument::is_named) { arguments } else { &[] };
        let has_label = self.at_kind(TokenKind::Block);
        if has_label && !named.is_empty() {
            let error = self.error_here("invalid block name in region with named arguments");
            self.recover(
                error.help("The op has already named the first block's arguments, so that block cannot have a label."),
            )?;
        }
        if !has_label || !named.is_empty() {
            let entry = self.ir.create_block();
            self.ir.append_block(region, entry);
            for argument in named {
                if !argument.is_named() {
                    self.ir.add_argument(entry, argument.ty, argument.name.into());
                    continue;
                }
                self.block_argument(entry, argument.name, argument.ty, argument.location, true)?;
            }
            if has_label {
                self.stand_in_terminator(entry);
            }
        }
        let entry = self.ir.entry_block(region).map_or_else(|| self.block_header(region), Ok)?;
        let has_spare_arguments = !arguments.is_empty() && self.ir.arguments(entry).len() > arguments.len();
        let is_divided = self.is_at_divided_region() && !has_spare_arguments;
        let current = if is_divided { self.read_in_halves(entry, false)? } else { entry };
        self.block_ops(current, owner)?;
        if has_spare_arguments {
            self.recover(self.error_here("entry block arguments were already defined"))?;
        }
        while !self.at_region_end(owner) {
            let block = self.block_header(region)?;
            self.block_ops(block, owner)?;
        }
        Ok(())
    }

    fn block_ops(&mut self, block: Block, owner: u32) -> Result {
        while !self.at_region_end(owner) && !self.at_kind(TokenKind::Block) {
            self.op(block)?;
        }
        Ok(())
    }

    fn block_argument(&mut self, block: Block, span: Span, ty: Type, attr: Option<Attr>, is_declared: bool) -> Result {
        let value = self.ir.add_argument(block, ty, Loc { span, attr });
        if is_declared { self.define_fresh(span, value) } else { self.define(span, value, 1) }
    }

    pub(super) fn block_header(&mut self, region: Region) -> Result<Block> {
        let label = self.here();
        let mut block = self.successor()?;
        if let Some(first) = self.ir.written.block_labels[block] {
            let error = self.error(&REDEFINED_BLOCK, label, format!("redefinition of block '{}'", self.text(label)));
            let rename = label.replace(fresh_name(self.text(label)));
            self.recover(error.label(first, "first defined here").guess("Give it a label of its own", [rename]))?;
            block = self.ir.create_block();
        }
        self.ir.append_block(region, block);
        self.ir.written.block_labels[block] = Some(label);
        self.note_block_definition(label, block);
        if let Err(error) = self.block_arguments(block) {
            self.recover(error)?;
            self.skip_block_header(block, label)?;
        }
        Ok(block)
    }

    fn block_arguments(&mut self, block: Block) -> Result {
        if self.at("(") {
            self.delimited(Delimiter::Parens, "", |p| {
                let name = p.operand()?;
                p.expect_in(":", " and type for SSA operand")?;
                let (ty, location) = (p.ty()?, p.trailing_location()?);
                p.block_argument(block, name.span, ty, location, false)
            })?;
        }
        self.expect_in(":", " after block name")
    }

    /// `^name`
    pub fn successor(&mut self) -> Result<Block> {
        let span = self.expect_kind(TokenKind::Block, "expected block name")?;
        self.note_label(span);
        let name = self.text(span);
        let names = self.blocks.last_mut().expect("an op is in a region");
        Ok(names.entry(name).or_insert_with(|| (self.ir.create_block(), span)).0)
    }
}
