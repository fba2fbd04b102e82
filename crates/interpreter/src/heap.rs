//! Making buffers, and ending their lives.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use irlab_ir::*;

use crate::addresses::Addresses;
use crate::memref::Lifetime;
use crate::rules::{BAD_FREE, DOUBLE_FREE, LEAK};
use crate::{Buffer, Datum, Fault, Interpreter, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// The program frees it.
    Heap,
    /// It lives until its scope ends.
    Stack,
    Global,
    Constant,
    /// The caller's. The program may free it, but need not.
    Argument,
}

const PAGE: i64 = 4096;
const FIRST_ADDRESS: i64 = 1 << 40;

#[derive(Default)]
pub(crate) struct Heap {
    /// By address, the buffers that the program has still to free.
    unfreed: BTreeMap<i64, Rc<Buffer>>,
    /// One for each scope that has not ended, which is made with its first buffer.
    scopes: Vec<Option<Lifetime>>,
    last_address: i64,
    pub addresses: Addresses,
}

impl Heap {
    pub fn add(&mut self, cells: Vec<Datum>, maker: Option<Op>, storage: Storage) -> Rc<Buffer> {
        let lifetime = match self.scopes.last_mut() {
            Some(scope) if storage == Storage::Stack => scope.get_or_insert_default().clone(),
            _ => Lifetime::default(),
        };
        // Arguments are made before the run, so they lie below what it makes.
        let address = self.last_address + if storage == Storage::Argument { PAGE } else { FIRST_ADDRESS };
        self.last_address += (cells.len() as i64 / 64 + 1) * PAGE;
        let (cells, repacked) = (RefCell::new(cells), Default::default());
        let buffer = Rc::new(Buffer { cells, maker, storage, lifetime, repacked, address });
        if storage == Storage::Heap {
            self.unfreed.insert(address, buffer.clone());
        }
        buffer
    }

    pub fn next_address(&self) -> i64 {
        FIRST_ADDRESS + self.last_address
    }

    pub fn has_given_out(&self, address: i64) -> bool {
        (FIRST_ADDRESS..self.next_address()).contains(&address)
    }

    pub fn unfreed(&self) -> impl Iterator<Item = &Rc<Buffer>> {
        self.unfreed.values()
    }

    /// Hands to the caller the buffers that it can reach from these.
    pub fn hand_over(&mut self, mut reachable: Vec<Datum>) {
        let mut seen = HashSet::new();
        while let Some(datum) = reachable.pop() {
            match datum {
                Datum::MemRef(memref) if seen.insert(Rc::as_ptr(&memref.buffer)) => {
                    self.unfreed.remove(&memref.buffer.address);
                    let cells = memref.buffer.cells.borrow();
                    reachable.extend(cells.iter().filter(|cell| matches!(cell, Datum::MemRef(_))).cloned());
                }
                Datum::Int(64, address)
                    if let Some(buffer) = self.addresses.containing(address as i64)
                        && seen.insert(Rc::as_ptr(buffer)) =>
                {
                    self.unfreed.remove(&buffer.address);
                    reachable.extend(buffer.addresses_held());
                }
                Datum::Tuple(members) => reachable.extend(members.iter().cloned()),
                _ => {}
            }
        }
    }
}

impl Interpreter<'_, '_> {
    /// A buffer of so many elements, none of which has been written.
    pub fn allocate(&mut self, count: i64, storage: Storage) -> Outcome<Rc<Buffer>> {
        let cells = vec![Datum::Unwritten(self.op); self.reserve(&[count])?];
        Ok(self.buffer_of(cells, storage))
    }

    /// The cells must have been reserved.
    pub fn buffer_of(&mut self, cells: Vec<Datum>, storage: Storage) -> Rc<Buffer> {
        self.heap.add(cells, Some(self.op), storage)
    }

    pub fn free(&mut self, buffer: &Buffer) -> Outcome {
        let fault = match buffer.storage {
            Storage::Stack => Fault::undefined(&BAD_FREE, "frees a buffer on the stack"),
            Storage::Global | Storage::Constant => Fault::undefined(&BAD_FREE, "frees a global"),
            _ if buffer.lifetime.get().is_some() => {
                Fault::undefined(&DOUBLE_FREE, "frees a buffer for the second time")
            }
            _ => {
                buffer.lifetime.set(Some(self.op));
                buffer.cells.take();
                self.heap.unfreed.remove(&buffer.address);
                return Ok(());
            }
        };
        Err(buffer.explain(fault))
    }

    /// Starts a scope for stack buffers, as each call does.
    pub fn enter_scope(&mut self) {
        self.heap.scopes.push(None);
    }

    pub fn leave_scope(&mut self) {
        if let Some(Some(lifetime)) = self.heap.scopes.pop() {
            lifetime.set(Some(self.op));
        }
    }

    /// After a call has returned: a warning for each op whose buffers were neither freed nor handed to the caller.
    pub fn leaks(&self) -> Vec<Error> {
        let (mut makers, mut counts) = (Vec::new(), HashMap::<Op, usize>::new());
        for maker in self.heap.unfreed().filter_map(|buffer| buffer.maker) {
            let count = counts.entry(maker).or_default();
            if *count == 0 {
                makers.push(maker);
            }
            *count += 1;
        }
        let warn = |maker| {
            let mut warning = match counts[&maker] {
                1 => op_error!(self.ir, maker, LEAK, "makes a buffer that is never freed"),
                count => op_error!(self.ir, maker, LEAK, "makes {count} buffers that are never freed"),
            };
            warning.severity = Severity::Warning;
            warning
        };
        makers.into_iter().map(warn).collect()
    }
}
