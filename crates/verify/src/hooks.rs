//! The hooks that the verifier calls. A definition names each by its type's name in snake case.

use std::ops::Range;

use irlab_ir::{Context, Ir, NamedAttr, Op, Result, Signature, Type};

use crate::SymbolTables;

/// An op's own rules. The op fits its schema and its traits; the ops in its regions are not yet checked.
/// It cannot resolve a symbol, because it cannot make [`SymbolTables`].
pub struct Verify(pub fn(&Ir, Op) -> Result);

/// An op's rules about what is in its regions, which have been checked.
pub struct VerifyRegions(pub fn(&Ir, Op) -> Result);

/// As [`VerifyRegions`], before the values along the edges of its [`RegionBranch`](crate::RegionBranch) are compared.
pub struct VerifyLoop(pub fn(&Ir, Op) -> Result);

/// For a function whose entry block has further arguments: takes the place of comparing that block with the signature.
pub struct VerifyEntry(pub fn(&Ir, Op, &Signature) -> Result);

/// An op's rules about the symbols that it names. Everything in the symbol table has been checked.
pub struct VerifySymbolUses(pub fn(&Ir, Op, &mut SymbolTables) -> Result);

/// With the trait `Cast`: whether the op converts from these types to those.
pub struct Cast(pub fn(&Context, &[Type], &[Type]) -> bool);

/// The operands that a terminator hands on within its parent's [`RegionBranch`](crate::RegionBranch),
/// where the trait `ReturnLike`, which means all of them, does not fit.
pub struct Forwards(pub fn(&Ir, Op) -> Range<usize>);

/// A dialect's rules for an attribute that bears its prefix, on any op.
pub struct VerifyOpAttr(pub fn(&Ir, Op, NamedAttr) -> Result);

/// The same on a symbol table, for rules about its own symbols. The ops in it are not yet checked.
pub struct VerifyTableAttr(pub fn(&Ir, Op, NamedAttr, &mut SymbolTables) -> Result);

/// The same, on a function's argument with this index.
pub struct VerifyArgumentAttr(pub fn(&Ir, Op, usize, NamedAttr) -> Result);

/// The same, on a function's result with this index.
pub struct VerifyResultAttr(pub fn(&Ir, Op, usize, NamedAttr) -> Result);

/// Summaries of a dialect's type constraints, each beside what the classic edition said instead.
pub struct ClassicSummaries(pub &'static [(&'static str, &'static str)]);

/// A dialect's rules about the symbols that its attributes name. It runs as [`VerifySymbolUses`] does, on any op that
/// has an attribute with the dialect's prefix: on itself, or on a function's argument or result.
pub struct VerifyAttrSymbolUses(pub fn(&Ir, Op, &mut SymbolTables) -> Result);

/// The same, on any op that has one of the dialect's own attributes as the value of an attribute.
pub struct VerifyValueSymbolUses(pub fn(&Ir, Op, &mut SymbolTables) -> Result);

/// The starts of the names of a dialect's attributes that the real tool checks, and irlab only reads.
pub struct UncheckedAttrs(pub &'static [&'static str]);

/// Marks a function whose linkage says who can see it, so that it may be public without a body.
pub struct HasLinkage;

/// Rules whose breach is only a warning. An op without a schema counts as checked if it keeps them, so for such an op they
/// are a whole definition from elsewhere, such as a runtime's. It gives nothing if it cannot judge the op.
pub struct Advise(pub fn(&Ir, Op) -> Option<Result>);
