use crate::Span;

#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: ProblemKind,
    pub span: Span,
    pub message: String,
    /// For an unknown name, the names that could have stood there.
    pub candidates: Vec<String>,
    /// The definitions that were being made, from the innermost.
    pub within: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    Syntax,
    MissingInclude,
    UnknownName,
    Redefinition,
    /// A value that does not fit its field, its argument or its operator.
    Value,
    Assertion,
    Limit,
    /// For a program that reads the records: one that it cannot use.
    Unsupported,
}

pub type Result<T = ()> = std::result::Result<T, Box<Problem>>;

impl ProblemKind {
    #[cold]
    pub fn at(self, span: Span, message: impl Into<String>) -> Box<Problem> {
        Box::new(Problem { kind: self, span, message: message.into(), candidates: Vec::new(), within: Vec::new() })
    }
}
