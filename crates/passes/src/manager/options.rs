//! The options of a pass: `name=value`, with spaces between them.

use irlab_ir::*;

use super::pipeline_text::split_outside_brackets;
use crate::{Nesting, Pipeline, Step};

rule! {
    /// Each pass has its own options, and each option takes one kind of value. A misspelt option would
    /// otherwise be ignored, and the pass would quietly run with its default.
    PASS_OPTION = "pipeline.option", "A pass is given only options that it has",
}

pub struct PassOption {
    pub name: &'static str,
    pub description: &'static str,
    pub kind: OptionKind,
    pub default: &'static str,
}

#[derive(Clone, Copy)]
pub enum OptionKind {
    Bool,
    Int,
    Unsigned,
    Choice(&'static [&'static str]),
    Text,
    /// With commas between the items.
    List,
    /// A list of passes and nested pipelines.
    Pipeline,
}

/// The checked options of one use of a pass.
#[derive(Clone)]
pub struct Options {
    declared: &'static [PassOption],
    given: Vec<(&'static str, String)>,
    /// As they were written.
    pub text: String,
}

fn parse_bool(text: &str) -> Option<bool> {
    match text {
        "" | "true" | "TRUE" | "True" | "1" => Some(true),
        "false" | "FALSE" | "False" | "0" => Some(false),
        _ => None,
    }
}

fn unwrapped(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('{', '}'), ('"', '"'), ('\'', '\'')].into_iter().find_map(inside).map_or(text, str::trim)
}

impl Options {
    /// An error is marked at `span`.
    pub fn parse(cx: &Context, declared: &'static [PassOption], text: &str, span: Span) -> Result<Self> {
        let mut given = Vec::new();
        for item in split_outside_brackets(text, |byte| byte.is_ascii_whitespace()) {
            let (name, value) = item.split_once('=').map_or((item, ""), |(name, value)| (name, unwrapped(value)));
            let Some(option) = declared.iter().find(|option| option.name == name) else {
                let names: Vec<_> = declared.iter().map(|option| option.name).collect();
                let help = match names[..] {
                    [] => "This pass has no options.".into(),
                    _ => format!("The options are {}.", names.join(", ")),
                };
                let message = format!("<Pass-Options-Parser>: no such option {name}");
                return Err(Diagnostic::error(&PASS_OPTION, span, message).help(help));
            };
            if let Some(problem) = option.problem_with(cx, value) {
                return Err(Diagnostic::error(&PASS_OPTION, span, format!("for the --{name} option: {problem}")));
            }
            given.push((option.name, value.into()));
        }
        Ok(Self { declared, given, text: text.trim().into() })
    }

    pub fn text(&self, name: &str) -> &str {
        let given = self.given.iter().rev().find(|(each, _)| *each == name).map(|(_, value)| value.as_str());
        given.unwrap_or_else(|| self.declared.iter().find(|option| option.name == name).expect("declared").default)
    }

    pub fn bool(&self, name: &str) -> bool {
        parse_bool(self.text(name)).expect("it was checked")
    }

    pub fn int(&self, name: &str) -> i64 {
        self.text(name).parse().expect("it was checked")
    }

    pub fn list(&self, name: &str) -> Vec<&str> {
        split_outside_brackets(self.text(name), |byte| byte == b',').map(|item| unwrapped(item.trim())).collect()
    }

    pub fn pipeline(&self, cx: &Context, name: &str) -> Vec<Step> {
        Pipeline::parse_list(cx, self.text(name), None, Nesting::Explicit).expect("it was checked").steps
    }
}

impl PassOption {
    pub const fn new(name: &'static str, kind: OptionKind, default: &'static str, description: &'static str) -> Self {
        Self { name, description, kind, default }
    }

    fn problem_with(&self, cx: &Context, value: &str) -> Option<String> {
        match self.kind {
            OptionKind::Bool if parse_bool(value).is_none() => {
                Some(format!("'{value}' is invalid value for boolean argument! Try 0 or 1"))
            }
            OptionKind::Int if value.parse::<i64>().is_err() => {
                Some(format!("'{value}' value invalid for long argument!"))
            }
            OptionKind::Unsigned if value.parse::<u32>().is_err() => {
                Some(format!("'{value}' value invalid for uint argument!"))
            }
            OptionKind::Choice(choices) if !choices.contains(&value) => {
                Some(format!("Cannot find option named '{value}'!"))
            }
            OptionKind::Pipeline => Some(Pipeline::parse_list(cx, value, None, Nesting::Explicit).err()?.message),
            _ => None,
        }
    }
}
