//! `fold-memref-alias-ops`: an access through a subview or a reshape becomes an access of the memref behind it.

use irlab_dialects_memory::affine::maps::{map_of, new_map, with_inputs};
use irlab_dialects_memory::shared::mixed::{self, List, Mixed};
use irlab_dialects_memory::shared::reassociation::groups;
use irlab_dialects_memory::shared::reshape_rewrites::output_shape;
use irlab_dialects_memory::shared::slice::{Mask, Slice, kept};
use irlab_dialects_memory::shared::{result_type, shape_of};
use irlab_dialects_memory::{affine, memref};
use irlab_ir::*;
use irlab_passes::*;

use crate::making::{Maker, ONE, ZERO};

static OF_ACCESS: [Pattern; 3] = [
    Pattern::new("OpOfSubViewOpFolder", "the subview's offsets and strides go into the indices", through_subview),
    Pattern::new("OpOfExpandShapeOpFolder", "the indices of each group are combined into one", through_expansion),
    Pattern::new("OpOfCollapseShapeOpFolder", "each index is split into those of its group", through_collapse),
];

static OF_SUBVIEW: Pattern =
    Pattern::new("SubViewOfSubViewFolder", "a subview of a subview is one subview", merge_subviews);

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    let patterns = |rw: &mut Rewriter, op: Op| match rw.op_name(op) {
        memref::SUBVIEW_OP => Pattern::apply_first(rw, op, [&OF_SUBVIEW]),
        // In MLIR these patterns are a fold.
        memref::EXTRACT_STRIDED_METADATA_OP => crate::linalg::canonicalize(rw, op),
        _ => Access::of(rw, op).is_some() && Pattern::apply_first(rw, op, &OF_ACCESS),
    };
    Greedy::new(&patterns).run(runner, root);
    Ok(())
}

/// A load or a store. Its indices are the group of operands after its memref.
struct Access {
    op: Op,
    memref_group: usize,
    /// How many of the last dimensions it steps through.
    span: usize,
    /// How far it steps through the very last.
    length: i64,
}

impl Access {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let (memref_group, shape): (_, &[i64]) = match ir.op_name(op) {
            memref::LOAD_OP => (0, &[]),
            memref::STORE_OP => (1, &[]),
            "vector.load" | "vector.maskedload" | "vector.transfer_read" => (0, shape_of(ir, ir.result(op))),
            "vector.store" | "vector.transfer_write" => (1, shape_of(ir, ir.operand(op, 0))),
            "vector.maskedstore" => (0, shape_of(ir, *ir.operands(op).last()?)),
            "gpu.subgroup_mma_load_matrix" | "nvgpu.ldmatrix" => (0, &[DYNAMIC]),
            "gpu.subgroup_mma_store_matrix" => (1, &[DYNAMIC]),
            _ => return None,
        };
        ensure(ir.info(op).schema.as_ref()?.operands.len() > memref_group + 1)?;
        // The region of a `vector.mask` has no room for further ops.
        ensure(!ir.is(ir.parent_op(op)?, "vector.mask"))?;
        let holds_vectors = ir.is_vector(ir.element_type(ir.type_of(ir.operand(op, memref_group))));
        let shape = if holds_vectors { &[] } else { shape };
        let span = shape.iter().skip_while(|&&size| size == 1).count();
        Some(Self { op, memref_group, span, length: shape.last().copied().unwrap_or(1) })
    }

    fn view(&self, ir: &Ir, name: &str) -> Option<Op> {
        ir.defined_by(ir.operand(self.op, self.memref_group), name)
    }

    fn indices(&self, ir: &Ir) -> Values {
        ir.operands(self.op)[ir.operand_range(self.op, self.memref_group + 1)].into()
    }

    fn is_transfer(&self, ir: &Ir) -> bool {
        ir.op_name(self.op).starts_with("vector.transfer")
    }

    /// Past the end of a view a transfer pads, where the memref behind it may go on.
    fn stays_in_bounds(&self, ir: &Ir) -> bool {
        let flags = ir.attr(self.op, "in_bounds").and_then(|flags| ir.as_array(flags)).unwrap_or_default();
        flags.iter().all(|&flag| flag == Attr::TRUE)
    }

    /// `new_dims` has the dimension of the new memref for each of the old.
    fn redirect(&self, rw: &mut Rewriter, view: Op, indices: &[Value], new_dims: &[usize]) -> Option<()> {
        let (op, source) = (self.op, rw.operand(view, 0));
        let map = self.is_transfer(rw).then(|| {
            let dims: Vec<_> = new_dims.iter().map(|&dim| rw.affine_dim(dim as u32)).collect();
            rw.affine_map_attr(new_map(indices.len(), 0, with_inputs(rw, map_of(rw, op, "permutation_map"), &dims)))
        });
        rw.modify(op, |ir| {
            ir.set_operand(op, self.memref_group, source);
            ir.set_operand_group(op, self.memref_group + 1, indices);
            if map.is_some() {
                ir.set_attr(op, "permutation_map", map);
            }
        });
        // The view may be dead now.
        rw.modify(view, |_| {});
        Some(())
    }
}

