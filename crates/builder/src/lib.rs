//! Builds a dialect's tables from its definitions. A front end reads a language, such as `.opdef` or TableGen, and
//! describes each op, type and attribute to this crate, which knows no language but the notation of formats.

mod claims;
mod dialect;
pub mod format;
mod parts;
pub mod rules;
pub mod structure;

pub use claims::{Claim, Claims};
pub use dialect::{DialectBuilder, HookPath, Linker};
pub use parts::*;
