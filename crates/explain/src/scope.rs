//! Which values can be used where.

use irlab_ir::*;
use irlab_syntax::forms::spelling::near;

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

/// The names in scope at `user` that `written` could be a slip for.
pub fn similar_names(ir: &Ir, user: Op, written: &str) -> Vec<String> {
    let visible = ir.parent_block(user).into_iter().flat_map(|block| values_before(ir, block, Some(user)));
    near(written, visible.filter_map(|value| ir.value_name(value)))
}

/// The value of this name that is closest to the use, though it cannot be used there.
pub fn namesake(ir: &Ir, used: Span) -> Option<Value> {
    let text = |span: Span| &ir.source.text[span.range()];
    let named = ir.all_values().iter().filter_map(|&value| Some((value, ir.written.value_names[value]?)));
    let same = named.filter(|&(value, span)| text(span) == text(used) && ir.value_region(value).is_some());
    same.min_by_key(|(_, span)| span.start.abs_diff(used.start)).map(|(value, _)| value)
}

/// Says in the program's own names why a value is undefined. It reads the whole program.
pub fn describe_undefined_value(ir: &Ir, error: &mut Diagnostic) {
    let Some(&Clue::UndefinedValue(placeholder)) = error.clues.first() else { return };
    let (name, user) = (&ir.source.text[error.loc.span.range()], first_user(ir, placeholder));
    let function = |op: Op| ir.ancestors(op).find_map(|op| Some((op, ir.name_str(ir.symbol_name(op)?))));
    let mut help = format!("Nothing defines `{name}` here.");
    if let Some((value, owner)) =
        namesake(ir, error.loc.span).and_then(|value| Some((value, ir.region_owner(ir.value_region(value)?)?)))
    {
        let (place, label) = match function(owner) {
            Some((other, symbol)) if Some(other) != user.and_then(function).map(|(op, _)| op) => (
                format!("`@{symbol}` has a `{name}`, but each function has names of its own."),
                "another function's value",
            ),
            _ => (
                format!("`{name}` is defined inside a region of `{}`, and ends with that region.", ir.op_name(owner)),
                "defined here, in another region",
            ),
        };
        help = place;
        error.labels.push(Note { loc: ir.definition_span(value).into(), message: label.into() });
    }
    if let Some(similar) =
        user.and_then(|user| similar_names(ir, user, name).into_iter().next()).filter(|_| name.len() > 3)
    {
        help += &format!(" Did you mean `{similar}`?");
    }
    error.help = Some(help);
}
