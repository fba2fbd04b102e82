//! `--reduce` and `--reduce-with`.

use std::time::Duration;

use clap::{ArgGroup, Args};
use irlab::{Call, Found, Keep, Options};

use crate::Host;
use crate::messages::Messages;

/// The time that a command has for the whole input.
const FIRST_LIMIT: Duration = Duration::from_secs(600);
/// A cut can make it loop. It then has ten times as long as it first took, and this much more.
const GRACE: Duration = Duration::from_secs(2);
const PROGRESS_EVERY: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(group(ArgGroup::new("reduces").args(["reduce", "reduce_with"])))]
pub struct ReduceFlags {
    /// Cut the input and the passes down while the first error stays the same, or else while a pass changes the IR
    #[arg(long)]
    reduce: bool,

    /// Cut the input down while this command fails in the same way. It gets each try as a file, after its own arguments
    #[arg(long, value_name = "COMMAND", conflicts_with = "runs")]
    reduce_with: Option<String>,
}

impl ReduceFlags {
    pub fn is_asked_for(&self) -> bool {
        self.reduce || self.reduce_with.is_some()
    }

    /// Gives the smaller text, and says on standard error which passes are left.
    pub fn reduce(
        &self,
        text: &str,
        options: &Options,
        call: Option<Call>,
        splits: bool,
        messages: Messages,
    ) -> Result<String, String> {
        let host = messages.host;
        let judge = self.reduce_with.as_ref().map(|command| Judge::new(host, command, text, options)).transpose()?;
        let mut fails_alike = judge.map(|judge| move |text: &str| judge.fails_alike(text));
        let keep = Keep { message: None, call, judge: fails_alike.as_mut().map(|judge| judge as _), splits };
        let mut last_word = host.now();
        let found = irlab::shrink_text(text, options, keep, &mut |found: &Found| {
            if host.now() - last_word >= PROGRESS_EVERY {
                last_word = host.now();
                messages.note(&format!("So far: {}", found.summary));
            }
        })?;
        messages.note(&found.summary);
        if !found.pipeline.is_empty() {
            messages.pipeline(&found.pipeline);
        }
        Ok(found.source.unwrap_or_default())
    }
}

/// Another program, and how it fails on the whole input.
struct Judge<'a> {
    host: &'a dyn Host,
    words: Vec<String>,
    limit: Duration,
    status: String,
    complaint: String,
}

impl<'a> Judge<'a> {
    fn new(host: &'a dyn Host, command: &str, text: &str, options: &Options) -> Result<Self, String> {
        if !options.pipeline.passes().is_empty() {
            return Err("--reduce-with runs no passes itself; name them in its command".into());
        }
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.ok_or("the command of --reduce-with is empty, or has an unclosed quote")?;
        let start = host.now();
        let ending =
            host.run(&words, text, FIRST_LIMIT).map_err(|error| format!("cannot run '{}': {error}", words[0]))?;
        let status =
            ending.failure.ok_or(format!("'{command}' succeeds on the input, so there is no failure to keep"))?;
        let limit = (10 * (host.now() - start) + GRACE).min(FIRST_LIMIT);
        Ok(Self { host, words, limit, status, complaint: complaint(&ending.stderr) })
    }

    fn fails_alike(&self, text: &str) -> bool {
        self.host.run(&self.words, text, self.limit).is_ok_and(|ending| {
            ending.failure.as_ref() == Some(&self.status) && complaint(&ending.stderr) == self.complaint
        })
    }
}

/// The first error or failed assertion, without the position before it and the numbers in it, which any cut may change.
fn complaint(stderr: &str) -> String {
    let from_keyword = |line: &str| {
        let line = line.to_lowercase();
        let start = ["error:", "assertion", "unreachable"].iter().filter_map(|word| line.find(word)).min()?;
        Some(line[start..].replace(|letter: char| letter.is_ascii_digit(), ""))
    };
    stderr.lines().find_map(from_keyword).unwrap_or_default()
}
