//! `buffer-deallocation-simplification`: removes the comparisons of addresses whose answers are known.

use irlab_ir::*;
use irlab_passes::*;

use crate::bufferization::DEALLOC_OP;
use crate::bufferization::deallocs::{self, Parts, set_freed};
use crate::flow::Origin;
use crate::scalars::Emitter;

pub fn run(runner: &mut Runner, root: Op, _: &Options) -> Result {
    if runner.declines_any_text(&crate::passes::SIMPLIFY_DEALLOCATIONS, root) {
        return Ok(());
    }
    let patterns = |rw: &mut Rewriter, op: Op| {
        rw.is(op, DEALLOC_OP) && Pattern::apply_first(rw, op, PATTERNS.iter().chain(deallocs::PATTERNS.0))
    };
    Greedy { regions: RegionSimplification::Normal, ..Greedy::new(&patterns) }.run(runner, root);
    Ok(())
}

static PATTERNS: &[Pattern] = &[
    Pattern::new(
        "RemoveDeallocMemrefsContainedInRetained",
        "the buffer is retained, so its ownership passes on",
        pass_on_ownership,
    ),
    Pattern::new(
        "RemoveRetainedMemrefsGuaranteedToNotAlias",
        "the retained buffer is none of those to free",
        drop_unrelated,
    ),
    Pattern::new(
        "SplitDeallocWhenNotAliasingAnyOther",
        "the buffer is none of the others, so it is freed alone",
        free_separately,
    ),
    Pattern::new(
        "RetainedMemrefAliasingAlwaysDeallocatedMemref",
        "the retained buffer is one that is surely owned",
        use_sure_ownership,
    ),
];

/// The origins of the buffers to free, and of those that are retained.
fn origins(ir: &Ir, parts: &Parts) -> (Vec<Origin>, Vec<Origin>) {
    let freed = parts.freed.iter().map(|&(buffer, _)| Origin::of(ir, buffer));
    (freed.collect(), parts.retained.iter().map(|&buffer| Origin::of(ir, buffer)).collect())
}

fn pass_on_ownership(rw: &mut Rewriter, op: Op) -> Option<()> {
    let parts = Parts::of(rw, op);
    ensure(HashSet::from_iter(parts.retained.iter()).len() == parts.retained.len())?;
    let ((freed, retained), mut remaining) = (origins(rw, &parts), Vec::new());
    for (origin, &(buffer, condition)) in freed.iter().zip(&parts.freed) {
        let answers: Option<Vec<bool>> = retained.iter().map(|kept| kept.is_same_as(origin)).collect();
        let Some(answers) = answers.filter(|answers| answers.contains(&true)) else {
            remaining.push((buffer, condition));
            continue;
        };
        rw.insert_after(op);
        for position in (0..answers.len()).filter(|&position| answers[position]) {
            let result = rw.results(op)[position];
            let either = Emitter { loc: rw.loc(op), rw }.or(result, condition);
            rw.replace_uses_if(result, either, |ir, each| Some(each.op) != ir.defining_op(either));
        }
    }
    set_freed(rw, op, remaining)
}

fn drop_unrelated(rw: &mut Rewriter, op: Op) -> Option<()> {
    let parts = Parts::of(rw, op);
    let (freed, retained) = origins(rw, &parts);
    let stays: Vec<bool> = retained.iter().map(|kept| freed.iter().any(|it| it.may_overlap(rw, kept))).collect();
    ensure(stays.contains(&false))?;
    let mut emit = Emitter::before(rw, op);
    let known: Vec<Option<Value>> = stays.iter().map(|&stays| (!stays).then(|| emit.bool(false))).collect();
    let retained = parts.retained.iter().zip(stays).filter_map(|(&kept, stays)| stays.then_some(kept)).collect();
    let mut computed = Parts { freed: parts.freed, retained }.create(emit.rw, emit.loc).into_iter();
    let results: Values = known.into_iter().filter_map(|known| known.or_else(|| computed.next())).collect();
    rw.replace(op, &results);
    Some(())
}

fn free_separately(rw: &mut Rewriter, op: Op) -> Option<()> {
    let parts = Parts::of(rw, op);
    let (freed, _) = origins(rw, &parts);
    let is_alone = |at: usize| (0..freed.len()).all(|other| other == at || !freed[at].may_overlap(rw, &freed[other]));
    let (alone, others): (Vec<usize>, Vec<usize>) = (0..freed.len()).partition(|&at| is_alone(at));
    ensure(freed.len() > 1 && !alone.is_empty())?;
    let mut emit = Emitter::before(rw, op);
    let mut free = |places: &[usize]| {
        Parts { freed: places.iter().map(|&at| parts.freed[at]).collect(), retained: parts.retained.clone() }
            .create(emit.rw, emit.loc)
    };
    let (separate, mut results) = (alone.chunks(1).map(&mut free).collect::<Vec<_>>(), free(&others));
    for conditions in separate {
        for (result, condition) in results.iter_mut().zip(conditions) {
            *result = emit.or(*result, condition);
        }
    }
    rw.replace(op, &results);
    Some(())
}

/// The owned buffers leave the list only if that settles every result. Otherwise one may still depend on them.
fn use_sure_ownership(rw: &mut Rewriter, op: Op) -> Option<()> {
    let (parts, before) = (Parts::of(rw, op), rw.version());
    let (freed, retained) = origins(rw, &parts);
    let (mut settled, mut remaining) = (vec![false; retained.len()], Vec::new());
    for (origin, &(buffer, condition)) in freed.iter().zip(&parts.freed) {
        let is_owned = constant_bool(rw, condition) == Some(true);
        let mut is_retained = false;
        for (position, kept) in retained.iter().enumerate() {
            if is_owned && kept.is_same_as(origin) == Some(true) {
                (settled[position], is_retained) = (true, true);
                let result = rw.results(op)[position];
                rw.replace_uses_if(result, condition, |_, _| true);
            }
        }
        if !is_retained {
            remaining.push((buffer, condition));
        }
    }
    if settled.contains(&false) || set_freed(rw, op, remaining).is_none() {
        ensure(rw.version() != before)?;
        // The other patterns get their turn.
        rw.modify(op, |_| {});
    }
    Some(())
}
