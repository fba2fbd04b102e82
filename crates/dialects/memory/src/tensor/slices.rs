//! Taking elements and slices out of a tensor, and putting them in.

use irlab_dialects_core::scf;
use irlab_dialects_core::scf::ParallelUpdate;
use irlab_ir::*;
use irlab_verify::rules::PARENT;

use crate::shared::sizes::{SAME_ELEMENTS, verify_indices};
use crate::shared::slice::{Mismatch, mismatch, static_slice, verify_bounds};
use crate::shared::with_shape;

rule! {
    /// The type of a slice repeats the op's list of sizes: a constant as itself, and a value as `?`, even if
    /// that value is a constant. Dimensions of size 1 may be left out, which is how a row becomes a vector.
    SLICE_TYPE = "tensor.slice-type", "A slice's type has the sizes that the op lists",
    bad: "func.func @f(%t: tensor<8xf32>, %n: index) {\n  %s = tensor.extract_slice %t[0] [%n] [1] : tensor<8xf32> to tensor<4xf32>\n  return\n}",
    good: "func.func @f(%t: tensor<8xf32>, %n: index) {\n  %s = tensor.extract_slice %t[0] [%n] [1] : tensor<8xf32> to tensor<?xf32>\n  return\n}",
}

pub static PARALLEL_UPDATE: ParallelUpdate = ParallelUpdate { destination: 1 };

pub fn verify_extract(ir: &Ir, op: Op) -> Result {
    verify_indices(ir, op, 0, format_args!("incorrect number of indices for extract_element"))
}

pub fn verify_insert(ir: &Ir, op: Op) -> Result {
    verify_indices(ir, op, 1, format_args!("incorrect number of indices"))
}

pub fn verify_extract_slice(ir: &Ir, op: Op) -> Result {
    verify_slice(ir, op, ir.operand(op, 0), ir.result(op))
}

pub fn verify_insert_slice(ir: &Ir, op: Op) -> Result {
    verify_slice(ir, op, ir.operand(op, 1), ir.operand(op, 0))
}

pub fn verify_parallel_insert_slice(ir: &Ir, op: Op) -> Result {
    let parent = ir.parent_op(op).map_or("", |parent| ir.op_name(parent));
    require_plain!(
        parent == scf::FORALL_IN_PARALLEL_OP,
        ir,
        op,
        PARENT,
        "expected InParallelOpInterface parent, got:\n{parent}"
    );
    verify_insert_slice(ir, op)
}

fn verify_slice(ir: &Ir, op: Op, whole: Value, part: Value) -> Result {
    let slice = static_slice(ir, op);
    let expected = with_shape(ir, ir.type_of(whole), &slice[1]);
    let (shown, element) = (ir.show(expected), ir.show(ir.element_type(expected)));
    let (rule, message) = match mismatch(ir, expected, ir.type_of(part)) {
        None => return verify_bounds(ir, op, whole, &slice),
        Some(Mismatch::Rank) => (&SLICE_TYPE, "expected rank to be smaller or equal to the other rank. ".into()),
        Some(Mismatch::Sizes) => {
            (&SLICE_TYPE, format!("expected type to be '{shown}' or a rank-reduced version. (size mismatch) "))
        }
        Some(Mismatch::Elements) => (&SAME_ELEMENTS, format!("expected element type to be '{element}'")),
    };
    let written = ir.show(ir.type_of(part));
    Err(ir
        .error(op, rule, message)
        .help(format!("The listed sizes make the slice a `{shown}`, not a `{written}`."))
        .clue(Clue::Retype(ir.type_of(part), expected)))
}
