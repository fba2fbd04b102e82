use std::hash::Hash;

use super::intern::hash_of;

const MOST_SLOTS: usize = 2048;

/// A cache in which each key has one slot, and takes it from whatever was there. It starts empty, so that small
/// jobs do not pay for it.
pub struct Recent<K, V> {
    slots: Vec<Option<(K, V)>>,
    insertions: usize,
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self { slots: Vec::new(), insertions: 0 }
    }
}

impl<K: Hash + Eq, V> Recent<K, V> {
    #[inline]
    fn slot(&self, key: &K) -> usize {
        hash_of(key) as usize & self.slots.len().wrapping_sub(1)
    }

    #[inline]
    pub fn get(&self, key: &K) -> Option<&V> {
        self.slots.get(self.slot(key))?.as_ref().filter(|(other, _)| other == key).map(|(_, value)| value)
    }

    /// Gives the value that lost its slot.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        self.insertions += 1;
        if self.insertions > self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.slots.resize_with((self.slots.len() * 4).max(32), || None);
        }
        let slot = self.slot(&key);
        self.slots[slot].replace((key, value)).map(|(_, old)| old)
    }
}
