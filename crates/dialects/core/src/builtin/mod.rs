mod checks;
mod fold;

include!(concat!(env!("OUT_DIR"), "/builtin.rs"));
