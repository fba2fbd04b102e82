//! The calling convention in which a memref is one pointer. Its type has to say all the rest.

use irlab_dialects_memory::memref::{self, Strided};
use irlab_ir::*;

use super::descriptor::{self, ALIGNED, ALLOCATED, OFFSET, SIZES, STRIDES};
use super::memref::suits_malloc;
use super::types::data_pointer;
use crate::builder::Builder;

pub fn is_used_by(b: &Builder, function: Option<Op>) -> bool {
    b.types.has_bare_pointers || function.is_some_and(|function| b.has_attr(function, "llvm.bareptr"))
}

fn static_layout(cx: &Context, ty: Type) -> Option<Strided> {
    let layout = memref::strided(cx, ty).filter(|_| cx.has_static_shape(ty))?;
    (layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC)).then_some(layout)
}

/// Nothing if a size, a stride or the offset is dynamic.
pub fn pointer_type(cx: &Context, memref: Type) -> Option<Type> {
    static_layout(cx, memref)?;
    data_pointer(cx, memref)
}

pub fn descriptor(b: &mut Builder, memref: Type, pointer: Value) -> Option<Value> {
    let (shape, layout) = (b.cx.shape(memref)?, static_layout(b, memref)?);
    let mut descriptor = b.aggregate(b.convert(memref)?, &[pointer, pointer]);
    let offset = b.index(layout.offset);
    descriptor = b.insert(descriptor, offset, &[OFFSET]);
    for (dim, (&size, &stride)) in shape.iter().zip(&layout.strides).enumerate() {
        for (list, number) in [(SIZES, size), (STRIDES, stride)] {
            let number = b.index(number);
            descriptor = b.insert(descriptor, number, &[list, dim as i64]);
        }
    }
    Some(descriptor)
}

/// The pointer to return for an operand. MLIR returns the allocated one, from which the caller would read the wrong
/// elements if the aligned one is another.
pub fn returned_pointer(b: &mut Builder, operand: usize) -> Option<Value> {
    let (ty, descriptor) = (b.old_type(operand), b.inputs[operand]);
    let is_plain_allocation = b
        .defined_by(b.operand(b.op, operand), "memref.alloc")
        .is_some_and(|alloc| !b.has_attr(alloc, "alignment") && suits_malloc(b, b.element_type(ty)));
    let [allocated, aligned] = [ALLOCATED, ALIGNED].map(|which| inserted_member(b, descriptor, which));
    let are_one = is_plain_allocation || allocated.is_some() && allocated == aligned;
    descriptor::pointer(b, ty, descriptor, if are_one { ALLOCATED } else { ALIGNED })
}

/// A member of a descriptor, if the ops that built it show it.
fn inserted_member(ir: &Ir, mut descriptor: Value, member: i64) -> Option<Value> {
    // In code that cannot be reached, the insertions may go in a circle.
    const MOST_STEPS: usize = 256;
    for _ in 0..MOST_STEPS {
        let op = ir.defining_op(descriptor)?;
        match ir.op_name(op) {
            "llvm.insertvalue" if ir.attr_ints(op, "position")[..] == [member] => return Some(ir.operand(op, 1)),
            "llvm.insertvalue" | irlab_conversion::CAST => descriptor = *ir.operands(op).first()?,
            _ => return None,
        }
    }
    None
}
