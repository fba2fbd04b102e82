//! What a log or a listing puts before each line. It is learnt from the line on which the IR starts, so any format works.

use crate::lines::{Item, item};
use crate::stages::Heading;

/// No prefix is longer, and a long line is not searched to its end.
const LONGEST: usize = 400;

#[derive(Clone)]
pub struct Prefix {
    /// As on the first line. It matches whatever differs only in its numbers and in how it is padded.
    sample: String,
    /// How many blanks follow it there.
    gap: usize,
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t')
}

impl Prefix {
    /// Where IR starts in the middle of the line. `next` is the line after it.
    pub fn find(line: &str, next: &str) -> Option<(Self, usize)> {
        let is_boundary = |character: char| is_blank(character) || ":|]>".contains(character);
        let starts = line[..line.floor_char_boundary(LONGEST)].match_indices(is_boundary).map(|(at, _)| at + 1);
        starts.filter(|&at| !line[at..].starts_with(is_blank) && !line[..at].trim().is_empty()).find_map(|at| {
            let (sample, rest) = (line[..at].trim(), &line[at..]);
            let is_comment = rest.starts_with("// ") && (Heading::read(rest).is_some() || rest.contains("RUN:"));
            if !is_comment && !matches!(item(rest), Some(Item::Op | Item::Other)) {
                return None;
            }
            let prefix = Self { sample: sample.into(), gap: at - line[..at].trim_end_matches(is_blank).len() };
            // A sentence that merely mentions an op has none of these marks.
            let is_set_off = sample.ends_with(|c: char| c.is_ascii_digit() || ":|]>".contains(c));
            (is_set_off || rest.trim_end().ends_with(['{', '(']) || prefix.strip(next).is_some())
                .then_some((prefix, at))
        })
    }

    pub fn strip<'t>(&self, line: &'t str) -> Option<&'t str> {
        let (mut sample, mut rest) = (self.sample.as_str(), line.trim_start_matches(is_blank));
        while let Some(first) = sample.chars().next() {
            let runs: [fn(char) -> bool; 2] = [|c| c.is_ascii_digit(), is_blank];
            (sample, rest) = match runs.into_iter().find(|is_part| is_part(first)) {
                Some(is_part) if is_blank(first) || rest.starts_with(is_part) => {
                    (sample.trim_start_matches(is_part), rest.trim_start_matches(is_part))
                }
                _ => (&sample[first.len_utf8()..], rest.strip_prefix(first)?),
            };
        }
        // Without its gap it is just a word that starts alike.
        let blanks = rest.len() - rest.trim_start_matches(is_blank).len();
        (blanks > 0 || self.gap == 0 || rest.is_empty()).then(|| &rest[blanks.min(self.gap)..])
    }
}
