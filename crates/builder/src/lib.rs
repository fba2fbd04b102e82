//! Builds a dialect's tables from its definitions. A front end reads a language, such as `.opdef` or TableGen, and
//! describes each op, type and attribute to this crate, which knows no language but the notation of formats.

mod claims;
mod dialect;
pub mod format;
mod known;
mod parts;
pub mod rules;
pub mod structure;
mod symbols;

pub use claims::{Claim, Claims};
pub use dialect::{Definitions, DialectBuilder, HookPath, Linker, encoded_size};
pub use known::{Known, gap_in};
pub use parts::*;
pub use symbols::Symbols;
