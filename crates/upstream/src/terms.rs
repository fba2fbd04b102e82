//! Terms, in the notation that goes between braces.

use irlab_builder::parts;
use irlab_ir::schema::*;

use crate::simplify;
use crate::text::{quoted, snake_case};
use crate::writer::Writer;

/// What a term stands in.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub parts: &'a OpSchema,
    /// `it` is an attribute, rather than a type.
    pub is_about_attr: bool,
}

/// An operand or a result may have no name upstream, and is then called `results 0` or the like.
pub fn part_name(schema: &OpSchema, variable: Variable) -> String {
    match parts(schema).find(|&(_, each)| each == variable) {
        Some((name, _)) => name.replace(' ', "_"),
        None => snake_case(variable),
    }
}

impl Writer<'_> {
    /// Declares a C++ predicate as a constraint, and gives its name.
    pub fn foreign(&mut self, path: &str, on_attr: bool) -> String {
        if !path.split("::").all(crate::text::is_word) {
            return "unknown".into();
        }
        let name = if path.contains("::") { path.into() } else { format!("{}::{path}", self.dialect.name) };
        self.declarations.insert(format!("{} {name} = unknown", if on_attr { "attr" } else { "type" }));
        name
    }

    pub fn braced(&mut self, term: &Term, setting: Setting) -> String {
        match self.term(term, setting).as_str() {
            "unknown" => "unknown".into(),
            text => format!("{{{text}}}"),
        }
    }

    fn term(&mut self, term: &Term, setting: Setting) -> String {
        match term {
            Term::Unknown | Term::Real(_) | Term::Attr(_) | Term::Absent => "unknown".into(),
            Term::Truth(truth) => truth.to_string(),
            Term::Number(number) => number.to_string(),
            Term::Text(text) => quoted(text),
            Term::Type(literal) => format!("`{}`", literal.text),
            Term::Subject => "it".into(),
            Term::Part(reading, variable) => {
                format!("${}.{}", part_name(setting.parts, *variable), snake_case(reading))
            }
            Term::Param(whole, name) => format!("param({}, {})", self.term(whole, setting), quoted(name)),
            Term::Foreign(path, subject) => {
                let on_attr = match **subject {
                    Term::Subject => setting.is_about_attr,
                    Term::Part(reading, _) => reading == Reading::Attr,
                    _ => false,
                };
                let name = self.foreign(path, on_attr);
                format!("{}({}, {name})", if on_attr { "is_attr" } else { "is" }, self.term(subject, setting))
            }
            Term::IsType(ty, test) => {
                format!("is({}, {})", self.term(ty, setting), self.type_test(&simplify::type_test(test)))
            }
            Term::IsAttr(attr, test) => format!("is_attr({}, {})", self.term(attr, setting), self.attr_test(test)),
            Term::ForAll(list, condition) => {
                format!("for_all({}, {})", self.term(list, setting), self.term(condition, setting))
            }
            Term::Apply(operation, terms) => {
                let terms: Vec<_> = terms.iter().map(|term| self.term(term, setting)).collect();
                format!("{}({})", snake_case(operation), terms.join(", "))
            }
        }
    }
}
