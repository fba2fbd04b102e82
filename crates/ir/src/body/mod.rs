//! One program: its ops, blocks, regions and values.
//!
//! Everything lives in vectors and is named by its index. Erasing unlinks, and never frees or reuses an
//! id, so a stale id is harmless. Invalid IR can be represented and printed.

mod attributes;
mod clone;
mod edit;
mod groups;
mod new_op;
mod placement;
mod read;
mod resources;
mod walk;
mod written;

pub use clone::Mapping;
pub use new_op::NewOp;
pub use read::Operand;
pub use resources::{ResourceEntry, Resources};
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
    /// Rises along the block, with gaps.
    order: u64,
    loc: Loc,
    block: Option<Block>,
    previous: Option<Op>,
    next: Option<Op>,
    operands: List,
    results: List,
    successors: List,
    regions: List,
    /// The start of its attribute slots. An unregistered op has one, for all its properties.
    slots: u32,
    discardable: Attr,
    erased: bool,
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
    ops: Table<Op, OpData<'c>>,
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
}

impl<'c> Ir<'c> {
    pub fn new(cx: &'c Context, source: &'c Source<'c>) -> Self {
        let mut ir = Self {
            cx,
            source,
            resources: Resources::default(),
            written: Written::default(),
            ops: Table::default(),
            blocks: Table::default(),
            regions: Table::default(),
            values: Vec::new(),
            value_types: Table::default(),
            value_defs: Table::default(),
            operands: UseTable::default(),
            successors: UseTable::default(),
            region_pool: Vec::new(),
            slot_pool: Vec::new(),
        };
        ir.create_placeholder(Type::UNKNOWN);
        ir
    }
}

impl std::ops::Deref for Ir<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.cx
    }
}
