//! The ops that move vectors from and to memrefs and tensors.

use std::rc::Rc;

use irlab_dialects_vector::vector::{self, Transfer, Vector};
use irlab_interpreter::*;
use irlab_ir::*;

use super::shapes::shifted;
use super::{Masks, making, on_vectors, result_shape};
use crate::memory::indices;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let holds_vectors = |operand| ir.is_vector(ir.element_type(ir.type_of(ir.operand(op, operand))));
    Some(match ir.op_name(op) {
        vector::TRANSFER_READ_OP => {
            let path = Path::of(ir, op)?;
            making(move |run, x| path.read(run, &x))
        }
        vector::TRANSFER_WRITE_OP => {
            let path = Path::of(ir, op)?;
            on_vectors(move |run, x| path.write(run, x))
        }
        vector::LOAD_OP if holds_vectors(0) => inspect(|_, x| x[0].memref()?.load(&indices(&x[1..])?)),
        vector::STORE_OP if holds_vectors(1) => effect(|_, x| x[1].memref()?.store(&indices(&x[2..])?, x[0].clone())),
        vector::LOAD_OP => making(|run, x| {
            let (memref, start) = (x[0].memref()?, indices(&x[1..])?);
            run.tabulate(result_shape(run), &mut |lane| memref.load(&shifted(&start, lane)))
        }),
        vector::STORE_OP => on_vectors(|run, x| {
            let (memref, start) = (x[1].memref()?, indices(&x[2..])?);
            run.reserve(x[0].shape())?;
            for_each_index(x[0].shape(), &mut |lane| memref.store(&shifted(&start, lane), x[0].get(lane)?))?;
            Ok(Data::new())
        }),
        vector::MASKEDLOAD_OP => load_lanes(Spread::Adjacent),
        vector::MASKEDSTORE_OP => store_lanes(Spread::Adjacent),
        vector::EXPANDLOAD_OP => load_lanes(Spread::Packed),
        vector::COMPRESSSTORE_OP => store_lanes(Spread::Packed),
        vector::GATHER_OP => load_lanes(Spread::Indexed),
        vector::SCATTER_OP => store_lanes(Spread::Indexed),
        vector::TYPE_CAST_OP => inspect(type_cast),
        _ => return None,
    })
}

/// The running op's array. An undefined datum can stand for a tensor with no dimensions, but for nothing else.
fn accessed<'d>(run: &Interpreter, array: &'d Datum) -> Outcome<&'d Datum> {
    let ty = run.ir.type_of(run.ir.operand_group(run.op, "base")[0]);
    if run.ir.is_tensor(ty) && run.ir.rank(ty) == Some(0) { Ok(array) } else { array.defined("accesses") }
}

fn type_cast(run: &mut Interpreter, x: &[Datum]) -> Outcome<Datum> {
    let (source, ty) = (x[0].memref()?, run.result_type());
    let (sizes, lanes) = (run.ir.shape(ty).unwrap_or_default(), Vector::of_type(run.ir, run.ir.element_type(ty)).shape);
    if source.lanes.is_none()
        && Vector::of_type(run.ir, run.ir.element_type(run.ir.operand_types(run.op)[0])).rank() > 0
    {
        return Err(Fault::unsupported("its vectors were not allocated by `memref.alloc` or `memref.alloca`"));
    }
    let view = source.with_layout(0, sizes.into(), row_major_strides(sizes));
    Ok(MemRef { lanes: Some(Rc::new(lanes.into())), ..view }.into())
}

/// Where the lanes of a masked op are, from its start on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spread {
    Adjacent,
    /// Only the lanes that are on take up room.
    Packed,
    /// A vector gives each lane's distance.
    Indexed,
}

/// Visits each lane that is on, with the index of its element. The operands end in the mask and one more vector.
fn for_each_lane(
    run: &mut Interpreter,
    x: &[Datum],
    spread: Spread,
    visit: &mut dyn FnMut(&[i64], &[i64]) -> Outcome,
) -> Outcome {
    let (mask, lanes) = (x.len() - 2, x[x.len() - 1].shape());
    let start = indices(&x[1..mask - usize::from(spread == Spread::Indexed)])?;
    let (masks, sizes, mut taken) = (Masks::of(run, Some(&x[mask]))?, accessed(run, &x[0])?.shape(), 0..);
    run.reserve(lanes)?;
    for_each_index(lanes, &mut |lane| {
        if !masks.allow(lane)? {
            return Ok(());
        }
        let index = match spread {
            Spread::Adjacent if lane.len() <= start.len() => shifted(&start, lane),
            Spread::Adjacent => advanced(sizes, &start, x[mask].position(lane)? as i64),
            Spread::Packed => advanced(sizes, &start, taken.next().unwrap_or(0)),
            Spread::Indexed => advanced(sizes, &start, x[mask - 1].get(lane)?.as_index()?),
        };
        visit(lane, &index)
    })
}

