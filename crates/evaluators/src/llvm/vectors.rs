//! The ops on whole vectors. `vscale` is 1, as for the vector dialect.

use irlab_dialects_llvm::llvm::{self, types};
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::{Form, offset_by, tuple, vector};
use super::number_of;
use crate::scalar::combine;

fn length_of(cx: &Context, ty: Type) -> Option<usize> {
    types::lanes(cx, ty)?.0.try_into().ok()
}

/// A vector that is undefined as a whole has that in every lane.
fn lane(value: &Datum, index: usize) -> Datum {
    value.elements().get(index).unwrap_or(value).clone()
}

/// For an op that gives each of `length` lanes by its number.
fn tabulated(length: usize, each: impl Fn(&[Datum], usize) -> Outcome<Datum> + 'static) -> Action {
    inspect(move |run, x| run.tabulate(&[length as i64], &mut |index| each(x, index[0] as usize)))
}

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let result = ir.result_types(op).first().copied();
    let (length, number) = (result.and_then(|ty| length_of(ir, ty)), result.and_then(|ty| number_of(ir, ty)));
    let operand_length = |index| length_of(ir, ir.type_of(ir.operand(op, index)));
    let size = |name| usize::try_from(ir.attr_int(op, name)?).ok();
    let chosen = move |position: &Datum, length: usize| match position.int().to_u64() {
        _ if position.is_undefined() => Err(position.clone()),
        Some(index) if index < length as u64 => Ok(index as usize),
        _ => Err(Datum::Poison(op, &"is given a lane that does not exist")),
    };
    Some(match ir.op_name(op) {
        llvm::EXTRACTELEMENT_OP => {
            let length = operand_length(0)?;
            inspect(
                move |_, x| Ok(chosen(&x[1], length).map_or_else(|undefined| undefined, |index| lane(&x[0], index))),
            )
        }
        llvm::INSERTELEMENT_OP => {
            let length = length?;
            tabulated(length, move |x, index| {
                Ok(match chosen(&x[2], length) {
                    Ok(position) if position == index => x[1].clone(),
                    Ok(_) => lane(&x[0], index),
                    Err(undefined) => undefined,
                })
            })
        }
        llvm::SHUFFLEVECTOR_OP => {
            let (mask, each) = (ir.attr_ints(op, "mask"), operand_length(0)?);
            tabulated(length.filter(|&length| length == mask.len())?, move |x, index| {
                Ok(match usize::try_from(mask[index]) {
                    Ok(source) if source < 2 * each => lane(&x[source / each], source % each),
                    _ => Datum::Poison(op, &"leaves this lane open"),
                })
            })
        }
        llvm::INTR_VSCALE_OP => {
            let one = number?.with_value(1.0);
            inspect(move |_, _| Ok(one.clone()))
        }
        llvm::INTR_STEPVECTOR_OP => {
            let number = number?;
            tabulated(length?, move |_, index| Ok(number.with_value(index as f64)))
        }
        llvm::INTR_GET_ACTIVE_LANE_MASK_OP => tabulated(length?, |x, index| {
            let undefined = x.iter().find(|bound| bound.is_undefined()).cloned();
            Ok(undefined.unwrap_or_else(|| (x[0].int().unsigned() + index < x[1].int().unsigned()).into()))
        }),
        llvm::INTR_VECTOR_EXTRACT_OP => {
            let start =
                size("pos").filter(|start| Some(start.saturating_add(length.unwrap_or(0))) <= operand_length(0))?;
            tabulated(length?, move |x, index| Ok(lane(&x[0], start + index)))
        }
        llvm::INTR_VECTOR_INSERT_OP => {
            let run = size("pos")?..size("pos")?.checked_add(operand_length(1)?)?;
            tabulated(length.filter(|&length| run.end <= length)?, move |x, index| {
                Ok(if run.contains(&index) { lane(&x[1], index - run.start) } else { lane(&x[0], index) })
            })
        }
        llvm::INTR_VECTOR_INTERLEAVE2_OP => tabulated(length?, |x, index| Ok(lane(&x[index % 2], index / 2))),
        llvm::INTR_VECTOR_DEINTERLEAVE2_OP => {
            let half = operand_length(0)? / 2;
            inspect(move |run, x| {
                run.reserve(&[2, half as i64])?;
                let part = |first| vector((0..half).map(|index| lane(&x[0], first + 2 * index)).collect());
                Ok(tuple(vec![part(0), part(1)]))
            })
        }
        llvm::INTR_MATRIX_TRANSPOSE_OP => {
            let (rows, columns) = (size("rows")?, size("columns")?);
            let length = length.filter(|_| length == rows.checked_mul(columns) && length == operand_length(0))?;
            tabulated(length, move |x, index| Ok(lane(&x[0], index % columns * rows + index / columns)))
        }
        llvm::INTR_MATRIX_MULTIPLY_OP => {
            let [rows, inner, columns] = [size("lhs_rows")?, size("lhs_columns")?, size("rhs_columns")?];
            let found = [operand_length(0), operand_length(1), length];
            (found == [rows.checked_mul(inner), inner.checked_mul(columns), rows.checked_mul(columns)]).then_some(())?;
            product(rows, inner, length?, number?)
        }
        name if let Some(kind) = name.strip_prefix("llvm.intr.vector.reduce.") => reduction(kind)?,
        name if let Some(kind) = name.strip_prefix("llvm.intr.masked.") => masked(ir, op, kind)?,
        _ => return None,
    })
}

