//! Most lines of a program repeat an earlier one but for the names of their values. Such an op is made from the
//! earlier one, and only its names are looked up. Anything unusual about a line leaves it to the parser.

use irlab_ir::*;

use super::{Parser, ValueRef};
use crate::backoff::Backoff;

const LONGEST_LINE: usize = 512;
const MOST_LINES: usize = 4096;
const MOST_NAMES: usize = 8;

#[derive(Default)]
pub struct Repeats<'c> {
    known: HashMap<Box<[u8]>, usize>,
    ops: Vec<Known<'c>>,
    /// The line in hand without its names, and all else that its reading can depend on.
    key: Vec<u8>,
    names: SmallVec<[ValueRef; MOST_NAMES]>,
    /// Where the line in hand starts and ends, if the op on it may be remembered.
    line: Option<Span>,
    backoff: Backoff,
}

struct Known<'c> {
    op: NewOp<'c>,
    operand_types: Types,
    /// It is known to keep within the nesting limit from here.
    depth: u32,
}

/// What reading an op could change besides the op.
#[derive(Clone, Copy, PartialEq)]
pub struct Traces(usize, usize, u64);

static STOPS: [bool; 256] = {
    let (mut stops, mut bytes) = ([false; 256], b"%!#^(\r\n".as_slice());
    while let [byte, rest @ ..] = bytes {
        (stops[*byte as usize], bytes) = (true, rest);
    }
    stops
};

impl<'c> Parser<'c> {
    /// Reads the op that starts here, up to its location, if one like it has been read. Gives its index.
    #[inline]
    pub(super) fn repeated_op(&mut self) -> Option<usize> {
        self.repeats.line = None;
        if !self.repeats.backoff.is_due() || self.cx.is_classic() {
            return None;
        }
        let line = self.line_key()?;
        self.repeats.line = Some(line);
        let Some(&index) = self.repeats.known.get(&self.repeats.key[..]) else {
            self.repeats.backoff.miss();
            return None;
        };
        let Repeats { ops, names, backoff, .. } = &mut self.repeats;
        backoff.hit();
        let Known { op, operand_types, depth } = &mut ops[index];
        if self.depth.now > *depth {
            return None;
        }
        for (position, (&name, &ty)) in names.iter().zip(operand_types.iter()).enumerate() {
            let value = self.values.defined(self.lexer.0, name).filter(|&value| self.ir.type_of(value) == ty)?;
            // An affine map counts a value that is named twice only once.
            if op.operands[..position].contains(&value) {
                return None;
            }
            op.operands[position] = value;
        }
        if self.sink.is_some() {
            for name in self.repeats.names.clone() {
                self.note_value_use(name.span);
            }
        }
        self.resume_at(line.end);
        Some(index)
    }

    #[inline]
    pub(super) fn create_repeated_op(&mut self, index: usize, loc: Loc) -> Op {
        let op = &mut self.repeats.ops[index].op;
        op.loc = loc;
        self.ir.create_op(op)
    }

    /// The op is taken to end with its line, or at its location. Gives its text.
    #[inline]
    fn line_key(&mut self) -> Option<Span> {
        let (lexer, start) = (self.lexer, self.here().start as usize);
        let bytes = &lexer.0.as_bytes()[..lexer.0.len().min(start + LONGEST_LINE)];
        let Repeats { key, names, .. } = &mut self.repeats;
        key.clear();
        names.clear();
        let (mut copied, mut at) = (start, start);
        let end = loop {
            at += bytes.get(at..)?.iter().position(|&byte| STOPS[usize::from(byte)])?;
            match bytes[at] {
                b'\r' | b'\n' if bytes[at - 1] == b'{' => return None,
                b'\r' | b'\n' => break at,
                b'(' if bytes[copied..at].ends_with(b" loc") => break at - 4,
                b'(' => at += 1,
                b'%' if names.len() < MOST_NAMES => {
                    let span = Span::new(at, lexer.name_end(at));
                    key.extend_from_slice(&bytes[copied..=at]);
                    (copied, at) = (span.end as usize, span.end as usize);
                    let mut number = 0;
                    if span.range().len() == 1 {
                        return None;
                    } else if lexer.byte(at) == Some(b'#') {
                        at = lexer.name_end(at);
                        number = lexer.0[copied + 1..at].parse().ok()?;
                    }
                    names.push(ValueRef { span, number });
                }
                // An alias, which has no dot, has to be met each time to count toward the limits.
                b'!' | b'#' if lexer.0[at..lexer.name_end(at)].contains('.') => at += 1,
                _ => return None,
            }
        };
        key.extend_from_slice(&bytes[copied..end]);
        key.push(b'\n');
        key.extend_from_slice(self.default_dialect.as_bytes());
        key.push(if self.has_result_names { b'=' } else { b'\n' });
        // An optional part of the op could start with the next token.
        match *bytes[end..].trim_ascii_start() {
            // After an op such as `vector.print`, a value may be its operand or the next op's result.
            [b'%', ..] if !self.has_result_names && !key.contains(&b':') => return None,
            [sigil @ (b'%' | b'^'), first, ..] if first.is_ascii_alphanumeric() => key.push(sigil),
            [b'}', ..] => key.push(b'}'),
            [] | [b'%' | b'^', ..] => return None,
            _ => key.extend_from_slice(bytes.get(lexer.token(end as u32).span.range())?),
        }
        Some(Span::new(start, end))
    }

    #[inline]
    pub(super) fn traces(&self) -> Traces {
        Traces(
            self.ir.size(),
            self.recovery.as_ref().map_or(0, |recovery| recovery.errors.len()),
            self.allowance.left(),
        )
    }

    /// `op` has just been read, without its location. `before` is from where it started, at `start`.
    #[inline]
    pub(super) fn remember_op(&mut self, op: &NewOp<'c>, start: Span, before: Traces) {
        if self.repeats.line == Some(self.since(start)) && self.traces() == before && op.loc == start.into() {
            self.remember_line(op);
        }
    }

    fn remember_line(&mut self, op: &NewOp<'c>) {
        let Repeats { known, ops, key, names, .. } = &mut self.repeats;
        let operands = &op.operands[..];
        let is_new = |(position, value)| !operands[..position].contains(value);
        let named = names.iter().map(|&name| self.values.defined(self.lexer.0, name));
        let is_plain = named.eq(operands.iter().copied().map(Some)) && operands.iter().enumerate().all(is_new);
        if !is_plain || !self.cx.caches_repeats {
            return;
        }
        if ops.len() == MOST_LINES {
            known.clear();
            ops.clear();
        }
        known.insert(key[..].into(), ops.len());
        let operand_types = operands.iter().map(|&value| self.ir.type_of(value)).collect();
        ops.push(Known { op: op.clone(), operand_types, depth: self.depth.now });
    }
}
