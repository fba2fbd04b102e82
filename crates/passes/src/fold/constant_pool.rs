use std::collections::hash_map::Entry;

use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::KeepsConstants;
use crate::{Rewriter, constant_value, materialize};

/// Whether the constants in `region` gather at its start, rather than further out.
pub fn keeps_constants(ir: &Ir, region: Region) -> bool {
    ir.region_owner(region).is_none_or(|owner| {
        let info = ir.info(owner);
        info.might_have(Trait::IsolatedFromAbove)
            || ir.parent_block(owner).is_none()
            || info.hooks.get::<KeepsConstants>().is_some_and(|hook| hook.0(ir, region))
    })
}

/// Keeps one op for each constant, at the start of its home: the nearest region that keeps constants.
#[derive(Default)]
pub struct ConstantPool {
    ops: HashMap<(Region, DialectId, Attr, Type), Op>,
}

impl ConstantPool {
    pub fn clear(&mut self) {
        // Emptying costs as much as the table has room, which one big function must not add to all the rest.
        self.ops.clear();
        self.ops.shrink_to(256);
    }

    /// Moves a constant op home. Returns false if it was a repeat, and is erased.
    ///
    /// Ops must be offered in the order of the text.
    pub fn adopt(&mut self, rw: &mut Rewriter, op: Op, home: Region) -> bool {
        let (Some(value), Some(dialect)) = (constant_value(rw, op), rw.info(op).dialect) else { return true };
        match self.ops.entry((home, dialect, value, rw.result_types(op)[0])) {
            Entry::Occupied(first) => {
                rw.replace(op, &[rw.result(*first.get())]);
                rw.set_location(*first.get(), Attr::UNKNOWN_LOCATION);
                rw.report(op, "constant", "the same constant is already there");
                return false;
            }
            Entry::Vacant(entry) => entry.insert(op),
        };
        let entry = rw.entry_block(home).expect("the op is in it");
        let follows_constants = rw.previous_op(op).is_none_or(|previous| rw.has_trait(previous, Trait::ConstantLike));
        if rw.parent_block(op) != Some(entry) || !follows_constants {
            rw.unqueued(|rw| rw.move_op(op, entry, rw.first_op(entry)));
            rw.set_location(op, Attr::UNKNOWN_LOCATION);
            rw.report(op, "constant", "constants gather at the top");
        }
        true
    }

    /// A constant that can stand for `value`, as `dialect` writes it.
    pub fn get(&mut self, rw: &mut Rewriter, value: Value, dialect: DialectId, constant: Attr) -> Option<Value> {
        let (mut home, ty) = (rw.value_region(value)?, rw.type_of(value));
        while !keeps_constants(rw, home) {
            home = rw.parent_region(rw.region_owner(home)?)?;
        }
        let loc = Loc { attr: Some(Attr::UNKNOWN_LOCATION), ..rw.value_loc(value) };
        let new = materialize(rw, dialect, constant, ty, loc)?;
        let op = *self.ops.entry((home, new.info.dialect?, constant, ty)).or_insert_with(|| {
            rw.insert_at_start(rw.entry_block(home).expect("the value is in it"));
            rw.create(new)
        });
        Some(rw.result(op))
    }
}
