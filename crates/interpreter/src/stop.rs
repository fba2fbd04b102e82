//! Why a run ended without a result.

use irlab_ir::{Ir, Op};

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
}

pub(crate) type Outcome<T> = Result<T, Stop>;

impl Stop {
    /// `deed` follows the op's name: "divides by zero".
    pub(crate) fn undefined(ir: &Ir, op: Op, deed: &str) -> Self {
        let message = format!("Undefined behaviour: {} {deed}.", mention(ir, op));
        Self { cause: Cause::UndefinedBehaviour, op, message }
    }

    pub(crate) fn unsupported(ir: &Ir, op: Op, why: &str) -> Self {
        Self { cause: Cause::Unsupported, op, message: format!("Cannot run {}: {why}.", mention(ir, op)) }
    }

    pub(crate) fn unknown_op(ir: &Ir, op: Op) -> Self {
        Self::unsupported(
            ir,
            op,
            "the interpreter knows only the ops of func, arith, cf, scf, math and index on scalars",
        )
    }

    pub(crate) fn limit(ir: &Ir, op: Op, why: &str) -> Self {
        Self { cause: Cause::Limit, op, message: format!("Stopped at {}: {why}", mention(ir, op)) }
    }
}

/// An op's name, and its line if it has one.
pub(crate) fn mention(ir: &Ir, op: Op) -> String {
    match ir.source.place(ir.loc(op).span, None) {
        Some(place) => format!("`{}` on line {}", ir.op_name(op), place.line),
        None => format!("`{}`", ir.op_name(op)),
    }
}
