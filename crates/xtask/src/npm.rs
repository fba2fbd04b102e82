//! Builds the npm package in `target/npm/`.

use std::fs;

use anyhow::Result;

use crate::shell::{command, run};
use crate::tools::{PageTools, WASM_TARGET};

const PACKAGE: &str = "target/npm";
const BINDINGS: &str = "target/npm-bindings";

/// It has no download budget, so unlike the page it is compiled for speed.
pub fn build(tools: &PageTools) -> Result<()> {
    run(tools.building("cargo")?.args(["build", "--release", "--package", "irlab-npm", "--target", WASM_TARGET]))?;
    run(tools
        .command("wasm-bindgen")?
        .args(["--target", "web", "--no-typescript", "--omit-default-module-path", "--out-dir", BINDINGS])
        .args(["--remove-name-section", "--remove-producers-section"])
        .arg(tools.target_folder()?.join(WASM_TARGET).join("release/irlab_npm.wasm")))?;
    fs::create_dir_all(PACKAGE)?;
    fs::copy(format!("{BINDINGS}/irlab_npm_bg.wasm"), format!("{PACKAGE}/irlab.wasm"))?;
    let script = format!("{BINDINGS}/irlab_npm.js");
    run(command("node")?.args(["crates/npm/bundle.js", PACKAGE, &script, env!("CARGO_PKG_VERSION")]))
}
