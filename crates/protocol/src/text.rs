//! Searches that stay quick on megabytes of text, also in wasm that is compiled for size.

/// The most bytes that are compared one by one.
const BLOCK: usize = 4096;

/// As `str::contains`.
pub fn mentions(text: &str, word: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some()
}

/// How many bytes are the same at the start of both.
pub fn common_start(left: &str, right: &str) -> usize {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let skipped = BLOCK * count_equal(left.chunks_exact(BLOCK), right.chunks_exact(BLOCK));
    skipped + count_equal(left[skipped..].iter(), right[skipped..].iter())
}

/// The same at their ends.
pub fn common_end(left: &[u8], right: &[u8]) -> usize {
    let skipped = BLOCK * count_equal(left.rchunks_exact(BLOCK), right.rchunks_exact(BLOCK));
    skipped + count_equal(left[..left.len() - skipped].iter().rev(), right[..right.len() - skipped].iter().rev())
}

/// How many items are the same before the first that differ.
pub fn count_equal<T: PartialEq>(left: impl Iterator<Item = T>, right: impl Iterator<Item = T>) -> usize {
    left.zip(right).take_while(|(left, right)| left == right).count()
}
