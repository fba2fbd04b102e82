//! Terms in braces, as generated files spell out what upstream says in C++: `{equal(rank(it), 2)}`.

use irlab_builder::Known;
use irlab_ir::Result;
use irlab_ir::schema::*;

use crate::constraints::Scope;
use crate::cursor::{Cursor, Kind};
use crate::op::variable;

impl<'s> Scope<'_, 's> {
    /// `{term}` or `unknown`, if one is next. It can read the `parts` of an op.
    pub fn optional_term(&mut self, cursor: &mut Cursor<'_, 's>, parts: &OpSchema) -> Result<Option<Term>> {
        if self.guard.is_wary {
            Ok(None)
        } else if cursor.at("{") {
            cursor.between("{", "}", |cursor| self.term(cursor, parts)).map(Some)
        } else {
            Ok(cursor.eat("unknown").then_some(Term::Unknown))
        }
    }

    fn term(&mut self, cursor: &mut Cursor<'_, 's>, parts: &OpSchema) -> Result<Term> {
        if let Some(number) = cursor.optional_number()? {
            return Ok(Term::Number(number));
        } else if cursor.eat("$") {
            return part(cursor, parts);
        }
        let first = cursor.token()?;
        Ok(match (first.kind, first.text) {
            (Kind::String, text) => Term::Text(text.into()),
            (Kind::Literal, text) => Term::Type(Literal::new(text.into())),
            (_, "it") => Term::Subject,
            (_, "unknown") => Term::Unknown,
            (_, "true" | "false") => Term::Truth(first.text == "true"),
            (_, "is" | "is_attr" | "for_all" | "param") => {
                cursor.parenthesized(|cursor| self.special_form(first.text, cursor, parts))?
            }
            _ => {
                let operation = first.as_case().ok_or_else(|| first.error("expected an operation"))?;
                let terms = cursor.parenthesized(|cursor| match cursor.at(")") {
                    true => Ok(Vec::new()),
                    false => cursor.list(",", |cursor| self.term(cursor, parts)),
                })?;
                Term::Apply(operation, terms)
            }
        })
    }

    fn special_form(&mut self, name: &str, cursor: &mut Cursor<'_, 's>, parts: &OpSchema) -> Result<Term> {
        let subject = Box::new(self.term(cursor, parts)?);
        cursor.expect(",")?;
        let term = match name {
            "for_all" => return Ok(Term::ForAll(subject, self.term(cursor, parts)?.into())),
            "param" => return Ok(Term::Param(subject, cursor.string()?)),
            "is" => Term::IsType(subject, self.type_constraint(cursor)?.test),
            _ => Term::IsAttr(subject, self.attr_constraint(cursor)?.test),
        };
        // Anything passes an unknown test, so nothing would pass its negation.
        Ok(if term.is_known() { term } else { Term::Unknown })
    }
}

/// `name.reading`, after the `$`.
fn part(cursor: &mut Cursor, parts: &OpSchema) -> Result<Term> {
    let word = cursor.word()?;
    let (name, reading) = word.text.rsplit_once('.').ok_or_else(|| word.error("expected a part and what to read"))?;
    let reading = word.part(reading, word.span).as_case().ok_or_else(|| word.error("this cannot be read"))?;
    let variable = match (variable(parts, word.part(name, word.span)), name) {
        (Err(_), "all_operands") => Variable::AllOperands,
        (Err(_), "all_results") => Variable::AllResults,
        (found, _) => found?,
    };
    Ok(Term::Part(reading, variable))
}
