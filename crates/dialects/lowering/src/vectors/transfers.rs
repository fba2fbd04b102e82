//! Transfers that become simpler transfers, or loads and stores.

use irlab_dialects_core::arith;
use irlab_dialects_memory::affine::maps::{as_dim, new_map};
use irlab_dialects_memory::memref;
use irlab_dialects_vector::vector::{self, Transfer, Vector, vector_type};
use irlab_ir::*;
use irlab_passes::ensure;

use super::maker::Maker;
use super::one;

/// A transfer that is to be made, with the padding of the op that is being replaced.
#[derive(Clone)]
pub struct Access {
    pub is_read: bool,
    pub base: Value,
    pub indices: Values,
    pub mask: Option<Value>,
    /// For each dimension of the vector, that of the array along which it runs, or nothing if it repeats.
    pub runs_along: Vec<Option<usize>>,
    pub in_bounds: Vec<bool>,
}

impl Access {
    /// The op that is being replaced, and its vector. Nothing if the array's elements are not the vector's.
    pub fn of(m: &Maker) -> Option<(Self, Value)> {
        let Transfer { vector, base, indices, mask, map, in_bounds, .. } = Transfer::of(m, m.op);
        ensure(m.element_type(m.type_of(base)) == m.vector(vector).element)?;
        let runs_along = map.results.iter().map(|&result| as_dim(m, result)).collect();
        let is_read = m.is(m.op, vector::TRANSFER_READ_OP);
        Some((Self { is_read, base, indices, mask, runs_along, in_bounds: in_bounds.to_vec() }, vector))
    }

    pub fn padding(&self, m: &Maker) -> Value {
        m.input(1 + self.indices.len())
    }

    /// The same, for only these dimensions of the vector.
    pub fn with_dims(&self, dims: impl Iterator<Item = usize>) -> Self {
        let (runs_along, in_bounds) = dims.map(|dim| (self.runs_along[dim], self.in_bounds[dim])).unzip();
        Self { runs_along, in_bounds, ..self.clone() }
    }

    fn start<'c>(&self, m: &Maker<'_, '_, 'c>, name: &str, groups: [&[Value]; 3]) -> NewOp<'c> {
        let result = |along: &Option<usize>| along.map_or(m.affine_constant(0), |dim| m.affine_dim(dim as u32));
        let map = m.affine_map_attr(new_map(self.indices.len(), 0, self.runs_along.iter().map(result)));
        let flags = m.array_attr(&self.in_bounds.iter().copied().map(Attr::bool).collect::<Vec<_>>());
        let new = m.start(name, &[]).operand_groups(&[groups[0], groups[1], groups[2], self.mask.as_slice()]);
        new.with("permutation_map", map).with("in_bounds", flags)
    }

    pub fn read(&self, m: &mut Maker, ty: Type) -> Value {
        m.value(self.start(m, vector::TRANSFER_READ_OP, [&[self.base], &self.indices, &[self.padding(m)]]), ty)
    }

    /// Returns the new tensor, if it writes to one.
    pub fn write(&self, m: &mut Maker, value: Value) -> Values {
        let new = self.start(m, vector::TRANSFER_WRITE_OP, [&[value], &[self.base], &self.indices]);
        let op = m.rw.create(new.results(m.result_types(m.op)));
        m.results(op).into()
    }

    /// The vector's dimensions in the order of memory, if it runs along only the array's last ones.
    fn memory_order(&self) -> Option<Vec<usize>> {
        let (rank, array_rank) = (self.runs_along.len(), self.indices.len());
        // One that repeats takes a place that is free.
        let mut repeating = (0..rank).filter(|&dim| self.runs_along[dim].is_none());
        let dim_at = |place: usize| {
            let along = (place + array_rank).checked_sub(rank);
            self.runs_along.iter().position(|&each| each.is_some() && each == along).or_else(|| repeating.next())
        };
        (0..rank).map(dim_at).collect()
    }

    /// Whether it moves one row of neighbours in a memref, or one element.
    pub fn is_contiguous_row(&self, m: &Maker) -> bool {
        let ty = m.type_of(self.base);
        let has_unit_stride =
            || memref::strided(m, ty).is_some_and(|it| it.strides.last().is_none_or(|&last| last == 1));
        m.is_memref(ty)
            && match self.runs_along[..] {
                [] | [None] => true,
                [Some(dim)] => dim + 1 == self.indices.len() && has_unit_stride(),
                _ => false,
            }
    }
}

