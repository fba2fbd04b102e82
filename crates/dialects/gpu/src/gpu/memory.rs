//! Memory on the device.

use irlab_dialects_memory::memref::{LAYOUT_SYMBOLS, layout_map};
use irlab_dialects_memory::verify_dynamic_sizes;
use irlab_ir::*;

use super::attributions::address_space;
use super::{AllocOp, MemcpyOp};

rule! {
    /// A copy moves bytes between the host and the device, and converts nothing. So both memrefs have one element type
    /// and one shape, up to dynamic sizes. Only their memory spaces may differ.
    COPY = "gpu.copy", "A copy's two memrefs have one shape and element type",
    bad: r"func.func @f(%device: memref<8xf32, 1>, %host: memref<4xf32>) {
  gpu.memcpy %device, %host : memref<8xf32, 1>, memref<4xf32>
  return
}",
    good: r"func.func @f(%device: memref<4xf32, 1>, %host: memref<4xf32>) {
  gpu.memcpy %device, %host : memref<4xf32, 1>, memref<4xf32>
  return
}",
}

rule! {
    /// The launch decides how much dynamic shared memory a block gets, so the kernel sees it as bytes of an unknown
    /// number, in the workgroup's memory. `memref.view` gives parts of it other types.
    SHARED_MEMORY = "gpu.dynamic-shared-memory", "Dynamic shared memory is a workgroup buffer of unknown size",
    bad: "%bytes = gpu.dynamic_shared_memory : memref<?xi8>",
    good: "%bytes = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>",
}

pub fn verify_alloc(ir: &Ir, op: Op) -> Result {
    let alloc = AllocOp(op);
    verify_dynamic_sizes(ir, op, alloc.dynamic_sizes(ir))?;
    let symbols = layout_map(ir, ir.type_of(alloc.memref(ir))).map_or(0, |map| map.symbols as usize);
    let has_all = alloc.symbol_operands(ir).len() == symbols;
    require!(has_all, ir, op, LAYOUT_SYMBOLS, "symbol operand count does not equal memref symbol count");
    Ok(())
}

pub fn verify_copy(ir: &Ir, op: Op) -> Result {
    let (source, target) = (ir.type_of(MemcpyOp(op).src(ir)), ir.type_of(MemcpyOp(op).dst(ir)));
    let aspect = if ir.element_type(source) != ir.element_type(target) {
        "element type"
    } else if !ir.compatible_shapes(source, target) {
        "shape"
    } else {
        return Ok(());
    };
    let error = op_error!(ir, op, COPY, "arguments have incompatible {aspect}");
    Err(error.mismatch(Side::new("From", ir.loc(op), &[source]), Side::new("To", ir.loc(op), &[target])))
}

pub fn verify_shared_memory(ir: &Ir, op: Op) -> Result {
    let ty = ir.result_types(op)[0];
    let is_shared = address_space(ir, ty) == Some("workgroup");
    require!(is_shared, ir, op, SHARED_MEMORY, "address space must be address_space<workgroup>");
    require!(
        !ir.has_static_shape(ty),
        ir,
        op,
        SHARED_MEMORY,
        "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>"
    );
    Ok(())
}
