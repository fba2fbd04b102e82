//! FileCheck's directives, matched as LLVM's tool matches them, with failures told in a student's terms.

use std::ops::Range;

use crate::pattern::{Pattern, Variables};

const MOST_REPEATS: usize = 1_000;
const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
    Count(usize),
}

struct Directive {
    kind: Kind,
    /// The whole line.
    written: String,
    pattern: Pattern,
}

#[derive(Default)]
pub struct FileCheck {
    directives: Vec<Directive>,
    declared: Vec<String>,
}

/// Any run of spaces and tabs matches any other.
fn with_single_spaces(text: &str) -> String {
    let mut single = String::new();
    for next in text.chars().map(|each| if each == '\t' { ' ' } else { each }) {
        if next != ' ' || !single.ends_with(' ') {
            single.push(next);
        }
    }
    single
}

impl FileCheck {
    pub fn is_empty(&self) -> bool {
        self.directives.is_empty()
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.directives.iter().map(|directive| directive.written.as_str())
    }

    /// `line` starts with `CHECK`.
    pub fn add(&mut self, line: &str) -> Result<(), String> {
        let (head, text) = line.split_once(':').ok_or("a colon must follow `CHECK`")?;
        let (name, text) = (head.trim_end_matches("{LITERAL}"), with_single_spaces(text.trim()));
        let kind = match name {
            "CHECK" => Kind::Plain,
            "CHECK-NEXT" => Kind::Next,
            "CHECK-SAME" => Kind::Same,
            "CHECK-EMPTY" => Kind::Empty,
            "CHECK-NOT" => Kind::Not,
            "CHECK-DAG" => Kind::Dag,
            "CHECK-LABEL" => Kind::Label,
            _ => match name.strip_prefix("CHECK-COUNT-").and_then(|count| count.parse().ok()) {
                Some(count @ 1..=MOST_REPEATS) => Kind::Count(count),
                _ => {
                    return Err(format!(
                        "`{name}` is not `CHECK`, or it with `-NEXT`, `-SAME`, `-EMPTY`, `-NOT`, `-DAG`, `-LABEL` or `-COUNT-3`"
                    ));
                }
            },
        };
        let has_anchor = self.directives.iter().any(|earlier| !matches!(earlier.kind, Kind::Not | Kind::Dag));
        if text.len() > LONGEST_LINE {
            return Err("a pattern has at most 1,000 characters".into());
        } else if text.is_empty() != (kind == Kind::Empty) {
            return Err(format!("`{name}` {}", if text.is_empty() { "needs a pattern" } else { "takes no pattern" }));
        } else if matches!(kind, Kind::Next | Kind::Same | Kind::Empty) && !has_anchor {
            return Err(format!("`{name}` needs a `CHECK` before it"));
        }
        let pattern = if name == head { Pattern::read(&text)? } else { Pattern::literal(&text) };
        if kind == Kind::Label && pattern.has_variables() {
            return Err("`CHECK-LABEL` cannot have variables".into());
        } else if let Some(name) = pattern.declare(&mut self.declared) {
            return Err(format!("`[[{name}]]` is used before `[[{name}:.*]]` defines it"));
        }
        self.directives.push(Directive { kind, written: line.into(), pattern });
        Ok(())
    }

    /// Says what is wrong with the first directive that fails.
    pub fn check(&self, text: &str) -> Result<(), String> {
        let text = with_single_spaces(text);
        let mut run = Run { text: &text, variables: Variables::new(), at: 0 };
        for section in self.directives.split_inclusive(|directive| directive.kind == Kind::Label) {
            let end = match section.last().filter(|last| last.kind == Kind::Label) {
                Some(label) => run.expect(label, run.at..text.len())?.end,
                None => text.len(),
            };
            run.section(section, end)?;
            run.at = end;
        }
        Ok(())
    }
}

struct Run<'t> {
    text: &'t str,
    variables: Variables,
    /// The end of the last match.
    at: usize,
}

