//! For a function that the interpreter cannot run: which values go to which operands of which ops, as a digest.
//!
//! It leaves out what two right repairs may differ in: names, types, casts, the order of independent ops and of
//! commutative operands, and how the ops that a repair has to add are spelt.

use std::collections::{BTreeMap, BTreeSet};

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::constant_i64;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::liveness::has_lasting_effect;

/// Stored in exercises, so the way in which it is computed must not change.
type Digest = u32;

/// Of what depends on nothing that tells.
const BLANK: Digest = 0;
/// So many inserts in a row may come in any order.
const MOST_INSERTS: usize = 64;

fn digest(label: &str, parts: impl IntoIterator<Item = Digest>) -> Digest {
    let mut hash = Sha256::new_with_prefix(label);
    for part in parts {
        hash.update(part.to_le_bytes());
    }
    let bytes = hash.finalize();
    Digest::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

fn digest_of_set(parts: impl IntoIterator<Item = Digest>) -> Digest {
    let parts: BTreeSet<_> = parts.into_iter().filter(|&part| part != BLANK).collect();
    if parts.len() > 1 { digest("set", parts) } else { parts.first().copied().unwrap_or(BLANK) }
}

/// The op's name with each of its attributes, without their types.
fn attributes<'i>(ir: &'i Ir, op: Op) -> impl Iterator<Item = Digest> + 'i {
    ir.inherent_attrs(op).map(move |(name, value)| {
        let value = ir.show(value).to_string();
        digest(&format!("{} {name} {}", ir.op_name(op), value.split(" : ").next().unwrap_or_default()), [])
    })
}

/// What a program's ops are, for [`Flows`] to tell which of the solution's were given.
#[derive(Default)]
pub struct Inventory {
    counts: BTreeMap<String, usize>,
    attributes: BTreeSet<Digest>,
}

impl Inventory {
    pub fn of(ir: &Ir, module: Op) -> Self {
        let mut inventory = Self::default();
        for op in ir.pre_order(module).into_iter().filter(|&op| !ir.has_trait(op, Trait::Terminator)) {
            *inventory.counts.entry(ir.op_name(op).into()).or_default() += 1;
            inventory.attributes.extend(attributes(ir, op));
        }
        inventory
    }

    pub fn has_more_ops_than(&self, other: &Self) -> bool {
        self.counts.values().sum::<usize>() > other.counts.values().sum()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Flows {
    /// The digests of the op names and the attributes that are part of the meaning. Other ops only pass values on.
    telling: BTreeSet<Digest>,
    functions: Vec<(String, Digest)>,
}

fn functions<'c>(ir: &Ir<'c>, module: Op) -> Vec<(&'c str, Op)> {
    let functions = ir.pre_order(module).into_iter().filter(|&op| ir.has_trait(op, Trait::Function));
    functions.filter_map(|op| Some((ir.cx.name_str(ir.symbol_name(op)?), op))).collect()
}

impl Flows {
    pub fn of_solution(
        ir: &Ir,
        module: Op,
        start: &Inventory,
        may_drop: &[String],
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Self {
        let (solution, mut flows) = (Inventory::of(ir, module), Self::default());
        for (name, count) in &solution.counts {
            let is_added =
                solution.has_more_ops_than(start) && start.counts.get(name).is_none_or(|given| given < count);
            if !is_added && !may_drop.contains(name) {
                flows.telling.insert(digest(name, []));
            }
        }
        flows.telling.extend(solution.attributes.intersection(&start.attributes));
        for (name, function) in functions(ir, module) {
            if is_wanted(name) && flows.functions.iter().all(|(other, _)| other != name) {
                flows.functions.extend(flows.trace(ir, function).map(|digest| (name.into(), digest)));
            }
        }
        if flows.is_empty() { Self::default() } else { flows }
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty()
    }

    /// The first function whose flow is not the solution's.
    pub fn first_difference(&self, ir: &Ir, module: Op) -> Option<&str> {
        let all = functions(ir, module);
        let differs = |(name, wanted): &&(String, Digest)| {
            let function = all.iter().find(|(other, _)| other == name);
            function.is_some_and(|&(_, function)| self.trace(ir, function) != Some(*wanted))
        };
        self.functions.iter().find(differs).map(|(name, _)| name.as_str())
    }

    /// Nothing for a function with branches, or without a body.
    fn trace(&self, ir: &Ir, function: Op) -> Option<Digest> {
        let body = ir.only_block(*ir.regions(function).first()?)?;
        if ir.pre_order(function).into_iter().any(|op| !ir.successors(op).is_empty()) {
            return None;
        }
        let mut tracer = Tracer { ir, telling: &self.telling, body, digests: SideTable::default() };
        // Each op comes after those that it depends on. In a graph region, that need not be the order of the text.
        let mut pending: Vec<_> = ir.ops(body).map(|op| (op, false)).collect();
        let mut is_started = SideTable::<Op, bool>::default();
        while let Some((op, is_ready)) = pending.pop() {
            if is_ready {
                tracer.digests[op] = tracer.op(op);
            } else if !std::mem::replace(&mut is_started[op], true) {
                let inputs = ir.operands(op).iter().filter_map(|&value| ir.defining_op(value));
                pending.push((op, true));
                pending.extend(inputs.chain(ir.child_ops(op)).map(|op| (op, false)));
            }
        }
        Some(tracer.block(body))
    }
}

struct Tracer<'t, 'c> {
    ir: &'t Ir<'c>,
    telling: &'t BTreeSet<Digest>,
    body: Block,
    digests: SideTable<Op, Digest>,
}

impl Tracer<'_, '_> {
    fn tells(&self, op: Op) -> bool {
        !self.ir.has_trait(op, Trait::Cast) && self.telling.contains(&digest(self.ir.op_name(op), []))
    }

