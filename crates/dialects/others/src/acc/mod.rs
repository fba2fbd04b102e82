//! OpenACC: regions that run on an accelerator, and the data that they need.

mod data;
mod devices;
mod loops;

include!(concat!(env!("OUT_DIR"), "/acc.rs"));
