//! `vector.transfer_read` and `vector.transfer_write`. On tensors, a read can be matched with the write before it.

use irlab_dialects_memory::shared::build::{replace_by, replace_by_new};
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::shared::slice::Slice;
use irlab_dialects_memory::tensor;
use irlab_ir::*;
use irlab_passes::*;

use super::access::skip_cast;
use super::like;
use super::masks::uniform_mask;
use crate::vector;
use crate::vector::masking::masking_op;
use crate::vector::transfer::{Transfer, bools_attr, fits, is_minor_identity};
use crate::vector::types::{Dim, Dims, Vector, as_dim, vector_type};

/// A transfer looks back over this many writes, so that a long chain of them does not take quadratic time.
const MOST_WRITES: usize = 256;

fn made_by<'c>(ir: &Ir<'c>, value: Value, name: &str) -> Option<Transfer<'c>> {
    Some(Transfer::of(ir, ir.defined_by(value, name)?))
}

fn write_of<'c>(ir: &Ir<'c>, tensor: Value) -> Option<Transfer<'c>> {
    made_by(ir, tensor, vector::TRANSFER_WRITE_OP)
}

fn is_unmasked(ir: &Ir, transfer: &Transfer) -> bool {
    transfer.mask.is_none() && masking_op(ir, transfer.op).is_none()
}

/// Whether each lane of the two is for the same element.
fn is_same_place(ir: &Ir, a: &Transfer, b: &Transfer) -> bool {
    a.indices == b.indices && a.map == b.map && ir.type_of(a.vector) == ir.type_of(b.vector)
}

/// How many elements it covers in each dimension of the array.
fn extents(ir: &Ir, transfer: &Transfer) -> Dims {
    let mut extents: Dims = smallvec![Dim::ONE; transfer.indices.len()];
    for (array_dim, at) in transfer.moving_dims(ir) {
        extents[array_dim] = Vector::of(ir, transfer.vector).dim(at);
    }
    extents
}

fn are_disjoint(ir: &Ir, a: &Transfer, b: &Transfer) -> bool {
    let runs = [a, b].map(|transfer| extents(ir, transfer));
    let is_apart = |dim: usize| {
        let [first, second] = [a, b].map(|transfer| constant_i64(ir, transfer.indices[dim]));
        let run = runs[usize::from(first > second)][dim];
        Some(!run.is_scalable && first?.abs_diff(second?) >= run.size as u64)
    };
    ir.type_of(a.vector) == ir.type_of(b.vector) && (0..a.indices.len()).any(|dim| is_apart(dim) == Some(true))
}

/// The folds that reads and writes share.
fn simplify(f: &Folding, transfer: &Transfer) -> Option<Folded> {
    let (op, mut in_bounds) = (f.op, transfer.in_bounds.clone());
    let moving = transfer.moving_dims(f);
    for &(array_dim, at) in &moving {
        in_bounds[at] |= fits(f, transfer, array_dim, Vector::of(f, transfer.vector).dim(at));
    }
    if moving.iter().all(|&(_, at)| in_bounds[at]) {
        in_bounds.fill(true);
    }
    if in_bounds != transfer.in_bounds {
        let flags = bools_attr(f, in_bounds);
        return Folded::in_place("the vector is known to be inside the array", move |ir| {
            ir.set_attr(op, "in_bounds", flags)
        });
    }
    if transfer.mask.is_some_and(|mask| uniform_mask(f, mask) == Some(true)) {
        let group = f.operand_group_index(op, "mask");
        return Folded::in_place("every lane is on, so the mask can go", move |ir| {
            ir.set_operand_group(op, group, &[])
        });
    }
    skip_cast(f)
}

/// Whether the lanes that the read's mask turns off give what the write has in every lane anyway.
fn pads_with_same(ir: &Ir, write: &Transfer, read: &Transfer) -> Option<()> {
    ensure(read.mask.is_some() && (write.mask.is_none() || write.mask == read.mask))?;
    let written = ir.as_dense(constant(ir, write.vector)?).filter(|dense| dense.is_splat())?;
    let padding = constant(ir, ir.operand_group(read.op, "padding")[0])?;
    ensure(ir.unpack(ir.element_type(written.ty), &written.data) == padding)
}

