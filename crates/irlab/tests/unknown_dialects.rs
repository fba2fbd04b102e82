//! Ops of unknown dialects in custom syntax, as their own tools print them.

use irlab::{RunReply, RunRequest, Severity, run};

fn with(source: &str, pipeline: &str) -> RunReply {
    run(&RunRequest { source: source.into(), pipeline: pipeline.into(), ..RunRequest::default() })
}

fn samples() -> impl Iterator<Item = (String, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/unknown-dialects")).unwrap();
    folder
        .map(|entry| entry.unwrap().path())
        .map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap()))
}

/// The words of a text, less its names of values, its locations and its comments.
fn words(text: &str) -> Vec<&str> {
    let lines = text
        .lines()
        .filter(|line| !line.starts_with("#loc"))
        .filter_map(|line| line.split("//").next()?.split(" loc(").next());
    let ops = lines
        .filter(|line| line.contains('.') && !line.starts_with('#'))
        .flat_map(|line| line.split([' ', '(', ')', '[', ']', ',']));
    ops.filter(|word| word.contains(['.', '#']) && !word.contains('%')).collect()
}

#[test]
fn they_open_with_no_error_print_as_written_and_are_never_called_checked() {
    for (name, text) in samples() {
        let reply = with(&text, "");
        assert_eq!(reply.diagnostics, [], "{name}");
        assert_eq!(reply.unchecked.iter().map(|op| op.count as usize).sum::<usize>(), reply.unchecked_spans.len());
        assert!(reply.unchecked.len() > 5, "{name}");
        let output = reply.output.unwrap();
        assert_eq!(with(&output, "").output.unwrap(), output, "{name}");
        let printed = words(&output);
        assert_eq!(words(&text).into_iter().find(|word| !printed.contains(word)), None, "{name}:\n{output}");
    }
}

#[test]
fn no_pass_fails_or_breaks_them() {
    for ((name, text), pass) in
        samples().flat_map(|sample| irlab::passes().into_iter().map(move |pass| (sample.clone(), pass.name)))
    {
        let reply = with(&text, &pass);
        let output = reply.output.unwrap_or_else(|| panic!("{pass} on {name}: {:?}", reply.diagnostics));
        assert_eq!(with(&output, "").diagnostics, [], "{pass} on {name}");
    }
}

#[test]
fn a_pass_that_cannot_be_safe_says_so_and_runs_elsewhere() {
    let source = "func.func private @unused()
    func.func @f(%c: i1) {
      acme.scope {
        scf.if %c {
        }
      }
      scf.if %c {
      }
      return
    }
    func.func @g(%c: i1) {
      call @f(%c) : (i1) -> ()
      return
    }
    acme.func @k() {
      acme.end
    }";
    let cases = [
        ("convert-scf-to-cf", "'convert-scf-to-cf' did not run inside 'acme.scope'", ["scf.if", "cf.cond_br"]),
        ("symbol-dce", "'symbol-dce' did not run on the module around 'acme.scope'", ["@unused", "@f"]),
        ("inline", "'inline' did not run on calls to the function around 'acme.scope'", ["call @f", "acme.scope"]),
        ("acme.func(cse)", "'cse' did not run on 'acme.func'", ["@k", "@f"]),
    ];
    for (pipeline, message, left) in cases {
        let reply = with(source, pipeline);
        let said: Vec<_> = reply.diagnostics.iter().map(|found| (found.severity, found.message.as_str())).collect();
        assert_eq!(said, [(Severity::Warning, message)]);
        assert!(left.iter().all(|text| reply.output.as_ref().unwrap().contains(text)), "{reply:?}");
    }
}

#[test]
fn a_real_error_among_them_is_found_and_a_near_miss_is_one() {
    let source = "func.func @f(%n: i32) {\n  %a = acme.load %n\n  %b = arith.addf %n, %n : i32\n  %c = arit.addi %a, %a : i32\n  return\n}";
    let reply = with(source, "");
    assert_eq!(
        reply.diagnostics.iter().map(|found| &*found.rule).collect::<Vec<_>>(),
        ["op.operand-type", "dialect.unknown"]
    );
    assert_eq!(
        reply.unchecked_spans.iter().map(|&[start, end]| &source[start as usize..end as usize]).collect::<Vec<_>>(),
        ["acme.load"]
    );
}

#[test]
fn the_aliases_that_unknown_attributes_name_are_kept() {
    let aliases =
        "#map = affine_map<(d0) -> (d0 + 1)>\n#inner = #acme.inner<#map>\n#outer = #acme.outer<of = #inner>\n";
    let source = format!("{aliases}acme.use #outer\n\"a.b\"() {{m = affine_map<() -> ()>}} : () -> ()");
    let wanted = format!(
        "{aliases}#map1 = affine_map<() -> ()>\nmodule {{\n  acme.use #outer\n  \"a.b\"() {{m = #map1}} : () -> ()\n}}\n"
    );
    assert_eq!(with(&source, "").output.unwrap(), wanted);
}

#[test]
fn an_op_in_generic_form_may_be_a_symbol_table_or_a_scope() {
    let body = "func.func private @g()\n\"accel.func\"() ({\n%m = memref.alloca() : memref<i8>\nfunc.call @g() : () -> ()\n}) : () -> ()";
    assert_eq!(with(&format!("\"accel.module\"() ({{\n{body}\n}}) : () -> ()"), "").diagnostics, []);
}

#[test]
fn a_parameter_has_its_written_type() {
    let first_error = |parameters: &str, body: &str| {
        let reply = with(&format!("acme.func @f({parameters}) {{\n  {body}\n  acme.return\n}}"), "");
        reply.diagnostics.into_iter().next().map(|error| (error.place.unwrap().line, error.help.unwrap()))
    };
    let both = "%0 = arith.addi %x, %x : i32\n  %1 = arith.addf %x, %x : f32";
    for parameters in ["%x: f32", "%p: !acme.ptr<i8>, %x: f32 {acme.flag}", "%p: <odd>,\t%x : f32 loc(unknown)"] {
        let help = "`%x` has the type `f32`, but this op is written to take `i32`.";
        assert_eq!(first_error(parameters, both), Some((2, help.into())), "{parameters}");
    }
    assert_eq!(first_error("inout %x: f32", "%0 = arith.addi %x, %x : i32"), None);
    assert_eq!(first_error("%x: !acme.ptr<i8, 1>", r#""acme.load"(%x) : (!acme.ptr<i8>) -> ()"#), None);
    let help = "An earlier op takes `%x` as `i32`, and this one as `f32`. Either may be wrong.";
    assert_eq!(first_error("inout %x: f32", both), Some((3, help.into())));
}

#[test]
fn a_declared_argument_may_have_a_name_from_outside() {
    let source = "func.func @f(%x: f32) -> f32 {
  acme.launch(%x) : (f32) -> () =
      (%x: i32) {
    %twice = arith.addi %x, %x : i32
  }
  return %x : f32
}";
    let reply = with(source, "");
    assert_eq!(reply.diagnostics, []);
    let output = reply.output.unwrap();
    assert!(output.contains("acme.launch(%arg0)") && output.contains("(%x: i32)"), "{output}");
    assert!(output.contains("arith.addi %x, %x") && output.contains("return %arg0"), "{output}");
}
