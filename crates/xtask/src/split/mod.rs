//! Splits the worker's wasm into a base and parts, so that the first result does not wait for what it does not use.
//!
//! Only a call can be made to wait for a download, so the base stops only at functions. It has every constant that its
//! own code can reach. A poor split therefore costs time, and never an answer.

mod graph;
mod manifest;
mod module;
mod plan;
mod write;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::run;
use crate::site::gzip_size;
use crate::tools::PageTools;
use graph::Graph;
use manifest::PARTS;
use module::Module;
use plan::Plan;
use write::Writer;

const BASE: &str = "irlab-worker_bg.wasm";
const LOADER: &str = "loader.js";
/// What one family may add to the first download, after gzip.
const MOST_FAMILY_BYTES: usize = 2_000;
/// About what a stub and its slot take after gzip.
const STUB_BYTES: usize = 10;
/// The features are those that the compiler uses.
const WASM_OPT_FLAGS: &str = "-Os --one-caller-inline-max-function-size=30 --enable-bulk-memory --enable-multivalue \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-simd";

pub fn split_worker(tools: &PageTools, site: &Path) -> Result<()> {
    let (linked_wasm, wasm) = (fs::read(tools.linked_worker()?)?, fs::read(site.join(BASE))?);
    let module = Module::read(&wasm)?;
    let graph = Graph::new(&Module::read(&linked_wasm)?, &module)?;
    let plan = Plan::new(&graph, PARTS)?;
    check_families(&wasm, &module, &graph, &plan)?;

    let writer = Writer::new(&module, &graph, &plan)?;
    write_optimised(tools, &site.join(BASE), &writer.base()?)?;
    for (part, items) in PARTS.iter().zip(&plan.parts) {
        write_optimised(tools, &site.join(part.file()), &writer.part(items)?)?;
    }
    fill_in_loader(&site.join(LOADER))
}

/// Each family has a part, and leaves little in the base.
fn check_families(wasm: &[u8], module: &Module, graph: &Graph, plan: &Plan) -> Result<()> {
    for folder in fs::read_dir("crates/dialects")? {
        let name = folder?.file_name().to_string_lossy().into_owned();
        let is_listed = PARTS.iter().any(|part| part.is_family && part.name == name);
        ensure!(is_listed || name == "core", "crates/xtask/src/split/manifest.rs lacks the family `{name}`");
    }
    for (index, family) in PARTS.iter().enumerate().filter(|(_, part)| part.is_family) {
        let mut kept = family.words.concat().into_bytes();
        for id in plan.kept_for(graph, family) {
            match &graph.items[id].addresses {
                Some(addresses) => kept.extend(module.bytes_at(addresses)),
                None => kept.extend(&wasm[module.functions[id].place()]),
            }
        }
        let stubs = plan.entries.values().filter(|&&part| part == index).count();
        let size = gzip_size(&kept)? + stubs * STUB_BYTES;
        eprintln!("{size:>6} B   of the first download are for the family `{}`", family.name);
        ensure!(size < MOST_FAMILY_BYTES, "a family must add under {MOST_FAMILY_BYTES} B to the first download");
    }
    Ok(())
}

fn write_optimised(tools: &PageTools, file: &Path, wasm: &[u8]) -> Result<()> {
    fs::write(file, wasm)?;
    run(tools.command("wasm-opt")?.args(WASM_OPT_FLAGS.split(' ')).arg(file).arg("--output").arg(file))
}

fn fill_in_loader(loader: &Path) -> Result<()> {
    const EMPTY_LIST: &str = "PARTS = []";
    let script = fs::read_to_string(loader)?;
    ensure!(script.contains(EMPTY_LIST), "{LOADER} has no list of parts");
    let parts: Vec<_> =
        PARTS.iter().map(|part| format!("{{ file: {:?}, words: {:?} }}", part.file(), part.words)).collect();
    Ok(fs::write(loader, script.replace(EMPTY_LIST, &format!("PARTS = [{}]", parts.join(", "))))?)
}
