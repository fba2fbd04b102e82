//! Turns an expression into a term. What is not understood becomes [`Term::Unknown`], which breaks no condition.

use irlab_builder::{arity, parts};
use irlab_ir::schema::*;
use irlab_tablegen::Record;

use super::methods::reads;
use super::syntax::{self, Cpp};
use super::{Budget, attr_class, type_class};
use crate::catalog::{Catalog, custom_name, relative};

#[derive(Clone)]
pub enum Meaning {
    Term(Term),
    /// An operand or a result, or a list of them.
    Values(Variable),
    /// One value of a list, of which only the type can be read.
    ValueOfType(Term),
    Op,
    Builder,
}

pub struct Translator<'a, 'r> {
    pub catalog: &'a Catalog<'r>,
    pub budget: &'a Budget,
    /// The C++ namespace that the expression stands in.
    pub home: &'a str,
    /// What `$name` and `getName()` can refer to.
    pub parts: &'a OpSchema,
    /// Such as `$_self`, and the parameters of lambdas. Each has the size of its text, which each use of it costs.
    pub variables: Vec<(String, Meaning, usize)>,
    /// Something was not understood.
    pub has_gap: bool,
}

/// As a balanced tree, since terms are walked by recursion.
fn joined(operation: Operation, mut terms: Vec<Term>) -> Term {
    match terms.len() {
        0 => Term::Truth(operation == Operation::And),
        1 => terms.remove(0),
        count => {
            let second = terms.split_off(count / 2);
            Term::apply(operation, [joined(operation, terms), joined(operation, second)])
        }
    }
}

pub fn all_of(terms: impl IntoIterator<Item = Term>) -> Term {
    joined(Operation::And, terms.into_iter().filter(|term| !matches!(term, Term::Truth(true))).collect())
}

pub fn any_of(terms: impl IntoIterator<Item = Term>) -> Term {
    joined(Operation::Or, terms.into_iter().collect())
}

