//! The ops whose first operand is an integer or a pointer.

use irlab_dialects_llvm::llvm;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::tuple;
use super::number_of;
use crate::scalar::integers::{function_of, is_division, order};
use crate::scalar::{Function, division, function};

type Read = fn(&ApInt) -> IBig;
type Exact = Box<dyn Fn(&[Datum]) -> IBig>;

/// `counterpart` is the op of arith or math that computes the same.
pub fn evaluate(ir: &Ir, op: Op, counterpart: Option<&str>) -> Option<Action> {
    if let Some(name) = counterpart {
        let function = with_promise(ir, op, function_of(ir, op, name, 0)?);
        return Some(if is_division(name) { division(function) } else { elementwise(function) });
    }
    let name = ir.op_name(op).strip_prefix("llvm.intr.").unwrap_or(ir.op_name(op));
    let width = number_of(ir, ir.type_of(ir.operand(op, 0)))?.width();
    if let Some((exact, read)) = name.strip_suffix(".with.overflow").and_then(exact_arithmetic) {
        return Some(inspect(move |run, x| {
            let wrapped = run.map_defined(x, &|x| Ok(ApInt::new(width, exact(x)).into()))?;
            let overflows = run.map_defined(x, &|x| Ok((read(&ApInt::new(width, exact(x))) != exact(x)).into()))?;
            Ok(tuple(vec![wrapped, overflows]))
        }));
    }
    let result = number_of(ir, *ir.result_types(op).first()?)?.width();
    Some(elementwise(match name {
        llvm::INTTOPTR_OP => function(|x| ApInt::new(64, x[0].int().unsigned()).into())?,
        "ptrmask" => function(|x| Datum::Int(64, x[0].bits() & x[1].signed() as u64))?,
        "scmp" | "ucmp" => {
            let is_signed = name == "scmp";
            function(move |x| ApInt::from_i64(result, order(&x[0], &x[1], is_signed) as i64).into())?
        }
        "bitreverse" => reversal(width, 1)?,
        "bswap" if width.is_multiple_of(16) => reversal(width, 8)?,
        "fshl" | "fshr" => {
            let is_left = name == "fshl";
            function(move |x| {
                let joined = x[0].int().unsigned() << width as usize | x[1].int().unsigned();
                let amount = x[2].int().bits() % width;
                ApInt::new(width, joined >> if is_left { width - amount } else { amount } as usize).into()
            })?
        }
        _ => saturating(op, name.strip_suffix(".sat")?, width)?,
    }))
}

/// Makes poison of a result for which the op's promise does not hold.
fn with_promise(ir: &Ir, op: Op, plain: Function) -> Function {
    let is_set = |name| ir.attr(op, name).is_some_and(|flag| flag != Attr::FALSE);
    let (is_broken, deed): (fn(&[Datum]) -> bool, _) = if is_set("isDisjoint") {
        (|x| x[0].int().bits() & x[1].int().bits() != UBig::ZERO, &"is marked `disjoint`, but a bit is in both")
    } else if is_set("nonNeg") {
        (|x| x[0].int().is_negative(), &"is marked `nneg`, but is given a negative number")
    } else if is_set("is_zero_poison") {
        (|x| x[0].int().is_zero(), &"is given zero")
    } else if is_set("is_int_min_poison") {
        (|x| x[0].int().is_signed_min(), &"is given the least integer")
    } else {
        return plain;
    };
    Box::new(move |x| if is_broken(x) { Ok(Datum::Poison(op, deed)) } else { plain(x) })
}

/// For a name such as `sadd`: the result with no limit on its size, and how the operands are read.
fn exact_arithmetic(name: &str) -> Option<(Exact, Read)> {
    let read: Read = if name.starts_with('s') { ApInt::signed } else { ApInt::unsigned };
    let exact: Exact = match name.get(1..)? {
        "add" => Box::new(move |x| read(&x[0].int()) + read(&x[1].int())),
        "sub" => Box::new(move |x| read(&x[0].int()) - read(&x[1].int())),
        "mul" => Box::new(move |x| read(&x[0].int()) * read(&x[1].int())),
        "shl" => Box::new(move |x| read(&x[0].int()) << x[1].int().to_u64().unwrap_or(0) as usize),
        _ => return None,
    };
    Some((exact, read))
}

fn saturating(op: Op, name: &str, width: u32) -> Option<Function> {
    let ((exact, _), is_shift) = (exact_arithmetic(name)?, name.ends_with("shl"));
    let half = IBig::ONE << (width as usize - 1);
    let (least, most): (IBig, IBig) =
        if name.starts_with('s') { (-half.clone(), half - 1) } else { (IBig::ZERO, half * 2 - 1) };
    function(move |x| match is_shift && x[1].int().unsigned() >= IBig::from(width) {
        true => Datum::Poison(op, &"shifts by the width or more"),
        false => ApInt::new(width, exact(x).clamp(least.clone(), most.clone())).into(),
    })
}

/// Reverses the order of the groups of so many bits.
fn reversal(width: u32, group: u32) -> Option<Function> {
    function(move |x| {
        let bits = x[0].int().unsigned();
        let part = |index| ApInt::new(group, &bits >> (index * group) as usize).unsigned();
        ApInt::new(width, (0..width / group).fold(IBig::ZERO, |done, index| done << group as usize | part(index)))
            .into()
    })
}
