//! From tensors to buffers.

pub mod bufferization;
pub mod build;
mod deallocation;
mod empty_tensors;
pub mod flow;
mod models;
mod one_shot;
mod passes;
mod placement;
mod scalars;
mod to_memref;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_verify::hooks::*;
}

static ALWAYS_INLINES: hooks::Inlining = hooks::Inlining::ALWAYS;

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&bufferization::DIALECT];
