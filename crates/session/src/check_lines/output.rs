//! Judges `CHECK` lines against what a function has printed.

use irlab_ir::{Ir, Op, Source};
use irlab_job::run_line;
use irlab_protocol::{CheckVerdict, OutputCheck};

use super::{Subject, Test, checking};
use crate::words::counted;

/// What a function has done.
pub struct Output<'o> {
    pub function: &'o str,
    /// What it has printed and flushed, and what it has printed since.
    pub printed: (&'o str, &'o str),
    /// As `mlir-runner` prints it.
    pub result: &'o str,
    /// As `-entry-point-result` names it.
    pub result_type: &'o str,
}

/// Nothing unless a `RUN:` line runs this function.
#[inline(never)]
pub fn judge_output(source: &Source, output: &Output) -> Option<OutputCheck> {
    let commands = run_line::commands(source.text);
    let (test, runner_result) = checking(&commands).find_map(|index| {
        let test = Test::of_command(&commands, index);
        let Subject::Run { function, runner_result } = &test.subject else { return None };
        let runner_result = (function == output.function).then(|| runner_result.clone())?;
        Some((test, runner_result))
    })?;
    // `mlir-runner` writes the result through a buffer of its own, which reaches a pipe before the program's does.
    let (flushed, buffered) = output.printed;
    let result = if runner_result.is_some() { output.result } else { "" };
    let lines = test.judge(source, &format!("{flushed}{result}{buffered}"));
    for line in &lines {
        let number = line.place.line;
        let says = match &line.verdict {
            CheckVerdict::Missed(why) => format!("The output fails the check on line {number}. {why}"),
            CheckVerdict::NotUnderstood(why) => format!("irlab cannot read the check on line {number}: {why}."),
            CheckVerdict::Met | CheckVerdict::NotTried => continue,
        };
        return Some(OutputCheck { is_met: false, says, caveat: None });
    }
    let says = format!("The output meets the test's {}.", counted(lines.len(), "check", "checks"));
    let caveat = runner_result.filter(|wanted| wanted != output.result_type).map(|wanted| {
        format!("But `mlir-runner` would refuse `@{}`, since its `-entry-point-result` is `{wanted}`.", output.function)
    });
    (!lines.is_empty()).then_some(OutputCheck { is_met: true, says, caveat })
}

/// The dialects that `mlir-runner` translates to LLVM IR.
const TRANSLATED: [&str; 14] = [
    "llvm",
    "omp",
    "acc",
    "gpu",
    "nvvm",
    "rocdl",
    "xevm",
    "spirv",
    "ptr",
    "amx",
    "x86vector",
    "arm_neon",
    "arm_sme",
    "arm_sve",
];

/// irlab runs ops of any dialect, so it could pass a test whose passes leave too much for the real tools.
pub fn why_not_runnable(ir: &Ir, module: Op) -> Option<String> {
    let is_translated = |name: &str| {
        name == "builtin.module" || name.split_once('.').is_some_and(|(dialect, _)| TRANSLATED.contains(&dialect))
    };
    let left = ir.pre_order(module).into_iter().map(|op| ir.op_name(op)).find(|name| !is_translated(name))?;
    Some(format!("But LLVM's tools could not run the result of these passes, which still has `{left}`."))
}
