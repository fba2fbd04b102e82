//! What every check shares: the op at hand, the rule being checked, and the way to fail.

use std::cell::Cell;
use std::fmt::{self, Arguments, Display};

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::rules::INFERRED_RESULTS;

/// Fails with this message unless the condition holds. With `op`, the message starts with the op's name.
macro_rules! ensure {
    (op $c:ident, $condition:expr, $($message:tt)+) => {
        irlab_ir::require!($condition, $c.ir, $c.op, *$c.rule.get(), $($message)+)
    };
    ($c:ident, $condition:expr, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($c.error(format_args!($($message)+)));
        }
    }};
}

/// `check path`: a rule of an op of the family `checked`. It runs before the op's regions are verified.
pub struct Check(pub fn(&Checker) -> Result);

/// `infer path`: the result types of an op of the family `checked`. The written ones must be compatible with them.
pub struct Infer(pub fn(&Checker) -> Result<Types>);

pub struct Checker<'a, 'c> {
    pub ir: &'a Ir<'c>,
    pub op: Op,
    pub rule: Cell<&'static Rule>,
    pub operands: Types,
    pub results: &'a [Type],
}

pub fn run_checks(ir: &Ir, op: Op) -> Result {
    let c = Checker::new(ir, op);
    ir.info(op).hooks.all::<Check>().try_for_each(|hook| hook.0(&c))
}

pub fn run_inference(ir: &Ir, op: Op) -> Result {
    let Some(Infer(infer)) = ir.info(op).hooks.get() else { return Ok(()) };
    let c = Checker::new(ir, op);
    let cause = match infer(&c) {
        Ok(inferred) if c.all_compatible(&inferred, c.results) && c.is_exact_enough(&inferred) => return Ok(()),
        Ok(inferred) => {
            let (wanted, written) = (ir.quoted_types(&inferred), ir.quoted_types(c.results));
            let message = format_args!(
                "inferred type(s) {wanted} are incompatible with return type(s) of operation \
                {written}"
            );
            c.with_results(ir.op_error(op, c.rule.get(), message), &inferred)
        }
        Err(error) => error,
    };
    Err(cause.followed_by(op_error!(ir, op, *c.rule.get(), "failed to infer returned types")))
}

impl<'a, 'c> Checker<'a, 'c> {
    pub fn new(ir: &'a Ir<'c>, op: Op) -> Self {
        Self {
            ir,
            op,
            rule: Cell::new(&INFERRED_RESULTS),
            operands: ir.operand_types(op),
            results: ir.result_types(op),
        }
    }

    /// A constant's type is that of its value, to the letter.
    fn is_exact_enough(&self, inferred: &[Type]) -> bool {
        !self.ir.has_trait(self.op, Trait::ConstantLike)
            || inferred.iter().zip(self.results).all(|(&a, &b)| self.shape(a) == self.shape(b))
    }

    /// Names the rule that the following failures break.
    pub fn under(&self, rule: &'static Rule) {
        self.rule.set(rule);
    }

    #[cold]
    pub fn error(&self, message: Arguments) -> Error {
        self.ir.error(self.op, self.rule.get(), message.to_string())
    }

    /// Sets the results that the op would give beside those that are written.
    pub fn with_results(&self, error: Error, inferred: &[Type]) -> Error {
        let (loc, wanted) = (self.ir.loc(self.op), self.ir.quoted_types(inferred).replace('\'', "`"));
        let error = error.mismatch(Side::new("the op gives", loc, inferred), Side::new("written", loc, self.results));
        if inferred.is_empty() {
            error
        } else {
            error.help(format!("With these operands and attributes, the op gives {wanted}."))
        }
    }

    pub fn operand(&self, index: usize) -> Type {
        self.operands.get(index).copied().unwrap_or(Type::NONE)
    }

    pub fn result(&self) -> Type {
        self.results.first().copied().unwrap_or(Type::NONE)
    }

