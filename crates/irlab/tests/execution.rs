//! Whole programs compute the same after every pass.

use irlab::{Call, Options, Pipeline, RunRequest, Source};
use irlab_passes::{Anchor, Pass, Runner};
use irlab_programs::{arrays, buffers, chains, loops, nests, numeric, tensors};

fn check(text: &str, pipeline: &str, call: &Call) -> String {
    let source = Source::new("", text);
    let pipeline = Pipeline::parse_leniently(&irlab::context(), pipeline).unwrap();
    let options = Options { pipeline, ..Options::default() };
    let outcome = irlab::execute(&source, source.content(), &options, call, &mut []).outcome;
    outcome.output.unwrap_or_else(|| panic!("{:#?}\n{text}", outcome.diagnostics))
}

/// These refuse a program that is not ready for them, so they have a test of their own.
const BUFFERIZING: [&str; 5] = [
    "eliminate-empty-tensors",
    "one-shot-bufferize",
    "buffer-deallocation-pipeline",
    "ownership-based-buffer-deallocation",
    "convert-bufferization-to-memref",
];

/// A program runs again only once all of its ops are in the llvm dialect, so these have a test of their own too.
fn lowers_to_llvm(pass: &str) -> bool {
    pass.ends_with("-to-llvm")
}

/// Every other pass that is not TensorFlow's, in an order that depends on the seed.
fn shuffled_passes(seed: u64) -> String {
    let names = irlab::passes().into_iter().map(|pass| pass.name);
    let mut names: Vec<_> = names.filter(|name| !name.starts_with("tf")).collect();
    names.retain(|name| !BUFFERIZING.contains(&name.as_str()) && !lowers_to_llvm(name));
    // It needs a script.
    names.retain(|name| name != "transform-interpreter");
    names.extend(["canonicalize", "cse"].map(String::from));
    fastrand::Rng::with_seed(seed).shuffle(&mut names);
    names.join(",")
}

fn only_check(function: &str) -> Call {
    // An edge value may be the bound of a loop.
    let most_steps = Some(100_000);
    Call { function: Some(function.into()), most_steps, checks_passes: true, only_checks: true, ..Call::default() }
}

#[test]
fn passes_keep_what_programs_with_floats_and_aliases_compute() {
    let seeds = std::env::var("SEEDS").map_or(24, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (text, pipeline) = (numeric::module(seed), shuffled_passes(seed));
        let verdict = check(&text, &pipeline, &only_check("main"));
        assert!(
            verdict.starts_with("no difference on 1 input,") && !verdict.contains("could not"),
            "{seed}: {verdict}"
        );
        // With its own arguments the kernel also meets NaNs, infinities and both zeros.
        if seed % 8 == 0 {
            let verdict = check(&text, &pipeline, &only_check("kernel"));
            assert!(verdict.starts_with("no difference on 32 inputs"), "{seed}: {verdict}");
        }
    }
}

#[test]
fn bufferization_keeps_what_programs_compute() {
    let seeds = std::env::var("SEEDS").map_or(24, |count| count.parse().unwrap());
    for seed in 0..seeds {
        // The passes free the buffers themselves.
        let text = numeric::module(seed);
        let text = text.lines().filter(|line| !line.contains("memref.dealloc")).collect::<Vec<_>>().join("\n");
        let order = ["bottom-up", "top-down"][seed as usize % 2];
        let pipeline = format!(
            "lower-affine,eliminate-empty-tensors,empty-tensor-to-alloc-tensor,\
             one-shot-bufferize{{bufferize-function-boundaries allow-return-allocs-from-loops analysis-heuristic={order}}},\
             buffer-loop-hoisting,buffer-deallocation-pipeline,convert-bufferization-to-memref"
        );
        let verdict = check(&text, &pipeline, &only_check("main"));
        assert!(
            verdict.starts_with("no difference on 1 input,") && !verdict.contains("could not"),
            "{seed}: {verdict}"
        );
    }
}

#[test]
fn deallocation_frees_each_buffer_once_and_after_its_last_use() {
    let run = |text: &str, pipeline: &str| {
        let source = Source::new("", text);
        let pipeline = Pipeline::parse_leniently(&irlab::context(), pipeline).unwrap();
        let call = Call { function: Some("main".into()), ..Call::default() };
        irlab::execute(&source, source.content(), &Options { pipeline, ..Options::default() }, &call, &mut []).outcome
    };
    let pipelines = [
        "ownership-based-buffer-deallocation",
        "ownership-based-buffer-deallocation,bufferization-lower-deallocations",
        "ownership-based-buffer-deallocation,buffer-deallocation-simplification",
        "buffer-deallocation-pipeline",
    ];
    for seed in 0..std::env::var("SEEDS").map_or(24, |count| count.parse().unwrap()) {
        let text = buffers::module(seed);
        let leaking = run(&text, "");
        assert!(leaking.output.is_some() && !leaking.diagnostics.is_empty(), "{seed}: {:#?}", leaking.diagnostics);
        for pipeline in pipelines {
            let freeing = run(&text, pipeline);
            assert!(freeing.diagnostics.is_empty(), "{pipeline}, {seed}: {:#?}\n{text}", freeing.diagnostics);
            assert_eq!(freeing.output, leaking.output, "{pipeline}, {seed}");
        }
    }
}

