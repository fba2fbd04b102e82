//! Where the memory of a memref comes from: the heap, the stack or a global.

use irlab_dialects_llvm::llvm::types::layout_of;
use irlab_dialects_memory::memref::has_identity_layout;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::sizes::product;
use irlab_ir::*;
use irlab_passes::ensure;

use crate::builder::Builder;
use crate::to_llvm;
use crate::to_llvm::descriptor::{self, ALLOCATED, OFFSET, SIZES, STRIDES};
use crate::to_llvm::types::{data_pointer, element_attr, memory_space, nested_arrays};

/// The layout of the op's result, whose elements lie one after another.
struct Dense {
    descriptor: Type,
    element: Type,
    sizes: Values,
    strides: Values,
    count: Value,
}

impl Dense {
    fn of_result(b: &mut Builder) -> Option<Self> {
        let ty = b.old_result_type();
        ensure(has_identity_layout(b, ty))?;
        let (descriptor, element, shape) = (b.convert(ty)?, b.convert(b.element_type(ty))?, b.cx.shape(ty)?);
        let mut dynamic = b.inputs.clone().into_iter();
        let mut sizes = Values::new();
        for &size in shape {
            sizes.push(if size == DYNAMIC { dynamic.next()? } else { b.index(size) });
        }
        let (mut known, mut count, mut strides) = (1, b.index(1), sizes.clone());
        for dim in (0..shape.len()).rev() {
            strides[dim] = count;
            let was_one = known == 1;
            known = if shape[dim] == DYNAMIC { DYNAMIC } else { product(known, shape[dim]) };
            count = match known {
                _ if was_one => sizes[dim],
                DYNAMIC => b.binary("llvm.mul", count, sizes[dim]),
                _ => b.index(known),
            };
        }
        Some(Self { descriptor, element, sizes, strides, count })
    }

    fn finish(&self, b: &mut Builder, allocated: Value, aligned: Value) -> Option<()> {
        let mut descriptor = b.aggregate(self.descriptor, &[allocated, aligned]);
        let zero = b.index(0);
        descriptor = b.insert(descriptor, zero, &[OFFSET]);
        for (list, values) in [(SIZES, &self.sizes), (STRIDES, &self.strides)] {
            for (dim, &value) in values.iter().enumerate() {
                descriptor = b.insert(descriptor, value, &[list, dim as i64]);
            }
        }
        b.finish(&[descriptor])
    }
}

fn in_space(b: &mut Builder, pointer: Value, ty: Type) -> Value {
    if b.type_of(pointer) == ty { pointer } else { b.build("llvm.addrspacecast", &[pointer], ty) }
}

/// malloc aligns well enough for a number.
pub fn suits_malloc(cx: &Context, element: Type) -> bool {
    element == Type::INDEX || cx.signless_width(element).is_some() || cx.as_float_type(element).is_some()
}

fn round_up(b: &mut Builder, number: Value, alignment: Value) -> Value {
    let one = b.index(1);
    let slack = b.binary("llvm.sub", alignment, one);
    let bumped = b.binary("llvm.add", number, slack);
    let excess = b.binary("llvm.urem", bumped, alignment);
    b.binary("llvm.sub", bumped, excess)
}

pub fn alloc(b: &mut Builder) -> Option<()> {
    let (ty, index) = (b.old_result_type(), b.types.index);
    let pointer = data_pointer(b, ty)?;
    b.declare("malloc", &[index], Some(b.pointer()))?;
    let dense = Dense::of_result(b)?;
    let mut bytes = b.size_of(dense.element, Mixed::Value(dense.count));
    let alignment = match b.attr_int(b.op, "alignment") {
        Some(alignment) => Some(b.index(alignment)),
        None if suits_malloc(b, b.element_type(ty)) => None,
        None => Some(b.size_of(dense.element, Mixed::Number(1))),
    };
    if let Some(alignment) = alignment {
        bytes = b.binary("llvm.add", bytes, alignment);
    }
    let memory = b.call("malloc", &[bytes], Some(b.pointer()))?;
    let allocated = in_space(b, memory, pointer);
    let Some(alignment) = alignment else { return dense.finish(b, allocated, allocated) };

    let address = b.build("llvm.ptrtoint", &[allocated], index);
    let rounded = round_up(b, address, alignment);
    let aligned = b.build("llvm.inttoptr", &[rounded], pointer);
    dense.finish(b, allocated, aligned)
}

/// The bytes that MLIR's default data layout gives an element, which are not always LLVM's.
fn nominal_size(b: &Builder, element: Type) -> Option<u64> {
    match b.type_kind(element) {
        TypeKind::Index => Some(8),
        TypeKind::Integer(..) | TypeKind::Float(_) => Some(b.bit_width(element)?.div_ceil(8).into()),
        TypeKind::Complex(part) => nominal_size(b, *part).map(|size| size.next_power_of_two() + size),
        TypeKind::Vector { shape, element, .. } => {
            let (&lanes, outer) = shape.split_last().unwrap_or((&1, &[]));
            let row = (lanes as u64).next_power_of_two().checked_mul(nominal_size(b, *element)?)?;
            outer.iter().try_fold(row, |size, &count| size.checked_mul(count as u64))
        }
        _ => Some(layout_of(b, b.convert(element)?)?.size),
    }
}

