/// A cache with room for one value.
pub struct Last<K, V>(Option<(K, V)>);

impl<K, V> Default for Last<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Last<K, V> {
    /// The old value is dropped before the new one is made, so that they need not both fit in memory.
    pub fn get_or_make(&mut self, key: K, make: impl FnOnce() -> V) -> &mut V {
        self.0.take_if(|(kept, _)| *kept != key);
        &mut self.0.get_or_insert_with(|| (key, make())).1
    }
}