impl<'r> Translator<'_, 'r> {
    pub fn condition(&mut self, text: &str) -> Term {
        self.budget.spend(4 * text.len());
        self.truth(&syntax::parse(text))
    }

    pub fn value(&mut self, text: &str) -> Term {
        self.budget.spend(4 * text.len());
        self.term(&syntax::parse(text))
    }

    pub fn unknown(&mut self) -> Term {
        self.has_gap = true;
        Term::Unknown
    }

    /// A class or a function that is not understood, as a test of the subject.
    pub(super) fn foreign(&mut self, path: &str, subject: Term) -> Term {
        if !self.budget.spend(path.len() + 32 * term_depth_and_size(&subject).1) {
            return self.unknown();
        }
        self.has_gap = true;
        let path = relative(path);
        Term::Foreign(path.strip_prefix("mlir::").unwrap_or(path).into(), subject.into())
    }

    /// As C++ converts to `bool`: an attribute, a type or a value is true if it is there.
    pub(super) fn truth(&mut self, cpp: &Cpp) -> Term {
        match self.meaning(cpp) {
            Meaning::Values(variable) | Meaning::Term(Term::Part(Reading::Attr, variable)) => {
                Term::Part(Reading::Has, variable)
            }
            Meaning::Term(Term::Subject) => Term::Truth(true),
            Meaning::Term(term) => term,
            _ => self.unknown(),
        }
    }

    pub(super) fn term(&mut self, cpp: &Cpp) -> Term {
        match self.meaning(cpp) {
            Meaning::Term(term) => term,
            Meaning::Values(variable) => Term::Part(Reading::Identity, variable),
            _ => self.unknown(),
        }
    }

    /// The type of a value, or the types of a list of them.
    pub(super) fn type_of(&mut self, meaning: Meaning) -> Term {
        match meaning {
            Meaning::Values(variable) => {
                let is_list = !matches!(arity(self.parts, variable), Some(Arity::One | Arity::Optional));
                Term::Part(if is_list { Reading::Types } else { Reading::Type }, variable)
            }
            Meaning::ValueOfType(ty) => ty,
            Meaning::Term(term) => Term::apply(Operation::TypeOf, [term]),
            _ => self.unknown(),
        }
    }

    pub(super) fn meaning(&mut self, cpp: &Cpp) -> Meaning {
        let understood = match cpp {
            _ if self.budget.is_spent() => None,
            Cpp::Name(path, _) => self.name(path),
            Cpp::Call(callee, arguments) => self.call(callee, arguments),
            _ => self.operation(cpp).map(Meaning::Term),
        };
        understood.unwrap_or_else(|| Meaning::Term(self.unknown()))
    }

    fn operation(&mut self, cpp: &Cpp) -> Option<Term> {
        Some(match cpp {
            Cpp::Number(number) => Term::Number(*number),
            Cpp::Text(text) => Term::Text((*text).into()),
            Cpp::List(items) => Term::Apply(Operation::List, items.iter().map(|item| self.term(item)).collect()),
            Cpp::Not(operand) => Term::apply(Operation::Not, [self.truth(operand)]),
            Cpp::Index(list, index) => {
                Term::apply(Operation::Item, [Term::apply(Operation::Content, [self.term(list)]), self.term(index)])
            }
            Cpp::Chain(first, rest) => self.chain(first, rest)?,
            _ => return None,
        })
    }

    fn chain(&mut self, first: &Cpp, rest: &[(&str, Cpp)]) -> Option<Term> {
        if let operator @ ("&&" | "||") = rest[0].0 {
            let terms: Vec<_> =
                [first].into_iter().chain(rest.iter().map(|(_, each)| each)).map(|each| self.truth(each)).collect();
            return Some(if operator == "&&" { all_of(terms) } else { any_of(terms) });
        }
        let mut left = Some(self.term(first)).filter(|_| rest.len() <= 4)?;
        for (operator, right) in rest {
            left = Term::infix(left, operator, self.term(right));
        }
        Some(left)
    }

    fn name(&mut self, path: &str) -> Option<Meaning> {
        if let Some((_, meaning, size)) = self.variables.iter().rfind(|(name, ..)| name == path) {
            return self.budget.spend(*size).then(|| meaning.clone());
        }
        match path {
            "true" | "false" => Some(Meaning::Term(Term::Truth(path == "true"))),
            "$_op" | "this" => Some(Meaning::Op),
            "$_builder" => Some(Meaning::Builder),
            _ if path.ends_with("ShapedType::kDynamic") => Some(Meaning::Term(Term::Number(irlab_ir::DYNAMIC))),
            _ => self.part(|name| Some(name) == path.strip_prefix('$')),
        }
    }

    pub(super) fn part(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Meaning> {
        match parts(self.parts).find(|(name, _)| is_wanted(name))?.1 {
            variable @ Variable::Attr(_) => Some(Meaning::Term(Term::Part(Reading::Attr, variable))),
            variable @ (Variable::Operand(_) | Variable::Result(_)) => Some(Meaning::Values(variable)),
            _ => None,
        }
    }

    fn call(&mut self, callee: &Cpp, arguments: &[Cpp]) -> Option<Meaning> {
        match (callee, arguments) {
            (Cpp::Name(path, template), _) => self.function(path, template, arguments),
            (Cpp::Member { of, name, .. }, []) if let Some(param) = self.param_read_by(of, name) => {
                Some(Meaning::Term(Term::Param(self.term(of).into(), param.into())))
            }
            // On anything but a dialect's type, `getType` gives its type.
            (Cpp::Member { of, name: "getType", .. }, []) if self.cast_to_defined_type(of).is_some() => None,
            (Cpp::Member { of, name, template }, _) => {
                let receiver = self.meaning(of);
                self.method(receiver, name, template, arguments)
            }
            (Cpp::Lambda(parameter, body), [argument]) => {
                let argument = self.meaning(argument);
                // Terms are walked by recursion, and each use of the parameter would add its depth again.
                let depth = Some(depth_and_size(&argument)).filter(|&(depth, _)| depth <= 30)?;
                self.variables.push(((*parameter).into(), argument, 32 * depth.1));
                let meaning = self.meaning(body);
                self.variables.pop();
                Some(meaning)
            }
            (Cpp::Call(inner, _), [left, right]) if matches!(**inner, Cpp::Name(path, _) if path.ends_with("equal_to")) => {
                Some(Meaning::Term(Term::apply(Operation::Equal, [self.term(left), self.term(right)])))
            }
            _ => None,
        }
    }

    /// The parameter of `T` that `cast<T>(x).getter()` reads. Shapes and elements are read as those of any type.
    fn param_read_by(&self, receiver: &Cpp, getter: &str) -> Option<&'r str> {
        let definition = self.cast_to_defined_type(receiver).filter(|&each| !self.catalog.has_cpp_syntax(each))?;
        let mut names = definition.dag("parameters")?.arguments.iter().filter_map(|(_, name)| name.as_deref());
        names.find(|name| reads(getter, name) && !["shape", "elementType"].contains(name))
    }

    /// The `TypeDef` of `T`, for `cast<T>(x)` or `x.cast<T>()`.
    fn cast_to_defined_type(&self, cpp: &Cpp) -> Option<Record<'r>> {
        let Cpp::Call(callee, _) = cpp else { return None };
        let (Cpp::Name(name, class) | Cpp::Member { name, template: class, .. }) = **callee else { return None };
        let found = if name.ends_with("cast") { self.catalog.find(class, self.home) } else { Vec::new() };
        found.into_iter().find(|record| record.is_a("TypeDef"))
    }

    /// The body of a lambda about each item of a list. The subject outside it cannot be reached from there.
    pub(super) fn about_item(&mut self, lambda: &Cpp) -> Option<Term> {
        let Cpp::Lambda(parameter, body) = lambda else { return None };
        let outer =
            std::mem::replace(&mut self.variables, vec![((*parameter).into(), Meaning::Term(Term::Subject), 0)]);
        let condition = self.truth(body);
        self.variables = outer;
        Some(condition)
    }

    /// `isa<classes>(subject)`
    pub(super) fn is_one_of(&mut self, subject: Term, classes: &str) -> Term {
        let terms: Vec<_> = classes
            .split(',')
            .map(|class| self.is_a(&subject, class).unwrap_or_else(|| self.foreign(class, subject.clone())))
            .collect();
        any_of(terms)
    }

    fn is_a(&mut self, subject: &Term, class: &str) -> Option<Term> {
        self.budget.spend(32 * term_depth_and_size(subject).1).then_some(())?;
        let (of_type, of_attr) =
            (|test| Term::IsType(subject.clone().into(), test), |test| Term::IsAttr(subject.clone().into(), test));
        let mut terms = Vec::new();
        terms.extend(type_class(class).map(|(test, _)| of_type(test)));
        terms.extend(attr_class(class).map(of_attr));
        let is_builtin = !terms.is_empty() && class.contains("::");
        for record in self.catalog.find(class, self.home).into_iter().filter(|_| !is_builtin) {
            let name = custom_name(record)?;
            terms.push(if record.is_a("TypeDef") {
                of_type(TypeTest::Custom(name))
            } else {
                of_attr(AttrTest::Custom(name))
            });
        }
        self.has_gap |= terms.len() > 1;
        (!terms.is_empty()).then(|| any_of(terms))
    }
}

fn depth_and_size(meaning: &Meaning) -> (usize, usize) {
    match meaning {
        Meaning::Term(term) | Meaning::ValueOfType(term) => term_depth_and_size(term),
        _ => (0, 1),
    }
}

fn term_depth_and_size(term: &Term) -> (usize, usize) {
    let inner: Vec<&Term> = match term {
        Term::Foreign(_, term) | Term::Param(term, _) | Term::IsType(term, _) | Term::IsAttr(term, _) => vec![term],
        Term::ForAll(list, condition) => vec![list, condition],
        Term::Apply(_, terms) => terms.iter().collect(),
        Term::Text(text) => return (1, 1 + text.len() / 32),
        _ => Vec::new(),
    };
    inner
        .into_iter()
        .map(term_depth_and_size)
        .fold((1, 1), |(depth, size), each| (depth.max(each.0 + 1), size + each.1))
}
