include!(concat!(env!("OUT_DIR"), "/quant.rs"));
