//! Gives a new tensor to each operand that cannot be used in place, and says why.

use irlab_ir::*;
use irlab_passes::{Rewrite, Rewriter};

use super::*;

rule! {
    /// A copy needs a new buffer, and a buffer cannot be allocated without knowing how many sizes it has.
    pub UNRANKED_COPY = "bufferization.unranked-copy", "A tensor that has to be copied has a rank",
}

struct Copy {
    operand: Operand,
    reason: Option<Reason>,
    has_contents: bool,
    /// A view may be smaller than what it views, so it is the view that is copied.
    view: Option<Value>,
}

pub fn insert(rw: &mut Rewriter, settings: &Settings, facts: &Facts, root: Op) -> Result {
    let query = Query { ir: rw, settings, facts };
    let mut copies = Vec::new();
    for op in query.post_order(root) {
        let Some(model) = query.model(op) else { continue };
        // The threads of a parallel loop are meant to write into its shared result.
        if model.insertion.is_some() && query.results(op).is_empty() {
            continue;
        }
        for operand in tensor_operands(&query, op) {
            let Some(&reason) = facts.copied.get(&operand) else { continue };
            let is_ranked = |value| query.rank(query.type_of(value)).is_some();
            if !is_ranked(value_of(&query, operand)) {
                return Err(query.error(op, &UNRANKED_COPY, "copying of unranked tensors is not supported"));
            }
            let is_view = |value| query.defining_op(value).is_some() && query.sources(value).len() == 1;
            let view = match query.aliases(operand)[..] {
                [only] if !query.writes(operand) && is_view(only.of) && is_ranked(only.of) => Some(only.of),
                _ => None,
            };
            copies.push(Copy { operand, reason: Some(reason), has_contents: query.needs_contents(operand), view });
        }
        let escaping = (model.escaping)(&query, op).into_iter();
        copies.extend(escaping.map(|operand| Copy { operand, reason: None, has_contents: true, view: None }));
    }
    copies.iter().try_for_each(|copy| make(rw, settings, copy))
}

fn make(rw: &mut Rewriter, settings: &Settings, copy: &Copy) -> Result {
    let Copy { operand, reason, has_contents, view } = *copy;
    let (op, original) = (operand.op, view.unwrap_or(value_of(rw, operand)));
    if view.is_some() {
        rw.insert_after(op);
        let is_served = |each: &Operand| !settings.model(rw, each.op).is_some_and(|model| model.only_measures);
        let uses: Vec<Operand> = rw.uses(original).filter(is_served).collect();
        let new = allocate_like(rw, settings, op, original, has_contents)?;
        for each in uses {
            rw.set_operand(each.op, each.index, new);
        }
    } else {
        rw.insert_before(op);
        let new = allocate_like(rw, settings, op, original, has_contents)?;
        rw.set_operand(op, operand.index, new);
    }
    rw.report_as(|ir| {
        let deed = if has_contents { "is copied" } else { "gives way to a new buffer" };
        let why =
            reason.map_or("a loop may hand on only its own argument or a new buffer".into(), |it| explain(ir, it));
        let causes = match reason {
            Some(Reason::Overwrites { write, read }) => vec![write.op, read.op],
            Some(Reason::ReadOnly { write, value }) => ir.defining_op(value).into_iter().chain([write.op]).collect(),
            Some(Reason::Races { write }) => vec![write.op],
            None => Vec::new(),
        };
        let says = format!("{} {deed}, because {why}", ir.mention(original));
        Rewrite { name: "copy".into(), says: says.into(), root: op, causes }
    });
    Ok(())
}

pub fn explain(ir: &Ir, reason: Reason) -> String {
    let place = |op: Op| format!("`{}` on line {}", ir.op_name(op), ir.source.line_and_column(ir.loc(op).span.start).0);
    let (Reason::Overwrites { write, .. } | Reason::ReadOnly { write, .. } | Reason::Races { write }) = reason;
    let writer = match crate::models::model(ir, write.op) {
        Some(_) if ir.info(write.op).has(schema::Trait::Terminator) => format!("what follows {}", place(write.op)),
        Some(_) => place(write.op),
        None => format!("{}, which bufferization does not know,", place(write.op)),
    };
    match reason {
        Reason::Overwrites { read, .. } if read == write => {
            format!("{writer} would overwrite what it reads again in the next iteration")
        }
        Reason::Overwrites { read, .. } => format!("{writer} would overwrite what {} has yet to read", place(read.op)),
        Reason::ReadOnly { value, .. } => format!("{writer} could write to {}, which is read-only", ir.mention(value)),
        Reason::Races { .. } => format!("{writer} would write to the same buffer in every thread"),
    }
}
