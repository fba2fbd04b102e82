//! Dialects that exist somewhere, and that irlab does not have. Only such a dialect could say what its ops, types and
//! attributes may be used for, so no use of them is an error.

use crate::{Attr, AttrKind, Context, Opaque, Type, TypeKind};

const UPSTREAM_DIALECTS: &str = "acc affine amdgpu amx arm_neon arm_sme arm_sve async bufferization complex dlti emitc gpu \
    irdl linalg llvm memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant rocdl shape shard smt sparse_tensor \
    spirv tensor tosa transform vector wasmssa x86vector xegpu xevm";

/// Whether `mlir-opt` has this dialect.
pub fn is_upstream_dialect(name: &str) -> bool {
    UPSTREAM_DIALECTS.split(' ').any(|dialect| dialect == name)
}

impl Context {
    /// Whether a name that irlab has no definition for is taken to have one elsewhere, if it has this prefix.
    pub fn is_foreign_dialect(&self, name: &str) -> bool {
        match self.dialect_named(name) {
            Some(known) => known.schema().is_partial,
            None => self.trusts_unknown_dialects || is_upstream_dialect(name),
        }
    }

    fn is_foreign(&self, opaque: Opaque) -> bool {
        self.is_foreign_dialect(self.name_str(opaque.dialect))
    }

    pub fn is_foreign_type(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::Opaque(opaque) if self.is_foreign(*opaque))
    }

    pub fn is_foreign_attr(&self, attr: Attr) -> bool {
        matches!(self.attr_kind(attr), AttrKind::Opaque(opaque, _) if self.is_foreign(*opaque))
    }
}
