//! Ops that make a tensor out of scalars.

use irlab_ir::*;

use crate::shared::sizes::verify_dynamic_sizes;
use crate::shared::{result_type, shape_of, terminator};

rule! {
    /// The region of `generate` or `pad` is a function from a position to the element there. It takes one
    /// `index` for each dimension, and yields one value of the tensor's element type.
    pub ELEMENT_REGION = "tensor.element-region", "A region maps an element's indices to its value",
    bad: "%t = tensor.generate {\n^bb0(%i: index):\n  tensor.yield %i : index\n} : tensor<4x4xindex>",
    good: "%t = tensor.generate {\n^bb0(%i: index, %j: index):\n  tensor.yield %i : index\n} : tensor<4x4xindex>",
}

/// No text within the size limit lists this many operands, so a larger type need not be spelt out.
const MOST_ELEMENTS: u64 = 1 << 24;

pub fn each_element(cx: &Context, ty: Type) -> Types {
    smallvec![cx.element_type(ty); cx.element_count(ty).unwrap_or(0).min(MOST_ELEMENTS) as usize]
}

pub fn verify_empty(ir: &Ir, op: Op) -> Result {
    verify_dynamic_sizes(ir, op, ir.operands(op))
}

pub fn verify_splat(ir: &Ir, op: Op) -> Result {
    verify_dynamic_sizes(ir, op, &ir.operands(op)[1..])
}

pub fn yields_an_element(ir: &Ir, op: Op) -> bool {
    *ir.operand_types(terminator(ir, op, 0)) == [ir.element_type(result_type(ir, op))]
}

pub fn verify_generator(ir: &Ir, op: Op) -> Result {
    let arguments = ir.types_of(ir.arguments(ir.body(op, 0)));
    let rank = shape_of(ir, ir.result(op)).len();
    require_plain!(
        arguments.iter().all(|&ty| ty == Type::INDEX),
        ir,
        op,
        ELEMENT_REGION,
        "all body arguments must be index"
    );
    require_plain!(arguments.len() == rank, ir, op, ELEMENT_REGION, "must have one body argument per input dimension");
    require!(
        yields_an_element(ir, op),
        ir,
        op,
        ELEMENT_REGION,
        "body must be terminated with a `yield` operation of the tensor element type"
    );
    Ok(())
}

pub fn name_from_elements(ir: &Ir, op: Op, namer: &mut irlab_syntax::Namer) {
    namer.name_as(ir.result(op), "from_elements");
}
