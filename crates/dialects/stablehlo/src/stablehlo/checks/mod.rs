//! The shape rules, by kind of op.

pub mod broadcasting;
pub mod calls;
pub mod collectives;
pub mod control_flow;
pub mod convolution;
pub mod elementwise;
pub mod gather;
pub mod making;
pub mod mapping;
pub mod matrices;
pub mod normalization;
pub mod products;
pub mod quantization;
pub mod reduction;
pub mod reshaping;
pub mod slicing;
pub mod transfers;
pub mod tuples;
pub mod windows;
