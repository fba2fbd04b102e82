//! Which values can be used where.

use irlab_ir::*;
use irlab_syntax::forms::spelling::near;

use crate::spelling::is_evident_slip;

/// How far back to look.
const MOST_VALUES: usize = 5000;

/// The named values that are defined before `before`, or by the end of `block`, on the way out through
/// the regions around it. The nearest comes first.
pub fn values_before<'a>(ir: &'a Ir, block: Block, before: Option<Op>) -> impl Iterator<Item = Value> + 'a {
    let last = before.map_or(ir.last_op(block), |op| ir.previous_op(op));
    let outward = std::iter::successors(Some((block, last)), |&(block, _)| {
        let entry = ir.entry_block(ir.block_region(block)?)?;
        if entry != block {
            return Some((entry, ir.last_op(entry)));
        }
        let owner = ir.block_owner(block).filter(|&owner| !ir.has_trait(owner, schema::Trait::IsolatedFromAbove))?;
        Some((ir.parent_block(owner)?, ir.previous_op(owner)))
    });
    let in_block = |(block, last): (Block, Option<Op>)| {
        let results = std::iter::successors(last, |&op| ir.previous_op(op)).flat_map(|op| ir.results(op));
        results.chain(ir.arguments(block).iter().rev()).copied()
    };
    outward.flat_map(in_block).filter(|&value| ir.written.value_names[value].is_some()).take(MOST_VALUES)
}

/// The first op that uses a value that nothing defines.
pub fn first_user(ir: &Ir, placeholder: Value) -> Option<Op> {
    ir.users(placeholder).filter(|&user| ir.parent_block(user).is_some()).min_by_key(|&user| ir.loc(user).span.start)
}

/// The names in scope at `user` that `written` could be a slip for, the evident slips first.
pub fn similar_names(ir: &Ir, user: Op, written: &str) -> Vec<String> {
    let visible = ir.parent_block(user).into_iter().flat_map(|block| values_before(ir, block, Some(user)));
    let mut similar = near(written, visible.filter_map(|value| ir.value_name(value)));
    // Short names are all close to each other.
    similar.retain(|name| written.len() > 3 || is_evident_slip(written, name));
    similar.order_by_key(|name| !is_evident_slip(written, name));
    similar
}

/// The value of this name that is closest to the use, though it cannot be used there.
pub fn namesake(ir: &Ir, used: Span) -> Option<Value> {
    let text = |span: Span| &ir.source.text[span.range()];
    let named = ir.all_values().iter().filter_map(|&value| Some((value, ir.written.value_names[value]?)));
    let same = named.filter(|&(value, span)| text(span) == text(used) && ir.value_region(value).is_some());
    same.min_by_key(|(_, span)| span.start.abs_diff(used.start)).map(|(value, _)| value)
}

/// The value that was last given this name before `offset`, whether or not it is still in scope there.
pub fn value_named(ir: &Ir, name: &str, offset: u32) -> Option<Value> {
    let named = ir.all_values().iter().rev().filter_map(|&value| Some((value, ir.written.value_names[value]?)));
    let earlier = named.filter(|(_, span)| span.start < offset && ir.source.text.get(span.range()) == Some(name));
    earlier.max_by_key(|(_, span)| span.start).map(|(value, _)| value)
}