fn dropped_dims(ir: &Ir, subview: Op) -> Option<Mask> {
    let (slice, ty) = (Slice::of(ir, subview).numbers(), result_type(ir, subview));
    let full = memref::sliced_layout(&memref::strided(ir, ir.type_of(ir.operand(subview, 0)))?, &slice);
    memref::dropped_by_layout(&slice[1], &full.strides, ir.shape(ty)?, &memref::strided(ir, ty)?.strides)
}

/// The entries of `list`, with `filler` for each dimension that was dropped.
fn widened(list: &[Mixed], dropped: &[bool], filler: Mixed) -> List {
    let mut entries = list.iter().copied();
    dropped.iter().filter_map(|&is_dropped| if is_dropped { Some(filler) } else { entries.next() }).collect()
}

/// `offset + index * stride` for each dimension of the subview's source.
fn source_indices(maker: &mut Maker, Slice([offsets, _, strides]): &Slice, indices: &[Mixed]) -> List {
    let [offset, index, stride] = [0, 1, 2].map(|position| maker.affine_symbol(position));
    let expr = maker.affine(AffineOp::Add, offset, maker.affine(AffineOp::Mul, index, stride));
    (0..offsets.len()).map(|dim| maker.apply(expr, 0, &[offsets[dim], indices[dim], strides[dim]])).collect()
}

fn through_subview(rw: &mut Rewriter, op: Op) -> Option<()> {
    let access = Access::of(rw, op)?;
    let subview = access.view(rw, memref::SUBVIEW_OP)?;
    let (slice, dropped) = (Slice::of(rw, subview), dropped_dims(rw, subview)?);
    let is_dense = |dim: usize| slice.0[2][dim].known(rw) == Some(1);
    if access.is_transfer(rw) {
        ensure(access.stays_in_bounds(rw) && (0..dropped.len()).all(is_dense))?;
    } else {
        ensure((0..dropped.len()).rev().take(access.span).all(|dim| is_dense(dim) && !dropped[dim]))?;
    }
    let indices: List = access.indices(rw).into_iter().map(Mixed::Value).collect();
    let mut maker = Maker::before(rw, op);
    let indices = source_indices(&mut maker, &slice, &widened(&indices, &dropped, ZERO));
    let indices = maker.values(&indices);
    let all_dims: Vec<usize> = (0..dropped.len()).collect();
    access.redirect(rw, subview, &indices, &kept::<_, Vec<_>>(&all_dims, &dropped))
}

fn merge_subviews(rw: &mut Rewriter, op: Op) -> Option<()> {
    let inner = rw.defined_by(rw.operand(op, 0), memref::SUBVIEW_OP)?;
    let (first, Slice([offsets, sizes, strides])) = (Slice::of(rw, inner), Slice::of(rw, op));
    ensure(first.0[2].iter().chain(&strides).all(|stride| stride.known(rw) == Some(1)))?;
    let dropped = dropped_dims(rw, inner)?;
    let mut maker = Maker::before(rw, op);
    let offsets = source_indices(&mut maker, &first, &widened(&offsets, &dropped, ZERO));
    let merged = Slice([offsets, widened(&sizes, &dropped, ONE), first.0[2].clone()]);
    // The sums may be numbers where the old type has `?`.
    let (source, loc) = (maker.operand(inner, 0), maker.loc);
    let (old_type, dropped_now) = (result_type(rw, op), dropped_dims(rw, op)?);
    let mut later = dropped_now.iter();
    let dropped: Mask = dropped.iter().map(|&is_dropped| is_dropped || later.next() == Some(&true)).collect();
    let layout = memref::sliced_layout(&memref::strided(rw, rw.type_of(source))?, &merged.numbers());
    let ty = memref::reduced_type(rw, rw.type_of(source), &merged.numbers()[1], &layout, &dropped);
    let is_same = memref::with_canonical_layout(rw, ty) == memref::with_canonical_layout(rw, old_type);
    let new = merged.apply(rw.new_op(memref::SUBVIEW_OP, loc), &[source]);
    irlab_dialects_memory::shared::build::replace_and_cast(rw, op, new.results(&[if is_same { old_type } else { ty }]))
}

