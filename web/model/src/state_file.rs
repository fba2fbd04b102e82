//! The whole state as a file, for when a link would be too long: `irlab`, a space, and what a link holds.

use crate::packed::{self, UnpackError};
use crate::state::State;

pub const NAME: &str = "playground.irlab";

/// No IR starts with this.
const MARK: &str = "irlab ";

pub fn write(state: &State) -> Option<String> {
    packed::pack(state).map(|packed| format!("{MARK}{packed}\n"))
}

/// Gives nothing for any other kind of file.
pub fn read(text: &str) -> Option<Result<State, UnpackError>> {
    let rest = text.trim_start_matches('\u{feff}').trim_start().strip_prefix(MARK)?;
    // Mail programs and editors break long lines.
    let packed: String = rest.split_ascii_whitespace().collect();
    packed::is_packed(&packed).then(|| packed::unpack(&packed))
}