    fn value(&self, value: Value) -> Digest {
        let (ir, position) = (self.ir, self.ir.value_position(value) as Digest);
        match ir.value_def(value) {
            ValueDef::Result(op) if position == 0 || !self.tells(op) => self.digests[op],
            ValueDef::Result(op) => digest("result", [self.digests[op], position]),
            ValueDef::Argument(block) if block == self.body => digest("parameter", [position]),
            ValueDef::Argument(block) => match ir.block_owner(block).filter(|&owner| self.tells(owner)) {
                Some(owner) => {
                    let depth = ir.ancestors(owner).filter(|&outer| ir.op_name(outer) == ir.op_name(owner)).count();
                    digest(ir.op_name(owner), [depth as Digest, position])
                }
                None => BLANK,
            },
            ValueDef::Missing => BLANK,
        }
    }

    /// What it yields, and its effects.
    fn block(&self, block: Block) -> Digest {
        let ir = self.ir;
        let terminator = ir.last_op(block).filter(|&last| ir.has_trait(last, Trait::Terminator));
        let effects = ir.ops(block).filter(|&op| Some(op) != terminator && has_lasting_effect(ir, op));
        let yielded = terminator.iter().flat_map(|&op| ir.operands(op)).map(|&value| self.value(value));
        digest("block", yielded.chain([digest_of_set(effects.map(|op| self.digests[op]))]))
    }

    fn op(&self, op: Op) -> Digest {
        let ir = self.ir;
        let mut operands: Vec<_> = ir.operands(op).iter().map(|&value| self.value(value)).collect();
        if !self.tells(op) {
            return digest_of_set(operands.into_iter().chain(ir.child_ops(op).map(|inner| self.digests[inner])));
        } else if let Some(filled) = self.inserts(op) {
            return filled;
        } else if is_commutative(ir, op) {
            operands.order();
        }
        let attributes = attributes(ir, op).filter(|attribute| self.telling.contains(attribute));
        let blocks = ir.regions(op).iter().filter_map(|&region| ir.entry_block(region)).map(|block| self.block(block));
        digest(ir.op_name(op), operands.into_iter().chain(attributes).chain(blocks))
    }

    /// A chain of inserts at constant indices, as the tensor that it starts from and the elements that it ends with.
    fn inserts(&self, last: Op) -> Option<Digest> {
        let ir = self.ir;
        let (mut elements, mut base, mut next) = (BTreeMap::new(), None, Some(last));
        while let Some(op) = next.filter(|&op| ir.is(op, "tensor.insert") && elements.len() < MOST_INSERTS) {
            let &[element, tensor, ref indices @ ..] = ir.operands(op) else { break };
            let Some(place) = indices.iter().map(|&index| constant_i64(ir, index)).collect::<Option<Vec<_>>>() else {
                break;
            };
            // In a graph region the chain could be a circle.
            if elements.insert(format!("{place:?}"), self.value(element)).is_some() {
                return None;
            }
            (base, next) = (Some(tensor), ir.defining_op(tensor));
        }
        let elements = elements.iter().map(|(place, &element)| digest(place, [element]));
        Some(digest("inserts", elements.chain([self.value(base?)])))
    }
}

/// The ops of TensorFlow's graph dialect have no definitions, but mean what their namesakes in `tf` do.
fn is_commutative(ir: &Ir, op: Op) -> bool {
    match ir.op_name(op).strip_prefix("tfg.") {
        Some(name) => ir.op_info(&format!("tf.{name}")).has(Trait::Commutative),
        None => ir.has_trait(op, Trait::Commutative),
    }
}