#[test]
fn lowering_to_llvm_keeps_what_programs_compute() {
    for seed in 0..12 {
        let mut lowering: Vec<_> = irlab::passes().into_iter().map(|pass| pass.name).collect();
        lowering.retain(|name| lowers_to_llvm(name));
        fastrand::Rng::with_seed(seed).shuffle(&mut lowering);
        let pipeline = format!(
            "lower-affine,one-shot-bufferize{{bufferize-function-boundaries allow-return-allocs-from-loops}},\
             convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,{},\
             reconcile-unrealized-casts",
            lowering.join(",")
        );
        let verdict = check(&numeric::module(seed), &pipeline, &only_check("main"));
        assert!(
            verdict.starts_with("no difference on 1 input,") && !verdict.contains("could not"),
            "{seed}: {verdict}"
        );
    }
}

/// Lowers seeded programs of one dialect, of which no op may be left.
fn lowers_faithfully(dialect: &chains::Dialect, prefix: &str, pipeline: &str) {
    for seed in 0..2 {
        let text = chains::module(dialect, seed);
        let verdict = check(&text, pipeline, &Call { most_steps: None, ..only_check("main") });
        assert!(verdict.starts_with("no difference") && !verdict.contains("could not"), "{seed}: {verdict}");
        let passes = Pipeline::parse_leniently(&irlab::context(), pipeline).unwrap();
        let (source, job) =
            (Source::new("", &text), irlab::Job::new(Options { pipeline: passes, ..Options::default() }));
        let lowered = job.run(&source, source.content()).output.unwrap();
        assert!(!lowered.contains(prefix), "{seed}: {lowered}");
    }
}

#[test]
fn lowering_the_frameworks_keeps_what_programs_compute() {
    lowers_faithfully(&chains::STABLEHLO, "stablehlo.", "stablehlo-legalize-to-linalg");
    lowers_faithfully(&chains::STABLEHLO, "stablehlo.", "stablehlo-legalize-to-linalg{enable-primitive-ops}");
    for options in ["", "use-32-bit"] {
        let to_linalg = "tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor";
        let pipeline = format!("{to_linalg},tosa-to-arith{{include-apply-rescale {options}}},cse");
        lowers_faithfully(&chains::TOSA, "tosa.", &pipeline);
    }
}

#[test]
fn lowering_vectors_keeps_what_programs_compute() {
    for options in ["", "full-unroll"] {
        let to_branches = format!("convert-vector-to-scf{{{options}}},lower-affine,convert-scf-to-cf");
        let pipeline = format!("{to_branches},convert-vector-to-llvm,convert-to-llvm,reconcile-unrealized-casts");
        for seed in 0..2 {
            // A function's signature changes on the way, so only what it prints can be compared.
            let verdict = check(&chains::printing_vectors(seed), &pipeline, &only_check("start"));
            assert!(
                verdict.starts_with("no difference on 1 input,") && !verdict.contains("could not"),
                "{seed}: {verdict}"
            );
        }
    }
}

#[test]
fn passes_keep_what_programs_with_affine_indices_compute() {
    for seed in 0..3 {
        let verdict = check(&arrays::module(seed, 2), &shuffled_passes(seed), &only_check("f1"));
        assert!(verdict.starts_with("no difference"), "{seed}: {verdict}");
    }
}

/// Each pipeline keeps what the programs compute, and changes at least a third of them beyond what folding does.
fn check_on_programs(program: fn(u64) -> String, pipelines: &[&str]) {
    let seeds = std::env::var("SEEDS").map_or(12, |count| count.parse().unwrap());
    let printed = |text: &str, pipeline: &str| {
        let request = RunRequest { source: text.into(), pipeline: pipeline.into(), ..RunRequest::default() };
        irlab::run(&request).output
    };
    for pipeline in pipelines {
        let mut changed = 0;
        for seed in 0..seeds {
            let text = program(seed);
            let verdict = check(&text, pipeline, &only_check("main"));
            assert!(
                verdict.starts_with("no difference on 1 input,") && !verdict.contains("could not"),
                "{pipeline}, {seed}: {verdict}"
            );
            let tidy = printed(&text, "canonicalize,cse");
            changed += u64::from(printed(&text, &format!("{pipeline},canonicalize,cse")) != tidy);
        }
        assert!(changed * 3 >= seeds, "{pipeline} changes only {changed} of {seeds} programs");
    }
}

