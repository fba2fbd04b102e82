//! Removes the comparisons of addresses whose answers are known.

use irlab_ir::*;
use irlab_passes::*;

use crate::bufferization::deallocs::Parts;
use crate::flow::{are_apart, viewed};
use crate::scalars::Emitter;

pub static PATTERNS: &[Pattern] = &[
    Pattern::new(
        "RemoveRetainedMemrefsGuaranteedToNotAlias",
        "the retained buffer is none of those to free",
        |rw, op| {
            let Parts { freed, retained } = Parts::of(rw, op);
            let may_alias = |&kept: &Value| freed.iter().any(|&(buffer, _)| !are_apart(rw, buffer, kept));
            let remaining: Values = retained.iter().copied().filter(may_alias).collect();
            ensure(remaining.len() < retained.len())?;
            let mut emit = Emitter::before(rw, op);
            let results = Parts { freed, retained: remaining.clone() }.create(emit.rw, emit.loc);
            let result =
                |kept| remaining.iter().position(|it| it == kept).map_or_else(|| emit.bool(false), |at| results[at]);
            let results: Values = retained.iter().map(result).collect();
            rw.replace(op, &results);
            Some(())
        },
    ),
    Pattern::new(
        "SplitDeallocWhenNotAliasingAnyOther",
        "the buffer is none of the others, so it is freed alone",
        |rw, op| {
            let Parts { freed, retained } = Parts::of(rw, op);
            let is_alone =
                |at: usize| (0..freed.len()).all(|other| other == at || are_apart(rw, freed[at].0, freed[other].0));
            let (alone, others): (Vec<usize>, Vec<usize>) = (0..freed.len()).partition(|&at| is_alone(at));
            ensure(freed.len() > 1 && !alone.is_empty())?;
            let mut emit = Emitter::before(rw, op);
            let mut free = |places: &[usize]| {
                Parts { freed: places.iter().map(|&at| freed[at]).collect(), retained: retained.clone() }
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
        },
    ),
    Pattern::new(
        "RemoveDeallocMemrefsContainedInRetained",
        "the buffer is retained, so its ownership passes on",
        |rw, op| {
            let Parts { mut freed, retained } = Parts::of(rw, op);
            let is_same = |ir: &Ir, left, right| viewed(ir, left) == viewed(ir, right);
            let is_settled = |&(buffer, _): &(Value, Value)| {
                retained.iter().any(|&kept| is_same(rw, buffer, kept))
                    && retained.iter().all(|&kept| is_same(rw, buffer, kept) || are_apart(rw, buffer, kept))
            };
            let (buffer, condition) = freed.remove(freed.iter().position(is_settled)?);
            let mut emit = Emitter::before(rw, op);
            let mut results = Parts { freed, retained: retained.clone() }.create(emit.rw, emit.loc);
            for (result, &kept) in results.iter_mut().zip(&retained) {
                if is_same(emit.rw, buffer, kept) {
                    *result = emit.or(*result, condition);
                }
            }
            rw.replace(op, &results);
            Some(())
        },
    ),
];
