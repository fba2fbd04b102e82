//! Pipelines through the library: their text, what a listener hears, and programs that are very long.

use irlab::*;

const DOUBLED: &str = "func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %one = arith.muli %same, %x : i32
  %two = arith.muli %x, %x : i32
  %sum = arith.addi %one, %two : i32
  return %sum : i32
}";

fn run_on(source: &str, pipeline: &str) -> RunReply {
    run(&RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() })
}

#[test]
fn the_page_takes_any_way_of_writing_a_pipeline() {
    for (text, nested) in [
        ("", ""),
        (" builtin.module( ) ", ""),
        ("canonicalize, cse,", "builtin.module(canonicalize,cse)"),
        ("builtin.module(canonicalize{ top-down=false })", "builtin.module(canonicalize{top-down=false})"),
        ("func.func(cse), func.func(sccp), inline", "builtin.module(func.func(cse,sccp),inline)"),
        ("inline{default-pipeline='cse, sccp'}", "builtin.module(inline{default-pipeline='cse, sccp'})"),
    ] {
        let reply = run_on(DOUBLED, text);
        assert_eq!((reply.pipeline_error, reply.nested_pipeline.as_str()), (None, nested));
    }
    let reply = run_on(DOUBLED, "canonicalize,cse");
    assert_eq!((reply.ops_before, reply.ops_after), (7, 4));
}

#[test]
fn a_pipeline_error_marks_its_cause() {
    for (text, rule, marked) in [
        ("cse, canonicalise", "pipeline.unknown-pass", "canonicalise"),
        ("cse, größe", "pipeline.unknown-pass", "größe"),
        ("canonicalize{top-down=maybe}", "pipeline.option", "top-down=maybe"),
        ("cse{fast}", "pipeline.option", "fast"),
        ("inline{default-pipeline=nothing}", "pipeline.option", "default-pipeline=nothing"),
        ("cse{", "pipeline.syntax", "{"),
        ("cse)", "pipeline.syntax", ")"),
        ("func.func(cse", "pipeline.syntax", ""),
        ("func.func(cse) é", "pipeline.syntax", "é"),
        (&"any(".repeat(10_000), "pipeline.syntax", "a"),
    ] {
        let reply = run_on(DOUBLED, text);
        let error = reply.pipeline_error.unwrap();
        let place = error.place.unwrap();
        assert_eq!((error.rule.as_str(), &text[place.start as usize..place.end as usize]), (rule, marked));
        assert_eq!(reply.output, None);
    }
}

#[derive(Default)]
struct Log(Vec<String>);

impl Listener for Log {
    fn pass_started(&mut self, _: &Ir, run: PassRun) {
        self.0.push(format!("step {}: {}", run.step, run.pass.name));
    }

    fn changed(&mut self, ir: &Ir, change: Change) {
        if let Change::Erased(op) = change {
            self.0.push(format!("erased {}", ir.op_name(op)));
        }
    }

    fn rewritten(&mut self, _: &Ir, rewrite: Rewrite) {
        self.0.push(rewrite.says.into());
    }
}

#[test]
fn a_listener_hears_each_rewrite_after_its_changes() {
    let pipeline = Pipeline::parse(&context(), "builtin.module(func.func(canonicalize),cse)").unwrap();
    let (source, mut log) = (Source::new("test", DOUBLED), Log::default());
    Job::new(Options { pipeline, ..Options::default() }).run_with(&source, source.content(), &mut [&mut log]);
    assert_eq!(
        log.0,
        [
            "step 0: canonicalize",
            "erased arith.addi",
            "x + 0 is x",
            "erased arith.constant",
            "nothing uses it, and it has no effect",
            "step 1: cse",
            "an equal op has already run, so its results are used",
            "erased arith.muli",
            "an equal op has taken its place",
        ]
    );
}

