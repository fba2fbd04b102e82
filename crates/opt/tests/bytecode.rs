mod common;

use common::irlab_opt;

fn path(name: &str) -> String {
    format!("{}/../bytecode/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_file_and_standard_input_give_what_the_text_gives() {
    let run = |input: &str, bytes| irlab_opt(&["--allow-unregistered-dialect", "--canonicalize", input], bytes).stdout;
    let expected = run(&path("regions.mlir"), Vec::new());
    assert!(expected.contains("func.func @sum"));
    assert_eq!(run(&path("regions.mlirbc"), Vec::new()), expected);
    assert_eq!(run("-", std::fs::read(path("regions.mlirbc")).unwrap()), expected);
}

#[test]
fn a_users_dialect_is_asked_for_and_then_used() {
    let without = irlab_opt(&[&path("oven.mlirbc")], "");
    assert_eq!(without.code, Some(1));
    assert!(without.stderr.contains("load the definitions of the dialect 'oven'"), "{}", without.stderr);
    let with = irlab_opt(&["--dialect", &path("oven.td"), &path("oven.mlirbc")], "");
    assert!(with.stdout.contains("minutes = 45"), "{}", with.stderr);
}

#[test]
fn the_library_gives_text_with_locations() {
    let bytes = std::fs::read(path("oven.mlirbc")).unwrap();
    let text = irlab::read_bytecode(&bytes, &std::fs::read_to_string(path("oven.td")).unwrap()).unwrap();
    assert!(text.contains("func.func @f(") && text.contains("loc(\"<stdin>\":2:3)"), "{text}");
    assert!(irlab::read_bytecode(&bytes, "").unwrap_err().contains("'oven.bake'"));
}
