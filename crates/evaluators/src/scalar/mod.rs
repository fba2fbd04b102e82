//! The arith, index and math dialects. The arithmetic is that of their folds.

pub mod floats;
pub mod integers;

use irlab_dialects_core::{arith, index, math};
use irlab_interpreter::*;
use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::constant_value;

/// What an op computes from operands that are all defined numbers.
pub type Function = Box<dyn Fn(&[Datum]) -> Outcome<Datum>>;

pub fn function(result: impl Fn(&[Datum]) -> Datum + 'static) -> Option<Function> {
    Some(Box::new(move |x| Ok(result(x))))
}

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let name = ir.op_name(op);
    if ir.has_trait(op, Trait::ConstantLike) {
        let value = constant_value(ir, op)?;
        return Some(inspect(move |run, _| run.constant(value)));
    }
    let of_result = |result| match Number::of(ir, ir.type_of(*ir.operands(op).first()?))? {
        Number::Int { .. } => integers::function_of(ir, op, name, result),
        _ => floats::function_of(ir, op, name, result),
    };
    Some(match name {
        index::SIZEOF_OP => compute(|_, _| Ok(Datum::index(64))),
        arith::SELECT_OP => select(),
        arith::BITCAST_OP if ir.is_memref(ir.result_types(op)[0]) => return None,
        _ if ir.operand_types(op).iter().any(|&ty| ir.is_memref(ty)) => return None,
        _ if integers::is_division(name) => division(of_result(0)?),
        math::IPOWI_OP | arith::REMF_OP => slow(of_result(0)?),
        _ if ir.results(op).len() == 2 => {
            let (first, second) = (of_result(0)?, of_result(1)?);
            control(move |run, x| {
                Ok(Next::Results(smallvec![run.map_defined(&x, &first)?, run.map_defined(&x, &second)?]))
            })
        }
        _ => elementwise(of_result(0)?),
    })
}

/// An undefined dividend is passed on, but an undefined divisor is a fault.
pub fn division(divide: Function) -> Action {
    let checked = move |x: &[Datum]| match x[1].defined("divides by")? {
        divisor if x[0].is_undefined() && !divisor.int().is_zero() => Ok(x[0].clone()),
        divisor if x[0].is_undefined() => divide(&[divisor.clone(), divisor.clone()]),
        _ => divide(x),
    };
    inspect(move |run, operands| run.map_elements(operands, &checked))
}

/// For a function that takes as long as many steps.
pub fn slow(function: Function) -> Action {
    inspect(move |run, x| {
        run.spend(32 * x[0].elements().len() as u64)?;
        run.map_defined(x, &function)
    })
}

/// What is not chosen may be undefined.
pub fn select() -> Action {
    let choose = |x: &[Datum]| {
        let chosen = if x[0].is_undefined() { 0 } else { 2 - x[0].bits() as usize };
        Ok(x[chosen].clone())
    };
    inspect(move |run, x| match x[0] {
        Datum::Int(..) => choose(x),
        _ => run.map_elements(x, &choose),
    })
}

/// A kind of atomic update or of reduction, such as `addf`, applied to the old value and the new.
pub fn combine(kind: &str, old: &Datum, new: &Datum) -> Outcome<Datum> {
    if kind == "assign" || new.is_undefined() {
        return Ok(new.clone());
    } else if old.is_undefined() {
        return Ok(old.clone());
    } else if let Some(operation) = floats::binary(kind) {
        return Ok(operation(old, new));
    }
    let name = format!("arith.{kind}{}", if kind.ends_with('i') { "" } else { "i" });
    let result = integers::binary(&name).and_then(|operation| operation(&old.int(), &new.int()));
    result.map(Datum::from).ok_or_else(|| Fault::unsupported(format!("the interpreter cannot combine by `{kind}`")))
}

/// What leaves every number as it is, when combined with it.
pub fn neutral(kind: &str, number: Number) -> Datum {
    let least = || ApInt::new(number.width(), IBig::ONE << (number.width() as usize - 1));
    match kind {
        "maxs" => least().into(),
        "mins" => ApInt::new(number.width(), least().unsigned() - 1).into(),
        "minu" | "andi" => number.with_value(-1.0),
        "mulf" | "muli" => number.with_value(1.0),
        "maximumf" => number.with_value(f64::NEG_INFINITY),
        "minimumf" => number.with_value(f64::INFINITY),
        "maxnumf" | "minnumf" => number.with_value(f64::NAN),
        _ => number.with_value(0.0),
    }
}
