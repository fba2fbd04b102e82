//! The passes that a lit test's `RUN:` line names.

use irlab_ir::Context;
use irlab_passes::{Pipeline, find_pass, is_real_pass};

const MOST_COMMANDS: usize = 16;
const MOST_SKIPPED: usize = 200;

/// The starts of the flags that set up the tool, and name no pass.
const SETTINGS: [&str; 14] = [
    "mlir-",
    "verify-",
    "split-input-file",
    "output-split-marker",
    "allow-unregistered-dialect",
    "no-implicit-module",
    "emit-bytecode",
    "debug",
    "dump-",
    "load-",
    "dialect",
    "edition",
    "keep-going",
    "diagnostics",
];

#[derive(PartialEq)]
pub struct Command {
    /// If it calls a tool like `mlir-opt`, this starts within that tool's name.
    pub text: String,
    pub calls_opt: bool,
}

/// The commands of the `RUN:` lines. A backslash at the end of one joins it to the next.
pub fn commands(text: &str) -> Vec<Command> {
    const MARKER: &str = "RUN:";
    let starts = memchr::memmem::find_iter(text.as_bytes(), MARKER);
    let lines = starts.filter_map(|start| text[start + MARKER.len()..].lines().next());
    let (mut commands, mut command) = (Vec::new(), String::new());
    for line in lines.map(str::trim_end).take(4 * MOST_COMMANDS) {
        command += line.trim_end_matches('\\');
        if !line.ends_with('\\') {
            commands.push(std::mem::take(&mut command));
        }
    }
    commands.extend(Some(command).filter(|unfinished| !unfinished.is_empty()));
    commands.truncate(MOST_COMMANDS);
    let from_tool_on = |text: String| match text.find("-opt ") {
        // The tool may come after another command, as in `cat %s | mlir-opt --cse`.
        Some(at) => Command { text: text[at + 1..].into(), calls_opt: true },
        None => Command { text, calls_opt: false },
    };
    commands.into_iter().map(from_tool_on).collect()
}

/// The different pipelines that the `RUN:` lines name. There is one empty one if they call a tool, but with no pass.
#[inline(never)]
pub fn pipelines(cx: &Context, text: &str) -> Vec<String> {
    let (mut commands, mut pipelines) = (commands(text), Vec::new());
    // The flags of FileCheck or a runner are no passes. A compiler may have any name, and comes first.
    if commands.iter().any(|command| command.calls_opt) {
        commands.retain(|command| command.calls_opt);
    } else {
        commands.truncate(1);
    }
    for pipeline in commands.iter().filter_map(|command| of_command(cx, &command.text)) {
        if !pipelines.contains(&pipeline) {
            pipelines.push(pipeline);
        }
    }
    let has_no_pass = |command: &Command| of_each_tool(cx, &command.text).is_some_and(|all| all.is_empty());
    if commands.iter().any(|command| command.calls_opt) && commands.iter().all(has_no_pass) {
        pipelines.push(String::new());
    }
    pipelines
}

/// As pipeline text, in which the passes that irlab lacks are switched off.
pub fn of_command(cx: &Context, command: &str) -> Option<String> {
    match &of_each_tool(cx, command)?[..] {
        [only] => skipping_unknown(cx, only),
        all => skipping_unknown(cx, &joined(all.iter().map(String::as_str))),
    }
}

/// The pipelines of the tools that a command pipes together. Nothing if a shell could not read it.
fn of_each_tool(cx: &Context, command: &str) -> Option<Vec<String>> {
    let words = words(command)?;
    let mut pipelines = Vec::new();
    for (index, tool) in words.split(|word| word == "|").enumerate() {
        if index > 0 && !tool.first().is_some_and(|name| name.ends_with("-opt")) {
            break;
        }
        pipelines.extend(of_tool(cx, tool).filter(|pipeline| !pipeline.is_empty()));
    }
    Some(pipelines)
}

/// As a shell splits the command. Nothing if it could not.
pub fn words(command: &str) -> Option<Vec<String>> {
    shlex::split(&with_spaced_operators(command.trim_end_matches(['\\', ' '])))
}

/// The command up to a `;` or a `&&`. A `|` or a `>` ends a word in a shell, but not for `shlex`.
fn with_spaced_operators(command: &str) -> String {
    // A crash report shows a pipeline without its quotes, so brackets protect their text too.
    let (mut spaced, mut quote, mut depth) = (String::new(), None, 0usize);
    for (at, next) in command.char_indices() {
        match next {
            _ if spaced.ends_with('\\') => {}
            _ if quote.is_some() => quote = quote.filter(|&open| open != next),
            '"' | '\'' => quote = Some(next),
            '(' | '{' => depth += 1,
            ')' | '}' => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            '|' | '>' => {
                spaced.extend([' ', next, ' ']);
                continue;
            }
            _ if next == ';' || command[at..].starts_with("&&") => break,
            _ => {}
        }
        spaced.push(next);
    }
    spaced
}

/// Several pipelines as one list of passes, be each a bare list or nested in the module.
pub(crate) fn joined<'a>(pipelines: impl Iterator<Item = &'a str>) -> String {
    let bare = |pipeline: &'a str| {
        pipeline.strip_prefix("builtin.module(").and_then(|rest| rest.strip_suffix(')')).unwrap_or(pipeline)
    };
    pipelines.map(str::trim).map(bare).filter(|passes| !passes.is_empty()).collect::<Vec<_>>().join(",")
}

fn of_tool(cx: &Context, words: &[String]) -> Option<String> {
    let (mut words, mut passes) = (words.iter(), Vec::new());
    while let Some(word) = words.next() {
        let Some(flag) = word.strip_prefix('-').map(|flag| flag.trim_start_matches('-')) else { continue };
        let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
        if name == "pass-pipeline" {
            passes = vec![if value.is_empty() { words.next()?.clone() } else { value.into() }];
        } else if names_a_pass(cx, name) {
            passes.push(if value.is_empty() { name.into() } else { format!("{name}{{{value}}}") });
        }
    }
    Some(passes.join(","))
}

/// Another compiler's flag is taken for a pass too, as it is better to name one too many than to drop one unseen.
fn names_a_pass(cx: &Context, flag: &str) -> bool {
    let is_setting = SETTINGS.iter().any(|start| flag.starts_with(start));
    find_pass(cx, flag).is_some() || is_real_pass(flag) || flag.contains('-') && !is_setting
}

/// The pipeline, with a `!` before each pass that irlab lacks. Nothing if it has no pass, or another mistake.
pub fn skipping_unknown(cx: &Context, text: &str) -> Option<String> {
    let mut skipping = text.to_owned();
    for skipped in 0..MOST_SKIPPED {
        match Pipeline::parse_leniently(cx, &skipping) {
            Ok(_) if skipped > 0 => return Some(skipping),
            Ok(pipeline) => return (!pipeline.passes().is_empty()).then(|| pipeline.to_string()),
            Err(error) if error.rule.id == "pipeline.unknown-pass" && !error.loc.span.range().is_empty() => {
                skipping.insert(error.loc.span.start as usize, '!');
            }
            Err(_) => return None,
        }
    }
    None
}

/// Whether two texts name the same passes, be they switched off or not.
#[inline(never)]
pub fn is_same(cx: &Context, left: &str, right: &str) -> bool {
    let nested = |text| Pipeline::parse_leniently(cx, text).ok().map(|pipeline| pipeline.to_string());
    let mut skipped = left.split('!').skip(1).filter_map(|rest| rest.split([',', '{', ')']).next());
    nested(left) == nested(right) && skipped.all(|name| right.contains(name))
}
