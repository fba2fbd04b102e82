//! Getting memory, and how long it lasts.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::forms::text_op::is_foreign_op;
use irlab_syntax::{Parser, Printer, RegionStyle};
use irlab_verify::{RegionBranch, Target};

use super::layout::{IDENTITY_LAYOUT, SAME_SPACE, has_identity_layout, layout_map, space};
use crate::shared::sizes::{DYNAMIC_SIZES, SAME_ELEMENTS, verify_dynamic_sizes};
use crate::shared::{operand_type, result_type};

rule! {
    /// Nothing frees stack memory by name: it goes when a scope around it ends, such as a function or a
    /// `memref.alloca_scope`. Outside every scope it would have no lifetime.
    ALLOCA_SCOPE = "memref.alloca-scope", "Stack memory is taken inside a scope that frees it",
    bad: "%m = memref.alloca() : memref<4xf32>",
    good: "func.func @f() {\n  %m = memref.alloca() : memref<4xf32>\n  return\n}",
}

rule! {
    /// A layout may have unknowns: the symbols of its map, or each `?` among its offset and strides. The
    /// allocation fixes them, with one operand each in square brackets after the sizes.
    pub LAYOUT_SYMBOLS = "memref.layout-symbols", "An allocation gives each unknown of its layout",
    bad: "%m = memref.alloc() : memref<4xf32, strided<[?]>>",
    good: "%s = arith.constant 2 : index\n%m = memref.alloc()[%s] : memref<4xf32, strided<[?]>>",
}

rule! {
    /// An alignment says how many low bits of an address are zero, so it is a power of two.
    ALIGNMENT = "memref.alignment", "An alignment is a power of two",
    bad: "%m = memref.alloc() : memref<4xf32>\n%a = memref.assume_alignment %m, 12 : memref<4xf32>",
    good: "%m = memref.alloc() : memref<4xf32>\n%a = memref.assume_alignment %m, 16 : memref<4xf32>",
}

pub static SCOPE_FLOW: RegionBranch = RegionBranch {
    targets: |_, _, from| smallvec![if from == Target::Parent { Target::Region(0) } else { Target::Parent }],
    entry_operands: |_, _, _| 0..0,
    inputs: |ir, op, target| if target == Target::Parent { ir.results(op) } else { &[] },
};

pub fn is_power_of_two(cx: &Context, attr: Attr) -> bool {
    cx.as_int(attr).is_some_and(|value| value > 0 && value.count_ones() == 1)
}

pub fn verify_assumed_alignment(ir: &Ir, op: Op) -> Result {
    require!(
        ir.attr(op, "alignment").is_some_and(|attr| is_power_of_two(ir, attr)),
        ir,
        op,
        ALIGNMENT,
        "alignment must be power of 2"
    );
    Ok(())
}

pub fn verify_alloc(ir: &Ir, op: Op) -> Result {
    verify_dynamic_sizes(ir, op, ir.operand_group(op, "dynamicSizes"))?;
    let wanted = layout_map(ir, result_type(ir, op)).map_or(0, |map| map.symbols as usize);
    let given = ir.operand_group(op, "symbolOperands").len();
    require!(
        given == wanted,
        ir,
        op,
        LAYOUT_SYMBOLS,
        "symbol operand count does not equal memref symbol count: expected {wanted}, got {given}"
    );
    Ok(())
}

pub fn verify_alloca(ir: &Ir, op: Op) -> Result {
    let has_scope =
        ir.ancestors(op).any(|outer| ir.has_trait(outer, Trait::AutomaticAllocationScope) || is_foreign_op(ir, outer));
    require!(has_scope, ir, op, ALLOCA_SCOPE, "requires an ancestor op with AutomaticAllocationScope trait");
    verify_alloc(ir, op)
}

pub fn verify_realloc(ir: &Ir, op: Op) -> Result {
    let (source, result) = (operand_type(ir, op, 0), result_type(ir, op));
    for (noun, ty) in [("source", source), ("result", result)] {
        require_plain!(
            has_identity_layout(ir, ty),
            ir,
            op,
            IDENTITY_LAYOUT,
            "unsupported layout for {noun} memref type '{}'",
            ir.show(ty)
        );
    }
    let (from, to) = (ir.show(source), ir.show(result));
    require_plain!(
        space(ir, source) == space(ir, result),
        ir,
        op,
        SAME_SPACE,
        "different memory spaces specified for source memref type '{from}' and result memref type '{to}'"
    );
    require_plain!(
        ir.element_type(source) == ir.element_type(result),
        ir,
        op,
        SAME_ELEMENTS,
        "different element types specified for source memref type '{from}' and result memref type '{to}'"
    );
    let has_size = ir.operands(op).len() == 2;
    let fault = if has_size { "unnecessary" } else { "missing" };
    require_plain!(
        has_size != ir.has_static_shape(result),
        ir,
        op,
        DYNAMIC_SIZES,
        "{fault} dimension operand for result type '{to}'"
    );
    Ok(())
}

pub fn parse_scope(p: &mut Parser, op: &mut NewOp) -> Result {
    op.result_types = p.optional_arrow_types()?;
    p.add_region(op, &[])?;
    p.attr_dict(op)
}

pub fn print_scope(p: &mut Printer, op: Op) {
    let results = p.ir.result_types(op);
    p.text(" ");
    if !results.is_empty() {
        p.enclosed(" -> (", results, ")", |p, &ty| p.ty(ty));
    }
    p.text(" ");
    p.region(p.ir.regions(op)[0], RegionStyle::HIDE_ARGUMENTS.terminator_if(!results.is_empty()));
    p.attr_dict(op, &[]);
}
