//! What each rule has been seen to say, and about which ops. Nothing declares that, so programs are run to find out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;
use std::{fs, io};

use irlab::Diagnostic;
use irlab_web_model::state::State;
use irlab_web_model::words::clip;
use regex_lite::Regex;

use crate::{example, slips};

const MAX_MESSAGE_CHARS: usize = 240;

/// No IR can break the rules about a pipeline's own text.
const BROKEN_PIPELINES: [&str; 7] =
    ["my-pass", "cse{fast=1}", "canonicalize{top-down=2}", "func.func(cse", "cse)", "cse{", "func.func(cse)cse"];

static OP_IN_MESSAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:custom op )?'(\w+\.[\w.]+)'"));
static OP_IN_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^\s*(?:%[^=]*=\s*)?"?([a-z_]+\.[\w.]+)"#));
/// What differs between two uses of one wording.
static PARTICULARS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^'[^']*' op |'[^']{3,}'|"[^"]*"|`[^`]*`|[%@^!]\S+|\w+<\S*>|\w*\d\w*"#));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

#[derive(Default)]
pub struct Seen {
    /// One of each wording. Those of the rules' own examples come first.
    pub messages: Vec<String>,
    pub ops: BTreeSet<String>,
    wordings: BTreeSet<String>,
}

#[derive(Default)]
pub struct Sightings {
    by_rule: BTreeMap<String, Seen>,
    nothing: Seen,
}

impl Sightings {
    pub fn of(&self, rule: &str) -> &Seen {
        self.by_rule.get(rule).unwrap_or(&self.nothing)
    }

    pub fn run(&mut self, state: &State) {
        for found in example::found_by_page(state).iter().chain(&example::found_strictly(&state.source)) {
            self.note(found, &state.source);
        }
    }

    pub fn run_slips(&mut self, valid: &str) {
        for text in slips::all(valid) {
            example::found_strictly(&text).iter().for_each(|found| self.note(found, &text));
        }
    }

    pub fn run_broken_pipelines(&mut self) {
        BROKEN_PIPELINES
            .iter()
            .for_each(|&pipeline| self.run(&State { pipeline: pipeline.into(), ..State::default() }));
    }

    /// Runs each file that expects diagnostics, with the flags of its `RUN:` line.
    pub fn run_tests(&mut self, folder: &Path) -> io::Result<()> {
        for path in fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<BTreeSet<_>>>()? {
            if path.is_dir() {
                self.run_tests(&path)?;
            } else if path.extension().is_some_and(|extension| extension == "mlir") {
                let text = fs::read_to_string(&path)?;
                let flags = text.lines().find_map(|line| line.strip_prefix("// RUN: irlab-opt"));
                if let Some(flags) = flags.filter(|_| text.contains("expected-")) {
                    self.run(&example::state(&text, &flags.split_whitespace().collect::<Vec<_>>()));
                }
            }
        }
        Ok(())
    }

    fn note(&mut self, found: &Diagnostic, source: &str) {
        let seen = self.by_rule.entry(found.rule.clone()).or_default();
        let message = clip(found.message.lines().next().unwrap_or_default(), MAX_MESSAGE_CHARS);
        let line = found.place.and_then(|place| source.lines().nth(place.line as usize - 1));
        // Most rules of syntax have nothing to do with the op that they are broken in.
        let line = line.filter(|_| !found.rule.starts_with("syntax."));
        let op = OP_IN_MESSAGE.captures(&message).or_else(|| OP_IN_LINE.captures(line?));
        seen.ops.extend(op.map(|op| op[1].to_string()));
        if seen.wordings.insert(PARTICULARS.replace_all(&message, "").into()) {
            seen.messages.push(message);
        }
    }
}
