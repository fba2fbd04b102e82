//! The command's flags, files and messages.

mod common;

use std::fs;
use std::path::Path;

use common::irlab_opt;

const VALID: &str = "func.func @f(%x: i32) -> i32 {\n  return %x : i32\n}\n";
const PRINTED: &str = "module {\n  func.func @f(%arg0: i32) -> i32 {\n    return %arg0 : i32\n  }\n}\n\n";
const INVALID: &str = "func.func @f(%x: i32) -> i64 {\n\treturn %x : i64 // naïve\n}\n";

fn scratch(name: &str, contents: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn reads_a_file_and_writes_one() {
    let (input, output) = (scratch("in.mlir", VALID), scratch("out.mlir", "old"));
    assert_eq!(irlab_opt(&[&input, "-o", &output], "").code, Some(0));
    assert_eq!(fs::read_to_string(output).unwrap(), PRINTED);
}

#[test]
fn a_failed_run_leaves_the_output_file_alone() {
    let output = scratch("kept.mlir", "precious");
    assert_eq!(irlab_opt(&["-o", &output], INVALID).code, Some(1));
    assert_eq!(fs::read_to_string(output).unwrap(), "precious");
}

#[test]
fn flags_take_one_dash_or_two_and_a_value() {
    let generic = irlab_opt(&["--mlir-print-op-generic"], VALID).stdout;
    assert!(generic.starts_with("\"builtin.module\"() ({"));
    assert_eq!(irlab_opt(&["-mlir-print-op-generic", "-"], VALID).stdout, generic);
    assert_eq!(irlab_opt(&["-mlir-print-op-generic=false"], VALID).stdout, PRINTED);
    assert_eq!(irlab_opt(&["--no-such-flag"], VALID).code, Some(1));
}

#[test]
fn an_error_shows_its_line_its_note_and_its_rule() {
    let expected = "\
<stdin>:2:9: error: use of value '%x' expects different type than prior uses: 'i64' vs 'i32'
\treturn %x : i64 // naïve
\t       ^~
<stdin>:1:14: note: prior use here
func.func @f(%x: i32) -> i64 {
             ^~
  help: `%x` has the type `i32`, but this op is written to take `i64`.
  rule: ssa.type-mismatch (irlab-opt --explain ssa.type-mismatch)
";
    assert_eq!(irlab_opt(&[], INVALID).stderr, expected);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let saved_on_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for text in [VALID, INVALID, "func.func @f() {\n  return // cut off\n", "%c = arith.constant \"open\n"] {
        let (plain, windows) = (irlab_opt(&[], text), irlab_opt(&[], saved_on_windows(text)));
        assert_eq!((plain.stdout, plain.stderr), (windows.stdout, windows.stderr));
    }
}

#[test]
fn input_that_is_not_text_gets_a_plain_message() {
    let message = |args: &[&str], input: &[u8]| {
        let run = irlab_opt(args, input);
        assert_eq!(run.code, Some(1));
        run.stderr
    };
    assert!(message(&[], b"module {}\n// caf\xe9").contains("is not UTF-8 text (see line 2)"));
    assert!(message(&[], b"ML\xefR\x0d").contains("the bytecode is damaged at byte 5"));
    assert!(message(&["missing.mlir"], b"").contains("cannot read 'missing.mlir'"));
}

#[test]
fn the_input_cannot_steer_the_terminal() {
    assert!(!irlab_opt(&[], "oops // \x1b[2J").stderr.contains('\x1b'));
}

#[test]
fn chunks_stand_alone_and_keep_their_line_numbers() {
    let run = irlab_opt(&["--split-input-file"], format!("{VALID}// -----\n{INVALID}// -----\n{VALID}"));
    assert_eq!((run.code, run.stdout), (Some(1), format!("{PRINTED}// -----\n// -----\n{PRINTED}")));
    assert!(run.stderr.starts_with("<stdin>:6:9: error:"));
}

#[test]
fn expectations_are_checked_both_ways() {
    let errors = |text: &str| -> Vec<String> {
        let run = irlab_opt(&["--verify-diagnostics"], text);
        run.stderr.lines().filter(|line| line.starts_with("<stdin>")).map(Into::into).collect()
    };
    for met in [
        "%c = arith.constant 300 : i8 // expected-error {{out of range}}",
        "// expected-error-re@+1 {{integer {{.*}} range}}\n%c = arith.constant 300 : i8",
        "%c = arith.constant 300 : i8\n// expected-error@-1 {{range}}",
        "%c = arith.constant 300 : i8\n// expected-error@above {{range}}",
        "// expected-error @below {{decimal}}\n// expected-note @below {{dot}}\n%c = arith.constant 1 : f32",
        "// expected-error@unknown {{expects parent op}}\nfunc.return loc(unknown)",
    ] {
        assert_eq!(errors(met), [""; 0]);
    }
    assert_eq!(
        errors("// expected-remark@+1 {{hello}}\n%c = arith.constant 300 : i8"),
        [
            "<stdin>:2:21: error: unexpected error: integer constant out of range for attribute",
            "<stdin>:1:4: error: expected remark \"hello\" was not produced"
        ]
    );
    assert_eq!(
        errors("%c = arith.constant 300 : i8 // expected-warning {{range}}")[0],
        "<stdin>:1:33: error: 'error' diagnostic emitted when expecting a 'warning'"
    );
}

#[test]
fn json_has_the_rule_and_a_fix_in_bytes() {
    let run = irlab_opt(&["--diagnostics=json"], "// é\nfunc.func @f()");
    let expected = serde_json::json!({
        "severity": "error",
        "message": "'func.func' op symbol declaration cannot have public visibility",
        "file": "<stdin>",
        "line": 2,
        "column": 1,
        "end_line": 2,
        "end_column": 15,
        "start": 6,
        "end": 20,
        "notes": [],
        "rule": "symbol.public-declaration",
        "help": "`@f` has no body, so it must be marked `private`.",
        "fixes": [{
            "title": "Add `private`",
            "guess": false,
            "pipeline": null,
            "edits": [{ "start": 15, "end": 15, "text": " private" }],
        }],
    });
    assert_eq!(json_lines(&run.stderr)[0], expected);
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"))).collect()
}

#[test]
fn with_json_every_message_is_json_and_the_last_counts_what_was_checked() {
    let partly = "func.func private @f(!acme.key)\nacme.turn\n// -----\n%c = arith.constant 1 : i8";
    for (flags, input, first_key, [checked, partly, unchecked]) in [
        (&[][..], VALID, "coverage", [2, 0, 0]),
        (&["--keep-going", "--split-input-file"], partly, "not_checked", [1, 1, 1]),
        (&["--allow-unregistered-dialect"], r#""acme.turn"() : () -> ()"#, "not_checked", [0, 0, 1]),
        (&["--cse", "--mlir-print-ir-after-all"], VALID, "dump", [2, 0, 0]),
        (&["--mlir-timing"], VALID, "timing", [2, 0, 0]),
        (&["--no-such-flag"], VALID, "message", [0, 0, 0]),
        (&["--pass-pipeline=oops("], VALID, "message", [0, 0, 0]),
        (&["no-such-file.mlir"], VALID, "message", [0, 0, 0]),
    ] {
        let lines = json_lines(&irlab_opt(&[flags, &["--diagnostics=json"]].concat(), input).stderr);
        assert!(lines[0].get(first_key).is_some(), "{flags:?}: {lines:?}");
        let counts =
            serde_json::json!({ "coverage": { "checked": checked, "partly": partly, "unchecked": unchecked } });
        assert_eq!(lines.last(), Some(&counts), "{flags:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("full-disk");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    let text: String = (0..3000).map(|number| format!("func.func private @g{number}()\n")).collect();
    let file = scratch("full-disk/both.mlir", &text);
    for threading in ["--mlir-disable-threading=false", "--mlir-disable-threading"] {
        let script = r#"trap '' XFSZ; ulimit -f 4; exec "$0" "$1" -o "$1" "$2""#;
        let arguments = ["-c", script, env!("CARGO_BIN_EXE_irlab-opt"), &file, threading];
        let run = std::process::Command::new("sh").args(arguments).output().unwrap();
        assert!(run.stderr.starts_with(b"irlab-opt: error: cannot write '"), "{run:?}");
        assert_eq!((run.status.code(), fs::read_to_string(&file).unwrap()), (Some(1), text.clone()));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn an_output_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let target = scratch("target.mlir", "old");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    let link = format!("{target}.link");
    _ = fs::remove_file(&link);
    symlink(&target, &link).unwrap();
    assert_eq!(irlab_opt(&["-o", &link], VALID).code, Some(0));
    assert_eq!(fs::read_to_string(&target).unwrap(), PRINTED);
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(Path::new(&link).is_symlink());
    assert_eq!(irlab_opt(&["-o", "/dev/stdout"], VALID).stdout, PRINTED);
}

#[test]
fn a_closed_pipe_is_no_error_and_an_unreadable_file_gets_a_plain_message() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_irlab-opt"));
    let closed = command.stdin(std::process::Stdio::null()).stdout(writer).output().unwrap();
    assert_eq!((closed.status.code(), closed.stderr), (Some(0), Vec::new()));
    for path in ["no-such-file.mlir", "."] {
        let run = irlab_opt(&[path], "");
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.starts_with(&format!("irlab-opt: error: cannot read '{path}': ")), "{}", run.stderr);
    }
}

#[test]
fn extract_takes_the_first_program_and_not_the_passes() {
    let log = "$ mlir-opt --cse\n10:00 %c = arith.constant 1 : i8\n10:01 done\n```\nmodule {\n}\n```";
    assert_eq!(irlab_opt(&["--extract"], log).stdout, "module {\n  %c1_i8 = arith.constant 1 : i8\n}\n\n");
    assert_eq!(irlab_opt(&["--extract"], "module {}").stdout, "module {\n}\n\n");
    assert!(irlab_opt(&["--extract"], "no IR here").stderr.starts_with("<stdin>:1:1: error: "));
}
