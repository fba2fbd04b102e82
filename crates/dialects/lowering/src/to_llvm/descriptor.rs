//! A memref's descriptor: the struct that holds its pointers, its offset, its sizes and its strides.
//!
//! That of an unranked memref holds only the rank, and a pointer to the descriptor of a ranked one.

use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::Ints;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;

use super::types::data_pointer;
use crate::builder::Builder;

/// The pointer to free.
pub const ALLOCATED: i64 = 0;
/// The pointer that elements are counted from.
pub const ALIGNED: i64 = 1;
pub const OFFSET: i64 = 2;
pub const SIZES: i64 = 3;
pub const STRIDES: i64 = 4;

pub const RANK: i64 = 0;
pub const RANKED: i64 = 1;

/// Where each of the descriptor's scalars is.
pub fn positions(cx: &Context, memref: Type) -> Vec<Ints> {
    let Some(rank) = cx.rank(memref) else { return vec![smallvec![RANK], smallvec![RANKED]] };
    let mut positions: Vec<Ints> = vec![smallvec![ALLOCATED], smallvec![ALIGNED], smallvec![OFFSET]];
    for list in [SIZES, STRIDES] {
        positions.extend((0..rank as i64).map(|dim| smallvec![list, dim]));
    }
    positions
}

pub fn pack(b: &mut Builder, memref: Type, parts: &[Value]) -> Option<Value> {
    let mut descriptor = b.poison(b.convert(memref)?);
    // MLIR fills in each size together with its stride.
    let (positions, rank) = (positions(b, memref), b.rank(memref).unwrap_or(0));
    let leading = positions.len() - 2 * rank;
    for index in (0..leading).chain((leading..leading + rank).flat_map(|size| [size, size + rank])) {
        descriptor = b.insert(descriptor, parts[index], &positions[index]);
    }
    Some(descriptor)
}

pub fn unpack(b: &mut Builder, memref: Type, descriptor: Value) -> Values {
    positions(b, memref).iter().map(|position| b.extract(descriptor, position)).collect()
}

/// The allocated or the aligned pointer, of a memref that may be unranked.
pub fn pointer(b: &mut Builder, memref: Type, descriptor: Value, which: i64) -> Option<Value> {
    if b.rank(memref).is_some() {
        return Some(b.extract(descriptor, &[which]));
    }
    let ranked = b.extract(descriptor, &[RANKED]);
    pointer_behind(b, memref, ranked, which)
}

fn pointer_behind(b: &mut Builder, memref: Type, ranked: Value, which: i64) -> Option<Value> {
    let address = if which == ALLOCATED { ranked } else { b.gep(ranked, b.pointer(), &[Mixed::Number(which)]) };
    Some(b.build("llvm.load", &[address], data_pointer(b, memref)?))
}

/// A descriptor of the op's result that has only the two pointers, which are those of its first operand.
pub fn sharing_memory(b: &mut Builder) -> Option<Value> {
    let (source, descriptor) = (b.old_type(0), b.inputs[0]);
    let empty = b.poison(b.new_result_type()?);
    let [allocated, aligned] = if b.rank(source).is_some() {
        [ALLOCATED, ALIGNED].map(|which| b.extract(descriptor, &[which]))
    } else {
        let ranked = b.extract(descriptor, &[RANKED]);
        [pointer_behind(b, source, ranked, ALLOCATED)?, pointer_behind(b, source, ranked, ALIGNED)?]
    };
    let half = b.insert(empty, allocated, &[ALLOCATED]);
    Some(b.insert(half, aligned, &[ALIGNED]))
}

/// A number from the memref's type, or else from its descriptor.
pub fn known_or_read(b: &mut Builder, number: i64, descriptor: Value, position: &[i64]) -> Value {
    if number == DYNAMIC { b.extract(descriptor, position) } else { b.index(number) }
}

/// The address of an element. The flags promise that the indices are within bounds.
pub fn element_address(b: &mut Builder, operand: usize, indices: &[Value], is_in_bounds: bool) -> Option<Value> {
    const NSW_NUW: i64 = 3;
    const INBOUNDS_NUW: i64 = 7;
    let (ty, descriptor) = (b.old_type(operand), b.inputs[operand]);
    let (layout, element) = (memref::strided(b, ty)?, b.convert(b.element_type(ty))?);
    // A step backwards wraps when it is taken as unsigned.
    let may_promise = is_in_bounds && layout.strides.iter().all(|&stride| stride >= 0 || stride == DYNAMIC);
    let overflow = may_promise.then(|| b.int_attr(Type::I32, NSW_NUW));
    let arithmetic = |b: &mut Builder, name: &str, operands: [Value; 2]| {
        b.value(b.start(name).operands(&operands).with("overflowFlags", overflow), b.types.index)
    };

    let mut base = b.extract(descriptor, &[ALIGNED]);
    if layout.offset != 0 {
        let offset = known_or_read(b, layout.offset, descriptor, &[OFFSET]);
        base = b.gep(base, element, &[Mixed::Value(offset)]);
    }
    let mut total = None;
    for (dim, (&index, &stride)) in indices.iter().zip(&layout.strides).enumerate() {
        let mut step = index;
        if stride != 1 {
            let stride = known_or_read(b, stride, descriptor, &[STRIDES, dim as i64]);
            step = arithmetic(b, "llvm.mul", [index, stride]);
        }
        total = Some(total.map_or(step, |earlier| arithmetic(b, "llvm.add", [earlier, step])));
    }
    let Some(total) = total else { return Some(base) };
    let flags = may_promise.then(|| b.int_attr(Type::I32, INBOUNDS_NUW));
    Some(b.value(b.start_gep(base, element, &[Mixed::Value(total)]).with("noWrapFlags", flags), b.type_of(base)))
}

/// Moves the ranked descriptor behind an unranked memref to the heap, so that it outlives a function, or back.
pub fn relocate(b: &mut Builder, descriptor: Value, to_heap: bool) -> Option<Value> {
    let index_bytes = b.bit_width(b.types.index)?.div_ceil(8);
    let [one, two, index_size, pointer_size] = [1, 2, index_bytes.into(), 8].map(|number| b.index(number));
    let pointers_size = b.binary("llvm.mul", two, pointer_size);
    let rank = b.extract(descriptor, &[RANK]);
    let list_length = b.binary("llvm.mul", two, rank);
    let index_count = b.binary("llvm.add", list_length, one);
    let indices_size = b.binary("llvm.mul", index_count, index_size);
    let size = b.binary("llvm.add", pointers_size, indices_size);

    let memory = if to_heap {
        b.declare("malloc", &[b.types.index], Some(b.pointer()))?;
        b.call("malloc", &[size], Some(b.pointer()))?
    } else {
        b.declare("free", &[b.pointer()], None)?;
        b.alloca(size, Type::I8)
    };
    let old = b.extract(descriptor, &[RANKED]);
    b.memcpy(memory, old, size);
    if !to_heap {
        b.call("free", &[old], None);
    }
    let empty = b.poison(b.type_of(descriptor));
    let rank = b.extract(descriptor, &[RANK]);
    let half = b.insert(empty, rank, &[RANK]);
    Some(b.insert(half, memory, &[RANKED]))
}
