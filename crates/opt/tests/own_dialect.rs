mod common;

use common::irlab_opt;

fn flag(name: &str, definitions: &str) -> String {
    let path = format!("{}/{name}.opdef", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, definitions).unwrap();
    format!("--dialect={path}")
}

#[test]
fn a_loaded_dialect_is_parsed_checked_and_optimized() {
    let definitions = "dialect toy\nop zero -> (r: AnyType): Pure\n  rule width(r) > 1 \"is too narrow\"\n  format type($r) attr-dict";
    let dialect = flag("zero", definitions);
    assert_eq!(irlab_opt(&[&dialect], "%z = toy.zero i8").stdout, "module {\n  %0 = toy.zero i8\n}\n\n");
    assert_eq!(irlab_opt(&[&dialect, "--cse"], "%z = toy.zero i8").stdout, "module {\n}\n\n");
    let broken = irlab_opt(&[&dialect], "%z = toy.zero i1");
    assert_eq!(broken.code, Some(1));
    assert!(broken.stderr.starts_with("<stdin>:1:6: error: 'toy.zero' op is too narrow\n"), "{}", broken.stderr);
    assert!(irlab_opt(&[&dialect, "--show-dialects"], "").stdout.contains(",toy,"));
}

#[test]
fn a_mistake_in_the_definitions_is_shown_in_their_file() {
    let run = irlab_opt(&[&flag("slip", "dialect toy\nop zero: Puer\n")], "");
    let wanted = "slip.opdef:2:10: error: `Puer` is not a family or a trait\nop zero: Puer\n         ^~~~\n  help: Did you mean `Pure`?\n";
    assert!(run.stderr.contains(wanted), "{}", run.stderr);
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
}

#[test]
fn each_file_adds_to_those_before_it() {
    let first = flag("first", "dialect sun\ntype Number = I8\nop rise(x: Number?)\n");
    let second = flag("second", "dialect moon\nop wane(x: Number?)\ndialect sun\nop set\n");
    let independent = flag("independent", "dialect star\ntype Number = F32\nop fall(x: Number?)\n");
    let ops = ["sun.rise", "sun.set", "moon.wane", "star.fall"].map(|name| format!("\"{name}\"() : () -> ()\n"));
    let run = irlab_opt(&[&first, &second, &independent], ops.concat());
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));

    let faulty = irlab_opt(&[&first, &flag("faulty", "dialect moon\nop wane(x: Numbr)\n")], "");
    assert!(faulty.stderr.contains("faulty.opdef:2:12: error: `Numbr` is not a type constraint"), "{}", faulty.stderr);
}

#[test]
fn a_format_that_could_misread_what_it_prints_is_refused() {
    let verdict = |format: &str| {
        let definitions = format!(
            "dialect toy\nop pick(one: I8, maybe: I8?, many: I8...): AttrSizedOperandSegments\n  regions body\n  format {format}"
        );
        irlab_opt(&[&flag("ambiguous", &definitions)], "").stderr
    };
    for (format, complaint) in [
        ("$one `,` $maybe $many $body attr-dict", "where `$maybe` is left out, `$many` would be read"),
        ("$maybe $one `[` $many `]` $body attr-dict", "where `$maybe` is left out, `$one` would be read"),
        ("$many `,` $one `[` $maybe `]` $body attr-dict", "`$many` is a list"),
        ("$one (`by` $maybe^)? (`by` $many^)? $body attr-dict", "where `by` is left out, `by` would be read"),
        ("$one `,` $maybe `[` $many `]` attr-dict $body", "where `attr-dict` is left out, `$body` would be read"),
    ] {
        assert!(verdict(format).contains(complaint), "{format}: {}", verdict(format));
    }
    assert_eq!(verdict("$one (`by` $maybe^)? (`of` $many^)? attr-dict-with-keyword $body"), "");
}

#[test]
fn an_include_is_looked_for_in_the_folders_that_are_given() {
    let folder = format!("{}/includes", env!("CARGO_TARGET_TMPDIR"));
    std::fs::create_dir_all(format!("{folder}/include/Sky")).unwrap();
    let base = "include \"mlir/IR/OpBase.td\"\ndef Sky : Dialect { let name = \"sky\"; }\n";
    std::fs::write(format!("{folder}/include/Sky/Base.td"), base).unwrap();
    let ops = "include \"Sky/Base.td\"\ndef Rain : Op<Sky, \"rain\"> { let assemblyFormat = \"attr-dict\"; }\n";
    std::fs::write(format!("{folder}/Ops.td"), ops).unwrap();

    let dialect = format!("--dialect={folder}/Ops.td");
    let run = irlab_opt(&[&dialect, "-I", &format!("{folder}/include")], "sky.rain");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("module {\n  sky.rain\n}\n\n", ""));
    let without = irlab_opt(&[&dialect], "sky.rain").stderr;
    assert!(without.contains("Ops.td:1:9: warning:") && without.contains("Sky/Base.td"), "{without}");
}

#[test]
fn a_plain_run_names_the_ops_that_were_only_partly_checked() {
    let definitions = r#"include "mlir/IR/OpBase.td"
def Toy : Dialect { let name = "toy"; }
def WholeOp : Op<Toy, "whole">;
def HalfOp : Op<Toy, "half"> { let hasVerifier = 1; }
"#;
    let path = format!("{}/gap.td", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, definitions).unwrap();
    let dialect = format!("--dialect={path}");
    assert_eq!(irlab_opt(&[&dialect], "\"toy.whole\"() : () -> ()").stderr, "");
    let run = irlab_opt(&[&dialect], "\"toy.half\"() : () -> ()");
    assert_eq!(run.code, Some(0));
    assert!(run.stderr.contains("not wholly checked") && run.stderr.contains("toy.half"), "{}", run.stderr);
}