fn with_basis<'c>(new: NewOp<'c>, leading: &[Value], basis: &[Mixed]) -> NewOp<'c> {
    let (numbers, values) = mixed::split(basis);
    let numbers = new.cx.int_array_attr(Type::I64, &numbers);
    new.operand_groups(&[leading, &values]).with("static_basis", numbers)
}

fn through_expansion(rw: &mut Rewriter, op: Op) -> Option<()> {
    let access = Access::of(rw, op).filter(|_| rw.op_name(op).starts_with(['m', 'v']))?;
    let expansion = access.view(rw, memref::EXPAND_SHAPE_OP)?;
    let (groups, sizes, old) = (groups(rw, expansion), output_shape(rw, expansion), access.indices(rw));
    let new_dims: Vec<usize> =
        groups.iter().enumerate().flat_map(|(dim, group)| group.clone().map(move |_| dim)).collect();
    if access.is_transfer(rw) {
        // Only the last dimension of a group has the stride of the whole.
        let is_last = |&expr| groups.iter().any(|group| expr == rw.affine_dim(group.end as u32 - 1));
        ensure(rw.is(op, "vector.transfer_read") && access.stays_in_bounds(rw) && !groups.is_empty())?;
        ensure(map_of(rw, op, "permutation_map").results.iter().all(is_last))?;
    } else {
        ensure(
            access.span <= groups.len() && groups.iter().rev().take(access.span.max(1) - 1).all(|it| it.len() == 1),
        )?;
    }
    if matches!(rw.op_name(op), "vector.load" | "vector.store") {
        let vector = if access.memref_group == 0 { rw.result(op) } else { rw.operand(op, 0) };
        ensure(shape_of(rw, vector).len() <= groups.len())?;
    }
    let is_inside = rw.op_name(op).starts_with("memref.");
    let mut indices = Values::new();
    for group in groups {
        indices.push(if group.len() == 1 {
            old[group.start]
        } else {
            let new = rw.new_op(affine::LINEARIZE_INDEX_OP, rw.loc(op)).results(&[Type::INDEX]);
            let new = with_basis(new, &old[group.clone()], &sizes[group]);
            rw.create_value(new.with("disjoint", affine::disjoint_attr(is_inside)))
        });
    }
    access.redirect(rw, expansion, &indices, &new_dims)
}

fn through_collapse(rw: &mut Rewriter, op: Op) -> Option<()> {
    let access = Access::of(rw, op).filter(|it| rw.op_name(op).starts_with(['m', 'v']) && !it.is_transfer(rw))?;
    let collapse = access.view(rw, memref::COLLAPSE_SHAPE_OP)?;
    let (groups, source, old) = (groups(rw, collapse), rw.operand(collapse, 0), access.indices(rw));
    let shape = shape_of(rw, source);
    ensure(groups.iter().rev().take(access.span.max(1) - 1).all(|group| group.len() == 1) && !shape.contains(&0))?;
    // A vector that is longer than the source's rows would reach out of them.
    let row = shape.last().copied().filter(|&size| size != DYNAMIC && groups.last().is_some_and(|it| it.len() > 1));
    ensure(row.is_none_or(|row| access.length <= row))?;
    let mut maker = Maker::before(rw, op);
    let sizes = source_sizes(&mut maker, source)?;
    let mut indices = if groups.is_empty() { maker.values(&vec![ZERO; shape.len()]) } else { Values::new() };
    for (group, index) in groups.into_iter().zip(old) {
        if group.len() == 1 {
            indices.push(index);
        } else {
            let new = maker.start(affine::DELINEARIZE_INDEX_OP).results(&vec![Type::INDEX; group.len()]);
            let split = maker.rw.create(with_basis(new, &[index], &sizes[group]));
            indices.extend_from_slice(maker.results(split));
        }
    }
    access.redirect(rw, collapse, &indices, &[])
}

/// As in MLIR, a size that is not static comes from `memref.extract_strided_metadata`.
fn source_sizes(maker: &mut Maker, source: Value) -> Option<List> {
    let (ty, shape) = (maker.type_of(source), shape_of(maker, source));
    if !shape.contains(&DYNAMIC) {
        return Some(mixed::combine(shape, &[]));
    }
    memref::strided(maker, ty)?;
    let new = maker.start(memref::EXTRACT_STRIDED_METADATA_OP).operands(&[source]);
    let new =
        new.results(&[memref::memref_like(maker, ty, &[], None)]).results(&vec![Type::INDEX; 1 + 2 * shape.len()]);
    let metadata = maker.rw.create(new);
    let size = |(dim, &size): (usize, &i64)| match size {
        DYNAMIC => Mixed::Value(maker.results(metadata)[2 + dim]),
        _ => Mixed::Number(size),
    };
    Some(shape.iter().enumerate().map(size).collect())
}
