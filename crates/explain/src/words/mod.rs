//! A plain sentence for an error, in the program's own names.

mod sentences;
mod undefined;

use irlab_ir::*;

use crate::site::Site;
use crate::slips::recognise;
use crate::text::Text;

/// Nobody reads further than this.
const MOST_DESCRIBED: usize = 100;
/// Telling a slip may take a search of the program, so in a large one only the first few errors are looked at.
const MOST_SEARCHED_BYTES: usize = 16 << 20;

/// The fix of a slip may search the whole text, as for every semicolon. Its words need only the lines around it.
fn surroundings<'a>(text: Text<'a>, error: &Diagnostic) -> Text<'a> {
    let offset = error.loc.span.start;
    Text { part: text.lines(Span { start: offset.saturating_sub(1000), end: offset.saturating_add(4000) }), ..text }
}

/// Gives the first errors their help. `part` is the part of the source that the IR was read from.
#[inline(never)] // The page downloads it later.
pub fn describe(ir: &Ir, part: Span, errors: &mut [Error]) {
    let text = Text { ir, part };
    let most_searched = (MOST_SEARCHED_BYTES / part.range().len().max(1)).max(3);
    for (index, error) in errors.iter_mut().take(MOST_DESCRIBED).enumerate() {
        let site = if index < most_searched { Site::new(surroundings(text, error), error) } else { None };
        let of_slip = site.as_ref().and_then(recognise).map(|slip| slip.help);
        error.help = of_slip.or_else(|| error.help.clone()).or_else(|| sentences::sentence(ir, error, site.as_ref()));
        undefined::describe(ir, error);
    }
}
