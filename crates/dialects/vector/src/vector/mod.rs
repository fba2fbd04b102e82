include!(concat!(env!("OUT_DIR"), "/vector.rs"));
