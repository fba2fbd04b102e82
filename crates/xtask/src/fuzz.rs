//! Runs one target of `fuzz/` with `cargo fuzz`, starting from the project's own examples.

use std::fs;

use anyhow::{Context, Result};

use crate::shell::{cargo, command, run};

/// `extra` goes to libFuzzer.
pub fn fuzz(target: &str, extra: &[&str]) -> Result<()> {
    command("cargo-fuzz").context("run `cargo install cargo-fuzz`")?;
    let [corpus, findings] = ["corpus", "findings"].map(|kind| format!("target/fuzz/{kind}/{target}/"));
    fs::create_dir_all(&findings)?;
    run(cargo("run --quiet --package irlab-fuzz --example seed").args([target, &corpus]))?;
    // Sanitizers need a nightly compiler, and would find nothing in code that has no `unsafe`.
    // Tracing comparisons would halve the speed, and the seeds already have every keyword.
    run(cargo("fuzz run --sanitizer none --no-trace-compares --codegen-units 16 --target-dir target/fuzz")
        .args(["--features", "libfuzzer", "fuzzer"])
        .env("IRLAB_FUZZ", target)
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "2")
        .env("CARGO_PROFILE_RELEASE_INCREMENTAL", "true")
        .args([&corpus, "--", &format!("-artifact_prefix={findings}")])
        .args([
            "-max_total_time=600",
            "-max_len=10000",
            "-mutate_depth=2",
            "-entropic=0",
            "-timeout=10",
            "-rss_limit_mb=2048",
        ])
        .args(extra))
}
