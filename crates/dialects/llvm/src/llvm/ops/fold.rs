//! The dialect's constants as passes see them, and its few folds. LLVM itself does most of the simplifying.

use irlab_dialects_core::integer_math;
use irlab_ir::*;
use irlab_passes::{Folded, Folding, constant_value, ensure};

use crate::llvm::{self, DYNAMIC_INDEX, GepIndex, types};

/// LLVM's translation keeps a constant index of `llvm.getelementptr` in so many bits.
const INDEX_BITS: u32 = 29;

/// Other dialects' folds take an attribute to be as wide as its value, so one that is not stays unknown to them.
pub fn constant(f: &Folding) -> Option<Folded> {
    let value = f.attr(f.op, "value")?;
    let width = |ty| f.bit_width(f.element_type(ty));
    let has_other_shape = |ty| f.is_vector(f.ty()) && f.shape(ty) != f.shape(f.ty());
    let misleads = f.attr_type(value).is_some_and(|ty| width(ty) != width(f.ty()) || has_other_shape(ty));
    ensure(width(f.ty()).is_none() || !misleads)?;
    Folded::to(value, "it is a constant")
}

pub fn undefined(f: &Folding) -> Option<Folded> {
    Folded::to(f.ir.custom_attr(llvm::UNDEF_ATTR, &[]), "it is a constant")
}

pub fn poison(f: &Folding) -> Option<Folded> {
    Folded::to(f.ir.custom_attr(llvm::POISON_ATTR, &[]), "it is a constant")
}

