//! Builds `crates/bench` natively and as wasm, and runs it.

use std::fs;

use anyhow::Result;

use crate::shell::{cargo, run};
use crate::tools::PageTools;

const BINDINGS: &str = "target/bench-bindings";

pub fn bench(tools: &PageTools, filters: &[&str]) -> Result<()> {
    tools.bind("irlab-bench", "irlab-bench.wasm", "nodejs", BINDINGS)?;
    // The script is CommonJS, and the checkout's own manifest says otherwise.
    fs::write(format!("{BINDINGS}/package.json"), "{}")?;
    run(cargo("run --release --package irlab-bench --").args(filters))
}
