use std::fs;
use std::path::{Path, PathBuf};

/// One `tests/ir/**/*.mlir`.
pub struct IrFile {
    pub path: PathBuf,
    pub text: String,
}

impl IrFile {
    pub fn all() -> Vec<Self> {
        let (mut files, mut folders) = (Vec::new(), vec![Path::new("tests/ir").to_owned()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap() {
                let path = entry.unwrap().path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|extension| extension == "mlir") {
                    files.push(Self { text: fs::read_to_string(&path).unwrap(), path });
                }
            }
        }
        files
    }

    /// Those of its `RUN` line.
    pub fn flags(&self) -> Vec<&str> {
        let line = self.text.lines().find_map(|line| line.strip_prefix("// RUN: irlab-opt"));
        let line = line.unwrap_or_else(|| panic!("{} has no RUN line", self.path.display()));
        // As in a shell, single quotes around a flag keep its spaces.
        let pieces = line.split('\'').zip([false, true].into_iter().cycle());
        let flags = pieces.flat_map(|(piece, is_quoted)| piece.split(move |it: char| !is_quoted && it.is_whitespace()));
        flags.filter(|&flag| !flag.is_empty() && flag != "%s").collect()
    }

    pub fn output_path(&self) -> PathBuf {
        self.path.with_extension("out")
    }

    /// Whether it is only read and printed, and its output is known.
    pub fn is_round_trip(&self) -> bool {
        let is_plain =
            |flag: &&str| ["--mlir-print-op-generic", "--allow-", "--split-"].iter().any(|it| flag.starts_with(it));
        self.flags().iter().all(is_plain) && self.output_path().exists()
    }
}
