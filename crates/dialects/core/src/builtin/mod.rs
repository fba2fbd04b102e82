mod checks;

include!(concat!(env!("OUT_DIR"), "/builtin.rs"));
