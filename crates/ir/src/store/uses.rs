use super::id::{Id, SideTable, Table};
use super::moved::Moved;
use super::pool::List;
use crate::{Op, Use};

#[derive(Clone, Copy)]
struct Link {
    owner: Op,
    previous: Option<Use>,
    next: Option<Use>,
}

/// How the slots, their owners and their targets move when one table joins another.
#[derive(Clone, Copy)]
pub struct MovedUses {
    pub slots: Moved,
    pub ops: Moved,
    pub targets: Moved,
}

impl MovedUses {
    #[inline]
    fn link(self, link: Link) -> Link {
        Link {
            owner: self.ops.id(link.owner),
            previous: self.slots.optional(link.previous),
            next: self.slots.optional(link.next),
        }
    }
}

/// The references from ops to values, or to blocks, and the list of each target's uses.
///
/// A list grows at its head, as MLIR's do: the order in which passes meet users shows in their output.
#[derive(Clone)]
pub struct UseTable<T> {
    targets: Vec<T>,
    links: Table<Use, Link>,
    heads: SideTable<T, Option<Use>>,
}

impl<T> Default for UseTable<T> {
    fn default() -> Self {
        Self { targets: Vec::new(), links: Table::default(), heads: SideTable::default() }
    }
}

impl<T: Id> UseTable<T> {
    pub fn reserve(&mut self, uses: usize, targets: usize) {
        self.targets.reserve(uses);
        self.links.0.reserve(uses);
        self.heads.reserve(targets);
    }

    #[inline]
    pub fn add(&mut self, owner: Op, targets: &[T]) -> List {
        let list = List::append(&mut self.targets, targets);
        for &target in targets {
            let slot = self.links.next_id();
            let next = self.heads[target].replace(slot);
            self.links.push(Link { owner, previous: None, next });
            next.into_iter().for_each(|next| self.links[next].previous = Some(slot));
        }
        list
    }

    pub fn remove(&mut self, list: List) {
        list.range().for_each(|slot| self.unlink(Use::at(slot)));
    }

    /// Reuses the list's room if the new targets fit in it.
    pub fn replace(&mut self, owner: Op, list: List, targets: &[T]) -> List {
        self.remove(list);
        if targets.len() > list.len as usize {
            return self.add(owner, targets);
        }
        for (slot, &target) in list.range().zip(targets) {
            self.link(Use::at(slot), target);
        }
        List { start: list.start, len: targets.len() as u32 }
    }

    pub fn set(&mut self, slot: Use, target: T) {
        self.unlink(slot);
        self.link(slot, target);
    }

    pub fn redirect(&mut self, from: T, to: T) {
        while let Some(slot) = self.heads[from].filter(|_| from != to) {
            self.set(slot, to);
        }
    }

    /// Puts the uses of `from` before those of `to`, in their order.
    pub fn splice(&mut self, from: T, to: T) {
        let (Some(first), mut last) = (self.heads[from].take(), None) else { return };
        let mut next = Some(first);
        while let Some(slot) = next {
            self.targets[slot.index()] = to;
            (last, next) = (next, self.links[slot].next);
        }
        if let (Some(last), Some(rest)) = (last, self.heads[to].replace(first)) {
            (self.links[last].next, self.links[rest].previous) = (Some(rest), Some(last));
        }
    }

    /// How many slots there are, in use or not.
    pub fn size(&self) -> usize {
        self.targets.len()
    }

    /// Takes over the slots and the targets of `other` that have `moved`.
    pub fn append(&mut self, other: &Self, moved: MovedUses) {
        let first = moved.slots.first;
        self.targets.extend(other.targets[first..].iter().map(|&target| moved.targets.id(target)));
        self.links.0.extend(other.links.0[first..].iter().map(|&link| moved.link(link)));
        self.heads.append(&other.heads, moved.targets, |head| moved.slots.optional(head));
    }

    /// Makes slots that both tables have as they are in `other`.
    #[inline]
    pub fn copy_slots(&mut self, other: &Self, list: List, moved: MovedUses) {
        for slot in list.range() {
            self.targets[slot] = moved.targets.id(other.targets[slot]);
            self.links.0[slot] = moved.link(other.links.0[slot]);
        }
    }

    /// The same for the start of a target's list of uses.
    #[inline]
    pub fn copy_head(&mut self, other: &Self, target: T, moved: MovedUses) {
        self.heads[target] = moved.slots.optional(other.heads[target]);
    }

    #[inline]
    pub fn targets(&self, list: List) -> &[T] {
        &self.targets[list.range()]
    }

    #[inline]
    pub fn owner(&self, slot: Use) -> Op {
        self.links[slot].owner
    }

    #[inline]
    pub fn uses(&self, target: T) -> impl Iterator<Item = Use> + Clone + '_ {
        std::iter::successors(self.heads[target], |&slot| self.links[slot].next)
    }

    #[inline]
    fn link(&mut self, slot: Use, target: T) {
        self.targets[slot.index()] = target;
        let next = self.heads[target].replace(slot);
        let link = &mut self.links[slot];
        (link.previous, link.next) = (None, next);
        if let Some(next) = next {
            self.links[next].previous = Some(slot);
        }
    }

    fn unlink(&mut self, slot: Use) {
        let Link { previous, next, .. } = self.links[slot];
        match previous {
            Some(previous) => self.links[previous].next = next,
            None => self.heads[self.targets[slot.index()]] = next,
        }
        if let Some(next) = next {
            self.links[next].previous = previous;
        }
    }
}
