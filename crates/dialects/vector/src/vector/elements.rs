//! The ops that take elements out of vectors, put them in, and rearrange them.

use irlab_dialects_memory::shared::mixed::{self, List};
use irlab_dialects_memory::tensor;
use irlab_ir::*;

use super::types::{Dim, Vector, vector_type};

rule! {
    /// A position has an index for each of the first dimensions, which counts from 0 and is less than that
    /// dimension's size. It picks out what the other dimensions make up: a smaller vector, or with none left a
    /// scalar. The index -1 is allowed too, and gives poison.
    POSITION = "vector.position", "A position is inside its vector",
    bad: example!("%v: vector<4xf32>", "%x = vector.extract %v[4] : f32 from vector<4xf32>"),
    good: example!("%v: vector<4xf32>", "%x = vector.extract %v[3] : f32 from vector<4xf32>"),
}

rule! {
    /// A shuffle numbers the rows of its first operand and then those of its second, and its mask picks one for
    /// each row of the result. So all rows have one shape, and the mask has only numbers that exist, or -1 for
    /// poison.
    SHUFFLE = "vector.shuffle-mask", "A shuffle picks rows that its operands have",
    bad: example!("%a: vector<2xf32>", "%r = vector.shuffle %a, %a [0, 4] : vector<2xf32>, vector<2xf32>"),
    good: example!("%a: vector<2xf32>", "%r = vector.shuffle %a, %a [0, 3] : vector<2xf32>, vector<2xf32>"),
}

/// The index that stands for no element.
pub const POISON_INDEX: i64 = -1;

/// Where an `extract` or an `insert` applies.
pub fn position(ir: &Ir, op: Op) -> List {
    mixed::read(ir, op, ("dynamic_position", "static_position"))
}

fn verify_dynamic_indices(ir: &Ir, op: Op, indices: &[i64], fits: fn(&usize, &usize) -> bool) -> Result {
    let markers = indices.iter().filter(|&&index| index == DYNAMIC).count();
    require!(
        fits(&markers, &ir.operand_group(op, "dynamic_position").len()),
        ir,
        op,
        POSITION,
        "mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- \
         this can only happen due to an incorrect fold/rewrite"
    );
    Ok(())
}

fn verify_indices(ir: &Ir, op: Op, indices: &[i64], vector: Vector, dimension: &str) -> Result {
    for (at, (&index, &size)) in indices.iter().zip(vector.shape).enumerate() {
        if index != DYNAMIC && !(POISON_INDEX..size).contains(&index) {
            let error = op_error!(
                ir,
                op,
                POSITION,
                "expected position attribute #{} to be a non-negative integer smaller than the corresponding {dimension}",
                at + 1
            );
            return Err(error
                .help(format!("In dimension {at} the indices go from 0 to {}, and this one is {index}.", size - 1)));
        }
    }
    Ok(())
}

pub fn verify_extract(ir: &Ir, op: Op) -> Result {
    let (source, result, indices) =
        (Vector::operand(ir, op, 0), Vector::result(ir, op), ir.attr_ints(op, "static_position"));
    let is_boxed = result.rank() == 0 && !result.is_scalar();
    require_plain!(!is_boxed, ir, op, POSITION, "expected a scalar instead of a 0-d vector as the result type");
    verify_dynamic_indices(ir, op, &indices, usize::eq)?;
    let fits = indices.len() <= source.rank();
    require!(fits, ir, op, POSITION, "expected position attribute of rank no greater than vector rank");
    verify_indices(ir, op, &indices, source, "vector dimension or poison (-1)")
}

/// A vector of one element and a scalar may stand for each other.
pub fn infer_extract(ir: &Ir, op: &NewOp) -> Result<Types, String> {
    let indices = op.attr("static_position").and_then(|attr| ir.as_dense_array(attr)).map_or(0, DenseArray::len);
    let inferred = Vector::of(ir, op.operands[0]).indexed(ir, indices);
    let unboxed = |ty| if ir.is_vector(ty) && ir.shape(ty) == Some(&[1]) { ir.element_type(ty) } else { ty };
    Ok(match op.result_types[..] {
        [written] if unboxed(written) == inferred || unboxed(inferred) == written => smallvec![written],
        _ => smallvec![inferred],
    })
}

