//! `@file` stands for the arguments in that file.

use std::ffi::OsString;

use crate::{Host, input};

/// A file may name others, and itself.
const MOST_FILES: usize = 100;

/// The first argument is the command's own name.
pub fn expand(host: &dyn Host, arguments: &[OsString]) -> Result<Vec<OsString>, String> {
    let mut pending: Vec<_> = arguments.iter().rev().cloned().collect();
    let (mut expanded, mut files) = (Vec::from_iter(pending.pop()), 0);
    while let Some(argument) = pending.pop() {
        let path = argument.to_str().and_then(|text| text.strip_prefix('@')).filter(|&path| path != "-");
        // As in LLVM, a word that names no file is an ordinary argument.
        let Some(path) = path.filter(|path| host.open(path.as_ref()).is_ok()) else {
            expanded.push(argument);
            continue;
        };
        files += 1;
        if files > MOST_FILES {
            return Err(format!(
                "'{path}' is past the limit of {MOST_FILES} files of arguments; does one name itself?"
            ));
        }
        let (_, text) = input::read(host, path.as_ref())?;
        let words = shlex::split(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"));
        let words = words.ok_or_else(|| format!("a quote in '{path}' is not closed"))?;
        pending.extend(words.into_iter().rev().map(OsString::from));
    }
    Ok(expanded)
}
