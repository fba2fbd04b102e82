//! Rewrite rules that a definition states. The passes crate applies them.

use super::{OpSchema, Term, Variable};

/// A hook: the rules whose source pattern has the op at its root, by falling benefit.
#[derive(Clone)]
pub struct RewriteRules(pub Vec<RewriteRule>);

#[derive(Clone)]
pub struct RewriteRule {
    pub name: String,
    pub source: OpPattern,
    pub conditions: Vec<Condition>,
    /// Made in order. The last values that they give replace the results of the root.
    pub products: Vec<Product>,
    /// The names that the rule binds. One for values is an operand here, and one for an attribute is an attribute.
    /// A *symbol* is a [`Variable`] of this schema.
    pub symbols: OpSchema,
    pub benefit: i64,
}

#[derive(Clone)]
pub struct Condition {
    pub summary: String,
    /// It must be known to hold.
    pub term: Term,
}

#[derive(Clone)]
pub struct OpPattern {
    pub op: String,
    /// The symbol for its results.
    pub binds: Option<Variable>,
    /// Each is for an operand or an attribute of the op.
    pub arguments: Vec<(Variable, ArgumentPattern)>,
    /// The arguments that may change places with the next one.
    pub commutes: Vec<usize>,
}

/// A symbol that is bound twice must be the same both times.
#[derive(Clone)]
pub struct ArgumentPattern {
    pub binds: Option<Variable>,
    pub test: ArgumentTest,
}

#[derive(Clone)]
pub enum ArgumentTest {
    Any,
    /// Its subject is the attribute, or the type of each value.
    Holds(Condition),
    /// The value is a result of such an op.
    Op(OpPattern),
    /// The value is a constant, of any dialect, whose attribute matches.
    Constant(Box<ArgumentPattern>),
    /// One pattern for each value of a list.
    List(Vec<ArgumentPattern>),
}

#[derive(Clone)]
pub enum Product {
    /// All that the symbol stands for, or one of its values.
    Symbol(Variable, Option<usize>),
    Op(OpProduct),
    /// An attribute. A number takes the type that its place needs.
    Computed(Term),
    List(Vec<Product>),
}

#[derive(Clone)]
pub struct OpProduct {
    pub op: String,
    pub binds: Option<Variable>,
    pub arguments: Vec<(Variable, Product)>,
    /// Empty if they follow from the op's definition, or from the results that it replaces.
    pub result_types: Vec<Term>,
    /// The one result that is used, if not all are.
    pub result: Option<usize>,
}
