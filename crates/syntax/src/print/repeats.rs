//! Most ops print as an earlier one did but for the names of their operands, so their text is kept, with holes.

use irlab_ir::*;

use super::Printer;
use crate::backoff::Backoff;
use crate::hooks::Print;

const LONGEST_TEXT: usize = 512;

/// An op, its discardable attributes, and whether its dialect's prefix may be left out.
type Key = (OpKey, Attr, bool);

#[derive(Default)]
pub struct Repeats {
    known: Recent<Key, Known>,
    backoff: Backoff,
    /// Its buffers serve for the next op.
    spare: Known,
    /// Present while an op is written in order to be kept: each value and where its name is.
    pub written: Option<SmallVec<[(Value, Span); 4]>>,
}

#[derive(Default)]
struct Known {
    text: String,
    /// Where each operand goes.
    holes: SmallVec<[u16; 8]>,
}

impl Printer<'_, '_> {
    /// Writes what `write` would, which is an op from its name on.
    #[inline]
    pub(super) fn repeating(&mut self, op: Op, write: impl FnOnce(&mut Self)) {
        let key = self.repeats.backoff.is_due().then(|| self.repeat_key(op)).flatten();
        let Some(key) = key else { return write(self) };
        if let Some(Known { text, holes }) = self.repeats.known.get(&key) {
            self.repeats.backoff.hit();
            let mut written = 0;
            for (&hole, &operand) in holes.iter().zip(self.ir.operands(op)) {
                self.attrs.text(&text[written..hole.into()]);
                self.names.write_use(operand, &mut self.attrs);
                written = hole.into();
            }
            return self.attrs.text(&text[written..]);
        }
        self.repeats.backoff.miss();
        let start = self.out.len();
        self.repeats.written = Some(SmallVec::new());
        write(self);
        self.keep(op, key, start);
    }

    /// A hook could look at anything, so its ops are not kept.
    #[inline]
    fn repeat_key(&self, op: Op) -> Option<Key> {
        let (ir, info) = (self.ir, self.ir.info(op));
        let is_plain = ir.regions(op).is_empty() && ir.successors(op).is_empty() && info.hooks.get::<Print>().is_none();
        if !is_plain || self.aliases.is_some() || self.names.spans.is_some() || self.repeats.written.is_some() {
            return None;
        }
        Some((ir.op_key(op)?, ir.discardable_dictionary(op), self.default_mnemonic(info).is_some()))
    }

    fn keep(&mut self, op: Op, key: Key, start: usize) {
        let (written, operands) = (self.repeats.written.take().unwrap_or_default(), self.ir.operands(op));
        let out = &self.attrs.out;
        // The holes have to be the operands, in their order, and not just by chance.
        let is_new = |(position, value)| !operands[..position].contains(value);
        if !self.ir.caches_repeats
            || out.len() - start > LONGEST_TEXT
            || !written.iter().map(|(value, _)| value).eq(operands)
            || !operands.iter().enumerate().all(is_new)
        {
            return;
        }
        let mut known = std::mem::take(&mut self.repeats.spare);
        known.text.clear();
        known.holes.clear();
        let mut copied = start;
        for (_, name) in written {
            known.text.push_str(&out[copied..name.start as usize]);
            known.holes.push(known.text.len() as u16);
            copied = name.end as usize;
        }
        known.text.push_str(&out[copied..]);
        // A second line would be indented, and a name that is left would be wrong.
        if memchr::memchr2(b'\n', b'%', known.text.as_bytes()).is_none() {
            self.repeats.spare = self.repeats.known.insert(key, known).unwrap_or_default();
        }
    }
}