    /// The sizes of an operand.
    pub fn sizes(&self, index: usize) -> &'a [i64] {
        self.shape(self.operand(index))
    }

    pub fn shape(&self, ty: Type) -> &'a [i64] {
        self.ir.shape(ty).unwrap_or_default()
    }

    pub fn element(&self, ty: Type) -> Type {
        self.ir.element_type(ty)
    }

    pub fn int(&self, name: &str) -> i64 {
        self.ir.attr_int(self.op, name).unwrap_or_default()
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.ir.attr(self.op, name), Some(Attr::TRUE | Attr::UNIT))
    }

    /// The numbers in an attribute, or none if it is absent.
    pub fn ints(&self, name: &str) -> Vec<i64> {
        self.ir.attr(self.op, name).map(|attr| numbers(self.ir, attr)).unwrap_or_default()
    }

    /// The shape of an elements attribute.
    pub fn attr_shape(&self, name: &str) -> Option<&'a [i64]> {
        self.ir.shape(self.ir.attr_type(self.ir.attr(self.op, name)?)?)
    }

    /// The fields of one of the dialect's own attributes.
    pub fn fields(&self, name: &str) -> &'a [Attr] {
        self.ir.attr(self.op, name).map(|attr| fields(self.ir, attr)).unwrap_or_default()
    }

    /// The numbers in one of those fields.
    pub fn field(&self, name: &str, index: usize) -> Vec<i64> {
        self.fields(name).get(index).map(|&field| numbers(self.ir, field)).unwrap_or_default()
    }

    /// The numbers in an operand that is a constant.
    pub fn constant(&self, index: usize) -> Option<Vec<i64>> {
        let maker = self.ir.defining_op(*self.ir.operands(self.op).get(index)?)?;
        let value = self.ir.attr(maker, "value").filter(|_| self.ir.has_trait(maker, Trait::ConstantLike))?;
        self.ir.as_dense(value).map(|_| numbers(self.ir, value))
    }

    pub fn arguments(&self, region: usize) -> Types {
        self.ir.types_of(self.ir.region_arguments(self.ir.regions(self.op)[region]))
    }

    pub fn terminator(&self, region: usize) -> Option<Op> {
        self.ir.last_op(self.ir.entry_block(self.ir.regions(self.op)[region])?)
    }

    pub fn returned(&self, region: usize) -> Types {
        self.terminator(region).map(|last| self.ir.operand_types(last)).unwrap_or_default()
    }

    /// A type as a message quotes it.
    pub fn quote(&self, ty: Type) -> String {
        self.ir.quoted_types(&[ty])
    }

    pub fn distinct(&self, left: &[i64], right: &[i64], left_name: &str, right_name: &str) -> Result {
        let Some(twice) = repeated(&[left, right].concat()) else { return Ok(()) };
        Err(self.error(format_args!("has duplicated dimension from {left_name} and {right_name}: {twice}")))
    }
}

pub fn fields(cx: &Context, attr: Attr) -> &[Attr] {
    match cx.attr_kind(attr) {
        AttrKind::Custom(custom) => &custom.params,
        _ => &[],
    }
}

/// A splat of a huge shape is a few bytes of text, and must not become a huge list.
const LONGEST_SPLAT: u64 = 1 << 12;

/// The numbers in an integer, a dense array or dense elements.
pub fn numbers(cx: &Context, attr: Attr) -> Vec<i64> {
    match cx.attr_kind(attr) {
        AttrKind::DenseArray(array) => array.ints().collect(),
        AttrKind::Dense(dense) => {
            let (element, count) = (cx.element_type(dense.ty), cx.element_count(dense.ty).unwrap_or(0));
            let stored = dense.stored().map(|bytes| cx.as_int(cx.unpack(element, bytes)).unwrap_or_default());
            stored.cycle().take(if dense.is_splat() { count.min(LONGEST_SPLAT) } else { count } as usize).collect()
        }
        _ => cx.as_int(attr).into_iter().collect(),
    }
}

/// The item at an index that comes from the input, or else `DYNAMIC`.
pub fn at(list: &[i64], index: i64) -> i64 {
    usize::try_from(index).ok().and_then(|index| list.get(index)).copied().unwrap_or(DYNAMIC)
}

pub fn len(list: &[i64]) -> i64 {
    list.len() as i64
}

pub fn in_range(index: i64, end: i64) -> bool {
    (0..end).contains(&index)
}

/// The first item that equals an earlier one.
pub fn repeated(list: &[i64]) -> Option<i64> {
    let mut places: Vec<_> = list.iter().zip(0usize..).collect();
    places.order();
    places.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1).min().map(|place| list[place])
}

pub fn is_permutation(list: &[i64]) -> bool {
    list.iter().all(|&each| in_range(each, len(list))) && repeated(list).is_none()
}

pub fn compatible_sizes(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| compatible_dims(left, right))
}

/// Numbers in a message: `1, ?, 3`.
pub struct List<'a>(pub &'a [i64]);

impl Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, &number)| {
            f.write_str(if index > 0 { ", " } else { "" })?;
            if number == DYNAMIC { f.write_str("?") } else { number.fmt(f) }
        })
    }
}
