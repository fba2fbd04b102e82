//! Tells a slip of the fingers from another name.

/// With fewer letters than this, a name that differs in one is simply another name.
const LONG_NAME: usize = 6;

/// Whether `written` differs from `meant` only in its case, in two swapped letters, or in one letter that is dropped
/// or doubled. In a long name any one letter may be wrong. A digit never may: `%sum2` is no slip for `%sum`.
pub fn is_evident_slip(written: &str, meant: &str) -> bool {
    if written.eq_ignore_ascii_case(meant) {
        return true;
    }
    let [written, meant] = [written, meant].map(|name| name.trim_start_matches(['%', '^', '@', '#', '!']).as_bytes());
    let front = written.iter().zip(meant).take_while(|(left, right)| left == right).count();
    let (extra, lacking) = (&written[front..], &meant[front..]);
    let back = extra.iter().rev().zip(lacking.iter().rev()).take_while(|(left, right)| left == right).count();
    let (extra, lacking) = (&extra[..extra.len() - back], &lacking[..lacking.len() - back]);
    if meant.len() < 3 || extra.iter().chain(lacking).any(u8::is_ascii_digit) {
        return false;
    }
    match (extra, lacking) {
        ([first, second], [third, fourth]) => first == fourth && second == third,
        ([], [_]) => true,
        ([letter], []) => written[..front].last() == Some(letter) || meant.len() >= LONG_NAME,
        ([_], [_]) => meant.len() >= LONG_NAME,
        _ => false,
    }
}
