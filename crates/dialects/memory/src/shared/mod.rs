//! What tensors and memrefs have in common: sizes, slices and reshapes.

pub mod build;
pub mod mixed;
pub mod prefetch;
pub mod reassociation;
pub mod reshape_rewrites;
pub mod sizes;
pub mod slice;

use irlab_ir::*;
use irlab_syntax::{Parser, Printer};

pub type Ints = SmallVec<[i64; 4]>;

pub fn element_of(cx: &Context, ty: Type) -> Types {
    smallvec![cx.element_type(ty)]
}

/// The sizes of a value. An unranked one, like a scalar, has none.
pub fn shape_of<'c>(ir: &Ir<'c>, value: Value) -> &'c [i64] {
    ir.cx.shape(ir.type_of(value)).unwrap_or_default()
}

pub fn operand_type(ir: &Ir, op: Op, index: usize) -> Type {
    ir.type_of(ir.operand(op, index))
}

pub fn result_type(ir: &Ir, op: Op) -> Type {
    ir.result_types(op)[0]
}

/// The last op of a region that has one block, which is not empty.
pub fn terminator(ir: &Ir, op: Op, region: usize) -> Op {
    ir.last_op(ir.body(op, region)).expect("the block is not empty")
}

/// The same tensor or memref type with other sizes.
pub fn with_shape(cx: &Context, ty: Type, sizes: &[i64]) -> Type {
    let mut kind = cx.type_kind(ty).clone();
    if let TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } = &mut kind {
        *shape = Some(sizes.into());
    }
    cx.intern_type(kind)
}

/// The numbers in an array of integer attributes.
pub fn array_ints(cx: &Context, array: Attr) -> Ints {
    cx.as_array(array).unwrap_or_default().iter().filter_map(|&item| cx.as_int(item)).collect()
}

pub fn ints_array(cx: &Context, numbers: impl IntoIterator<Item = i64>) -> Attr {
    cx.array_attr(&numbers.into_iter().map(|number| cx.int_attr(Type::I64, number)).collect::<Vec<_>>())
}

/// `1, 2, 3`
pub fn listed(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

/// A type that must be a ranked memref.
pub fn parse_memref_type(p: &mut Parser) -> Result<Type> {
    let start = p.here();
    let ty = p.ty()?;
    if p.cx.is_memref(ty) && p.cx.shape(ty).is_some() {
        Ok(ty)
    } else {
        Err(p.wrong_kind_of_type(start, Some("builtin.memref"), ty))
    }
}

/// `[%a, %b]`
pub fn print_in_squares(p: &mut Printer, values: &[Value]) {
    p.text("[");
    p.values(values);
    p.text("]");
}

/// ` : type, type`
pub fn print_colon_types(p: &mut Printer, values: &[Value]) {
    p.text(" : ");
    p.value_types(values);
}

/// Whether each number names a different one of `rank` dimensions.
pub fn are_distinct_dims(dims: &[i64], rank: usize) -> bool {
    let mut seen: SmallVec<[bool; 16]> = smallvec![false; rank];
    let is_new = |&dim: &i64| {
        usize::try_from(dim).ok().and_then(|dim| seen.get_mut(dim)).is_some_and(|seen| !std::mem::replace(seen, true))
    };
    dims.iter().all(is_new)
}
