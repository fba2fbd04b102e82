//! Seeded properties of the whole core, on generated programs. `fuzz/` has those on edited ones.

use irlab::{EvaluateRequest, RunRequest, run};

const TILING_SCRIPT: &str = r#"
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %found tile_sizes [2]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}"#;

fn printed(source: &str, pipeline: &str, generic: bool) -> String {
    let reply = run(&RunRequest { source: source.into(), pipeline: pipeline.into(), generic, ..RunRequest::default() });
    reply.output.unwrap_or_else(|| panic!("{:?} for\n{source}", reply.diagnostics))
}

/// One of integer arithmetic and branches, and one of loops over arrays.
fn programs(seed: u64) -> [String; 2] {
    [irlab_programs::module(seed, 100), irlab_programs::arrays::module(seed, 3)]
}

#[test]
fn printing_and_parsing_change_nothing_in_either_form() {
    for program in (0..20).flat_map(programs) {
        let custom = printed(&program, "", false);
        assert_eq!(printed(&custom, "", false), custom);
        assert_eq!(printed(&printed(&custom, "", true), "", false), custom);
    }
}

#[test]
fn every_pass_leaves_ir_that_reads_back() {
    for pass in irlab::passes().into_iter().filter(|pass| !pass.name.starts_with("tf-")) {
        for mut program in (0..6).flat_map(programs) {
            if pass.name == "transform-interpreter" {
                program += TILING_SCRIPT;
            }
            // Subscripts are written in a canonical order when they are read, so only the second text must stay.
            let result = printed(&printed(&program, &pass.name, false), "", false);
            assert_eq!(printed(&result, "", false), result, "{}", pass.name);
        }
    }
}

#[test]
fn each_lowering_leaves_none_of_the_ops_that_it_is_for() {
    const NAMED: [&str; 4] = ["linalg.add", "linalg.sub", "linalg.matmul", "linalg.transpose"];
    let lowerings: [(&str, &[&str]); 5] = [
        ("linalg-generalize-named-ops", &NAMED),
        ("convert-linalg-to-loops", &["linalg."]),
        ("convert-linalg-to-affine-loops", &["linalg."]),
        ("lower-affine", &["affine."]),
        ("convert-linalg-to-loops,lower-affine,convert-scf-to-cf,mem2reg", &["linalg.", "affine.", "scf.", "alloca"]),
    ];
    let programs: String =
        (0..8).map(|seed| format!("module {{\n{}}}\n", irlab_programs::arrays::module(seed, 3))).collect();
    for (pipeline, gone) in lowerings {
        let result = printed(&programs, pipeline, false);
        for name in gone {
            assert!(programs.contains(name) && !result.contains(name), "{name} after {pipeline}");
        }
    }
}

#[test]
fn simplifying_affine_ops_keeps_what_they_compute() {
    for seed in 0..40 {
        let program = irlab_programs::indices::function(seed);
        let lowered = ["lower-affine", "canonicalize,loop-invariant-code-motion,cse,lower-affine"]
            .map(|pipeline| RunRequest { source: printed(&program, pipeline, false), ..RunRequest::default() });
        for arguments in [["0", "1"], ["13", "-7"], ["-22", "5"]] {
            let [plain, simplified] = lowered.clone().map(|run| {
                let request = EvaluateRequest {
                    run,
                    function: "f".into(),
                    arguments: arguments.map(Into::into).into(),
                    ..Default::default()
                };
                irlab::evaluate(&request).runs.remove(0).results.expect("it runs to its end")
            });
            assert_eq!(plain, simplified, "{arguments:?} in\n{program}");
        }
    }
}
