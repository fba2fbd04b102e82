//! The interpreter that pdl patterns are compiled for.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/pdl_interp.rs"));
