use std::ops::Range;

use irlab_ir::schema::Trait;
use irlab_ir::{Context, Ir, Op, SmallVec, Type, Value};

use crate::hooks::Forwards;

/// One end of an edge: the op itself, or one of its regions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Target {
    Parent,
    Region(usize),
}

/// How control and values pass between an op and its regions. An op names one with `implements`.
pub struct RegionBranch {
    /// Where control may go next: on entering the op, or on leaving a region.
    pub targets: fn(&Ir, Op, Target) -> SmallVec<[Target; 2]>,
    /// The op's operands that are handed to its first target.
    pub entry_operands: fn(&Ir, Op, Target) -> Range<usize>,
    /// The results or block arguments that receive what is handed to a target.
    pub inputs: for<'a> fn(&'a Ir, Op, Target) -> &'a [Value],
}

/// The operands that a terminator hands on, if it leaves its region.
pub fn forwarded_operands(ir: &Ir, terminator: Op) -> Option<Range<usize>> {
    match ir.info(terminator).hooks.get::<Forwards>() {
        Some(hook) => Some(hook.0(ir, terminator)),
        None => ir.has_trait(terminator, Trait::ReturnLike).then(|| 0..ir.operands(terminator).len()),
    }
}

/// Whether a value of the first type may be handed to one of the second, for an op that does not need them equal.
pub struct CompatibleTypes(pub fn(&Context, Type, Type) -> bool);
