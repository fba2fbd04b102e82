//! The ops that read a descriptor, or make another for the same memory.

use irlab_conversion::CAST;
use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::{self, Mixed};
use irlab_ir::*;
use irlab_passes::{constant_i64, ensure};

use crate::builder::Builder;
use crate::to_llvm::descriptor::{self, *};
use crate::to_llvm::types::data_pointer;

/// Whether the op is in the first block of a function.
fn runs_once(ir: &Ir, op: Op) -> bool {
    ir.parent_op(op).is_some_and(|parent| ir.has_trait(parent, schema::Trait::Function))
        && ir.parent_block(op).is_some_and(|block| ir.previous_block(block).is_none())
}

pub fn dim(b: &mut Builder) -> Option<()> {
    let (descriptor, index) = (b.inputs[0], b.inputs[1]);
    // MLIR does not see a constant that an earlier pass converted, and takes stack space to index the sizes. A loop
    // of such ops overflows the stack, so that is followed only where the op runs once in each call.
    let written = b.operand(b.op, 1);
    let cast =
        b.defined_by(written, CAST).filter(|&cast| b.conversion.stands_for_replaced(cast) || !runs_once(b, b.op));
    let before_cast = cast.and_then(|cast| b.operands(cast).first().copied());
    let known = constant_i64(b, before_cast.unwrap_or(written)).and_then(|dim| usize::try_from(dim).ok());
    let address = if let Some(shape) = b.cx.shape(b.old_type(0)) {
        if let Some(dim) = known.filter(|&dim| dim < shape.len()) {
            let size = known_or_read(b, shape[dim], descriptor, &[SIZES, dim as i64]);
            return b.finish(&[size]);
        }
        // Only memory can be indexed by a value.
        let (one, sizes) = (b.index(1), b.extract(descriptor, &[SIZES]));
        let copy = b.alloca(one, b.type_of(sizes));
        b.store(sizes, copy);
        b.gep(copy, b.type_of(sizes), &[Mixed::Number(0), Mixed::Value(index)])
    } else {
        let ranked = b.extract(descriptor, &[RANKED]);
        let start = b.types.descriptor(b, b.pointer(), 0);
        let offset = b.gep(ranked, start, &[Mixed::Number(0), Mixed::Number(OFFSET)]);
        let one = b.index(1);
        let distance = b.binary("llvm.add", one, index);
        b.gep(offset, b.types.index, &[Mixed::Value(distance)])
    };
    let size = b.build("llvm.load", &[address], b.types.index);
    b.finish(&[size])
}

pub fn rank(b: &mut Builder) -> Option<()> {
    let known = b.rank(b.old_type(0)).map_or(DYNAMIC, |rank| rank as i64);
    let rank = known_or_read(b, known, b.inputs[0], &[RANK]);
    b.finish(&[rank])
}

pub fn aligned_pointer(b: &mut Builder) -> Option<()> {
    let pointer = descriptor::pointer(b, b.old_type(0), b.inputs[0], ALIGNED)?;
    let address = b.build("llvm.ptrtoint", &[pointer], b.types.index);
    b.finish(&[address])
}

fn set(b: &mut Builder, descriptor: Value, entry: Mixed, position: &[i64]) -> Value {
    let value = match entry {
        Mixed::Number(number) => b.index(number),
        Mixed::Value(value) => value,
    };
    b.insert(descriptor, value, position)
}

pub fn metadata(b: &mut Builder) -> Option<()> {
    let source = b.inputs[0];
    let pointers = [ALLOCATED, ALIGNED].map(|which| b.extract(source, &[which]));
    let base = b.aggregate(b.new_result_type()?, &pointers);
    let mut results: Values = smallvec![set(b, base, Mixed::Number(0), &[OFFSET])];
    for position in &positions(b, b.old_type(0))[2..] {
        results.push(b.extract(source, position));
    }
    b.finish(&results)
}

pub fn cast(b: &mut Builder) -> Option<()> {
    let (source, ty) = (b.inputs[0], b.new_result_type()?);
    let result = match (b.rank(b.old_type(0)), b.rank(b.old_result_type())) {
        (Some(rank), None) => {
            let ranked = b.spill(source);
            let rank = b.index(rank as i64);
            b.aggregate(ty, &[rank, ranked])
        }
        (None, Some(_)) => {
            let ranked = b.extract(source, &[RANKED]);
            b.build("llvm.load", &[ranked], ty)
        }
        _ => source,
    };
    b.finish(&[result])
}

