//! The dumps that `--mlir-print-ir-after-all` and its like write.

use std::collections::BTreeMap;
use std::ops::Range;

use irlab_ir::HashMap;
use irlab_syntax::TokenKind;

use crate::aliases::Aliases;
use crate::lines::{indent_of, tokens};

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

/// The op that starts on this line, and its symbol, which may be empty.
fn definition(line: &str) -> Option<Key<'_>> {
    let text = |token: irlab_syntax::Token| &line[token.span.range()];
    let name = tokens(line).next().filter(|token| matches!(token.kind, TokenKind::Word | TokenKind::String))?;
    let written =
        tokens(line).find(|token| token.kind != TokenKind::Word).filter(|token| token.kind == TokenKind::Symbol);
    let generic = || line.split_once("sym_name = \"")?.1.split('"').next();
    let symbol = written.map(|token| &text(token)[1..]).or_else(generic).unwrap_or_default();
    Some((text(name).trim_matches('"').trim_start_matches("builtin."), symbol))
}

type Key<'t> = (&'t str, &'t str);

/// The dump of a module.
#[derive(Default)]
struct Module<'t> {
    lines: Vec<&'t str>,
    aliases: Aliases<'t>,
    /// The lines of each op in it that has a symbol and a body, and of each function that is only declared.
    parts: HashMap<Key<'t>, Range<usize>>,
}

impl<'t> Module<'t> {
    fn new(text: &'t str) -> Self {
        let (lines, mut parts, mut open) = (text.lines().collect::<Vec<_>>(), HashMap::default(), Vec::new());
        for (index, line) in lines.iter().enumerate() {
            if line.trim_start().starts_with('}') {
                let closed = open.pop_if(|(_, start)| indent_of(lines[*start]) == indent_of(line));
                parts.extend(closed.map(|(key, start)| (key, start..index + 1)));
            } else if line.ends_with('{') {
                open.extend(definition(line).filter(|key| !key.1.is_empty()).map(|key| (key, index)));
            } else if let Some(key) = definition(line).filter(|key| key.0.ends_with("func") && !key.1.is_empty()) {
                parts.insert(key, index..index + 1);
            }
        }
        Self { lines, aliases: Aliases::of(text), parts }
    }

    /// As a dump of it alone would show it.
    fn part(&self, key: Key) -> Option<String> {
        let lines = &self.lines[self.parts.get(&key)?.clone()];
        let mut text = String::new();
        for line in lines {
            text += &self.aliases.spell_out(&line[indent_of(line).min(indent_of(lines[0]))..]);
            text.push('\n');
        }
        Some(text)
    }

    /// Its text, with these in place of its own parts.
    fn with_parts(&self, newer: HashMap<Key<'t>, &str>) -> String {
        let at_start = |(key, text)| self.parts.get(&key).map(|range| (range.start, (range.end, text)));
        let (newer, mut text, mut index): (HashMap<_, (usize, &str)>, _, _) =
            (newer.into_iter().filter_map(at_start).collect(), String::new(), 0);
        while let Some(line) = self.lines.get(index) {
            let (end, part) = newer.get(&index).copied().unwrap_or((index + 1, &line[indent_of(line)..]));
            text.extend(part.trim_end().split('\n').flat_map(|inner| [&line[..indent_of(line)], inner, "\n"]));
            index = end;
        }
        text
    }
}

fn subject_of(dump: &str) -> Key<'_> {
    dump.lines().find(|line| !line.starts_with(['#', '!', '/'])).and_then(definition).unwrap_or_default()
}

/// For each dump: the symbol of the op that it shows unless that is the whole program, and the program at that time.
///
/// That is the last module, brought up to date by the functions since. Before any module, it is those functions.
pub fn whole_programs<'t>(dumps: impl Iterator<Item = &'t str>) -> impl Iterator<Item = (Option<&'t str>, String)> {
    let (mut module, mut newer) = (None::<(Key, Module)>, BTreeMap::<Key, &str>::new());
    dumps.map(move |text| {
        let key = subject_of(text);
        let is_nested = module.as_ref().is_some_and(|(own, module)| *own != key && module.parts.contains_key(&key));
        if key.0 == "module" && !is_nested {
            (module, newer) = (Some((key, Module::new(text))), BTreeMap::new());
            return (None, text.into());
        }
        newer.insert(key, text);
        let whole = match &module {
            Some((_, module)) => module.with_parts(newer.iter().map(|(&key, &text)| (key, text)).collect()),
            None => newer.values().flat_map(|text| [text, "\n"]).collect(),
        };
        (Some(key.1), whole)
    })
}

/// For each dump: the symbol of the op that it shows, or else its name, and that op as the earlier dumps left it.
///
/// A function's dump is compared with that function in an earlier module, and a module's with the last module
/// brought up to date by the functions since.
pub fn baselines<'t>(dumps: impl Iterator<Item = &'t str>) -> impl Iterator<Item = (String, Option<String>)> {
    let (mut module, mut newer) = (Module::default(), HashMap::<Key, &str>::default());
    let mut module_key = None;
    dumps.map(move |text| {
        let key = subject_of(text);
        let subject = if key.1.is_empty() { key.0.into() } else { format!("@{}", key.1) };
        let is_nested = module_key != Some(key) && module.parts.contains_key(&key);
        if key.0 != "module" || is_nested {
            return (subject, newer.insert(key, text).map(String::from).or_else(|| module.part(key)));
        }
        let before = std::mem::replace(&mut module, Module::new(text)).with_parts(std::mem::take(&mut newer));
        let is_same_module = module_key.replace(key) == Some(key);
        (subject, is_same_module.then_some(before))
    })
}
