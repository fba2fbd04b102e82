//! The interned values: types, attributes, and what they are made of.

mod affine;
mod attrs;
mod custom;
mod dense;
mod location;
mod shape;
mod text;
mod types;

pub use affine::*;
pub use attrs::*;
pub use custom::*;
pub use dense::*;
pub use location::*;
pub use shape::*;
pub use text::*;
pub use types::*;
