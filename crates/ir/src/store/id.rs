use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::moved::Moved;

/// A dense 32-bit index. `Option` of one is 32 bits too.
pub trait Id: Copy + Eq {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) const fn at(index: usize) -> Self {
                Self(std::num::NonZeroU32::new(index as u32 + 1).expect("an id fits in 32 bits"))
            }
        }

        impl $crate::Id for $name {
            #[inline]
            fn from_index(index: usize) -> Self {
                Self::at(index)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    };
}
pub(crate) use id;

/// The vector that hands out ids of type `K`.
#[derive(Clone)]
pub struct Table<K, V>(pub Vec<V>, PhantomData<K>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<K: Id, V> Table<K, V> {
    pub fn next_id(&self) -> K {
        K::from_index(self.0.len())
    }

    #[inline]
    pub fn push(&mut self, value: V) -> K {
        let id = self.next_id();
        self.0.push(value);
        id
    }
}

impl<K: Id, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, id: K) -> &V {
        &self.0[id.index()]
    }
}

impl<K: Id, V> IndexMut<K> for Table<K, V> {
    #[inline]
    fn index_mut(&mut self, id: K) -> &mut V {
        &mut self.0[id.index()]
    }
}

/// A map from ids, where every id starts at the default value.
///
/// It grows to the largest id written, so make one for a whole program, not one for each function.
#[derive(Clone)]
pub struct SideTable<K, V> {
    values: Vec<V>,
    default: V,
    key: PhantomData<K>,
}

impl<K, V: Default> Default for SideTable<K, V> {
    fn default() -> Self {
        Self { values: Vec::new(), default: V::default(), key: PhantomData }
    }
}

impl<K: Id, V> Index<K> for SideTable<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, id: K) -> &V {
        self.values.get(id.index()).unwrap_or(&self.default)
    }
}

impl<K: Id, V: Default> IndexMut<K> for SideTable<K, V> {
    #[inline]
    fn index_mut(&mut self, id: K) -> &mut V {
        if id.index() >= self.values.len() {
            self.grow(id.index());
        }
        &mut self.values[id.index()]
    }
}

impl<K, V: Default> SideTable<K, V> {
    pub fn reserve(&mut self, ids: usize) {
        self.values.reserve(ids);
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        self.values.resize_with(index + 64, V::default);
    }
}

impl<K: Id, V: Default + Copy> SideTable<K, V> {
    /// Takes over the values of those ids of `other` that have `moved`. No id here may have a value in their new place.
    pub(crate) fn append(&mut self, other: &Self, moved: Moved, convert: impl Fn(V) -> V) {
        if let Some(values) = other.values.get(moved.first..) {
            self.values.resize_with(moved.index(moved.first as u32) as usize, V::default);
            self.values.extend(values.iter().map(|&value| convert(value)));
        }
    }
}
