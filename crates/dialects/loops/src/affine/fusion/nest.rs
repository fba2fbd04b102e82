//! What an op of the block, with all that is in it, reads and writes.

use irlab_dialects_buffers::flow::{buffers_in, has_effect_on};
use irlab_dialects_memory::affine;
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::own_effects;

use super::memory::Memory;
use crate::dependence::{Origin, affine_access, moved_value, subscripts, touches};
use crate::steps::Touch;

pub struct Nest {
    pub op: Op,
    /// In the order of their first accesses.
    pub buffers: Vec<Value>,
    touches: HashMap<Value, SmallVec<[Touch; 2]>>,
    pub by_origin: HashMap<Origin, Values>,
    /// The ops that do more than read and write their operands, such as calls and prints.
    pub opaque: Vec<Op>,
    /// Whether each loop in it is directly in a loop, and nothing is under an `affine.if`.
    pub is_plain: bool,
}

pub fn is_affine(ir: &Ir, touch: Touch) -> bool {
    affine_access(ir, touch.op).is_some()
}

/// Touches of one buffer for which this is equal are of the same elements in the same iterations.
fn likeness(ir: &Ir, touch: Touch) -> impl Eq + std::hash::Hash + use<> {
    let elements = subscripts(ir, touch).map(|it| (it.map, it.operands, ir.type_of(moved_value(ir, touch))));
    (touch.writes, ir.parent_block(touch.op), elements)
}

impl Nest {
    pub fn new(ir: &Ir, memory: &Memory, root: Op) -> Self {
        let (touches_of, by_origin) = (HashMap::new(), HashMap::new());
        let mut nest =
            Self { op: root, buffers: Vec::new(), touches: touches_of, by_origin, opaque: Vec::new(), is_plain: true };
        for op in ir.post_order(root) {
            let is_in_loop = || op == root || ir.parent_op(op).is_some_and(|outer| ir.is(outer, affine::FOR_OP));
            nest.is_plain &= !ir.is(op, affine::IF_OP) && (!ir.is(op, affine::FOR_OP) || is_in_loop());
            let own = touches(ir, op).unwrap_or_else(|| {
                // An op without a definition has no meaning to keep, beyond its use of its buffers.
                if ir.info(op).schema.is_some() {
                    nest.opaque.push(op);
                }
                let both_ways = |buffer| [false, true].map(|writes| Touch { op, buffer, writes });
                buffers_in(ir, ir.operands(op)).into_iter().flat_map(both_ways).collect()
            });
            for touch in own {
                if !nest.touches.contains_key(&touch.buffer) {
                    nest.buffers.push(touch.buffer);
                    let origin = memory.origin(ir, touch.buffer);
                    nest.by_origin.entry(origin).or_insert_with(Values::new).push(touch.buffer);
                }
                nest.touches.entry(touch.buffer).or_insert_with(SmallVec::new).push(touch);
            }
        }
        nest
    }

    pub fn touches(&self, buffer: Value) -> &[Touch] {
        self.touches.get(&buffer).map_or(&[], |touches| touches)
    }

    /// Of several touches in one block that are alike, only the first.
    pub fn distinct(&self, ir: &Ir, buffer: Value) -> Vec<Touch> {
        let mut seen = HashSet::new();
        match self.touches(buffer) {
            [only] => vec![*only],
            several => several.iter().copied().filter(|&touch| seen.insert(likeness(ir, touch))).collect(),
        }
    }

    pub fn has_twin(&self, ir: &Ir, touch: Touch) -> bool {
        self.touches(touch.buffer).iter().any(|&other| other != touch && likeness(ir, other) == likeness(ir, touch))
    }

    /// The distinct touches that are affine loads and stores.
    pub fn accesses(&self, ir: &Ir, buffer: Value) -> Vec<Touch> {
        self.distinct(ir, buffer).into_iter().filter(|&touch| is_affine(ir, touch)).collect()
    }

    pub fn loads<'n>(&'n self, ir: &'n Ir, buffer: Value) -> impl Iterator<Item = Touch> + 'n {
        self.touches(buffer).iter().copied().filter(|&touch| !touch.writes && is_affine(ir, touch))
    }

    pub fn stores<'n>(&'n self, ir: &'n Ir, buffer: Value) -> impl Iterator<Item = Touch> + 'n {
        self.touches(buffer).iter().copied().filter(|&touch| touch.writes && is_affine(ir, touch))
    }

    pub fn has_load(&self, ir: &Ir, buffer: Value) -> bool {
        self.loads(ir, buffer).next().is_some()
    }

    pub fn has_store(&self, ir: &Ir, buffer: Value) -> bool {
        self.stores(ir, buffer).next().is_some()
    }

    /// Whether it may write or free the buffer.
    pub fn changes(&self, buffer: Value) -> bool {
        self.touches(buffer).iter().any(|touch| touch.writes)
    }

    /// Whether an op in it is declared to write the buffer.
    pub fn fills(&self, ir: &Ir, buffer: Value) -> bool {
        self.touches(buffer).iter().any(|it| it.writes && has_effect_on(ir, it.op, EffectKind::Write, buffer))
    }

    /// An op in it that may reach memory which it is not handed.
    pub fn call(&self, ir: &Ir) -> Option<Op> {
        self.opaque.iter().copied().find(|&op| own_effects(ir, op).is_none())
    }
}
