include!(concat!(env!("OUT_DIR"), "/tosa.rs"));
