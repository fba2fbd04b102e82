use std::ops::Range;

/// A run of items in a shared vector.
#[derive(Clone, Copy, Default, Debug)]
pub struct List {
    pub start: u32,
    pub len: u32,
}

impl List {
    #[inline]
    pub fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Self {
        let start = pool.len() as u32;
        pool.extend(items.iter().copied());
        Self { start, len: items.len() as u32 }
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}
