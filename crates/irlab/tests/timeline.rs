//! The timeline's requests: steps, diffs, rewrites, and links between input and result.

use irlab::*;

const DOUBLED: &str = "func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32
  %one = arith.muli %same, %x : i32
  %two = arith.muli %x, %x : i32
  %sum = arith.addi %one, %two : i32
  %twice = arith.muli %sum, %sum : i32
  return %twice : i32
}";

fn request(source: &str, pipeline: &str) -> RunRequest {
    RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() }
}

fn at(step: u32, rewrite: Option<u32>, diff: bool) -> View {
    View { step: Some(step), rewrite, diff }
}

fn frame(request: &RunRequest, view: View) -> Frame {
    timeline(request, view).frame.unwrap()
}

fn lines<'a>(text: &'a str, numbers: &[u32]) -> Vec<&'a str> {
    numbers.iter().map(|&number| text.lines().nth(number as usize - 1).unwrap().trim()).collect()
}

#[test]
fn each_step_counts_its_ops() {
    let Timeline { steps, frame } = timeline(&request(DOUBLED, "canonicalize,!sccp,cse,cse"), View::default());
    let counts: Vec<_> = steps.iter().map(|step| (step.pass.as_str(), step.status, step.added, step.removed)).collect();
    use StepStatus::*;
    assert_eq!(counts, [("canonicalize", Changed, 0, 2), ("cse", Changed, 0, 1), ("cse", Unchanged, 0, 0)]);
    assert_eq!(frame, None);
}

#[test]
fn a_nested_step_shows_every_function_after_that_pass() {
    let source = format!("{DOUBLED}\n{}\n// -----\n{DOUBLED}", DOUBLED.replace("@f", "@g"));
    let both = request(&source, "func.func(canonicalize,cse)");
    for (step, pipeline) in [(0, ""), (1, "canonicalize"), (2, "canonicalize,cse"), (9, "canonicalize,cse")] {
        assert_eq!(Some(frame(&both, at(step, None, false)).text), run(&request(&source, pipeline)).output);
    }
    let third_function = frame(&both, at(1, Some(5), false));
    assert_eq!(third_function.rewrite.unwrap().input_lines, [22]);
}

#[test]
fn a_diff_ignores_renumbering() {
    let diff = frame(&request(DOUBLED, "canonicalize,cse"), at(2, None, true));
    let expected = "  module {
    func.func @f(%arg0: i32) -> i32 {
      %0 = arith.muli %arg0, %arg0 : i32
-     %1' = arith.muli %arg0, %arg0 : i32
-     %1 = arith.addi %0, %1' : i32
+     %1 = arith.addi %0, %0 : i32
      %2 = arith.muli %1, %1 : i32
      return %2 : i32
    }
  }
";
    assert_eq!((diff.text.as_str(), diff.removed, diff.added), (expected, vec![4, 5], vec![6]));
}

#[test]
fn a_rewrite_has_words_an_op_and_the_ir_after_it() {
    let request = request(DOUBLED, "canonicalize");
    let first = frame(&request, at(1, Some(1), false));
    let RewriteInfo { name, says, op, input_lines } = first.rewrite.unwrap();
    assert_eq!((name.as_str(), says.as_str(), input_lines), ("fold", "x + 0 is x", vec![3]));
    assert!(op.ends_with("= arith.addi %arg0, %c0_i32 : i32"), "{op}");
    assert_eq!(lines(&first.text, &first.added), ["%0 = arith.muli %arg0, %arg0 : i32"]);
    assert!(first.text.contains("arith.constant 0"));
    assert!(!frame(&request, at(1, Some(2), false)).text.contains("arith.constant 0"));
    assert_eq!(frame(&request, at(1, Some(u32::MAX), true)), frame(&request, at(1, None, true)));
}

