//! One program: its ops, blocks, regions and values.
//!
//! Everything lives in vectors and is named by its index. Erasing unlinks, and never frees or reuses an
//! id, so a stale id is harmless. Invalid IR can be represented and printed.

mod append;
mod attributes;
mod clone;
mod edit;
mod graft;
mod groups;
mod halving;
mod new_op;
mod op_key;
mod placement;
mod read;
mod resources;
mod shift;
mod symbol_hints;
mod walk;
mod written;

pub use clone::Mapping;
pub use halving::Halving;
pub use new_op::NewOp;
pub use op_key::OpKey;
pub use read::Operand;
pub use resources::{ResourceEntry, Resources};
pub use shift::{Shift, Sizes};
pub use written::Written;

use crate::store::id::{Table, id};
use crate::store::pool::List;
use crate::store::uses::UseTable;
use crate::{Attr, Context, Loc, OpInfo, SmallVec, Source, Type};

id!(Op);
id!(Block);
id!(Region);
id!(Value);
id!(
    /// One operand of one op, or one successor.
    Use
);

pub type Values = SmallVec<[Value; 4]>;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ValueDef {
    Result(Op),
    Argument(Block),
    /// A name that has been used and not yet defined, or an erased argument.
    Missing,
}

impl Value {
    /// What an operand holds when it holds nothing. The verifier rejects it.
    pub const NULL: Self = Self::at(0);
}

#[derive(Clone)]
struct OpData<'c> {
    info: &'c OpInfo,
    /// Rises along the block, with gaps. It is `ERASED` once the op is.
    order: u64,
    loc: Loc,
    block: Option<Block>,
    previous: Option<Op>,
    next: Option<Op>,
    operands: List,
    results: List,
    /// The start of its attribute slots. An unregistered op has one, for all its properties.
    slots: u32,
    /// The index of its [`RareParts`]. All ops that have none share the first.
    rare: u32,
}

const ERASED: u64 = u64::MAX;

/// Kept apart, so that an op is no larger than a line of the processor's cache.
#[derive(Clone, Copy)]
struct RareParts {
    successors: List,
    regions: List,
    discardable: Attr,
}

impl RareParts {
    const NONE: Self = Self { successors: List::EMPTY, regions: List::EMPTY, discardable: Attr::EMPTY_DICTIONARY };
}

#[derive(Clone, Default)]
struct BlockData {
    region: Option<Region>,
    previous: Option<Block>,
    next: Option<Block>,
    first: Option<Op>,
    last: Option<Op>,
    arguments: Values,
    argument_locs: SmallVec<[Loc; 1]>,
}

#[derive(Clone, Default)]
struct RegionData {
    owner: Option<Op>,
    first: Option<Block>,
    last: Option<Block>,
}

#[derive(Clone)]
pub struct Ir<'c> {
    /// Borrow from this, rather than through `Deref`, to keep a type or an attribute across an edit.
    pub cx: &'c Context,
    pub source: &'c Source<'c>,
    pub resources: Resources,
    pub written: Written,
    /// What passes have to say, short of failing.
    pub warnings: Vec<crate::Error>,
    ops: Table<Op, OpData<'c>>,
    rare: Vec<RareParts>,
    blocks: Table<Block, BlockData>,
    regions: Table<Region, RegionData>,
    /// Each value at its own index. An op's results are consecutive, so they are a slice of this and
    /// their types a slice of the next.
    values: Vec<Value>,
    value_types: Table<Value, Type>,
    value_defs: Table<Value, ValueDef>,
    operands: UseTable<Value>,
    successors: UseTable<Block>,
    region_pool: Vec<Region>,
    slot_pool: Vec<Option<Attr>>,
    symbol_hints: symbol_hints::SymbolHints,
}

impl<'c> Ir<'c> {
    pub fn new(cx: &'c Context, source: &'c Source<'c>) -> Self {
        let mut ir = Self {
            cx,
            source,
            resources: Resources::default(),
            written: Written::default(),
            warnings: Vec::new(),
            ops: Table::default(),
            rare: vec![RareParts::NONE],
            blocks: Table::default(),
            regions: Table::default(),
            values: Vec::new(),
            value_types: Table::default(),
            value_defs: Table::default(),
            operands: UseTable::default(),
            successors: UseTable::default(),
            region_pool: Vec::new(),
            slot_pool: Vec::new(),
            symbol_hints: Default::default(),
        };
        ir.create_placeholder(Type::UNKNOWN);
        ir
    }

    #[inline]
    fn rare(&self, op: Op) -> &RareParts {
        &self.rare[self.ops[op].rare as usize]
    }

    fn rare_mut(&mut self, op: Op) -> &mut RareParts {
        if self.ops[op].rare == 0 {
            self.ops[op].rare = self.rare.len() as u32;
            self.rare.push(RareParts::NONE);
        }
        &mut self.rare[self.ops[op].rare as usize]
    }

    /// Makes room for about this many more ops, so that the tables need not move as they grow.
    pub fn reserve(&mut self, ops: usize) {
        self.ops.0.reserve(ops);
        self.values.reserve(ops);
        self.value_types.0.reserve(ops);
        self.value_defs.0.reserve(ops);
        self.slot_pool.reserve(ops);
        self.operands.reserve(2 * ops, ops);
        self.written.value_names.reserve(ops);
    }

    /// Grows whenever an op, a block, a region or a value is made.
    #[inline]
    pub fn size(&self) -> usize {
        self.ops.0.len() + self.blocks.0.len() + self.regions.0.len() + self.values.len()
    }
}

impl std::ops::Deref for Ir<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.cx
    }
}
