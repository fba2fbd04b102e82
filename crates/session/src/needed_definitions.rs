//! Which files of a user's dialect a link has to carry.
//!
//! The text of the files only suggests a choice. It is taken if a run with those files gives what one with all does.

use std::collections::BTreeSet;

use irlab_protocol::bundle::{self, BundledFile};
use irlab_protocol::{RunReply, RunRequest};

use crate::Session;

/// Indices of files.
type Choice = BTreeSet<usize>;

impl Session {
    /// The request's definitions, without the files that its input and its passes can do without.
    pub fn needed_definitions(&mut self, request: &RunRequest) -> String {
        let (files, whole) = (bundle::split(&request.dialect), self.run(request));
        if !whole.dialect_errors.is_empty() {
            return request.dialect.clone();
        }
        let texts = [&request.source, whole.output.as_deref().unwrap_or_default()];
        for choice in choices(&files, &texts.into_iter().flat_map(dotted_names).collect()) {
            let dialect = bundle::join(choice.iter().map(|&index| (files[index].name, files[index].text)));
            let trimmed = RunRequest { dialect, ..request.clone() };
            if choice.len() < files.len() && is_alike(&whole, &Session::default().run(&trimmed)) {
                return trimmed.dialect;
            }
        }
        request.dialect.clone()
    }
}

/// The dialect and the rest of each word such as `toy.add`, `!toy.token` or `#toy<kind`.
fn dotted_names(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"_.$".contains(letter));
    let opaque = text.split(['#', '!']).skip(1).filter_map(|rest| {
        let (dialect, inner) = rest.split_once('<')?;
        Some((dialect, inner.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_').next()?))
    });
    let is_name = |word: &str| word.starts_with(|letter: char| letter.is_ascii_alphabetic()) && !word.contains(' ');
    words
        .filter_map(|word| word.split_once('.'))
        .chain(opaque)
        .filter(move |(dialect, rest)| is_name(dialect) && is_name(rest))
}

/// The smallest first. There is none if the input uses nothing of the files, as it is then they that are shared.
fn choices(files: &[BundledFile], names: &BTreeSet<(&str, &str)>) -> Vec<Choice> {
    let includes: Vec<Vec<usize>> = files
        .iter()
        .map(|file| file.includes().filter_map(|path| bundle::resolve(files, path, file.name)).collect())
        .collect();
    let reach: Vec<Choice> = (0..files.len()).map(|index| reachable(&includes, index)).collect();
    let quoting = |word: &str| -> Choice {
        let quoted = format!("\"{word}\"");
        (0..files.len()).filter(|&index| files[index].text.contains(&quoted)).collect()
    };

    // Those that seem to define a name of the input, and all that are about one of its dialects.
    let (mut defining, mut related) = (Choice::new(), Choice::new());
    for dialect in names.iter().map(|name| name.0).collect::<BTreeSet<_>>() {
        let declaring = quoting(dialect);
        let is_related = |&index: &usize| !reach[index].is_disjoint(&declaring);
        let of_dialect: Choice = (0..files.len()).filter(is_related).collect();
        for (_, mnemonic) in names.iter().filter(|name| name.0 == dialect && !of_dialect.is_empty()) {
            defining.extend(quoting(mnemonic).intersection(&of_dialect));
        }
        related.extend(of_dialect);
        let is_about_it = |file: &BundledFile| {
            let mentions = [format!("dialect {dialect}"), format!("extend {dialect}.")];
            !file.is_tablegen() && mentions.iter().any(|words| file.text.contains(words))
        };
        defining.extend((0..files.len()).filter(|&index| is_about_it(&files[index])));
    }
    // A rule that does not apply now may do so after the reader's first edit.
    let has_rules = |file: &BundledFile| ["Pat<", "Pattern<", "pattern "].iter().any(|mark| file.text.contains(mark));
    let may_apply = |&index: &usize| {
        has_rules(&files[index]) && (includes[index].is_empty() || !reach[index].is_disjoint(&defining))
    };
    let rules: Choice = (0..files.len()).filter(may_apply).collect();
    if defining.is_empty() && related.is_empty() {
        return Vec::new();
    }
    let with_includes = |chosen: &Choice| chosen.iter().flat_map(|&index| &reach[index]).copied().collect::<Choice>();
    let least = &defining | &rules;
    let mut choices = vec![with_includes(&least), with_includes(&(&least | &related))];
    choices.dedup();
    choices.retain(|choice| !choice.is_empty());
    choices
}

/// A file, and all that it includes at any depth.
fn reachable(includes: &[Vec<usize>], start: usize) -> Choice {
    let (mut reached, mut pending) = (Choice::new(), vec![start]);
    while let Some(index) = pending.pop() {
        if reached.insert(index) {
            pending.extend(&includes[index]);
        }
    }
    reached
}

fn is_alike(whole: &RunReply, trimmed: &RunReply) -> bool {
    let findings = |reply: &RunReply| -> Vec<_> {
        reply.diagnostics.iter().map(|found| (found.message.clone(), found.place, found.stated_rule.clone())).collect()
    };
    trimmed.dialect_errors.is_empty()
        && trimmed.dialect_warnings.len() <= whole.dialect_warnings.len()
        && trimmed.output == whole.output
        && trimmed.unchecked == whole.unchecked
        && findings(trimmed) == findings(whole)
}
