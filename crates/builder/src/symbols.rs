use irlab_ir::schema::*;

use crate::{MOST_PARTS, group, parts};

/// The names that a rewrite rule binds.
#[derive(Default)]
pub struct Symbols(OpSchema);

impl Symbols {
    pub fn find(&self, name: &str) -> Option<Variable> {
        parts(&self.0).find(|(known, _)| *known == name).map(|(_, symbol)| symbol)
    }

    /// The symbol of this name, for a part of an op. An error ends a sentence that starts "the rule".
    pub fn bind(&mut self, name: &str, op: &OpSchema, part: Variable) -> Result<Variable, &'static str> {
        match (self.find(name), part) {
            (Some(known), _) if matches!(known, Variable::Attr(_)) == matches!(part, Variable::Attr(_)) => Ok(known),
            (Some(_), _) => Err("has one name for both a value and an attribute"),
            _ if self.0.attrs.len().max(self.0.operands.len()) == MOST_PARTS => Err("binds more than 64 names"),
            (None, Variable::Attr(slot)) => {
                self.0.attrs.push(AttrSlot { name: name.into(), ..op.attrs[usize::from(slot)].clone() });
                Ok(Variable::Attr(self.0.attrs.len() as u8 - 1))
            }
            (None, _) => {
                let declared = group(op, part).or(op.results.first());
                let constraint = declared.map(|group| group.constraint.clone()).unwrap_or_default();
                self.0.operands.push(ValueGroup { name: name.into(), arity: Arity::One, constraint });
                Ok(Variable::Operand(self.0.operands.len() as u8 - 1))
            }
        }
    }

    /// As the parts of an op, which is how conditions see them.
    pub fn schema(&self) -> &OpSchema {
        &self.0
    }

    pub fn into_schema(self) -> OpSchema {
        self.0
    }
}
