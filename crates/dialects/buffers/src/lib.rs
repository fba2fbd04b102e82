//! From tensors to buffers.

pub mod bufferization;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_verify::hooks::*;
}

static ALWAYS_INLINES: hooks::Inlining = hooks::Inlining::ALWAYS;

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&bufferization::DIALECT];
