pub use irlab_protocol::{Edit, Edition, Severity};

use crate::schema::StatedRule;
use crate::{Clue, Ir, Loc, Op, Rule, Span};

/// One finding, as data. The terminal and the editor are views of it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub rule: &'static Rule,
    /// What a loaded dialect says of its own rule. Users see it in place of `rule`.
    pub stated_rule: Option<Box<StatedRule>>,
    pub severity: Severity,
    /// The real tool's words.
    pub message: String,
    pub loc: Loc,
    /// The offset that the real tool reports, where that is not the start of the span.
    pub reported_at: Option<u32>,
    /// The op that it is about.
    pub op: Option<Op>,
    /// The real tool's notes.
    pub notes: Vec<Note>,
    /// Further places that matter, which the real tool does not name.
    pub labels: Vec<Note>,
    /// A plain sentence about this program.
    pub help: Option<String>,
    pub clues: Vec<Clue>,
    /// What the real tool goes on to say about the same fault.
    pub sequel: Option<Error>,
}

#[derive(Clone, Debug)]
pub struct Note {
    pub loc: Loc,
    pub message: String,
}

pub type Error = Box<Diagnostic>;
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

impl Diagnostic {
    #[cold]
    pub fn error(rule: &'static Rule, loc: impl Into<Loc>, message: impl Into<String>) -> Error {
        Self::new(rule, loc.into(), message.into())
    }

    fn new(rule: &'static Rule, loc: Loc, message: String) -> Error {
        let severity = Severity::Error;
        Box::new(Self {
            rule,
            stated_rule: None,
            severity,
            message,
            loc,
            reported_at: None,
            op: None,
            notes: vec![],
            labels: vec![],
            help: None,
            clues: vec![],
            sequel: None,
        })
    }

    pub fn note(mut self: Box<Self>, loc: impl Into<Loc>, message: impl Into<String>) -> Error {
        self.notes.push(Note { loc: loc.into(), message: message.into() });
        self
    }

    /// A note at the diagnostic's own place.
    pub fn note_here(self: Box<Self>, message: impl Into<String>) -> Error {
        let loc = self.loc;
        self.note(loc, message)
    }

    pub fn label(mut self: Box<Self>, loc: impl Into<Loc>, text: impl Into<String>) -> Error {
        self.labels.push(Note { loc: loc.into().span.into(), message: text.into() });
        self
    }

    pub fn help(mut self: Box<Self>, help: impl Into<String>) -> Error {
        self.help = Some(help.into());
        self
    }

    /// Marks `span` in the editor, while the reported position stays where it was.
    pub fn marking(mut self: Box<Self>, span: Span) -> Error {
        self.reported_at = self.reported_at.or(Some(self.loc.span.start));
        self.loc.span = span;
        self
    }

    pub fn followed_by(mut self: Box<Self>, next: Error) -> Error {
        self.sequel = Some(match self.sequel.take() {
            Some(sequel) => sequel.followed_by(next),
            None => next,
        });
        self
    }

    /// This diagnostic, then its sequels.
    pub fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |diagnostic| diagnostic.sequel.as_deref())
    }
}

impl Ir<'_> {
    /// An error at `op`, as MLIR's `emitError`.
    #[cold]
    pub fn error(&self, op: Op, rule: &'static Rule, message: impl Into<String>) -> Error {
        let mut error = Diagnostic::error(rule, self.loc(op), message);
        error.op = Some(op);
        error
    }

    /// An error that starts with `'the.name' op`, as MLIR's `emitOpError`.
    #[cold]
    pub fn op_error(&self, op: Op, rule: &'static Rule, message: std::fmt::Arguments) -> Error {
        self.error(op, rule, format!("'{}' op {message}", self.op_name(op)))
    }
}

/// Makes an [`Ir::op_error`]: `op_error!(ir, op, RULE, "format {arguments}")`.
#[macro_export]
macro_rules! op_error {
    ($ir:expr, $op:expr, $rule:expr, $($message:tt)+) => {
        $ir.op_error($op, &$rule, format_args!($($message)+))
    };
}

/// Returns an [`Ir::op_error`] unless the condition holds: `require!(condition, ir, op, RULE, "format")`.
#[macro_export]
macro_rules! require {
    ($condition:expr, $($error:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::op_error!($($error)+));
        }
    }};
}

/// As [`require`], for a message that does not start with the op's name.
#[macro_export]
macro_rules! require_plain {
    ($condition:expr, $ir:expr, $op:expr, $rule:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($ir.error($op, &$rule, format!($($message)+)));
        }
    };
}
