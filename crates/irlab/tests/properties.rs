//! Seeded properties of the whole core, on generated programs. `fuzz/` has those on edited ones.

use irlab::{RunRequest, run};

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