/// Not the bare name, which is the value of `llvm.mlir.addressof`.
pub fn local_equivalent(f: &Folding) -> Option<Folded> {
    Folded::to(f.custom_attr(llvm::DSO_LOCAL_EQUIVALENT_ATTR, &[f.attr(f.op, "function_name")?]), "it is a constant")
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

fn scalar<'c>(f: &Folding<'_, 'c>, index: usize) -> Option<&'c ApInt> {
    f.ir.cx.as_ap_int(f.constants[index]?)
}

fn binary(f: &Folding, operation: integer_math::Binary) -> Option<Folded> {
    Folded::computed(f.ap_int_attr(f.ty(), operation(scalar(f, 0)?, scalar(f, 1)?)?))
}

pub fn shift_left(f: &Folding) -> Option<Folded> {
    binary(f, integer_math::shift_left)
}

pub fn or(f: &Folding) -> Option<Folded> {
    binary(f, integer_math::or)
}

pub fn extend(f: &Folding) -> Option<Folded> {
    Folded::computed(f.ap_int_attr(f.ty(), ApInt::new(f.bit_width(f.ty())?, scalar(f, 0)?.unsigned())))
}

pub fn compare(f: &Folding) -> Option<Folded> {
    // The first two predicates are `eq` and `ne`.
    let is_ne = f.attr_enum(f.op, "predicate").filter(|&predicate| predicate < 2)? as i64;
    let (op, left, right) = (f.op, f.input(0), f.input(1));
    let is_stack_and_null =
        |first, second| f.defined_by(first, llvm::ALLOCA_OP).and(f.defined_by(second, llvm::MLIR_ZERO_OP)).is_some();
    if left == right {
        f.to_int(1 - is_ne, "x equals x")
    } else if is_stack_and_null(left, right) {
        f.to_int(is_ne, "an address on the stack is not null")
    } else if is_stack_and_null(right, left) {
        Folded::in_place("the order does not matter, so null goes last", move |ir| {
            ir.set_operand(op, 0, right);
            ir.set_operand(op, 1, left);
        })
    } else {
        None
    }
}

/// For `llvm.bitcast` and `llvm.addrspacecast`.
pub fn cast(f: &Folding) -> Option<Folded> {
    if f.type_of(f.input(0)) == f.ty() {
        return Folded::to(f.input(0), "a cast to the same type does nothing");
    }
    let source = f.inputs_of(0, f.op_name(f.op))?[0];
    if f.type_of(source) == f.ty() {
        return Folded::to(source, "the two casts cancel out");
    }
    ensure(source != f.input(0))?;
    f.with_operand(0, source, "two casts in a row are one")
}

pub fn shuffle(f: &Folding) -> Option<Folded> {
    ensure(types::lanes(f, f.ty()) == Some((1, false)) && f.type_of(f.input(0)) == f.ty())?;
    ensure(*f.attr_ints(f.op, "mask") == [0])?;
    Folded::to(f.input(0), "it picks the whole of a vector with one lane")
}

pub fn element_pointer(f: &Folding) -> Option<Folded> {
    let (op, indices) = (f.op, llvm::gep_indices(f, f.op));
    let known = |index: &GepIndex| match *index {
        GepIndex::Constant(constant) => Some(constant),
        GepIndex::Operand(operand) => {
            scalar(f, operand)?.to_i64().filter(|value| matches!(value >> (INDEX_BITS - 1), 0 | -1))
        }
    };
    if matches!(&indices[..], [only] if known(only) == Some(0)) && f.type_of(f.input(0)) == f.ty() {
        return Folded::to(f.input(0), "an offset of zero leaves the address as it is");
    }
    let unknown = indices.iter().filter_map(|index| match *index {
        GepIndex::Operand(operand) if known(index).is_none() => Some(f.input(operand)),
        _ => None,
    });
    let unknown: Values = unknown.collect();
    ensure(unknown.len() + 1 < f.operands(op).len())?;
    let raw: Vec<_> = indices.iter().map(|index| known(index).unwrap_or(DYNAMIC_INDEX)).collect();
    let raw = f.int_array_attr(Type::I32, &raw);
    Folded::in_place("an index that is a constant is written in the op", move |ir| {
        ir.set_attr(op, "rawConstantIndices", raw);
        ir.set_operand_group(op, ir.operand_group_index(op, "dynamicIndices"), &unknown);
    })
}

fn read_from(op: Op, container: Value, position: SmallVec<[i64; 4]>, says: &'static str) -> Option<Folded> {
    Folded::in_place(says, move |ir| {
        ir.set_attr(op, "position", ir.int_array_attr(Type::I64, &position));
        ir.set_operand(op, 0, container);
    })
}

pub fn extract(f: &Folding) -> Option<Folded> {
    let (mut container, mut position) = (f.input(0), f.attr_ints(f.op, "position"));
    if let Some(outer) = f.defined_by(container, llvm::EXTRACTVALUE_OP).filter(|&outer| outer != f.op) {
        position.insert_many(0, f.attr_ints(outer, "position"));
        return read_from(f.op, f.operand(outer, 0), position, "a member of a member is read in one step");
    }
    if let Some(member) = constant_member(f, container, &position) {
        return Folded::computed(member);
    }
    // In a graph region, insertions can form a cycle.
    let mut seen = HashSet::new();
    while let Some(insertion) = f.defined_by(container, llvm::INSERTVALUE_OP) {
        ensure(seen.insert(insertion))?;
        let (inserted, value) = (f.attr_ints(insertion, "position"), f.operand(insertion, 1));
        if inserted == position {
            return Folded::to(value, "this member was inserted just so");
        } else if inserted.starts_with(&position) || position.starts_with(&inserted) {
            break;
        } else {
            container = f.operand(insertion, 0);
        }
    }
    ensure(container != f.input(0))?;
    read_from(f.op, container, position, "the insertions in between do not change this member")
}

/// An element of an array that is a dense constant of one dimension.
fn constant_member(f: &Folding, container: Value, position: &[i64]) -> Option<Attr> {
    let dense = f.as_dense(constant_value(f, f.defined_by(container, llvm::MLIR_CONSTANT_OP)?)?)?;
    ensure(position.len() == 1 && f.rank(dense.ty) == Some(1) && f.element_type(dense.ty) == f.ty())?;
    Some(f.unpack(f.ty(), dense.element(position[0] as usize)))
}