#[test]
fn ops_are_followed_in_both_directions() {
    let request = request(DOUBLED, "canonicalize,cse");
    let output = run(&request).output.unwrap();
    let follow = |pointer| lineage(&request, View::default(), pointer);
    let merged = follow(Pointer::Input(5));
    assert_eq!(lines(&output, &merged.output_lines), ["%0 = arith.muli %arg0, %arg0 : i32"]);
    assert!(merged.story.starts_with("Step 2, `cse`, removed this `arith.muli`"), "{}", merged.story);
    assert_eq!(follow(Pointer::Output(merged.output_lines[0])).input_lines, [4, 5]);

    let story = "Step 1, `canonicalize`, removed this `arith.addi`: x + 0 is x. Its uses went to `%x`.";
    assert_eq!(follow(Pointer::Input(3)), Lineage { input_lines: vec![3], output_lines: vec![], story: story.into() });
    assert_eq!(follow(Pointer::Input(99)), Lineage::default());
    assert_eq!(follow(Pointer::Output(0)), Lineage::default());
}

#[test]
fn an_inlined_op_comes_from_the_callee_and_the_call() {
    let source = "func.func @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @main(%x: i32) -> i32 {
  %y = call @square(%x) : (i32) -> i32
  return %y : i32
}";
    let request = request(source, "inline");
    let copies = lineage(&request, View::default(), Pointer::Input(2)).output_lines;
    assert_eq!(copies.len(), 2);
    assert_eq!(lineage(&request, View::default(), Pointer::Output(copies[1])).input_lines, [2, 6]);
}

#[test]
fn an_unused_op_says_why_it_stayed() {
    let source = r#"func.func @f(%m: memref<i32>, %x: i32, %c: i1) {
  %unknown = "my.op"() : () -> i32
  scf.if %c {
    memref.store %x, %m[] : memref<i32>
  }
  %dead = arith.addi %x, %x : i32
  return
}"#;
    let story = |line| lineage(&request(source, "symbol-dce"), View::default(), Pointer::Input(line)).story;
    assert_eq!(story(2), "Nothing uses this `my.op`, but it stays: it has unknown effects.");
    assert_eq!(story(3), "Nothing uses this `scf.if`, but it stays: the `memref.store` in it writes memory.");
    assert!(story(6).ends_with("`canonicalize` can remove it."));
}

#[test]
fn an_error_names_its_step() {
    let request = request(DOUBLED, "cse,func.func(canonicalize,symbol-dce),cse");
    let error = run(&request).diagnostics.remove(0);
    let advice = "This pass works on a whole module. Move it out of `func.func(...)` in the pipeline.";
    assert_eq!(error.help.unwrap(), format!("{advice} This comes from step 3 of the pipeline, `symbol-dce`."));
    assert_eq!(error.place.unwrap().line, 1);
    let Timeline { steps, frame } = timeline(&request, at(3, None, false));
    use StepStatus::*;
    assert_eq!(steps.iter().map(|step| step.status).collect::<Vec<_>>(), [Unchanged, Changed, Failed, NotRun]);
    assert_eq!(frame, None);
    assert!(timeline(&request, at(2, None, false)).frame.is_some());
}

#[test]
fn a_pass_that_is_off_is_left_out() {
    for (text, nested) in [
        ("!cse", ""),
        ("builtin.module(func.func(!cse), ! sccp, inline)", "builtin.module(inline)"),
        ("builtin.module(cse),!sccp", "builtin.module(builtin.module(cse))"),
    ] {
        let reply = run(&request(DOUBLED, text));
        assert_eq!((reply.pipeline_error, reply.nested_pipeline.as_str()), (None, nested));
    }
}

#[test]
fn the_passes_that_would_change_the_result_are_found() {
    let finds = |pipeline, pass: &str| passes_that_change(&request(DOUBLED, pipeline)).contains(&pass.into());
    assert!(finds("", "canonicalize") && !finds("", "cse") && !finds("", "strip-debuginfo"));
    assert!(finds("canonicalize", "cse") && !finds("canonicalize", "canonicalize"));
}

