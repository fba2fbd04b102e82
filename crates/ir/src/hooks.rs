//! The hooks that a schema's constraints name. Both the parser and the verifier call them.

use crate::{Attr, Context, Ir, NewOp, Op, Type, Types};

/// `test(path)` in a type constraint.
pub struct TestType(pub fn(&Context, Type) -> bool);

/// `test(path)` in an attribute constraint.
pub struct TestAttr(pub fn(&Context, Attr) -> bool);

/// `derive target = path(source) "summary"`: the types of one group, from the type of another.
/// The source is known to meet its own constraint.
pub struct DeriveTypes(pub fn(&Context, Type) -> Types);

/// `require path "summary"`: a condition on a whole op whose operands, results and attributes meet their constraints.
pub struct Require(pub fn(&Ir, Op) -> bool);

/// `infer_results path`: the result types, or why there are none. The op has not been verified.
pub struct InferResults(pub fn(&Ir, &NewOp) -> Result<Types, String>);
