//! LLVM IR, and the data layouts that it needs.

pub mod dlti;
pub mod llvm;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;
}

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&llvm::DIALECT, &dlti::DIALECT];
