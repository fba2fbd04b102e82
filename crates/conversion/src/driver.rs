//! The order in which ops are converted, and what happens to one that cannot be.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::{FoldResult, Folded, Folding, Outcome, Rewriter, constant, materialize};

use crate::{Conversion, TypeConverter};

rule! {
    /// A conversion pass has a target, which says which ops may be left when it ends. If the target forbids an op,
    /// and no pattern of the pass can replace it, the pass fails. Usually the op has a type that the pass does not
    /// handle, or it belongs to another pass, which has to run first.
    LEGALIZE = "pass.legalize", "A conversion replaces every op that its target forbids",
    bad: "func.func @f(%x: f32) -> i1 {\n  %y = math.isnan %x : f32\n  return %y : i1\n}",
    good: "func.func @f(%x: f32) -> f32 {\n  %y = math.erf %x : f32\n  return %y : f32\n}",
    args: ["--convert-math-to-libm"],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Legality {
    Legal,
    /// It is converted or folded if it can be, and otherwise stays.
    Unknown,
    /// The same, but it is never folded.
    Unwanted,
    Illegal,
}

/// What a pattern did, for the timeline.
pub struct Step {
    pub name: &'static str,
    pub says: &'static str,
}

pub struct Driver<'d> {
    pub target: &'d dyn Fn(&Ir, Op) -> Legality,
    pub types: &'d dyn TypeConverter,
    /// Replaces the op. Before it gives up it may make ops, but must change no others.
    pub patterns: &'d dyn Fn(&mut Conversion, Op) -> Option<Step>,
    /// Runs before an op is folded. It may replace some of the op's results, which a fold cannot.
    pub partial_fold: fn(&mut Rewriter, Op) -> bool,
    /// Says what is in the way of an illegal op that is left, and which pass would help.
    pub advice: &'d dyn Fn(&Ir, Op) -> String,
}

struct Fold {
    says: &'static str,
    results: SmallVec<[FoldResult; 2]>,
}

impl Driver<'_> {
    /// Converts what is inside `root`.
    pub fn run(&self, rw: &mut Rewriter, root: Op) -> Result {
        let mut ops = Vec::new();
        list_ops(rw, root, &mut ops);
        let mut conversion = Conversion::new(rw, self.types);
        let left = self.legalize_all(&mut conversion, &ops);
        conversion.settle_casts(root);
        let Some(op) = left.into_iter().find(|&op| !rw.is_erased(op) && (self.target)(rw, op) == Legality::Illegal)
        else {
            return Ok(());
        };
        let message = format!("failed to legalize operation '{}' that was explicitly marked illegal", rw.op_name(op));
        Err(rw.error(op, &LEGALIZE, message).help((self.advice)(rw, op)))
    }

    /// Returns the ops that could not be converted.
    fn legalize_all(&self, conversion: &mut Conversion, ops: &[Op]) -> Vec<Op> {
        // As in MLIR, a fold sees the ops around it as they were before any was replaced.
        let mut pending = SmallVec::<[_; 4]>::new();
        for &op in ops {
            if conversion.is_erased(op) {
                continue;
            }
            match (self.target)(conversion, op) {
                Legality::Legal => {}
                Legality::Unwanted => pending.push((op, None)),
                Legality::Unknown | Legality::Illegal => {
                    (self.partial_fold)(conversion.rw, op);
                    if !conversion.is_erased(op) {
                        pending.push((op, plan_fold(conversion, op)));
                    }
                }
            }
        }
        let mut left = Vec::new();
        for (op, fold) in pending {
            if conversion.is_erased(op) || fold.is_some_and(|fold| self.apply_fold(conversion, op, *fold).is_some()) {
                continue;
            }
            let cast_count = conversion.cast_count();
            conversion.rw.insert_before(op);
            let step = (self.patterns)(conversion, op);
            let created: SmallVec<[Op; 4]> = conversion.created.drain(..).collect();
            if let Some(Step { name, says }) = step {
                conversion.rw.report(op, name, says);
                left.extend(self.legalize_all(conversion, &created));
            } else {
                for op in created.into_iter().rev() {
                    conversion.rw.erase(op);
                }
                conversion.erase_casts_since(cast_count);
                left.push(op);
            }
        }
        left
    }

    /// A fold to a constant is taken only if the target allows the constant, or it can be converted.
    fn apply_fold(&self, conversion: &mut Conversion, op: Op, fold: Fold) -> Option<()> {
        let mut constants = Vec::new();
        for (&result, &ty) in fold.results.iter().zip(conversion.result_types(op)) {
            match result {
                FoldResult::Value(value) if conversion.defining_op(conversion.current(value)) == Some(op) => {
                    return None;
                }
                FoldResult::Value(value) if conversion.type_of(value) != ty => return None,
                FoldResult::Value(_) => {}
                FoldResult::Constant(value) => constants.push(materialize(
                    conversion,
                    conversion.info(op).dialect?,
                    value,
                    ty,
                    conversion.loc(op),
                )?),
            }
        }
        conversion.rw.insert_before(op);
        let constants: Vec<Op> = constants.into_iter().map(|new| conversion.rw.create(new)).collect();
        let made: Values = constants.iter().map(|&constant| conversion.result(constant)).collect();
        for &value in &made {
            conversion.follow(value);
        }
        let left = self.legalize_all(conversion, &constants);
        if !left.is_empty() {
            for constant in left {
                conversion.rw.erase(constant);
            }
            return None;
        }
        let mut made = made.into_iter();
        let mut values = Values::new();
        for result in fold.results {
            let value = if let FoldResult::Value(value) = result { value } else { made.next()? };
            values.push(conversion.current(value));
        }
        conversion.replace(op, &values);
        conversion.rw.report(op, "fold", fold.says);
        Some(())
    }
}

