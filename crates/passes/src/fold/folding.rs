use irlab_ir::schema::Trait;
use irlab_ir::*;

use crate::hooks::{Fold, dialect_hook};
use crate::*;

/// Each step on a wider integer could take seconds and megabytes.
const MOST_FOLDED_BITS: u32 = 1 << 14;

/// The question that a fold answers. It dereferences to the IR, which a fold cannot change.
pub struct Folding<'a, 'c> {
    pub ir: &'a Ir<'c>,
    pub op: Op,
    /// For each operand, its value if that is known. `sccp` knows more than the IR shows.
    pub constants: &'a [Option<Attr>],
}

impl<'c> std::ops::Deref for Folding<'_, 'c> {
    type Target = Ir<'c>;

    #[inline]
    fn deref(&self) -> &Ir<'c> {
        self.ir
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FoldResult {
    Value(Value),
    Constant(Attr),
}

impl From<Value> for FoldResult {
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

impl From<Attr> for FoldResult {
    fn from(constant: Attr) -> Self {
        Self::Constant(constant)
    }
}

/// A fold's answer.
pub struct Folded {
    /// What it knows, such as "x + 0 is x".
    pub says: &'static str,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// One for each result of the op.
    Results(SmallVec<[FoldResult; 2]>),
    /// The op stays, after this edit of it.
    InPlace(Box<dyn FnOnce(&mut Ir)>),
}

impl Folded {
    /// The op's one result is this value or constant.
    #[inline]
    pub fn to(result: impl Into<FoldResult>, says: &'static str) -> Option<Self> {
        Self::to_each([result.into()], says)
    }

    pub fn to_each(results: impl IntoIterator<Item = impl Into<FoldResult>>, says: &'static str) -> Option<Self> {
        Some(Self { says, outcome: Outcome::Results(results.into_iter().map(Into::into).collect()) })
    }

    pub fn in_place(says: &'static str, edit: impl FnOnce(&mut Ir) + 'static) -> Option<Self> {
        Some(Self { says, outcome: Outcome::InPlace(Box::new(edit)) })
    }

    pub fn computed(constant: Attr) -> Option<Self> {
        Self::to(constant, COMPUTED)
    }
}

pub const COMPUTED: &str = "the operands are constants, so the result is computed now";

impl Folding<'_, '_> {
    #[inline]
    pub fn input(&self, index: usize) -> Value {
        self.ir.operand(self.op, index)
    }

    /// The type of the first result.
    #[inline]
    pub fn ty(&self) -> Type {
        self.ir.result_types(self.op)[0]
    }

    /// An operand that is a constant integer, or a splat of one.
    #[inline]
    pub fn int(&self, index: usize) -> Option<ApInt> {
        uniform(self.ir, self.constants[index]?)
    }

    #[inline]
    pub fn int_is(&self, index: usize, test: fn(&ApInt) -> bool) -> bool {
        self.int(index).is_some_and(|value| test(&value))
    }

    pub fn float_is(&self, index: usize, test: fn(Float) -> bool) -> bool {
        self.constants[index].and_then(|attr| uniform(self.ir, attr)).is_some_and(test)
    }

    /// The operands of the op that defines an operand, if it has this name.
    #[inline]
    pub fn inputs_of(&self, index: usize, name: &str) -> Option<&[Value]> {
        Some(self.ir.operands(self.ir.defined_by(self.input(index), name)?))
    }

    /// The result is this integer, or a splat of it.
    pub fn to_int(&self, value: i64, says: &'static str) -> Option<Folded> {
        Folded::to(uniform_int_attr(self.ir, self.ty(), value)?, says)
    }

    pub fn with_operand(&self, index: usize, value: Value, says: &'static str) -> Option<Folded> {
        let op = self.op;
        Folded::in_place(says, move |ir| ir.set_operand(op, index, value))
    }

    /// For an op that MLIR does not fold when an operand is poison.
    pub fn without_poison(&self) -> Option<&Self> {
        (!self.constants.iter().flatten().any(|&attr| is_poison(self.ir, attr))).then_some(self)
    }

