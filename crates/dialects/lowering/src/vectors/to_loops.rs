//! Transfers that become several smaller ones, each of which is checked against the array's bounds.

use irlab_dialects_core::arith;
use irlab_dialects_memory::affine::compose::build_sum;
use irlab_dialects_memory::memref;
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_dialects_vector::vector::{self, Vector};
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::{Body, Maker, leading_positions};
use super::transfers::Access;
use crate::builder::int;

/// Each dimension nests a loop and a condition.
const MOST_DIMENSIONS: usize = 16;

impl Access {
    fn advanced_index(&self, m: &mut Maker, dim: usize, step: Mixed) -> Value {
        build_sum(m.rw, m.loc, Mixed::Value(self.indices[dim]), step).to_value(m.rw, m.loc)
    }

    /// The transfer of the part that lies `step` along the vector's first dimension. It has no mask yet.
    fn part(&self, m: &mut Maker, step: Mixed) -> Self {
        let mut part = Self { mask: None, ..self.with_dims(1..self.runs_along.len()) };
        if let Some(dim) = self.runs_along[0] {
            part.indices[dim] = self.advanced_index(m, dim, step);
        }
        part
    }

    /// Whether that part is in bounds, and for a single element not masked off. Nothing if that is sure.
    fn guard(&self, m: &mut Maker, step: Mixed) -> Option<Value> {
        let dim = self.runs_along[0]?;
        let is_inside = (!self.in_bounds[0]).then(|| {
            let (size, index) = (m.dim(self.base, dim), self.advanced_index(m, dim, step));
            m.compare(int::SGT, size, index)
        });
        let Some(mask) = self.mask.filter(|_| self.runs_along.len() == 1) else { return is_inside };
        let is_on = m.extract_at(mask, &[step]);
        Some(is_inside.map_or(is_on, |is_inside| m.binary(arith::ANDI_OP, is_inside, is_on)))
    }

    /// The tensor that a write changes, which loops and conditions hand on.
    fn written_tensor(&self, m: &Maker) -> Values {
        (!self.is_read && m.is_tensor(m.type_of(self.base))).then_some(self.base).into_iter().collect()
    }
}

/// Runs `body` if the guard holds. Otherwise the state stays as it is.
fn update(m: &mut Maker, guard: Option<Value>, state: &[Value], body: Body) -> Values {
    m.guarded(guard, &m.types_of(state), &[body, &|_, _| state.into()])
}

pub fn by_rows(m: &mut Maker) -> Option<Values> {
    let (access, value) = Access::of(m)?;
    let vector = m.vector(value);
    let outer = vector.rank().checked_sub(m.options.int("target-rank").max(1) as usize).filter(|&outer| outer > 0)?;
    ensure(m.is_memref(m.type_of(access.base)) || m.options.bool("lower-tensors"))?;
    ensure(!vector.scalable[..outer].contains(&true) && vector.rank() <= MOST_DIMENSIONS)?;
    // A mask has the array's order, and lacks the dimensions that repeat. Only then can one loop go over both.
    let is_mask_alike = access.mask.is_none() || access.runs_along.is_sorted() && access.runs_along[0].is_some();
    let scope = m.ancestors(m.op).find(|&op| m.has_trait(op, Trait::AutomaticAllocationScope));
    match scope.filter(|_| is_mask_alike && !m.options.bool("full-unroll")) {
        Some(scope) => through_buffer(m, &access, value, scope, outer),
        None => {
            leading_positions(vector, outer)?;
            let state = match access.is_read {
                true => smallvec![m.broadcast(access.padding(m), vector.ty)],
                false => access.written_tensor(m),
            };
            Some(unrolled(m, &access, value, &[], outer, &state))
        }
    }
}

/// Moves the part of `value` at `position`, one row at a time for the rest of the `outer` dimensions. The state is the
/// vector that has been read so far, or the tensor that is written.
fn unrolled(m: &mut Maker, access: &Access, value: Value, position: &[i64], outer: usize, state: &[Value]) -> Values {
    let vector = m.vector(value);
    if position.len() == outer {
        if access.is_read {
            let row = access.read(m, vector.indexed(m, outer));
            return smallvec![m.insert(row, state[0], position)];
        }
        let row = m.extract(value, position);
        return Access { base: state.first().copied().unwrap_or(access.base), ..access.clone() }.write(m, row);
    }
    let (mask, mut state) = (access.mask.map(|mask| with_first_dim_in_front(m, access, mask)), Values::from(state));
    for index in 0..vector.shape[position.len()] {
        let step = Mixed::Number(index);
        let guard = access.guard(m, step);
        state = update(m, guard, &state, &|m, _| {
            let mut part = access.part(m, step);
            part.mask = mask.map(|mask| match access.runs_along[0] {
                None => mask,
                Some(_) if m.vector(mask).rank() == 1 => m.extract_slice(mask, &[index], m.vector_type(&[1], Type::I1)),
                Some(_) => m.extract(mask, &[index]),
            });
            unrolled(m, &part, value, &[position, &[index]].concat(), outer, &state)
        });
    }
    state
}

