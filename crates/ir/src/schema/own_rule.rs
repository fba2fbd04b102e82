//! The rules that a definition states itself, in `rule` clauses.

use serde::{Deserialize, Serialize};

use super::{AttrTest, HookIndex, Literal, TypeTest, Variable};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnRule {
    pub condition: Term,
    /// The condition as it was written.
    pub text: String,
    /// Shown one after the other.
    pub message: Vec<Term>,
    /// The message does not start with the op's name.
    pub is_bare: bool,
    /// The lists whose values the rule is about one by one.
    pub for_each: Vec<Variable>,
    pub reason: Option<Reason>,
}

/// Where the id, the explanation and the examples of a rule are.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Reason {
    /// An [`Under`](crate::hooks::Under) hook.
    BuiltIn(HookIndex),
    /// A place in [`DialectSchema::stated_rules`](super::DialectSchema::stated_rules).
    Stated(u32),
}

pub use irlab_protocol::StatedRule;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Term {
    /// What a definition says in C++.
    Unknown,
    /// A C++ predicate of this name, on one type or attribute. It is unknown too, but a built-in dialect can restate it.
    Foreign(String, Box<Term>),
    Truth(bool),
    Number(i64),
    Real(f64),
    Text(String),
    Type(Literal),
    Attr(Literal),
    /// An optional attribute that is left out.
    Absent,
    /// The type or the attribute that a constraint is testing.
    Subject,
    Part(Reading, Variable),
    /// The parameter of this name, of a dialect's type or attribute.
    Param(Box<Term>, String),
    IsType(Box<Term>, TypeTest),
    IsAttr(Box<Term>, AttrTest),
    /// Whether the condition holds for each item of the list, as its [`Term::Subject`].
    ForAll(Box<Term>, Box<Term>),
    Apply(Operation, Vec<Term>),
}

impl Term {
    /// The operator is `and`, `or`, a comparison, or one of `+ - * / %`.
    pub fn infix(left: Term, operator: &str, right: Term) -> Term {
        use Operation::*;
        match operator {
            "and" => Term::apply(And, [left, right]),
            "or" => Term::apply(Or, [left, right]),
            "==" => Term::apply(Equal, [left, right]),
            "!=" => Term::apply(Not, [Term::apply(Equal, [left, right])]),
            "<" => Term::apply(Less, [left, right]),
            ">" => Term::apply(Less, [right, left]),
            "<=" => Term::apply(AtMost, [left, right]),
            ">=" => Term::apply(AtMost, [right, left]),
            "+" => Term::apply(Add, [left, right]),
            "-" => Term::apply(Add, [left, Term::apply(Negate, [right])]),
            "*" => Term::apply(Multiply, [left, right]),
            "/" => Term::apply(Quotient, [left, right]),
            _ => Term::apply(Remainder, [left, right]),
        }
    }

    pub fn apply<const N: usize>(operation: Operation, terms: [Term; N]) -> Self {
        Self::Apply(operation, terms.into())
    }
}

/// What a rule wants to know of a part of the op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    /// What an attribute holds.
    Content,
    /// The attribute itself.
    Attr,
    Type,
    Types,
    Count,
    Has,
    /// Of a value: its uses, counted up to 2, and a number that is the same only for the same value.
    Uses,
    Identity,
    /// The types of the arguments of a region's entry block.
    Arguments,
    /// The types of the operands of the terminator of a region's last block.
    Yields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    List,
    /// Of an attribute: what it holds, and its type.
    Content,
    TypeOf,
    /// The elements of a vector, a tensor or a memref, or else the type itself.
    ElementType,
    /// The same, and for a complex number its parts.
    Inner,
    /// A type with the shape of the first, and the second as its elements.
    WithElement,
    /// Of a function type.
    Inputs,
    Results,
    /// Of a tuple.
    Members,
    /// Of a vector: which of its sizes are scalable.
    Scalable,
    Shape,
    /// The same, with a dynamic size as the number that stands for it.
    Sizes,
    HasRank,
    /// Of a memref: whether its layout is an offset and a stride for each dimension.
    IsStrided,
    Rank,
    Width,
    Length,
    Item,
    Reverse,
    Sum,
    Product,
    Add,
    Multiply,
    Negate,
    IsPowerOfTwo,
    Quotient,
    Remainder,
    Equal,
    Less,
    AtMost,
    Not,
    And,
    Or,
}
