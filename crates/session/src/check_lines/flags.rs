//! What the flags of FileCheck ask for.

use irlab_job::run_line;

/// They change what a pattern matches, in a way that irlab's matcher lacks.
const UNSUPPORTED: [&str; 3] = ["match-full-lines", "strict-whitespace", "ignore-case"];
pub const IMPLICIT_NOT: &str = "implicit-check-not";

#[derive(Default)]
pub struct Flags {
    pub prefixes: Vec<String>,
    /// The patterns that must not occur between any two matches.
    pub excluded: Vec<String>,
    pub unsupported: Option<&'static str>,
}

impl Flags {
    pub fn read(text: &str) -> Self {
        let (mut flags, mut words) = (Self::default(), run_line::words(text).unwrap_or_default().into_iter());
        while let Some(word) = words.next() {
            let flag = word.trim_start_matches('-');
            let (name, written) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let mut value = || written.map(String::from).or_else(|| words.next()).unwrap_or_default();
            if name.starts_with("check-prefix") {
                flags.prefixes.extend(value().split(',').map(String::from));
            } else if name == IMPLICIT_NOT {
                flags.excluded.push(value());
            } else if let Some(known) = UNSUPPORTED.into_iter().find(|&known| known == name) {
                flags.unsupported = Some(known);
            }
        }
        if flags.prefixes.is_empty() {
            flags.prefixes.push("CHECK".into());
        }
        flags
    }
}
