//! Tells an op that irlab does not have from a slip for one that it has.

use irlab_ir::*;

use super::Parser;
use crate::forms::spelling::distance;
use crate::lexer::TokenKind;

/// Real dialects whose names look like a slip for a built-in one's.
const LOOKALIKES: &str = "emit tfl tfr tfd ttg linalgx memrefx";

/// Short names are all close to each other, and a typist rarely misses the first letter.
fn looks_misspelt(written: &str, known: &str) -> bool {
    let is_compound = written.contains(known) && written.len() >= known.len() + 2;
    let has_other_initial = known.len() <= 4 && !written.starts_with(|initial| known.contains(initial));
    distance(written, known) <= 1 + usize::from(written.len() > 5) && !is_compound && !has_other_initial
}

impl<'c> Parser<'c> {
    /// The op whose name is next, if it is to be kept as text.
    pub(super) fn text_op_name(&mut self) -> Option<&'c OpInfo> {
        let (in_sketch, written) = (self.recovery.as_ref()?.in_sketch, self.spelling());
        if !self.at_kind(TokenKind::Word) || self.known_ops.get(written).is_some_and(|known| *known.name == *written) {
            return None;
        }
        if let Some(&verdict) = self.recovery().text_ops.get(written) {
            return verdict;
        }
        let Some((prefix, mnemonic)) = written.split_once('.') else {
            let schema = &self.cx.op_info(&format!("{}.{written}", self.default_dialect)).schema;
            let is_text = schema.as_ref().map_or(in_sketch, |schema| schema.has_foreign_syntax);
            return is_text.then(|| self.cx.op_info(written));
        };
        let mut info = self.cx.op_info(written);
        let has_foreign_syntax = info.schema.as_ref().is_some_and(|schema| schema.has_foreign_syntax);
        if has_foreign_syntax {
            info = self.cx.undefined_op_info(written);
        }
        let is_text = match self.cx.dialect_of(info).map(Dialect::schema) {
            Some(dialect) => {
                has_foreign_syntax || dialect.is_partial && dialect.allows_unknown_ops && info.schema.is_none()
            }
            None => !self.is_misspelt_dialect(prefix, mnemonic),
        };
        let verdict = is_text.then_some(info);
        self.recovery().text_ops.insert(written, verdict);
        verdict
    }

    /// It is, if a known dialect with a name close to it has this op, and all else that the text takes from it.
    fn is_misspelt_dialect(&mut self, prefix: &str, mnemonic: &str) -> bool {
        if LOOKALIKES.split(' ').any(|real| real == prefix) {
            return false;
        }
        let cx = self.cx;
        let has = |dialect: &Dialect, op: &str| cx.op_info(&format!("{}.{op}", dialect.name())).schema.is_some();
        cx.dialects().any(|dialect| {
            looks_misspelt(prefix, dialect.name())
                && has(dialect, mnemonic)
                && self.outlook().mnemonics(prefix).all(|other| has(dialect, other))
        })
    }
}
