//! What an op of the block, with all that is in it, reads and writes.

use irlab_dialects_buffers::flow::{buffers_in, has_effect_on};
use irlab_dialects_memory::affine;
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::own_effects;

use super::memory::Memory;
use super::order::precedes;
use super::private::element_bytes;
use crate::affine::bounds::trip_count;
use crate::dependence::{Origin, affine_access, moved_value, subscripts, touches};
use crate::steps::Touch;

/// It is kept up to date as the nest grows, so that fusing a small nest into a large one takes little time.
pub struct Nest {
    pub op: Op,
    pub buffers: Vec<Value>,
    touches: HashMap<Value, OfBuffer>,
    pub by_origin: HashMap<Origin, Values>,
    /// The ops that do more than read and write their operands, such as calls and prints.
    pub opaque: Vec<Op>,
    /// Whether each loop in it is directly in a loop, and nothing is under an `affine.if`.
    pub is_plain: bool,
    /// Whether the size in bytes of each element that it loads or stores is known.
    pub has_known_sizes: bool,
    /// How many ops it runs, if that is a constant.
    pub work: Option<f64>,
    /// How often the body of each of its loops runs.
    runs: HashMap<Op, Option<f64>>,
}

/// Both lists are in the order of the text.
#[derive(Default)]
struct OfBuffer {
    all: Vec<Touch>,
    /// Of several that are alike, only the first.
    distinct: Vec<Touch>,
}

pub fn is_affine(ir: &Ir, touch: Touch) -> bool {
    affine_access(ir, touch.op).is_some()
}

/// Whether two touches of one buffer are of the same elements in the same iterations.
fn are_alike(ir: &Ir, left: Touch, right: Touch) -> bool {
    let elements = |touch| subscripts(ir, touch).map(|it| (it, ir.type_of(moved_value(ir, touch))));
    left.writes == right.writes
        && ir.parent_block(left.op) == ir.parent_block(right.op)
        && elements(left) == elements(right)
}

impl OfBuffer {
    fn add(&mut self, ir: &Ir, touch: Touch) {
        let insert = |list: &mut Vec<Touch>| {
            list.insert(list.partition_point(|other| !precedes(ir, touch.op, other.op)), touch);
        };
        insert(&mut self.all);
        // A longer list is too long to be analysed anyway.
        match self.distinct.iter().take(MOST_ACCESSES).position(|&other| are_alike(ir, other, touch)) {
            Some(at) if !precedes(ir, touch.op, self.distinct[at].op) => return,
            Some(at) => _ = self.distinct.remove(at),
            None => {}
        }
        insert(&mut self.distinct);
    }
}

/// The accesses of one nest to one buffer that differ. Each is compared with each other one, several times.
const MOST_ACCESSES: usize = 64;

impl Nest {
    pub fn new(ir: &Ir, memory: &Memory, op: Op) -> Self {
        let mut nest = Self {
            op,
            buffers: Vec::new(),
            touches: HashMap::new(),
            by_origin: HashMap::new(),
            opaque: Vec::new(),
            is_plain: true,
            has_known_sizes: true,
            work: Some(0.0),
            runs: HashMap::new(),
        };
        nest.take_in(ir, memory, op);
        nest
    }

    /// Notes an op that has been put into the nest, and all that is in that op.
    pub fn take_in(&mut self, ir: &Ir, memory: &Memory, root: Op) {
        for op in ir.pre_order(root) {
            self.count(ir, op);
            let own = touches(ir, op).unwrap_or_else(|| {
                // An op without a definition has no meaning to keep, beyond its use of its buffers.
                if ir.info(op).schema.is_some() {
                    self.opaque.push(op);
                }
                let both_ways = |buffer| [false, true].map(|writes| Touch { op, buffer, writes });
                buffers_in(ir, ir.operands(op)).into_iter().flat_map(both_ways).collect()
            });
            for touch in own {
                self.add(ir, memory, touch);
            }
        }
    }

