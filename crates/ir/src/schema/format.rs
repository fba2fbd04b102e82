use serde::{Deserialize, Serialize};

use super::{Derivation, HookIndex, Literal, Variable};

/// An op's custom syntax.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Format {
    pub steps: Vec<Step>,
    /// A bit for each attribute slot that the steps spell out, and `attr-dict` therefore leaves out.
    pub spelled_attrs: u64,
    /// `prop-dict` has the other slots, rather than `attr-dict`.
    pub has_prop_dict: bool,
    /// Where the types come from that the text does not give.
    pub implied_types: Vec<(Variable, TypeSource)>,
    /// The result types come from the op's `infer_results` hook.
    pub infers_results: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub space_before: bool,
    pub element: Element,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Element {
    /// A keyword or punctuation.
    Token(String),
    Space,
    Newline,
    AttrDict {
        keyword: bool,
    },
    /// The inherent attributes that are left, as `<{name = value}>`.
    PropDict,
    Variable(Variable),
    /// An attribute that keeps its `#dialect.mnemonic`.
    Qualified(u8),
    Type(Variable),
    /// The type of a single value of a known kind, without its `!dialect.mnemonic`.
    BareType(Variable),
    FunctionalType(Variable, Variable),
    /// `then` is parsed if its first element is there, and printed if `anchor` is.
    Optional {
        then: Vec<Step>,
        otherwise: Vec<Step>,
        anchor: Vec<Variable>,
    },
    /// Optional groups in any order, each at most once. Each starts with a token.
    Clauses(Vec<Step>),
    /// Parameters of a type or an attribute, with commas between them.
    Params(Vec<u8>),
    /// The same as `name = value`, in any order.
    Struct(Vec<u8>),
    /// A parameter that is a list of sizes, as `2x?x`.
    Dimensions(u8),
    /// A `Directive` of the syntax crate.
    Custom {
        hook: HookIndex,
        arguments: Vec<Variable>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TypeSource {
    /// The type of an operand, a result or an attribute.
    SameAs(Variable),
    Fixed(Literal),
    Derived(Variable, Derivation),
}