fn written_before(ir: &Ir, read: &Transfer) -> Option<Value> {
    ensure(masking_op(ir, read.op).is_none())?;
    let mut write = write_of(ir, read.base)?;
    for _ in 0..MOST_WRITES {
        let is_whole = write.mask.or(read.mask).is_none() || pads_with_same(ir, &write, read).is_some();
        if write.is_in_bounds() && is_whole && is_same_place(ir, &write, read) {
            return Some(write.vector);
        }
        ensure(are_disjoint(ir, &write, read))?;
        write = write_of(ir, write.base)?;
    }
    None
}

pub fn fold_read(f: &Folding) -> Option<Folded> {
    let read = Transfer::of(f, f.op);
    if let Some(vector) = written_before(f, &read) {
        return Folded::to(vector, "this vector was just written there");
    }
    simplify(f, &read).or_else(|| {
        f.with_operand(0, tensor::sharper_source(f, read.base)?, "the op can take the tensor from before the cast")
    })
}

fn covers_all(ir: &Ir, transfer: &Transfer) -> bool {
    let is_whole = |(extent, &size): (&Dim, &i64)| *extent == Dim::fixed(size);
    extents(ir, transfer).iter().zip(shape_of(ir, transfer.base)).all(is_whole)
        && transfer.indices.iter().all(|&index| constant_i64(ir, index) == Some(0))
}

pub fn fold_write(f: &Folding) -> Option<Folded> {
    let write = Transfer::of(f, f.op);
    if let Some(read) = made_by(f, write.vector, vector::TRANSFER_READ_OP)
        && f.is_tensor(f.type_of(write.base))
        && is_unmasked(f, &read)
        && is_unmasked(f, &write)
    {
        let is_plain = |transfer: &Transfer| {
            let has_every_dim = !transfer.indices.is_empty() && transfer.map.results.len() == transfer.indices.len();
            has_every_dim && is_minor_identity(f, transfer.map) && transfer.is_in_bounds() && covers_all(f, transfer)
        };
        if f.type_of(read.base) == f.ty() && is_plain(&read) && is_plain(&write) {
            return Folded::to(read.base, "the whole tensor is overwritten by the whole of another");
        } else if read.base == write.base && is_same_place(f, &read, &write) {
            return Folded::to(read.base, "the vector is written back where it was read");
        }
    }
    simplify(f, &write)
}

pub static READ: Patterns = Patterns(&[Pattern::new(
    "TransferReadAfterWriteToBroadcast",
    "the read gives what was just written, broadcast and transposed",
    rearrange_written,
)]);

fn rearrange_written(rw: &mut Rewriter, op: Op) -> Option<()> {
    let read = Transfer::of(rw, op);
    let write = write_of(rw, read.base).filter(|write| write.indices == read.indices)?;
    ensure([&read, &write].iter().all(|transfer| is_unmasked(rw, transfer) && transfer.is_in_bounds()))?;
    let array_dims = |transfer: &Transfer| transfer.moving_dims(rw).into_iter().map(|(array_dim, _)| array_dim);
    ensure(array_dims(&read).eq(array_dims(&write)) && extents(rw, &read) == extents(rw, &write))?;
    let (result, written) = (Vector::result(rw, op), Vector::of(rw, write.vector));
    ensure(result.rank() > 0 && result.rank() == read.map.results.len() && result.element == written.element)?;
    // The broadcast puts the new dimensions in front of those that were written.
    let (added, mut new_dims) = (result.rank() - written.rank(), 0..);
    let mut order = Vec::new();
    for &expr in &read.map.results {
        let place = as_dim(rw, expr).and(write.map.results.iter().position(|&other| other == expr));
        order.push(place.map(|place| (place + added) as i64).or_else(|| new_dims.next())?);
    }
    let mut dims = result.dims();
    for (&place, dim) in order.iter().zip(result.dims()) {
        dims[place as usize] = dim;
    }
    let broadcast = rw.build(vector::BROADCAST_OP, rw.loc(op), &[write.vector], vector_type(rw, &dims, result.element));
    let order = rw.int_array_attr(Type::I64, &order);
    replace_by_new(rw, op, like(rw, op, vector::TRANSPOSE_OP, &[broadcast]).with("permutation", order))
}

