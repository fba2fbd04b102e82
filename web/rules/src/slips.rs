//! Small slips in a valid program, which bring out messages that no example or test shows.

use std::sync::LazyLock;

use regex_lite::Regex;

/// What to look for, and what to put in its place.
const SLIPS: [(&str, &str); 8] = [
    (r"[%^@]\w+|[(){}<>\[\]:=]|->", ""),
    (r", (?:%?\w+(?:<[^<>]*>)?)(?:: \w+(?:<[^<>]*>)?)?", ""),
    (r"%\w+", "$0, $0"),
    (r"(?m)^ +.*\n", ""),
    (r"(?:i32|f32|index|i1|i64)\b", "f16"),
    (r"\w+<[^<>]*>", "i8"),
    (r"<(\d+|\?)x", "<7x${1}x"),
    (r"\b\d+", "-9"),
];

static PATTERNS: LazyLock<[Regex; SLIPS.len()]> =
    LazyLock::new(|| SLIPS.map(|(pattern, _)| Regex::new(pattern).expect("the pattern is valid")));

/// `text` with one slip, in each place where one can be made.
pub fn all(text: &str) -> impl Iterator<Item = String> {
    PATTERNS.iter().zip(SLIPS).flat_map(move |(pattern, (_, replacement))| {
        pattern.captures_iter(text).filter_map(move |found| {
            let place = found.get(0)?;
            let mut slipped = text[..place.start()].to_string();
            found.expand(replacement, &mut slipped);
            Some(slipped + &text[place.end()..])
        })
    })
}
