use std::ops::Range;

/// A run of items in a shared vector.
#[derive(Clone, Copy, Default, Debug)]
pub struct List {
    pub start: u32,
    pub len: u32,
}

impl List {
    pub const EMPTY: Self = Self { start: 0, len: 0 };

    #[inline]
    pub fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Self {
        let start = pool.len() as u32;
        items.iter().for_each(|&item| pool.push(item));
        Self { start, len: items.len() as u32 }
    }

    /// The same run, in a pool that has `count` more items before it.
    #[inline]
    pub fn shifted(self, count: usize) -> Self {
        Self { start: self.start + count as u32, ..self }
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}
