//! Times each case in a process of its own, and writes a Markdown table.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use crate::RUN_FILE;
use crate::cases::{self, Work};

const SMALL: usize = 1_000;
const LARGE: usize = 20_000;
const HUGE: usize = 10 * LARGE;
const PATIENCE: Duration = Duration::from_secs(20);
const WASM: &str = "target/bench-bindings/irlab-bench.js";
const INPUT: &str = "target/bench-input.mlir";

/// Only the cases whose names have one of the `filters`, if there are any.
pub fn write(filters: &[String]) -> io::Result<()> {
    let native = env::current_exe()?;
    println!(
        "| Case | {SMALL} lines | as wasm | {HUGE} lines | as wasm | Growth from {LARGE} | Real tool | Speed-up |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (index, case) in cases::all().iter().enumerate() {
        if !filters.is_empty() && !filters.iter().any(|filter| case.name.contains(filter)) {
            continue;
        }
        let time = |command: &mut Command, lines: usize| measured(command, &index.to_string(), &lines.to_string());
        let [small, large, huge] =
            [SMALL, LARGE, HUGE].map(|lines| time(Command::new(&native).arg("--measure"), lines));
        let [small_wasm, huge_wasm] = [SMALL, HUGE].map(|lines| time(Command::new("node").arg(WASM), lines));
        let real = match &case.work {
            Work::Command(pipeline) => real_tool(&(case.input)(HUGE), pipeline)?,
            Work::Feature(_) => None,
        };
        let times = [small, small_wasm, huge, huge_wasm].map(milliseconds).join(" | ");
        let (real_time, speed_up) = real.map_or_else(Default::default, |real| (milliseconds(real), ratio(real, huge)));
        println!("| {} | {times} | {} | {real_time} | {speed_up} |", case.name, ratio(huge, large));
    }
    Ok(())
}

/// Times reading each file and running its `@main` on made-up arguments.
pub fn write_runs(paths: &[String]) -> io::Result<()> {
    let native = env::current_exe()?;
    println!("| Program | Natively | As wasm |\n|---|---|---|");
    for path in paths {
        let natively = measured(Command::new(&native).arg("--measure"), RUN_FILE, path);
        let as_wasm = measured(Command::new("node").arg(WASM), RUN_FILE, path);
        println!("| {path} | {} | {} |", milliseconds(natively), milliseconds(as_wasm));
    }
    Ok(())
}

/// The time that a build of this program reports.
fn measured(program: &mut Command, case: &str, size: &str) -> Option<f64> {
    finish(program.args([case, size]).stdout(Stdio::piped()))?.0.trim().parse().ok()
}

fn milliseconds(time: Option<f64>) -> String {
    time.map_or("failed, or over 20 s".into(), |time| format!("{time:.*} ms", usize::from(time < 10.0)))
}

fn ratio(above: Option<f64>, below: Option<f64>) -> String {
    above.zip(below).map(|(above, below)| format!("{:.1}", above / below)).unwrap_or_default()
}

/// Its time less its start-up, if the tool for these dialects is on `PATH`.
fn real_tool(input: &str, pipeline: &str) -> io::Result<Option<Option<f64>>> {
    let names: &[&str] = match () {
        () if input.contains("\"tf.") || input.contains("tf_executor.") => &["tf-opt"],
        () if input.contains("stablehlo.") => &["stablehlo-opt"],
        () => &["mlir-opt-22", "mlir-opt"],
    };
    let pipeline = (!pipeline.is_empty()).then(|| format!("--pass-pipeline={}", cases::parsed(pipeline)));
    let time = |name: &str, text: &str| {
        fs::write(INPUT, text)?;
        let finished = finish(Command::new(name).args(&pipeline).stdin(fs::File::open(INPUT)?).stdout(Stdio::null()));
        io::Result::Ok(finished.map(|(_, time)| time))
    };
    for name in names {
        if let Some(start_up) = time(name, "func.func @main() {\n  return\n}")? {
            return Ok(Some(time(name, input)?.map(|time| time - start_up)));
        }
    }
    Ok(None)
}

/// The output of a command that succeeds in time, if that is short and piped, and its milliseconds.
fn finish(command: &mut Command) -> Option<(String, f64)> {
    let start = Instant::now();
    let mut child = command.stderr(Stdio::null()).spawn().ok()?;
    while child.try_wait().ok()?.is_none() {
        if start.elapsed() > PATIENCE {
            child.kill().ok()?;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let (time, output) = (start.elapsed(), child.wait_with_output().ok()?);
    output.status.success().then(|| (String::from_utf8_lossy(&output.stdout).into(), time.as_secs_f64() * 1000.0))
}
