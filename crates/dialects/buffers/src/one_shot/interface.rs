//! What bufferization asks about an op. Each dialect's answers are in [`crate::models`].

use irlab_ir::*;

use super::{Lowering, Query, Typing};

/// A value that shares a buffer with an operand, or the other way round, if the operand is used in place.
#[derive(Clone, Copy)]
pub struct Alias<T> {
    pub of: T,
    /// It is the whole buffer, and not a part.
    pub is_whole: bool,
    /// It shares the buffer whichever way control goes.
    pub is_certain: bool,
}

pub type Aliases<T> = SmallVec<[Alias<T>; 2]>;

impl<T> Alias<T> {
    pub fn same(of: T) -> Self {
        Self { of, is_whole: true, is_certain: true }
    }

    pub fn one_of(of: T) -> Self {
        Self { of, is_whole: true, is_certain: false }
    }

    pub fn part(of: T) -> Self {
        Self { of, is_whole: false, is_certain: true }
    }

    pub fn perhaps(of: T) -> Self {
        Self { of, is_whole: false, is_certain: false }
    }
}

/// The operands of an op that puts one tensor into a part of another.
pub struct Insertion {
    pub source: usize,
    pub dest: usize,
    /// Whether the value is that very part of the destination.
    pub is_target: fn(&Query, Op, Value) -> bool,
    /// Builds that part as a tensor, from the op's operands other than the source.
    pub extract: fn(&mut irlab_passes::Rewriter, Op) -> Option<Value>,
}

pub struct Bufferizable {
    pub reads: fn(&Query, Operand) -> bool,
    pub writes: fn(&Query, Operand) -> bool,
    pub aliases: fn(&Query, Operand) -> Aliases<Value>,
    /// The reverse of `aliases`, for an op whose values do not come from its own operands.
    pub sources: Option<fn(&Query, Value) -> Aliases<Operand>>,
    /// Whether the op gives its result contents, where its aliases do not say.
    pub fills: Option<fn(&Ir, Op) -> bool>,
    /// Whether the buffer of a result or a block argument may be written.
    pub is_writable: fn(&Ir, Value) -> bool,
    pub must_be_in_place: bool,
    /// Whether each element of the one operand is read before that of the other is written, and never again.
    pub is_elementwise: fn(&Ir, Operand, Operand) -> bool,
    pub insertion: Option<Insertion>,
    /// The op only measures its operand, so a copy would tell it nothing new.
    pub only_measures: bool,
    /// The op changes only how much the type says.
    pub is_cast: bool,
    /// Whether the op may run its regions more than once.
    pub repeats: fn(&Ir, Op) -> bool,
    pub is_parallel: bool,
    /// Checks what the analysis assumes of the op.
    pub check_before: fn(&Query, Op) -> Result,
    /// Checks what the analysis found.
    pub check_after: fn(&Query, Op) -> Result,
    /// Operands in its regions that need a copy so that the op's own aliases hold.
    pub escaping: fn(&Query, Op) -> Vec<Operand>,
    /// Builds the dynamic sizes of a result without using it.
    pub sizes: Option<fn(&mut irlab_passes::Rewriter, Value) -> Values>,
    pub buffer_type: fn(&mut Typing, Value) -> Type,
    /// Replaces the op. The insertion point is before it.
    pub rewrite: fn(&mut Lowering, Op) -> Result,
    /// The sentence of that step.
    pub says: &'static str,
}

impl Bufferizable {
    /// An op that does nothing with its operands.
    pub const INERT: Self = Self {
        reads: |_, _| false,
        writes: |_, _| false,
        aliases: |_, _| Aliases::new(),
        sources: None,
        fills: None,
        is_writable: |_, _| true,
        must_be_in_place: false,
        is_elementwise: |_, _, _| false,
        insertion: None,
        only_measures: false,
        is_cast: false,
        repeats: |_, _| false,
        is_parallel: false,
        check_before: |_, _| Ok(()),
        check_after: |_, _| Ok(()),
        escaping: |_, _| Vec::new(),
        sizes: None,
        buffer_type: |typing, value| typing.inherited(value),
        rewrite: |_, _| Ok(()),
        says: "the op works on buffers in place of tensors",
    };

    pub const READER: Self = Self { reads: |_, _| true, ..Self::INERT };

    /// An op whose result is its first operand, seen another way.
    pub const VIEW: Self = Self {
        aliases: |query, operand| result_if(query, operand, 0),
        says: "the result is a view of the same buffer",
        ..Self::INERT
    };

    /// An op whose result is its second operand, with some elements changed.
    pub const UPDATER: Self = Self {
        writes: |_, operand| operand.index == 1,
        aliases: |query, operand| result_if(query, operand, 1),
        says: "the op writes into the buffer of its destination",
        ..Self::READER
    };
}

fn result_if(ir: &Ir, operand: Operand, index: usize) -> Aliases<Value> {
    ir.results(operand.op).first().filter(|_| operand.index == index).map(|&it| Alias::same(it)).into_iter().collect()
}

pub fn owner(ir: &Ir, value: Value) -> Op {
    ir.defining_op(value).or_else(|| ir.block_owner(ir.value_block(value)?)).expect("the value is in an op")
}

pub fn value_of(ir: &Ir, operand: Operand) -> Value {
    ir.operand(operand.op, operand.index)
}

pub fn holds_tensor(ir: &Ir, value: Value) -> bool {
    ir.is_tensor(ir.type_of(value))
}

pub fn tensor_operands(ir: &Ir, op: Op) -> SmallVec<[Operand; 4]> {
    let operands = (0..ir.operands(op).len()).map(|index| Operand { op, index });
    operands.filter(|&operand| holds_tensor(ir, value_of(ir, operand))).collect()
}

pub fn involves_tensors(ir: &Ir, op: Op) -> bool {
    let any = |values: &[Value]| values.iter().any(|&value| holds_tensor(ir, value));
    let in_signature =
        |signature: &Signature| signature.inputs.iter().chain(&signature.results).any(|&ty| ir.is_tensor(ty));
    any(ir.operands(op))
        || any(ir.results(op))
        || ir.regions(op).iter().any(|&region| ir.blocks(region).any(|block| any(ir.arguments(block))))
        || ir.has_trait(op, schema::Trait::Function)
            && irlab_verify::function_signature(ir, op).is_some_and(in_signature)
}
