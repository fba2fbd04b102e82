//! The rules of single ops, by topic. They check only what is known: a rank, a size or a value may not be.

pub mod batching;
pub mod calls;
pub mod control_flow;
pub mod convolution;
pub mod elementwise;
pub mod gathering;
pub mod joining;
pub mod matrices;
pub mod network;
pub mod quantization;
pub mod reduction;
pub mod reshaping;
pub mod runtime;
pub mod shapes;
pub mod slicing;
pub mod tensor_lists;
pub mod values;
pub mod xla;
