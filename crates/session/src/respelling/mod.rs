//! "Rewrite in current spelling". Each chunk is rewritten and tried, and one that would get worse stays as it is.

mod rewriting;
mod trial;

use irlab_ir::Source;
use irlab_job::{Options, Reader, chunks};
use irlab_protocol::{Edition, Found, RunRequest};

use self::trial::{Draft, Trial};
use crate::Session;
use crate::words::counted;

impl Session {
    /// The source in current spelling, or why it cannot be. It gets no new error or warning, and each `expected-*` or
    /// `CHECK` comment that was met stays met, both with the request's passes and with those of its `RUN:` line.
    ///
    /// The new text is meant to be read with no edition forced on it.
    pub fn respell(&mut self, request: &RunRequest) -> Result<Found, String> {
        let options = self.options(request);
        let (reader, classic) =
            (Reader::new(&options), Reader::new(&Options { edition: Some(Edition::Classic), ..options }));
        let source = Source::new("", &request.source);
        let old = Draft::of(&request.source, &chunks::of(&source));
        let mut new = old.clone();
        for chunk in &mut new.chunks {
            *chunk = rewriting::rewrite(&reader, &classic, chunk);
        }
        let classic_chunks = new.changed_from(&old).len();
        if classic_chunks == 0 {
            return Err("The input is in current spelling already.".into());
        }

        let trial = Trial::of(self, request, &old);
        let reworded = trial.reword_expectations(self, &mut new);
        let setbacks = trial.setbacks(self, &new);
        for setback in &setbacks {
            new.chunks[setback.chunk] = old.chunks[setback.chunk].clone();
        }
        let rewritten = new.changed_from(&old);
        let mut summary = "Rewrote the input in current spelling".to_owned();
        if let Some(first) = setbacks.first() {
            if rewritten.is_empty() || !trial.setbacks(self, &new).is_empty() {
                return Err(format!("The input was left as it is, because {}.", first.reason));
            }
            let all = counted(classic_chunks, "classic program", "classic programs");
            summary = format!("Rewrote {} of {all} in current spelling", rewritten.len());
        }
        let reworded = reworded.iter().filter(|chunk| rewritten.contains(chunk)).count();
        if reworded > 0 {
            summary +=
                &format!(", and gave {} today's words", counted(reworded, "expected message", "expected messages"));
        }
        if let Some(first) = setbacks.first() {
            let which = if classic_chunks - rewritten.len() == 1 { "The other" } else { "The first of the others" };
            summary += &format!(". {which} stays classic, because {}.", first.reason);
        }
        Ok(Found { source: Some(new.text()), pipeline: request.pipeline.clone(), summary })
    }
}
