//! Slips in the op names of a user's dialect that may have more ops than its files define.

use irlab_ir::{Diagnostic, Error, Ir, Op, rule};
use irlab_syntax::forms::spelling::distance;

rule! {
    /// A dialect that has parts in C++ may have ops that its files do not define, so an unknown op of it is accepted
    /// unchecked. But a name that lacks or adds one letter of a defined one, or swaps two, is more likely to be a
    /// mistake.
    MISSPELT_OP = "dialect.misspelt-op", "An op's name is spelt as in its definition",
}

/// Shorter names that differ by a letter are often different ops, as `add` and `addi` are.
const SHORTEST_NAME: usize = 6;

/// A warning about an op without a definition.
pub(crate) fn warning(ir: &Ir, op: Op) -> Option<Error> {
    let dialect = ir.dialect_of(ir.info(op)).filter(|dialect| dialect.is_loaded())?;
    let written = ir.op_name(op);
    let (prefix, mnemonic) = written.split_once('.')?;
    let mut defined = dialect.schema().ops.iter().map(|(name, _)| name);
    if defined.clone().any(|name| name == mnemonic) {
        return None;
    }
    let meant = defined.find(|name| is_slip(mnemonic, name))?;
    let message = format!("the files of the dialect do not define '{written}', so it was not checked");
    Some(Diagnostic::error(&MISSPELT_OP, ir.loc(op), message).help(format!("Did you mean `{prefix}.{meant}`?")))
}

fn is_slip(written: &str, defined: &str) -> bool {
    if written.len() != defined.len() {
        return written.len() >= SHORTEST_NAME && distance(defined, written) == 1;
    }
    let (written, defined) = (written.as_bytes(), defined.as_bytes());
    let Some(at) = written.iter().zip(defined).position(|(one, other)| one != other) else { return false };
    match (&written[at..], &defined[at..]) {
        ([a, b, rest @ ..], [c, d, others @ ..]) => a == d && b == c && rest == others,
        _ => false,
    }
}
