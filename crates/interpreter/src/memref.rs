//! Buffers, and views of them. Every access is checked against the view and against its buffer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use irlab_ir::*;

use crate::rules::{OUT_OF_BOUNDS, READ_ONLY, USE_AFTER_FREE};
use crate::tensor::check_index;
use crate::{Access, Datum, Dims, Fault, Number, Outcome, Storage, for_each_index, row_major_strides, touches};

/// The op that freed a buffer, once one has. The stack buffers of one scope share it.
pub(crate) type Lifetime = Rc<Cell<Option<Op>>>;

#[derive(Debug)]
pub struct Buffer {
    pub(crate) cells: RefCell<Vec<Datum>>,
    /// Nothing for an argument of the run.
    pub(crate) maker: Option<Op>,
    pub storage: Storage,
    pub(crate) lifetime: Lifetime,
    /// What its cells held, if they have since been turned into bytes for a pointer to reach.
    pub(crate) repacked: Cell<Option<Number>>,
    /// Unique in its run, and the same in every run. It is aligned to 4,096.
    pub address: i64,
}

#[derive(Clone, Debug)]
pub struct MemRef {
    pub buffer: Rc<Buffer>,
    pub offset: i64,
    pub sizes: Dims,
    pub strides: Dims,
    /// For a view of a buffer of bytes as other numbers: their type, and the byte at which they start.
    pub packing: Option<(Number, i64)>,
    /// For a view of a buffer of numbers as vectors: their shape. The offset and the strides then count vectors.
    pub lanes: Option<Rc<Dims>>,
}

impl Buffer {
    /// Adds where the buffer came from.
    pub(crate) fn explain(&self, fault: Box<Fault>) -> Box<Fault> {
        fault.label(self.maker, "the buffer is made here").label(self.lifetime.get(), "its life ends here")
    }

    #[inline]
    pub fn check_alive(&self) -> Outcome {
        match self.lifetime.get() {
            None => Ok(()),
            Some(_) => Err(self.explain(Fault::undefined(&USE_AFTER_FREE, "uses a buffer that has been freed"))),
        }
    }

    #[cold]
    fn overrun(&self, position: i64, count: usize) -> Box<Fault> {
        let deed = format!("reaches element {position} of a buffer that has {count}");
        self.explain(Fault::undefined(&OUT_OF_BOUNDS, deed).missing(&[count as i64], &[position]))
    }

    #[inline]
    fn read(&self, position: i64) -> Outcome<Datum> {
        if touches::is_recording() {
            touches::note_cell(self, Access::Read, position);
        }
        let cells = self.cells.borrow();
        let cell = usize::try_from(position).ok().and_then(|position| cells.get(position));
        cell.cloned().ok_or_else(|| self.overrun(position, cells.len()))
    }

    #[inline]
    fn write(&self, position: i64, datum: Datum) -> Outcome {
        if self.storage == Storage::Constant {
            return Err(self.explain(Fault::undefined(&READ_ONLY, "writes to a constant")));
        }
        if touches::is_recording() {
            touches::note_cell(self, Access::Write, position);
        }
        let mut cells = self.cells.borrow_mut();
        let count = cells.len();
        let cell = usize::try_from(position).ok().and_then(|position| cells.get_mut(position));
        *cell.ok_or_else(|| self.overrun(position, count))? = datum;
        Ok(())
    }
}

impl MemRef {
    /// The whole of a buffer, in row-major order.
    pub fn whole(buffer: Rc<Buffer>, sizes: &[i64]) -> Self {
        Self { buffer, offset: 0, sizes: sizes.into(), strides: row_major_strides(sizes), packing: None, lanes: None }
    }

    /// Another view of the same buffer.
    pub fn with_layout(&self, offset: i64, sizes: Dims, strides: Dims) -> Self {
        Self { buffer: self.buffer.clone(), offset, sizes, strides, packing: self.packing, lanes: self.lanes.clone() }
    }

    #[inline]
    pub fn position(&self, index: &[i64]) -> i64 {
        let terms = index.iter().zip(&self.strides);
        terms.fold(self.offset, |position, (at, stride)| position.wrapping_add(at.wrapping_mul(*stride)))
    }

    /// The type of its numbers and the byte at which they start, if the cells are bytes.
    #[inline]
    fn in_bytes(&self) -> Option<(Number, i64)> {
        self.packing.or_else(|| Some((self.buffer.repacked.get()?, 0)))
    }

    /// Where an element starts in the buffer.
    pub(crate) fn first_cell(&self, index: &[i64]) -> i64 {
        let position = self.position(index);
        self.in_bytes().and_then(|(number, start)| byte_positions(number, start, position).next()).unwrap_or(position)
    }

    #[inline]
    fn checked_position(&self, index: &[i64]) -> Outcome<i64> {
        self.buffer.check_alive()?;
        check_index(&self.sizes, index).map_err(|fault| self.buffer.explain(fault))?;
        Ok(self.position(index))
    }

    #[inline]
    pub fn load(&self, index: &[i64]) -> Outcome<Datum> {
        let position = self.checked_position(index)?;
        let Some(lanes) = &self.lanes else { return self.load_at(position) };
        let elements = lane_positions(lanes, position).map(|position| self.load_at(position));
        Ok(Datum::array(lanes, elements.collect::<Outcome<_>>()?))
    }

    #[inline]
    fn load_at(&self, position: i64) -> Outcome<Datum> {
        let Some((number, start)) = self.in_bytes() else { return self.buffer.read(position) };
        let mut bytes = Vec::new();
        for at in byte_positions(number, start, position) {
            match self.buffer.read(at)? {
                undefined if undefined.is_undefined() => return Ok(undefined),
                byte => bytes.push(byte.bits() as u8),
            }
        }
        Ok(number.unpack(&bytes))
    }

    #[inline]
    pub fn store(&self, index: &[i64], datum: Datum) -> Outcome {
        let position = self.checked_position(index)?;
        let Some(lanes) = &self.lanes else { return self.store_at(position, datum) };
        let mut elements = lane_positions(lanes, position).zip(datum.elements().iter().cycle());
        elements.try_for_each(|(position, element)| self.store_at(position, element.clone()))
    }

    #[inline]
    fn store_at(&self, position: i64, datum: Datum) -> Outcome {
        let Some((number, start)) = self.in_bytes() else { return self.buffer.write(position, datum) };
        let mut bytes = Vec::new();
        number.pack(&datum, &mut bytes);
        for (nth, at) in byte_positions(number, start, position).enumerate() {
            self.buffer
                .write(at, if datum.is_undefined() { datum.clone() } else { Datum::Int(8, bytes[nth].into()) })?;
        }
        Ok(())
    }

    /// What it holds now, as a tensor. A view can be far larger than its buffer, so reserve its sizes first.
    pub fn contents(&self) -> Outcome<Datum> {
        self.buffer.check_alive()?;
        let mut elements = Vec::new();
        for_each_index(&self.sizes, &mut |index| {
            elements.push(self.load(index)?);
            Ok(())
        })?;
        Ok(Datum::array(&self.sizes, elements))
    }
}

fn lane_positions(lanes: &[i64], position: i64) -> impl Iterator<Item = i64> {
    let count = lanes.iter().fold(1i64, |count, &size| count.saturating_mul(size));
    (0..count).map(move |lane| position.wrapping_mul(count).wrapping_add(lane))
}

fn byte_positions(number: Number, start: i64, position: i64) -> impl Iterator<Item = i64> {
    let size = number.bytes() as i64;
    (0..size).map(move |byte| start.wrapping_add(position.wrapping_mul(size)).wrapping_add(byte))
}
