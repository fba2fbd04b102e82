//! The rules that a definition states for an op itself, in `rule` clauses.

use serde::{Deserialize, Serialize};

use super::{Literal, Variable};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnRule {
    pub condition: Term,
    /// The condition as it was written.
    pub text: String,
    /// Shown one after the other.
    pub message: Vec<Term>,
    /// The lists whose values the rule is about one by one.
    pub for_each: Vec<Variable>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Term {
    Number(i64),
    Text(String),
    Type(Literal),
    Part(Reading, Variable),
    Apply(Operation, Vec<Term>),
}

/// What a rule wants to know of a part of the op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    /// What an attribute holds.
    Content,
    Type,
    Types,
    Count,
    Has,
    /// The types of the arguments of a region's entry block.
    Arguments,
    /// The types of the operands of the terminator of a region's last block.
    Yields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operation {
    List,
    ElementType,
    Shape,
    Width,
    Length,
    Item,
    Reverse,
    Sum,
    Product,
    Negate,
    Quotient,
    Remainder,
    Equal,
    Less,
    AtMost,
    Not,
    And,
    Or,
}
