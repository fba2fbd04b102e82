//! Arithmetic on sizes that may be `?`, and the rules that count sizes and indices.

use irlab_ir::*;

use super::shape_of;

rule! {
    /// An element is named by one index for each dimension, so a scalar in a rank-0 container takes `[]`.
    /// There are no partial indices, which would give a row: that is a slice or a subview.
    pub INDEX_COUNT = "shape.index-count", "There is one index for each dimension",
    bad: "func.func @f(%m: memref<4x8xf32>, %i: index) {\n  %x = memref.load %m[%i] : memref<4x8xf32>\n  return\n}",
    good: "func.func @f(%m: memref<4x8xf32>, %i: index) {\n  %x = memref.load %m[%i, %i] : memref<4x8xf32>\n  return\n}",
}

rule! {
    /// A `?` in a type means that the size is known only at run time. An op that makes such a value must be
    /// told the size, by one operand for each `?`, in order. Static sizes are in the type, and take none.
    pub DYNAMIC_SIZES = "shape.dynamic-sizes", "Each `?` in a new value's type has an operand",
    bad: "%m = memref.alloc() : memref<?x8xf32>",
    good: "%n = arith.constant 4 : index\n%m = memref.alloc(%n) : memref<?x8xf32>",
}

rule! {
    /// Reshaping, slicing and viewing change how elements are indexed, and never the elements. To convert
    /// them takes a loop, or an op such as `arith.extf` on the whole tensor.
    pub SAME_ELEMENTS = "shape.same-elements", "Rearranging keeps the element type",
    bad: "func.func @f(%t: tensor<8xf32>) {\n  %s = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<4xi32>\n  return\n}",
    good: "func.func @f(%t: tensor<8xf32>) {\n  %s = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<4xf32>\n  return\n}",
}

rule! {
    /// `reshape` takes the new sizes at run time, as a list. The rank of its result is part of the type, so
    /// the list has exactly that length, and where both shapes are static they hold equally many elements.
    pub RESHAPE_SIZES = "shape.reshape-sizes", "A reshape's list of sizes fits its result",
    bad: "func.func @f(%t: tensor<6xf32>, %s: tensor<3xindex>) {\n  %r = tensor.reshape %t(%s) : (tensor<6xf32>, tensor<3xindex>) -> tensor<2x3xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<6xf32>, %s: tensor<2xindex>) {\n  %r = tensor.reshape %t(%s) : (tensor<6xf32>, tensor<2xindex>) -> tensor<2x3xf32>\n  return\n}",
}

pub fn sum(left: i64, right: i64) -> i64 {
    if left == DYNAMIC || right == DYNAMIC { DYNAMIC } else { left.wrapping_add(right) }
}

pub fn product(left: i64, right: i64) -> i64 {
    match (left, right) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => left.wrapping_mul(right),
    }
}

pub fn dynamic_count(sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| size == DYNAMIC).count()
}

/// `[4, ?]`
pub fn shown(sizes: &[i64]) -> String {
    let each: Vec<_> = sizes.iter().map(|&size| if size == DYNAMIC { "?".into() } else { size.to_string() }).collect();
    format!("[{}]", each.join(", "))
}

/// The op's operands after `container` are its indices.
pub fn verify_indices(ir: &Ir, op: Op, container: usize, message: std::fmt::Arguments) -> Result {
    let (value, given) = (ir.operand(op, container), ir.operands(op).len() - container - 1);
    let rank = shape_of(ir, value).len();
    if given == rank {
        return Ok(());
    }
    let help = format!("`{}` takes one index for each dimension: {rank}, not {given}.", ir.show(ir.type_of(value)));
    Err(ir.op_error(op, &INDEX_COUNT, message).help(help))
}

pub fn verify_dynamic_sizes(ir: &Ir, op: Op, sizes: &[Value]) -> Result {
    let (given, wanted) = (sizes.len(), dynamic_count(shape_of(ir, ir.result(op))));
    require!(
        given == wanted,
        ir,
        op,
        DYNAMIC_SIZES,
        "incorrect number of dynamic sizes, has {given}, expected {wanted}"
    );
    Ok(())
}

/// The checks of `reshape` on a `kind` of container, with `between` after that of the elements.
pub fn verify_reshape(ir: &Ir, op: Op, kind: &str, between: impl FnOnce() -> Result) -> Result {
    let (source, result) = (super::operand_type(ir, op, 0), super::result_type(ir, op));
    let same_elements = ir.element_type(source) == ir.element_type(result);
    require!(
        same_elements,
        ir,
        op,
        SAME_ELEMENTS,
        "element types of source and destination {kind} types should be the same"
    );
    between()?;
    let (Some(rank), length) = (ir.rank(result), shape_of(ir, ir.operand(op, 1))[0]) else { return Ok(()) };
    require!(
        length != DYNAMIC,
        ir,
        op,
        RESHAPE_SIZES,
        "cannot use shape operand with dynamic length to reshape to statically-ranked {kind} type"
    );
    require!(
        length == rank as i64,
        ir,
        op,
        RESHAPE_SIZES,
        "length of shape operand differs from the result's {kind} rank"
    );
    Ok(())
}

/// `dim` traps on an index that is out of range.
pub fn dim_is_in_range(ir: &Ir, op: Op) -> bool {
    let index = irlab_passes::constant_i64(ir, ir.operand(op, 1));
    index.is_some_and(|index| (0..shape_of(ir, ir.operand(op, 0)).len() as i64).contains(&index))
}
