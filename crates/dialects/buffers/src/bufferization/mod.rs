//! The ops that stand between tensors and buffers while a program has both.

mod attributes;
mod buffers;
pub(crate) mod deallocs;
mod rewrites;
mod tensors;

include!(concat!(env!("OUT_DIR"), "/bufferization.rs"));
