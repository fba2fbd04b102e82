//! Reading, writing and copying the elements of a memref.

use irlab_dialects_llvm::llvm::types;
use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;

use crate::builder::Builder;
use crate::to_llvm::descriptor::{ALIGNED, OFFSET, SIZES, element_address};

/// The address that an op's memref, and the indices after it, name.
fn address(b: &mut Builder, memref: usize, is_in_bounds: bool) -> Option<Value> {
    element_address(b, memref, &Values::from(&b.inputs[memref + 1..]), is_in_bounds)
}

fn with_hints<'c>(b: &Builder<'_, '_, '_, 'c>, new: NewOp<'c>) -> NewOp<'c> {
    let is_nontemporal = b.attr(b.op, "nontemporal") == Some(Attr::TRUE);
    new.with("alignment", b.attr(b.op, "alignment")).with("nontemporal", is_nontemporal.then_some(Attr::UNIT))
}

pub fn load(b: &mut Builder) -> Option<()> {
    let (address, ty) = (address(b, 0, true)?, b.new_result_type()?);
    b.finish_with(with_hints(b, b.start("llvm.load").operands(&[address]).results(&[ty])))
}

pub fn store(b: &mut Builder) -> Option<()> {
    let address = address(b, 1, true)?;
    b.finish_with(with_hints(b, b.start("llvm.store").operands(&[b.inputs[0], address])))
}

pub fn atomic(b: &mut Builder) -> Option<()> {
    const ACQUIRE_RELEASE: i64 = 6;
    let operation = match b.enum_schema(b.enum_named("memref.AtomicKind")?).case_of(b.attr_enum(b.op, "kind")?)? {
        "addf" => "fadd",
        "addi" => "add",
        "andi" => "_and",
        "assign" => "xchg",
        "maximumf" => "fmaximum",
        "maxnumf" => "fmax",
        "maxs" => "max",
        "maxu" => "umax",
        "minimumf" => "fminimum",
        "minnumf" => "fmin",
        "mins" => "min",
        "minu" => "umin",
        "ori" => "_or",
        "xori" => "_xor",
        _ => return None,
    };
    let operation = b.enum_schema(b.enum_named("llvm.AtomicBinOp")?).value_of(operation)?;
    let (address, ty) = (address(b, 1, false)?, b.new_result_type()?);
    let new = b.start("llvm.atomicrmw").operands(&[address, b.inputs[0]]).results(&[ty]);
    let new = new.with("bin_op", b.int_attr(Type::I64, operation as i64));
    b.finish_with(new.with("ordering", b.int_attr(Type::I64, ACQUIRE_RELEASE)))
}

pub fn prefetch(b: &mut Builder) -> Option<()> {
    let address = address(b, 0, false)?;
    let flag = |name| b.int_attr(Type::I32, (b.attr(b.op, name) == Some(Attr::TRUE)).into());
    let new = b.start("llvm.intr.prefetch").operands(&[address]).with("hint", b.attr(b.op, "localityHint"));
    let new = new.with("rw", flag("isWrite")).with("cache", flag("isDataCache"));
    b.finish_with(new)
}

pub fn assume_alignment(b: &mut Builder) -> Option<()> {
    let address = address(b, 0, false)?;
    let holds = b.constant(Attr::TRUE, Type::I1);
    let alignment = b.index(b.attr_int(b.op, "alignment")?);
    let new = b.start("llvm.intr.assume").operands(&[holds, address, alignment]);
    let new = new.with("op_bundle_sizes", b.int_array_attr(Type::I32, &[2]));
    b.create(new.with("op_bundle_tags", b.array_attr(&[b.string_attr("align")])));
    b.finish(&[b.inputs[0]])
}

/// Whether the type shows that the elements lie in order, without gaps.
fn is_contiguous(cx: &Context, ty: Type) -> bool {
    let Some(shape) = cx.shape(ty) else { return false };
    if memref::has_identity_layout(cx, ty) {
        return true;
    }
    let Some(layout) = memref::strided(cx, ty).filter(|_| shape.iter().all(|&size| size > 0)) else { return false };
    let (mut dims, mut expected) = (shape.iter().zip(&layout.strides).rev().peekable(), 1i64);
    while let Some((&size, _)) = dims.next_if(|&(_, &stride)| stride == expected) {
        expected = expected.saturating_mul(size);
    }
    dims.all(|(&size, _)| size == 1)
}

pub fn copy(b: &mut Builder) -> Option<()> {
    let element = b.convert(b.element_type(b.old_type(0)))?;
    if !(is_contiguous(b, b.old_type(0)) && is_contiguous(b, b.old_type(1))) {
        return copy_by_runtime(b, element);
    }
    let mut count = b.index(1);
    for dim in 0..b.rank(b.old_type(0))? {
        let size = b.extract(b.inputs[0], &[SIZES, dim as i64]);
        count = b.binary("llvm.mul", count, size);
    }
    let element_size = b.size_of(element, Mixed::Number(1));
    let bytes = b.binary("llvm.mul", count, element_size);
    let [from, to] = [b.inputs[0], b.inputs[1]].map(|descriptor| {
        let (base, offset) = (b.extract(descriptor, &[ALIGNED]), b.extract(descriptor, &[OFFSET]));
        b.gep(base, element, &[Mixed::Value(offset)])
    });
    b.memcpy(to, from, bytes);
    b.finish(&[])
}

fn copy_by_runtime(b: &mut Builder, element: Type) -> Option<()> {
    let (index, pointer) = (b.types.index, b.pointer());
    b.declare("memrefCopy", &[index, pointer, pointer], None)?;
    let stack = b.build("llvm.intr.stacksave", &[], pointer);
    let unranked_type = types::struct_type(b, &[index, pointer]);
    let unranked = [0, 1].map(|operand| {
        let Some(rank) = b.rank(b.old_type(operand)) else { return b.inputs[operand] };
        let members = [b.integer(rank as i64, index), b.spill(b.inputs[operand])];
        b.aggregate(unranked_type, &members)
    });
    let one = b.index(1);
    let [from, to] = unranked.map(|descriptor| {
        let address = b.alloca(one, unranked_type);
        b.store(descriptor, address);
        address
    });
    let element_size = b.size_of(element, Mixed::Number(1));
    b.call("memrefCopy", &[element_size, from, to], None);
    b.create(b.start("llvm.intr.stackrestore").operands(&[stack]));
    b.finish(&[])
}
