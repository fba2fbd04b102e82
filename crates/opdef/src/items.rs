//! The outline of a file. An item starts in the first column, and each of its clauses on a line that is
//! indented. A line that is indented further continues the one before.

use irlab_ir::Result;
use irlab_ir::schema::Trait;

use crate::Compiler;
use crate::cursor::{Cursor, Token};
use crate::op::CLAUSES;
use irlab_builder::rules::LIMIT;
use irlab_builder::structure::TRAITS;

/// Of an item, with what its families say.
const MOST_TOKENS: usize = 4_000;
const DEEPEST: usize = 16;

pub struct Item<'t, 's> {
    pub header: &'t [Token<'s>],
    pub clauses: Vec<&'t [Token<'s>]>,
}

pub fn split<'t, 's>(tokens: &'t [Token<'s>]) -> Result<Vec<Item<'t, 's>>> {
    let (mut items, mut clause_indent) = (Vec::<Item>::new(), None);
    let starts_line = |index: &usize| {
        let (Some(indent), word) = (tokens[*index].indent, tokens[*index].text) else { return false };
        // An item's first clause may be indented further than by two, if its keyword sets it apart.
        let is_keyword = || {
            CLAUSES.split(' ').chain(["cases", "reason", "when", "complete"]).any(|keyword| keyword == word)
                && tokens.get(index + 1).is_some_and(|next| next.text != ":")
        };
        let starts = *index == 0 || indent <= clause_indent.unwrap_or(2) || clause_indent.is_none() && is_keyword();
        if starts {
            clause_indent = (indent > 0).then(|| indent.max(2));
        }
        starts
    };
    let starts: Vec<_> = (0..tokens.len()).filter(starts_line).chain([tokens.len()]).collect();
    for line in starts.windows(2).map(|bounds| &tokens[bounds[0]..bounds[1]]) {
        match (line[0].indent, items.last_mut()) {
            (Some(0), _) => items.push(Item { header: line, clauses: Vec::new() }),
            (_, Some(item)) => item.clauses.push(line),
            (_, None) => return Err(line[0].error("an item starts in the first column")),
        }
    }
    Ok(items)
}

impl Item<'_, '_> {
    /// Whether it declares a type or an attribute of the dialect, rather than a constraint.
    pub fn is_custom(&self) -> bool {
        ["type", "attr"].contains(&self.header[0].text)
            && self.header.get(2).is_none_or(|token| ["(", ":"].contains(&token.text))
    }

    /// What reads an item may then recurse at each bracket.
    pub fn check_size(&self) -> Result {
        for line in self.clauses.iter().chain([&self.header]) {
            let mut depth = 0usize;
            for token in line.iter().filter(|token| token.kind == crate::cursor::Kind::Punctuation) {
                match token.text {
                    "(" | "[" => depth += 1,
                    ")" | "]" => depth = depth.saturating_sub(1),
                    _ => {}
                }
                if depth > DEEPEST {
                    return Err(token.breaks(&LIMIT, format!("brackets nest more than {DEEPEST} deep")));
                }
            }
        }
        Ok(())
    }
}

/// An op or a family, with all that its families say put before what it says itself.
#[derive(Clone, Default)]
pub struct Template<'s> {
    /// `(operands) -> (results)`, or empty.
    pub signature: Vec<Token<'s>>,
    pub traits: Vec<Trait>,
    pub clauses: Vec<Vec<Token<'s>>>,
}

impl<'s> Compiler<'s> {
    /// Reads what follows the name of an op or a family.
    pub(crate) fn template(&self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result<Template<'s>> {
        let start = header.rest();
        if header.at("(") {
            header.skip_group()?;
        }
        if header.eat("->") {
            header.skip_group()?;
        }
        let signature = &start[..start.len() - header.rest().len()];
        let bases = if header.eat(":") { header.list("+", Cursor::word)? } else { Vec::new() };
        header.end()?;
        let name = item.header[0];
        let mut template = Template::default();
        for base in bases {
            if let Some(family) = self.families.get(base.text) {
                template.extend(&family.signature, &family.traits, family.clauses.iter().cloned());
                self.pay_for(name, &template)?;
            } else {
                let known = || TRAITS.split(' ').chain(self.families.keys().copied());
                let marker = base.as_case().ok_or_else(|| base.unknown("a family or a trait", known()))?;
                if !TRAITS.split(' ').any(|allowed| allowed == base.text) {
                    self.guard.allow_hook(base)?;
                }
                template.traits.push(marker);
            }
        }
        template.extend(signature, &[], item.clauses.iter().map(|clause| clause.to_vec()));
        self.pay_for(name, &template).map(|()| template)
    }

    pub(crate) fn pay_for(&self, at: Token, template: &Template) -> Result {
        let tokens = || template.clauses.iter().flatten().chain(&template.signature);
        let count = tokens().count() + template.traits.len();
        self.guard.limit(at, count <= MOST_TOKENS, "with its families, this has more than 4,000 tokens")?;
        self.guard.spend(at, 8 * count + tokens().map(|token| token.text.len()).sum::<usize>())
    }
}

impl<'s> Template<'s> {
    pub(crate) fn extend(
        &mut self,
        signature: &[Token<'s>],
        traits: &[Trait],
        clauses: impl Iterator<Item = Vec<Token<'s>>>,
    ) {
        if !signature.is_empty() {
            self.signature = signature.to_vec();
        }
        self.traits.extend(traits);
        self.clauses.extend(clauses);
    }
}
