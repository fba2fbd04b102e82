//! What the page shows of a run: its arrays, its steps, and the pictures of its faults.

use irlab::{CellState, EvaluateRequest, Execution, Grid, RuleDoc, RunMoment, RunRequest};

fn call(source: &str, arguments: &[&str]) -> EvaluateRequest {
    let run = RunRequest { source: source.into(), ..RunRequest::default() };
    EvaluateRequest { run, arguments: arguments.iter().map(|&text| text.into()).collect(), ..Default::default() }
}

fn first_run(request: &EvaluateRequest) -> Execution {
    irlab::evaluate(request).runs.remove(0)
}

/// Such as "`%m`: 1 (2) / [3] 4", with a read element in parentheses and a written one in brackets.
fn drawn(grids: &[Grid]) -> Vec<String> {
    let row = |(_, cells): &(String, Vec<irlab::GridCell>)| {
        let texts = cells.iter().map(|cell| match cell.state {
            CellState::Read => format!("({})", cell.text),
            CellState::Written => format!("[{}]", cell.text),
            CellState::Missed => "!".into(),
            CellState::Outside => "_".into(),
            CellState::Plain | CellState::Undefined => cell.text.clone(),
        });
        texts.collect::<Vec<_>>().join(" ")
    };
    let whole = |grid: &Grid| format!("{}: {}", grid.title, grid.rows.iter().map(row).collect::<Vec<_>>().join(" / "));
    grids.iter().map(whole).collect()
}

fn values(source: &str, moment: &RunMoment) -> Vec<String> {
    let mut values = moment.values.clone();
    irlab::Order::order(&mut values[..]);
    let name = |end: u32| &source[source[..end as usize].rfind('%').unwrap()..end as usize];
    values.iter().map(|(end, text)| format!("{}={text}", name(*end))).collect()
}

const SHIFT: &str = "func.func @f(%m: memref<2x2xi32>, %i: index) {
  %zero = arith.constant 0 : index
  %row = memref.subview %m[1, 0] [1, 2] [1, 1] : memref<2x2xi32> to memref<2xi32, strided<[1], offset: 2>>
  %x = memref.load %m[%zero, %i] : memref<2x2xi32>
  memref.store %x, %row[%zero] : memref<2xi32, strided<[1], offset: 2>>
  return
}";

#[test]
fn a_step_lights_the_elements_that_it_touches_in_every_view() {
    let request = call(SHIFT, &["[[1, 2], [3, 4]]", "1"]);
    assert_eq!(values(SHIFT, &irlab::moment(&request, 0)), ["%m=[[1, 2], [3, 4]]", "%i=1"]);
    let load = irlab::moment(&request, 3);
    assert_eq!(drawn(&load.grids), ["`%m`: 1 (2) / 3 4", "`%row`: 3 4"]);
    assert_eq!(load.event.unwrap().says, "`%zero` = 0, `%i` = 1 → `%x` = 2");
    assert_eq!(drawn(&irlab::moment(&request, 4).grids), ["`%m`: 1 2 / [2] 4", "`%row`: [2] 4"]);
    assert_eq!(drawn(&irlab::moment(&request, 5).grids), ["`%m`: 1 2 / 2 4", "`%row`: 2 4"]);
    assert_eq!(drawn(&first_run(&request).grids), ["`%m` afterwards: 1 2 / 2 4"]);
}

#[test]
fn a_tensor_is_still_shown_after_its_last_use_and_while_it_is_being_made() {
    let source = "func.func @f(%t: tensor<2xi32>, %i: index, %x: i32) -> tensor<2xi32> {
  %u = tensor.insert %x into %t[%i] : tensor<2xi32>
  %v = linalg.map ins(%u : tensor<2xi32>) outs(%t : tensor<2xi32>) (%in: i32, %out: i32) {
    %twice = arith.addi %in, %in : i32
    linalg.yield %twice : i32
  }
  return %v : tensor<2xi32>
}";
    let request = call(source, &["[1, 2]", "0", "7"]);
    assert_eq!(drawn(&irlab::moment(&request, 1).grids), ["`%t`: 1 2", "`%u`: [7] 2"]);
    let yielded = drawn(&irlab::moment(&request, 4).grids);
    assert_eq!(yielded, ["`%t`: 1 2", "`%u`: 7 (2)", "The result so far: [14] (2)"]);
    assert_eq!(drawn(&irlab::moment(&request, 7).grids), ["`%t`: 1 2", "`%u`: 7 2", "`%v`: 14 4"]);
}

#[test]
fn a_recursion_shows_only_its_innermost_call() {
    let source = "func.func @down(%n: i1) {
  scf.if %n {
    %no = arith.constant false
    func.call @down(%no) : (i1) -> ()
  }
  return
}";
    let at = |step| values(source, &irlab::moment(&call(source, &["true"]), step));
    assert_eq!([at(2), at(3), at(5)], [&["%n=true", "%no=false"][..], &["%n=false"], &["%n=true", "%no=false"]]);
}

