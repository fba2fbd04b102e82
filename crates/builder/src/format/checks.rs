//! Checks that each part of a loaded op's format can be read back as it is printed.

use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Result, Span, is_bare_identifier};

use crate::arity;
use crate::rules::FORMAT;

const PUNCTUATION: &str = ": , = < > ( ) [ ] { } -> ? + * - | ...";

pub fn literal(text: &str, span: Span) -> Result {
    if is_bare_identifier(text.as_bytes()) || PUNCTUATION.split(' ').any(|each| each == text) {
        return Ok(());
    }
    let error = Diagnostic::error(&FORMAT, span, format!("`{text}` is not one keyword or one mark of punctuation"));
    Err(error.help(format!("Each pair of backticks holds one word, or one of {PUNCTUATION}")))
}

fn overlaps(left: Variable, right: Variable) -> bool {
    let covers = |all, one| {
        matches!(
            (all, one),
            (Variable::AllOperands, Variable::Operand(_)) | (Variable::AllResults, Variable::Result(_))
        )
    };
    left == right || covers(left, right) || covers(right, left)
}

/// Where a variable stands in a format.
pub struct Mention<'a> {
    pub schema: &'a OpSchema,
    pub name: &'a str,
    pub span: Span,
    pub variable: Variable,
    pub is_in_group: bool,
}

impl Mention<'_> {
    fn refuse(&self, complaint: &str) -> Result {
        Err(Diagnostic::error(&FORMAT, self.span, format!("`{}` {complaint}", self.name)))
    }

    fn check_values(&self) -> Result {
        if self.is_in_group && arity(self.schema, self.variable) == Some(Arity::One) {
            return self.refuse("is always there, so it cannot be in an optional group");
        }
        Ok(())
    }

    pub fn check_type(&self, typed: &[Variable]) -> Result {
        if arity(self.schema, self.variable).is_none() {
            return self.refuse("is not an operand or a result, so a format cannot give its type");
        } else if typed.iter().any(|&earlier| overlaps(earlier, self.variable)) {
            return self.refuse("has its type in the format twice");
        }
        self.check_values()
    }

    pub fn check_itself(&self, spelled: &[Variable]) -> Result {
        if spelled.iter().any(|&earlier| overlaps(earlier, self.variable)) {
            return self.refuse("is in the format twice");
        }
        match self.variable {
            Variable::Result(_) | Variable::AllResults => {
                self.refuse("is named before the `=`, so a format gives only its `type(...)`")
            }
            Variable::Attr(slot) => match (&self.schema.attrs[usize::from(slot)].presence, self.is_in_group) {
                (Presence::Required, true) => self.refuse("is required, so it cannot be in an optional group"),
                (Presence::Optional, false) => {
                    self.refuse("may be absent, so it belongs in an optional group").map_err(|error| {
                        error.help(format!("Write it as (${}^)?, perhaps with a keyword before it.", self.name))
                    })
                }
                _ => Ok(()),
            },
            _ => self.check_values(),
        }
    }
}
