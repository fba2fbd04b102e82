use irlab::{EvaluateRequest, Evaluation, RunRequest};

fn evaluate(source: &str, pipeline: &str, arguments: &str) -> Evaluation {
    let run = RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() };
    irlab::evaluate(&EvaluateRequest {
        run,
        function: "f".into(),
        arguments: arguments.split(',').map(Into::into).collect(),
        ..Default::default()
    })
}

/// The results, or what was said instead.
fn call(source: &str, arguments: &str) -> String {
    let Evaluation { mut runs, remark, .. } = evaluate(source, "", arguments);
    runs.pop().and_then(|run| run.remark.or(run.results)).or(remark).unwrap()
}

/// `op` uses `%a` and `%b`.
fn one_op(op: &str, from: &str, to: &str, arguments: &str) -> String {
    call(&format!("func.func @f(%a: {from}, %b: {from}) -> {to} {{\n%r = {op}\nreturn %r : {to}\n}}"), arguments)
}

#[test]
fn ops_compute_their_results() {
    for (op, from, to, arguments, result) in [
        ("arith.addi %a, %b : i8", "i8", "i8", "100, 100", "-56"),
        ("arith.divui %a, %b : i8", "i8", "i8", "0xFF, 2", "127"),
        ("arith.floordivsi %a, %b : i32", "i32", "i32", "-7, 2", "-4"),
        ("arith.ceildivsi %a, %b : i8", "i8", "i8", "-128, 3", "-42"),
        ("arith.muli %a, %b : i128", "i128", "i128", "4294967296, 4294967296", "18446744073709551616"),
        ("arith.cmpi ult, %a, %b : i8", "i8", "i1", "-1, 1", "false"),
        ("arith.addf %a, %b : f32", "f32", "f32", "0.1, 0.2", "0.3"),
        ("arith.addf %a, %b : f64", "f64", "f64", "0.1, 0.2", "0.30000000000000004"),
        ("arith.divf %a, %b : f16", "f16", "f16", "-1, 0", "-inf"),
        ("arith.maxnumf %a, %b : f32", "f32", "f32", "nan, 2", "2.0"),
        ("arith.cmpf une, %a, %b : f32", "f32", "i1", "nan, nan", "true"),
        ("arith.truncf %a downward : f64 to f32", "f64", "f32", "0.1", "0.099999994"),
        ("arith.bitcast %a : f32 to i32", "f32", "i32", "1", "1065353216"),
        ("math.sqrt %a : f32", "f32", "f32", "-1", "nan"),
        ("math.ipowi %a, %b : i32", "i32", "i32", "3, 4", "81"),
        ("math.ctlz %a : i32", "i32", "i32", "1", "31"),
        ("index.shl %a, %b", "index", "index", "1, 40", "1099511627776"),
    ] {
        assert_eq!(one_op(op, from, to, arguments), result, "{op}");
    }
}

#[test]
fn poison_and_undefined_behaviour_are_reported() {
    for (op, from, to, arguments, words) in [
        (
            "arith.addi %a, %b overflow<nsw> : i8",
            "i8",
            "i8",
            "100, 100",
            "Poison, since `arith.addi` on line 2 is marked `nsw`",
        ),
        ("arith.subi %a, %b overflow<nuw> : i8", "i8", "i8", "1, 2", "`nuw`"),
        ("arith.trunci %a overflow<nsw> : i16 to i8", "i16", "i8", "200", "`nsw`"),
        ("arith.shli %a, %b : i8", "i8", "i8", "1, 8", "shifts by the width"),
        ("arith.divsi %a, %b exact : i8", "i8", "i8", "7, 2", "leaves a remainder"),
        ("arith.fptoui %a : f32 to i8", "f32", "i8", "256", "does not fit"),
        ("arith.addf %a, %b fastmath<ninf> : f32", "f32", "f32", "3e38, 3e38", "`ninf`"),
        (
            "arith.remui %a, %b : i8",
            "i8",
            "i8",
            "1, 0",
            "Undefined behaviour: `arith.remui` on line 2 divides by zero.",
        ),
        ("arith.divsi %a, %b : i8", "i8", "i8", "-128, -1", "overflows"),
        ("arith.remsi %a, %b : i8", "i8", "i8", "-128, -1", "overflows"),
    ] {
        let said = one_op(op, from, to, arguments);
        assert!(said.contains(words), "{op}: {said}");
    }
    let with_poison = |op: &str| {
        call(&format!("func.func @f(%c: i1) -> i1 {{\n%p = ub.poison : i1\n{op}\nreturn %r : i1\n}}"), "true")
    };
    assert_eq!(with_poison("%r = arith.select %c, %c, %p : i1"), "true");
    assert_eq!(with_poison("%r = arith.xori %p, %p : i1"), "Poison, since `ub.poison` on line 2 makes it.");
    assert!(with_poison("%r = arith.divui %c, %p : i1").contains("divides by poison"));
    assert!(with_poison("cf.cond_br %p, ^b(%c : i1), ^b(%c : i1)\n^b(%r: i1):").contains("branches on poison"));
}

