//! The ops that give the same data another shape or type.

use irlab_dialects_memory::memref::{self, IDENTITY_LAYOUT, SAME_SPACE};
use irlab_dialects_memory::shared::sizes::SAME_ELEMENTS;
use irlab_ir::*;

use super::types::{Dim, Vector, row_bits};

rule! {
    /// A broadcast lines the shapes up at their last dimensions. It can add dimensions in front, and stretch one
    /// of size 1, by repeating what it has. Any other dimension stays as it is.
    BROADCAST = "vector.broadcast-shape", "A broadcast only adds leading dimensions and stretches those of size 1",
    bad: example!("%v: vector<3xf32>", "%r = vector.broadcast %v : vector<3xf32> to vector<3x4xf32>"),
    good: example!("%v: vector<3xf32>", "%r = vector.broadcast %v : vector<3xf32> to vector<4x3xf32>"),
}

rule! {
    /// A cast neither makes nor loses data. `shape_cast` keeps the number of elements, `bitcast` keeps the bits
    /// in each row, and `type_cast` moves a memref's last dimensions into its vector elements.
    SAME_DATA = "vector.same-data", "A cast keeps the amount of data",
    bad: example!("%v: vector<2x3xf32>", "%r = vector.shape_cast %v : vector<2x3xf32> to vector<5xf32>"),
    good: example!("%v: vector<2x3xf32>", "%r = vector.shape_cast %v : vector<2x3xf32> to vector<6xf32>"),
}

rule! {
    /// Dimension `i` of the result is dimension `permutation[i]` of the operand. So the list names each dimension
    /// once, and the result has the operand's sizes in that order.
    TRANSPOSITION = "vector.transposition", "A transpose names each dimension once",
    bad: example!("%v: vector<2x3xf32>", "%r = vector.transpose %v, [1, 1] : vector<2x3xf32> to vector<3x2xf32>"),
    good: example!("%v: vector<2x3xf32>", "%r = vector.transpose %v, [1, 0] : vector<2x3xf32> to vector<3x2xf32>"),
}

/// The first pair of dimensions that a broadcast cannot turn one into the other. The ranks must allow one.
fn broadcast_clash(source: Vector, result: Vector) -> Option<(Dim, Dim)> {
    let pairs = source.dims().into_iter().zip(result.dims().into_iter().skip(result.rank() - source.rank()));
    pairs.into_iter().find(|&(from, to)| from != to && from != Dim::ONE)
}

pub fn can_broadcast(source: Vector, result: Vector) -> bool {
    !result.is_scalar() && source.rank() <= result.rank() && broadcast_clash(source, result).is_none()
}

pub fn verify_broadcast(ir: &Ir, op: Op) -> Result {
    let (source, result) = (Vector::operand(ir, op, 0), Vector::result(ir, op));
    require!(source.element == result.element, ir, op, BROADCAST, "source type is not a vector");
    require!(source.rank() <= result.rank(), ir, op, BROADCAST, "source rank higher than destination rank");
    let Some((from, to)) = broadcast_clash(source, result) else { return Ok(()) };
    let mut table = Table::new("The shapes line up at the right. Each size stays as it is, unless it is 1.");
    let (operand, added) = (ir.operand(op, 0), result.rank() - source.rank());
    let clashes = |at: usize| at >= added && ![result.dim(at), Dim::ONE].contains(&source.dim(at - added));
    let text = |at: usize| at.checked_sub(added).map(|at| source.dim(at).to_string()).unwrap_or_default();
    table.add_row(
        ir.mention(operand),
        ir.definition_span(operand),
        (0..result.rank()).map(|at| (text(at), clashes(at))),
    );
    table.add_row(
        "The result",
        ir.loc(op).span,
        (0..result.rank()).map(|at| (result.dim(at).to_string(), clashes(at))),
    );
    Err(op_error!(ir, op, BROADCAST, "dimension mismatch ({from} vs. {to})").table(table))
}

pub fn verify_shape_cast(ir: &Ir, op: Op) -> Result {
    let sides = [Vector::operand(ir, op, 0), Vector::result(ir, op)];
    require!(
        sides[0].element == sides[1].element,
        ir,
        op,
        SAME_ELEMENTS,
        "has different source and result element types"
    );
    let [from, to] = sides.map(Vector::count);
    require!(from == to, ir, op, SAME_DATA, "has different number of elements at source ({from}) and result ({to})");
    let [from, to] = sides.map(|side| side.scalable.iter().filter(|&&is_scalable| is_scalable).count());
    require!(
        from == to,
        ir,
        op,
        SAME_DATA,
        "has different number of scalable dims at source ({from}) and result ({to})"
    );
    Ok(())
}

pub fn verify_bitcast(ir: &Ir, op: Op) -> Result {
    let (source, result) = (Vector::operand(ir, op, 0), Vector::result(ir, op));
    for dim in 0..source.rank().saturating_sub(1) {
        require!(source.shape[dim] == result.shape[dim], ir, op, SAME_DATA, "dimension size mismatch at: {dim}");
    }
    let (from, to) = (row_bits(ir, source), row_bits(ir, result));
    if from == to {
        return Ok(());
    }
    let rows = if source.rank() == 0 { "0-D vector element types" } else { "minor 1-D vectors" };
    let error = op_error!(ir, op, SAME_DATA, "source/result bitwidth of the {rows} must be equal");
    Err(error.help(format!("A row of the operand has {from} bits, and a row of the result has {to}.")))
}

pub fn verify_type_cast(ir: &Ir, op: Op) -> Result {
    let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0]);
    let is_plain = memref::has_identity_layout(ir, memref::with_canonical_layout(ir, from));
    require!(is_plain, ir, op, IDENTITY_LAYOUT, "expects operand to be a memref with identity layout");
    let is_plain = memref::has_identity_layout(ir, to);
    require!(is_plain, ir, op, IDENTITY_LAYOUT, "expects result to be a memref with identity layout");
    require!(
        memref::space(ir, from) == memref::space(ir, to),
        ir,
        op,
        SAME_SPACE,
        "expects result in same memory space"
    );
    let (shown, element) = (ir.show(to), |ty| Vector::of_type(ir, ir.element_type(ty)));
    let is_same = element(from).element == element(to).element;
    require!(is_same, ir, op, SAME_ELEMENTS, "expects result and operand with same underlying scalar type: '{shown}'");
    let sizes = |ty| [ir.shape(ty).unwrap_or_default(), element(ty).shape].concat();
    let is_same = sizes(from) == sizes(to);
    require!(is_same, ir, op, SAME_DATA, "expects concatenated result and operand shapes to be equal: '{shown}'");
    Ok(())
}

pub fn verify_transpose(ir: &Ir, op: Op) -> Result {
    let (source, result, order) = (Vector::operand(ir, op, 0), Vector::result(ir, op), ir.attr_ints(op, "permutation"));
    let rank = result.rank();
    require!(source.rank() == rank, ir, op, TRANSPOSITION, "vector result rank mismatch: {rank}");
    require!(order.len() == rank, ir, op, TRANSPOSITION, "transposition length mismatch: {}", order.len());
    let mut seen = HashSet::new();
    for (&dim, &size) in order.iter().zip(result.shape) {
        require!((0..rank as i64).contains(&dim), ir, op, TRANSPOSITION, "transposition index out of range: {dim}");
        require!(seen.insert(dim), ir, op, TRANSPOSITION, "duplicate position index: {dim}");
        require!(source.shape[dim as usize] == size, ir, op, TRANSPOSITION, "dimension size mismatch at: {dim}");
    }
    Ok(())
}
