//! The dumps that `--mlir-print-ir-after-all` and its like write.

use irlab_ir::HashMap;
use irlab_syntax::TokenKind;

use crate::lines::{opened_brackets, tokens};

#[derive(Clone)]
pub struct Heading {
    /// As a pipeline spells it, or else its class.
    pub pass: String,
    pub is_before: bool,
    pub has_failed: bool,
}

impl Heading {
    /// `// -----// IR Dump After CSE (cse) //----- //`, or the older `// *** IR Dump After CSE ***`.
    pub fn read(line: &str) -> Option<Self> {
        let rest = line.trim_start().trim_start_matches(['/', '-', '*', ' ']).strip_prefix("IR Dump ")?;
        let (when, rest) = rest.trim_end_matches(['/', '-', '*', ' ']).split_once(' ')?;
        let (class, details) = rest.split_once(" (").unwrap_or((rest, ""));
        let flag = details.split([')', '{']).next().filter(|flag| !flag.is_empty() && !flag.starts_with('\''));
        let (class, flag) =
            class.split_once(": ").map_or((class, flag), |(class, flag)| (class, flag.split('{').next()));
        let pass = flag.unwrap_or(class.trim_end_matches(" Failed")).into();
        matches!(when, "Before" | "After").then(|| Self {
            pass,
            is_before: when == "Before",
            has_failed: class.ends_with(" Failed"),
        })
    }
}

/// The op that starts on this line, and its symbol, if it has a body.
fn definition(line: &str) -> Option<(&str, &str)> {
    let text = |token: irlab_syntax::Token| &line[token.span.range()];
    let name = tokens(line).next().filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::String))?;
    let written =
        tokens(line).find(|token| token.kind != TokenKind::Word).filter(|token| token.kind == TokenKind::Symbol);
    let generic = || line.split_once("sym_name = \"")?.1.split('"').next();
    let symbol = written.map(|token| &text(token)[1..]).or_else(generic).unwrap_or_default();
    (opened_brackets(line) > 0).then(|| (text(name).trim_matches('"').trim_start_matches("builtin."), symbol))
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The lines of the op with this name and symbol.
fn find(lines: &[String], wanted: (&str, &str)) -> Option<std::ops::Range<usize>> {
    let start = lines
        .iter()
        .position(|line| line.contains(wanted.0) && line.contains(wanted.1) && definition(line) == Some(wanted))?;
    let is_end = |line: &String| indent_of(line) == indent_of(&lines[start]) && line.trim_start().starts_with('}');
    Some(start..start + lines[start..].iter().position(is_end)? + 1)
}

/// For each dump: the symbol of the op that it shows, or else its name, and that op as the earlier dumps left it.
///
/// A function's dump is compared with that function in an earlier module, and a module's with the last module
/// brought up to date by the functions since.
pub fn baselines<'t>(dumps: impl Iterator<Item = &'t str>) -> impl Iterator<Item = (String, Option<String>)> {
    let (mut module, mut parts) = (Vec::<String>::new(), HashMap::<(&str, &str), &str>::default());
    dumps.map(move |text| {
        let key = text.lines().find(|line| !line.starts_with(['#', '!', '/'])).and_then(definition).unwrap_or_default();
        let subject = if key.1.is_empty() { key.0.into() } else { format!("@{}", key.1) };
        if key.0 != "module" {
            let in_module = || {
                let lines = &module[find(&module, key)?];
                Some(lines.iter().flat_map(|line| [&line[indent_of(line).min(indent_of(&lines[0]))..], "\n"]).collect())
            };
            return (subject, parts.insert(key, text).map(String::from).or_else(in_module));
        }
        for (key, part) in parts.drain() {
            let Some(range) = find(&module, key) else { continue };
            let indent = " ".repeat(indent_of(&module[range.start]));
            module.splice(range, part.lines().map(|line| format!("{indent}{line}")));
        }
        let before = std::mem::replace(&mut module, text.lines().map(Into::into).collect());
        (subject, (!before.is_empty()).then(|| before.join("\n") + "\n"))
    })
}
