pub mod fold;

include!(concat!(env!("OUT_DIR"), "/math.rs"));
