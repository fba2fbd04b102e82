//! What follows a `CHECK:`: text, `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.

use std::collections::BTreeMap;
use std::ops::Range;

use regex_lite::{Regex, RegexBuilder};

const MOST_REGEX_BYTES: usize = 64 << 10;
/// Of values for variables that are used on the line that defines them.
const MOST_GUESSES: u32 = 1_000;

pub type Variables = BTreeMap<String, String>;

#[derive(Clone)]
enum Piece {
    Regex(String),
    Define(String, String),
    Use(String),
}

#[derive(Clone)]
pub struct Pattern(Vec<Piece>);

pub struct Found {
    pub range: Range<usize>,
    pub defined: Variables,
}

/// As in FileCheck, `^` and `$` match at each line.
fn compile(regex: &str) -> Result<Regex, String> {
    let built = RegexBuilder::new(regex).multi_line(true).size_limit(MOST_REGEX_BYTES).build();
    built.map_err(|error| format!("its regular expression is not valid: {error}"))
}

fn literal(text: &str) -> Piece {
    Piece::Regex(regex_lite::escape(text))
}

/// The `]]` that ends a variable, past those of its regex's brackets.
fn variable_end(text: &str) -> Option<usize> {
    let (mut depth, mut bytes) = (0u32, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b']' if depth == 0 && text[at..].starts_with("]]") => return Some(at),
            b']' => depth = depth.saturating_sub(1),
            b'[' => depth += 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    None
}

impl Pattern {
    pub fn literal(text: &str) -> Self {
        Self(vec![literal(text)])
    }

    pub fn read(mut text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some(first) = text.chars().next() {
            if let Some(rest) = text.strip_prefix("{{") {
                let (regex, rest) = rest.split_once("}}").ok_or("`{{` has no `}}`")?;
                compile(regex)?;
                pieces.push(Piece::Regex(format!("(?:{regex})")));
                text = rest;
            } else if let Some(rest) = text.strip_prefix("[[").filter(|rest| !rest.starts_with('[')) {
                let end = variable_end(rest).ok_or("`[[` has no `]]`")?;
                pieces.push(Self::variable(&rest[..end])?);
                text = &rest[end + 2..];
            } else {
                let (plain, rest) = text.split_at(first.len_utf8());
                let length =
                    plain.len() + ["{{", "[["].iter().filter_map(|it| rest.find(it)).min().unwrap_or(rest.len());
                pieces.push(literal(&text[..length]));
                text = &text[length..];
            }
        }
        Ok(Self(pieces))
    }

    fn variable(inside: &str) -> Result<Piece, String> {
        let (name, regex) = inside.split_once(':').map_or((inside, None), |(name, regex)| (name, Some(regex)));
        let bare = name.trim_start_matches('$');
        if name.starts_with(['#', '@']) {
            return Err("numeric variables and `@LINE` are not supported".into());
        } else if bare.is_empty() || !bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
            return Err(format!("`{name}` is not the name of a variable"));
        }
        match regex {
            Some(regex) => compile(regex).map(|_| Piece::Define(name.into(), regex.into())),
            None => Ok(Piece::Use(name.into())),
        }
    }

    pub fn has_variables(&self) -> bool {
        self.0.iter().any(|piece| !matches!(piece, Piece::Regex(_)))
    }

    /// Adds the variables that it defines to `known`. Gives the first that it uses too soon.
    pub fn declare(&self, known: &mut Vec<String>) -> Option<&str> {
        for piece in &self.0 {
            match piece {
                Piece::Define(name, _) => known.push(name.clone()),
                Piece::Use(name) if !known.contains(name) => return Some(name),
                _ => {}
            }
        }
        None
    }

    /// The values of the variables that it takes from earlier lines.
    pub fn inputs<'v>(&self, variables: &'v Variables) -> BTreeMap<&'v String, &'v String> {
        let input = |(index, piece): (usize, &Piece)| match piece {
            Piece::Use(name) if self.definition_for(index).is_none() => variables.get_key_value(name),
            _ => None,
        };
        self.0.iter().enumerate().filter_map(input).collect()
    }

    /// For a use, the piece before it that defines its variable.
    fn definition_for(&self, index: usize) -> Option<usize> {
        let Piece::Use(used) = &self.0[index] else { return None };
        self.0[..index].iter().rposition(|piece| matches!(piece, Piece::Define(name, _) if name == used))
    }

    /// The first match in `text`.
    pub fn find(&self, text: &str, variables: &Variables) -> Result<Option<Found>, String> {
        self.search(text, variables, &mut 0)
    }

    /// A use of a variable of this line is a back-reference, which the regex library lacks. So it first matches as its
    /// definition does, and then each value that the variable could have there is tried.
    fn search(&self, text: &str, variables: &Variables, guesses: &mut u32) -> Result<Option<Found>, String> {
        let part = |(index, piece): (usize, &Piece)| match (piece, self.definition_for(index).map(|at| &self.0[at])) {
            (Piece::Regex(regex), _) => regex.clone(),
            (Piece::Define(_, regex), _) => format!("(?P<piece{index}>{regex})"),
            (_, Some(Piece::Define(_, regex))) => format!("(?:{regex})"),
            (Piece::Use(name), _) => regex_lite::escape(variables.get(name).map_or("", String::as_str)),
        };
        let regex = compile(&self.0.iter().enumerate().map(part).collect::<String>())?;
        let reused = (0..self.0.len()).find_map(|index| self.definition_for(index));
        let mut from = 0;
        while let Some(captures) = (from <= text.len()).then(|| regex.captures_at(text, from)).flatten() {
            let capture = |index: usize| captures.name(&format!("piece{index}")).map_or(0..0, |found| found.range());
            let range = captures.get(0).map_or(0..0, |whole| whole.range());
            let Some(reused) = reused else {
                let defined = self.0.iter().enumerate().filter_map(|(index, piece)| match piece {
                    Piece::Define(name, _) => Some((name.clone(), text[capture(index)].into())),
                    _ => None,
                });
                return Ok(Some(Found { range, defined: defined.collect() }));
            };
            let line_end = text[range.end..].find('\n').map_or(text.len(), |length| range.end + length);
            if let Some(found) = self.guess(reused, &text[range.start..line_end], variables, guesses)? {
                return Ok(Some(Found {
                    range: range.start + found.range.start..range.start + found.range.end,
                    ..found
                }));
            }
            from = line_end + 1;
        }
        Ok(None)
    }

    /// Tries for the piece `reused` each stretch of `line` that its regex accepts and that occurs again, longest first.
    fn guess(
        &self,
        reused: usize,
        line: &str,
        variables: &Variables,
        guesses: &mut u32,
    ) -> Result<Option<Found>, String> {
        let Piece::Define(name, regex) = &self.0[reused] else { return Ok(None) };
        let (accepts, before) = (compile(&format!("\\A(?:{regex})\\z"))?, Self(self.0[..reused].to_vec()));
        let starts = line.char_indices().map(|(start, _)| start);
        for start in starts.filter(|&start| before.may_end_with(&line[..start])) {
            let rest = &line[start..];
            let values = rest.char_indices().skip(1).map(|(end, _)| rest.split_at(end));
            let repeated: Vec<_> = values.take_while(|(value, after)| after.contains(value)).map(|it| it.0).collect();
            for value in repeated.into_iter().rev().filter(|value| accepts.is_match(value)) {
                *guesses += 1;
                if *guesses > MOST_GUESSES {
                    return Err(
                        "a variable that is used on the line that defines it could match in too many ways".into()
                    );
                }
                let fix = |(index, piece): (usize, &Piece)| match index == reused
                    || self.definition_for(index) == Some(reused)
                {
                    true => literal(value),
                    false => piece.clone(),
                };
                if let Some(mut found) =
                    Self(self.0.iter().enumerate().map(fix).collect()).search(line, variables, guesses)?
                {
                    found.defined.entry(name.clone()).or_insert(value.into());
                    return Ok(Some(found));
                }
            }
        }
        Ok(None)
    }

    /// A quick test that spares most guesses: whether `text` ends as the last piece does, if that is plain.
    fn may_end_with(&self, text: &str) -> bool {
        match self.0.last() {
            Some(Piece::Regex(regex)) if !regex.starts_with('(') => {
                regex.chars().last().is_none_or(|last| text.ends_with(last))
            }
            _ => true,
        }
    }
}
