//! Seeded properties of the whole core.

use fastrand::Rng;
use irlab::{ExplainRequest, RuleDoc, RunRequest, explain, run};

fn printed(source: &str, pipeline: &str, generic: bool) -> String {
    let reply = run(&RunRequest { source: source.into(), pipeline: pipeline.into(), generic, ..RunRequest::default() });
    reply.output.unwrap_or_else(|| panic!("{:?} for\n{source}", reply.diagnostics))
}

#[test]
fn printing_and_parsing_change_nothing_in_either_form() {
    for seed in 0..40 {
        let custom = printed(&irlab_programs::module(seed, 100), "", false);
        assert_eq!(printed(&custom, "", false), custom);
        assert_eq!(printed(&printed(&custom, "", true), "", false), custom);
    }
}

#[test]
fn every_pass_leaves_ir_that_reads_back() {
    let core_passes = irlab::passes().into_iter().filter(|pass| !pass.name.starts_with("tf-"));
    for (pass, seed) in core_passes.flat_map(|pass| (0..6).map(move |seed| (pass.name.clone(), seed))) {
        let result = printed(&irlab_programs::module(seed, 100), &pass, false);
        assert_eq!(printed(&result, "", false), result, "{pass}, seed {seed}");
    }
}

/// Deletes a stretch, or copies one to another place.
fn edited(rng: &mut Rng, text: &str) -> String {
    let words: Vec<&str> = text.split_inclusive([' ', '\n', '<', '(', ',', 'x']).collect();
    let (at, from, length) = (rng.usize(..words.len()), rng.usize(..words.len()), rng.usize(1..4));
    let copied = &words[from..words.len().min(from + length)];
    let (inserted, removed) = [(&[][..], length), (copied, 0), (&copied[..1], 1)][rng.usize(..3)];
    [&words[..at], inserted, &words[words.len().min(at + removed)..]].concat().concat()
}

/// The rules' examples cover every dialect. `SEEDS` makes the search longer.
#[test]
fn no_edit_of_an_example_panics_and_every_place_is_in_the_text() {
    let seeds = std::env::var("SEEDS").map_or(4, |count| count.parse().unwrap());
    let examples = RuleDoc::all()
        .into_iter()
        .filter_map(|doc| doc.example.as_ref())
        .flat_map(|example| [example.bad, example.good]);
    for (example, seed) in examples.flat_map(|example| (0..seeds).map(move |seed| (example, seed))) {
        let generic = run(&RunRequest { source: example.into(), generic: true, ..RunRequest::default() }).output;
        let source = edited(&mut Rng::with_seed(seed), generic.as_deref().filter(|_| seed % 2 == 1).unwrap_or(example));
        let request =
            RunRequest { source: source.clone(), pipeline: "canonicalize,cse".into(), ..RunRequest::default() };
        let outcome = std::panic::catch_unwind(|| {
            (run(&request), (seed % 4 == 0).then(|| explain(&ExplainRequest { run: request.clone(), diagnostic: 0 })))
        });
        let (reply, _) = outcome.unwrap_or_else(|_| panic!("on this input:\n{source}"));
        for place in reply.diagnostics.iter().filter_map(|diagnostic| diagnostic.place) {
            assert!(source.get(place.start as usize..place.end as usize).is_some(), "{place:?} in\n{source}");
        }
    }
}
