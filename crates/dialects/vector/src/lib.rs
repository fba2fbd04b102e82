//! Vectors and complex numbers.

/// The text of a function with these arguments and this one line, for the example of a rule.
macro_rules! example {
    ($arguments:literal, $line:literal) => {
        concat!("func.func @f(", $arguments, ") {\n  ", $line, "\n  return\n}")
    };
}

pub mod complex;
pub mod vector;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;

    pub(crate) use crate::vector::Maskable;
}

static ALWAYS_INLINES: hooks::Inlining = hooks::Inlining::ALWAYS;

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&vector::DIALECT, &complex::DIALECT];