pub static WRITE: Patterns = Patterns(&[
    Pattern::new("FoldWaw", "an earlier write to the same place is overwritten", skip_overwritten),
    Pattern::new(
        "SwapExtractSliceOfTransferWrite",
        "the vector can be written to a slice of where it ends up",
        write_to_slice,
    ),
    Pattern::new(
        "FoldTensorCastProducerOp",
        "the op can take the more static tensor from before the cast",
        |rw, op| {
            ensure(masking_op(rw, op).is_none())?;
            tensor::absorb_operand_casts(rw, op, 1..2)
        },
    ),
]);

fn skip_overwritten(rw: &mut Rewriter, op: Op) -> Option<()> {
    let last = Transfer::of(rw, op);
    ensure(masking_op(rw, op).is_none())?;
    let (mut later, mut write) = (op, write_of(rw, last.base)?);
    for _ in 0..MOST_WRITES {
        if write.op != op && write.mask == last.mask && is_same_place(rw, &write, &last) {
            rw.set_operand(later, 1, write.base);
            return Some(());
        }
        ensure(are_disjoint(rw, &write, &last) && rw.has_one_use(rw.result(write.op)))?;
        (later, write) = (write.op, write_of(rw, write.base)?);
    }
    None
}

fn only_user(ir: &Ir, value: Value, name: &str) -> Option<Op> {
    let only = ir.uses(value).next().filter(|_| ir.has_one_use(value))?;
    (only.index == 0 && ir.is(only.op, name)).then_some(only.op)
}

/// For a write that fills a tensor, whose first elements are then cut out and inserted into another.
fn write_to_slice(rw: &mut Rewriter, op: Op) -> Option<()> {
    let extract = only_user(rw, *rw.results(op).first()?, tensor::EXTRACT_SLICE_OP)?;
    let insert = only_user(rw, rw.result(extract), tensor::INSERT_SLICE_OP)?;
    let (write, cut, placed) = (Transfer::of(rw, op), Slice::of(rw, extract), Slice::of(rw, insert));
    let ([cut_offsets, cut_sizes, cut_strides], [_, sizes, strides]) = (&cut.0, &placed.0);
    let all_are = |list: &[Mixed], number: i64| list.iter().all(|entry| entry.known(rw) == Some(number));
    ensure(all_are(cut_offsets, 0) && all_are(cut_strides, 1) && all_are(strides, 1))?;
    ensure(sizes.len() == cut_sizes.len() && sizes.iter().zip(cut_sizes).all(|(a, &b)| a.equals(rw, b)))?;
    let (ty, rank) = (rw.result_types(extract)[0], write.map.results.len());
    ensure(rw.rank(ty) == Some(rank) && sizes.len() == rank && write.mask.is_none() && covers_all(rw, &write))?;

    rw.insert_before(insert);
    let slice = placed.apply(rw.new_op(tensor::EXTRACT_SLICE_OP, rw.loc(extract)), &[rw.operand(insert, 1)]);
    let slice = rw.create_value(slice.results(&[ty]));
    let new = rw.new_op(vector::TRANSFER_WRITE_OP, rw.loc(op)).results(&[ty]);
    let new = new.operand_groups(&[&[write.vector], &[slice], &write.indices, &[]]);
    let new = new.with("permutation_map", rw.attr(op, "permutation_map"));
    let written = rw.create_value(new.with("in_bounds", bools_attr(rw, vec![false; rank])));
    replace_by(rw, extract, written)
}