/// The index so many elements after `start`, in row-major order. It runs on from one row into the next.
fn advanced(sizes: &[i64], start: &[i64], distance: i64) -> Dims {
    let (mut index, mut carry) = (Dims::from(start), distance);
    for dim in (0..index.len()).rev() {
        let sum = index[dim].saturating_add(carry);
        let is_outermost = dim == 0 || sizes[dim] == 0;
        (index[dim], carry) =
            if is_outermost { (sum, 0) } else { (sum.rem_euclid(sizes[dim]), sum.div_euclid(sizes[dim])) };
    }
    // An array with no dimensions has nothing after its one element.
    index.extend((carry != 0).then_some(carry));
    index
}

fn load_lanes(spread: Spread) -> Action {
    making(move |run, x| {
        let mut result = x[x.len() - 1].clone();
        for_each_lane(run, &x, spread, &mut |lane, index| result.set(lane, x[0].get(index)?))?;
        Ok(result)
    })
}

fn store_lanes(spread: Spread) -> Action {
    on_vectors(move |run, x| {
        let mut array = x[0].clone();
        run.prepare_to_change(&array)?;
        for_each_lane(run, &x, spread, &mut |lane, index| array.set(index, x[x.len() - 1].get(lane)?))?;
        Ok(run.ir.results(run.op).iter().map(|_| array.clone()).collect())
    })
}

/// How a transfer's lanes lie in its array.
struct Path {
    /// The dimensions of the vector, without those that the array's elements have.
    shape: Dims,
    /// The dimensions of the array's elements, if they are vectors.
    inner: Dims,
    /// A dimension of the array, the vector's dimension that runs along it, and whether that is promised to fit.
    moves: Vec<(usize, usize, bool)>,
    rank: usize,
}

impl Path {
    /// Nothing for a transfer that reads the elements' bits as another type.
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let transfer = Transfer::of(ir, op);
        let (vector, element) =
            (Vector::of(ir, transfer.vector), Vector::of_type(ir, ir.element_type(ir.type_of(transfer.base))));
        let (shape, inner) = vector.shape.split_at(transfer.map.results.len());
        let moves =
            transfer.moving_dims(ir).into_iter().map(|(dim, along)| (dim, along, transfer.in_bounds[along])).collect();
        let path = Self { shape: shape.into(), inner: inner.into(), moves, rank: transfer.indices.len() };
        (vector.element == element.element && inner == element.shape).then_some(path)
    }

    fn is_on(&self, masks: &Masks, lane: &[i64]) -> Outcome<bool> {
        masks.allow(&self.moves.iter().map(|&(_, along, _)| lane[along]).collect::<Dims>())
    }

    /// The index of a lane's element, unless it is past the end of a dimension that the op checks.
    fn locate(&self, sizes: &[i64], start: &[i64], lane: &[i64]) -> Option<Dims> {
        let mut index = Dims::from(start);
        for &(dim, along, is_promised) in &self.moves {
            index[dim] = index[dim].saturating_add(lane[along]);
            if !is_promised && index[dim] >= sizes[dim] {
                return None;
            }
        }
        Some(index)
    }

    fn read(&self, run: &mut Interpreter, x: &[Datum]) -> Outcome<Datum> {
        let (array, start, padding) = (accessed(run, &x[0])?, indices(&x[1..=self.rank])?, &x[self.rank + 1]);
        let (masks, shape) = (Masks::of(run, x.get(self.rank + 2))?, result_shape(run));
        let mut elements = Vec::with_capacity(run.reserve(shape)?);
        let length = self.inner.iter().product::<i64>() as usize;
        for_each_index(&self.shape, &mut |lane| {
            let is_on = self.is_on(&masks, lane)?;
            if let Some(passthru) = masks.passthru.as_ref().filter(|_| !is_on) {
                elements.extend_from_slice(&passthru.elements()[elements.len()..][..length]);
                return Ok(());
            }
            let element = match self.locate(array.shape(), &start, lane).filter(|_| is_on) {
                Some(index) => array.get(&index)?,
                None => padding.clone(),
            };
            elements.extend(element.elements().iter().cycle().take(length).cloned());
            Ok(())
        })?;
        Ok(Datum::array(shape, elements))
    }

    fn write(&self, run: &mut Interpreter, mut x: Data) -> Outcome<Data> {
        let (start, masks) = (indices(&x[2..2 + self.rank])?, Masks::of(run, x.get(self.rank + 2))?);
        let mut array = x.swap_remove(1);
        accessed(run, &array)?;
        run.prepare_to_change(&array)?;
        run.reserve(x[0].shape())?;
        let mut pieces = x[0].elements().chunks(self.inner.iter().product::<i64>() as usize);
        for_each_index(&self.shape, &mut |lane| {
            let piece = pieces.next().unwrap_or_default();
            match self.locate(array.shape(), &start, lane) {
                Some(index) if self.is_on(&masks, lane)? => {
                    array.set(&index, Datum::array(&self.inner, piece.to_vec()))
                }
                _ => Ok(()),
            }
        })?;
        Ok(if run.ir.results(run.op).is_empty() { Data::new() } else { smallvec![array] })
    }
}
