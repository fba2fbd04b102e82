//! Where each op came from, what became of it, and why.

use irlab_ir::{HashSet, Ir, Op, Value};
use irlab_passes::{Change, Rewrite};

use crate::standing::Standings;

#[derive(Default)]
pub struct History {
    /// Pairs of an op and one that it became, in the order of time.
    descents: Vec<(Op, Op)>,
    events: Vec<Event>,
    /// The changes that no rewrite has named yet.
    pending: Vec<(Op, Fate)>,
    /// The values that took over the uses of an op.
    heirs: Vec<(Op, Value)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Made,
    Moved,
    Changed,
    Removed,
}

struct Event {
    op: Op,
    fate: Fate,
    step: usize,
    rewrite: Rewrite,
}

impl History {
    pub fn note_change(&mut self, ir: &Ir, change: Change) {
        match change {
            Change::Created(op) => self.pending.push((op, Fate::Made)),
            Change::Copied { original, copy } => {
                self.descents.push((original, copy));
                self.pending.push((copy, Fate::Made));
            }
            Change::Replaced(from, to) => {
                let Some(op) = ir.defining_op(from) else { return };
                self.descents.extend(ir.defining_op(to).map(|heir| (op, heir)));
                self.heirs.push((op, to));
            }
            Change::Moved(op) => self.pending.push((op, Fate::Moved)),
            Change::Erased(op) => self.pending.push((op, Fate::Removed)),
            Change::Modified(_) | Change::Superseded(..) => {}
        }
    }

    pub fn note_rewrite(&mut self, step: usize, rewrite: Rewrite) {
        self.events.push(Event { op: rewrite.root, fate: Fate::Changed, step, rewrite: rewrite.clone() });
        for (op, fate) in self.pending.drain(..) {
            if fate == Fate::Made {
                self.descents.push((rewrite.root, op));
            }
            // Splitting and joining blocks moves ops that the rewrite is not about.
            if fate != Fate::Moved || op == rewrite.root {
                self.events.push(Event { op, fate, step, rewrite: rewrite.clone() });
            }
        }
    }

    pub fn has_just_moved(&self, op: Op) -> bool {
        self.last_event(op).is_some_and(|event| event.fate == Fate::Moved)
    }

    fn last_event(&self, op: Op) -> Option<&Event> {
        self.events.iter().rfind(|event| event.op == op)
    }

    /// `ops`, and all that they became.
    pub fn descendants(&self, ops: &[Op]) -> HashSet<Op> {
        reach(ops, &mut self.descents.iter().copied())
    }

    /// `ops`, and all that they came from.
    pub fn ancestors(&self, ops: &[Op]) -> HashSet<Op> {
        reach(ops, &mut self.descents.iter().rev().map(|&(from, to)| (to, from)))
    }

    /// `passes` names the steps, and `ir` the ops and values.
    pub fn story(&self, ir: &Ir, standings: &Standings, op: Op, passes: &[&str]) -> String {
        let tell = |event: &Event, article: &str| {
            let Event { op, fate, step, rewrite: Rewrite { root, ref says, .. } } = *event;
            let (verb, link) = match fate {
                Fate::Made => ("made", "for"),
                Fate::Moved => ("moved", ""),
                Fate::Changed => ("changed", ""),
                Fate::Removed => ("removed", "as it rewrote"),
            };
            let cause = if op == root { String::new() } else { format!(" {link} `{}`", ir.op_name(root)) };
            format!("Step {}, `{}`, {verb} {article} `{}`{cause}: {says}. ", step + 1, passes[step], ir.op_name(op))
        };
        let made = self.events.iter().find(|event| event.op == op && event.fate == Fate::Made);
        let last = self.last_event(op).filter(|event| event.fate != Fate::Made);
        let mut story: String = made.into_iter().chain(last).map(|event| tell(event, "this")).collect();
        if !standings.is_gone(op) {
            return match standings.why_it_stays(ir, op) {
                Some(why) => story + &why,
                None if story.is_empty() => format!("This `{}` stays.", ir.op_name(op)),
                None => story.trim_end().into(),
            };
        }
        if let Some(name) = self.heirs.iter().rfind(|&&(from, _)| from == op).and_then(|&(_, to)| ir.value_name(to)) {
            story += &format!("Its uses went to `{name}`. ");
        }
        let family = self.descendants(&[op]);
        if family.iter().all(|&member| standings.is_gone(member))
            && let Some(end) = self.events.iter().rfind(|event| family.contains(&event.op)).filter(|end| end.op != op)
        {
            story += &tell(end, "the resulting");
        }
        story.trim_end().into()
    }
}

fn reach(start: &[Op], edges: &mut dyn Iterator<Item = (Op, Op)>) -> HashSet<Op> {
    let mut reached: HashSet<Op> = start.iter().copied().collect();
    for (from, to) in edges {
        if reached.contains(&from) {
            reached.insert(to);
        }
    }
    reached
}
