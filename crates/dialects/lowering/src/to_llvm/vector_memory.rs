//! The `vector` ops that read or write one row of memory.

use irlab_dialects_llvm::llvm::types;
use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;
use irlab_passes::ensure;

use super::descriptor::element_address;
use crate::builder::{Builder, Lowering, lower};

const ACCESSED: &str = "a whole vector is accessed at the element's address";
const MASKED: &str = "an intrinsic accesses only the lanes that the mask has on";
const SCATTERED: &str = "each lane gets an address of its own";

pub static LOWERINGS: &[Lowering] = &[
    lower("vector.load", "llvm.load", |b| plain(b, 0), ACCESSED),
    lower("vector.store", "llvm.store", |b| plain(b, 1), ACCESSED),
    lower("vector.maskedload", "llvm.intr.masked.load", masked, MASKED),
    lower("vector.maskedstore", "llvm.intr.masked.store", masked, MASKED),
    lower("vector.expandload", "llvm.intr.masked.expandload", masked, MASKED),
    lower("vector.compressstore", "llvm.intr.masked.compressstore", masked, MASKED),
    lower("vector.gather", "llvm.intr.masked.gather", masked, SCATTERED),
    lower("vector.scatter", "llvm.intr.masked.scatter", masked, SCATTERED),
];

/// The address and the alignment of a row of type `ty`, in the memref that is this operand. Its indices follow it.
fn locate(b: &mut Builder, memref: usize, ty: Type) -> Option<(Value, i64)> {
    let memref_type = Some(b.old_type(memref)).filter(|&ty| b.is_memref(ty))?;
    let element = b.convert(b.element_type(memref_type))?;
    let layout = types::layout_of(b, element)?;
    // A vector of smaller elements is packed, and the memref is not.
    ensure(b.is_vector(ty) && b.bit_width(element).is_none_or(|bits| u64::from(bits) == layout.size * 8))?;
    let is_in_order = memref::strided(b, memref_type)?.strides.last().is_none_or(|&stride| stride == 1);
    ensure(is_in_order || types::lanes(b, ty) == Some((1, false)))?;
    let indices = Values::from(&b.inputs[memref + 1..][..b.rank(memref_type)?]);
    let address = element_address(b, memref, &indices, false)?;
    Some((address, b.attr_int(b.op, "alignment").unwrap_or(layout.alignment as i64)))
}

/// A load, or a store of the operand before the `memref`.
fn plain(b: &mut Builder, memref: usize) -> Option<()> {
    let is_store = memref == 1;
    let ty = if is_store { b.type_of(b.inputs[0]) } else { b.new_result_type()? };
    let (address, alignment) = locate(b, memref, ty)?;
    let new = b.start(b.to).operands(&b.inputs[..memref]).operands(&[address]);
    let new = new.with("nontemporal", (b.attr(b.op, "nontemporal") == Some(Attr::TRUE)).then_some(Attr::UNIT));
    let new = new.with("alignment", b.int_attr(Type::I64, alignment));
    b.finish_with(if is_store { new } else { new.results(&[ty]) })
}

/// The op's last operands are the lanes' offsets if it has them, the mask, and the row to store or to fall back on.
fn masked(b: &mut Builder) -> Option<()> {
    let [.., mask, row] = b.inputs[..] else { return None };
    let ty = b.type_of(row);
    let (mut address, alignment) = locate(b, 0, ty)?;
    if matches!(b.op_name(b.op), "vector.gather" | "vector.scatter") {
        let offsets = Mixed::Value(b.inputs[b.inputs.len() - 3]);
        let addresses = b.with_element_type(ty, b.type_of(address));
        address = b.value(b.start_gep(address, b.element_type(ty), &[offsets]), addresses);
    }
    let new = match b.results(b.op) {
        [] => b.start(b.to).operands(&[row, address, mask]),
        _ => b.start(b.to).operands(&[address, mask, row]).results(&[ty]),
    };
    let alignment = new.info.slot("alignment").map(|_| b.int_attr(Type::I32, alignment));
    b.finish_with(new.with("alignment", alignment))
}
