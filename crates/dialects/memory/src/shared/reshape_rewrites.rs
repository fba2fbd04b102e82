//! Folds and patterns of `expand_shape` and `collapse_shape`, on tensors and memrefs alike.

use irlab_dialects_core::arith;
use irlab_ir::*;
use irlab_passes::*;

use super::build::*;
use super::mixed::{self, Mixed};
use super::reassociation::{Group, groups, groups_of_lengths};
use super::sizes::dynamic_count;
use super::{ints_array, operand_type, result_type, shape_of};
use crate::memref::layout::has_identity_layout;

pub static EXPAND: Patterns = Patterns(&[
    Pattern::new("ComposeReassociativeReshapeOps", "two expansions are one", compose_alike),
    Pattern::new("ComposeExpandOfCollapseOp", "collapsing and then expanding is one reshape", expand_of_collapse),
]);

pub static COLLAPSE: Patterns = Patterns(&[
    Pattern::new("ComposeReassociativeReshapeOps", "two collapses are one", compose_alike),
    Pattern::new("ComposeCollapseOfExpandOp", "expanding and then collapsing is one reshape", collapse_of_expand),
]);

pub fn output_shape(ir: &Ir, expand: Op) -> mixed::List {
    mixed::read(ir, expand, ("output_shape", "static_output_shape"))
}

/// An expansion to `sizes`, or without them a collapse.
pub fn new_reshape<'c>(
    ir: &Ir<'c>,
    loc: Loc,
    source: Value,
    groups: &[Group],
    sizes: Option<&[Mixed]>,
    ty: Type,
) -> NewOp<'c> {
    let lists: Vec<_> = groups.iter().map(|group| ints_array(ir, group.clone().map(|dim| dim as i64))).collect();
    let name = name_for(ir, ty, if sizes.is_some() { "expand_shape" } else { "collapse_shape" });
    let new = ir.new_op(&name, loc).operands(&[source]).results(&[ty]).with("reassociation", ir.array_attr(&lists));
    let Some((numbers, values)) = sizes.map(mixed::split) else { return new };
    new.operands(&values).with("static_output_shape", ir.int_array_attr(Type::I64, &numbers))
}

fn expands(ir: &Ir, op: Op) -> bool {
    ir.op_name(op).ends_with("expand_shape")
}

/// The expansion or the collapse that makes the source of `op`.
fn producer(ir: &Ir, op: Op, expansion: bool) -> Option<Op> {
    let mnemonic = if expansion { "expand_shape" } else { "collapse_shape" };
    ir.defining_op(ir.operand(op, 0))
        .filter(|&made| ir.info(made).dialect == ir.info(op).dialect && ir.op_name(made).ends_with(mnemonic))
}

pub fn fold(f: &Folding) -> Option<Folded> {
    if f.type_of(f.input(0)) == f.ty() {
        return Folded::to(f.input(0), "a reshape to the same type does nothing");
    } else if f.constants[0].is_some() {
        return reshaped_constant(f, f.constants[0], f.ty(), false);
    }
    let inverse = producer(f, f.op, !expands(f, f.op)).filter(|&inverse| operand_type(f, inverse, 0) == f.ty())?;
    let (shape, own) = (f.shape(f.ty())?, groups(f, f.op));
    let is_unambiguous = || expands(f, inverse) || own.iter().all(|group| dynamic_count(&shape[group.clone()]) < 2);
    ensure(dynamic_count(shape) < 2 || own == groups(f, inverse) && is_unambiguous())?;
    Folded::to(f.operand(inverse, 0), "the second reshape undoes the first")
}

fn have_no_layouts(ir: &Ir, first: Op, second: Op) -> bool {
    [operand_type(ir, first, 0), result_type(ir, first), result_type(ir, second)]
        .iter()
        .all(|&ty| has_identity_layout(ir, ty))
}

fn replace_pair(rw: &mut Rewriter, first: Op, op: Op, groups: &[Group], sizes: Option<&[Mixed]>) -> Option<()> {
    replace_by_new(rw, op, new_reshape(rw, rw.loc(op), rw.operand(first, 0), groups, sizes, result_type(rw, op)))
}

fn compose_alike(rw: &mut Rewriter, op: Op) -> Option<()> {
    let is_expansion = expands(rw, op);
    let first = producer(rw, op, is_expansion).filter(|&first| have_no_layouts(rw, first, op))?;
    let [coarse, fine] = if is_expansion { [first, op] } else { [op, first] }.map(|each| groups(rw, each));
    let composed =
        groups_of_lengths(coarse.iter().map(|group| fine[group.clone()].iter().map(|part| part.len()).sum()));
    replace_pair(rw, first, op, &composed, is_expansion.then(|| output_shape(rw, op)).as_deref())
}

