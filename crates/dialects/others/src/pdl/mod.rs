//! Rewrite patterns as IR.

pub(crate) mod syntax;

include!(concat!(env!("OUT_DIR"), "/pdl.rs"));
