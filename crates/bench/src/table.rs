//! Times each case in a process of its own, and writes a Markdown table.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use crate::cases::{self, Case, Work};
use crate::{RUN_FILE, bytecode_path};

const SMALL: usize = 1_000;
const LARGE: usize = 20_000;
const HUGE: usize = 10 * LARGE;
const PATIENCE: Duration = Duration::from_secs(20);
const WASM: &str = "target/bench-bindings/irlab-bench.js";
const INPUT: &str = "target/bench-input.mlir";
const MLIR_OPT: &[&str] = &["mlir-opt-22", "mlir-opt"];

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
        if matches!(case.work, Work::Bytecode) {
            write_bytecode(case)?;
        }
        let time = |command: &mut Command, lines: usize| measured(command, &index.to_string(), &lines.to_string());
        let [small, large, huge] =
            [SMALL, LARGE, HUGE].map(|lines| time(Command::new(&native).arg("--measure"), lines));
        let [small_wasm, huge_wasm] = [SMALL, HUGE].map(|lines| time(Command::new("node").arg(WASM), lines));
        let real = match &case.work {
            Work::Command(pipeline) => {
                let input = (case.input)(HUGE);
                fs::write(INPUT, &input)?;
                real_time(real_tools_for(&input), INPUT, pipeline)
            }
            Work::Bytecode => real_time(MLIR_OPT, &bytecode_path(HUGE), ""),
            Work::Feature(_) => None,
        };
        let times = [small, small_wasm, huge, huge_wasm].map(milliseconds).join(" | ");
        let (real, speed_up) = real.map_or_else(Default::default, |real| (milliseconds(real), ratio(real, huge)));
        println!("| {} | {times} | {} | {real} | {speed_up} |", case.name, ratio(huge, large));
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

/// irlab writes no bytecode, so without the real tool the case fails.
fn write_bytecode(case: &Case) -> io::Result<()> {
    for lines in [SMALL, LARGE, HUGE] {
        fs::write(INPUT, (case.input)(lines))?;
        let arguments = [INPUT, "--emit-bytecode", "-o", &bytecode_path(lines)];
        MLIR_OPT.iter().find_map(|name| finish(Command::new(name).args(arguments)));
    }
    Ok(())
}

fn real_tools_for(input: &str) -> &'static [&'static str] {
    match () {
        () if input.contains("\"tf.") || input.contains("tf_executor.") => &["tf-opt"],
        () if input.contains("stablehlo.") => &["stablehlo-opt"],
        () => MLIR_OPT,
    }
}

/// The time, less its start-up, of the first of these tools that is on `PATH`.
fn real_time(tools: &[&str], path: &str, pipeline: &str) -> Option<Option<f64>> {
    let time = |command: &mut Command| finish(command.stdout(Stdio::null())).map(|(_, time)| time);
    let (tool, start_up) =
        tools.iter().find_map(|tool| Some((tool, time(Command::new(tool).stdin(Stdio::null()))?)))?;
    let with = |flag: Option<String>| time(Command::new(tool).args(flag).stdin(fs::File::open(path).ok()?));
    let whole = match pipeline {
        "" => with(None),
        // irlab also takes on a module some passes that the real tool takes only on a function.
        _ => with(Some(format!("--pass-pipeline={}", cases::parsed(pipeline))))
            .or_else(|| with(Some(format!("--pass-pipeline=builtin.module(func.func({pipeline}))")))),
    };
    Some(whole.map(|time| time - start_up))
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
