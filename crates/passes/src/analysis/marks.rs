use irlab_ir::{Block, Id, Op, SideTable, Value};

/// A set of ids that is emptied in constant time, so that one serves for every function of a program.
pub struct Set<K> {
    stamps: SideTable<K, u32>,
    stamp: u32,
}

impl<K> Default for Set<K> {
    fn default() -> Self {
        Self { stamps: SideTable::default(), stamp: 1 }
    }
}

impl<K: Id> Set<K> {
    pub fn clear(&mut self) {
        self.stamp += 1;
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, id: K) -> bool {
        std::mem::replace(&mut self.stamps[id], self.stamp) != self.stamp
    }

    #[inline]
    pub fn contains(&self, id: K) -> bool {
        self.stamps[id] == self.stamp
    }
}

/// Scratch sets. Clear one before using it.
#[derive(Default)]
pub struct Marks {
    pub ops: Set<Op>,
    pub blocks: Set<Block>,
    pub values: Set<Value>,
}
