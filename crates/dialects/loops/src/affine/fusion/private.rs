//! A small buffer for the elements that one run of the copy stores, in place of the producer's whole array.

use irlab_dialects_memory::affine::compose::{Applied, Inputs};
use irlab_dialects_memory::affine::maps::new_map;
use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::{affine, memref};
use irlab_ir::*;
use irlab_passes::{Rewriter, ensure};

use super::Settings;
use super::nest::{Nest, is_affine};
use super::order::{ancestor_in, loops_around};
use super::slice::{Counter, Slice, counters_at, forms};
use crate::affine::bounds::{LOWER, counter, difference, number};
use crate::dependence::{Facts, Form, Moment, Solver, affine_access};
use crate::making::{Maker, known_number};
use crate::steps::Touch;

/// A box of a buffer's elements. Its size is constant, and its corner moves with some outer loops.
pub struct Window {
    pub buffer: Value,
    counters: Values,
    corner: Vec<Applied>,
    shape: Vec<i64>,
}

pub fn element_bytes(ir: &Ir, buffer: Value) -> Option<u64> {
    let element = ir.element_type(ir.type_of(buffer));
    let scalar = Some(ir.element_type(element)).filter(|&scalar| scalar != Type::INDEX)?;
    ensure(scalar == element || ir.is_vector(element))?;
    Some((u64::from(ir.bit_width(scalar)?) * ir.element_count(element).unwrap_or(1)).div_ceil(8))
}

/// The subscripts of the access in the fused nest, where a loop that is cut to one iteration is gone.
fn fused_subscripts(ir: &Ir, slice: &Slice, access: Touch) -> Applied {
    let (own, mut inputs) = (Applied::of(ir, access.op).composed(ir), Inputs::default());
    let mut leaves = Vec::new();
    for (&operand, position) in own.operands.iter().zip(0..) {
        let cut = slice.cuts.iter().find(|cut| counter(ir, cut.the_loop) == operand && cut.length(ir) == Some(1));
        leaves.push(match cut {
            Some(cut) => inputs.absorb(ir, &cut.bounds[LOWER])[0],
            None => inputs.push(ir, operand, position >= own.map.dims),
        });
    }
    inputs.finish(affine::maps::with_inputs(ir, &own.map, &leaves))
}

impl Window {
    /// What an access of `source`, or its copy in the slice, touches in one iteration of the first `depth` loops.
    pub fn new(ir: &Ir, source: Op, access: Touch, slice: Option<&Slice>, depth: usize) -> Option<Self> {
        let (mut facts, now) = (Facts::new(ir, source), Moment::Earlier);
        facts.reach(access.op, now);
        let mut loops = loops_around(ir, access.op);
        if let Some(slice) = slice {
            slice.place(ir, &mut facts, access.op, now);
            loops = slice.hosts(ir).into_iter().chain(loops.drain(loops_around(ir, source).len()..)).collect();
        }
        let subscripts = slice.map_or_else(|| Applied::of(ir, access.op), |it| fused_subscripts(ir, it, access));
        let counters = counters_at(ir, &mut facts, &loops, now);
        let mut window = Self {
            buffer: access.buffer,
            counters: counters[..depth].iter().map(|&(value, _)| value).collect(),
            corner: Vec::new(),
            shape: Vec::new(),
        };
        for (&subscript, &size) in subscripts.map.results.iter().zip(shape_of(ir, access.buffer)) {
            let own = subscripts.with_results([subscript]).composed(ir);
            let moves = |value: &Value| counters[depth..].iter().any(|(counter, _)| counter == value);
            let is_fixed = |value: &Value| window.counters.contains(value) || facts.is_steady(*value) && !moves(value);
            let (first, count) = if own.operands.iter().all(is_fixed) {
                (own, 1)
            } else {
                span(ir, facts.clone(), &own, size, counters.split_at(depth))?
            };
            window.corner.push(first);
            window.shape.push(count);
        }
        Some(window)
    }

    /// What the fused nest stores, if all its stores to the buffer have the same subscripts.
    pub fn of_stores(ir: &Ir, nests: [&Nest; 2], slice: &Slice, buffer: Value) -> Option<Self> {
        ensure(nests.iter().flat_map(|nest| nest.touches(buffer)).all(|&touch| is_affine(ir, touch)))?;
        let mut stores = nests.iter().flat_map(|nest| nest.stores(ir, buffer));
        let (first, zero) = (stores.next()?, ir.affine_constant(0));
        let subscripts = fused_subscripts(ir, slice, first);
        for other in stores {
            let gaps = difference(ir, &subscripts, &fused_subscripts(ir, slice, other));
            ensure(gaps.map.results.iter().all(|&gap| gap == zero))?;
        }
        let depth = slice.hosts(ir).len() - loops_around(ir, slice.source).len();
        Self::new(ir, slice.source, first, Some(slice), depth)
    }

    pub fn bytes(&self, ir: &Ir) -> Option<u64> {
        Some(self.shape.iter().fold(element_bytes(ir, self.buffer)?, |bytes, &size| bytes.saturating_mul(size as u64)))
    }

