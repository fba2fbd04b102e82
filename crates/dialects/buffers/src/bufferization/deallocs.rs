//! The canonicalization of `dealloc`.

use irlab_dialects_memory::memref;
use irlab_ir::*;
use irlab_passes::*;

use super::DEALLOC_OP;
use crate::scalars::Emitter;

#[derive(Clone, PartialEq)]
pub struct Parts {
    /// Each buffer with its condition.
    pub freed: Vec<(Value, Value)>,
    pub retained: Values,
}

impl Parts {
    pub fn of(ir: &Ir, op: Op) -> Self {
        let group = |name| ir.operand_group(op, name).iter().copied();
        Self { freed: group("memrefs").zip(group("conditions")).collect(), retained: group("retained").collect() }
    }

    pub fn create(&self, rw: &mut Rewriter, loc: Loc) -> Values {
        let (buffers, conditions): (Values, Values) = self.freed.iter().copied().unzip();
        let new = rw.new_op(DEALLOC_OP, loc).operand_groups(&[&buffers, &conditions, &self.retained]);
        let op = rw.create(new.results(&vec![Type::I1; self.retained.len()]));
        rw.results(op).into()
    }
}

pub fn set_freed(rw: &mut Rewriter, op: Op, freed: Vec<(Value, Value)>) -> Option<()> {
    ensure(freed != Parts::of(rw, op).freed)?;
    let (buffers, conditions): (Values, Values) = freed.into_iter().unzip();
    rw.modify(op, |ir| {
        ir.set_operand_group(op, 0, &buffers);
        ir.set_operand_group(op, 1, &conditions);
    });
    Some(())
}

pub static PATTERNS: Patterns = Patterns(&[
    Pattern::new("DeallocRemoveDuplicateDeallocMemrefs", "a buffer is listed once, with either condition", |rw, op| {
        let (mut freed, mut places) = (Vec::<(Value, Value)>::new(), HashMap::new());
        for (buffer, condition) in Parts::of(rw, op).freed {
            let place = *places.entry(buffer).or_insert(freed.len());
            match freed.get_mut(place) {
                Some((_, earlier)) if *earlier != condition => {
                    *earlier = Emitter::before(rw, op).or(*earlier, condition)
                }
                Some(_) => {}
                None => freed.push((buffer, condition)),
            }
        }
        set_freed(rw, op, freed)
    }),
    Pattern::new("DeallocRemoveDuplicateRetainedMemrefs", "a buffer is retained once", |rw, op| {
        let (old, mut retained, mut places) = (Parts::of(rw, op), Values::new(), HashMap::new());
        for &buffer in &old.retained {
            if *places.entry(buffer).or_insert(retained.len()) == retained.len() {
                retained.push(buffer);
            }
        }
        ensure(retained.len() < old.retained.len())?;
        let results = Parts { freed: old.freed, retained }.create(rw, rw.loc(op));
        rw.replace(op, &old.retained.iter().map(|buffer| results[places[buffer]]).collect::<Values>());
        Some(())
    }),
    Pattern::new("EraseEmptyDealloc", "there is nothing to free, so nothing is owned", |rw, op| {
        ensure(rw.operand_group(op, "memrefs").is_empty())?;
        let no = Emitter::before(rw, op).bool(false);
        rw.replace(op, &vec![no; rw.results(op).len()]);
        Some(())
    }),
    Pattern::new("EraseAlwaysFalseDealloc", "a buffer whose condition is false is never freed", |rw, op| {
        let mut freed = Parts::of(rw, op).freed;
        freed.retain(|&(_, condition)| constant_bool(rw, condition) != Some(false));
        set_freed(rw, op, freed)
    }),
    Pattern::new("SkipExtractMetadataOfAlloc", "a new allocation is its own base", |rw, op| {
        let mut freed = Parts::of(rw, op).freed;
        for (buffer, _) in &mut freed {
            let source = rw.defined_by(*buffer, memref::EXTRACT_STRIDED_METADATA_OP).map(|it| rw.operand(it, 0));
            *buffer = source.filter(|&source| crate::flow::is_allocation(rw, source)).unwrap_or(*buffer);
        }
        set_freed(rw, op, freed)
    }),
    Pattern::new("RemoveAllocDeallocPairWhenNoOtherUsers", "the buffer is only allocated and freed", |rw, op| {
        let is_idle =
            |&(buffer, _): &(Value, Value)| rw.defined_by(buffer, memref::ALLOC_OP).is_some() && rw.has_one_use(buffer);
        let (idle, freed): (Vec<_>, Vec<_>) = Parts::of(rw, op).freed.into_iter().partition(is_idle);
        set_freed(rw, op, freed)?;
        for (buffer, _) in idle {
            rw.erase(rw.defining_op(buffer)?);
        }
        Some(())
    }),
]);
