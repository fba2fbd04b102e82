//! The hooks that the parser and the printer call. A definition names each by its type's name in snake case.

use irlab_ir::schema::{Param, Variable};
use irlab_ir::{Attr, Context, Edit, Ir, NewOp, Op, Region, Result, Span, Type};

use crate::{FormatState, Namer, Parser, Printer};

/// Reads what follows an op's name, where no format can say it.
pub struct Parse(pub for<'c> fn(&mut Parser<'c>, &mut NewOp<'c>) -> Result);

/// Writes what follows the name of an op, which is valid.
pub struct Print(pub fn(&mut Printer, Op));

/// A typical use of an op whose syntax is not all in a format, from after its name. Completion inserts it.
/// `%a`, `^a`, `@a` and `$a` are to be filled in, and `...` is where ops go. `{ `, ` }` and `; ` break the line, and a
/// backtick is a quote.
pub struct Snippet(pub &'static str);

/// Whether [`Print`] or the format can say all there is to this op. If not, it prints in generic form.
/// On a dialect, it says the same of the formats of its ops that are only partly checked.
pub struct HasCustomForm(pub fn(&Ir, Op) -> bool);

/// `custom<PATH>($a, type($b))` in a format: an irregular piece of otherwise regular syntax.
/// Both functions get the variables in the parentheses.
pub struct Directive {
    pub parse: for<'c> fn(&mut Parser<'c>, &mut FormatState<'_, 'c>, &[Variable]) -> Result,
    pub print: fn(&mut Printer, Op, &[Variable]),
}

/// Suggests names for an op's results.
pub struct NameResults(pub fn(&Ir, Op, &mut Namer));

/// Suggests names for the block arguments in one of an op's regions.
pub struct NameArguments(pub fn(&Ir, Region, &mut Namer));

/// Reads what follows the mnemonic of a type or an attribute, where no format can say it, and gives its parameters.
pub struct ParseParams(pub fn(&mut Parser) -> Result<Vec<Attr>>);

/// Reads a parameter that its format would spell otherwise. Nothing leaves it to the format.
pub struct ParseParam(pub fn(&mut Parser, &Param) -> Result<Option<Attr>>);

/// A slot of an op that MLIR does not keep as an attribute, so that an attribute of its name is a discardable one.
pub struct Property {
    pub name: &'static str,
    /// What is stored for the value that generic syntax gives, or why it cannot be.
    pub convert: fn(&Context, Attr) -> Result<Attr, &'static str>,
}

/// The rules of a type or an attribute that no clause can state. It gets the start of the parameters' text.
pub struct VerifyParams(pub fn(&Parser, Span, &[Attr]) -> Result);

/// Reads a type that the dialect has no definition for, from its mnemonic on, or gives the dialect's own error.
pub struct ParseType(pub fn(&mut Parser) -> Result<Type>);

/// The same for attributes. It gets the type that follows the attribute, or else `none`.
pub struct ParseAttr(pub fn(&mut Parser, Type) -> Result<Attr>);

/// Checks a dialect's attribute as the encoding of a tensor with this shape and these elements.
pub struct CheckEncoding(pub fn(&Parser, Attr, &[i64], Type) -> Result);

/// The classic edition's names for ops, without the prefix `std.`, each beside its current name.
/// A dialect names this with `implements`.
pub struct ClassicOps(pub &'static [(&'static str, &'static str)]);

/// For an op that was written under a classic name: reads the old syntax where it differs, and records
/// how to respell it. It can call [`Parser::current_syntax`] for the rest, even as another op.
pub struct ParseClassic(pub for<'c> fn(&mut Parser<'c>, &mut NewOp<'c>) -> Result);

/// The classic edition's spellings of a dialect's types and attributes. The dialect names this with `offers`.
pub struct ClassicTypes {
    /// What the dialect's prefix was. Its body may be in quotes, as in `!old<"body">`.
    pub prefix: &'static str,
    /// The current text of a type that was one token with that prefix, such as `old_name` or `!old.name`.
    pub renamed: fn(&str) -> Option<&'static str>,
    /// Reads the rest of `opaque<"old", ...>`, after the comma. The span is that of `opaque`.
    pub opaque: fn(&mut Parser, Span) -> Result<Attr>,
}

/// A dialect's edits to a module that the classic edition has read, for what the parser alone cannot respell. They are
/// in order. Only a rewrite of the text asks for them.
pub struct Modernize(pub fn(&Ir, Op) -> Vec<Edit>);

/// The same for a piece of text, be it code or a test's pattern.
pub struct ModernizeText(pub fn(&str) -> Vec<Edit>);