#[test]
fn loop_passes_keep_what_programs_with_dependences_compute() {
    let pipelines = [
        "affine-loop-unroll",
        "affine-loop-unroll{unroll-factor=-1 unroll-num-reps=2}",
        "affine-loop-unroll{unroll-factor=3 cleanup-unroll}",
        "affine-loop-tile{tile-size=2}",
        "affine-loop-tile{tile-sizes=3,2 separate},affine-loop-normalize{promote-single-iter}",
        "affine-loop-tile{cache-size=1}",
        "affine-loop-normalize",
        "affine-loop-invariant-code-motion",
        "affine-scalrep",
        "affine-parallelize{parallel-reductions},affine-loop-normalize",
        "scf-for-loop-peeling",
        "lower-affine,scf-for-loop-peeling{peel-front}",
        "scf-for-to-while",
        "convert-linalg-to-parallel-loops",
        "fold-memref-alias-ops",
    ];
    check_on_programs(loops::module, &pipelines);
}

#[test]
fn loop_fusion_keeps_what_programs_compute() {
    let pipelines = ["affine-loop-fusion", "affine-loop-fusion{maximal}", "affine-loop-fusion{mode=producer}"];
    check_on_programs(nests::module, &pipelines);
}

#[test]
fn a_loop_that_is_made_parallel_may_run_backwards() {
    for seed in 0..24 {
        let request =
            RunRequest { source: loops::module(seed), pipeline: "affine-parallelize".into(), ..RunRequest::default() };
        let parallel = irlab::run(&request).output.unwrap();
        let main = Call { function: Some("main".into()), ..Call::default() };
        assert_eq!(check(&loops::reversed(&parallel), "", &main), check(&request.source, "", &main), "{seed}");
    }
}

#[test]
fn tiling_and_fusion_keep_what_programs_on_tensors_compute() {
    let pipelines = [
        "convert-elementwise-to-linalg",
        "convert-elementwise-to-linalg,linalg-generalize-named-ops,linalg-fuse-elementwise-ops",
        "linalg-fuse-elementwise-ops",
        "transform-interpreter",
        "transform-interpreter,scf-forall-to-for,scf-for-loop-peeling",
    ];
    check_on_programs(tensors::module, &pipelines);
}

/// Takes every division by two for a shift, which is wrong for a signed one of an odd negative number.
static HALVE: Pass = Pass {
    name: "halve",
    class: "Halve",
    description: "",
    anchor: Anchor::Any,
    options: &[],
    run: |Runner { rw, .. }, root, _| {
        for op in rw.pre_order(root) {
            if rw.op_name(op).starts_with("arith.div") {
                let (dividend, one) =
                    (rw.operand(op, 0), rw.result(rw.first_op(rw.parent_block(op).unwrap()).unwrap()));
                let shift = if rw.is(op, "arith.divui") { "arith.shrui" } else { "arith.shrsi" };
                rw.insert_before(op);
                let half = rw.build(shift, rw.loc(op), &[dividend, one], rw.type_of(one));
                rw.replace(op, &[half]);
                rw.report(op, "halve", "x / 2 is x >> 1");
            }
        }
        Ok(())
    },
};

#[test]
fn a_wrong_rewrite_is_found_with_the_arguments_that_show_it() {
    let text = "func.func @main(%x: i8, %m: memref<2xi8>) -> i8 {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %unsigned = arith.divui %x, %two : i8
  %signed = arith.divsi %x, %two : i8
  %last = arith.constant 1 : index
  memref.store %signed, %m[%last] : memref<2xi8>
  return %unsigned : i8
}";
    let (source, cx) = (Source::new("", text), irlab::context());
    let mut pipeline = Pipeline::parse_leniently(&cx, "symbol-dce").unwrap();
    pipeline.add_flag(&cx, &HALVE, "").unwrap();
    let call = Call { arguments: vec!["-7".into(), "0".into()], ..only_check("main") };
    let outcome =
        irlab::execute(&source, source.content(), &Options { pipeline, ..Options::default() }, &call, &mut []).outcome;
    let error = &outcome.diagnostics[0];
    assert_eq!(error.message, "after pass 2, 'halve', @main(-7, [0, 0]) leaves -4 in place of -3 at [1] in argument 2");
    assert_eq!(
        error.notes[0].message,
        "the first rewrite that changes it is 'halve', of this 'arith.divsi': x / 2 is x >> 1"
    );
    assert_eq!(error.notes[0].place.as_ref().unwrap().line, 5);
}
