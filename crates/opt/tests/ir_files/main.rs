//! Runs each `tests/ir/**/*.mlir` with the flags of its `// RUN: irlab-opt` line.
//!
//! The run must succeed, so errors are tested with `--verify-diagnostics`. If there is a `.out` file
//! beside the input, the output must equal it; `BLESS=1` rewrites those files. `ONLY=text` runs just the
//! files with that in their path.

#[path = "../common/mod.rs"]
mod common;
mod coverage;
mod file;
mod instances;
mod samples;

use std::{env, fs};

use common::irlab_opt;
use file::IrFile;

fn check(file: &IrFile) -> Result<(), String> {
    let (flags, text) = (file.flags(), &file.text);
    let run = irlab_opt(&flags, text);
    if run.code != Some(0) {
        return Err(run.stderr);
    }
    let golden = file.output_path();
    let Ok(expected) = fs::read_to_string(&golden) else {
        return if text.contains("// expected-") {
            Ok(())
        } else {
            Err("it has neither a .out file nor expected errors".into())
        };
    };
    if env::var_os("BLESS").is_some() {
        fs::write(&golden, &run.stdout).unwrap();
    } else if run.stdout != expected {
        let difference = expected.lines().zip(run.stdout.lines()).zip(1..).find(|((wanted, got), _)| wanted != got);
        return Err(difference
            .map_or("the lengths differ".into(), |((wanted, got), line)| format!("line {line}\n- {wanted}\n+ {got}")));
    }
    if file.is_round_trip() {
        // Some short forms are printed only for ops that share their location.
        let generic =
            irlab_opt(&[&flags[..], &["--mlir-print-op-generic", "--mlir-print-debuginfo"]].concat(), &run.stdout);
        let again = irlab_opt(&flags, &generic.stdout);
        if again.stdout != run.stdout {
            return Err(format!("its output changes by way of generic form\n{}{}", generic.stderr, again.stderr));
        }
    }
    Ok(())
}

#[test]
fn each_file_gives_what_it_expects() {
    let only = env::var("ONLY").unwrap_or_default();
    let mut files = IrFile::all();
    files.retain(|file| file.path.to_string_lossy().contains(&only));
    assert!(!files.is_empty());
    let failures: Vec<_> =
        files.iter().filter_map(|file| Some(format!("{}: {}", file.path.display(), check(file).err()?))).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
