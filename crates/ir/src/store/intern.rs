use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;

use hashbrown::HashTable;

/// Gives equal values the same index, through a shared reference. Reading takes no lock.
pub struct Interner<T> {
    items: boxcar::Vec<T>,
    /// Each index beside its hash, so that growing the table does not touch the items.
    table: Mutex<HashTable<(u32, u32)>>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { items: boxcar::Vec::new(), table: Mutex::default() }
    }
}

pub fn hash_of(value: &(impl Hash + ?Sized)) -> u32 {
    foldhash::fast::FixedState::default().hash_one(value) as u32
}

/// The table reads both the lowest and the highest bits of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<T> Interner<T> {
    #[inline]
    pub fn get(&self, index: usize) -> &T {
        &self.items[index]
    }

    /// `make` runs under the lock, so it must not intern into this table.
    pub fn intern_by<K>(&self, hash: u32, key: K, same: impl Fn(&K, &T) -> bool, make: impl FnOnce(K) -> T) -> usize {
        let mut table = self.table.lock().expect("interning does not panic");
        let found = table.find(widen(hash), |&(index, other)| other == hash && same(&key, self.get(index as usize)));
        if let Some(&(index, _)) = found {
            return index as usize;
        }
        let index = self.items.push(make(key));
        table.insert_unique(widen(hash), (index as u32, hash), |&(_, hash)| widen(hash));
        index
    }
}

impl<T: Hash + Eq> Interner<T> {
    pub fn intern(&self, value: T) -> usize {
        self.intern_by(hash_of(&value), value, T::eq, |value| value)
    }
}
