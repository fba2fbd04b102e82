//! The tiles of Intel's GPUs.

include!(concat!(env!("OUT_DIR"), "/xegpu.rs"));
