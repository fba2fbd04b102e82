//! Text between commas, of which any elements can be cut.

use irlab_ir::Span;

pub struct List {
    pub elements: Vec<Span>,
    /// What goes with the last element, such as a dictionary's braces or the colon before some types.
    pub whole: Span,
}

impl List {
    /// What to delete so that the elements at `places` are gone, each with one comma.
    pub fn deletions(&self, places: &[usize]) -> Vec<Span> {
        let mut is_kept = vec![true; self.elements.len()];
        for &place in places {
            is_kept[place] = false;
        }
        let Some(last_kept) = is_kept.iter().rposition(|&is_kept| is_kept) else { return vec![self.whole] };
        let deletion = |&place: &usize| match place < last_kept {
            true => Span { start: self.elements[place].start, end: self.elements[place + 1].start },
            false => Span { start: self.elements[place - 1].end, end: self.elements[place].end },
        };
        places.iter().map(deletion).collect()
    }
}
