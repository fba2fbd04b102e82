//! Constants, and the ops that take values apart and put them together.

use std::rc::Rc;

use irlab_dialects_llvm::llvm;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::{Form, members_of, regroup, tuple, vector};
use super::number_of;
use crate::scalar::integers::bitcast;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let form = || Form::of(ir, *ir.result_types(op).first()?);
    let filled = |fill: fn(Op, Number) -> Datum| {
        let form = form()?;
        Some(inspect(move |run, _| form.reserve(run).map(|()| form.build(&mut |number| fill(op, number)))))
    };
    Some(match ir.op_name(op) {
        llvm::MLIR_CONSTANT_OP => match (form()?, ir.attr(op, "value")?) {
            (Form::Scalar(number), value) => {
                let datum = scalar(ir, value, number)?;
                inspect(move |_, _| Ok(datum.clone()))
            }
            (form, value) => inspect(move |run, _| constant(run, value, &form)),
        },
        llvm::MLIR_ZERO_OP => filled(|_, number| number.with_value(0.0))?,
        llvm::MLIR_UNDEF_OP => filled(|op, _| Datum::Unwritten(op))?,
        llvm::MLIR_POISON_OP => filled(|op, _| Datum::Poison(op, &"makes it"))?,
        llvm::FREEZE_OP => {
            let form = form()?;
            inspect(move |run, x| form.reserve(run).map(|()| freeze(&x[0], &form)))
        }
        llvm::EXTRACTVALUE_OP => {
            let (position, form) = (ir.attr_ints(op, "position"), form()?);
            inspect(move |run, x| {
                let member =
                    position.iter().fold(&x[0], |value, &index| members_of(value).get(index as usize).unwrap_or(value));
                if member.is_undefined() { spread(run, member, &form) } else { Ok(member.clone()) }
            })
        }
        llvm::INSERTVALUE_OP => {
            let (position, form) = (ir.attr_ints(op, "position"), form()?);
            inspect(move |run, x| {
                let mut whole = if x[0].is_undefined() { spread(run, &x[0], &form)? } else { x[0].clone() };
                let mut place = &mut whole;
                for &index in &position {
                    let Datum::Tuple(members) = place else { return Err(Fault::misuse(place, "inserts into")) };
                    run.reserve(&[members.len() as i64])?;
                    place = &mut Rc::make_mut(members)[index as usize];
                }
                *place = x[1].clone();
                Ok(whole)
            })
        }
        llvm::BITCAST_OP => {
            let (from, to) = (ir.type_of(ir.operand(op, 0)), ir.result_types(op)[0]);
            let (old, new, form) = (number_of(ir, from)?, number_of(ir, to)?, form()?);
            let [before, after] = [from, to].map(|ty| ir.element_count(ty).unwrap_or(1));
            // MLIR leaves it to LLVM to refuse a cast that changes the number of bits.
            if before.checked_mul(old.width().into())? != after.checked_mul(new.width().into())? {
                return None;
            }
            inspect(move |run, x| {
                form.reserve(run)?;
                let mut lanes = regroup(x[0].elements(), old, new, after as usize);
                Ok(if matches!(form, Form::Scalar(_)) { lanes.swap_remove(0) } else { vector(lanes) })
            })
        }
        _ => return None,
    })
}

/// One undefined datum in place of each number.
fn spread(run: &mut Interpreter, undefined: &Datum, form: &Form) -> Outcome<Datum> {
    form.reserve(run).map(|()| form.build(&mut |_| undefined.clone()))
}

/// Any value would do for what is undefined, so it becomes zero.
fn freeze(value: &Datum, form: &Form) -> Datum {
    let mut numbers = Vec::new();
    flatten(value, &mut numbers);
    let mut numbers = numbers.into_iter();
    form.build(&mut |number| numbers.next().filter(|it| !it.is_undefined()).unwrap_or_else(|| number.with_value(0.0)))
}

fn flatten(value: &Datum, numbers: &mut Vec<Datum>) {
    let parts = match value {
        Datum::Tuple(members) => &members[..],
        Datum::Complex(parts) => &parts[..],
        Datum::Tensor(tensor) => &tensor.elements[..],
        _ => return numbers.push(value.clone()),
    };
    for part in parts {
        flatten(part, numbers);
    }
}

/// An attribute may have another type than its constant: an `index`, or a float that is held in an integer.
fn convert(value: &Datum, to: Number) -> Option<Datum> {
    match (value.as_float(), to) {
        (None, Number::Int { width, .. }) => Some(ApInt::new(width, value.int().signed()).into()),
        (Some(float), Number::Float(format)) => Some(float.convert(format, Rounding::NearestTiesToEven).0.into()),
        (Some(float), _) if float.format.width() == to.width() => Some(bitcast(value, to)),
        _ => None,
    }
}

fn scalar(cx: &Context, value: Attr, to: Number) -> Option<Datum> {
    match cx.attr_kind(value) {
        // LLVM's translation extends `true` with zeros.
        AttrKind::Integer(Type::I1, bit) => convert(&Datum::index(i64::from(bit.is_one())), to),
        AttrKind::Integer(_, int) => convert(&int.clone().into(), to),
        AttrKind::Float(float) => convert(&(*float).into(), to),
        _ => None,
    }
}

/// The value of a constant or of a global.
pub fn constant(run: &mut Interpreter, value: Attr, form: &Form) -> Outcome<Datum> {
    let (ir, op) = (run.ir, run.op);
    let unfit = || Fault::unsupported("its attribute does not fit its type");
    if ir.attr_params(value, llvm::UNDEF_ATTR).is_some() {
        return spread(run, &Datum::Unwritten(op), form);
    }
    form.reserve(run)?;
    let mut numbers = Vec::new();
    match (ir.attr_kind(value), form) {
        _ if ir.attr_params(value, llvm::ZERO_ATTR).is_some() => {
            return Ok(form.build(&mut |number| number.with_value(0.0)));
        }
        (_, Form::Scalar(number)) if let Some(datum) = scalar(ir, value, *number) => return Ok(datum),
        (AttrKind::Array(items), Form::Array(element, length, _)) if items.len() == *length => {
            return items.iter().map(|&item| constant(run, item, element)).collect::<Outcome<_>>().map(tuple);
        }
        (AttrKind::Array(items), Form::Struct(members)) if items.len() == members.len() => {
            let members = items.iter().zip(members).map(|(&item, (_, member))| constant(run, item, member));
            return members.collect::<Outcome<_>>().map(tuple);
        }
        (AttrKind::String(text, _), _) => numbers.extend(text.bytes().iter().map(|&byte| Datum::Int(8, byte.into()))),
        _ => flatten(&run.constant(value)?, &mut numbers),
    }
    let (mut numbers, mut fits) = (numbers.iter(), true);
    let built = form.build(&mut |number| {
        let next = numbers.next().and_then(|next| convert(next, number));
        fits &= next.is_some();
        next.unwrap_or(Datum::Unwritten(op))
    });
    if fits { Ok(built) } else { Err(unfit()) }
}
