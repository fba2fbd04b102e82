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
