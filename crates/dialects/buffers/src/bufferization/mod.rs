include!(concat!(env!("OUT_DIR"), "/bufferization.rs"));
