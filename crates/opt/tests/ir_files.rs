//! Runs each `tests/ir/**/*.mlir` with the flags of its `// RUN: irlab-opt` line.
//!
//! The run must succeed, so errors are tested with `--verify-diagnostics`. If there is a `.out` file
//! beside the input, the output must equal it; `BLESS=1` rewrites those files. `ONLY=text` runs just the
//! files with that in their path.

mod common;

use std::path::{Path, PathBuf};
use std::{env, fs};

use common::irlab_opt;

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { inputs(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "mlir")).collect()
}

fn check(path: &Path) -> Result<(), String> {
    let text = fs::read_to_string(path).unwrap();
    let flags = text.lines().find_map(|line| line.strip_prefix("// RUN: irlab-opt")).ok_or("no RUN line")?;
    let flags: Vec<_> = flags.split_whitespace().filter(|&flag| flag != "%s").collect();
    let run = irlab_opt(&flags, &text);
    if run.code != Some(0) {
        return Err(run.stderr);
    }
    let golden = path.with_extension("out");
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
    let is_plain = |flag: &&str| {
        flag.starts_with("--mlir-print-op-generic") || flag.starts_with("--allow-") || flag.starts_with("--split-")
    };
    if flags.iter().all(is_plain) {
        let generic = irlab_opt(&[&flags[..], &["--mlir-print-op-generic"]].concat(), &run.stdout);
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
    let files: Vec<_> =
        inputs(Path::new("tests/ir")).into_iter().filter(|path| path.to_string_lossy().contains(&only)).collect();
    assert!(!files.is_empty());
    let failures: Vec<_> =
        files.iter().filter_map(|path| Some(format!("{}: {}", path.display(), check(path).err()?))).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
