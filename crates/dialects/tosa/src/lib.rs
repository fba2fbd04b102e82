//! The Tensor Operator Set Architecture, and quantized types.

/// Fails with this message, after the op's name, unless the condition holds. It takes a `Checker` first.
macro_rules! ensure {
    ($checker:expr, $condition:expr, $($message:tt)+) => {
        irlab_ir::require!($condition, $checker.ir, $checker.op, *$checker.rule, $($message)+)
    };
}

pub mod quant;
pub mod tosa;

mod hooks {
    pub use irlab_ir::hooks::*;
    pub use irlab_passes::hooks::*;
    pub use irlab_syntax::hooks::*;
    pub use irlab_verify::hooks::*;
}

static ALWAYS_INLINES: hooks::Inlining = hooks::Inlining::ALWAYS;

pub static DIALECTS: &[&irlab_ir::DialectDef] = &[&tosa::DIALECT, &quant::DIALECT];
