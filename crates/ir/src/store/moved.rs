use super::id::Id;
use super::pool::List;

/// How the rows of a table move when they join another: those from `first` on go `distance` further.
#[derive(Clone, Copy)]
pub struct Moved {
    pub first: usize,
    distance: usize,
}

impl Moved {
    /// The rows from `first` on go to the end of a table of `size` rows.
    pub fn to_end(first: usize, size: usize) -> Self {
        Self { first, distance: size - first }
    }

    #[inline]
    pub fn index(self, index: u32) -> u32 {
        if (index as usize) < self.first { index } else { index + self.distance as u32 }
    }

    #[inline]
    pub fn id<T: Id>(self, id: T) -> T {
        T::from_index(self.index(id.index() as u32) as usize)
    }

    #[inline]
    pub fn optional<T: Id>(self, id: Option<T>) -> Option<T> {
        id.map(|id| self.id(id))
    }

    #[inline]
    pub fn list(self, list: List) -> List {
        List { start: self.index(list.start), ..list }
    }
}
