//! Finds passes by name or description.

use irlab_protocol::PassInfo;

/// The passes that have every word of `query`, those that have it in their name first.
pub fn search<'a>(passes: &'a [PassInfo], query: &str) -> Vec<&'a PassInfo> {
    let query = query.trim().trim_start_matches('-').to_ascii_lowercase();
    let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let mut found: Vec<&PassInfo> = passes
        .iter()
        .filter(|pass| has_words(&format!("{} {}", pass.name, pass.description.to_ascii_lowercase())))
        .collect();
    found.sort_by_key(|pass| (pass.name != query, !pass.name.starts_with(&query), !has_words(&pass.name)));
    found
}
