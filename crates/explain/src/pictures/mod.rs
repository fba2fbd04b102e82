//! What to draw for an error. The page does the drawing.

mod blocks;
mod descent;
mod regions;
mod table;
mod types;

use irlab_ir::*;
use irlab_protocol::{Mark, Picture, Role};

use crate::scope::{first_user, namesake};
use crate::text::Text;

/// A line of code in a picture is cut off here.
const MOST_CHARACTERS: usize = 48;

#[inline(never)] // The page downloads it later.
pub fn picture<'a>(ir: &'a Ir<'a>, part: Span, error: &Diagnostic) -> Option<Picture> {
    let text = Text { ir, part };
    let from_clue = error.clues.iter().find_map(|clue| match *clue {
        Clue::NotDominated(index) => {
            let (user, value) = (error.op?, ir.operand(error.op?, index));
            blocks::picture(text, user, value).or_else(|| regions::picture(text, user, value, None))
        }
        Clue::CrossesWall(index, wall) => regions::picture(text, error.op?, ir.operand(error.op?, index), Some(wall)),
        Clue::UndefinedValue(placeholder) => {
            regions::picture(text, first_user(ir, placeholder)?, namesake(ir, error.loc.span)?, None)
        }
        Clue::Path(ref caption, ref places) => descent::path(ir, caption, places),
        Clue::Descent(ref caption, ref levels) => descent::picture(ir, caption, levels, error.loc.span),
        Clue::Mismatch(ref sides) => Some(types::mismatch(ir, sides)),
        Clue::Table(ref rows) => Some(table::picture(ir, rows)),
        Clue::Retype(from, to) => Some(types::pair(ir, [("Written", from), ("Needed", to)], error.loc.span)),
        _ => None,
    });
    from_clue.or_else(|| types::within_op(ir, error))
}

fn mark(text: Text, span: Span, role: Role) -> Mark {
    let line = text.of(span).lines().next().unwrap_or_default().trim_end_matches([' ', '{', '(']);
    let shown = match line.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.into(),
    };
    Mark { text: shown, place: text.ir.source.place(span, None), role }
}

fn definition_mark(text: Text, value: Value) -> Mark {
    mark(
        text,
        text.ir.defining_op(value).map_or_else(|| text.ir.definition_span(value), |op| text.op(op)),
        Role::Definition,
    )
}
