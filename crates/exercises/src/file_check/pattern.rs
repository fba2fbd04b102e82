//! What follows a `CHECK:`: text, `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.
//!
//! As in POSIX, the match is the leftmost and then the longest, and within it each piece takes as much as it can.

use std::collections::BTreeMap;
use std::ops::Range;

use irlab_ir::HashSet;

use super::regex::{Fuel, Offsets, Regex};

pub type Variables = BTreeMap<String, Vec<u8>>;

enum Piece {
    Regex(Regex),
    /// Ends a variable's definition, which began at the piece with this index.
    Define(String, usize),
    /// A variable of an earlier line.
    Input(String),
    /// A variable that these pieces define.
    Again(Range<usize>),
}

pub struct Pattern(Vec<Piece>);

pub struct Found {
    pub range: Range<usize>,
    pub defined: Variables,
}

/// The `]]` that ends a variable, past those of its regex's brackets.
fn variable_end(text: &str) -> Result<usize, &'static str> {
    let (mut depth, mut bytes) = (0u32, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b']' if depth == 0 && text[at..].starts_with("]]") => return Ok(at),
            b']' => depth = depth.checked_sub(1).ok_or("a `]` in a variable has no `[`")?,
            b'[' => depth += 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    Err("`[[` has no `]]`")
}

impl Pattern {
    pub fn literal(text: &str) -> Self {
        Self(vec![Piece::Regex(Regex::Text(text.into()))])
    }

    pub fn read(mut text: &str) -> Result<Self, String> {
        let mut pattern = Self(Vec::new());
        while let Some(first) = text.chars().next() {
            if let Some(rest) = text.strip_prefix("{{") {
                let (regex, rest) = rest.split_once("}}").ok_or("`{{` has no `}}`")?;
                pattern.add_regex(Regex::read(regex)?);
                text = rest;
            } else if let Some(rest) = text.strip_prefix("[[").filter(|rest| !rest.starts_with('[')) {
                let end = variable_end(rest)?;
                pattern.add_variable(&rest[..end])?;
                text = &rest[end + 2..];
            } else {
                let rest = &text[first.len_utf8()..];
                let plain = ["{{", "[["].iter().filter_map(|start| rest.find(start)).min().unwrap_or(rest.len());
                let (plain, rest) = text.split_at(first.len_utf8() + plain);
                pattern.add_regex(Regex::Text(plain.into()));
                text = rest;
            }
        }
        Ok(pattern)
    }

    /// LLVM shares a match out among the parts of a sequence, whatever groups they are in.
    fn add_regex(&mut self, regex: Regex) {
        match regex {
            Regex::Sequence(parts) => {
                for part in parts {
                    self.add_regex(part);
                }
            }
            other => self.0.push(Piece::Regex(other)),
        }
    }

    fn add_variable(&mut self, inside: &str) -> Result<(), String> {
        let (name, regex) = inside.split_once(':').map_or((inside, None), |(name, regex)| (name, Some(regex)));
        let bare = name.strip_prefix('$').unwrap_or(name);
        let is_name = bare.starts_with(|first: char| !first.is_ascii_digit())
            && bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if name.starts_with(['#', '@']) {
            return Err("numeric variables and `@LINE` are not supported".into());
        } else if !is_name {
            return Err(format!("`{name}` is not the name of a variable. For brackets, write `{{{{\\[\\[}}}}`"));
        }
        let Some(regex) = regex else {
            let definition = self.definitions().filter(|(defined, _)| *defined == name).last();
            self.0.push(definition.map_or_else(|| Piece::Input(name.into()), |(_, pieces)| Piece::Again(pieces)));
            return Ok(());
        };
        let first = self.0.len();
        if !regex.is_empty() {
            self.add_regex(Regex::read(regex)?);
        }
        self.0.push(Piece::Define(name.into(), first));
        Ok(())
    }

    /// Each variable that it defines, and the pieces that match its value.
    pub fn definitions(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.0.iter().enumerate().filter_map(|(index, piece)| match piece {
            Piece::Define(name, first) => Some((name.as_str(), *first..index)),
            _ => None,
        })
    }

    /// The variables that it takes from other lines.
    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|piece| if let Piece::Input(name) = piece { Some(name.as_str()) } else { None })
    }

    /// The first match in `text`.
    pub fn find(&self, text: &[u8], variables: &Variables, fuel: &mut Fuel) -> Result<Option<Found>, String> {
        if let Some(name) = self.inputs().find(|&name| !variables.contains_key(name)) {
            return Err(format!("`{name}` has no value yet"));
        }
        let has_repeats = self.0.iter().any(|piece| matches!(piece, Piece::Again(_)));
        let mut search =
            Search { pieces: &self.0, text, variables, fuel, has_repeats, path: Vec::new(), seen: HashSet::default() };
        let path = (0..=text.len()).find_map(|start| search.longest_from(start));
        if fuel.0 == 0 {
            return Err("it could match in too many ways".into());
        }
        Ok(path.map(|path| {
            let value =
                |(name, pieces): (&str, Range<usize>)| (name.into(), text[path[pieces.start]..path[pieces.end]].into());
            Found { range: path[0]..path[self.0.len()], defined: self.definitions().map(value).collect() }
        }))
    }
}

struct Search<'s> {
    pieces: &'s [Piece],
    text: &'s [u8],
    variables: &'s Variables,
    fuel: &'s mut Fuel,
    has_repeats: bool,
    /// The offset at which each piece so far starts.
    path: Vec<usize>,
    /// A piece's index and an offset from which it has been tried. Without repeats, what came before makes no difference.
    seen: HashSet<(usize, usize)>,
}

impl Search<'_> {
    /// Where each piece starts, and where the last ends. Longer pieces are tried first, so of the paths that get
    /// furthest the first is the right one.
    fn longest_from(&mut self, start: usize) -> Option<Vec<usize>> {
        if let Some(Piece::Regex(Regex::Text(first))) = self.pieces.first()
            && !self.text[start..].starts_with(first)
        {
            return None;
        }
        let (mut pending, mut best) = (vec![(0, start)], None::<Vec<usize>>);
        while let Some((index, at)) = pending.pop().filter(|_| self.fuel.burn(1)) {
            if !self.has_repeats && !self.seen.insert((index, at)) {
                continue;
            }
            self.path.truncate(index);
            self.path.push(at);
            if index < self.pieces.len() {
                pending.extend(self.ends(index, at).into_iter().map(|end| (index + 1, end)));
            } else if best.as_ref().is_none_or(|best| best[index] < at) {
                best = Some(self.path.clone());
            }
        }
        best
    }

    fn ends(&mut self, index: usize, at: usize) -> Offsets {
        let value: &[u8] = match &self.pieces[index] {
            Piece::Regex(regex) => return regex.ends(self.text, &Offsets::from([at]), self.fuel),
            Piece::Define(..) => &[],
            Piece::Input(name) => &self.variables[name],
            Piece::Again(pieces) => &self.text[self.path[pieces.start]..self.path[pieces.end]],
        };
        self.text[at..].starts_with(value).then_some(at + value.len()).into_iter().collect()
    }
}
