//! Shape inference. `flow` carries types through the program, and the other files have the shape function of each op.

mod flow;
mod known;
mod lists;
mod lost;
mod network;
mod rearranging;
mod results;

pub use flow::PASS;

use crate::tf_type::Shape;

/// The sizes of a tensor, or nothing if even its rank is unknown.
type Sizes = Option<Shape>;
