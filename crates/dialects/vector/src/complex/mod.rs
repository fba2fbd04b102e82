include!(concat!(env!("OUT_DIR"), "/complex.rs"));
