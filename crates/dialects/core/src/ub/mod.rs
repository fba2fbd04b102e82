pub mod fold;

include!(concat!(env!("OUT_DIR"), "/ub.rs"));