fn collapse_of_expand(rw: &mut Rewriter, op: Op) -> Option<()> {
    let expand = producer(rw, op, true).filter(|&expand| have_no_layouts(rw, expand, op))?;
    let (source, loc) = (rw.operand(expand, 0), rw.loc(op));
    let (from, to) = (shape_of(rw, source).len(), shape_of(rw, rw.result(op)).len());
    ensure(rw.type_of(source) != result_type(rw, op))?;
    let [fine, coarse] = if from > to { [expand, op] } else { [op, expand] }.map(|each| groups(rw, each));
    let ends = coarse.iter().map(|group| Some(fine.iter().position(|part| part.end == group.end)? + 1));
    let ends: Vec<_> = [Some(0)].into_iter().chain(ends).collect::<Option<_>>()?;
    let composed: Vec<_> = ends.windows(2).map(|pair| pair[0]..pair[1]).collect();
    if from == to {
        ensure(rw.compatible_shapes(rw.type_of(source), result_type(rw, op)))?;
        return replace_by_cast(rw, op, source);
    } else if from > to {
        return replace_pair(rw, expand, op, &composed, None);
    }
    let expanded = output_shape(rw, expand);
    let sizes: mixed::List = fine.iter().map(|group| build_product(rw, loc, &expanded[group.clone()])).collect();
    replace_pair(rw, expand, op, &composed, Some(&sizes))
}

fn build_product(rw: &mut Rewriter, loc: Loc, sizes: &[Mixed]) -> Mixed {
    let known = sizes.iter().filter_map(|size| size.known(rw)).fold(1, i64::wrapping_mul);
    let unknown: Values =
        sizes.iter().filter(|size| size.known(rw).is_none()).filter_map(|size| size.as_value()).collect();
    let multiply = |rw: &mut Rewriter, left, right| rw.build(arith::MULI_OP, loc, &[left, right], Type::INDEX);
    match unknown.into_iter().reduce(|left, right| multiply(rw, left, right)) {
        None => Mixed::Number(known),
        Some(product) if known == 1 => Mixed::Value(product),
        Some(product) => {
            let known = index_constant(rw, loc, known);
            Mixed::Value(multiply(rw, product, known))
        }
    }
}

/// How many of the sizes multiply to `wanted`.
fn run_length<'a>(sizes: impl Iterator<Item = &'a i64>, wanted: i64) -> Option<usize> {
    let mut products = sizes.scan(1i64, |product, &size| {
        *product = product.checked_mul(size).filter(|_| size != DYNAMIC)?;
        Some(*product)
    });
    products.position(|product| product == wanted).map(|last| last + 1)
}

/// The lengths of the groups that collapse `wide` into `narrow`, where there is only one way.
fn collapsing_lengths(mut wide: &[i64], narrow: &[i64]) -> Option<Vec<usize>> {
    let dynamic = narrow.iter().position(|&size| size == DYNAMIC);
    let mut lengths = vec![0; narrow.len()];
    for dim in 0..dynamic.unwrap_or(narrow.len()) {
        lengths[dim] = run_length(wide.iter(), narrow[dim])?;
        wide = &wide[lengths[dim]..];
    }
    let Some(dynamic) = dynamic else {
        lengths.last_mut().into_iter().for_each(|last| *last += wide.len());
        return wide.iter().all(|&size| size == 1).then_some(lengths);
    };
    for dim in (dynamic + 1..narrow.len()).rev() {
        lengths[dim] = run_length(wide.iter().rev(), narrow[dim])?;
        wide = &wide[..wide.len() - lengths[dim]];
    }
    lengths[dynamic] = wide.len();
    wide.contains(&DYNAMIC).then_some(lengths)
}

fn expand_of_collapse(rw: &mut Rewriter, op: Op) -> Option<()> {
    let collapse = producer(rw, op, false).filter(|&collapse| have_no_layouts(rw, collapse, op))?;
    let mut sides = [(collapse, rw.operand(collapse, 0)), (op, rw.result(op))]
        .map(|(each, value)| (groups(rw, each), shape_of(rw, value)));
    let is_expansion = sides[0].1.len() < sides[1].1.len();
    ensure(sides[0].1.len() != sides[1].1.len())?;
    sides.rotate_left(usize::from(is_expansion));
    let [(wide_groups, wide), (narrow_groups, narrow)] = sides;
    let mut lengths = if wide_groups.is_empty() { collapsing_lengths(wide, narrow)? } else { Vec::new() };
    for (wide, narrow) in wide_groups.into_iter().zip(narrow_groups).map(|(a, b)| (&wide[a], &narrow[b])) {
        ensure(wide.len() > narrow.len() || wide == narrow && dynamic_count(wide) < 2)?;
        lengths.extend(if wide == narrow { vec![1; wide.len()] } else { collapsing_lengths(wide, narrow)? });
    }
    replace_pair(rw, collapse, op, &groups_of_lengths(lengths), is_expansion.then(|| output_shape(rw, op)).as_deref())
}
