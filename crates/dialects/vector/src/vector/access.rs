//! Loads, stores, gathers and scatters, which have no map and no padding.

use irlab_dialects_memory::memref::strided;
use irlab_dialects_memory::shared::sizes::INDEX_COUNT;
use irlab_ir::*;

use super::tables;
use super::types::Vector;
use crate::vector;

rule! {
    /// A load or a store copies elements as they are, so the vector and the array have the same element type.
    /// If the array's elements are vectors themselves, one whole element is copied.
    pub ELEMENTS = "vector.memory-elements", "A vector has the elements of the array that it is copied from or to",
    bad: example!("%m: memref<8xi32>, %i: index", "%v = vector.load %m[%i] : memref<8xi32>, vector<4xf32>"),
    good: example!("%m: memref<8xi32>, %i: index", "%v = vector.load %m[%i] : memref<8xi32>, vector<4xi32>"),
}

rule! {
    /// `vector.load` and `vector.store` copy each row with one machine instruction, so its elements must be next
    /// to each other in memory. The vector runs along the memref's last dimensions, and cannot have more than
    /// it. `vector.transfer_read` can do without all that.
    CONTIGUOUS = "vector.contiguous", "A plain load or store runs along adjacent elements",
    bad: example!(
        "%m: memref<8xf32, strided<[2]>>, %i: index",
        "%v = vector.load %m[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>"
    ),
    good: example!("%m: memref<8xf32>, %i: index", "%v = vector.load %m[%i] : memref<8xf32>, vector<4xf32>"),
}

rule! {
    /// These ops work lane by lane. Each lane has a bit of the mask, an index if the op takes a vector of them,
    /// and a value to store or to give where the mask is off. So all those vectors have one shape.
    LANES = "vector.lanes", "A mask has one bit for each lane",
    bad: example!(
        "%m: memref<8xf32>, %i: index, %on: vector<2xi1>, %v: vector<4xf32>",
        "vector.maskedstore %m[%i], %on, %v : memref<8xf32>, vector<2xi1>, vector<4xf32>"
    ),
    good: example!(
        "%m: memref<8xf32>, %i: index, %on: vector<4xi1>, %v: vector<4xf32>",
        "vector.maskedstore %m[%i], %on, %v : memref<8xf32>, vector<4xi1>, vector<4xf32>"
    ),
}

pub fn verify_indices(ir: &Ir, op: Op, base: Value, indices: &[Value]) -> Result {
    let Some(rank) = ir.rank(ir.type_of(base)).filter(|&rank| rank != indices.len()) else { return Ok(()) };
    let names = indices.iter().map(|&index| ir.value_name(index).unwrap_or("an index".into())).collect();
    let caption = "The indices say where the vector starts in each dimension of the array.";
    let table = tables::for_each_dim(ir, op, caption, base, ("The indices are", names));
    Err(op_error!(ir, op, INDEX_COUNT, "requires {rank} indices").table(table))
}

/// Whether a row of the vector is one run of memory.
pub fn is_contiguous(cx: &Context, memref: Type, vector: Vector) -> bool {
    let has_unit_stride =
        || strided(cx, memref).is_some_and(|layout| layout.strides.last().is_none_or(|&last| last == 1));
    vector.count() == 1 && !vector.is_scalable() || has_unit_stride()
}

/// The vector that is loaded or stored, and its name in messages.
fn payload<'c>(ir: &Ir<'c>, op: Op) -> (Vector<'c>, &'static str) {
    match ir.op_name(op) {
        vector::STORE_OP | vector::MASKEDSTORE_OP | vector::SCATTER_OP | vector::COMPRESSSTORE_OP => {
            (Vector::of(ir, ir.operand_group(op, "valueToStore")[0]), "valueToStore")
        }
        _ => (Vector::result(ir, op), "result"),
    }
}

pub fn verify_plain(ir: &Ir, op: Op) -> Result {
    let (base, (vector, name)) = (ir.operand_group(op, "base")[0], payload(ir, op));
    let (memref, is_load) = (ir.type_of(base), ir.is(op, vector::LOAD_OP));
    require!(is_contiguous(ir, memref, vector), ir, op, CONTIGUOUS, "most minor memref dim must have unit stride");
    let too_few = match is_load {
        true => "destination memref has lower rank than the result vector",
        false => "source memref has lower rank than the vector to store",
    };
    require!(ir.rank(memref) >= Some(vector.rank()), ir, op, CONTIGUOUS, "{too_few}");
    let element = Vector::of_type(ir, ir.element_type(memref));
    let is_whole = element.is_scalar() || element.ty == vector.ty;
    require!(is_whole, ir, op, ELEMENTS, "base memref and {name} vector types should match");
    let types = if is_load { "types" } else { "type" };
    require!(element.element == vector.element, ir, op, ELEMENTS, "base and {name} element {types} should match");
    verify_indices(ir, op, base, ir.operand_group(op, "indices"))
}

/// For the ops that have a mask among their operands.
pub fn verify_masked(ir: &Ir, op: Op) -> Result {
    let part = |name| Vector::of(ir, ir.operand_group(op, name)[0]);
    let (base, (vector, name), mask) = (ir.operand(op, 0), payload(ir, op), part("mask"));
    let is_indirect = matches!(ir.op_name(op), vector::GATHER_OP | vector::SCATTER_OP);
    let is_ranked = ir.rank(ir.type_of(base)).is_some();
    require!(is_ranked, ir, op, INDEX_COUNT, "requires base to be a memref or ranked tensor type");
    let is_same = ir.element_type(ir.type_of(base)) == vector.element;
    require!(is_same, ir, op, ELEMENTS, "base and {name} element type should match");
    verify_indices(ir, op, base, ir.operand_group(op, if is_indirect { "offsets" } else { "indices" }))?;
    if is_indirect {
        require!(vector.shape == part("indices").shape, ir, op, LANES, "expected {name} dim to match indices dim");
    }
    let (fits, noun) = match ir.op_name(op) {
        vector::EXPANDLOAD_OP | vector::COMPRESSSTORE_OP => (vector.shape[0] == mask.shape[0], "dim"),
        _ => (vector.shape == mask.shape, if is_indirect { "dim" } else { "shape" }),
    };
    require!(fits, ir, op, LANES, "expected {name} {noun} to match mask {noun}");
    if name == "result" {
        require!(part("pass_thru").ty == vector.ty, ir, op, LANES, "expected pass_thru of same type as result type");
    }
    Ok(())
}
