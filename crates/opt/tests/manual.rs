//! Runs the manual's examples. `docs/development.md` says how they are marked.
#![cfg(unix)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::irlab_opt;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

/// Each fenced block's language and text.
fn code_blocks(markdown: &str) -> Vec<(String, String)> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for event in Parser::new(markdown) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), _) => {
                open = Some((language.to_string(), String::new()));
            }
            (Event::Text(more), Some((_, text))) => text.push_str(&more),
            (Event::End(_), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// The name in a first line such as `// add.mlir`.
fn file_name(block: &str) -> Option<&str> {
    let comment = block.lines().next()?.strip_prefix("// ")?;
    (!comment.contains(' ') && Path::new(comment).extension().is_some()).then_some(comment)
}

/// A line `...` stands for any number of lines.
fn is_shown(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [gap, rest @ ..] if gap.trim() == "..." => (0..=printed.len()).any(|count| is_shown(rest, &printed[count..])),
        [line, rest @ ..] => {
            printed.first().is_some_and(|it| it.trim_end() == line.trim_end()) && is_shown(rest, &printed[1..])
        }
    }
}

fn run_transcript(transcript: &str, folder: &Path, faults: &mut Vec<String>) {
    let programs = Path::new(env!("CARGO_BIN_EXE_irlab-opt")).parent().unwrap();
    let search_path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    for step in format!("\n{}", transcript.replace("\\\n", "")).split("\n$ ").skip(1) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(folder).env("PATH", &search_path);
        let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        let [shown_lines, printed_lines] = [shown, &printed].map(|text| Vec::from_iter(text.trim_end().lines()));
        if !is_shown(&shown_lines, &printed_lines) {
            faults.push(format!("`{command}` prints:\n{printed}"));
        }
    }
}

fn faults_of(page: &Path, folder: &Path) -> Vec<String> {
    let blocks = code_blocks(&fs::read_to_string(page).unwrap());
    let is_in_transcript = |name| blocks.iter().any(|(language, text)| language == "console" && text.contains(name));
    let mut faults = Vec::new();
    for (language, text) in &blocks {
        if let Some(name) = file_name(text).filter(|&name| is_in_transcript(name)) {
            fs::write(folder.join(name), text).unwrap();
        } else if language == "console" {
            run_transcript(text, folder, &mut faults);
        } else if language == "mlir" {
            let run = irlab_opt(&["--allow-unregistered-dialect", "--split-input-file", "--verify-diagnostics"], text);
            if run.code != Some(0) || run.stdout.is_empty() && !text.contains("expected-") {
                faults.push(format!("this is refused:\n{text}{}", run.stderr));
            }
        }
    }
    faults
}

#[test]
fn the_ir_is_valid_and_the_commands_print_what_is_shown() {
    let mut pages: Vec<PathBuf> = fs::read_dir("../../docs").unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.is_file());
    pages.push("../../README.md".into());
    let mut report = String::new();
    for page in pages {
        let name = page.file_name().unwrap().display();
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("manual-{}-{name}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        for fault in faults_of(&page, &folder) {
            report += &format!("In {name}, {fault}\n");
        }
        fs::remove_dir_all(folder).unwrap();
    }
    assert!(report.is_empty(), "{report}");
}