const CONTROL: &str = "func.func @f(%n: index) -> (index, index, index, index, index) {
  %c0 = index.constant 0
  %c1 = index.constant 1
  %c2 = index.constant 2
  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%n, %n) step (%c1, %c2) init (%c1) -> index {
    %p = index.mul %i, %j
    scf.reduce(%p : index) {
    ^bb0(%x: index, %y: index):
      %s = index.add %x, %y
      scf.reduce.return %s : index
    }
  }
  %power = scf.while (%x = %c1) : (index) -> index {
    %less = index.cmp slt(%x, %n)
    scf.condition(%less) %x : index
  } do {
  ^bb0(%y: index):
    %twice = index.mul %y, %c2
    scf.yield %twice : index
  }
  %case = scf.index_switch %n -> index
  case 5 { scf.yield %c2 : index }
  default { scf.yield %c0 : index }
  %g = func.constant @fibonacci : (index) -> index
  %fibonacci = func.call_indirect %g(%n) : (index) -> index
  %flag = index.casts %n : index to i8
  cf.switch %flag : i8, [default: ^end(%c0 : index), 4: ^end(%c1 : index), 5: ^end(%n : index)]
^end(%chosen: index):
  return %sum, %power, %case, %fibonacci, %chosen : index, index, index, index, index
}
func.func private @fibonacci(%n: index) -> index {
  %c1 = index.constant 1
  %more = index.cmp sgt(%n, %c1)
  %r = scf.if %more -> index {
    %m = index.sub %n, %c1
    %a = func.call @fibonacci(%m) : (index) -> index
    %k = index.sub %m, %c1
    %b = func.call @fibonacci(%k) : (index) -> index
    %s = index.add %a, %b
    scf.yield %s : index
  } else {
    scf.yield %n : index
  }
  return %r : index
}";

#[test]
fn loops_branches_and_recursion_run_before_and_after_lowering() {
    for (argument, results) in [("5", "41, 8, 2, 5, 5"), ("0", "1, 1, 0, 0, 0"), ("10", "1126, 16, 0, 55, 0")] {
        let evaluation = evaluate(CONTROL, "convert-scf-to-cf,canonicalize", argument);
        assert_eq!(evaluation.runs.iter().map(|run| run.results.as_deref()).collect::<Vec<_>>(), [Some(results); 2]);
        assert_eq!((evaluation.remark, evaluation.parameters), (None, vec!["%n: index".into()]));
        assert_eq!(evaluation.functions, ["f", "fibonacci"]);
    }
}

#[test]
fn a_loop_with_a_bad_step_is_not_guessed_at() {
    let count = |arguments| {
        call("func.func @f(%a: i8, %b: i8, %s: i8) { scf.for %i = %a to %b step %s : i8 {} return }", arguments)
    };
    assert_eq!(count("0, 126, 2"), "");
    assert!(count("0, 127, 2").contains("overflows its counter"));
    assert!(count("0, 5, 0").contains("not positive"));
}

#[test]
fn limits_stop_a_run_and_say_which() {
    assert!(call("func.func @f() { cf.br ^l\n^l: cf.br ^l }", "").contains("a million steps"));
    assert!(call("func.func @f() { call @f() : () -> ()\nreturn }", "").contains("10,000 deep"));
    let constants: String = (0..100).map(|index| format!("%{index}:2 = arith.mului_extended %x, %x : i32\n")).collect();
    let hoarder = format!("func.func @f(%x: i32) {{ {constants} call @f(%x) : (i32) -> ()\nreturn }}");
    assert!(call(&hoarder, "").contains("over a million values"));
}

#[test]
fn what_cannot_run_is_named() {
    for (source, arguments, words) in [
        ("func.func @f(%x: i8) { return }", "256", "for argument 1, `256` does not fit in `i8`"),
        ("func.func @f(%x: i8) { return }", "1.5", "`1.5` is not a whole number"),
        ("func.func @f(%x: none) { return }", "", "no `none`"),
        ("func.func @f(%x: tensor<2xi8>) { return }", "[1]", "the sizes [1] are not those of `tensor<2xi8>`"),
        ("func.func @f(%x: i999) { return }", "", "1 to 256 bits"),
        ("func.func @f() { \"a.b\"() : () -> ()\nreturn }", "", "Cannot run `a.b` on line 1"),
        ("func.func private @g()\nfunc.func @f() { call @g() : () -> ()\nreturn }", "", "`@g` has no body"),
        ("func.func @f(%c: i1) { cf.assert %c, \"no\"\nreturn }", "false", "`cf.assert` on line 1 failed: no"),
        ("func.func @f() { }", "", "as soon as the problems are fixed"),
        ("", "", "There is no `func.func`"),
    ] {
        let said = call(source, arguments);
        assert!(said.contains(words), "{source}: {said}");
    }
    let removed = evaluate("func.func private @f() { return }", "symbol-dce", "");
    assert_eq!(removed.remark.unwrap(), "The passes remove `@f`, or change its signature.");
}

