//! Lists the example files, so that adding one takes no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = Path::new(&env::var_os("CARGO_MANIFEST_DIR").expect("set by Cargo")).join("../lessons/examples");
    println!("cargo::rerun-if-changed={}", root.display());
    let mut table = String::from("&[");
    for folder in sorted_entries(&root)?.iter().filter(|path| path.is_dir()) {
        table += &format!("(include_str!({:?}), &[", folder.join("title.txt"));
        for file in sorted_entries(folder)?.iter().filter(|path| path.extension().is_some_and(|end| end == "mlir")) {
            table += &format!("(\"{}/{}\", include_str!({file:?})),", name(folder), name(file));
        }
        table += "]),";
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("set by Cargo")).join("examples.rs"), table + "]")
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Without the extension, or the number that gives the order.
fn name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-').into()
}
