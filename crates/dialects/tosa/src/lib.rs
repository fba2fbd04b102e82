//! The Tensor Operator Set Architecture, and quantized types.

pub mod quant;
pub mod tosa;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;
}

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&tosa::DIALECT, &quant::DIALECT];
