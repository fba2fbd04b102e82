//! Which ops are there at one moment, where, and why.

use irlab_ir::schema::EffectKind;
use irlab_ir::{Ir, Op, SideTable};
use irlab_passes::{Needed, is_unused, why_needed};

#[derive(Default)]
pub struct Standings(SideTable<Op, Option<Standing>>);

#[derive(Clone, Copy)]
struct Standing {
    parent: Option<Op>,
    usage: Usage,
}

#[derive(Clone, Copy)]
enum Usage {
    Used,
    Dead,
    UnusedButNeeded(Needed),
}

impl Standings {
    pub fn of(ir: &Ir, module: Op) -> Self {
        let mut standings = SideTable::default();
        for op in ir.pre_order(module) {
            let usage = if op != module && is_unused(ir, op) {
                why_needed(ir, op).map_or(Usage::Dead, Usage::UnusedButNeeded)
            } else {
                Usage::Used
            };
            standings[op] = Some(Standing { parent: ir.parent_op(op), usage });
        }
        Self(standings)
    }

    pub fn is_gone(&self, op: Op) -> bool {
        self.0[op].is_none()
    }

    /// The op, and then those around it.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = Op> {
        std::iter::successors(Some(op), |&inner| self.0[inner]?.parent)
    }

    /// Nothing if the op is used, or is of a kind that needs no use. `ir` gives only the names.
    pub fn why_it_stays(&self, ir: &Ir, op: Op) -> Option<String> {
        let name = ir.op_name(op);
        let needed = match self.0[op]?.usage {
            Usage::Used => return None,
            Usage::Dead => {
                return Some(format!(
                    "Nothing uses this `{name}` and it has no effect, so `canonicalize` can remove it."
                ));
            }
            Usage::UnusedButNeeded(needed) => needed,
        };
        let (culprit, reason) = match needed {
            Needed::Terminator | Needed::Symbol => return None,
            Needed::UnknownEffects(culprit) => (culprit, "has unknown effects"),
            Needed::Effect(culprit, EffectKind::Allocate) => (culprit, "allocates memory"),
            Needed::Effect(culprit, EffectKind::Free) => (culprit, "frees memory"),
            Needed::Effect(culprit, _) => (culprit, "writes memory"),
        };
        let subject = if culprit == op { "it".into() } else { format!("the `{}` in it", ir.op_name(culprit)) };
        Some(format!("Nothing uses this `{name}`, but it stays: {subject} {reason}."))
    }
}
