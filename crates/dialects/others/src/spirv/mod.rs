//! SPIR-V, the language of Vulkan and OpenCL kernels.

mod memory;
mod structure;
mod types;
mod values;

include!(concat!(env!("OUT_DIR"), "/spirv.rs"));