fn with_dims(m: &Maker, vector: Vector, dims: impl Iterator<Item = usize>) -> Type {
    vector_type(m, &dims.map(|dim| vector.dim(dim)).collect::<Vec<_>>(), vector.element)
}

pub fn read_in_order(m: &mut Maker) -> Option<Values> {
    let (access, _) = Access::of(m)?;
    let order = access.memory_order().filter(|order| !order.is_sorted())?;
    let read = access.with_dims(order.iter().copied()).read(m, with_dims(m, m.output(), order.iter().copied()));
    let back: Vec<usize> = (0..order.len()).filter_map(|dim| order.iter().position(|&each| each == dim)).collect();
    one(m.transpose(read, &back))
}

pub fn write_in_order(m: &mut Maker) -> Option<Values> {
    let (access, value) = Access::of(m)?;
    let order = access.memory_order().filter(|order| !order.is_sorted())?;
    let transposed = m.transpose(value, &order);
    Some(access.with_dims(order.into_iter()).write(m, transposed))
}

/// A write that skips some of the array's inner dimensions gets a dimension of size 1 for each.
pub fn write_all_inner_dims(m: &mut Maker) -> Option<Values> {
    let (mut access, value) = Access::of(m)?;
    let (vector, first) = (m.vector(value), *access.runs_along.iter().flatten().min()?);
    let skipped: Vec<_> =
        (first..access.indices.len()).map(Some).filter(|it| !access.runs_along.contains(it)).collect();
    ensure(!skipped.is_empty() && access.mask.is_none() && !vector.is_scalable())?;
    let shape = [&vec![1; skipped.len()], vector.shape].concat();
    let extended = m.broadcast(value, m.vector_type(&shape, vector.element));
    access.in_bounds = [vec![true; skipped.len()], access.in_bounds].concat();
    access.runs_along = [skipped, access.runs_along].concat();
    Some(access.write(m, extended))
}

pub fn read_once(m: &mut Maker) -> Option<Values> {
    let ((access, _), to) = (Access::of(m)?, m.output());
    let kept = access.runs_along.iter().take_while(|along| along.is_none()).count()..to.rank();
    ensure(kept.start > 0 && access.memory_order()?.is_sorted() && (!kept.is_empty() || access.mask.is_none()))?;
    let read = access.with_dims(kept.clone()).read(m, with_dims(m, to, kept));
    one(m.broadcast(read, to.ty))
}

pub fn mask_the_overrun(m: &mut Maker) -> Option<Values> {
    let (mut access, value) = Access::of(m)?;
    let ([Some(dim)], [false]) = (&access.runs_along[..], &access.in_bounds[..]) else { return None };
    let size = m.dim(access.base, *dim);
    let room = m.binary(arith::SUBI_OP, size, access.indices[*dim]);
    let inside = m.build(vector::CREATE_MASK_OP, &[room], m.vector(value).mask_type(m));
    access.mask = Some(access.mask.map_or(inside, |mask| m.binary(arith::ANDI_OP, inside, mask)));
    access.in_bounds[0] = true;
    if access.is_read { one(access.read(m, m.type_of(value))) } else { Some(access.write(m, value)) }
}

pub fn to_access(m: &mut Maker) -> Option<Values> {
    let (access, value) = Access::of(m)?;
    let (vector, mask, repeats) = (m.vector(value), access.mask, access.runs_along == [None]);
    ensure(access.is_contiguous_row(m) && (vector.rank() == 1 || mask.is_none()))?;
    ensure(repeats || !access.in_bounds.contains(&false))?;
    let place = [&[access.base], &access.indices[..]].concat();
    if !access.is_read {
        m.rw.create(match mask {
            Some(mask) => m.start(vector::MASKEDSTORE_OP, &place).operands(&[mask, value]),
            None => m.start(vector::STORE_OP, &[value]).operands(&place),
        });
        return Some(Values::new());
    }
    let ty = if repeats { m.vector_type(&[1], vector.element) } else { vector.ty };
    let read = if let Some(mask) = mask {
        let padding = m.broadcast(access.padding(m), ty);
        m.value(m.start(vector::MASKEDLOAD_OP, &place).operands(&[mask, padding]), ty)
    } else {
        m.build(vector::LOAD_OP, &place, ty)
    };
    one(if ty == vector.ty { read } else { m.broadcast(read, vector.ty) })
}
