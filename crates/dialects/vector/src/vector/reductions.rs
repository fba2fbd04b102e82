//! `vector.reduction`, `vector.multi_reduction` and `vector.scan`.

use irlab_ir::*;

use super::kinds::{COMBINING_KIND, kind_of, suits};
use super::types::{Dims, Vector, vector_type};

rule! {
    /// A reduction removes the dimensions that it combines along, and keeps the others in their order. What
    /// starts it off has that smaller shape too. `vector.reduction` leaves a scalar, so it takes at most one
    /// dimension: use `vector.multi_reduction` for more.
    REDUCED_SHAPE = "vector.reduced-shape", "A reduction leaves the dimensions that it does not combine along",
    bad: example!(
        "%v: vector<2x4xf32>, %start: vector<4xf32>",
        "%r = vector.multi_reduction <add>, %v, %start [1] : vector<2x4xf32> to vector<4xf32>"
    ),
    good: example!(
        "%v: vector<2x4xf32>, %start: vector<4xf32>",
        "%r = vector.multi_reduction <add>, %v, %start [0] : vector<2x4xf32> to vector<4xf32>"
    ),
}

pub fn verify_reduction(ir: &Ir, op: Op) -> Result {
    let (rank, result) = (Vector::operand(ir, op, 0).rank(), ir.result_types(op)[0]);
    require!(rank <= 1, ir, op, REDUCED_SHAPE, "unsupported reduction rank: {rank}");
    let (shown, kind) = (ir.show(result), kind_of(ir, op));
    require!(suits(ir, op, result), ir, op, COMBINING_KIND, "unsupported reduction type ''{shown}'' for kind '{kind}'");
    Ok(())
}

fn kept_dims(source: Vector, reduced: &[i64]) -> Dims {
    let reduced: HashSet<i64> = reduced.iter().copied().collect();
    source.dims().into_iter().zip(0..).filter(|(_, at)| !reduced.contains(at)).map(|(dim, _)| dim).collect()
}

pub fn verify_multi_reduction(ir: &Ir, op: Op) -> Result {
    let (source, written) = (Vector::operand(ir, op, 0), ir.result_types(op)[0]);
    let kept = kept_dims(source, &ir.attr_ints(op, "reduction_dims"));
    let expected = if kept.is_empty() { source.element } else { vector_type(ir, &kept, source.element) };
    if written == expected {
        return Ok(());
    }
    let (dest, source) = (ir.show(written), ir.show(source.ty));
    let error =
        op_error!(ir, op, REDUCED_SHAPE, "destination type '{dest}' is incompatible with source type '{source}'");
    Err(error.clue(Clue::Retype(written, expected)))
}

pub fn verify_scan(ir: &Ir, op: Op) -> Result {
    let (source, initial) = (Vector::operand(ir, op, 0), Vector::operand(ir, op, 1));
    let (dim, rank, given) = (ir.attr_int(op, "reduction_dim").unwrap_or(0), source.rank(), initial.rank());
    require!(dim < rank as i64, ir, op, REDUCED_SHAPE, "reduction dimension {dim} has to be less than {rank}");
    require!(given == rank - 1, ir, op, REDUCED_SHAPE, "initial value rank {given} has to be equal to {}", rank - 1);
    let fits = kept_dims(source, &[dim]).iter().map(|dim| &dim.size).eq(initial.shape);
    require!(fits, ir, op, REDUCED_SHAPE, "incompatible input/initial value shapes");
    let (shown, kind) = (ir.show(source.element), kind_of(ir, op));
    let is_suited = suits(ir, op, source.element);
    require!(is_suited, ir, op, COMBINING_KIND, "unsupported reduction type '{shown}' for kind '{kind}'");
    Ok(())
}

pub fn same(_: &Context, ty: Type) -> Types {
    smallvec![ty]
}
