include!(concat!(env!("OUT_DIR"), "/llvm.rs"));
