//! Whether two ops may touch the same element of memory, and in which iterations.

mod facts;
mod memory;
mod projection;
mod solver;
mod system;

pub use facts::{Facts, Moment};
use irlab_dialects_memory::affine::compose::Applied;
use irlab_dialects_memory::shared::shape_of;
use irlab_dialects_memory::{affine, memref};
use irlab_ir::schema::EffectKind;
use irlab_ir::*;
use irlab_passes::own_effects;
pub use memory::{Aliases, Origin};
pub use solver::Solver;
pub use system::Form;

use crate::making::is_defined_inside;
use crate::steps::{Obstacle, Touch};

/// The pairs of accesses that are compared for one loop. Beyond that it counts as having a dependence.
const MOST_PAIRS: usize = 20_000;

pub fn affine_access(ir: &Ir, op: Op) -> Option<Touch> {
    match ir.op_name(op) {
        affine::LOAD_OP | affine::VECTOR_LOAD_OP => Some(Touch { op, buffer: ir.operand(op, 0), writes: false }),
        affine::STORE_OP | affine::VECTOR_STORE_OP => Some(Touch { op, buffer: ir.operand(op, 1), writes: true }),
        _ => None,
    }
}

/// What the op itself reads, writes and frees. Nothing if it may do more than that.
pub fn touches(ir: &Ir, op: Op) -> Option<SmallVec<[Touch; 2]>> {
    let effects = own_effects(ir, op)?.into_iter().filter(|effect| effect.kind != EffectKind::Allocate);
    effects.map(|effect| Some(Touch { op, buffer: effect.value?, writes: effect.kind != EffectKind::Read })).collect()
}

/// The subscripts of an op that touches one element, or one vector of them.
pub fn subscripts(ir: &Ir, Touch { op, writes, .. }: Touch) -> Option<Applied> {
    if affine_access(ir, op).is_some() {
        return Some(Applied::of(ir, op));
    }
    let is_plain = ir.is(op, memref::LOAD_OP) || ir.is(op, memref::STORE_OP);
    let indices = is_plain.then(|| &ir.operands(op)[1 + usize::from(writes)..])?;
    Some(Applied::new(&AffineMap::identity(ir, indices.len() as u32), indices))
}

/// The value that a load gives, or that a store takes.
pub fn moved_value(ir: &Ir, touch: Touch) -> Value {
    if touch.writes { ir.operand(touch.op, 0) } else { ir.result(touch.op) }
}

impl Facts<'_, '_> {
    /// The indices of some element that the op touches.
    pub fn element(&mut self, ir: &Ir, touch: Touch, moment: Moment) -> Option<Vec<Form>> {
        let mut indices = self.results(&subscripts(ir, touch)?, moment);
        if ir.is(touch.op, affine::VECTOR_LOAD_OP) || ir.is(touch.op, affine::VECTOR_STORE_OP) {
            for (index, &lanes) in indices.iter_mut().rev().zip(shape_of(ir, moved_value(ir, touch)).iter().rev()) {
                let lane = self.system.variable();
                self.system.at_most(index, &lane);
                self.system.less(&lane, &index.offset(lanes));
                *index = lane;
            }
        }
        Some(indices)
    }

    /// What holds if the two touch the same element, in the same run of the block that holds `anchor`.
    pub fn of_meeting<'a, 'c>(ir: &'a Ir<'c>, anchor: Op, earlier: Touch, later: Touch) -> Facts<'a, 'c> {
        let mut facts = Facts::new(ir, anchor);
        facts.reach(earlier.op, Moment::Earlier);
        facts.reach(later.op, Moment::Later);
        // The subscripts of different views say nothing about each other.
        if earlier.buffer == later.buffer
            && facts.is_steady(earlier.buffer)
            && let Some(first) = facts.element(ir, earlier, Moment::Earlier)
            && let Some(second) = facts.element(ir, later, Moment::Later)
        {
            for (first, second) in first.iter().zip(&second) {
                facts.system.equal(first, second);
            }
        }
        facts
    }

    /// The counter of an `affine.for` at both moments.
    pub fn counters(&mut self, ir: &Ir, the_loop: Op) -> [Form; 2] {
        [Moment::Earlier, Moment::Later].map(|moment| self.value(ir.arguments(ir.body(the_loop, 0))[0], moment))
    }

    /// Whether the later moment can lie in a later iteration of the loop.
    pub fn may_be_carried_by(mut self, ir: &Ir, the_loop: Op) -> bool {
        let [earlier, later] = self.counters(ir, the_loop);
        self.system.less(&earlier, &later);
        self.system.may_have_solution()
    }
}

/// Some reads and writes, by the memory that they are of.
#[derive(Default)]
pub struct Touches {
    groups: Vec<(Origin, Vec<Touch>)>,
    positions: HashMap<Origin, usize>,
}

impl Touches {
    pub fn add(&mut self, origin: Origin, touch: Touch) {
        let position = *self.positions.entry(origin).or_insert(self.groups.len());
        if position == self.groups.len() {
            self.groups.push((origin, Vec::new()));
        }
        self.groups[position].1.push(touch);
    }

    pub fn overlapping(&self, origin: Origin) -> impl Iterator<Item = Touch> + '_ {
        let groups: SmallVec<[usize; 2]> = match origin {
            Origin::Anywhere => (0..self.groups.len()).collect(),
            _ => [origin, Origin::Anywhere].iter().filter_map(|it| self.positions.get(it).copied()).collect(),
        };
        groups.into_iter().flat_map(|position| self.groups[position].1.iter().copied())
    }

    /// Those of `touches` that are of memory from outside the loop. Of several that are alike, the first will do.
    pub fn shared_by_iterations(ir: &Ir, aliases: &Aliases, the_loop: Op, touches: &[Touch]) -> Self {
        let (mut shared, mut seen) = (Self::default(), HashSet::new());
        for &touch in touches {
            let origin = aliases.origin(ir, touch.buffer);
            let is_private = matches!(origin, Origin::Allocation(root) if is_defined_inside(ir, root, the_loop));
            let likeness = subscripts(ir, touch).map(|it| (it.map, it.operands, ir.type_of(moved_value(ir, touch))));
            if !is_private && seen.insert((touch.buffer, touch.writes, ir.parent_block(touch.op), likeness)) {
                shared.add(origin, touch);
            }
        }
        shared
    }

    /// The first pair, of which one writes, that `is_in_the_way` holds of.
    pub fn find_dependence(&self, is_in_the_way: impl Fn(Touch, Touch) -> bool) -> Option<Obstacle> {
        let mut pairs = 0;
        for (origin, group) in &self.groups {
            for &write in group.iter().filter(|touch| touch.writes) {
                for other in self.overlapping(*origin) {
                    pairs += 1;
                    if pairs > MOST_PAIRS {
                        return Some(Obstacle::Other("it has too many accesses to compare"));
                    } else if is_in_the_way(write, other) {
                        return Some(Obstacle::Dependence { earlier: write, later: other });
                    } else if !other.writes && is_in_the_way(other, write) {
                        return Some(Obstacle::Dependence { earlier: other, later: write });
                    }
                }
            }
        }
        None
    }
}
