use irlab_ir::*;

use super::Parser;

pub const MAX_INPUT_BYTES: usize = 256 << 20;
pub const MAX_NESTING: u32 = 256;

rule! {
    /// irlab reads at most 256 MiB of text, so that an accidental or hostile input cannot take all memory.
    pub INPUT_SIZE = "limit.input-size", "The input is at most 256 MiB",
}

rule! {
    /// Regions, types, attributes and expressions may be nested 256 levels deep, which is far beyond real
    /// programs. Without a limit a few kilobytes of brackets would overflow the stack.
    pub NESTING = "limit.nesting", "Nesting is at most 256 levels deep",
}

#[derive(Clone, Copy, Default)]
pub struct Depth {
    now: u32,
    /// The deepest level reached since this was last reset.
    pub peak: u32,
}

impl Parser<'_> {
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
        if self.depth.now + levels > MAX_NESTING {
            return Err(self.error(
                &NESTING,
                span,
                format!("nesting is deeper than the limit of {MAX_NESTING} levels"),
            ));
        }
        self.depth.peak = self.depth.peak.max(self.depth.now + levels);
        Ok(())
    }
}
