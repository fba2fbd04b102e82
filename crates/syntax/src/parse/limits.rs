use std::cell::Cell;

use irlab_ir::*;

use super::Parser;

pub const MAX_INPUT_BYTES: usize = 256 << 20;
pub const MAX_NESTING: u32 = 256;
/// The generic form spells out dictionaries, signatures and regions that the custom form implies.
const GENERIC_SLACK: u32 = 16;
/// A text may stand for this many bytes, and for `EXPANSION_RATIO` more with each of its own.
const MAX_EXPANSION: u64 = 64 << 20;
const EXPANSION_RATIO: u64 = 16;
/// Reading and printing a number take more than linear time.
pub(super) const MAX_DIGITS: usize = 20_000;

rule! {
    /// irlab reads at most 256 MiB of text, so that an accidental or hostile input cannot take all memory.
    pub INPUT_SIZE = "limit.input-size", "The input is at most 256 MiB",
}

rule! {
    /// Regions, types, attributes and expressions may be nested 256 levels deep, which is far beyond real
    /// programs. Without a limit a few kilobytes of brackets would overflow the stack.
    pub NESTING = "limit.nesting", "Nesting is at most 256 levels deep",
}

rule! {
    /// One short name can stand for a great deal: an alias for its whole definition, or `%r:4000` for as many
    /// values. Written many times, it would make a small input print gigabytes. All of them together may stand
    /// for 64 MiB, and 16 times the size of the input.
    EXPANSION = "limit.expansion", "An input stands for at most 64 MiB more than 16 times its size",
}

rule! {
    /// An integer type can be millions of bits wide, so a short list of small numbers could fill all memory. So
    /// could fused locations, as each one copies those that it is made of. Such data may take 64 MiB, and 16
    /// times the size of the input.
    DATA_SIZE = "limit.data-size", "Wide constants and fused locations take at most 64 MiB",
}

rule! {
    /// Turning digits into bits takes more than linear time, so a number of a million digits would hang the
    /// parser. A number may have 20,000.
    DIGITS = "limit.digits", "An integer has at most 20,000 digits",
}

/// How many more bytes the text may stand for.
#[derive(Clone)]
pub struct Allowance {
    text: Cell<u64>,
    data: Cell<u64>,
}

impl Allowance {
    pub fn new(source: &Source, part: Span) -> Self {
        let length = part.range().len() as u64;
        // Data is interned, and so outlives its chunk: the chunks of a file have to share.
        let share = MAX_EXPANSION * length / (source.text.len() as u64).max(1);
        Self {
            text: (MAX_EXPANSION + EXPANSION_RATIO * length).into(),
            data: (share + EXPANSION_RATIO * length).into(),
        }
    }

    /// Spends as much as another has on its way from `before` to `after`, if there is so much left.
    pub fn spend_as(&mut self, before: &Self, after: &Self) -> bool {
        let rest = self.clone();
        let has_enough = spend(&rest.text, before.text.get() - after.text.get())
            .and(spend(&rest.data, before.data.get() - after.data.get()))
            .is_some();
        if has_enough {
            *self = rest;
        }
        has_enough
    }

    pub fn left(&self) -> u64 {
        self.text.get() + self.data.get()
    }
}

fn spend(left: &Cell<u64>, bytes: u64) -> Option<()> {
    left.get().checked_sub(bytes).map(|rest| left.set(rest))
}

#[derive(Clone, Copy, Default)]
pub struct Depth {
    pub now: u32,
    /// The deepest level reached since this was last reset.
    pub peak: u32,
    /// The innermost op is in generic form.
    pub is_generic: bool,
}

impl Parser<'_> {
    #[inline]
    pub(super) fn allow_text(&self, bytes: u64, span: Span) -> Result {
        spend(&self.allowance.text, bytes)
            .ok_or_else(|| self.error(&EXPANSION, span, "the input expands to more than the limit of 64 MiB"))
    }

    pub(super) fn allow_data(&self, bytes: u64, span: Span) -> Result {
        spend(&self.allowance.data, bytes)
            .ok_or_else(|| self.error(&DATA_SIZE, span, "the input's data expands to more than the limit of 64 MiB"))
    }

    /// Checks that the integer at `literal` can be read, and stored in `width` bits.
    #[inline]
    pub(super) fn allow_integer(&self, literal: Span, width: u32) -> Result {
        if literal.range().len() > MAX_DIGITS {
            return Err(self.error(&DIGITS, literal, "integer is longer than the limit of 20,000 digits"));
        }
        if width > 128 { self.allow_data(u64::from(width / 8), literal) } else { Ok(()) }
    }

    /// Checks that there is room for values that only a `%name:count` declares.
    pub(super) fn allow_guessed_values(&self, count: usize, span: Span) -> Result {
        self.allow_text(count.saturating_sub(1) as u64 * 32, span)
    }

    /// Runs `parse` one level deeper, with syntax errors counting against `rule`.
    #[inline]
    pub fn nested<T>(&mut self, rule: &'static Rule, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.reach(1, self.here())?;
        self.depth.now += 1;
        let result = self.under(rule, parse);
        self.depth.now -= 1;
        result
    }

    /// Checks that `levels` more would still be within the limit.
    #[inline]
    pub(super) fn reach(&mut self, levels: u32, span: Span) -> Result {
        let depth = self.depth.now + levels;
        self.depth.peak = self.depth.peak.max(depth);
        if depth + GENERIC_SLACK > MAX_NESTING { self.near_nesting_limit(depth, span) } else { Ok(()) }
    }

    #[cold]
    fn near_nesting_limit(&mut self, depth: u32, span: Span) -> Result {
        self.ir.written.is_near_nesting_limit = true;
        // The outermost module does not count.
        if depth <= MAX_NESTING + 1 + if self.depth.is_generic { GENERIC_SLACK } else { 0 } {
            return Ok(());
        }
        Err(self.error(&NESTING, span, format!("nesting is deeper than the limit of {MAX_NESTING} levels")))
    }
}
