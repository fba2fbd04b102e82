//! Ops that describe the same memory anew.

use irlab_ir::*;
use irlab_syntax::hooks::Directive;

use super::layout::*;
use crate::affine::maps::{as_permutation, map_of};
use crate::shared::sizes::{SAME_ELEMENTS, verify_dynamic_sizes};
use crate::shared::slice::static_slice;
use crate::shared::{Ints, operand_type, result_type, shape_of};

rule! {
    /// Loads and stores find an element from the type of the memref. So the type of a view states the very
    /// sizes, strides and offset that the op gives it, or they would read the wrong memory.
    pub VIEW_TYPE = "memref.view-type", "A view's type is the one that its op produces",
    bad: "func.func @f(%m: memref<2x3xf32>) {\n  %t = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>\n  return\n}",
    good: "func.func @f(%m: memref<2x3xf32>) {\n  %t = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>\n  return\n}",
}

rule! {
    /// A transpose only changes the order of the dimensions. One that was repeated or left out would add or
    /// lose elements.
    pub PERMUTATION = "shape.permutation", "A transpose names each dimension exactly once",
    bad: "func.func @f(%m: memref<2x2xf32>) {\n  %t = memref.transpose %m (i, j) -> (j, j) : memref<2x2xf32> to memref<2x2xf32, strided<[1, 2]>>\n  return\n}",
    good: "func.func @f(%m: memref<2x2xf32>) {\n  %t = memref.transpose %m (i, j) -> (j, i) : memref<2x2xf32> to memref<2x2xf32, strided<[1, 2]>>\n  return\n}",
}

/// A map without `affine_map< >` around it.
pub static BARE_MAP: Directive = Directive {
    parse: |p, state, variables| p.bare_affine_map().map(|map| state.set_attr(variables[0], map)),
    print: |p, op, _| {
        let map = map_of(p.ir, op, "permutation");
        p.affine_map(map)
    },
};

pub fn metadata_types(ir: &Ir, op: &NewOp) -> Result<Types, String> {
    let source = op.operands.first().map(|&source| ir.type_of(source)).ok_or_else(String::new)?;
    let mut types = smallvec![Type::INDEX; 2 + 2 * ir.rank(source).ok_or_else(String::new)?];
    types[0] = memref_like(ir, source, &[], None);
    Ok(types)
}

pub fn operand_types(ir: &Ir, op: &NewOp) -> Result<Types, String> {
    Ok(ir.types_of(&op.operands))
}

pub fn verify_reinterpret_cast(ir: &Ir, op: Op) -> Result {
    let (source, result) = (operand_type(ir, op, 0), result_type(ir, op));
    let (from, to) = (ir.show(source), ir.show(result));
    require_plain!(
        space(ir, source) == space(ir, result),
        ir,
        op,
        SAME_SPACE,
        "different memory spaces specified for source type '{from}' and result memref type '{to}'"
    );
    require_plain!(
        ir.element_type(source) == ir.element_type(result),
        ir,
        op,
        SAME_ELEMENTS,
        "different element types specified for source type '{from}' and result memref type '{to}'"
    );
    let ([offsets, sizes, strides], layout) =
        (static_slice(ir, op), strided(ir, result).expect("the schema requires it"));
    let lists: [(_, &[i64], _); 3] = [
        ("size", shape_of(ir, ir.result(op)), sizes),
        ("offset", &[layout.offset], offsets),
        ("stride", &layout.strides, strides),
    ];
    for (noun, written, listed) in lists {
        if let Some(dim) =
            written.iter().zip(&listed).position(|(&written, &listed)| written != DYNAMIC && written != listed)
        {
            let wanted = if listed[dim] == DYNAMIC { "dynamic".into() } else { listed[dim].to_string() };
            let place = if noun == "offset" { String::new() } else { format!(" in dim = {dim}") };
            let message = format!("expected result type with {noun} = {wanted} instead of {}{place}", written[dim]);
            return Err(ir.error(op, &VIEW_TYPE, message));
        }
    }
    Ok(())
}

pub fn verify_view(ir: &Ir, op: Op) -> Result {
    let (source, result) = (operand_type(ir, op, 0), result_type(ir, op));
    for (noun, ty) in [("base", source), ("result", result)] {
        require_plain!(
            has_identity_layout(ir, ty),
            ir,
            op,
            IDENTITY_LAYOUT,
            "unsupported map for {noun} memref type '{}'",
            ir.show(ty)
        );
    }
    require_plain!(
        space(ir, source) == space(ir, result),
        ir,
        op,
        SAME_SPACE,
        "different memory spaces specified for base memref type '{}' and view memref type '{}'",
        ir.show(source),
        ir.show(result)
    );
    verify_dynamic_sizes(ir, op, &ir.operands(op)[2..])
}

pub fn verify_transpose(ir: &Ir, op: Op) -> Result {
    let (source, result, sizes) = (operand_type(ir, op, 0), result_type(ir, op), shape_of(ir, ir.operand(op, 0)));
    let order = as_permutation(ir, map_of(ir, op, "permutation"))
        .ok_or_else(|| op_error!(ir, op, PERMUTATION, "expected a permutation map"))?;
    require!(order.len() == sizes.len(), ir, op, PERMUTATION, "expected a permutation map of same rank as the input");
    let permuted = |list: &[i64]| -> Ints { order.iter().map(|&dim| list[dim]).collect() };
    let Strided { offset, strides } = strided(ir, source).expect("the schema requires it");
    let expected = memref_like(ir, source, &permuted(sizes), Some(Strided { offset, strides: permuted(&strides) }));
    let canonical = with_canonical_layout(ir, expected);
    if with_canonical_layout(ir, result) == canonical {
        return Ok(());
    }
    let error = op_error!(
        ir,
        op,
        VIEW_TYPE,
        "result type '{}' is not equivalent to the canonical transposed input type '{}'",
        ir.show(result),
        ir.show(canonical)
    );
    Err(error
        .clue(Clue::Retype(result, expected))
        .help(format!("No element moves, so the strides change places with the sizes: `{}`.", ir.show(expected))))
}
