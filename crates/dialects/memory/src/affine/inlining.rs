//! A function's arguments and top-level values are symbols. Inlined into a loop, they may no longer be.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::hooks::Inlining;

pub static INLINING: Inlining =
    Inlining { allows_op: |ir, op, region| needs_no_symbols(ir, op) || is_top_level(ir, region), ..Inlining::ALWAYS };

fn is_top_level(ir: &Ir, region: Region) -> bool {
    ir.region_owner(region).is_some_and(|owner| ir.has_trait(owner, Trait::AffineScope))
}

/// Whether each index that the op takes is a constant or the counter of an affine loop.
fn needs_no_symbols(ir: &Ir, op: Op) -> bool {
    let stays_valid = |&value: &Value| {
        ir.type_of(value) != Type::INDEX
            || irlab_passes::constant(ir, value).is_some()
            || super::roles::loop_of(ir, value).is_some()
    };
    ir.has_trait(op, Trait::Terminator) || ir.operands(op).iter().all(stays_valid)
}
