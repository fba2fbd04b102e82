include!(concat!(env!("OUT_DIR"), "/gpu.rs"));
