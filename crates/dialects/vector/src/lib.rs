//! Vectors and complex numbers.

pub mod complex;
pub mod vector;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;
}

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&vector::DIALECT, &complex::DIALECT];
