//! The instructions of AMD's GPUs, on MLIR's own types.

mod syntax;

include!(concat!(env!("OUT_DIR"), "/amdgpu.rs"));
