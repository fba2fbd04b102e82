//! Why a run ended without a result.

use irlab_ir::*;

use crate::{Datum, Dims, rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    UndefinedBehaviour,
    FailedAssertion,
    /// An op or a type that the interpreter does not know. The program may be fine.
    Unsupported,
    /// Too many steps, calls or values. The program may be fine.
    Limit,
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub cause: Cause,
    pub op: Op,
    /// A sentence, with code in backticks.
    pub message: String,
    /// The same with its rule and its places.
    pub error: Error,
    /// The earlier ops that led to it, each with its part in it.
    pub causes: Vec<(Op, &'static str)>,
    /// The sizes of an array, and an index that is outside it.
    pub miss: Option<Box<[Dims; 2]>>,
}

/// What went wrong in an action. The interpreter adds the op.
#[derive(Debug)]
pub struct Fault {
    cause: Cause,
    rule: &'static Rule,
    words: String,
    /// The undefined datum that the words end in.
    misused: Option<Datum>,
    labels: Vec<(Op, &'static str)>,
    help: Option<String>,
    miss: Option<Box<[Dims; 2]>>,
}

pub type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    fn new(cause: Cause, rule: &'static Rule, words: String) -> Box<Self> {
        Box::new(Self { cause, rule, words, misused: None, labels: Vec::new(), help: None, miss: None })
    }

    /// `deed` follows the op's name: "divides by zero".
    pub fn undefined(rule: &'static Rule, deed: impl Into<String>) -> Box<Self> {
        Self::new(Cause::UndefinedBehaviour, rule, deed.into())
    }

    pub fn failed_assertion(message: &str) -> Box<Self> {
        Self::new(Cause::FailedAssertion, &rules::ASSERTION, format!("failed: {message}"))
    }

    pub fn unsupported(why: impl Into<String>) -> Box<Self> {
        Self::new(Cause::Unsupported, &rules::UNSUPPORTED, why.into())
    }

    pub fn limit(why: impl Into<String>) -> Box<Self> {
        Self::new(Cause::Limit, &rules::BUDGET, why.into())
    }

    #[cold]
    pub fn shapes(one: &[i64], other: &[i64]) -> Box<Self> {
        Self::undefined(&rules::SHAPE, format!("is given the sizes {one:?} and {other:?}, which do not fit together"))
    }

    #[cold]
    pub fn out_of_bounds(shape: &[i64], index: &[i64]) -> Box<Self> {
        let deed = format!("reaches the element {index:?} of an array whose sizes are {shape:?}");
        let mut fault = Self::undefined(&rules::OUT_OF_BOUNDS, deed).missing(shape, index);
        let outside = index.iter().zip(shape).enumerate().find(|(_, (at, size))| !(0..**size).contains(at));
        fault.help = outside.map(|(dim, (at, size))| match size {
            0 => format!("Dimension {dim} is empty."),
            _ => format!("In dimension {dim} the indices go from 0 to {}, and this one is {at}.", size - 1),
        });
        fault
    }

    /// `deed` is what the op does with the undefined datum: "branches on".
    #[cold]
    pub fn misuse(datum: &Datum, deed: &str) -> Box<Self> {
        let (rule, origin, label) = match datum {
            Datum::Poison(op, _) => (&rules::POISON, *op, "the poison comes from here"),
            Datum::Unwritten(op) => (&rules::UNWRITTEN, *op, "this leaves its elements unwritten"),
            _ => return Self::unsupported("an operand is of a kind that the interpreter does not have for it"),
        };
        let mut fault = Self::undefined(rule, deed).label(Some(origin), label);
        fault.misused = Some(datum.clone());
        fault
    }

    pub fn rule(&self) -> &'static Rule {
        self.rule
    }

    pub(crate) fn label(mut self: Box<Self>, op: Option<Op>, text: &'static str) -> Box<Self> {
        self.labels.extend(op.map(|op| (op, text)));
        self
    }

    pub(crate) fn missing(mut self: Box<Self>, shape: &[i64], index: &[i64]) -> Box<Self> {
        self.miss = Some(Box::new([shape.into(), index.into()]));
        self
    }

    /// Charges the fault to `op`.
    pub fn at(self, ir: &Ir, op: Op) -> Stop {
        let Self { cause, rule, mut words, misused, labels, help, miss } = self;
        if let Some(datum) = misused {
            let noun = if matches!(datum, Datum::Poison(..)) { "poison" } else { "an undefined value" };
            words += &format!(" {noun}, since {}", datum.undefined_origin(ir).unwrap_or_default());
        }
        let name = mention(ir, op);
        let (message, said_of_op) = match cause {
            Cause::UndefinedBehaviour => (format!("Undefined behaviour: {name} {words}."), words),
            Cause::FailedAssertion => (format!("{name} {words}"), words),
            Cause::Unsupported => (format!("Cannot run {name}: {words}."), format!("cannot be run: {words}")),
            Cause::Limit => (format!("Stopped at {name}: {words}"), format!("was stopped: {words}")),
        };
        let mut error = ir.op_error(op, rule, format_args!("{said_of_op}"));
        error.help = help;
        for &(place, text) in &labels {
            error = error.note(ir.loc(place), text);
        }
        Stop { cause, op, message, error, causes: labels, miss }
    }
}

/// An op's name, and its line if it has one.
fn mention(ir: &Ir, op: Op) -> String {
    match ir.source.place(ir.loc(op).span, None) {
        Some(place) => format!("`{}` on line {}", ir.op_name(op), place.line),
        None => format!("`{}`", ir.op_name(op)),
    }
}

impl Datum {
    /// Where the first undefined datum in it came from, as a clause.
    pub fn undefined_origin(&self, ir: &Ir) -> Option<String> {
        match self.find_undefined()? {
            Self::Poison(op, deed) => Some(format!("{} {deed}", mention(ir, *op))),
            Self::Unwritten(op) => Some(format!("an element from {} was never written", mention(ir, *op))),
            _ => None,
        }
    }
}
