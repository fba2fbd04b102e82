//! Regenerates the signatures and constraints of the tf dialect from an installed TensorFlow.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const GENERATOR: &str = "crates/dialects/tensorflow/generate/main.py";
const DEFINITIONS: &str = "crates/dialects/tensorflow/src/tf/generated.opdef";

pub fn generate(python: &str) -> Result<()> {
    let mut generator = Command::new(python);
    generator.args(["-B", GENERATOR]).env("TF_CPP_MIN_LOG_LEVEL", "3").stderr(Stdio::inherit());
    let output = generator.output().with_context(|| format!("cannot run {python}"))?;
    ensure!(output.status.success(), "{GENERATOR} failed. It needs `pip install tensorflow-cpu==2.21.0`.");
    std::fs::write(DEFINITIONS, output.stdout).with_context(|| format!("cannot write {DEFINITIONS}"))
}