/// Few ops fold, and a large program has very many that wait, so it is boxed.
fn plan_fold(conversion: &mut Conversion, op: Op) -> Option<Box<Fold>> {
    let fold = fold(conversion.rw, op)?;
    for &result in &fold.results {
        if let FoldResult::Value(value) = result {
            conversion.follow(value);
        }
    }
    Some(Box::new(fold))
}

/// Makes the folds that edit `op` in place, and returns one that would replace it.
fn fold(rw: &mut Rewriter, op: Op) -> Option<Fold> {
    if rw.has_trait(op, Trait::ConstantLike) {
        return None;
    }
    const MOST_EDITS: usize = 16;
    for _ in 0..MOST_EDITS {
        let constants: SmallVec<[_; 4]> = rw.operands(op).iter().map(|&value| constant(rw, value)).collect();
        let Folded { says, outcome } = Folding { ir: rw, op, constants: &constants }.fold()?;
        match outcome {
            Outcome::Results(results) => return Some(Fold { says, results }),
            Outcome::InPlace(edit) => rw.modify(op, edit),
        }
        rw.report(op, "fold", says);
    }
    None
}

/// Lists the ops inside `parent`, each before those in its regions.
fn list_ops(ir: &Ir, parent: Op, ops: &mut Vec<Op>) {
    for &region in ir.regions(parent) {
        for block in blocks_to_convert(ir, region) {
            for op in ir.ops(block) {
                ops.push(op);
                list_ops(ir, op, ops);
            }
        }
    }
}

/// Depth first, so that a block comes after those that dominate it.
fn blocks_to_convert(ir: &Ir, region: Region) -> SmallVec<[Block; 8]> {
    if let Some(block) = ir.only_block(region) {
        return smallvec![block];
    }
    let (mut order, mut seen) = (SmallVec::new(), HashSet::with_capacity(16));
    let mut pending = SmallVec::<[Block; 8]>::from_iter(ir.entry_block(region));
    while let Some(block) = pending.pop() {
        if seen.insert(block) {
            order.push(block);
            pending.extend(ir.block_successors(block).iter().rev().copied());
        }
    }
    // MLIR skips every other block, but a branch from one must agree with the converted arguments of its target.
    let passes_values = |block| ir.block_successors(block).iter().any(|&target| !ir.arguments(target).is_empty());
    order.extend(ir.blocks(region).filter(|&block| !seen.contains(&block) && passes_values(block)));
    order
}