    /// Computes the result from constant operands: see [`elementwise`].
    #[inline]
    pub fn compute<A: Number, R: Number>(&self, compute: impl Fn(&[A]) -> Option<R>) -> Option<Folded> {
        ensure(self.constants.iter().any(Option::is_some))?;
        Folded::computed(elementwise(self.ir, self.constants, self.ty(), &compute)?)
    }

    /// Asks the op, then its traits, then its dialect.
    pub fn fold(&self) -> Option<Folded> {
        let (ir, info) = (self.ir, self.ir.info(self.op));
        let is_too_wide = |ty: Type| ir.bit_width(ir.element_type(ty)).is_some_and(|width| width > MOST_FOLDED_BITS);
        ensure(!ir.result_types(self.op).iter().copied().any(is_too_wide))?;
        let own = info.hooks.get::<Fold>().and_then(|hook| hook.0(self));
        own.or_else(|| self.fold_by_traits(info)).or_else(|| dialect_hook::<Fold>(self.ir, self.op)?.0(self))
    }

    fn fold_by_traits(&self, info: &OpInfo) -> Option<Folded> {
        let (ir, op) = (self.ir, self.op);
        let operands = ir.operands(op);
        if info.has(Trait::Commutative) && !self.constants.is_sorted_by_key(Option::is_some) {
            let group = |constant| operands.iter().zip(self.constants).filter(move |each| each.1.is_some() == constant);
            let sorted: Values = group(false).chain(group(true)).map(|(&value, _)| value).collect();
            return Folded::in_place("the order does not matter, so constants go last", move |ir| {
                for (index, value) in sorted.into_iter().enumerate() {
                    if ir.operand(op, index) != value {
                        ir.set_operand(op, index, value);
                    }
                }
            });
        }
        if info.has(Trait::Idempotent) {
            match *operands {
                [x] if ir.defined_by(x, &info.name).is_some() => return Folded::to(x, "f(f(x)) is f(x)"),
                [x, y] if x == y => return Folded::to(x, "x combined with itself is x"),
                _ => {}
            }
        }
        if info.has(Trait::Involution)
            && let Some(&[x]) = self.inputs_of(0, &info.name)
        {
            return Folded::to(x, "f(f(x)) is x");
        }
        ensure(info.has(Trait::Cast) && !operands.is_empty() && *ir.operand_types(op) == *ir.result_types(op))?;
        Folded::to_each(operands.iter().copied(), "a cast to the same type does nothing")
    }
}

#[inline]
pub fn operand_constants(ir: &Ir, op: Op) -> SmallVec<[Option<Attr>; 4]> {
    ir.operands(op).iter().map(|&value| constant(ir, value)).collect()
}

/// Folds `op` if it can be, and makes the constants that it comes to just before it.
pub fn apply_fold(rw: &mut Rewriter, op: Op) -> bool {
    let folded = Folding { ir: rw, op, constants: &operand_constants(rw, op) }.fold();
    let Some(Folded { says, outcome }) = folded else { return false };
    match outcome {
        Outcome::InPlace(edit) => rw.modify(op, edit),
        Outcome::Results(results) => {
            let Some(values) = materialize_results(rw, op, &results) else { return false };
            rw.replace(op, &values);
        }
    }
    rw.report(op, "fold", says);
    true
}

/// Makes nothing unless every result can be had. In a graph region an op may fold to itself, which is refused.
pub fn materialize_results(rw: &mut Rewriter, op: Op, results: &[FoldResult]) -> Option<Values> {
    let mut constants = SmallVec::<[NewOp; 1]>::new();
    for (&result, &ty) in results.iter().zip(rw.result_types(op)) {
        match result {
            FoldResult::Value(value) => ensure(rw.defining_op(value) != Some(op) && rw.type_of(value) == ty)?,
            FoldResult::Constant(value) => {
                constants.push(materialize(rw, rw.info(op).dialect?, value, ty, rw.loc(op))?)
            }
        }
    }
    rw.insert_before(op);
    let mut constants = constants.into_iter();
    let values = results.iter().map(|&result| match result {
        FoldResult::Value(value) => Some(value),
        FoldResult::Constant(_) => Some(rw.create_value(constants.next()?)),
    });
    values.collect()
}
