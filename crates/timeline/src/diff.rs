//! A diff that follows ops. Lines are paired by identity, so it takes n log n time however much has changed.

use irlab_ir::{HashMap, HashSet, Op};

use crate::listing::{Listing, token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Kept,
    Added,
    Removed,
}

pub struct Row {
    pub mark: Mark,
    pub op: Option<Op>,
    pub text: String,
}

pub fn rows(listing: &Listing) -> Vec<Row> {
    listing.lines.iter().map(|line| Row { mark: Mark::Kept, op: line.op, text: listing.text_of(line).into() }).collect()
}

/// Every row has the names of `after`. A name that is gone gets a prime if it now stands for something else.
/// Where two ops change places, the one that is shown to move is `moved`.
pub fn diff(before: &Listing, after: &Listing, moved: Option<Op>) -> Vec<Row> {
    let names: HashMap<_, _> = after.names.iter().map(|&(it, span)| (token(it), &after.text[span.range()])).collect();
    let taken: HashSet<&str> = names.values().copied().collect();
    let removed = |index: usize| {
        let (line, mut text) = (&before.lines[index], String::new());
        before.respell(line, &mut text, &|out, printed, old| match names.get(&token(printed)) {
            Some(new) => out.push_str(new),
            None => out.extend([old, if taken.contains(old) { "'" } else { "" }]),
        });
        Row { mark: Mark::Removed, op: line.op, text }
    };
    let (mut all, mut new_rows, mut done) = (Vec::new(), rows(after).into_iter(), (0, 0));
    for (old, new) in kept_lines(before, after, moved).into_iter().chain([(before.lines.len(), after.lines.len())]) {
        all.extend((done.0..old).map(removed));
        all.extend(new_rows.by_ref().take(new - done.1).map(|row| Row { mark: Mark::Added, ..row }));
        all.extend(new_rows.next());
        done = (old + 1, new + 1);
    }
    all
}

/// The longest run of equal lines that is in the same order on both sides.
fn kept_lines(before: &Listing, after: &Listing, moved: Option<Op>) -> Vec<(usize, usize)> {
    let mut unpaired = HashMap::<String, Vec<usize>>::default();
    for (index, line) in before.lines.iter().enumerate().rev() {
        if moved.is_none() || line.op != moved {
            unpaired.entry(before.identity(line)).or_default().push(index);
        }
    }
    // Each pair links to the one before it in the best run that it ends. `ends[n]` ends the best run of n + 1.
    let (mut pairs, mut ends) = (Vec::<(usize, usize, Option<usize>)>::new(), Vec::<usize>::new());
    for (new, line) in after.lines.iter().enumerate() {
        let Some(old) = unpaired.get_mut(&after.identity(line)).and_then(Vec::pop) else { continue };
        let length = ends.partition_point(|&end| pairs[end].0 < old);
        match ends.get_mut(length) {
            Some(end) => *end = pairs.len(),
            None => ends.push(pairs.len()),
        }
        pairs.push((old, new, length.checked_sub(1).map(|shorter| ends[shorter])));
    }
    let run = std::iter::successors(ends.last().copied(), |&at| pairs[at].2);
    let mut kept: Vec<_> = run.map(|at| (pairs[at].0, pairs[at].1)).collect();
    kept.reverse();
    kept
}
