//! FileCheck's directives, matched as LLVM's tool matches them, with failures told in a student's terms.

mod pattern;
mod regex;

use std::collections::BTreeSet;
use std::ops::Range;

use irlab_protocol::CheckVerdict;
use pattern::{Pattern, Variables};
use regex::Fuel;

const MOST_REPEATS: usize = 1_000;
const LONGEST_LINE: usize = 1_000;
/// For matching all the lines against one text.
const MOST_STEPS: usize = 20_000_000;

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
    /// Its place in the list.
    index: usize,
    kind: Kind,
    /// The whole line.
    written: String,
    pattern: Pattern,
}

#[derive(Default)]
pub struct FileCheck {
    directives: Vec<Directive>,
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
        // A `CHECK-NOT` is tried after the line that follows it, whose variables it can therefore use.
        let undefined = pattern.inputs().find(|name| kind != Kind::Not && !self.defines(name));
        if kind == Kind::Label && pattern.inputs().count() + pattern.definitions().count() > 0 {
            return Err("`CHECK-LABEL` cannot have variables".into());
        } else if let Some(name) = undefined {
            return Err(format!("`[[{name}]]` is used before `[[{name}:.*]]` defines it"));
        }
        self.directives.push(Directive { index: self.directives.len(), kind, written: line.into(), pattern });
        Ok(())
    }

    fn defines(&self, name: &str) -> bool {
        self.directives.iter().flat_map(|directive| directive.pattern.definitions()).any(|(defined, _)| defined == name)
    }

    /// A variable that some line uses, and none defines.
    pub fn undefined_variable(&self) -> Option<&str> {
        self.directives.iter().flat_map(|directive| directive.pattern.inputs()).find(|name| !self.defines(name))
    }

    /// Says what is wrong with the first directive that fails.
    pub fn check(&self, text: &str) -> Result<(), String> {
        let missed = |verdict| if let CheckVerdict::Missed(why) = verdict { Some(why) } else { None };
        self.verdicts(text).into_iter().find_map(missed).map_or(Ok(()), Err)
    }

    /// One for each directive. After a failure, matching goes on at the next label, as in LLVM's tool.
    pub fn verdicts(&self, text: &str) -> Vec<CheckVerdict> {
        let text = with_single_spaces(text);
        let mut run = Run { text: &text, variables: Variables::new(), at: 0, fuel: Fuel(MOST_STEPS), tried: 0 };
        let mut verdicts = vec![CheckVerdict::NotTried; self.directives.len()];
        for section in self.directives.split_inclusive(|directive| directive.kind == Kind::Label) {
            let label = section.last().filter(|last| last.kind == Kind::Label);
            let end = match label.map(|label| run.expect(label, run.at..text.len())) {
                None => text.len(),
                Some(Ok(found)) => found.end,
                Some(Err(why)) => {
                    verdicts[run.tried] = CheckVerdict::Missed(why);
                    break;
                }
            };
            let outcome = run.section(section, end);
            for Directive { index, kind, .. } in section {
                if outcome.is_ok() || *kind == Kind::Label || *index < run.tried && *kind != Kind::Not {
                    verdicts[*index] = CheckVerdict::Met;
                }
            }
            if let Err(why) = outcome {
                verdicts[run.tried] = CheckVerdict::Missed(why);
            }
            run.at = end;
        }
        verdicts
    }
}

struct Run<'t> {
    text: &'t str,
    variables: Variables,
    /// The end of the last match.
    at: usize,
    fuel: Fuel,
    /// The index of the directive that was tried last, which is the one that a failure is about.
    tried: usize,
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
        self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    fn quote(&self, line: usize) -> String {
        let text = self.text.lines().nth(line - 1).unwrap_or_default().trim();
        format!("line {line} of the output, `{}`", &text[..text.floor_char_boundary(120)])
    }

    fn find(&mut self, directive: &Directive, within: Range<usize>) -> Result<Option<Range<usize>>, String> {
        self.tried = directive.index;
        let found = directive.pattern.find(&self.text.as_bytes()[within.clone()], &self.variables, &mut self.fuel);
        let found = found.map_err(|why| format!("`{}` cannot be tried: {why}.", directive.written))?;
        Ok(found.map(|found| {
            self.variables.extend(found.defined);
            within.start + found.range.start..within.start + found.range.end
        }))
    }

    fn expect(&mut self, directive: &Directive, within: Range<usize>) -> Result<Range<usize>, String> {
        let start = within.start;
        self.find(directive, within)?.ok_or_else(|| {
            let inputs: BTreeSet<_> = directive.pattern.inputs().collect();
            let tell =
                |name| Some(format!(" Here `{name}` is `{}`.", String::from_utf8_lossy(self.variables.get(name)?)));
            let values: String = inputs.into_iter().filter_map(tell).collect();
            let place = match start {
                0 => "in the output".into(),
                _ => format!("after the match on {}", self.quote(self.line_of(start))),
            };
            format!("Nothing matches `{}` {place}.{values}", directive.written)
        })
    }

    fn in_order(&mut self, directive: &Directive, end: usize) -> Result<Range<usize>, String> {
        let mut found = self.expect(directive, self.at..end)?;
        let lines_down = self.text.as_bytes()[self.at..found.start].iter().filter(|&&byte| byte == b'\n').count();
        let wanted = match directive.kind {
            Kind::Next => 1,
            Kind::Same => 0,
            Kind::Count(count) => {
                for seen in 1..count {
                    let too_few = || format!("`{}` finds only {seen} of {count}.", directive.written);
                    found.end = self.find(directive, found.end..end)?.ok_or_else(too_few)?.end;
                }
                lines_down
            }
            _ => lines_down,
        };
        match lines_down == wanted {
            true => Ok(found),
            false => Err(format!(
                "`{}` has to match {}, but first matches line {}.",
                directive.written,
                self.quote(self.line_of(self.at) + wanted),
                self.line_of(found.start)
            )),
        }
    }

    fn empty_line(&mut self, directive: &Directive, end: usize) -> Result<Range<usize>, String> {
        self.tried = directive.index;
        let line_end = (self.at..end).find(|&at| self.text.as_bytes()[at] == b'\n');
        let start = line_end.map(|at| at + 1);
        match start.filter(|&start| start == end || self.text[start..].starts_with('\n')) {
            Some(start) => Ok(start..start),
            None => Err(format!("`{}` finds {}.", directive.written, self.quote(self.line_of(self.at) + 1))),
        }
    }

    /// No two of the matches overlap.
    fn in_any_order(&mut self, group: &[Directive], end: usize) -> Result<Range<usize>, String> {
        let mut taken: Vec<Range<usize>> = Vec::new();
        for directive in group {
            let (mut found, mut place) = (self.expect(directive, self.at..end)?, 0);
            while let Some(other) = taken.get(place).filter(|other| other.start < found.end || other.end <= found.start)
            {
                if found.start < other.end {
                    found = self.expect(directive, other.end..end)?;
                }
                place += 1;
            }
            taken.insert(place, found);
        }
        Ok(taken[0].start..taken[taken.len() - 1].end)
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
