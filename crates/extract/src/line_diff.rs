//! A diff of two printed programs, in which a line has not changed if only its numbering has, or an alias is spelt out.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};
use irlab_protocol::Frame;

use crate::aliases;
use crate::lines::indent_of;
use crate::listing::{Line, Listing, Name, hash};

/// Looking for an alias's value takes a search of the other text. Aliases past this many are not marked.
const MOST_ALIAS_SEARCHES: usize = 100;

/// What lines are paired by.
type Likeness = fn(&Line) -> u64;

const ANCESTRY: Likeness = |line| line.ancestry;
const INDENTED_OUTLINE: Likeness = |line| hash((line.outline, indent_of(line.text)));
const OUTLINE: Likeness = |line| line.outline;

pub fn diff(before: &str, after: &str) -> Frame {
    let (old, new) = (Listing::new(before), Listing::new(after));
    // Ancestry tells apart lines that look alike, but misleads when an early change has reached most of them.
    let by_ancestry = Pairing::new(&old, &new, &[ANCESTRY, INDENTED_OUTLINE, OUTLINE]).frame();
    let by_outline = Pairing::new(&old, &new, &[INDENTED_OUTLINE, OUTLINE]).frame();
    std::cmp::min_by_key(by_ancestry, by_outline, |frame| frame.added.len() + frame.removed.len())
}

struct Pairing<'a> {
    old: &'a Listing<'a>,
    new: &'a Listing<'a>,
    /// For each old line, the new one that it became.
    partners: Vec<Option<usize>>,
    /// For each new line.
    is_paired: Vec<bool>,
}

impl<'a> Pairing<'a> {
    fn new(old: &'a Listing, new: &'a Listing, likenesses: &[Likeness]) -> Self {
        let (old_count, new_count) = (old.lines.len(), new.lines.len());
        let mut pairing = Self { old, new, partners: vec![None; old_count], is_paired: vec![false; new_count] };
        pairing.align(0..old_count, 0..new_count, likenesses);
        pairing
    }

    /// Pairs lines by the first likeness, and those left between them by the next.
    fn align(&mut self, old: Range<usize>, new: Range<usize>, likenesses: &[Likeness]) {
        let [likeness, weaker @ ..] = likenesses else { return };
        if old.is_empty() || new.is_empty() {
            return;
        }
        let mut input = InternedInput::default();
        input.update_before(self.old.lines[old.clone()].iter().map(likeness));
        input.update_after(self.new.lines[new.clone()].iter().map(likeness));
        let mut alignment = Diff::compute(Algorithm::Myers, &input);
        alignment.postprocess_no_heuristic(&input);

        let kept_old = old.clone().filter(|line| !alignment.is_removed((line - old.start) as u32));
        let kept_new = new.clone().filter(|line| !alignment.is_added((line - new.start) as u32));
        let (mut old_gap, mut new_gap) = (old.start, new.start);
        for (was, is) in kept_old.zip(kept_new) {
            self.align(old_gap..was, new_gap..is, weaker);
            self.partners[was] = Some(is);
            self.is_paired[is] = true;
            (old_gap, new_gap) = (was + 1, is + 1);
        }
        self.align(old_gap..old.end, new_gap..new.end, weaker);
    }

    fn is_same_name(&self, was: &Name, is: &Name) -> bool {
        let (Some((old_line, old_place)), Some((new_line, new_place))) = (was.definition, is.definition) else {
            return stem(was.text) == stem(is.text);
        };
        match self.partners[old_line] {
            _ if was.text == is.text => true,
            Some(partner) => (partner, old_place) == (new_line, new_place),
            // The definition was moved or replaced, which its own lines show.
            None => !self.is_paired[new_line] && stem(was.text) == stem(is.text),
        }
    }

    fn frame(&self) -> Frame {
        let mut writer = Writer::default();
        let mut new_lines = self.new.lines.iter().zip(&self.is_paired).peekable();
        for (was, partner) in self.old.lines.iter().zip(&self.partners) {
            if partner.is_none() {
                if writer.is_change(was, self.old, self.new) {
                    writer.remove(was);
                }
                continue;
            }
            while let Some((is, _)) = new_lines.next_if(|(_, is_paired)| !**is_paired) {
                self.write_unpaired(is, &mut writer);
            }
            let Some((is, _)) = new_lines.next() else { break };
            if was.names.iter().zip(&is.names).all(|(was, is)| self.is_same_name(was, is)) {
                writer.write("  ", is);
            } else {
                writer.remove(was);
                writer.add(is);
            }
        }
        for (is, _) in new_lines {
            self.write_unpaired(is, &mut writer);
        }
        writer.frame
    }

    fn write_unpaired(&self, line: &Line, writer: &mut Writer) {
        if writer.is_change(line, self.new, self.old) {
            writer.add(line);
        } else {
            writer.write("  ", line);
        }
    }
}

/// A name without the number that the printer chose: nothing of `%7`, `%arg2` and `^bb1`, and `cst` of `%cst_3`.
fn stem(name: &str) -> &str {
    let name = &name[1..];
    match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
        "" | "arg" | "bb" => "",
        unnumbered => unnumbered.strip_suffix('_').unwrap_or(name),
    }
}

#[derive(Default)]
struct Writer {
    frame: Frame,
    lines: u32,
    alias_searches: usize,
}

impl Writer {
    /// For a line that only `own` has. The definition of an alias is no change if `other` has its value anywhere.
    fn is_change(&mut self, line: &Line, own: &Listing, other: &Listing) -> bool {
        let Some((name, value)) = aliases::definition(line.text) else { return true };
        if !own.used_aliases.contains(name) || self.alias_searches == MOST_ALIAS_SEARCHES {
            return false;
        }
        self.alias_searches += 1;
        !other.text.contains(value) && own.aliases.spelling(name).is_none_or(|spelling| !other.text.contains(spelling))
    }

    fn write(&mut self, sign: &str, line: &Line) {
        self.lines += 1;
        self.frame.text.extend([sign, line.text, "\n"]);
    }

    fn add(&mut self, line: &Line) {
        self.write("+ ", line);
        self.frame.added.push(self.lines);
    }

    fn remove(&mut self, line: &Line) {
        self.write("- ", line);
        self.frame.removed.push(self.lines);
    }
}
