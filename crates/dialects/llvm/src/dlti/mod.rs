include!(concat!(env!("OUT_DIR"), "/dlti.rs"));
