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

/// Gives the first errors their help. `part` is the part of the source that the IR was read from.
#[inline(never)] // The page downloads it later.
pub fn describe(ir: &Ir, part: Span, errors: &mut [Error]) {
    let text = Text { ir, part };
    let most_searched = (MOST_SEARCHED_BYTES / part.range().len().max(1)).max(3);
    for (index, error) in errors.iter_mut().take(MOST_DESCRIBED).enumerate() {
        let site = if index < most_searched { Site::new(text, error) } else { None };
        let of_slip = site.as_ref().and_then(recognise).map(|slip| slip.help);
        error.help = of_slip.or_else(|| error.help.clone()).or_else(|| sentences::sentence(ir, error, site.as_ref()));
        undefined::describe(ir, error);
    }
}
