//! How close one name is to another.

use irlab_ir::Order;

/// How many characters have to be added, dropped, changed or swapped.
pub fn distance(left: &str, right: &str) -> usize {
    // No slip changes a length this much, and long texts would be slow to compare.
    if left.len().abs_diff(right.len()) > 8 || left.len() > 256 {
        usize::MAX
    } else {
        strsim::osa_distance(left, right)
    }
}

/// The candidates that `written` could be a slip for, the closest first.
pub fn near<T: AsRef<str>>(written: &str, candidates: impl IntoIterator<Item = T>) -> Vec<T> {
    let most = (written.len() / 3).clamp(1, 3);
    let score = |candidate: &str| {
        let shared = written.bytes().zip(candidate.bytes()).take_while(|(left, right)| left == right).count();
        let distance = if written.eq_ignore_ascii_case(candidate) { 0 } else { distance(written, candidate) };
        let is_near = distance <= most || shared >= 4 && shared == written.len().min(candidate.len()) && distance <= 4;
        (is_near && written != candidate).then_some((distance, usize::MAX - shared))
    };
    let mut scored: Vec<_> =
        candidates.into_iter().filter_map(|candidate| Some((score(candidate.as_ref())?, candidate))).collect();
    scored.order_by_key(|(score, _)| *score);
    scored.into_iter().map(|(_, candidate)| candidate).collect()
}
