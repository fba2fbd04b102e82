//! A fix that is still to be tried.

use irlab_ir::Edit;
use irlab_protocol::Fix;

/// How much speaks for a candidate. The less does, the more its trial has to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// The text shows the slip by itself. Whatever errors come to light once it is mended were there before.
    Evident,
    /// The error points to it. It may bring errors to light elsewhere, but not in or next to what it writes.
    Likely,
    /// Only the trial can speak for it, so it must bring no new error.
    Speculative,
    /// Speculative, and not worth a trial once something better has worked.
    Blind,
}

pub struct Candidate {
    pub fix: Fix,
    pub standing: Standing,
}

impl Candidate {
    pub(crate) fn new(standing: Standing, title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { fix: Fix::new(title, edits.into_iter().collect()), standing }
    }

    /// A guess makes up something that the text does not say, or overrules something that it does say.
    pub(crate) fn guess_if(mut self, is_guess: bool) -> Self {
        self.fix.guess = is_guess;
        self
    }
}
