//! Pieces of custom syntax that several of these dialects have.

use irlab_ir::*;
use irlab_syntax::rules::INPUT_SIZE;
use irlab_syntax::{Delimiter, Parser, ValueRef};

/// A number in the text can ask for any number of results.
const MOST_RESULTS: i64 = 1 << 20;

/// Adds a dictionary to `op`, if there is one. The verifier checks it, as in TensorFlow, and not the parser.
pub fn unchecked_attrs(p: &mut Parser, op: &mut NewOp) -> Result {
    let cx = p.cx;
    for entry in p.optional_entries()? {
        match op.info.slot(cx.name_str(entry.name)) {
            Some(slot) => op.slots[slot] = Some(entry.value),
            None => {
                op.discardable.retain(|earlier| earlier.name != entry.name);
                op.discardable.push(entry);
            }
        }
    }
    Ok(())
}

pub fn optional_operands(p: &mut Parser, delimiter: Delimiter) -> Result<Vec<ValueRef>> {
    if p.at(delimiter.pair().0) { p.operands_in(delimiter) } else { Ok(Vec::new()) }
}

/// Reads a region of one block, and gives its terminator, which is the implicit one of `op` if it is left out.
pub fn single_block(p: &mut Parser, op: &mut NewOp, arguments: &[irlab_syntax::Argument], start: Span) -> Result<Op> {
    let region = p.add_region(op, arguments)?;
    let block = p.ir.only_block(region).ok_or_else(|| p.fail(start, "expects a single block region"))?;
    let wanted = op.info.schema.as_ref().and_then(|schema| schema.terminator.as_deref()).unwrap_or_default();
    p.ir.last_op(block)
        .filter(|&last| p.ir.is(last, wanted))
        .ok_or_else(|| p.fail(start, format!("expects a {wanted} terminator")))
}

/// Gives `op` each of these results `times` times.
pub fn repeat_results(p: &Parser, op: &mut NewOp, types: &[Type], times: i64) -> Result {
    if times.saturating_mul(types.len() as i64) > MOST_RESULTS {
        return Err(p.fail_under(&INPUT_SIZE, op.loc.span, format!("would have more than {MOST_RESULTS} results")));
    }
    op.result_types.extend(types.iter().flat_map(|&ty| std::iter::repeat_n(ty, times as usize)));
    Ok(())
}
