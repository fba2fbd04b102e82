//! Finds passes by name, by description, or by what compiler engineers call them.

use irlab_protocol::{Order, PassInfo};

/// A part of a pass's name, and other words for it.
const USUAL_WORDS: &[(&str, &str)] = &[
    (
        "canonicalize",
        "canonicalise canonicalization simplify peephole instcombine constant folding dce dead code elimination cleanup",
    ),
    ("cse", "common subexpression sub-expression elimination gvn value numbering deduplicate redundant"),
    ("loop-invariant-code-motion", "licm hoisting"),
    ("sccp", "sparse conditional constant propagation constprop"),
    ("inline", "inliner inlining calls"),
    ("symbol-dce", "dead function code elimination globaldce unused tree shaking"),
    ("control-flow-sink", "sinking code motion"),
    ("mem2reg", "promote memory to registers ssa construction alloca"),
    ("strip-debuginfo", "remove locations debug info"),
    ("convert-", "lowering"),
    ("lower-", "lowering convert"),
    ("-to-cf", "cfg control flow graph branches"),
    ("pruning", "prune dce dead code elimination"),
    ("tf-", "tensorflow"),
];

/// The passes that have every word of `query`, those that have it in their name first.
pub fn search<'a>(passes: &'a [PassInfo], query: &str) -> Vec<&'a PassInfo> {
    let query = query.trim().trim_start_matches('-').to_ascii_lowercase();
    let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let mut found: Vec<&PassInfo> = passes
        .iter()
        .filter(|pass| has_words(&format!("{} {}", names_of(pass), pass.description.to_ascii_lowercase())))
        .collect();
    found.order_by_key(|pass| {
        (pass.name != query, !pass.name.starts_with(&query), !has_words(&pass.name), !has_words(&names_of(pass)))
    });
    found
}

fn names_of(pass: &PassInfo) -> String {
    let mut names = pass.name.clone();
    for (_, words) in USUAL_WORDS.iter().filter(|(part, _)| pass.name.contains(part)) {
        names.extend([" ", words]);
    }
    names
}
