//! The built-in dialects.

use irlab_ir::{Context, Edition, Extension};

static EXTENSIONS: &[&Extension] = &[
    &irlab_dialects_loops::EXTENSION,
    &irlab_dialects_loops::INTERPRETER,
    &irlab_dialects_frameworks::STABLEHLO,
    &irlab_dialects_frameworks::TOSA,
    &irlab_dialects_lowering::EXTENSION,
    &irlab_dialects_lowering::VECTORS,
];

/// A context with all the built-in dialects.
pub fn context() -> Context {
    let families = [
        irlab_dialects_core::DIALECTS,
        irlab_dialects_memory::DIALECTS,
        irlab_dialects_tensorflow::DIALECTS,
        irlab_dialects_stablehlo::DIALECTS,
    ];
    let replaceable = [
        irlab_dialects_buffers::DIALECTS,
        irlab_dialects_vector::DIALECTS,
        irlab_dialects_llvm::DIALECTS,
        irlab_dialects_gpu::DIALECTS,
        irlab_dialects_tosa::DIALECTS,
        irlab_dialects_others::DIALECTS,
    ];
    let mut cx = Context::new(families.into_iter().flatten().copied().cloned(), irlab_syntax::read_attr);
    cx.add_replaceable_dialects(replaceable.into_iter().flatten().copied().cloned());
    cx.extensions = EXTENSIONS;
    cx
}

/// The same for the classic edition, which has the old standard dialect too, and allows unknown ones.
pub fn classic_context() -> Context {
    let mut cx = context();
    cx.add_dialect(irlab_dialects_core::classic::DIALECT.clone());
    (cx.edition, cx.allows_unregistered) = (Edition::Classic, true);
    cx
}
