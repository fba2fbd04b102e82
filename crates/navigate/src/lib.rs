//! What an editor asks about a text: names and their uses, hover, completion, renaming and formatting.
//!
//! It all rests on the recovering parser, and on the map that it can make of where each op and name is written.

mod chunk;
mod complete;
mod document;
mod format;
mod frames;
mod hover;
mod names;
mod reference;
mod rename;
mod snippet;
mod structure;
mod symbols;
mod text;

pub use chunk::Chunk;
pub use document::Document;
pub use names::{Mention, Names, Target};
pub use reference::{op_names, op_reference};
pub use text::{clip, count};