impl Run<'_> {
    fn section(&mut self, mut directives: &[Directive], end: usize) -> Result<(), String> {
        let mut forbidden = Vec::new();
        while let Some(first) = directives.first() {
            let length = if first.kind == Kind::Dag {
                directives.iter().take_while(|it| it.kind == Kind::Dag).count()
            } else {
                1
            };
            let group = directives.split_off(..length).unwrap_or_default();
            let found = match first.kind {
                Kind::Not => {
                    forbidden.push(first);
                    continue;
                }
                Kind::Dag => self.in_any_order(group, end)?,
                Kind::Empty => self.empty_line(first, end)?,
                _ => self.in_order(first, end)?,
            };
            self.forbid(&std::mem::take(&mut forbidden), self.at..found.start)?;
            self.at = found.end;
        }
        self.forbid(&forbidden, self.at..end)
    }

    fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    fn quote(&self, line: usize) -> String {
        let text = self.text.lines().nth(line - 1).unwrap_or_default().trim();
        format!("line {line} of the result, `{}`", &text[..text.floor_char_boundary(120)])
    }

    fn find(&mut self, directive: &Directive, within: Range<usize>) -> Result<Option<Range<usize>>, String> {
        let found = directive.pattern.find(&self.text[within.clone()], &self.variables);
        let found = found.map_err(|why| format!("`{}` cannot be tried: {why}.", directive.written))?;
        Ok(found.map(|found| {
            self.variables.extend(found.defined);
            within.start + found.range.start..within.start + found.range.end
        }))
    }

    fn expect(&mut self, directive: &Directive, within: Range<usize>) -> Result<Range<usize>, String> {
        let start = within.start;
        self.find(directive, within)?.ok_or_else(|| {
            let inputs = directive.pattern.inputs(&self.variables).into_iter();
            let values: String = inputs.map(|(name, value)| format!(" Here `{name}` is `{value}`.")).collect();
            let place = match start {
                0 => "in the result".into(),
                _ => format!("after the match on {}", self.quote(self.line_of(start))),
            };
            format!("Nothing matches `{}` {place}.{values}", directive.written)
        })
    }

    fn in_order(&mut self, directive: &Directive, end: usize) -> Result<Range<usize>, String> {
        let mut found = self.expect(directive, self.at..end)?;
        let (from, to) = (self.line_of(self.at), self.line_of(found.start));
        let wanted = match directive.kind {
            Kind::Next => from + 1,
            Kind::Same => from,
            Kind::Count(count) => {
                for seen in 1..count {
                    let too_few = || format!("`{}` finds only {seen} of {count}.", directive.written);
                    found.end = self.find(directive, found.end..end)?.ok_or_else(too_few)?.end;
                }
                to
            }
            _ => to,
        };
        match to == wanted {
            true => Ok(found),
            false => Err(format!(
                "`{}` has to match {}, but first matches line {to}.",
                directive.written,
                self.quote(wanted)
            )),
        }
    }

    fn empty_line(&self, directive: &Directive, end: usize) -> Result<Range<usize>, String> {
        let start = self.text[self.at..end].find('\n').map(|length| self.at + length + 1);
        match start.filter(|&start| start == end || self.text[start..].starts_with('\n')) {
            Some(start) => Ok(start..start),
            None => Err(format!("`{}` finds {}.", directive.written, self.quote(self.line_of(self.at) + 1))),
        }
    }

    /// No two of the matches overlap.
    fn in_any_order(&mut self, group: &[Directive], end: usize) -> Result<Range<usize>, String> {
        let mut taken: Vec<Range<usize>> = Vec::new();
        for directive in group {
            let mut found = self.expect(directive, self.at..end)?;
            while let Some(other) = taken.iter().find(|other| found.start < other.end && other.start < found.end) {
                found = self.expect(directive, other.end..end)?;
            }
            taken.push(found);
        }
        Ok(taken.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(self.at..self.at))
    }

    fn forbid(&mut self, directives: &[&Directive], within: Range<usize>) -> Result<(), String> {
        for directive in directives {
            if let Some(found) = self.find(directive, within.clone())? {
                return Err(format!("`{}` finds {}.", directive.written, self.quote(self.line_of(found.start))));
            }
        }
        Ok(())
    }
}
