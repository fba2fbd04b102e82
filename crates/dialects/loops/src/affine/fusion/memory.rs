//! Which buffers of two nests may be the same memory.

use std::cell::RefCell;

use irlab_dialects_buffers::flow::viewed;
use irlab_dialects_core::func;
use irlab_dialects_memory::memref;
use irlab_ir::*;

use super::nest::Nest;
use super::order::may_meet;
use super::views::base;
use crate::dependence::{Aliases, Origin, subscripts, touches};
use crate::steps::Obstacle;

pub struct Memory<'m> {
    pub aliases: &'m Aliases,
    origins: RefCell<HashMap<Value, Origin>>,
}

/// Whether a buffer of unknown origin may be this allocation: it is newer, and the allocation is handed to some op.
fn may_come_from(ir: &Ir, unknown: Value, allocation: Value) -> bool {
    let made = ir.defining_op(allocation).expect("an op allocates it");
    let is_older = ir.defining_op(viewed(ir, unknown)).is_some_and(|op| {
        ir.ancestors(made).any(|outer| ir.parent_block(outer) == ir.parent_block(op) && ir.is_before(op, outer))
    });
    let only_touches = |user: Op| {
        let is_element = |touch| subscripts(ir, touch).is_some();
        matches!(ir.op_name(user), func::RETURN_OP | memref::DEALLOC_OP | memref::COPY_OP | memref::DIM_OP)
            || touches(ir, user).is_some_and(|all| all.iter().any(|&it| it.buffer == allocation && is_element(it)))
    };
    !is_older && !ir.users(allocation).all(only_touches)
}

impl<'m> Memory<'m> {
    pub fn new(aliases: &'m Aliases) -> Self {
        Self { aliases, origins: RefCell::new(HashMap::new()) }
    }

    pub fn origin(&self, ir: &Ir, buffer: Value) -> Origin {
        *self.origins.borrow_mut().entry(buffer).or_insert_with(|| self.aliases.origin(ir, buffer))
    }

    /// The buffers of the nest that may overlap this one, which may itself be among them.
    pub fn overlapping(&self, ir: &Ir, buffer: Value, nest: &Nest) -> Values {
        let origin = self.origin(ir, buffer);
        let may_overlap = |&other: &Value| match (origin, self.origin(ir, other)) {
            (Origin::Anywhere, Origin::Allocation(root)) => may_come_from(ir, buffer, root),
            (Origin::Allocation(root), Origin::Anywhere) => may_come_from(ir, other, root),
            _ => true,
        };
        if origin == Origin::Anywhere {
            return nest.buffers.iter().copied().filter(may_overlap).collect();
        }
        let groups = [origin, Origin::Anywhere].into_iter().filter_map(|it| nest.by_origin.get(&it));
        groups.flatten().copied().filter(may_overlap).collect()
    }

    /// A call in `caller` that may reach memory of `other` without being handed it.
    pub fn hidden_access(&self, ir: &Ir, caller: &Nest, other: &Nest) -> Option<Op> {
        let may_be_global = |&buffer: &Value| self.aliases.may_be_global(ir, self.origin(ir, buffer));
        caller.call(ir).filter(|_| other.buffers.iter().any(may_be_global))
    }

    /// What keeps two nests of a block in their order, leaving out accesses of both to one base if `skips_shared`.
    pub fn conflict(&self, ir: &Ir, nests: [&Nest; 2], skips_shared: bool) -> Option<Obstacle> {
        let [small, large] =
            if nests[0].buffers.len() <= nests[1].buffers.len() { nests } else { [nests[1], nests[0]] };
        let both_opaque = small.opaque.first().copied().filter(|_| !large.opaque.is_empty());
        let hidden = || self.hidden_access(ir, small, large).or_else(|| self.hidden_access(ir, large, small));
        if let Some(op) = both_opaque.or_else(hidden) {
            return Some(Obstacle::Effect(op));
        }
        for &buffer in &small.buffers {
            for other in self.overlapping(ir, buffer, large) {
                if skips_shared && base(ir, other) == base(ir, buffer)
                    || !small.changes(buffer) && !large.changes(other)
                {
                    continue;
                }
                if small.has_too_many_accesses(&[buffer]) || large.has_too_many_accesses(&[other]) {
                    return Some(Obstacle::Other("there are too many accesses to compare"));
                }
                let others = large.distinct(other);
                for own in small.distinct(buffer) {
                    let is_in_the_way = |&&it: &&_| may_meet(ir, small.op, own, it);
                    if let Some(&found) = others.iter().filter(|it| own.writes || it.writes).find(is_in_the_way) {
                        return Some(Obstacle::Reordered(own, found));
                    }
                }
            }
        }
        None
    }
}