pub fn space_cast(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    b.rank(ty)?;
    let pointer = data_pointer(b, ty)?;
    let mut parts = unpack(b, ty, b.inputs[0]);
    for part in &mut parts[..2] {
        *part = b.build("llvm.addrspacecast", &[*part], pointer);
    }
    let result = pack(b, ty, &parts)?;
    b.finish(&[result])
}

pub fn reinterpret(b: &mut Builder) -> Option<()> {
    let list = |group: &str| {
        let operands = b.operand_range(b.op, b.operand_group_index(b.op, group));
        mixed::combine(&b.attr_ints(b.op, &format!("static_{group}")), &b.inputs[operands])
    };
    let [offsets, sizes, strides] = ["offsets", "sizes", "strides"].map(list);
    let mut result = sharing_memory(b)?;
    result = set(b, result, *offsets.first()?, &[OFFSET]);
    for (dim, (size, stride)) in sizes.into_iter().zip(strides).enumerate() {
        result = set(b, result, size, &[SIZES, dim as i64]);
        result = set(b, result, stride, &[STRIDES, dim as i64]);
    }
    b.finish(&[result])
}

/// Only to a ranked memref.
pub fn reshape(b: &mut Builder) -> Option<()> {
    let (ty, index) = (b.old_result_type(), b.types.index);
    let shape = b.cx.shape(ty)?;
    let layout = memref::strided(b, ty)?;
    let mut result = sharing_memory(b)?;
    result = set(b, result, Mixed::Number(layout.offset), &[OFFSET]);
    let mut running = None;
    for dim in (0..shape.len()).rev() {
        let stride = if layout.strides[dim] == DYNAMIC { running? } else { b.index(layout.strides[dim]) };
        let size = if shape[dim] == DYNAMIC {
            let position = b.index(dim as i64);
            let address = element_address(b, 1, &[position], true)?;
            let ty = b.convert(b.element_type(b.old_type(1)))?;
            let size = b.build("llvm.load", &[address], ty);
            let resize = if b.bit_width(ty) < b.bit_width(index) { "llvm.sext" } else { "llvm.trunc" };
            if ty == index { size } else { b.build(resize, &[size], index) }
        } else {
            b.index(shape[dim])
        };
        result = b.insert(result, size, &[SIZES, dim as i64]);
        result = b.insert(result, stride, &[STRIDES, dim as i64]);
        running = Some(b.binary("llvm.mul", stride, size));
    }
    b.finish(&[result])
}

fn carry_over(b: &mut Builder, result: Value, from: &[i64], to: &[i64]) -> Value {
    let member = b.extract(b.inputs[0], from);
    b.insert(result, member, to)
}

pub fn transpose(b: &mut Builder) -> Option<()> {
    let map = b.cx.as_affine_map(b.attr(b.op, "permutation")?)?;
    if map.is_identity(b) {
        return b.finish(&[b.inputs[0]]);
    }
    let mut result = b.poison(b.new_result_type()?);
    for member in [ALLOCATED, ALIGNED, OFFSET] {
        result = carry_over(b, result, &[member], &[member]);
    }
    for (to, &expr) in map.results.iter().enumerate() {
        let from = (0..map.dims).find(|&dim| b.affine_dim(dim) == expr)?;
        for list in [SIZES, STRIDES] {
            result = carry_over(b, result, &[list, from.into()], &[list, to as i64]);
        }
    }
    b.finish(&[result])
}

pub fn view(b: &mut Builder) -> Option<()> {
    let ty = b.old_result_type();
    let (shape, layout) = (b.cx.shape(ty)?, memref::strided(b, ty)?);
    ensure(layout.strides.last().is_none_or(|&stride| stride == 1 || stride == 0))?;
    let mut result = b.poison(b.new_result_type()?);
    result = carry_over(b, result, &[ALLOCATED], &[ALLOCATED]);
    let aligned = b.extract(b.inputs[0], &[ALIGNED]);
    let shifted = b.gep(aligned, Type::I8, &[Mixed::Value(b.inputs[1])]);
    result = b.insert(result, shifted, &[ALIGNED]);
    result = set(b, result, Mixed::Number(0), &[OFFSET]);

    let mut dynamic = Values::from(&b.inputs[2..]);
    let mut inner = None;
    for dim in (0..shape.len()).rev() {
        let size = if shape[dim] == DYNAMIC { dynamic.pop()? } else { b.index(shape[dim]) };
        result = b.insert(result, size, &[SIZES, dim as i64]);
        let stride = match (layout.strides[dim], inner) {
            (DYNAMIC, Some((stride, size))) => b.binary("llvm.mul", stride, size),
            (known, _) => b.index(known),
        };
        result = b.insert(result, stride, &[STRIDES, dim as i64]);
        inner = Some((stride, size));
    }
    b.finish(&[result])
}
