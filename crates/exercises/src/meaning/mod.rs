//! Three ways to tell whether an answer means what the solution means, none of which needs the solution's text.

mod arguments;
mod calls;
mod flow;
mod probes;

pub use calls::Calls;
pub use flow::{Flows, Inventory};
pub use probes::Probes;
