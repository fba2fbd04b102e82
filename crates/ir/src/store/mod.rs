//! The containers that the IR is laid out in.

pub mod id;
pub mod intern;
pub mod moved;
pub mod pool;
pub mod recent;
pub mod uses;