#[test]
fn ir_that_is_invalid_halfway_is_generic_on_both_sides() {
    let source = "func.func private @callee()\nfunc.func private @caller() {\n  call @callee() : () -> ()\n  return\n}";
    let diff = frame(&request(source, "symbol-dce"), at(1, Some(1), true));
    assert!(diff.added.is_empty() && lines(&diff.text, &diff.removed)[0].contains(r#"sym_name = "callee""#));
}

#[test]
fn the_last_rewrite_of_every_test_of_a_pass_gives_its_result() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../opt/tests/ir/passes");
    let mut rewrites = 0;
    for entry in std::fs::read_dir(folder).unwrap() {
        let source = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let Some(pipeline) = run(&request(&source, "")).run_line_pipeline else { continue };
        let request = RunRequest { generic: true, ..request(&source, &pipeline) };
        for (step, number) in timeline(&request, View::default()).steps.iter().zip(1..) {
            // About a dozen of each, and always the last.
            for rewrite in (1..=step.rewrites).rev().step_by(step.rewrites as usize / 12 + 1) {
                let shown = frame(&request, at(number, Some(rewrite), false));
                assert!(!shown.rewrite.unwrap().says.is_empty() && !shown.text.contains("<<"), "{}", shown.text);
                if rewrite == step.rewrites && step.status != StepStatus::Failed {
                    assert_eq!(shown.text, frame(&request, at(number, None, false)).text, "{pipeline}");
                }
                rewrites += 1;
            }
        }
    }
    assert!(rewrites > 50);
}

#[test]
fn a_copy_names_and_marks_the_write_and_the_later_read() {
    let source = "func.func @f(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %new = tensor.insert %x into %t[%i] : tensor<4xf32>
  %twice = arith.addf %x, %x : f32
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %new, %old : tensor<4xf32>, f32
}";
    let request = request(source, "one-shot-bufferize{bufferize-function-boundaries}");
    let copy = frame(&request, at(1, Some(1), true)).rewrite.unwrap();
    assert_eq!(
        copy.says,
        "`%t` is copied, because `tensor.insert` on line 2 would overwrite what `tensor.extract` on line 4 has yet to read"
    );
    assert_eq!(copy.input_lines, [2, 4]);
}

#[test]
fn a_loop_that_is_left_alone_names_the_dependence_in_its_way() {
    let source = "func.func @f(%m: memref<9x9xf32>) {
  affine.for %i = 1 to 9 {
    affine.for %j = 0 to 8 {
      %x = affine.load %m[%i - 1, %j + 1] : memref<9x9xf32>
      affine.store %x, %m[%i, %j] : memref<9x9xf32>
    }
  }
  return
}";
    let why = "because `affine.load` on line 4 may read an element of `%m` that `affine.store` on line 5 wrote in an \
               earlier iteration";
    let first = frame(&request(source, "affine-parallelize"), at(1, Some(1), false)).rewrite.unwrap();
    assert_eq!(first.says, format!("the loop stays sequential, {why}"));
    assert!([4, 5].iter().all(|line| first.input_lines.contains(line)));
    // The inner loop does become parallel.
    let step = timeline(&request(source, "affine-parallelize"), View::default()).steps.remove(0);
    assert_eq!((step.status, step.rewrites, step.left_alone), (StepStatus::Changed, 2, 1));

    let tiling = request(source, "affine-loop-tile{tile-size=4}");
    let step = timeline(&tiling, View::default()).steps.remove(0);
    assert_eq!((step.status, step.why_idle), (StepStatus::Unchanged, Some(format!("The loops are not tiled, {why}."))));
    assert_eq!(run(&tiling).diagnostics, []);
}

#[test]
fn loop_fusion_says_what_it_fuses_and_why_it_does_not() {
    let source = "func.func @f(%a: memref<8xf32>, %b: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<8xf32>
    affine.store %x, %b[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 8 {
    %x = affine.load %b[%i] : memref<8xf32>
    affine.store %x, %a[%i] : memref<8xf32>
  }
  return
}";
    let fused = frame(&request(source, "affine-loop-fusion"), at(1, Some(1), false)).rewrite.unwrap();
    assert_eq!(
        fused.says,
        "the nest goes into `affine.for` on line 6, so that each element is computed where it is used"
    );
    let reversing = request(&source.replacen("%a[%i]", "%a[7 - %i]", 1), "affine-loop-fusion");
    let step = timeline(&reversing, View::default()).steps.remove(0);
    let why = "The nest is not fused into `affine.for` on line 6, because `affine.store` on line 8 and `affine.load` \
               on line 3 may touch the same element of `%a`, and would not keep their order.";
    assert_eq!((step.status, step.why_idle.as_deref()), (StepStatus::Unchanged, Some(why)));
}