    fn count(&mut self, ir: &Ir, op: Op) {
        let runs = if op == self.op { Some(&Some(1.0)) } else { ir.parent_op(op).and_then(|it| self.runs.get(&it)) };
        self.is_plain &= !ir.is(op, affine::IF_OP) && (!ir.is(op, affine::FOR_OP) || runs.is_some());
        let Some(&runs) = runs else { return };
        if ir.is(op, affine::FOR_OP) {
            self.runs.insert(op, runs.zip(trip_count(ir, op)).map(|(runs, trips)| runs * trips as f64));
        } else {
            let is_end = ir.is(op, affine::YIELD_OP);
            self.work = self.work.zip(runs).map(|(work, runs)| if is_end { work } else { work + runs });
        }
    }

    fn add(&mut self, ir: &Ir, memory: &Memory, touch: Touch) {
        if !self.touches.contains_key(&touch.buffer) {
            self.buffers.push(touch.buffer);
            self.by_origin.entry(memory.origin(ir, touch.buffer)).or_default().push(touch.buffer);
        }
        self.has_known_sizes &= !is_affine(ir, touch) || element_bytes(ir, touch.buffer).is_some();
        self.touches.entry(touch.buffer).or_default().add(ir, touch);
    }

    /// Notes that some affine accesses of a buffer now go to another.
    pub fn redirect(&mut self, ir: &Ir, memory: &Memory, old: Value) {
        let moved = self.touches.remove(&old).unwrap_or_default().all;
        if let Some(at) = self.buffers.iter().rposition(|&buffer| buffer == old) {
            self.buffers.remove(at);
        }
        self.by_origin.entry(memory.origin(ir, old)).or_default().retain(|buffer| *buffer != old);
        for touch in moved {
            self.add(ir, memory, affine_access(ir, touch.op).unwrap_or(touch));
        }
    }

    /// How often the body of one of its loops runs.
    pub fn runs(&self, the_loop: Op) -> Option<f64> {
        *self.runs.get(&the_loop)?
    }

    pub fn touches(&self, buffer: Value) -> &[Touch] {
        self.touches.get(&buffer).map_or(&[], |touches| &touches.all)
    }

    fn kinds(&self, buffer: Value) -> &[Touch] {
        self.touches.get(&buffer).map_or(&[], |touches| &touches.distinct)
    }

    /// Of several touches in one block that are alike, only the first.
    pub fn distinct(&self, buffer: Value) -> Vec<Touch> {
        self.kinds(buffer).to_vec()
    }

    pub fn has_too_many_accesses(&self, buffers: &[Value]) -> bool {
        buffers.iter().any(|&buffer| self.kinds(buffer).len() > MOST_ACCESSES)
    }

    pub fn has_twin(&self, ir: &Ir, touch: Touch) -> bool {
        self.touches(touch.buffer).iter().any(|&other| other != touch && are_alike(ir, other, touch))
    }

    /// The distinct touches that are affine loads and stores.
    pub fn accesses(&self, ir: &Ir, buffer: Value) -> Vec<Touch> {
        self.distinct(buffer).into_iter().filter(|&touch| is_affine(ir, touch)).collect()
    }

    pub fn loads<'n>(&'n self, ir: &'n Ir, buffer: Value) -> impl Iterator<Item = Touch> + 'n {
        self.touches(buffer).iter().copied().filter(|&touch| !touch.writes && is_affine(ir, touch))
    }

    pub fn stores<'n>(&'n self, ir: &'n Ir, buffer: Value) -> impl Iterator<Item = Touch> + 'n {
        self.touches(buffer).iter().copied().filter(|&touch| touch.writes && is_affine(ir, touch))
    }

    pub fn has_load(&self, ir: &Ir, buffer: Value) -> bool {
        self.kinds(buffer).iter().any(|&touch| !touch.writes && is_affine(ir, touch))
    }

    pub fn has_store(&self, ir: &Ir, buffer: Value) -> bool {
        self.kinds(buffer).iter().any(|&touch| touch.writes && is_affine(ir, touch))
    }

    /// Whether it may write or free the buffer.
    pub fn changes(&self, buffer: Value) -> bool {
        self.kinds(buffer).iter().any(|touch| touch.writes)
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