/// Of matrices that are stored by columns.
fn product(rows: usize, inner: usize, length: usize, number: Number) -> Action {
    let (add, multiply) = if matches!(number, Number::Float(_)) { ("addf", "mulf") } else { ("addi", "muli") };
    inspect(move |run, x| {
        run.spend((length as u64).saturating_mul(inner as u64))?;
        run.tabulate(&[length as i64], &mut |index| {
            let (row, column) = (index[0] as usize % rows, index[0] as usize / rows);
            let term = |k| combine(multiply, &lane(&x[0], k * rows + row), &lane(&x[1], column * inner + k));
            (1..inner).try_fold(term(0)?, |sum, k| combine(add, &sum, &term(k)?))
        })
    })
}

/// In order, from the start value if there is one.
fn reduction(kind: &str) -> Option<Action> {
    let kind = match kind {
        "add" => "addi",
        "mul" => "muli",
        "and" => "andi",
        "or" => "ori",
        "xor" => "xori",
        "smax" => "maxs",
        "smin" => "mins",
        "umax" => "maxu",
        "umin" => "minu",
        "fadd" => "addf",
        "fmul" => "mulf",
        "fmax" => "maxnumf",
        "fmin" => "minnumf",
        "fmaximum" => "maximumf",
        "fminimum" => "minimumf",
        _ => return None,
    };
    Some(inspect(move |run, x| {
        run.spend(x[x.len() - 1].elements().len() as u64)?;
        let mut numbers = x.iter().flat_map(Datum::elements);
        let first = numbers.next().ok_or_else(|| Fault::unsupported("its vector is empty"))?.clone();
        numbers.try_fold(first, |so_far, number| combine(kind, &so_far, number))
    }))
}

/// The loads and stores that touch only the lanes of a mask.
fn masked(ir: &Ir, op: Op, kind: &str) -> Option<Action> {
    // A store has its value before the pointer and the mask. A load has the lanes that it keeps after them.
    let is_store = ir.results(op).is_empty();
    let ty = if is_store { ir.type_of(ir.operand(op, 0)) } else { ir.result_types(op)[0] };
    let (length, form) = (length_of(ir, ty)?, Form::of(ir, ir.element_type(ty))?);
    let size = types::layout_of(ir, ir.element_type(ty))?.size as i64;
    let (has_addresses, is_packed) =
        (matches!(kind, "gather" | "scatter"), matches!(kind, "expandload" | "compressstore"));
    let addresses = move |pointer: &Datum, mask: &Datum| -> Outcome<Vec<Option<Datum>>> {
        let (mut addresses, mut next) = (Vec::new(), 0);
        for index in 0..length {
            let is_active = lane(mask, index).defined("is masked by")?.bits() != 0;
            let address = if has_addresses { lane(pointer, index) } else { offset_by(pointer, next * size) };
            addresses.push(is_active.then_some(address));
            next += i64::from(is_active || !is_packed);
        }
        Ok(addresses)
    };
    Some(if is_store {
        effect(move |run, x| {
            run.reserve(&[length as i64])?;
            for (index, address) in addresses(&x[1], &x[2])?.iter().enumerate() {
                if let Some(address) = address {
                    form.store(run, address, &lane(&x[0], index))?;
                }
            }
            Ok(())
        })
    } else {
        inspect(move |run, x| {
            run.reserve(&[length as i64])?;
            let kept = x.get(2).cloned().unwrap_or(Datum::Poison(op, &"has no value for a lane that is masked off"));
            let lanes = addresses(&x[0], &x[1])?.into_iter().enumerate().map(|(index, address)| match address {
                Some(address) => form.load(run, &address),
                None => Ok(lane(&kept, index)),
            });
            lanes.collect::<Outcome<_>>().map(vector)
        })
    })
}
