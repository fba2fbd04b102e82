//! Finds the places in a format where the parser would take the text of one part for that of another.

use irlab_ir::schema::*;

use crate::{arity, parts};

/// What the text of a part starts with.
#[derive(Clone, PartialEq)]
enum Start {
    Token(String),
    Value,
    Type,
    Successor,
    /// Of a region or of a dictionary.
    Brace,
}

/// A start, and the words for the part that has it.
type Opening = (Start, String);

/// What is wrong with the first such place. `spelled` has the parts that the steps name.
pub fn find(schema: &OpSchema, steps: &[Step], spelled: &[Variable]) -> Option<String> {
    let is_in_dictionary = |&slot: &u8| {
        matches!(schema.attrs[usize::from(slot)].presence, Presence::Required)
            && !spelled.contains(&Variable::Attr(slot))
    };
    Checker { schema, needs_dictionary: schema.declared_attrs.iter().any(is_in_dictionary) }
        .sequence(steps, Vec::new())
        .err()
}

struct Checker<'a> {
    schema: &'a OpSchema,
    needs_dictionary: bool,
}

impl Checker<'_> {
    /// `next` has all that may come after the steps. Gives all that may come first, the steps included.
    fn sequence(&self, steps: &[Step], mut next: Vec<Opening>) -> Result<Vec<Opening>, String> {
        for step in steps.iter().rev() {
            next = self.element(&step.element, next)?;
        }
        Ok(next)
    }

    fn element(&self, element: &Element, next: Vec<Opening>) -> Result<Vec<Opening>, String> {
        match element {
            Element::Space | Element::Newline => Ok(next),
            Element::Token(text) => Ok(vec![(token_start(text), format!("`{text}`"))]),
            Element::AttrDict { keyword: false } if self.needs_dictionary => {
                Ok(vec![(Start::Brace, "`attr-dict`".into())])
            }
            Element::AttrDict { keyword: false } => optional(vec![(Start::Brace, "`attr-dict`".into())], next),
            Element::AttrDict { keyword: true } => {
                optional(vec![(token_start("attributes"), "`attr-dict-with-keyword`".into())], next)
            }
            Element::Variable(Variable::Attr(slot)) if self.is_flag(*slot) => Ok(next),
            Element::PropDict => optional(vec![(token_start("<"), "`prop-dict`".into())], next),
            Element::Variable(Variable::Attr(_))
            | Element::Qualified(_)
            | Element::Custom { .. }
            | Element::Params(_)
            | Element::Struct(_)
            | Element::Dimensions(_) => Ok(Vec::new()),
            Element::Variable(variable) => self.variable(*variable, next),
            Element::Type(variable) | Element::BareType(variable) => {
                let own = (Start::Type, format!("the type of {}", self.name(*variable)));
                match arity(self.schema, *variable) {
                    Some(Arity::One) => Ok(vec![own]),
                    Some(Arity::Optional) => optional(vec![own], next),
                    _ => refuse_comma_after(&own.1, &next).map(|()| vec![own]),
                }
            }
            Element::FunctionalType(..) => Ok(vec![(token_start("("), "`functional-type`".into())]),
            Element::Optional { then, otherwise, .. } => {
                let first = self.first_of_group(then, &next)?;
                optional(first, self.sequence(otherwise, next)?)
            }
            Element::Clauses(clauses) => self.sequence(clauses, next),
        }
    }

    /// A group is there only if its first part is, so what follows that part cannot start the group.
    fn first_of_group(&self, steps: &[Step], next: &[Opening]) -> Result<Vec<Opening>, String> {
        let is_blank = |step: &Step| matches!(step.element, Element::Space | Element::Newline);
        let Some(first) = steps.iter().position(|step| !is_blank(step)) else { return Ok(Vec::new()) };
        let mut rest = self.sequence(&steps[first + 1..], next.to_vec())?;
        rest.retain(|(start, _)| *start == token_start(","));
        let mut own = self.element(&steps[first].element, rest)?;
        own.truncate(1);
        Ok(own)
    }

    fn variable(&self, variable: Variable, next: Vec<Opening>) -> Result<Vec<Opening>, String> {
        let list_if = |variadic| if variadic { Arity::Variadic } else { Arity::One };
        let (start, count) = match variable {
            Variable::Region(index) => (Start::Brace, list_if(self.schema.regions[usize::from(index)].variadic)),
            Variable::Successor(index) => {
                (Start::Successor, list_if(self.schema.successors[usize::from(index)].variadic))
            }
            _ => (Start::Value, arity(self.schema, variable).unwrap_or(Arity::One)),
        };
        let own = (start, self.name(variable));
        match count {
            Arity::One => Ok(vec![own]),
            Arity::Optional => optional(vec![own], next),
            _ => refuse_comma_after(&own.1, &next).and_then(|()| optional(vec![own], next)),
        }
    }

    fn is_flag(&self, slot: u8) -> bool {
        matches!(self.schema.attrs[usize::from(slot)].constraint.test, AttrTest::Class(AttrClass::Unit))
    }

    fn name(&self, variable: Variable) -> String {
        match parts(self.schema).find(|(_, part)| *part == variable) {
            Some((name, _)) => format!("`${name}`"),
            None if variable == Variable::AllOperands => "`operands`".into(),
            None => "`results`".into(),
        }
    }
}

fn token_start(text: &str) -> Start {
    if text == "{" { Start::Brace } else { Start::Token(text.into()) }
}

/// A part that may be left out must not start as what follows it does.
fn optional(mut own: Vec<Opening>, next: Vec<Opening>) -> Result<Vec<Opening>, String> {
    for (start, name) in &own {
        if let Some((_, other)) = next.iter().find(|(following, _)| following == start) {
            return Err(format!("where {name} is left out, {other} would be read in its place"));
        }
    }
    own.extend(next);
    Ok(own)
}

fn refuse_comma_after(list: &str, next: &[Opening]) -> Result<(), String> {
    match next.iter().any(|(start, _)| *start == token_start(",")) {
        true => Err(format!("{list} is a list, so the `,` after it would be read as part of it")),
        false => Ok(()),
    }
}
