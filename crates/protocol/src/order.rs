use std::cmp::Ordering;

use smallvec::SmallVec;

/// A stable sort that all callers share. The standard one is compiled anew for each, at 5 kB a time,
/// and the page would have to download them all.
pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|left, right| key(left).cmp(&key(right)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    #[inline]
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if self.len() > 1 {
            let swaps = sorting_swaps(self.len(), &|left, right| compare(&self[left], &self[right]));
            swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
        }
    }
}

/// For each place in turn, the place to swap it with. Empty if all is in order.
#[inline(never)]
fn sorting_swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> SmallVec<[usize; 8]> {
    if (1..count).all(|next| compare(next - 1, next).is_le()) {
        return SmallVec::new();
    }
    let mut sources: SmallVec<[usize; 8]> = (0..count).collect();
    #[expect(clippy::disallowed_methods, reason = "this is the shared copy")]
    sources.sort_by(|&left, &right| compare(left, right));
    // Where each item is by now, and which item each place has.
    let mut places: SmallVec<[usize; 8]> = (0..count).collect();
    let mut items = places.clone();
    for (place, source) in sources.iter_mut().enumerate() {
        *source = places[*source];
        items[*source] = items[place];
        places[items[place]] = *source;
    }
    sources
}