pub fn aligned_alloc(b: &mut Builder) -> Option<()> {
    const LEAST_ALIGNMENT: u64 = 16;
    let (ty, index) = (b.old_result_type(), b.types.index);
    let (pointer, element_size) = (data_pointer(b, ty)?, nominal_size(b, b.element_type(ty))?);
    let asked = b.attr_int(b.op, "alignment").filter(|&alignment| alignment > 0).map(|alignment| alignment as u64);
    let alignment = asked.unwrap_or(element_size.checked_next_power_of_two()?.max(LEAST_ALIGNMENT));
    let static_sizes = b.shape(ty)?.iter().filter(|&&size| size != DYNAMIC);
    let static_bytes = static_sizes.fold(element_size, |bytes, &size| bytes.wrapping_mul(size as u64));

    b.declare("aligned_alloc", &[index, index], Some(b.pointer()))?;
    let dense = Dense::of_result(b)?;
    let mut bytes = b.size_of(dense.element, Mixed::Value(dense.count));
    let boundary = b.index(alignment as i64);
    // C asks for a size that is a multiple of the alignment.
    if !static_bytes.is_multiple_of(alignment) {
        bytes = round_up(b, bytes, boundary);
    }
    let memory = b.call("aligned_alloc", &[boundary, bytes], Some(b.pointer()))?;
    let allocated = in_space(b, memory, pointer);
    dense.finish(b, allocated, allocated)
}

pub fn alloca(b: &mut Builder) -> Option<()> {
    let dense = Dense::of_result(b)?;
    let alignment = b.attr(b.op, "alignment").filter(|&alignment| b.as_int(alignment) != Some(0));
    let new = b.start("llvm.alloca").operands(&[dense.count]).with("elem_type", b.type_attr(dense.element));
    let memory = b.value(new.with("alignment", alignment), data_pointer(b, b.old_result_type())?);
    dense.finish(b, memory, memory)
}

pub fn dealloc(b: &mut Builder) -> Option<()> {
    b.declare("free", &[b.pointer()], None)?;
    let allocated = descriptor::pointer(b, b.old_type(0), b.inputs[0], ALLOCATED)?;
    let allocated = in_space(b, allocated, b.pointer());
    b.call("free", &[allocated], None);
    b.finish(&[])
}

pub fn start_global<'c>(b: &mut Builder<'_, '_, '_, 'c>, name: &str, ty: Type, linkage: &str) -> NewOp<'c> {
    let initializer = b.conversion.rw.create_region();
    let new = b.start("llvm.mlir.global").regions(&[initializer]).with("sym_name", b.string_attr(name));
    new.with("global_type", b.type_attr(ty)).with("linkage", to_llvm::linkage(b, linkage))
}

pub fn global(b: &mut Builder) -> Option<()> {
    let (op, ty) = (b.op, b.as_type(b.attr(b.op, "type")?)?);
    ensure(has_identity_layout(b, ty))?;
    let (shape, space) = (b.cx.shape(ty)?, memory_space(b, ty)?);
    let array = nested_arrays(b, shape, b.convert(b.element_type(ty))?);
    let initial = b.attr(op, "initial_value");
    let mut value = initial.filter(|&value| value != Attr::UNIT);
    if let Some(elements) = value.filter(|_| shape.is_empty()) {
        value = Some(element_attr(b, b.element_type(ty), b.as_dense(elements)?.element(0)));
    }
    let is_public = b.attr_str(op, "sym_visibility").is_none_or(|visibility| visibility == "public");
    let linkage = if is_public { "external" } else { "private" };
    let new = start_global(b, b.attr_str(op, "sym_name")?, array, linkage)
        .with("constant", b.attr(op, "constant"))
        .with("value", value)
        .with("alignment", b.attr(op, "alignment"))
        .with("addr_space", b.int_attr(Type::I32, space.into()));
    let initializer = new.regions[0];
    b.create(new);
    if initial == Some(Attr::UNIT) {
        let block = b.conversion.rw.create_block(initializer, None, &[]);
        b.conversion.rw.insert_at_end(block);
        let undefined = b.build("llvm.mlir.undef", &[], array);
        b.create(b.start("llvm.return").operands(&[undefined]));
    }
    b.finish(&[])
}

pub fn get_global(b: &mut Builder) -> Option<()> {
    /// A global is never freed, so its allocated pointer is one that stands out in a debugger.
    const NOT_ALLOCATED: i64 = 0xdead_beef;
    let ty = b.old_result_type();
    let (pointer, shape) = (data_pointer(b, ty)?, b.cx.shape(ty)?);
    let dense = Dense::of_result(b)?;
    // MLIR computes the size, and then does not use it.
    b.size_of(dense.element, Mixed::Value(dense.count));
    let address = b.address_of(b.attr(b.op, "name")?, pointer);
    let first = b.gep(address, nested_arrays(b, shape, dense.element), &vec![Mixed::Number(0); shape.len() + 1]);
    let marker = b.index(NOT_ALLOCATED);
    let allocated = b.build("llvm.inttoptr", &[marker], pointer);
    dense.finish(b, allocated, first)
}
