//! Buffers of bytes that a program reaches by their addresses, for dialects whose pointers are plain numbers.
//!
//! No address is used twice, and there is far more room between two buffers than either takes. So an address that
//! has strayed from its buffer is still nearest to it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use irlab_ir::*;

use crate::rules::{OUT_OF_BOUNDS, READ_ONLY, USE_AFTER_FREE};
use crate::{Buffer, Datum, Fault, Interpreter, MemRef, Number, Outcome, Storage};

/// So many buffers may have ended their lives before any is forgotten. One that is remembered gets a better message.
const REMEMBERED: usize = 4096;

#[derive(Default)]
pub(crate) struct Addresses {
    buffers: BTreeMap<i64, Rc<Buffer>>,
    /// How many were left when the dead ones were last forgotten.
    survivors: usize,
    has_forgotten: bool,
    /// The program has asked for memory that is made of bytes.
    pub(crate) has_bytes: bool,
}

impl Addresses {
    pub fn forget_dead(&mut self) {
        let before = self.buffers.len();
        self.buffers.retain(|_, buffer| buffer.lifetime.get().is_none());
        self.survivors = self.buffers.len();
        self.has_forgotten |= self.survivors < before;
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Buffer>> {
        self.buffers.values()
    }

    /// The buffer that the address is in, or just past.
    #[inline]
    pub fn containing(&self, address: i64) -> Option<&Rc<Buffer>> {
        let (start, buffer) = self.buffers.range(..=address).next_back()?;
        (address.abs_diff(*start) <= buffer.size()).then_some(buffer)
    }

    #[cold]
    fn nearest(&self, address: i64) -> Option<&Rc<Buffer>> {
        let neighbours =
            self.buffers.range(..=address).next_back().into_iter().chain(self.buffers.range(address..).next());
        let (start, buffer) = neighbours.min_by_key(|(start, _)| start.abs_diff(address))?;
        // A buffer that has been forgotten may have been nearer.
        let reach = if self.has_forgotten { 2048 } else { 1 << 32 };
        (start.abs_diff(address) < reach + buffer.size()).then_some(buffer)
    }
}

impl Buffer {
    /// The op that made it, or that defines it.
    pub fn maker(&self) -> Option<Op> {
        self.maker
    }

    /// In bytes. One that has been freed has none.
    pub fn size(&self) -> u64 {
        self.cells.borrow().len() as u64
    }

    /// Where `count` bytes from the address are among the cells.
    #[inline]
    fn span(&self, address: i64, count: u64) -> Outcome<Range<usize>> {
        self.check_alive()?;
        let (start, size) = (address.wrapping_sub(self.address), self.cells.borrow().len());
        match u64::try_from(start).ok().and_then(|start| start.checked_add(count)) {
            Some(end) if end <= size as u64 => Ok(start as usize..end as usize),
            _ => {
                let last = i128::from(start) + i128::from(count) - 1;
                let bytes = if count == 1 { format!("byte {start}") } else { format!("bytes {start} to {last}") };
                Err(self
                    .explain(Fault::undefined(&OUT_OF_BOUNDS, format!("reaches {bytes} of a buffer that has {size}"))))
            }
        }
    }

    #[inline]
    pub fn read_bytes<T>(&self, address: i64, count: u64, read: impl FnOnce(&[Datum]) -> T) -> Outcome<T> {
        let span = self.span(address, count)?;
        Ok(read(&self.cells.borrow()[span]))
    }

    #[inline]
    pub fn write_bytes(&self, address: i64, count: u64, write: impl FnOnce(&mut [Datum])) -> Outcome {
        if self.storage == Storage::Constant {
            return Err(self.explain(Fault::undefined(&READ_ONLY, "writes to a constant")));
        }
        let span = self.span(address, count)?;
        write(&mut self.cells.borrow_mut()[span]);
        Ok(())
    }

    /// Gives it its first contents, even if it is a constant.
    pub fn initialize(&self, write: impl FnOnce(&mut [Datum])) {
        write(&mut self.cells.borrow_mut());
    }

    /// Each aligned group of eight bytes that have been written, as an address.
    pub(crate) fn addresses_held(&self) -> Vec<Datum> {
        let word = |bytes: &[Datum]| {
            bytes
                .iter()
                .rev()
                .try_fold(0, |word, byte| matches!(byte, Datum::Int(8, _)).then(|| word << 8 | byte.bits()))
        };
        self.cells.borrow().chunks_exact(8).filter_map(word).map(|word| Datum::Int(64, word)).collect()
    }
}

impl Interpreter<'_, '_> {
    /// A buffer of so many bytes, none of which has been written, that can be found by its address.
    pub fn allocate_bytes(&mut self, count: u64, storage: Storage) -> Outcome<Rc<Buffer>> {
        self.heap.addresses.has_bytes = true;
        let buffer = self.allocate(count.try_into().unwrap_or(i64::MAX), storage)?;
        let addresses = &mut self.heap.addresses;
        if addresses.buffers.len() >= 2 * addresses.survivors + REMEMBERED {
            addresses.forget_dead();
        }
        addresses.buffers.insert(buffer.address, buffer.clone());
        Ok(buffer)
    }

    /// Lets pointers reach the buffer of a memref that holds such numbers. Gives the address of the memref's data.
    pub fn expose(&mut self, memref: &MemRef, number: Number) -> Outcome<i64> {
        let buffer = &memref.buffer;
        if memref.packing.is_none() && buffer.repacked.get().is_none() {
            let mut bytes = Vec::with_capacity(self.reserve(&[buffer.size() as i64, number.bytes() as i64])?);
            let mut raw = Vec::new();
            for cell in buffer.cells.take() {
                raw.clear();
                if cell.is_undefined() {
                    bytes.resize(bytes.len() + number.bytes(), cell);
                } else {
                    number.pack(&cell, &mut raw);
                    bytes.extend(raw.iter().map(|&byte| Datum::Int(8, byte.into())));
                }
            }
            buffer.cells.replace(bytes);
            buffer.repacked.set(Some(number));
        }
        self.heap.addresses.buffers.insert(buffer.address, buffer.clone());
        Ok(buffer.address.wrapping_add(memref.packing.map_or(0, |(_, start)| start)))
    }

    /// The buffer that a pointer belongs to, which may be dead, and the address in the pointer, which may be outside it.
    #[inline]
    pub fn follow(&self, pointer: &Datum) -> Outcome<(&Rc<Buffer>, i64)> {
        let (addresses, address) = (&self.heap.addresses, pointer.defined("accesses")?.signed());
        match addresses.containing(address).or_else(|| addresses.nearest(address)) {
            Some(buffer) => Ok((buffer, address)),
            None if address == 0 => Err(Fault::undefined(&OUT_OF_BOUNDS, "accesses the null pointer")),
            None if addresses.has_forgotten && self.heap.has_given_out(address) => {
                Err(Fault::undefined(&USE_AFTER_FREE, format!("accesses {address:#x}, where no buffer is any more")))
            }
            None => Err(Fault::undefined(&OUT_OF_BOUNDS, format!("accesses {address:#x}, where there is no buffer"))),
        }
    }

    /// An address below those of all buffers that are still to be made.
    pub fn stack_top(&self) -> i64 {
        self.heap.next_address() - 1
    }

    /// Ends the lives of the stack buffers that were made since [`stack_top`](Self::stack_top) gave this.
    pub fn restore_stack(&mut self, top: i64) {
        let addresses = &mut self.heap.addresses;
        let ended = addresses.buffers.extract_if(top.., |_, buffer| buffer.storage == Storage::Stack).count();
        addresses.has_forgotten |= ended > 0;
    }
}
