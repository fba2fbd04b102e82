//! Where buffers come from and where they go: through views, branches and regions.

use irlab_dialects_memory::memref;
use irlab_ir::schema::{EffectKind, Trait};
use irlab_ir::*;
use irlab_passes::own_effects;
use irlab_verify::{RegionBranch, Target, forwarded_operands};

use crate::one_shot::owner;

pub fn is_buffer(ir: &Ir, value: Value) -> bool {
    ir.is_memref(ir.type_of(value))
}

pub fn buffers_in(ir: &Ir, values: &[Value]) -> Values {
    values.iter().copied().filter(|&value| is_buffer(ir, value)).collect()
}

pub fn has_effect_on(ir: &Ir, op: Op, kind: EffectKind, value: Value) -> bool {
    own_effects(ir, op).is_some_and(|effects| effects.iter().any(|it| it.kind == kind && it.value == Some(value)))
}

pub fn is_allocation(ir: &Ir, value: Value) -> bool {
    ir.defining_op(value).is_some_and(|op| has_effect_on(ir, op, EffectKind::Allocate, value))
}

pub fn is_parameter(ir: &Ir, value: Value) -> bool {
    ir.defining_op(value).is_none()
        && ir.has_trait(owner(ir, value), Trait::Function)
        && ir.value_block(value).is_some_and(|block| ir.previous_block(block).is_none())
}

/// The buffers that a value may be, or be a view of. Nothing if it is new, or comes from somewhere unknown.
pub fn sources(ir: &Ir, value: Value) -> Values {
    let (op, block) = (owner(ir, value), ir.value_block(value).expect("the value is in a block"));
    if ir.defining_op(value).is_none() && ir.previous_block(block).is_some() {
        let handed = |it: Operand| ir.successor_operands(it.op, it.index)?.get(ir.value_position(value)).copied();
        return ir.block_uses(block).filter_map(handed).collect();
    }
    match ir.info(op).hooks.get::<RegionBranch>() {
        Some(branch) => region_sources(ir, op, branch, value).unwrap_or_default(),
        // Its other operand is only the shape.
        None if ir.is(op, memref::RESHAPE_OP) => smallvec![ir.operand(op, 0)],
        None if ir.regions(op).is_empty() && irlab_passes::is_effect_free(ir, op) => buffers_in(ir, ir.operands(op)),
        None => Values::new(),
    }
}

fn region_sources(ir: &Ir, op: Op, branch: &RegionBranch, value: Value) -> Option<Values> {
    let home = ir.regions(op).iter().position(|&region| ir.value_region(value) == Some(region));
    let target = home.map_or(Target::Parent, Target::Region);
    let position = (branch.inputs)(ir, op, target).iter().position(|&input| input == value)?;
    let mut sources = Values::new();
    if (branch.targets)(ir, op, Target::Parent).contains(&target) {
        sources.extend(ir.operands(op)[(branch.entry_operands)(ir, op, target)].get(position).copied());
    }
    for (index, &region) in ir.regions(op).iter().enumerate() {
        if (branch.targets)(ir, op, Target::Region(index)).contains(&target) {
            let ends = ir.blocks(region).filter_map(|block| ir.last_op(block));
            sources
                .extend(ends.filter_map(|end| ir.operands(end)[forwarded_operands(ir, end)?].get(position).copied()));
        }
    }
    Some(sources)
}

/// The value, and every other that may be its buffer or a view of it.
pub fn aliases(ir: &Ir, value: Value) -> Vec<Value> {
    let (mut found, mut seen, mut next) = (vec![value], HashSet::from_iter([value]), 0);
    while let Some(&known) = found.get(next) {
        next += 1;
        for user in ir.users(known) {
            let is_opaque = own_effects(ir, user).is_none() && !ir.has_trait(user, Trait::Terminator);
            let op = ir.parent_op(user).filter(|_| forwarded_operands(ir, user).is_some()).unwrap_or(user);
            let inner = ir.regions(op).iter().flat_map(|&region| ir.region_arguments(region));
            let successors = ir.successors(user).iter().flat_map(|&block| ir.arguments(block));
            for &candidate in ir.results(op).iter().chain(inner).chain(successors) {
                if is_buffer(ir, candidate)
                    && (is_opaque || sources(ir, candidate).contains(&known))
                    && seen.insert(candidate)
                {
                    found.push(candidate);
                }
            }
        }
    }
    found
}

/// The buffer that a chain of views starts from.
pub fn viewed(ir: &Ir, mut value: Value) -> Value {
    while ir.defining_op(value).is_some_and(|op| ir.regions(op).is_empty())
        && let [source] = sources(ir, value)[..]
    {
        value = source;
    }
    value
}

/// The buffers that the chains of `sources` end at.
pub fn roots(ir: &Ir, value: Value) -> Values {
    let (mut roots, mut pending, mut seen) = (Values::new(), vec![value], HashSet::from_iter([value]));
    while let Some(value) = pending.pop() {
        let sources = sources(ir, value);
        if sources.is_empty() {
            roots.push(value);
        }
        pending.extend(sources.into_iter().filter(|&source| seen.insert(source)));
    }
    roots
}

/// What is known about the allocation that a buffer lies in.
pub struct Origin {
    viewed: Value,
    roots: Values,
    /// Its one root, unless that may itself be some other buffer, as the result of a call may be an argument.
    only_root: Option<Value>,
    /// Every root is an allocation.
    is_new: bool,
    /// Every root is an allocation or a function's parameter.
    is_known: bool,
    /// The op that allocates `viewed`.
    allocator: Option<Op>,
}

impl Origin {
    pub fn of(ir: &Ir, buffer: Value) -> Self {
        let (viewed, roots) = (viewed(ir, buffer), roots(ir, buffer));
        let is_new = roots.iter().all(|&root| is_allocation(ir, root));
        let is_known = roots.iter().all(|&root| is_allocation(ir, root) || is_parameter(ir, root));
        let allocator = ir.defining_op(viewed).filter(|_| is_allocation(ir, viewed));
        let is_made_from_buffers = |op: Op| !buffers_in(ir, ir.operands(op)).is_empty();
        let only_root = match roots[..] {
            [root] if !ir.defining_op(root).is_some_and(is_made_from_buffers) => Some(root),
            _ => None,
        };
        Self { viewed, roots, only_root, is_new, is_known, allocator }
    }

    /// Whether the two buffers lie in the same allocation, if that is sure either way.
    pub fn is_same_as(&self, other: &Self) -> Option<bool> {
        if self.viewed == other.viewed || self.only_root.is_some() && self.only_root == other.only_root {
            return Some(true);
        }
        let could_be_apart = self.is_new && other.is_known || self.is_known && other.is_new;
        (could_be_apart && !self.roots.iter().any(|root| other.roots.contains(root))).then_some(false)
    }

    pub fn may_overlap(&self, ir: &Ir, other: &Self) -> bool {
        self.is_same_as(other) != Some(false) && !self.is_younger(ir, other) && !other.is_younger(ir, self)
    }

    /// Whether it is allocated inside a block that has the other as an argument.
    fn is_younger(&self, ir: &Ir, other: &Self) -> bool {
        let (Some(op), None) = (self.allocator, ir.defining_op(other.viewed)) else { return false };
        let around = ir.value_region(other.viewed).and_then(|region| ir.ancestor_in(op, region));
        around.is_some_and(|around| ir.parent_block(around) == ir.value_block(other.viewed))
    }
}
