//! Why a value is undefined.

use irlab_ir::*;

use crate::scope::{first_user, namesake, similar_names};

/// Says in the program's own names why a value is undefined. It reads the whole program.
pub fn describe(ir: &Ir, error: &mut Diagnostic) {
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
    if let Some(similar) = user.and_then(|user| similar_names(ir, user, name).into_iter().next()) {
        help += &format!(" Did you mean `{similar}`?");
    }
    error.help = Some(help);
}
