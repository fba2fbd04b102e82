//! The rules that a definition must obey.

use irlab_ir::rule;

rule! {
    /// A definition is a list of items: `dialect`, `op`, `family`, `type`, `attr`, `enum`, `rule`, `pattern` and `extend`. Each
    /// starts in the first column, and its clauses, such as `attrs`, `rule` and `format`, stand indented below
    /// it, one to a line.
    pub SYNTAX = "opdef.syntax", "A definition is written in the definition language",
}

rule! {
    /// Constraints, families, traits and the parts of an op are referred to by name. A name that stands for
    /// nothing would be a check that silently never runs, so it is refused. Constraints and families are
    /// defined above their uses.
    pub UNKNOWN_NAME = "opdef.unknown-name", "A definition uses only names that are defined",
}

rule! {
    /// Formats, rules and the IR itself find things by name alone. So there is one dialect of a name, one op of
    /// a name in each dialect, and one operand, result, attribute or region of a name in each op.
    pub REDEFINITION = "opdef.redefinition", "A definition defines each name once",
}

rule! {
    /// One format gives both the parser and the printer, so what is printed must be enough to rebuild the op.
    /// Each operand and region appears once, each type appears or follows from another, a part that may be
    /// absent stands in an optional group, and `attr-dict` takes the attributes that are left.
    pub FORMAT = "opdef.format", "A format says all that is needed to rebuild its op",
}

rule! {
    /// Passes act on a trait without knowing the op. `Involution` lets them replace `f(f(x))` by `x`, which
    /// only makes sense with one operand and one result. So an op has the parts that its traits speak of, and
    /// says how its lists of values are told apart.
    pub STRUCTURE = "opdef.structure", "An op's parts and traits fit together",
}

rule! {
    /// A `rule` clause has a condition and a message. The condition is true or false, and compares like with
    /// like: a number with a number, a type with a type. Anything else could never hold, or never fail.
    pub CONDITION = "opdef.condition", "A rule's condition makes sense",
}

rule! {
    /// Backticks hold MLIR text: a type in a constraint, or an attribute as a default. A default is filled in
    /// wherever the attribute is left out, so it must meet the attribute's own constraint.
    pub LITERAL = "opdef.literal", "Text in backticks is a type or an attribute that fits",
}

rule! {
    /// The built-in dialects name Rust functions for irregular syntax, folds and checks. A dialect that is loaded
    /// at run time is only data, which is what makes it safe to open from a link. It states its checks in
    /// `rule` clauses.
    pub NEEDS_RUST = "opdef.needs-rust", "A loaded dialect names no Rust code",
}

rule! {
    /// A few lines of constraints or families that each use the one before twice stand for millions of tests.
    /// The size of a definition is limited, both as written and as expanded, so that none can stall the page.
    pub LIMIT = "opdef.limit", "A definition is within the limits of size",
}
