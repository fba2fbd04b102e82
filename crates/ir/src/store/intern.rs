use std::hash::{BuildHasher, Hash};
use std::sync::Mutex;

/// Gives equal values the same index, through a shared reference. Reading takes no lock.
pub struct Interner<T> {
    items: boxcar::Vec<T>,
    /// By the lowest bits of the hash, so that two threads seldom want the same lock.
    shards: [Shard; SHARDS],
    /// For [`Interner::intern_under`]: the first item under each owner, plus one.
    firsts: Mutex<Vec<u32>>,
}

const SHARDS: usize = if cfg!(target_family = "wasm") { 1 } else { 32 };

/// It has a line of the processor's cache to itself.
#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<Table>);

/// Most values are new, and a general hash table would miss the processor's cache twice for each. This one probes
/// in a line from the hash's highest bits, and is at most half full.
#[derive(Default)]
struct Table {
    /// A hash and its item's index plus one, or zeros.
    slots: Vec<(u32, u32)>,
    count: usize,
}

impl Table {
    /// The slot that `is_it` accepts, or else the free one where it belongs.
    #[inline]
    fn slot(&mut self, hash: u32, is_it: impl Fn(usize) -> bool) -> &mut (u32, u32) {
        let mut at = ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize;
        while let (other, number @ 1..) = self.slots[at]
            && !(other == hash && is_it(number as usize - 1))
        {
            at = (at + 1) & (self.slots.len() - 1);
        }
        &mut self.slots[at]
    }

    #[cold]
    fn grow(&mut self) {
        let size = (2 * self.slots.len()).max(16);
        for entry in std::mem::replace(&mut self.slots, vec![(0, 0); size]).into_iter().filter(|entry| entry.1 != 0) {
            *self.slot(entry.0, |_| false) = entry;
        }
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { items: boxcar::Vec::new(), shards: Default::default(), firsts: Mutex::default() }
    }
}

pub fn hash_of(value: &(impl Hash + ?Sized)) -> u32 {
    foldhash::quality::FixedState::default().hash_one(value) as u32
}

impl<T> Interner<T> {
    #[inline]
    pub fn get(&self, index: usize) -> &T {
        &self.items[index]
    }

    /// `make` runs under the lock, so it must not intern into this table.
    pub fn intern_by<K>(&self, hash: u32, key: K, same: impl Fn(&K, &T) -> bool, make: impl FnOnce(K) -> T) -> usize {
        let mut table = self.shards[hash as usize % SHARDS].0.lock().expect("interning does not panic");
        if 2 * table.count >= table.slots.len() {
            table.grow();
        }
        let slot = table.slot(hash, |index| same(&key, self.get(index)));
        if slot.1 != 0 {
            return slot.1 as usize - 1;
        }
        let index = self.items.push(make(key));
        *slot = (hash, index as u32 + 1);
        table.count += 1;
        index
    }
}

impl<T: Hash + Eq> Interner<T> {
    pub fn intern(&self, value: T) -> usize {
        self.intern_by(hash_of(&value), value, T::eq, |value| value)
    }

    /// `owner` is the index of an item that follows from the value. The first value under each is kept with it,
    /// and not in the table. So one that is made of something new costs no miss of the cache.
    pub fn intern_under(&self, owner: usize, value: T) -> usize {
        let mut firsts = self.firsts.lock().expect("interning does not panic");
        if owner >= firsts.len() {
            firsts.resize(owner + 64, 0);
        }
        let Some(first) = (firsts[owner] as usize).checked_sub(1) else {
            let index = self.items.push(value);
            firsts[owner] = index as u32 + 1;
            return index;
        };
        drop(firsts);
        if *self.get(first) == value { first } else { self.intern(value) }
    }
}
