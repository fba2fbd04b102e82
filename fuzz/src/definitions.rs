//! An input is op definitions, a line of dashes, and then a program that uses them.

use irlab::{Options, RunRequest, UserDialect};

use crate::reading::check_reads_back;

const DIVIDER: &str = "\n-----\n";

/// Definitions are refused at a place in their text, or give ops that can be read, checked, printed and rewritten.
pub fn check(input: &str) -> bool {
    let (definitions, program) = input.split_once(DIVIDER).unwrap_or((input, ""));
    let Some(dialect) = UserDialect::compile(definitions) else {
        let mistakes = UserDialect::mistakes(definitions);
        assert!(!mistakes.is_empty());
        for place in mistakes.iter().filter_map(|mistake| mistake.diagnostic.place) {
            assert!(
                definitions.get(place.start as usize..place.end as usize).is_some(),
                "{place:?} is not in the text"
            );
        }
        return false;
    };
    let pipeline = "inline,sccp,canonicalize,cse".into();
    irlab::run(&RunRequest { source: program.into(), dialect: definitions.into(), pipeline, ..RunRequest::default() });
    // An author can write a format that is ambiguous, so only the generic form is sure to read back.
    check_reads_back(program, &Options { dialect, ..Options::default() }, &[true]);
    true
}

pub fn seeds() -> Vec<String> {
    include_str!("definitions.txt").split("\n=====\n").map(String::from).collect()
}