    /// Adds that the element lies in the window.
    pub fn hold(&self, facts: &mut Facts, element: &[Form], moment: Moment) {
        for ((index, corner), &size) in element.iter().zip(&self.corner).zip(&self.shape) {
            let first = facts.results(corner, moment).remove(0);
            facts.system.at_most(&first, index);
            facts.system.less(index, &first.offset(size));
        }
    }

    /// Allocates the window, and has the host's body use it from its first store on. Gives the buffer, and the
    /// ops that are new in the nest.
    pub fn make_private(&self, rw: &mut Rewriter, settings: &Settings, target: Op, host: Op) -> (Value, Vec<Op>) {
        let old = rw.type_of(self.buffer);
        let TypeKind::MemRef { space, .. } = *rw.type_kind(old) else { unreachable!("an affine store takes a memref") };
        let is_small = self.bytes(rw).is_some_and(|bytes| bytes <= settings.most_fast_bytes);
        let fast_space = settings.fast_space.filter(|_| is_small).map(|space| rw.int_attr(Type::I64, space));
        let ty = rw.memref_type(Some(&self.shape), rw.element_type(old), None, fast_space.or(space));
        let region = rw.parent_region(target).expect("the nest is in a region");
        let entry = rw.blocks(region).next().expect("a block");
        rw.insert_at_start(entry);
        let new = rw.new_op(memref::ALLOC_OP, rw.loc(target)).operand_groups(&[&[], &[]]);
        let private = rw.create_value(new.results(&[ty]));

        let body = rw.body(host, 0);
        let in_body = |user| Some((ancestor_in(rw, user, body)?, affine_access(rw, user)?));
        let accesses: Vec<(Op, Touch)> = rw.users(self.buffer).filter_map(in_body).collect();
        let stores = accesses.iter().filter(|(_, access)| access.writes).map(|&(outer, _)| outer);
        let start = stores.reduce(|left, right| if rw.is_before(right, left) { right } else { left }).expect("a store");
        let mut made = Vec::new();
        for (outer, access) in accesses {
            if outer == start || rw.is_before(start, outer) {
                self.redirect(rw, access, private, &mut made);
            }
        }
        (private, made)
    }

    fn redirect(&self, rw: &mut Rewriter, Touch { op: access, writes, .. }: Touch, private: Value, made: &mut Vec<Op>) {
        let (old, mut maker) = (Applied::of(rw, access), Maker::before(rw, access));
        // MLIR computes the old subscripts first, and leaves those ops behind if it subtracts the corner from them.
        let is_shifted = self.corner.iter().any(|corner| known_number(&maker, corner) != Some(0));
        if is_shifted && old.map != AffineMap::identity(&maker, old.map.dims) {
            for &result in &old.map.results {
                let index = maker.unfolded(affine::APPLY_OP, &old.with_results([result]));
                made.extend(maker.defining_op(index));
            }
        }
        let mut inputs = Inputs::default();
        for &outer in &self.counters {
            inputs.push(rw, outer, false);
        }
        let mut subscripts = Vec::new();
        for (index, corner) in inputs.absorb(rw, &old).into_iter().zip(&self.corner) {
            subscripts.push(rw.affine_difference(index, inputs.absorb(rw, corner)[0]));
        }
        let new = in_order(rw, &inputs.finish(subscripts)).composed(rw).canonical(rw);
        let stored = &rw.operands(access)[..usize::from(writes)];
        let operands = [stored, &[private], &new.operands].concat();
        rw.modify(access, |ir| {
            ir.set_operands(access, &operands);
            ir.set_attr(access, "map", ir.affine_map_attr(new.map));
        });
    }
}

/// The first of the indices that a subscript gives while the `moving` counters run, and how many there are.
fn span(
    ir: &Ir,
    mut facts: Facts,
    subscript: &Applied,
    size: i64,
    (fixed, moving): (&[Counter], &[Counter]),
) -> Option<(Applied, i64)> {
    let (form, index) = (facts.results(subscript, Moment::Earlier).remove(0), facts.system.variable());
    facts.system.equal(&index, &form);
    facts.system.at_most(&Form::constant(0), &index);
    if size != DYNAMIC {
        facts.system.less(&index, &Form::constant(size));
    }
    let span = Solver::new(&facts, fixed, &forms(moving))?.span(&index);
    span.or_else(|| (size != DYNAMIC).then(|| (number(ir, 0), size)))
}

/// Has each dimension stand for the first one with its value, so that the outer counters come first in a sum.
fn in_order(ir: &Ir, applied: &Applied) -> Applied {
    let (dims, symbols) = (applied.map.dims, applied.map.symbols);
    let first_with = |value: &Value| applied.operands.iter().position(|other| other == value).unwrap_or(0) as u32;
    let merged = applied.operands[..dims as usize].iter().map(|value| ir.affine_dim(first_with(value)));
    let leaves: Vec<_> = merged.chain((0..symbols).map(|symbol| ir.affine_symbol(symbol))).collect();
    let results = affine::maps::with_inputs(ir, &applied.map, &leaves);
    Applied::new(&new_map(dims as usize, symbols as usize, results), &applied.operands)
}
