//! Reads the second half of a long text on another core.
//!
//! A second parser starts at a line in the middle, on a guess at the region that the line is in, and takes each name
//! from before it for one that is yet to be defined. Its work counts only if the first parser arrives at that line
//! in that region, and one parser would have made the same of it. Otherwise the first just goes on. So every error is
//! the first parser's.

use irlab_ir::*;

use super::Parser;
use super::regions::BlockNames;
use crate::lexer::TokenKind;

/// Less text than this does not pay for a thread.
const LEAST_BYTES: usize = 128 << 10;
/// The share of the text, from its middle on, in which a line to start at is looked for.
const SEARCHED_SHARE: usize = 16;

/// Where the text is to be divided.
#[derive(Clone, Copy)]
pub struct Division {
    /// The first op of the region, as far as the indentation tells.
    first_op: u32,
    middle_op: u32,
}

impl Division {
    pub fn of(text: &str, start: u32) -> Option<Self> {
        let length = text.len() - start as usize;
        if length < LEAST_BYTES {
            return None;
        }
        let (bytes, middle) = (text.as_bytes(), start as usize + length / 2);
        let later_lines = memchr::memchr_iter(b'\n', &bytes[middle..]).map(|end| middle + end + 1);
        let mut later_ops = later_lines.filter_map(|line| op_on_line(bytes, line));
        let first = later_ops.next()?;
        let nearby = later_ops.take_while(|&(_, op)| op < middle + length / SEARCHED_SHARE);
        let (indent, middle_op) = nearby.fold(first, Ord::min);

        let earlier = &bytes[start as usize..middle_op - indent];
        if indent == 0 {
            // No line ends such a region, so its first op is found sooner from the start.
            let mut lines = [0].into_iter().chain(memchr::memchr_iter(b'\n', earlier).map(|end| end + 1));
            let (_, first_op) =
                lines.find_map(|line| op_on_line(bytes, start as usize + line).filter(|op| op.0 == 0))?;
            return Some(Self { first_op: first_op as u32, middle_op: middle_op as u32 });
        }
        let earlier_lines = memchr::memrchr_iter(b'\n', earlier).map(|end| end + 1).chain([0]);
        let earlier_ops = earlier_lines.filter_map(|line| op_on_line(bytes, start as usize + line));
        let in_region = earlier_ops.take_while(|&(other, _)| other >= indent);
        let (_, first_op) = in_region.filter(|&(other, _)| other == indent).last()?;
        Some(Self { first_op: first_op as u32, middle_op: middle_op as u32 })
    }
}

/// The indentation of the line and the start of its text, if an op could start there.
fn op_on_line(bytes: &[u8], line: usize) -> Option<(usize, usize)> {
    let indent = bytes[line..].iter().position(|byte| !matches!(byte, b' ' | b'\t'))?;
    let first = bytes[line + indent];
    (first.is_ascii_alphabetic() || matches!(first, b'%' | b'"')).then_some((indent, line + indent))
}

impl<'c> Parser<'c> {
    #[inline]
    pub(super) fn is_at_divided_region(&self) -> bool {
        self.cx.has_second_core() && self.division.is_some_and(|division| division.first_op == self.here().start)
    }

    /// Reads on from the first op of `block`, for as far as two cores help. Gives the block that it has come to.
    #[cold]
    pub(super) fn read_in_halves(&mut self, block: Block, is_top_level: bool) -> Result<Block> {
        let (Some(division), Some(region)) = (self.division.take(), self.ir.block_region(block)) else {
            return Ok(block);
        };
        let (mut other, allowance) = (self.second_parser(division.middle_op), self.allowance.clone());
        let (reached, other) = side_by_side(
            || self.read_until(division.middle_op, block, is_top_level),
            move || {
                let (region, first) = (other.ir.create_region(), other.ir.create_block());
                other.ir.append_block(region, first);
                other.read_until(u32::MAX, first, is_top_level).is_ok().then_some((other, first))
            },
        );
        let reached = reached?;
        let is_there = self.here().start == division.middle_op;
        if let Some((other, first)) = other.filter(|_| is_there) {
            self.adopt(other, first, reached, &allowance);
        }
        Ok(self.ir.last_block(region).unwrap_or(reached))
    }

    fn second_parser(&self, start: u32) -> Self {
        let mut other = Self::new(self.cx, self.ir.source, Span::new(start as usize, self.lexer.0.len()));
        (other.default_dialect, other.depth) = (self.default_dialect, self.depth);
        (other.aliases, other.allowance) = (self.aliases.clone(), self.allowance.clone());
        other.aliases.early_locations.clear();
        other.blocks.push(BlockNames::new());
        other.reserve(self.reserved / 2);
        other
    }

    /// Reads ops and blocks up to `stop`, the end of their region, or an item of the file that is no op.
    fn read_until(&mut self, stop: u32, mut block: Block, is_top_level: bool) -> Result<Block> {
        while self.here().start < stop && !self.is_after_ops() {
            match self.ir.block_region(block) {
                _ if is_top_level => self.top_level_op(block)?,
                Some(region) if self.at_kind(TokenKind::Block) => block = self.block_header(region)?,
                _ => self.op(block)?,
            }
        }
        Ok(block)
    }

    fn is_after_ops(&self) -> bool {
        use TokenKind::*;
        matches!(self.token.kind, End | Hash | Bang | MetadataStart | Punctuation(b'}'))
    }

    /// Goes on where `other` has stopped, unless the two halves have something between them that only one parser can
    /// settle. `other` has read into `from`, and began with `allowance`.
    fn adopt(&mut self, mut other: Self, from: Block, to: Block, allowance: &super::limits::Allowance) {
        let both_have_notes = !self.notes.is_empty() && !other.notes.is_empty();
        let agrees = |(number, attr): (&u64, &Attr)| self.distinct.get(number).is_none_or(|known| known == attr);
        let its_names_end = other.values.mark() == 0 || other.at("}") || other.at_kind(TokenKind::End);
        if both_have_notes || !other.distinct.iter().all(agrees) || !its_names_end {
            return;
        }
        let Some(values) = self.values_for(&other) else { return };
        let Some(labels) = self.labels_for(&other) else { return };
        if !self.allowance.spend_as(allowance, &other.allowance) {
            return;
        }
        self.notes.append(&mut other.notes);
        self.distinct.extend(other.distinct);
        self.aliases.early_locations.append(&mut other.aliases.early_locations);
        self.resume_at(other.previous_end);
        drop(other.values);
        let shift = self.ir.append(other.ir, from, to);
        for (placeholder, value) in values {
            self.ir.take_over_uses(shift.value(placeholder), value);
        }
        for (label, own, theirs) in labels {
            let theirs = shift.block(theirs);
            self.ir.take_over_block_uses(theirs, own);
            if self.ir.block_region(own).is_none() {
                self.ir.take_over_block_uses(own, theirs);
                self.blocks.last_mut().expect("an op is in a region").remove(label);
            }
        }
    }

    /// Each label that both halves name, with the block that each has for it. Nothing unless every label that `other`
    /// names is defined just once.
    fn labels_for(&self, other: &Self) -> Option<Vec<(&'c str, Block, Block)>> {
        let mut shared = Vec::new();
        for (&label, &(theirs, _)) in other.blocks.last()? {
            let own = self.blocks.last()?.get(label).map(|&(block, _)| block);
            let is_defined_here = own.is_some_and(|own| self.ir.block_region(own).is_some());
            if is_defined_here == other.ir.block_region(theirs).is_some() {
                return None;
            }
            shared.extend(own.map(|own| (label, own, theirs)));
        }
        Some(shared)
    }
}
