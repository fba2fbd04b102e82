//! The hooks that passes call. A definition names each function by its type's name in snake case, and
//! attaches a table, a list of [`Patterns`](crate::Patterns) or a [`Pass`](crate::Pass) with `implements`.

use std::ops::Range;

use irlab_ir::*;
use irlab_verify::Target;

use crate::{Effects, Folded, Folding, Rewriter};

/// What an op comes to, without making another op. On a dialect, it is tried after the op's own.
pub struct Fold(pub fn(&Folding) -> Option<Folded>);

/// A dialect's constant op for this value and type, if it has one.
pub struct MaterializeConstant(pub for<'c> fn(&Ir<'c>, Attr, Type, Loc) -> Option<NewOp<'c>>);

/// Whether constants stay in this region of the op, rather than moving up to the nearest isolated one.
pub struct KeepsConstants(pub fn(&Ir, Region) -> bool);

/// The dialect's attribute for a poison value, which elementwise folds hand on.
pub struct Poison(pub fn(&Context) -> Attr);

/// An op's effects, where they depend on more than its name. Nothing if they are unknown.
pub struct ListEffects(pub for<'c> fn(&Ir<'c>, Op) -> Option<Effects<'c>>);

/// Whether MLIR takes the op itself to neither trap nor loop for ever. The ops in its regions are asked separately.
pub struct Speculate(pub fn(&Ir, Op) -> bool);

/// Whether the op's operands leave room for undefined behaviour, though MLIR calls the op speculatable.
pub struct MayTrap(pub fn(&Ir, Op) -> bool);

/// Whether the op can give poison for operands that are not poison.
pub struct MakesPoison(pub fn(&Ir, Op) -> bool);

/// Whether the loop runs the region with this index at least once.
pub struct AlwaysEnters(pub fn(&Ir, Op, usize) -> bool);

/// For an op that cares where its indices come from: whether it accepts those that it has.
pub struct OperandsFit(pub fn(&Ir, Op) -> bool);

/// Replaces the op by a more lenient one, if a pass has left it with operands that it does not accept.
pub struct Repair(pub fn(&mut Rewriter, Op) -> Option<()>);

/// The successor that a branch takes, given those of its operands that are constants.
pub struct ChooseSuccessor(pub fn(&Ir, Op, &[Option<Attr>]) -> Option<usize>);

/// The same for an op with regions when it is entered, or for a terminator in one of those regions.
pub struct ChooseTarget(pub fn(&Ir, Op, &[Option<Attr>]) -> Option<Target>);

/// How often an op runs each of its regions.
#[derive(PartialEq, Eq)]
pub enum Runs {
    AtMostOnce,
    /// The op is a loop, so what does not depend on the iteration may move before it.
    Repeatedly,
}

/// Marks an op as a direct call.
pub struct Call(pub fn(&Ir, Op) -> CallParts);

pub struct CallParts {
    pub callee: Option<Attr>,
    /// The operands that become the callee's arguments.
    pub arguments: Range<usize>,
}

/// A dialect's consent to inlining. Without one, its ops are never inlined, nor is anything into them.
pub struct Inlining {
    /// Whether this call of the dialect may be replaced by the body of this callee.
    pub allows_call: fn(&Ir, Op, Op) -> bool,
    /// Whether this op of the dialect may go into this region.
    pub allows_op: fn(&Ir, Op, Region) -> bool,
    /// Whether this region of one of the dialect's ops may take in the ops of that one.
    pub allows_region: fn(&Ir, Region, Region) -> bool,
    /// Replaces the dialect's return op by a jump to the block after the call.
    pub return_to: Option<fn(&mut Rewriter, Op, Block)>,
}

impl Inlining {
    pub const ALWAYS: Self =
        Self { allows_call: |_, _, _| true, allows_op: |_, _, _| true, allows_region: |_, _, _| true, return_to: None };
}

pub(crate) fn dialect_hook<'c, T: std::any::Any>(ir: &Ir<'c>, op: Op) -> Option<&'c T> {
    ir.cx.dialect_of(ir.info(op))?.hooks().get()
}