#[test]
fn an_index_out_of_bounds_is_drawn_outside_its_array() {
    let picture = |index| first_run(&call(SHIFT, &["[[1, 2], [3, 4]]", index])).faults.remove(0);
    assert_eq!(drawn(&picture("2").grids), ["`%m`: 1 2 ! / 3 4 _"]);
    assert_eq!(drawn(&picture("-5").grids), ["`%m`: ! 1 2 / _ 3 4"]);
    assert_eq!(picture("-5").grids[0].columns, ["-5", "0", "1"]);
    assert_eq!(picture("2").events[0].says, "the run stops here, with `%zero` = 0, `%i` = 2");
}

#[test]
fn a_large_array_shows_the_part_that_is_touched() {
    let source = "func.func @f(%m: memref<3x100x100xi8>, %i: index, %j: index) {
  %x = memref.load %m[%i, %j, %j] : memref<3x100x100xi8>
  return
}";
    let grid = irlab::moment(&call(source, &["5", "2", "50"]), 1).grids.remove(0);
    let (row, cells) = grid.rows.iter().find(|(_, cells)| cells.iter().any(|it| it.state == CellState::Read)).unwrap();
    let column = cells.iter().position(|cell| cell.state == CellState::Read).unwrap();
    assert_eq!([&grid.size, row, &grid.columns[column]], ["part of 3×100×100", "2, 50", "50"]);
}

#[test]
fn every_fault_of_a_run_has_a_picture_with_places() {
    let are_no_faults = ["run.unsupported", "run.budget", "run.call", "run.changed-result"];
    let docs = RuleDoc::all();
    let faults: Vec<_> =
        docs.iter().filter(|doc| doc.rule.id.starts_with("run.") && !are_no_faults.contains(&doc.rule.id)).collect();
    assert!(faults.len() >= 11);
    for doc in faults {
        let example = doc.example.as_ref().unwrap();
        let fault = first_run(&call(example.bad, &[])).faults.remove(0);
        assert_eq!(fault.rule, doc.rule.id);
        assert!(!fault.events.is_empty() && fault.events.iter().all(|event| event.place.is_some()), "{fault:#?}");
        assert_eq!(first_run(&call(example.good, &[])).faults, [], "{}", doc.rule.id);
    }
}

#[test]
fn a_seed_fills_the_empty_arguments_as_the_command_does() {
    let source = "func.func @main(%a: i32, %b: tensor<3xi32>) -> tensor<3xi32> {\n  return %b : tensor<3xi32>\n}";
    let evaluation = irlab::evaluate(&EvaluateRequest { seed: Some(3), ..call(source, &["7"]) });
    let (text, command) = (
        irlab::Source::new("", source),
        irlab::Call { arguments: vec!["7".into()], seed: Some(3), ..Default::default() },
    );
    let output = irlab::execute(&text, text.content(), &Default::default(), &command, &mut []).outcome.output.unwrap();
    assert_eq!(output, format!("dense<{}> : tensor<3xi32>\n", evaluation.arguments[1]));
    assert_eq!(evaluation.arguments[0], "7");
    assert_ne!(evaluation.arguments[1], "[0, 0, 0]");
}

#[test]
fn printed_text_grows_with_the_steps_and_a_patient_run_gets_further() {
    let source = "func.func private @printI64(i64)
func.func @main(%n: i64) {
  func.call @printI64(%n) : (i64) -> ()
  affine.for %i = 0 to 1100000 {
  }
  return
}";
    let request = call(source, &["5"]);
    assert_eq!([0, 1].map(|step| irlab::moment(&request, step).printed), ["", "5"]);
    let (brief, patient) = (first_run(&request), first_run(&EvaluateRequest { is_patient: true, ..request }));
    assert_eq!((brief.is_over_budget, &*brief.printed), (true, "5"));
    assert_eq!((patient.is_over_budget, patient.steps), (false, 1_100_003));
}

#[test]
fn a_budget_that_arrays_use_up_does_not_blame_a_loop() {
    let source = "func.func @main(%x: f32) -> tensor<2000000xf32> {
  %a = tensor.splat %x : tensor<2000000xf32>
  %b = arith.addf %a, %a : tensor<2000000xf32>
  return %b : tensor<2000000xf32>
}";
    let remark = first_run(&call(source, &["1.0"])).remark.unwrap();
    assert!(remark.contains("work on a large array counts as many steps"), "{remark}");
}

#[test]
fn the_limit_on_lowered_memory_says_that_it_counts_bytes() {
    let source = "llvm.func @main() {
  %count = llvm.mlir.constant(1100000 : i64) : i64
  %array = llvm.alloca %count x f32 : (i64) -> !llvm.ptr
  llvm.return
}";
    let remark = first_run(&call(source, &[])).remark.unwrap();
    assert!(remark.ends_with("each byte counts as one."), "{remark}");
}
