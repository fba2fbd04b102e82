//! A run as Markdown. Every text of the user's is inside a fence that it cannot close.

use crate::problems::Span;
use crate::report::Report;

pub fn markdown(report: &Report, output: Option<&str>) -> String {
    let line = |span: Option<Span>, kind: &str, message: &str| {
        let place = span.map(|span| format!("{}:{}: ", span.line, span.column));
        format!("{}{kind}: {message}\n", place.unwrap_or_default())
    };
    let mut problems = String::new();
    for problem in &report.problems {
        problems += &line(problem.span, problem.severity.name(), &problem.message);
        problems.extend(problem.notes.iter().map(|note| line(note.span, "note", &note.message)));
        problems.extend(problem.help.iter().map(|help| line(None, "help", help)));
    }
    let unchecked: Vec<&str> = report.unchecked.iter().map(|op| op.name.as_str()).collect();
    let command = report.command.as_ref().map(|command| format!("{command} input.mlir"));
    let sections = [
        ("Input", "mlir", &*report.state.source),
        (report.state.dialect_file_name(), "text", &*report.state.dialect),
        ("Command", "sh", command.as_deref().unwrap_or_default()),
        ("Pipeline", "text", if command.is_none() { &report.state.pipeline } else { "" }),
        ("Problems", "text", &problems),
        ("Ops that were not checked", "text", &unchecked.join("\n")),
        ("Result", "mlir", output.unwrap_or_default()),
    ];
    let mut text = format!("irlab {}: {}\n", env!("CARGO_PKG_VERSION"), report.summary());
    for (title, language, body) in sections.into_iter().filter(|(.., body)| !body.is_empty()) {
        let longest_run = body.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        text += &format!("\n### {title}\n\n{fence}{language}\n{}\n{fence}\n", body.trim_end_matches('\n'));
    }
    text
}
