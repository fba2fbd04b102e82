//! Builds the npm package in `target/npm/`.

use std::fs;

use anyhow::Result;

use crate::shell::{command, run};
use crate::tools::PageTools;

const PACKAGE: &str = "target/npm";
const BINDINGS: &str = "target/npm-bindings";

/// It has no download budget, so unlike the page it is compiled for speed.
pub fn build(tools: &PageTools) -> Result<()> {
    tools.bind("irlab-npm", "irlab_npm.wasm", "web", BINDINGS)?;
    fs::create_dir_all(PACKAGE)?;
    fs::copy(format!("{BINDINGS}/irlab_npm_bg.wasm"), format!("{PACKAGE}/irlab.wasm"))?;
    let script = format!("{BINDINGS}/irlab_npm.js");
    run(command("node")?.args(["crates/npm/bundle.js", PACKAGE, &script, env!("CARGO_PKG_VERSION")]))
}
