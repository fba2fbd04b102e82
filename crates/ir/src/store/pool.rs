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

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}
