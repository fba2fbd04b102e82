//! An input is any text that someone might paste.

use irlab::{Extract, ReadPassLog, RunRequest};

use crate::examples::programs;

/// What is offered differs from what was pasted, and each dump of a log has its fault within its text.
pub fn check(input: &str) -> bool {
    let request = RunRequest { source: input.into(), ..RunRequest::default() };
    let offered = irlab::extract(&Extract(request.clone())).programs;
    assert!(offered.iter().all(|program| program.text != input));
    let stages = irlab::read_pass_log(&ReadPassLog(request));
    for stage in &stages {
        assert!(stage.fault_line.is_none_or(|line| line as usize <= stage.text.lines().count() + 1));
    }
    !offered.is_empty() || !stages.is_empty()
}

/// Short examples, each wrapped as people paste them.
pub fn seeds() -> Vec<String> {
    let short = programs().into_iter().map(|program| program.source).filter(|text| text.len() < 400);
    short.step_by(3).enumerate().map(|(index, text)| wrapped(index, text.trim())).collect()
}

fn wrapped(kind: usize, text: &str) -> String {
    let prefixed = |prefix: &dyn Fn(usize) -> String| -> String {
        text.lines().enumerate().map(|(index, line)| format!("{}{line}\n", prefix(index + 8))).collect()
    };
    let dump = |pass: &str| format!("// -----// IR Dump After {pass} //----- //\n{text}\n\n");
    match kind % 12 {
        0 => format!("Why does this fail?\n\n```mlir\n{text}\n```\nThanks, 世界"),
        1 => format!("You wrote:\n{}", prefixed(&|_| "> ".into())),
        2 => prefixed(&|line| format!("{line:>4} | ")),
        3 => prefixed(&|line| format!("2026-01-02T03:04:{line:02}.000Z ")),
        4 => format!("--- a/x.mlir\n+++ b/x.mlir\n@@ -1,2 +1,2 @@\n-old\n{}", prefixed(&|_| "+".into())),
        5 => format!("$ mlir-opt --cse --pass-pipeline='builtin.module(inline)' <<EOF\n{text}\nEOF\n$ "),
        6 => dump("CSE (cse)") + &dump("Canonicalizer Failed (canonicalize)").replace("i32", "i8"),
        7 => format!(">>> print(module)\nsource = \"\"\"\n{text}\n\"\"\"\n"),
        8 => format!("{text:?}"),
        9 => format!("\u{1b}[1m{}\u{1b}[0m", text.replace(' ', "\u{a0}").replace('"', "”").replace('<', "&lt;")),
        10 => format!(
            "{text}\n{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: \"builtin.module(cse)\"\n    }}\n  }}\n#-}}"
        ),
        _ => {
            let reply = irlab::run(&RunRequest { source: text.into(), generic: true, ..RunRequest::default() });
            let op = reply.output.unwrap_or_else(|| text.into()).replace("%arg0", "<<UNKNOWN SSA VALUE>>");
            let line = op.lines().find(|line| line.contains(" = \"")).unwrap_or(&op).trim();
            format!("a.mlir:3:8: error: it is wrong\n  ^\na.mlir:3:8: note: see current operation: {line}\n")
        }
    }
}
