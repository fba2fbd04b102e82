//! What each value holds.
//!
//! A value has one slot, however deep its function has recursed. A call that writes a slot of an outer call sets
//! the old datum aside, and puts it back when it returns. So a call costs only what it writes.

use irlab_ir::{HashMap, Ir, Op, SideTable, Value};
use irlab_verify::function_signature;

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

    /// For each function, the values that its innermost call has defined.
    pub fn innermost(&self, ir: &Ir) -> Vec<(Value, Datum)> {
        let (mut held, mut depths) = (Vec::new(), HashMap::<Option<Op>, usize>::default());
        for &value in ir.all_values() {
            let Slot { datum: Some(datum), depth } = &self.slots[value] else { continue };
            let function = function_of(ir, value);
            let deepest = depths.entry(function).or_default();
            *deepest = (*deepest).max(*depth);
            held.push((function, *depth, value, datum));
        }
        held.retain(|(function, depth, ..)| depths[function] == *depth);
        held.into_iter().map(|(_, _, value, datum)| (value, datum.clone())).collect()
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

fn function_of(ir: &Ir, value: Value) -> Option<Op> {
    let owner = ir.value_region(value).and_then(|region| ir.region_owner(region));
    std::iter::successors(owner, |&op| ir.parent_op(op)).find(|&op| function_signature(ir, op).is_some())
}
