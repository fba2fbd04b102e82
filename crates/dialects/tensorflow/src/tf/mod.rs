//! The ops of TensorFlow's runtime. Their signatures are generated, and then extended with checks and rewrites.

pub(crate) mod build;
pub(crate) mod checks;
mod dtypes;
pub(crate) mod operands;
pub(crate) mod passes;
mod registry;
pub(crate) mod rewrites;
pub(crate) mod shapes;

use irlab_ir::{Attr, Result, Type, rule};
use irlab_syntax::{Parser, TokenKind};
use irlab_verify::hooks::ClassicSummaries;

include!(concat!(env!("OUT_DIR"), "/tf.rs"));

rule! {
    /// TensorFlow's types and attributes moved out of `tf` into a dialect of their own, so that `tfg` could
    /// share them without loading hundreds of ops. Only the classic edition reads the old prefix.
    OLD_PREFIX = "tf.type-prefix", "TensorFlow's types and attributes start with tf_type",
    bad: "func.func private @f(tensor<!tf.string>)",
    good: "func.func private @f(tensor<!tf_type.string>)",
}

static CLASSIC_SUMMARIES: ClassicSummaries =
    ClassicSummaries(&[("tensor of 32/64-bit signed integer values", "tensor of 32/64-bit integer values")]);

fn no_types(p: &mut Parser) -> Result<Type> {
    moved(p, "types, potentially meant !")
}

fn no_attrs(p: &mut Parser, _: Type) -> Result<Attr> {
    moved(p, "attributes, potentially meant #")
}

fn moved<T>(p: &mut Parser, what: &str) -> Result<T> {
    let (start, mut depth) = (p.advance().span, 0);
    while (depth > 0 || p.at("<")) && !matches!(p.token().kind, TokenKind::End | TokenKind::Error(_)) {
        depth += i32::from(p.at("<")) - i32::from(p.at(">"));
        p.advance();
    }
    let body = p.since(start);
    Err(p.error(&OLD_PREFIX, body, format!("tf dialect has no {what}tf_type.{}", p.text(body))))
}
