//! The LLVM type of each builtin type.

use irlab_conversion::{Conversion, TypeConverter};
use irlab_dialects_llvm::llvm::types::*;
use irlab_dialects_memory::memref;
use irlab_ir::*;

use super::{bare, descriptor};
use crate::builder::Builder;

#[derive(Clone, Copy)]
pub struct LlvmTypes {
    /// The integer type that stands for `index`.
    pub index: Type,
    /// Every function passes memrefs as if it had `llvm.bareptr`.
    pub has_bare_pointers: bool,
}

impl TypeConverter for LlvmTypes {
    fn convert(&self, cx: &Context, ty: Type) -> Option<Type> {
        match cx.type_kind(ty) {
            TypeKind::Index => Some(self.index),
            TypeKind::Integer(width, _) => Some(cx.int_type(*width)),
            TypeKind::Float(format) => Some(if is_float(cx, ty) { ty } else { cx.int_type(format.width()) }),
            TypeKind::Complex(part) => Some(struct_type(cx, &[self.convert(cx, *part)?; 2])),
            TypeKind::Function(_) => Some(pointer_type(cx, 0)),
            TypeKind::Vector { shape, scalable, element } => {
                let element = self.convert(cx, *element)?;
                let Some((&lanes, outer)) = shape.split_last() else { return Some(cx.vector_type(&[1], element)) };
                if scalable.iter().take(outer.len()).any(|&is_scalable| is_scalable) {
                    return None;
                }
                Some(nested_arrays(cx, outer, vector_type(cx, (lanes, cx.is_scalable(ty)), element)))
            }
            TypeKind::MemRef { shape: None, element, .. } => {
                self.convert(cx, *element)?;
                Some(struct_type(cx, &[self.index, pointer_type(cx, 0)]))
            }
            TypeKind::MemRef { shape: Some(shape), element, .. } => {
                memref::strided(cx, ty)?;
                self.convert(cx, *element)?;
                Some(self.descriptor(cx, data_pointer(cx, ty)?, shape.len()))
            }
            _ => is_compatible(cx, ty).then_some(ty),
        }
    }

    fn are_parts(&self, ir: &Ir, original: Type, values: &[Value]) -> bool {
        values.len() > 1 || ir.is_memref(original) && is_pointer(ir, ir.type_of(values[0]))
    }

    fn pack(&self, conversion: &mut Conversion, loc: Loc, original: Type, parts: &[Value]) -> Value {
        let block = conversion.value_block(parts[0]).expect("the parts are arguments");
        let op = conversion.block_owner(block).expect("the block is in an op");
        let mut b = Builder { conversion, types: *self, op, loc, inputs: Values::new(), to: "" };
        let packed = match *parts {
            [pointer] => bare::descriptor(&mut b, original, pointer),
            _ => descriptor::pack(&mut b, original, parts),
        };
        packed.expect("its signature was converted")
    }
}

impl LlvmTypes {
    pub const USUAL: Self = Self { index: Type::I64, has_bare_pointers: false };

    pub fn descriptor(&self, cx: &Context, pointer: Type, rank: usize) -> Type {
        let list = array_type(cx, rank as u64, self.index);
        let members = [pointer, pointer, self.index, list, list];
        struct_type(cx, if rank == 0 { &members[..3] } else { &members })
    }

    /// The type in which a function takes or returns a value. With bare pointers, a memref is only its address.
    fn passed(&self, cx: &Context, ty: Type, is_bare: bool) -> Option<Type> {
        let converted = self.convert(cx, ty)?;
        if is_bare && cx.is_memref(ty) { bare::pointer_type(cx, ty) } else { Some(converted) }
    }

    /// The parameters that stand for one of this type. A memref is passed as the members of its descriptor.
    pub fn parameters(&self, cx: &Context, ty: Type, is_bare: bool) -> Option<Types> {
        let converted = self.passed(cx, ty, is_bare)?;
        if is_bare || !cx.is_memref(ty) {
            return Some(smallvec![converted]);
        }
        descriptor::positions(cx, ty).iter().map(|position| type_at(cx, converted, position)).collect()
    }

    /// What a function with these results returns: nothing, the one, or a struct of all.
    pub fn packed_results(&self, cx: &Context, results: &[Type], is_bare: bool) -> Option<Type> {
        let results = results.iter().map(|&ty| self.passed(cx, ty, is_bare)).collect::<Option<Types>>()?;
        Some(match results[..] {
            [] => void_type(cx),
            [only] => only,
            _ => struct_type(cx, &results),
        })
    }
}

pub fn memory_space(cx: &Context, memref: Type) -> Option<u32> {
    memref::space(cx, memref).map_or(Some(0), |space| cx.as_int(space)?.try_into().ok())
}

pub fn data_pointer(cx: &Context, memref: Type) -> Option<Type> {
    Some(pointer_type(cx, memory_space(cx, memref)?))
}

pub fn nested_arrays(cx: &Context, shape: &[i64], element: Type) -> Type {
    shape.iter().rev().fold(element, |inner, &length| array_type(cx, length as u64, inner))
}

pub fn type_at(cx: &Context, aggregate: Type, position: &[i64]) -> Option<Type> {
    position.iter().try_fold(aggregate, |ty, &index| member_type(cx, ty, index as u64))
}

/// An element of dense data, as the llvm dialect writes it. A complex number is an array of its parts.
pub fn element_attr(cx: &Context, element: Type, bytes: &[u8]) -> Attr {
    let TypeKind::Complex(part) = *cx.type_kind(element) else { return cx.unpack(element, bytes) };
    let (real, imaginary) = bytes.split_at(bytes.len() / 2);
    cx.array_attr(&[cx.unpack(part, real), cx.unpack(part, imaginary)])
}
