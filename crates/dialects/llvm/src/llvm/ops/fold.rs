//! The dialect's constants, as passes see them.

use irlab_ir::*;
use irlab_passes::{Folded, Folding};

use crate::llvm::{self, types};

pub fn undefined(f: &Folding) -> Option<Folded> {
    Folded::to(f.ir.custom_attr(llvm::UNDEF_ATTR, &[]), "it is a constant")
}

pub fn poison(f: &Folding) -> Option<Folded> {
    Folded::to(f.ir.custom_attr(llvm::POISON_ATTR, &[]), "it is a constant")
}

pub fn zero(f: &Folding) -> Option<Folded> {
    let (ir, ty) = (f.ir, f.ir.result_types(f.op)[0]);
    let number = match *ir.type_kind(ir.element_type(ty)) {
        TypeKind::Integer(..) => ir.int_attr(ir.element_type(ty), 0),
        TypeKind::Float(format) => ir.float_attr(Float::from_f64(format, 0.0)),
        _ => return Folded::to(ir.custom_attr(llvm::ZERO_ATTR, &[]), "it is a constant"),
    };
    Folded::to(if ir.is_vector(ty) { ir.splat_attr(ty, number) } else { number }, "it is a constant")
}

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    let markers = [
        (llvm::UNDEF_ATTR, llvm::MLIR_UNDEF_OP),
        (llvm::POISON_ATTR, llvm::MLIR_POISON_OP),
        (llvm::ZERO_ATTR, llvm::MLIR_ZERO_OP),
    ];
    let op = if let Some(&(_, name)) = markers.iter().find(|(key, _)| ir.attr_params(value, *key).is_some()) {
        ir.new_op(name, loc)
    } else if ir.as_flat_symbol(value).is_some() && types::is_pointer(ir, ty) {
        ir.new_op(llvm::MLIR_ADDRESSOF_OP, loc).with("global_name", value)
    } else if ir.attr_type(value) == Some(ty) && types::is_compatible(ir, ty) {
        ir.new_op(llvm::MLIR_CONSTANT_OP, loc).with("value", value)
    } else {
        return None;
    };
    Some(op.results(&[ty]))
}