#[test]
fn passes_keep_the_results_of_seeded_programs() {
    let mut compared = 0;
    for seed in 0..10 {
        let (source, pipeline) = (irlab_programs::module(seed, 1), "sccp,convert-scf-to-cf,canonicalize,cse".into());
        let run = RunRequest { source, pipeline, ..RunRequest::default() };
        let arguments = vec![seed.to_string(), "-3".into()];
        let Evaluation { runs, .. } =
            irlab::evaluate(&EvaluateRequest { run, function: "f0".into(), arguments, ..Default::default() });
        // The bound of a loop may be any value, so some run out of steps.
        if let [Some(before), Some(after)] = [&runs[0].results, &runs[1].results] {
            assert_eq!(before, after, "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared >= 7, "{compared}");
}

#[test]
fn lowering_to_llvm_keeps_the_results_of_seeded_programs() {
    const EACH_DIALECT: &str = "convert-scf-to-cf,expand-strided-metadata,arith-expand,convert-math-to-llvm,\
        convert-math-to-libm,convert-complex-to-llvm,convert-index-to-llvm,convert-arith-to-llvm,convert-ub-to-llvm,\
        finalize-memref-to-llvm,convert-func-to-llvm,convert-cf-to-llvm,reconcile-unrealized-casts";
    for pipeline in [EACH_DIALECT, "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts"] {
        let mut compared = 0;
        for seed in 0..10 {
            let source = irlab_programs::module(seed, 1);
            let run = RunRequest { source, pipeline: pipeline.into(), ..RunRequest::default() };
            let arguments = vec![seed.to_string(), "-3".into()];
            let Evaluation { runs, .. } =
                irlab::evaluate(&EvaluateRequest { run, function: "f0".into(), arguments, ..Default::default() });
            if let [Some(before), Some(after)] = [&runs[0].results, &runs[1].results] {
                assert_eq!(before, after, "seed {seed}, {pipeline}");
                compared += 1;
            }
        }
        assert!(compared >= 7, "{compared} with {pipeline}");
    }
}

#[test]
fn functions_of_one_name_are_told_apart() {
    let gives = |value| format!("func.func @f() -> i8 {{\n%c = arith.constant {value} : i8\nreturn %c : i8\n}}\n");
    let choose = |source: String, function: &str| {
        let run = RunRequest { source, ..RunRequest::default() };
        irlab::evaluate(&EvaluateRequest {
            run,
            function: function.into(),
            arguments: Vec::new(),
            ..Default::default()
        })
    };
    let source = format!("{}// -----\nmodule {{ {} }}\nmodule {{ {} }}", gives("1"), gives("2"), gives("3"));
    let labels = ["f (chunk 1)", "f (chunk 2)", "f (2) (chunk 2)"];
    for (label, result) in labels.into_iter().zip(["1", "2", "3"]) {
        let evaluation = choose(source.clone(), label);
        assert_eq!(evaluation.functions, labels);
        assert_eq!((&*evaluation.function, evaluation.runs[0].results.as_deref()), (label, Some(result)));
    }
    let broken = format!("{}// -----\n{}", gives("oops"), gives("2"));
    assert_eq!(choose(broken.clone(), "f (chunk 1)").runs, []);
    assert_eq!(choose(broken, "").function, "f (chunk 2)");
}

#[test]
fn arrays_are_typed_in_and_shown_as_lists() {
    let add = |ty, arguments: [&str; 2]| {
        let source =
            format!("func.func @f(%a: {ty}, %b: {ty}) -> {ty} {{\n%r = arith.addi %a, %b : {ty}\nreturn %r : {ty}\n}}");
        let (run, arguments) = (RunRequest { source, ..RunRequest::default() }, arguments.map(Into::into).into());
        irlab::evaluate(&EvaluateRequest { run, function: "f".into(), arguments, ..Default::default() })
            .runs
            .remove(0)
            .results
            .unwrap()
    };
    assert_eq!(add("tensor<2x2xi8>", ["[[1, 2], [3, 4]]", "10"]), "[[11, 12], [13, 14]]");
    assert_eq!(add("tensor<?xi8>", ["[1, 2, 3]", "dense<[1, 1, 1]> : tensor<3xi8>"]), "[2, 3, 4]");
}
