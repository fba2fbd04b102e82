//! Looking through casts.

use irlab_ir::*;
use irlab_passes::*;

use crate::memref;
use crate::memref::layout::strided;
use crate::shared::build::cast_source;
use crate::shared::shape_of;

pub const SKIPS_CAST: &str = "the op can take the memref from before the cast";

pub static COPY: Patterns = Patterns(&[
    Pattern::new("FoldEmptyCopy", "there are no elements to copy", |rw, op| {
        rw.operands(op).iter().any(|&memref| shape_of(rw, memref).contains(&0)).then(|| rw.erase(op))
    }),
    Pattern::new("FoldSelfCopy", "a copy onto itself changes nothing", |rw, op| {
        (rw.operand(op, 0) == rw.operand(op, 1)).then(|| rw.erase(op))
    }),
]);

/// The source of the cast that makes `value`, if that cast only forgets sizes, strides or the offset.
pub fn sharper_source(ir: &Ir, value: Value) -> Option<Value> {
    let source = cast_source(ir, value, memref::CAST_OP)?;
    let [before, after] = [source, value].map(|value| {
        let layout = strided(ir, ir.type_of(value))?;
        Some([shape_of(ir, value), &layout.strides, &[layout.offset]].concat())
    });
    before?.iter().zip(after?).all(|(&before, after)| before != DYNAMIC || after == DYNAMIC).then_some(source)
}

fn replace_operands(f: &Folding, source: impl Fn(usize, Value) -> Option<Value>) -> Option<Folded> {
    let sources =
        f.operands(f.op).iter().enumerate().filter_map(|(index, &value)| Some((index, source(index, value)?)));
    let (op, sources): (_, Vec<_>) = (f.op, sources.collect());
    ensure(!sources.is_empty())?;
    Folded::in_place(SKIPS_CAST, move |ir| {
        sources.into_iter().for_each(|(index, value)| ir.set_operand(op, index, value))
    })
}

/// For an op that only accesses its memrefs. A memref that is itself stored keeps its type.
pub fn fold_operands(f: &Folding) -> Option<Folded> {
    let is_stored = |index| index == 0 && f.op_name(f.op).ends_with("store");
    let is_ranked = |&source: &Value| f.rank(f.type_of(source)).is_some();
    replace_operands(f, |index, value| {
        cast_source(f, value, memref::CAST_OP).filter(|source| is_ranked(source) && !is_stored(index))
    })
}

pub fn fold_cast(f: &Folding) -> Option<Folded> {
    let source = cast_source(f, f.input(0), memref::CAST_OP).filter(|&source| f.rank(f.type_of(source)).is_some())?;
    ensure(crate::memref::casts::keeps_memory(f, &[f.type_of(source)], &[f.ty()]))?;
    f.with_operand(0, source, SKIPS_CAST)
}

pub fn fold_copy(f: &Folding) -> Option<Folded> {
    let [from, to] = [0, 1].map(|index| f.type_of(sharper_source(f, f.input(index)).unwrap_or(f.input(index))));
    replace_operands(f, |_, value| sharper_source(f, value)).filter(|_| f.compatible_shapes(from, to))
}

pub fn fold_space_cast(f: &Folding) -> Option<Folded> {
    f.with_operand(0, cast_source(f, f.input(0), memref::MEMORY_SPACE_CAST_OP)?, SKIPS_CAST)
}

pub fn fold_alignment(f: &Folding) -> Option<Folded> {
    let earlier = f.defined_by(f.input(0), memref::ASSUME_ALIGNMENT_OP)?;
    ensure(f.attr(earlier, "alignment") == f.attr(f.op, "alignment"))?;
    Folded::to(f.input(0), "that has been assumed already")
}
