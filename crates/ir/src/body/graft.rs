//! Takes over what was done to some isolated ops in a copy of the program.

use super::attributes::slot_count;
use super::*;

impl Ir<'_> {
    /// `copy` was cloned from this program when that had the `shared` sizes. Since then only the copy has changed
    /// `ops`, which are some isolated ops and all that they held, and it has changed nothing else.
    ///
    /// The result is exactly as if the copy's changes had been made here, after this program's own.
    pub fn graft(&mut self, copy: &Self, shared: Sizes, ops: &[Op]) {
        let shift = Shift::new(shared, self.sizes());
        for &op in ops {
            self.graft_op(copy, op, &shift);
        }
        self.append_rows(copy, &shift, |_| {});
    }

    /// Each row is read before it is replaced, to find the rows that the op had when the copy was made.
    fn graft_op(&mut self, copy: &Self, op: Op, shift: &Shift) {
        let old = std::mem::replace(&mut self.ops[op], shift.op_data(&copy.ops[op]));
        self.operands.copy_slots(&copy.operands, old.operands, shift.operands);
        for index in old.results.range() {
            self.graft_value(copy, Value::at(index), shift);
        }
        let slots = old.slots as usize..old.slots as usize + slot_count(old.info);
        self.slot_pool[slots.clone()].copy_from_slice(&copy.slot_pool[slots]);
        if old.rare == 0 {
            return;
        }
        let rare = old.rare as usize;
        let parts = std::mem::replace(&mut self.rare[rare], shift.rare_parts(&copy.rare[rare]));
        self.successors.copy_slots(&copy.successors, parts.successors, shift.successors);
        for index in parts.regions.range() {
            let region = std::mem::replace(&mut self.region_pool[index], shift.regions.id(copy.region_pool[index]));
            self.graft_region(copy, region, shift);
        }
    }

    fn graft_region(&mut self, copy: &Self, region: Region, shift: &Shift) {
        let mut next = std::mem::replace(&mut self.regions[region], shift.region_data(&copy.regions[region])).first;
        while let Some(block) = next {
            let old = std::mem::replace(&mut self.blocks[block], shift.block_data(&copy.blocks[block]));
            self.successors.copy_head(&copy.successors, block, shift.successors);
            for argument in old.arguments {
                self.graft_value(copy, argument, shift);
            }
            next = old.next;
        }
    }

    #[inline]
    fn graft_value(&mut self, copy: &Self, value: Value, shift: &Shift) {
        self.value_types[value] = copy.value_types[value];
        self.value_defs[value] = shift.value_def(copy.value_defs[value]);
        self.operands.copy_head(&copy.operands, value, shift.operands);
    }
}
