//! Regenerates the signatures and constraints of the tf dialect, and of the ops that it lacks, from an installed TensorFlow.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const CRATE: &str = "crates/dialects/tensorflow";

pub fn generate(python: &str) -> Result<()> {
    run(python, &format!("{CRATE}/generate/main.py"), &format!("{CRATE}/src/tf/generated.opdef"))?;
    run(python, &format!("{CRATE}/generate/registry.py"), &format!("{CRATE}/src/tf/registry/generated.txt"))
}

fn run(python: &str, script: &str, target: &str) -> Result<()> {
    let mut generator = Command::new(python);
    generator.args(["-B", script]).env("TF_CPP_MIN_LOG_LEVEL", "3").stderr(Stdio::inherit());
    let output = generator.output().with_context(|| format!("cannot run {python}"))?;
    ensure!(output.status.success(), "{script} failed. It needs `pip install tensorflow-cpu==2.21.0`.");
    std::fs::write(target, output.stdout).with_context(|| format!("cannot write {target}"))
}
