//! Work that runs beside its caller.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/async.rs"));
