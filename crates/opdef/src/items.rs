//! The outline of a file. An item starts in the first column, and each of its clauses on a line that is
//! indented by two. A line that is indented further continues the one before.

use irlab_ir::Result;
use irlab_ir::schema::Trait;

use crate::Compiler;
use crate::cursor::{Cursor, Token};

pub struct Item<'t, 's> {
    pub header: &'t [Token<'s>],
    pub clauses: Vec<&'t [Token<'s>]>,
}

pub fn split<'t, 's>(tokens: &'t [Token<'s>]) -> Result<Vec<Item<'t, 's>>> {
    let mut items: Vec<Item> = Vec::new();
    for line in tokens.chunk_by(|_, next| next.indent.is_none_or(|indent| indent > 2)) {
        match (line[0].indent, items.last_mut()) {
            (Some(0), _) => items.push(Item { header: line, clauses: Vec::new() }),
            (_, Some(item)) => item.clauses.push(line),
            (_, None) => return Err(line[0].error("an item starts in the first column")),
        }
    }
    Ok(items)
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
        let mut template = Template::default();
        for base in bases {
            if let Some(family) = self.families.get(base.text) {
                template.extend(&family.signature, &family.traits, family.clauses.iter().cloned());
            } else {
                let marker = base
                    .as_case()
                    .ok_or_else(|| base.error(format!("`{}` is neither a family nor a trait", base.text)))?;
                template.traits.push(marker);
            }
        }
        template.extend(signature, &[], item.clauses.iter().map(|clause| clause.to_vec()));
        Ok(template)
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
