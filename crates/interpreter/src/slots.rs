//! What each value holds.
//!
//! A value has one slot, however deep its function has recursed. A call that writes a slot of an outer call sets
//! the old datum aside, and puts it back when it returns. So a call costs only what it writes.

use irlab_ir::{Ir, SideTable, Value};

use crate::Datum;

/// About 32 MB.
pub const MOST_SET_ASIDE: usize = 1_000_000;

#[derive(Default)]
struct Slot {
    datum: Option<Datum>,
    /// The depth of the call that wrote it.
    depth: usize,
}

#[derive(Default)]
pub struct Slots {
    slots: SideTable<Value, Slot>,
    set_aside: Vec<(Value, Slot)>,
    /// For each call that has not returned, how much was set aside before it.
    calls: Vec<usize>,
}

impl Slots {
    #[inline]
    pub fn get(&self, value: Value) -> Option<&Datum> {
        self.slots[value].datum.as_ref()
    }

    /// For a value's last use.
    pub fn take(&mut self, value: Value) -> Option<Datum> {
        self.slots[value].datum.take()
    }

    /// Those of outer calls too.
    pub fn all<'s>(&'s self, ir: &'s Ir) -> impl Iterator<Item = &'s Datum> {
        let current = ir.all_values().iter().filter_map(|&value| self.get(value));
        current.chain(self.set_aside.iter().filter_map(|(_, slot)| slot.datum.as_ref()))
    }

    #[inline]
    pub fn set(&mut self, values: &[Value], data: impl IntoIterator<Item = Datum>) {
        for (&value, datum) in values.iter().zip(data) {
            self.set_one(value, datum);
        }
    }

    #[inline(always)]
    pub fn set_one(&mut self, value: Value, datum: Datum) {
        let (depth, slot) = (self.calls.len(), &mut self.slots[value]);
        if slot.depth != depth {
            self.set_aside.push((value, std::mem::replace(slot, Slot { datum: None, depth })));
        }
        slot.datum = Some(datum);
    }

    pub fn depth(&self) -> usize {
        self.calls.len()
    }

    pub fn is_full(&self) -> bool {
        self.set_aside.len() > MOST_SET_ASIDE
    }

    pub fn enter_call(&mut self) {
        self.calls.push(self.set_aside.len());
    }

    pub fn leave_call(&mut self) {
        let before = self.calls.pop().unwrap_or_default();
        for (value, slot) in self.set_aside.drain(before..) {
            self.slots[value] = slot;
        }
    }
}