pub fn verify_insert(ir: &Ir, op: Op) -> Result {
    let (part, dest, indices) =
        (Vector::operand(ir, op, 0), Vector::operand(ir, op, 1), ir.attr_ints(op, "static_position"));
    let is_boxed = part.rank() == 0 && !part.is_scalar();
    require_plain!(!is_boxed, ir, op, POSITION, "expected a scalar instead of a 0-d vector as the source operand");
    let fits = indices.len() <= dest.rank();
    require!(fits, ir, op, POSITION, "expected position attribute of rank no greater than dest vector rank");
    let ranks = if part.is_scalar() {
        "rank to match the dest vector rank"
    } else {
        "rank + source rank to match dest vector rank"
    };
    require!(indices.len() + part.rank() == dest.rank(), ir, op, POSITION, "expected position attribute {ranks}");
    verify_indices(ir, op, &indices, dest, "dest vector dimension")?;
    // MLIR does not mind operands that no index stands for.
    verify_dynamic_indices(ir, op, &indices, usize::le)
}

/// A vector with more elements is not spelt out as results or as data, since a short type could ask for any number.
pub const MOST_SPELT_OUT: i64 = 1 << 16;

pub fn infer_elements(ir: &Ir, op: &NewOp) -> Result<Types, String> {
    let source = Vector::of(ir, op.operands[0]);
    if source.count() > MOST_SPELT_OUT {
        return Err(format!(
            "irlab takes apart at most {MOST_SPELT_OUT} elements, and '{}' has more",
            ir.show(source.ty)
        ));
    }
    Ok(tensor::each_element(ir, source.ty))
}

pub fn infer_shuffle(ir: &Ir, op: &NewOp) -> Result<Types, String> {
    let first = op.operands.first().map(|&first| Vector::of(ir, first)).filter(|first| !first.is_scalar());
    let first = first.ok_or("expected vector type")?;
    let rows = op.attr("mask").and_then(|attr| ir.as_dense_array(attr)).map_or(0, DenseArray::len);
    let dims: Vec<_> = [Dim::fixed(rows as i64)].into_iter().chain(first.dims().into_iter().skip(1)).collect();
    Ok(smallvec![vector_type(ir, &dims, first.element)])
}

/// A vector with no dimensions is one row.
pub fn row_count(vector: Vector) -> i64 {
    vector.shape.first().copied().unwrap_or(1)
}

pub fn verify_shuffle(ir: &Ir, op: Op) -> Result {
    let (first, second, result) = (Vector::operand(ir, op, 0), Vector::operand(ir, op, 1), Vector::result(ir, op));
    require!(first.rank() == second.rank() && result.rank() == first.rank().max(1), ir, op, SHUFFLE, "rank mismatch");
    let has_same_rows = |operand: Vector| operand.shape.iter().skip(1).eq(&result.shape[1..]);
    require!(has_same_rows(first) && has_same_rows(second), ir, op, SHUFFLE, "dimension mismatch");
    let (mask, rows) = (ir.attr_ints(op, "mask"), row_count(first).saturating_add(row_count(second)));
    require!(!mask.is_empty(), ir, op, SHUFFLE, "invalid mask length");
    require!(mask.len() as i64 == result.shape[0], ir, op, SHUFFLE, "mask length mismatch");
    let Some(at) = mask.iter().position(|row| !(POISON_INDEX..rows).contains(row)) else { return Ok(()) };
    let help = format!("The operands' rows are numbered from 0 to {}, and this is {}.", rows - 1, mask[at]);
    Err(op_error!(ir, op, SHUFFLE, "mask index #{} out of range", at + 1).help(help))
}

fn with_last_size(cx: &Context, ty: Type, resize: fn(i64) -> i64) -> Type {
    let vector = Vector::of_type(cx, ty);
    let mut dims = vector.dims();
    let last = dims.pop().unwrap_or(Dim::ONE);
    dims.push(Dim { size: resize(last.size), ..last });
    vector_type(cx, &dims, vector.element)
}

pub fn doubled(cx: &Context, ty: Type) -> Types {
    smallvec![with_last_size(cx, ty, |size| size.saturating_mul(2))]
}

pub fn halved(cx: &Context, ty: Type) -> Types {
    smallvec![with_last_size(cx, ty, |size| (size / 2).max(1))]
}

pub fn has_even_rows(ir: &Ir, op: Op) -> bool {
    Vector::operand(ir, op, 0).row_length() % 2 == 0
}

fn is_aligned(ir: &Ir, op: Op, part: Vector) -> bool {
    (ir.attr_int(op, "pos").unwrap_or(0) as u64).is_multiple_of(part.count() as u64)
}

pub fn extracts_at_multiple(ir: &Ir, op: Op) -> bool {
    is_aligned(ir, op, Vector::result(ir, op))
}

pub fn inserts_at_multiple(ir: &Ir, op: Op) -> bool {
    is_aligned(ir, op, Vector::operand(ir, op, 0))
}
