//! Which elements an op reads and writes, for someone who steps through a run.
//!
//! Arrays are read and written without the interpreter at hand, so the record belongs to the thread. It is kept only
//! during the last step of [`Interpreter::call_until`](crate::Interpreter::call_until).

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use irlab_ir::{HashMap, HashSet};

use crate::{Buffer, Datum, Tensor};

/// Of one array. An op that copies a large one would else double the memory of the run.
const MOST_POSITIONS: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Read,
    Write,
}

/// By the address of a buffer or a tensor.
type Record = HashMap<usize, Touched>;

#[derive(Default)]
struct Touched {
    /// A strong one would make each write copy the tensor.
    tensor: Weak<Tensor>,
    positions: HashSet<(Access, i64)>,
    is_wholly_read: bool,
}

impl Touched {
    fn note(&mut self, access: Access, position: i64) {
        if self.positions.len() < MOST_POSITIONS {
            self.positions.insert((access, position));
        }
    }
}

thread_local! {
    static IS_RECORDING: Cell<bool> = const { Cell::new(false) };
    static RECORD: RefCell<Record> = RefCell::default();
}

#[inline]
pub(crate) fn is_recording() -> bool {
    IS_RECORDING.get()
}

pub(crate) fn start() {
    IS_RECORDING.set(true);
}

pub(crate) fn finish() -> Touches {
    IS_RECORDING.set(false);
    let record = RECORD.take();
    let is_written = |touched: &&Touched| touched.positions.iter().any(|(access, _)| *access == Access::Write);
    let written = record.values().filter(is_written).filter_map(|touched| touched.tensor.upgrade());
    Touches { written_tensors: written.map(Datum::Tensor).collect(), record }
}

#[cold]
pub(crate) fn note_cell(buffer: &Buffer, access: Access, position: i64) {
    let address = std::ptr::from_ref(buffer).addr();
    RECORD.with_borrow_mut(|record| record.entry(address).or_default().note(access, position));
}

/// Without a position, all of the tensor is read.
#[cold]
pub(crate) fn note_read(datum: &Datum, position: Option<usize>) {
    let Datum::Tensor(tensor) = datum else { return };
    RECORD.with_borrow_mut(|record| {
        let touched = record.entry(Rc::as_ptr(tensor).addr()).or_default();
        touched.tensor = Rc::downgrade(tensor);
        match position {
            Some(position) => touched.note(Access::Read, position as i64),
            None => touched.is_wholly_read = true,
        }
    });
}

/// Changes an element of a tensor, and notes that.
#[cold]
pub(crate) fn write(tensor: &mut Rc<Tensor>, position: usize, element: Datum) {
    RECORD.with_borrow_mut(|record| {
        // A tensor that nothing shares keeps its record. Any other is copied, and the copy gets a new one.
        let own = if Rc::strong_count(tensor) == 1 { record.remove(&Rc::as_ptr(tensor).addr()) } else { None };
        let mut touched = Touched { tensor: Weak::new(), ..own.unwrap_or_default() };
        Rc::make_mut(tensor).elements[position] = element;
        touched.tensor = Rc::downgrade(tensor);
        touched.note(Access::Write, position as i64);
        record.insert(Rc::as_ptr(tensor).addr(), touched);
    });
}

/// The elements that one step has read and written.
#[derive(Default)]
pub struct Touches {
    record: Record,
    /// An op such as `linalg.matmul` may be in the middle of making one, which no value holds yet.
    pub written_tensors: Vec<Datum>,
}

impl Touches {
    /// Whether the step has made such an access to this element of a tensor or a memref.
    pub fn has(&self, array: &Datum, index: &[i64], access: Access) -> bool {
        let Some(touched) = array.address().and_then(|address| self.record.get(&address)) else { return false };
        let position = match array {
            Datum::MemRef(memref) => Some(memref.first_cell(index)),
            _ => array.position(index).ok().map(|position| position as i64),
        };
        access == Access::Read && touched.is_wholly_read
            || position.is_some_and(|position| touched.positions.contains(&(access, position)))
    }

    /// Whether it has read or written any element of the array's storage.
    pub fn has_any(&self, array: &Datum) -> bool {
        array.address().is_some_and(|address| self.record.contains_key(&address))
    }
}

impl Datum {
    /// Two arrays have the same one if they share their storage.
    pub fn address(&self) -> Option<usize> {
        match self {
            Self::Tensor(tensor) => Some(Rc::as_ptr(tensor).addr()),
            Self::MemRef(memref) => Some(Rc::as_ptr(&memref.buffer).addr()),
            _ => None,
        }
    }
}