/// Unless the vector's first dimension repeats, the mask has it too, at its place in the array's order.
fn with_first_dim_in_front(m: &mut Maker, access: &Access, mask: Value) -> Value {
    let Some(first) = access.runs_along[0] else { return mask };
    let place = access.runs_along.iter().flatten().filter(|&&dim| dim < first).count();
    let others = (0..m.vector(mask).rank()).filter(|&dim| dim != place);
    m.transpose(mask, &[place].into_iter().chain(others).collect::<Vec<_>>())
}

fn store(m: &mut Maker, value: Value, buffer: Value, indices: &[Value]) -> Values {
    m.rw.create(m.start(memref::STORE_OP, &[value, buffer]).operands(indices));
    Values::new()
}

fn load(m: &mut Maker, buffer: Value, indices: &[Value]) -> Value {
    m.value(m.start(memref::LOAD_OP, &[buffer]).operands(indices), m.element_type(m.type_of(buffer)))
}

/// A loop cannot pick a row of a vector by its counter, so the vector and the mask lie on the stack meanwhile.
fn through_buffer(m: &mut Maker, access: &Access, value: Value, scope: Op, outer: usize) -> Option<Values> {
    let region = m.regions(scope).iter().find(|&&region| m.ancestor_in(m.op, region).is_some())?;
    m.rw.insert_at_start(m.rw.entry_block(*region)?);
    let allocate = |m: &mut Maker, value: Value| {
        let ty = m.memref_type(Some(&[]), m.type_of(value), None, None);
        m.value(m.start(memref::ALLOCA_OP, &[]).operand_groups(&[&[], &[]]), ty)
    };
    let (data, masks) = (allocate(m, value), access.mask.map(|mask| allocate(m, mask)));
    m.rw.insert_before(m.op);
    if let Some((mask, masks)) = access.mask.zip(masks) {
        store(m, mask, masks, &[]);
    }
    if !access.is_read {
        store(m, value, data, &[]);
    }
    let written = loop_over_rows(m, access, Buffers { data, masks }, &[], outer);
    Some(if access.is_read { smallvec![load(m, data, &[])] } else { written })
}

#[derive(Clone, Copy)]
struct Buffers {
    data: Value,
    masks: Option<Value>,
}

/// The same memory, with the first dimension of its vectors as one more of its own.
fn unpacked(m: &mut Maker, buffer: Value) -> Value {
    let ty = m.type_of(buffer);
    let vector = Vector::of_type(m.cx, m.element_type(ty));
    let shape = [m.shape(ty).unwrap_or_default(), &vector.shape[..1]].concat();
    m.build(vector::TYPE_CAST_OP, &[buffer], m.memref_type(Some(&shape), vector.indexed(m, 1), None, None))
}

/// Moves the vector that the buffers hold at `counters`, with loops for the rest of the `outer` dimensions.
fn loop_over_rows(m: &mut Maker, access: &Access, buffers: Buffers, counters: &[Value], outer: usize) -> Values {
    let vector = Vector::of_type(m.cx, m.element_type(m.type_of(buffers.data)));
    if counters.len() == outer {
        let row = Access { mask: buffers.masks.map(|masks| load(m, masks, counters)), ..access.clone() };
        if access.is_read {
            let value = row.read(m, vector.ty);
            return store(m, value, buffers.data, counters);
        }
        let value = load(m, buffers.data, counters);
        return row.write(m, value);
    }
    let buffers = Buffers { data: unpacked(m, buffers.data), masks: buffers.masks.map(|masks| unpacked(m, masks)) };
    m.for_each(vector, 0, &access.written_tensor(m), &|m, arguments| {
        let (step, state, counters) =
            (Mixed::Value(arguments[0]), &arguments[1..], [counters, &arguments[..1]].concat());
        let guard = access.guard(m, step);
        let transfer: Body = &|m, _| {
            let part = Access { base: state.first().copied().unwrap_or(access.base), ..access.part(m, step) };
            loop_over_rows(m, &part, buffers, &counters, outer)
        };
        if !access.is_read {
            return update(m, guard, state, transfer);
        }
        let pad: Body = &|m, _| {
            m.deferred(|m| {
                let padding = m.broadcast(access.padding(m), vector.indexed(m, 1));
                store(m, padding, buffers.data, &counters)
            })
        };
        m.guarded(guard, &[], &[transfer, pad])
    })
}

pub fn by_lanes(m: &mut Maker) -> Option<Values> {
    let (access, value) = Access::of(m)?;
    ensure(access.runs_along.len() == 1 && m.is_memref(m.type_of(access.base)) && !access.is_contiguous_row(m))?;
    ensure(m.options.int("target-rank") <= 1)?;
    let vector = m.vector(value);
    let bounds = [m.index(0), m.length(vector, 0), m.index(1)];
    let start = Values::from_iter(access.is_read.then(|| m.broadcast(access.padding(m), vector.ty)));
    Some(m.repeat(bounds, &start, &|m, arguments| {
        let (lane, state) = (Mixed::Value(arguments[0]), &arguments[1..]);
        let (indices, guard) = (access.part(m, lane).indices, access.guard(m, lane));
        update(m, guard, state, &|m, _| {
            if access.is_read {
                let element = load(m, access.base, &indices);
                return smallvec![m.insert_at(element, state[0], &[lane])];
            }
            let element = m.extract_at(value, &[lane]);
            store(m, element, access.base, &indices)
        })
    }))
}
