//! What a session keeps never shows in an answer.

use irlab::*;

const DIALECT: &str = "dialect toy\nop zero -> (r: I32): Pure\n  format attr-dict";

const TEXTS: [&str; 6] = [
    "%z = toy.zero\n%s = arith.addi %z, %z : i32\n",
    "func.func @f(%x: i32) -> i64 {\n  %y = arith.adi %x, %x : i32\n  return %x : i32\n}",
    "// expected-error@+1 {{out of range}}\n%c = arith.constant 300 : i8\n// -----\n%c = arith.constant 3 : i8",
    "func @f(%x: i32) -> i32 {\n  %y = addi %x, %x : i32\n  return %x : i32\n}",
    "%a = arith.constant dense_resource<__elided__> : tensor<2xi8>\n\"a.b\"() {d = distinct[0]<1>} : () -> ()",
    "func.func @f(%x: i32) -> i32 {\n  %c = arith.constant 0 : i32\n  %y = arith.addi %x, %c : i32\n  return %y : i32\n}",
];

const PIPELINES: [&str; 6] =
    ["", "cse", "canonicalize,cse", "inline,symbol-dce", "canonicalise", "func.func(symbol-dce)"];

/// Changes one field, as a user does between two requests.
fn edit(request: &mut RunRequest, rng: &mut fastrand::Rng) {
    match rng.u8(..6) {
        0 => request.source = rng.choice(TEXTS).unwrap().into(),
        1 => request.source = irlab_programs::module(rng.u64(..), 30),
        2 => request.pipeline = rng.choice(PIPELINES).unwrap().into(),
        3 => request.generic = rng.bool(),
        4 => request.edition = rng.choice([None, Some(Edition::Current), Some(Edition::Classic)]).unwrap(),
        _ => request.dialect = rng.choice(["", DIALECT, "dialect toy\nop zero: Puer"]).unwrap().into(),
    }
}

/// The answer to the question that `seed` picks.
fn answer(session: &mut Session, run: &RunRequest, seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut sometimes = || rng.bool().then(|| rng.u32(..3));
    let view = View { step: sometimes(), rewrite: sometimes(), diff: rng.bool() };
    match rng.u8(..7) {
        0 | 1 => format!("{:?}", session.run(run)),
        2 => format!("{:?}", session.explain(&ExplainRequest { run: run.clone(), diagnostic: rng.u32(..2) })),
        3 => format!("{:?}", session.timeline(run, view)),
        4 => format!("{:?}", [Pointer::Input(2), Pointer::Output(3)].map(|at| session.lineage(run, view, at))),
        5 => format!("{:?}", session.passes_that_change(run)),
        _ => format!("{:?}", session.evaluate(&EvaluateRequest { run: run.clone(), ..Default::default() })),
    }
}

#[test]
fn an_answer_does_not_depend_on_the_earlier_requests() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut session, mut request) = (Session::default(), RunRequest::default());
    for seed in 0..600 {
        if rng.bool() {
            edit(&mut request, &mut rng);
        }
        let fresh = answer(&mut Session::default(), &request, seed);
        assert_eq!(answer(&mut session, &request, seed), fresh, "{request:?}");
    }
}

#[test]
fn listeners_hear_a_run_that_has_been_made_before() {
    struct Passes(usize);
    impl Listener for Passes {
        fn pass_started(&mut self, _: &Ir, _: PassRun) {
            self.0 += 1;
        }
    }
    let request = RunRequest { source: TEXTS[5].into(), pipeline: "canonicalize,cse".into(), ..Default::default() };
    let (mut session, mut passes) = (Session::default(), Passes(0));
    for _ in 0..3 {
        assert_eq!(session.run_with(&request, &mut [&mut passes]).ops_after, 2);
    }
    assert_eq!(passes.0, 6);
}

/// Whether it has heard of a whole run.
struct Heard(bool);

impl Listener for Heard {
    fn pipeline_started(&mut self, _: &Ir, _: Op) {
        self.0 = true;
    }
}

#[test]
fn running_only_the_edited_function_gives_the_result_of_the_whole_text() {
    let edits = [
        ("arith.addi", "arith.muli"),
        ("arith.constant 1 ", "arith.constant 0 "),
        ("  return", "  %new = arith.constant 7 : i8\n  return"),
        ("  return", "  // é\n  return"),
        ("  return", "  %far = func.call @f3(%left, %left) : (i32, i32) -> i32\n  return"),
        ("  return", "  %far = func.call @f3(%left) : (i32) -> i32\n  return"),
        ("  return", "  %map = affine.apply affine_map<() -> (5)>()\n  return"),
        ("  return", "  return %left : i32\n}\nfunc.func @f2(%left: i32) -> i32 {\n  return"),
        (") -> i32 {\n", ") -> i32 attributes {flag} {\n"),
        ("func.func @f", "func.func @g"),
        ("arith.", "other."),
    ];
    let (mut rng, mut shortcuts) = (fastrand::Rng::with_seed(1), 0);
    for pipeline in ["", "canonicalize,cse", "inline"] {
        let mut session = Session::default();
        let mut request =
            RunRequest { source: irlab_programs::module(1, 3_000), pipeline: pipeline.into(), ..Default::default() };
        session.run(&request);
        for (from, to) in edits.into_iter().take(if pipeline == "inline" { 1 } else { edits.len() }) {
            let (at, _) = rng.choice(request.source.match_indices(from).collect::<Vec<_>>()).unwrap();
            let mut edited = request.clone();
            edited.source.replace_range(at..at + from.len(), to);
            let mut heard = Heard(false);
            let reply = session.rerun(&edited, &mut [&mut heard]);
            assert!(reply == run(&edited), "{pipeline}: {to}");
            if reply.diagnostics.is_empty() && reply.unchecked.is_empty() {
                shortcuts += usize::from(!heard.0);
                request = edited;
            }
        }
    }
    assert!(shortcuts >= 10, "{shortcuts}");
}
