//! What is timed.

use std::hint::black_box;

use irlab::navigation::{GraphKind, GraphRequest, Units};
use irlab::*;
use irlab_programs::{definitions, shapes};
use irlab_web_model::state::State;
use irlab_web_model::{examples, packed};

use crate::editor::open_edit_and_hover;

pub struct Case {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the table reads it"))]
    pub name: String,
    /// A text of about this many lines.
    pub input: Box<dyn Fn(usize) -> String>,
    pub work: Work,
}

#[derive(Clone)]
pub enum Work {
    /// Parse, verify, run this pipeline and print, as the command does.
    Command(String),
    /// The same without passes, on the bytecode that the real tool makes of the input.
    Bytecode,
    /// Something that only irlab does.
    Feature(Feature),
}

type Feature = fn(RunRequest);
type Shape = (&'static str, fn(usize) -> String);

const FUNCTIONS: Shape = ("functions", |lines| irlab_programs::module(1, lines));
const ONE_BLOCK: Shape = ("one block", shapes::one_block);
const MANY_BLOCKS: Shape = ("many blocks", shapes::many_blocks);
const MANY_USES: Shape = ("many uses", shapes::many_uses);
const MANY_CALLS: Shape = ("many calls", shapes::many_calls);
const ONE_LINE: Shape = ("one line", shapes::one_line);
const MANY_ERRORS: Shape = ("many errors", shapes::many_errors);
const VALID: [Shape; 6] = [FUNCTIONS, ONE_BLOCK, MANY_BLOCKS, MANY_USES, MANY_CALLS, ONE_LINE];

/// The passes that do something on any program.
const GENERAL_PASSES: [&str; 6] = ["canonicalize", "cse", "sccp", "inline", "symbol-dce", "control-flow-sink"];

const LOOPS: Shape = ("loops", |lines| shapes::tiled(&irlab_programs::loops::module(1), lines));
const LONG_LOOP: Shape = ("one long loop", irlab_programs::loops::long_body);
const TENSOR_CHAIN: Shape = ("tensor chain", irlab_programs::tensors::chain);
const TABLEGEN: Shape = ("TableGen", definitions::tablegen);
/// The limit of their size is about 6,000 such lines.
const OPDEF: Shape = ("op definitions, a fortieth as many lines", |lines| definitions::opdef(lines / 40));
const OWN_OPS: Shape = ("a chain of own ops", |lines| definitions::chain(OWN_KINDS, lines));
const OWN_KINDS: usize = 25;
const FUSING: &str = "convert-elementwise-to-linalg,linalg-fuse-elementwise-ops";

const LOOP_PASSES: [&str; 10] = [
    "affine-loop-unroll",
    "affine-loop-tile",
    "affine-loop-normalize",
    "affine-loop-invariant-code-motion",
    "affine-scalrep",
    "affine-parallelize",
    "scf-for-loop-peeling",
    "scf-for-to-while",
    "convert-linalg-to-parallel-loops",
    "fold-memref-alias-ops",
];

/// For each dialect family, a word that its examples have.
const FAMILIES: [&str; 10] =
    ["tensor.", "memref.", "affine.", "linalg.", "vector.", "llvm.", "gpu.", "tosa.", "\"tf.", "stablehlo."];

fn on_shape((shape, input): Shape, what: &str, work: Work) -> Case {
    Case { name: format!("{what}: {shape}"), input: Box::new(input), work }
}

fn on_text(text: String, name: String, pipeline: &str) -> Case {
    Case { name, input: Box::new(move |lines| shapes::tiled(&text, lines)), work: Work::Command(pipeline.into()) }
}

pub fn all() -> Vec<Case> {
    let command =
        |shape, pass: &str| on_shape(shape, if pass.is_empty() { "print" } else { pass }, Work::Command(pass.into()));
    let mut cases: Vec<_> = VALID.map(|shape| command(shape, "")).into();
    for word in FAMILIES {
        let valid = examples::all().filter(|it| it.source.contains(word) && it.errors().next().is_none());
        let text = valid.map(|example| example.source).max_by_key(|text| text.matches(word).count());
        cases.extend(text.map(|text| on_text(text.into(), format!("print: {}", word.trim_matches(['"', '.'])), "")));
    }
    for PassInfo { name, .. } in passes() {
        let example = examples::for_pass(&name).expect("each pass has an example");
        // A pass for the user's own dialect is timed with the features below.
        if example.dialect.is_empty() {
            cases.push(on_text(example.source.into(), format!("{name}: its example"), &name));
        }
    }
    for pass in GENERAL_PASSES {
        let calls: Shape = if pass == "inline" { ("call tree", shapes::call_tree) } else { MANY_CALLS };
        cases.extend([FUNCTIONS, ONE_BLOCK, MANY_BLOCKS, MANY_USES, calls].map(|shape| command(shape, pass)));
    }
    cases.extend(
        ["convert-scf-to-cf", "loop-invariant-code-motion", "func.func(canonicalize,cse)"]
            .map(|pass| command(FUNCTIONS, pass)),
    );
    cases.extend(LOOP_PASSES.map(|pass| command(LOOPS, pass)));
    cases.extend(["affine-scalrep", "affine-parallelize"].map(|pass| command(LONG_LOOP, pass)));
    cases.extend(["convert-elementwise-to-linalg", FUSING].map(|pass| command(TENSOR_CHAIN, pass)));
    let rewritten: [Shape; 3] = [
        ("adjacent ifs", shapes::adjacent_ifs),
        ("affine chain", shapes::affine_chain),
        ("many globals", shapes::many_globals),
    ];
    cases.extend(rewritten.map(|shape| command(shape, "canonicalize")));
    let features: [(&str, Feature, &[Shape]); 18] = [
        ("recovery", |request| _ = black_box(run(&request)), &[MANY_ERRORS]),
        ("fixes", |run| _ = black_box(explain(&ExplainRequest { run, diagnostic: 1 })), &[MANY_ERRORS]),
        ("diff", diff, &VALID[..3]),
        (
            "hover",
            |request| navigate(request, |text, at| _ = black_box(text.hover(at))),
            &[FUNCTIONS, MANY_USES, ONE_LINE, MANY_ERRORS],
        ),
        ("completion", |request| navigate(request, |text, at| _ = black_box(text.complete(at, true))), &VALID[..3]),
        ("control graph", |request| graph(request, GraphKind::Control), &[MANY_BLOCKS]),
        ("data graph", |request| graph(request, GraphKind::Data), &[ONE_BLOCK, MANY_USES]),
        ("call graph", |request| graph(request, GraphKind::Calls), &[MANY_CALLS]),
        ("shrink", shrink, &VALID[..3]),
        ("find a pipeline", |run| assert!(find_pipeline(&run, Destination::Llvm).is_ok()), &[FUNCTIONS, LOOPS]),
        ("check every step", check_steps, &[ONE_BLOCK]),
        ("a run and ten edits", edit, &[FUNCTIONS]),
        ("link", link, &[FUNCTIONS, ONE_LINE]),
        ("load", |request| _ = black_box(loaded(&request.source)), &[TABLEGEN, OPDEF]),
        ("TableGen's rules", |request| rewrite(&definitions::tablegen(40 * OWN_KINDS), &request), &[OWN_OPS]),
        ("own patterns", |request| rewrite(&definitions::opdef(20 * OWN_KINDS), &request), &[OWN_OPS]),
        ("language server, open and hover", |request| open_edit_and_hover(&request.source, 0), &VALID[..2]),
        ("language server, five edits", |request| open_edit_and_hover(&request.source, 5), &[FUNCTIONS]),
    ];
    for (what, work, shapes) in features {
        cases.extend(shapes.iter().map(|&shape| on_shape(shape, what, Work::Feature(work))));
    }
    cases.extend(VALID[..3].iter().map(|&shape| on_shape(shape, "bytecode", Work::Bytecode)));
    // Each line stands for ten products, so 200,000 lines are about a 128x128 matmul.
    let matmul: Shape =
        ("matmul as loops", |lines| irlab_programs::numeric::matmul((10.5 * lines as f64).cbrt() as usize));
    cases.push(on_shape(matmul, "run", Work::Feature(run_main)));
    cases
}

impl Work {
    pub fn run(&self, input: Vec<u8>) {
        let text = |input| String::from_utf8(input).expect("only bytecode is not text");
        match self {
            Self::Feature(feature) => feature(RunRequest { source: text(input), ..RunRequest::default() }),
            Self::Command(pipeline) => {
                command(&text(input), Options { pipeline: parsed(pipeline), ..Options::default() })
            }
            Self::Bytecode => {
                let generic =
                    bytecode_to_generic(&input, &UserDialect::default()).unwrap_or_else(|why| panic!("{why}"));
                command(&generic, Options::default());
            }
        }
    }
}

fn command(text: &str, options: Options) {
    let source = Source::new("", text);
    let outcome = Job::new(options).run(&source, source.content());
    assert!(outcome.output.is_some(), "{}", outcome.diagnostics[0].message);
}

fn loaded(definitions: &str) -> UserDialect {
    let (dialect, problems) = UserDialect::load_text(definitions);
    assert!(problems.is_empty(), "{}", problems[0].diagnostic.message);
    dialect.expect("it has no problems")
}

fn rewrite(definitions: &str, request: &RunRequest) {
    let (dialect, pipeline) = (loaded(definitions), parsed("canonicalize"));
    command(&request.source, Options { dialect, pipeline, ..Options::default() });
}

pub fn parsed(pipeline: &str) -> Pipeline {
    Pipeline::parse_leniently(&context(), pipeline).unwrap_or_else(|error| panic!("{}", error.message))
}

pub fn run_main(request: RunRequest) {
    let (source, call) = (Source::new("", &request.source), Call { seed: Some(1), ..Call::default() });
    assert!(execute(&source, source.content(), &Options::default(), &call, &mut []).outcome.output.is_some());
}

fn diff(request: RunRequest) {
    let request = RunRequest { pipeline: "canonicalize,cse".into(), ..request };
    assert!(timeline(&request, View { diff: true, ..View::default() }).frame.is_some());
}

/// To a slip in the middle of the text.
fn shrink(mut run: RunRequest) {
    let at = run.source[..run.source.len() / 2].rfind("arith.muli").expect("each shape has products");
    run.source.replace_range(at..at + "arith.muli".len(), "arith.mulf");
    let found = irlab::shrink(&ShrinkRequest { run, ..ShrinkRequest::default() });
    assert!(found.is_ok_and(|found| found.source.is_some_and(|text| text.lines().count() <= 8)));
}

fn check_steps(run: RunRequest) {
    let run = RunRequest { pipeline: "canonicalize,cse".into(), ..run };
    assert!(check_passes(&EvaluateRequest { run, ..EvaluateRequest::default() }).has_compared);
}

/// Each adds an op to the function in the middle of the text.
fn edit(mut request: RunRequest) {
    let at = request.source[..request.source.len() / 2].rfind("  return").expect("a function ends there");
    let mut session = Session::default();
    for number in 0..=10 {
        request.source.insert_str(at, &format!("  %new{number} = arith.constant {number} : i8\n"));
        assert!(session.run(&request).output.is_some());
    }
}

/// Asks about the last operand of an op in the middle of the text.
fn navigate(request: RunRequest, ask: impl Fn(&Navigator, u32)) {
    let middle = &request.source[..request.source.len() / 2];
    let at = middle.rfind(", %").map_or_else(|| middle.rfind('%').unwrap_or(0) + 1, |comma| comma + 3);
    ask(&Navigator::new(request, Units::Utf16), at as u32);
}

fn graph(request: RunRequest, kind: GraphKind) {
    navigate(request, |text, at| assert!(text.graph(GraphRequest { kind, at, dominators: true }).is_some()));
}

fn link(request: RunRequest) {
    let link = packed::pack(&State { source: request.source.into(), ..State::default() });
    assert!(link.is_some_and(|link| packed::unpack(&link).is_ok()));
}
