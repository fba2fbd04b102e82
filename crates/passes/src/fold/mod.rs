//! Folding: what an op comes to, given which of its operands are constants.

mod constant_pool;
mod constants;
mod elementwise;
mod folding;

pub(crate) use constant_pool::{ConstantPool, keeps_constants};
pub use constants::*;
pub use elementwise::*;
pub use folding::*;
