//! What could be written at the cursor.

mod choices;
mod situation;

use irlab_ir::{Order, Span};
use irlab_protocol::navigation::{Choice, Completions};

use crate::Document;

const MOST_CHOICES: usize = 100;

impl Document<'_> {
    /// Unless the user `asked`, a word that is empty or already whole has no completions, so that they do not get
    /// in the way of typing.
    pub fn complete(&self, at: u32, asked: bool) -> Option<Completions> {
        let (chunk, at) = self.locate(at);
        let situation = situation::read(chunk, at)?;
        let typed = chunk.text(Span { end: at, ..situation.word });
        let mut found = Matches { typed: typed.to_ascii_lowercase(), ranked: Vec::new() };
        choices::offer(chunk, &situation, &mut found);
        found.ranked.order_by_key(|&(rank, _)| rank);
        let choices: Vec<_> = found.ranked.into_iter().take(MOST_CHOICES).map(|(_, make)| make()).collect();
        let is_wanted = asked || !typed.is_empty() && choices.iter().all(|choice| choice.label != typed);
        (is_wanted && !choices.is_empty()).then(|| Completions { place: self.extent(situation.word), choices })
    }
}

/// Only those that make the list are worked out.
type LazyChoice<'a> = Box<dyn FnOnce() -> Choice + 'a>;

struct Matches<'a> {
    /// In lower case.
    typed: String,
    ranked: Vec<(u8, LazyChoice<'a>)>,
}

impl<'a> Matches<'a> {
    /// A label matches from its start, or less well from the start of a later word. Ties keep their order.
    fn add(&mut self, label: &str, make: impl FnOnce() -> Choice + 'a) {
        let label = label.to_ascii_lowercase();
        let stem = self.typed.trim_start_matches(['%', '^', '@', '#', '!', '"']);
        let rank = match () {
            () if label == self.typed => 0,
            () if label.starts_with(&self.typed) => 1,
            () if label.match_indices(['.', '_', '<', '"']).any(|(at, _)| label[at + 1..].starts_with(stem)) => 2,
            () => return,
        };
        self.ranked.push((rank, Box::new(make)));
    }
}
