//! The hooks that a schema's constraints name. Both the parser and the verifier call them.

use crate::schema::Param;
use crate::{Attr, AttrPrinter, Context, Ir, NewOp, Op, Rule, Type, Types};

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

/// `print_params path`: writes what follows the mnemonic of a type or an attribute, where no format can say it.
pub struct PrintParams(pub fn(&mut AttrPrinter, &[Attr]));

/// `print_param path`: writes a parameter that its format would spell otherwise, and says whether it did.
pub struct PrintParam(pub fn(&mut AttrPrinter, &Param, Attr) -> bool);

/// `alias_name "name"`: a dialect's attribute prints as an alias, which is named after this.
pub struct AliasName(pub &'static str);

/// `as_function path`: the builtin function type that a dialect's type with these parameters stands for, as the
/// `function_type` of a function.
pub struct AsFunction(pub fn(&Context, &[Attr]) -> Type);

/// `under NAME` after a `rule` clause: the rule that the clause is part of.
pub struct Under(pub &'static Rule);
