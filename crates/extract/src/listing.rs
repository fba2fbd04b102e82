//! A printed program as lines that can be compared whatever their values, blocks and aliases are called.
//!
//! A dump may be invalid or of unknown dialects, so names are resolved by the printer's layout and not by parsing.

use std::hash::{DefaultHasher, Hash, Hasher};

use irlab_ir::{HashMap, HashSet};
use irlab_syntax::TokenKind;

use crate::aliases::{self, Aliases};
use crate::lines::{indent_of, tokens};

/// A line, and the index of a name in it.
pub type Site = (usize, usize);

pub struct Listing<'t> {
    pub text: &'t str,
    pub lines: Vec<Line<'t>>,
    pub aliases: Aliases<'t>,
    /// The aliases that some line mentions, besides the one that defines them.
    pub used_aliases: HashSet<&'t str>,
}

pub struct Line<'t> {
    pub text: &'t str,
    /// A hash of the line with its aliases spelt out, and without its names, its indentation and its comment.
    pub outline: u64,
    /// A hash of that, and of all that its operands are computed from.
    pub ancestry: u64,
    pub names: Vec<Name<'t>>,
}

/// Of a value or a block.
pub struct Name<'t> {
    pub text: &'t str,
    /// Nothing if the text does not have it.
    pub definition: Option<Site>,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A name, and for a block the indentation of its label, since a nested region starts again at `^bb0`.
type Key<'t> = (&'t str, usize);

#[derive(Default)]
struct Scopes<'t> {
    defined: HashMap<Key<'t>, Site>,
    /// Each definition, with the least indentation of a `}` that leaves it in force.
    stack: Vec<(Key<'t>, usize)>,
    /// Uses that came before their definition.
    early: HashMap<Key<'t>, Vec<Site>>,
}

impl<'t> Listing<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut listing =
            Self { text, lines: Vec::new(), aliases: Aliases::of(text), used_aliases: HashSet::default() };
        let mut scopes = Scopes::default();
        for line in text.lines() {
            if line.trim_start().starts_with('}') {
                while let Some((key, _)) = scopes.stack.pop_if(|(_, depth)| *depth > indent_of(line)) {
                    scopes.defined.remove(&key);
                }
            }
            listing.add_line(line, &mut scopes);
        }
        // Labels look alike, so each is known by the op that follows it.
        for index in 1..listing.lines.len() {
            if listing.lines[index - 1].text.trim_start().starts_with('^') {
                listing.lines[index - 1].ancestry =
                    hash((listing.lines[index - 1].ancestry, listing.lines[index].outline));
            }
        }
        listing
    }

    fn add_line(&mut self, text: &'t str, scopes: &mut Scopes<'t>) {
        let code = aliases::definition(text).map_or(text.trim_start(), |(_, value)| value);
        let (index, indent, is_label) = (self.lines.len(), indent_of(text), code.starts_with('^'));
        let results_end = code.find(" = ").filter(|_| code.starts_with('%')).unwrap_or(0);
        let (mut outline, mut names, mut operands) = (String::new(), Vec::new(), Vec::new());
        let (mut copied, mut code_end) = (0, 0);
        for token in tokens(code) {
            let range = token.span.range();
            let name = &code[range.clone()];
            code_end = range.end;
            let key = match token.kind {
                TokenKind::Value => (name, 0),
                TokenKind::Block => (name, if is_label { indent } else { indent.saturating_sub(2) }),
                TokenKind::Hash | TokenKind::Bang => {
                    self.used_aliases.insert(name);
                    continue;
                }
                _ => continue,
            };
            outline.push_str(&code[copied..=range.start]);
            copied = range.end;

            let (site, known) = ((index, names.len()), scopes.defined.get(&key).copied());
            let is_result = range.end <= results_end;
            let is_bound = [": ", " = "].iter().any(|mark| code[range.end..].starts_with(mark));
            let is_loop_variable = token.kind == TokenKind::Value && known.is_none() && code.ends_with('{');
            if is_result || is_label || is_bound || is_loop_variable {
                names.push(Name { text: name, definition: Some(site) });
                self.define(key, site, indent + usize::from(!is_result), scopes);
            } else {
                names.push(Name { text: name, definition: known });
                match known {
                    Some((line, place)) => operands.push((self.lines.get(line).map(|line| line.ancestry), place)),
                    None => scopes.early.entry(key).or_default().push(site),
                }
            }
        }
        outline.push_str(if code_end == 0 { code } else { &code[copied..code_end] });
        let outline = hash(self.aliases.spell_out(&outline));
        self.lines.push(Line { text, outline, ancestry: hash((outline, indent, operands)), names });
    }

    fn define(&mut self, key: Key<'t>, site: Site, depth: usize, scopes: &mut Scopes<'t>) {
        scopes.defined.insert(key, site);
        scopes.stack.push((key, depth));
        for (line, place) in scopes.early.remove(&key).unwrap_or_default() {
            if let Some(line) = self.lines.get_mut(line) {
                line.names[place].definition = Some(site);
            }
        }
    }
}