#[test]
fn long_chains_need_no_deep_stack() {
    const LENGTH: usize = 3000;
    let block = |n| format!("^b{n}(%x{n}: i32):\n%y{n} = arith.muli %x{n}, %a : i32\ncf.br ^b{}(%y{n} : i32)\n", n + 1);
    let blocks: String = (0..LENGTH).rev().map(block).collect();
    let function = |n, body: &str| format!("func.func private @f{n}(%a: i32) -> i32 {{\n{body}\nreturn %r : i32\n}}\n");
    let call = |n| format!("%r = func.call @f{n}(%a) : (i32) -> i32");
    let mut source: String = (0..LENGTH).map(|n| function(n, &call(n + 1))).collect();
    source += &function(LENGTH, &format!("cf.br ^b0(%a : i32)\n{blocks}^b{LENGTH}(%r: i32):"));
    let source = source.replacen("private", "", 1).replacen(&call(LENGTH), "%r = arith.addi %a, %a : i32", 1).replacen(
        &format!("private @f{LENGTH}("),
        &format!("@f{LENGTH}("),
        1,
    );
    let on_small_stack = std::thread::Builder::new().stack_size(512 << 10);
    let job = move || run_on(&source, "cse,sccp,symbol-dce,control-flow-sink,inline,canonicalize");
    let reply = on_small_stack.spawn(job).unwrap().join().unwrap();
    assert_eq!(reply.ops_after as usize, 3 + LENGTH + 2);
}

/// A function of `%c` and `%x` whose body has each of the `parts` `count` times, with `N` for 0, 1, 2 and so on.
fn repeating(count: usize, parts: &[&str]) -> String {
    let mut body = String::new();
    for part in parts {
        let times = if part.contains('N') { count } else { 1 };
        body.extend((0..times).map(|number| part.replace('N', &number.to_string()) + "\n"));
    }
    format!("func.func private @use(index)\nfunc.func @f(%c: i1, %x: index) {{\n{body}return\n}}")
}

fn assert_becomes(source: &str, pipeline: &str, expected: &str) {
    assert_eq!(run_on(source, pipeline).output.unwrap(), run_on(expected, "").output.unwrap());
}

#[test]
fn a_long_row_of_ifs_becomes_one() {
    let (negation, call) =
        ("%true = arith.constant true %not = arith.xori %c, %true : i1", "func.call @use(%x) : (index) -> ()");
    let pair =
        format!("scf.if %c {{ %aN = index.add %x, %x func.call @use(%aN) : (index) -> () }} scf.if %not {{ {call} }}");
    let merged = [
        "scf.if %c {",
        "%aN = index.add %x, %x func.call @use(%aN) : (index) -> ()",
        "} else {",
        &format!("{call} // N"),
        "}",
    ];
    for pipeline in ["canonicalize", "canonicalize{top-down=false}"] {
        assert_becomes(&repeating(100, &[negation, &pair]), pipeline, &repeating(100, &merged));
    }
}

#[test]
fn many_variables_meet_in_one_block() {
    const COUNT: usize = 300;
    let source = [
        "%vN = memref.alloca() : memref<index> memref.store %x, %vN[] : memref<index>",
        "cf.cond_br %c, ^set, ^join ^set:",
        "%newN = index.constant N memref.store %newN, %vN[] : memref<index>",
        "cf.br ^join ^join:",
        "%readN = memref.load %vN[] : memref<index> func.call @use(%readN) : (index) -> ()",
    ];
    let list =
        |item: &str| (0..COUNT).map(|number| item.replace('N', &number.to_string())).collect::<Vec<_>>().join(", ");
    let expected = [
        &format!("cf.cond_br %c, ^set, ^join({} : {}) ^set:", list("%x"), list("index")),
        "%newN = index.constant N",
        &format!("cf.br ^join({} : {}) ^join({}):", list("%newN"), list("index"), list("%readN: index")),
        "func.call @use(%readN) : (index) -> ()",
    ];
    assert_becomes(&repeating(COUNT, &source), "mem2reg", &repeating(COUNT, &expected));
}

#[test]
fn a_long_chain_of_affine_indices_is_checked_to_its_start() {
    let step =
        |n: usize| format!("%v{} = arith.muli %v{n}, %x : index affine.store %x, %m[%v{n}] : memref<4xindex>\n", n + 1);
    let chain: String = (1..200).map(step).collect();
    for (start, is_valid) in [("%x", true), ("%i", false)] {
        let head = format!(
            "%m = memref.alloc() : memref<4xindex> affine.for %i = 0 to 4 {{ %v1 = arith.addi {start}, %x : index"
        );
        assert_eq!(run_on(&repeating(1, &[&head, &chain, "}"]), "").diagnostics.is_empty(), is_valid);
    }
}
