//! The project's own IR: the rules' examples, the page's, and the tests'.

use std::fs;
use std::path::Path;

use irlab::{RuleDoc, RunRequest};

/// Larger inputs slow a fuzzer down.
const MOST_BYTES: usize = 3000;

/// The text of each file below a folder of the project.
pub fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<String> {
    binary_files(folder, extension).into_iter().map(|bytes| String::from_utf8(bytes).unwrap()).collect()
}

pub fn binary_files(folder: impl AsRef<Path>, extension: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let contents = |path: &Path| match path.extension() {
        _ if path.is_dir() => binary_files(path, extension),
        Some(found) if found == extension => vec![fs::read(path).unwrap()],
        _ => Vec::new(),
    };
    paths.iter().flat_map(|path| contents(path)).collect()
}

/// Small programs, valid or not, each with the passes that it was written for.
pub fn programs() -> Vec<RunRequest> {
    let mut texts = [files("crates/opt/tests/ir", "mlir"), files("web/lessons", "mlir")].concat();
    for example in RuleDoc::all().into_iter().filter_map(|doc| doc.example.as_ref()) {
        texts.extend([example.bad, example.good].map(|text| format!("// RUN: opt {}\n{text}", example.args.join(" "))));
    }
    texts.extend((0..8).map(|seed| irlab_programs::module(seed, 25)));
    let programs = |text: &String| {
        let pipeline = pipeline(text);
        let request = |source| RunRequest { source, pipeline: pipeline.clone(), ..RunRequest::default() };
        text.split(irlab::DEFAULT_SPLIT_MARKER).flat_map(pieces).map(request).collect::<Vec<_>>()
    };
    texts.iter().flat_map(programs).collect()
}

fn pipeline(text: &str) -> String {
    let header: String = text.split_inclusive('\n').take_while(|line| line.starts_with("//")).collect();
    let listed = header.lines().find_map(|line| line.strip_prefix("// passes: ")).map(String::from);
    listed
        .or_else(|| irlab::run(&RunRequest { source: header, ..RunRequest::default() }).run_line_pipeline)
        .unwrap_or_default()
}

/// Without comments. A long text is cut at its empty lines.
fn pieces(chunk: &str) -> Vec<String> {
    let text: String = chunk.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
    let pieces = if text.len() <= MOST_BYTES { vec![&text[..]] } else { text.split_inclusive("}\n\n").collect() };
    pieces.into_iter().filter(|piece| piece.len() <= 3 * MOST_BYTES).map(String::from).collect()
}
