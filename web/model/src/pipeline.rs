//! Pipeline text as a row of steps that can be added, removed and moved.
//!
//! Only the shape is read here: whether the names and options mean anything is for the core to say.
//! A step keeps its options as they were typed, and takes its nesting along when it moves.

use std::fmt;

/// Past these, a pipeline is edited as text only.
const MAX_STEPS: usize = 200;
const MAX_DEPTH: usize = 16;

const ROOT_ANCHORS: [&str; 2] = ["builtin.module", "any"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pipeline<'a> {
    /// The anchor that wraps the whole text, unless it is a bare list.
    root: Option<&'a str>,
    steps: Vec<Step<'a>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<'a> {
    pub name: &'a str,
    /// With its braces, or empty.
    pub options: &'a str,
    /// Written as a `!` before the name.
    pub is_off: bool,
    /// From the outside in, below the root.
    nests: Vec<Nest<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Nest<'a> {
    anchor: &'a str,
    /// Tells apart two nests with the same anchor.
    offset: usize,
}

impl<'a> Step<'a> {
    pub fn anchors(&self) -> impl Iterator<Item = &'a str> {
        self.nests.iter().map(|nest| nest.anchor)
    }
}

impl<'a> Pipeline<'a> {
    /// Gives nothing if the text is malformed, as it is halfway through typing.
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut steps = Vec::new();
        let mut open = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let is_off = rest.starts_with('!');
            rest = rest[usize::from(is_off)..].trim_start();
            let (name, tail) =
                rest.split_at(rest.find(|c: char| "(){},".contains(c) || c.is_whitespace()).unwrap_or(rest.len()));
            rest = tail.trim_start();
            if name.is_empty() || steps.len() == MAX_STEPS || open.len() == MAX_DEPTH {
                return None;
            }
            if let Some(inside) = rest.strip_prefix('(').filter(|_| !is_off) {
                open.push(Nest { anchor: name, offset: text.len() - rest.len() });
                rest = inside.trim_start();
                if !rest.starts_with(')') {
                    continue;
                }
            } else {
                let (options, tail) = rest.split_at(options_length(rest)?);
                steps.push(Step { name, options, is_off, nests: open.clone() });
                rest = tail.trim_start();
            }
            while let Some(tail) = rest.strip_prefix(')') {
                open.pop()?;
                rest = tail.trim_start();
            }
            if !rest.is_empty() {
                rest = rest.strip_prefix(',')?.trim_start();
            }
        }
        let root = wrapping_root(&steps);
        if root.is_some() {
            steps.iter_mut().for_each(|step| _ = step.nests.remove(0));
        }
        open.is_empty().then_some(Pipeline { root, steps })
    }

    pub fn steps(&self) -> &[Step<'a>] {
        &self.steps
    }

    pub fn step_mut(&mut self, index: usize) -> Option<&mut Step<'a>> {
        self.steps.get_mut(index)
    }

    /// Adds a pass at the end. The core nests it, if it has to be nested.
    pub fn add(&mut self, name: &'a str) {
        self.steps.push(Step { name, options: "", is_off: false, nests: Vec::new() });
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.steps.len() {
            self.steps.remove(index);
        }
    }

    pub fn move_step(&mut self, from: usize, to: usize) {
        if from.max(to) < self.steps.len() {
            let step = self.steps.remove(from);
            self.steps.insert(to, step);
        }
    }
}

/// The anchor of the one nest that holds all steps, if it would be read as the root.
fn wrapping_root<'a>(steps: &[Step<'a>]) -> Option<&'a str> {
    let outer = steps.first()?.nests.first()?;
    (ROOT_ANCHORS.contains(&outer.anchor) && steps.iter().all(|step| step.nests.first() == Some(outer)))
        .then_some(outer.anchor)
}

/// The length of the `{...}` that `text` starts with, if any. Braces nest, and do not count inside quotes.
fn options_length(text: &str) -> Option<usize> {
    if !text.starts_with('{') {
        return Some(0);
    }
    let mut depth = 0_usize;
    let mut quote = None;
    for (index, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (Some(open), _) if open == byte => quote = None,
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{') => depth += 1,
            (None, b'}') if depth == 1 => return Some(index + 1),
            (None, b'}') => depth -= 1,
            _ => {}
        }
    }
    None
}

impl fmt::Display for Pipeline<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A nested module that is left on its own must not come to be read as the root.
        let root = self.root.or(wrapping_root(&self.steps).map(|_| ROOT_ANCHORS[0])).filter(|_| !self.steps.is_empty());
        if let Some(root) = root {
            write!(f, "{root}(")?;
        }
        let mut open: &[Nest] = &[];
        for (index, step) in self.steps.iter().enumerate() {
            let shared = open.iter().zip(&step.nests).take_while(|(a, b)| a == b).count();
            write!(f, "{}{}", ")".repeat(open.len() - shared), if index == 0 { "" } else { "," })?;
            for nest in &step.nests[shared..] {
                write!(f, "{}(", nest.anchor)?;
            }
            write!(f, "{}{}{}", if step.is_off { "!" } else { "" }, step.name, step.options)?;
            open = &step.nests;
        }
        f.write_str(&")".repeat(open.len() + usize::from(root.is_some())))
    }
}
