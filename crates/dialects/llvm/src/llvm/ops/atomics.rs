//! The rules of atomic accesses.

use irlab_ir::*;

use super::{operand_type, result_type};
use crate::dlti;
use crate::llvm::{self, types};

rule! {
    /// A processor reads or writes a value in one indivisible step only if it is a number or a pointer, has 8, 16, 32
    /// or another power of two of bits, and is aligned. An atomic operation such as `fadd` also needs its own kind
    /// of number.
    ATOMIC_TYPE = "llvm.atomic-type", "An atomic access is of an aligned value that fits a register",
    bad: "llvm.func @f(%p: !llvm.ptr) {\n  %v = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24\n  llvm.return\n}",
    good: "llvm.func @f(%p: !llvm.ptr) {\n  %v = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32\n  llvm.return\n}",
}

rule! {
    /// `acquire` orders what follows a read, and `release` what comes before a write. So a load cannot release, a
    /// store cannot acquire, and a fence must do one of the two. An op that both reads and writes is at least
    /// `monotonic`, and only an atomic access has a `syncscope`.
    ORDERING = "llvm.atomic-ordering", "An ordering fits what the op does to memory",
    bad: "llvm.func @f(%p: !llvm.ptr) {\n  %v = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32\n  llvm.return\n}",
    good: "llvm.func @f(%p: !llvm.ptr) {\n  %v = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32\n  llvm.return\n}",
}

fn case<'c>(ir: &Ir<'c>, op: Op, attr: &str, cases: &str) -> &'c str {
    let schema = ir.cx.enum_schema(ir.enum_named(cases).expect("the dialect has it"));
    schema.case_of(ir.attr_enum(op, attr).unwrap_or(0)).unwrap_or_default()
}

fn ordering<'c>(ir: &Ir<'c>, op: Op, attr: &str) -> &'c str {
    case(ir, op, attr, "llvm.AtomicOrdering")
}

/// Whether the ordering is `monotonic` or stronger.
pub fn is_ordered(ir: &Ir, op: Op, attr: &str) -> bool {
    !matches!(ordering(ir, op, attr), "not_atomic" | "unordered")
}

fn can_be_atomic(ir: &Ir, op: Op, ty: Type) -> bool {
    let bits = if types::is_pointer(ir, ty) {
        dlti::pointer_bits(ir, op, ty)
    } else if types::is_float(ir, ty) || ir.signedness(ty).is_some() {
        // The one float without a builtin type is `ppc_fp128`.
        ir.bit_width(ty).unwrap_or(128).into()
    } else {
        return false;
    };
    bits >= 8 && bits.is_power_of_two()
}

pub fn verify_access(ir: &Ir, op: Op) -> Result {
    if ir.attr_enum(op, "ordering") == Some(0) {
        require!(
            !ir.has_attr(op, "syncscope"),
            ir,
            op,
            ORDERING,
            "expected syncscope to be null for non-atomic access"
        );
        return Ok(());
    }
    let (ty, unfit) =
        if ir.is(op, llvm::LOAD_OP) { (result_type(ir, op), "release") } else { (operand_type(ir, op, 0), "acquire") };
    require!(can_be_atomic(ir, op, ty), ir, op, ATOMIC_TYPE, "unsupported type '{}' for atomic access", ir.show(ty));
    let ordering = ordering(ir, op, "ordering");
    require!(ordering != unfit && ordering != "acq_rel", ir, op, ORDERING, "unsupported ordering '{ordering}'");
    require!(ir.has_attr(op, "alignment"), ir, op, ATOMIC_TYPE, "expected alignment for atomic access");
    Ok(())
}

pub fn verify_update(ir: &Ir, op: Op) -> Result {
    let ty = operand_type(ir, op, 1);
    let (fits, message) = match case(ir, op, "bin_op", "llvm.AtomicBinOp") {
        "xchg" => (can_be_atomic(ir, op, ty), "unexpected LLVM IR type for 'xchg' bin_op"),
        name if name.starts_with('f') && types::is_vector(ir, ty) => {
            (types::is_float(ir, ir.element_type(ty)), "expected LLVM IR floating point type for vector element")
        }
        name if name.starts_with('f') => (types::is_float(ir, ty), "expected LLVM IR floating point type"),
        _ => (matches!(ir.type_kind(ty), TypeKind::Integer(8 | 16 | 32 | 64, _)), "expected LLVM IR integer type"),
    };
    require!(fits, ir, op, ATOMIC_TYPE, "{message}");
    require!(is_ordered(ir, op, "ordering"), ir, op, ORDERING, "expected at least 'monotonic' ordering");
    Ok(())
}

/// What `llvm.cmpxchg` gives: the old value, and whether it was replaced.
pub fn value_and_success(cx: &Context, value: Type) -> Types {
    smallvec![types::struct_type(cx, &[value, Type::I1])]
}

pub fn verify_exchange(ir: &Ir, op: Op) -> Result {
    require!(can_be_atomic(ir, op, operand_type(ir, op, 2)), ir, op, ATOMIC_TYPE, "unexpected LLVM IR type");
    let are_ordered = is_ordered(ir, op, "success_ordering") && is_ordered(ir, op, "failure_ordering");
    require!(are_ordered, ir, op, ORDERING, "ordering must be at least 'monotonic'");
    let releases = matches!(ordering(ir, op, "failure_ordering"), "release" | "acq_rel");
    require!(!releases, ir, op, ORDERING, "failure ordering cannot be 'release' or 'acq_rel'");
    Ok(())
}

pub fn verify_fence(ir: &Ir, op: Op) -> Result {
    let orders = is_ordered(ir, op, "ordering") && ordering(ir, op, "ordering") != "monotonic";
    require!(orders, ir, op, ORDERING, "can be given only acquire, release, acq_rel, and seq_cst orderings");
    Ok(())
}
