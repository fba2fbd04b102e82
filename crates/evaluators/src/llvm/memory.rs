//! Addresses, and the ops that read and write what is at them.

use irlab_dialects_llvm::llvm::{self, GepIndex, types};
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::{Form, tuple};
use crate::scalar::combine;

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    let operand_form = |index| Form::of(ir, ir.type_of(ir.operand(op, index)));
    let name = ir.op_name(op);
    Some(match name {
        llvm::ALLOCA_OP => {
            let size = size_of(ir, ir.as_type(ir.attr(op, "elem_type")?)?)?;
            inspect(move |run, x| {
                let buffer = run.allocate_bytes(byte_count(&x[0])?.saturating_mul(size), Storage::Stack)?;
                Ok(Datum::index(buffer.address))
            })
        }
        llvm::GETELEMENTPTR_OP => element_pointer(ir, op)?,
        llvm::LOAD_OP => {
            let form = Form::of(ir, ir.result_types(op)[0])?;
            inspect(move |run, x| form.load(run, &x[0]))
        }
        llvm::STORE_OP => {
            let form = operand_form(0)?;
            effect(move |run, x| form.store(run, &x[1], &x[0]))
        }
        llvm::ATOMICRMW_OP => {
            let (form, update) = (operand_form(1)?, ir.attr_enum(op, "bin_op")?);
            let kind = combining_kind(ir.enum_schema(ir.enum_named("llvm.AtomicBinOp")?).case_of(update)?)?;
            inspect(move |run, x| {
                let old = form.load(run, &x[0])?;
                let new = run.map_elements(&[old.clone(), x[1].clone()], &|pair| combine(kind, &pair[0], &pair[1]))?;
                form.store(run, &x[0], &new).map(|()| old)
            })
        }
        llvm::CMPXCHG_OP => {
            let form = operand_form(2)?;
            inspect(move |run, x| {
                let old = form.load(run, &x[0])?;
                let is_expected = old.defined("compares")?.is_same(x[1].defined("compares")?);
                if is_expected {
                    form.store(run, &x[0], &x[2])?;
                }
                Ok(tuple(vec![old, is_expected.into()]))
            })
        }
        llvm::INTR_MEMCPY_OP | llvm::INTR_MEMCPY_INLINE_OP | llvm::INTR_MEMMOVE_OP => {
            let (length, may_overlap) = (length_of(ir, op), name == llvm::INTR_MEMMOVE_OP);
            effect(move |run, x| copy(run, &x[0], &x[1], length(x)?, may_overlap))
        }
        llvm::INTR_MEMSET_OP | llvm::INTR_MEMSET_INLINE_OP => {
            let length = length_of(ir, op);
            effect(move |run, x| fill(run, &x[0], &x[1], length(x)?))
        }
        llvm::INTR_STACKSAVE_OP => inspect(|run, _| Ok(Datum::index(run.stack_top()))),
        llvm::INTR_STACKRESTORE_OP => {
            effect(|run, x| x[0].defined("restores").map(|top| run.restore_stack(top.signed())))
        }
        _ => return None,
    })
}

/// A scalable vector has its least length.
fn size_of(cx: &Context, ty: Type) -> Option<u64> {
    let fixed = types::lanes(cx, ty).map_or(ty, |(length, _)| cx.vector_type(&[length], cx.element_type(ty)));
    Some(types::layout_of(cx, fixed)?.size)
}

/// A size, which is unsigned.
pub fn byte_count(size: &Datum) -> Outcome<u64> {
    Ok(size.defined("takes a size from")?.int().to_u64().unwrap_or(u64::MAX))
}

/// The length is an attribute or else the third operand.
fn length_of(ir: &Ir, op: Op) -> impl Fn(&[Datum]) -> Outcome<u64> + use<> {
    let fixed = ir.attr(op, "len").filter(|_| ir.operands(op).len() == 2).and_then(|length| ir.as_ap_int(length));
    let fixed = fixed.map(|length| length.to_u64().unwrap_or(u64::MAX));
    move |x| fixed.map_or_else(|| byte_count(&x[2]), Ok)
}

/// What [`combine`] calls an atomic update.
fn combining_kind(update: &str) -> Option<&'static str> {
    Some(match update {
        "xchg" => "assign",
        "add" => "addi",
        "sub" => "subi",
        "_and" => "andi",
        "_or" => "ori",
        "_xor" => "xori",
        "max" => "maxs",
        "min" => "mins",
        "umax" => "maxu",
        "umin" => "minu",
        "fadd" => "addf",
        "fsub" => "subf",
        "fmax" => "maxnumf",
        "fmin" => "minnumf",
        "fmaximum" => "maximumf",
        "fminimum" => "minimumf",
        _ => return None,
    })
}

fn element_pointer(ir: &Ir, op: Op) -> Option<Action> {
    let mut ty = ir.as_type(ir.attr(op, "elem_type")?)?;
    // What the constant indices add up to, and the size that each operand after the base steps by.
    let (mut offset, mut strides) = (0i64, Dims::new());
    for (position, index) in llvm::gep_indices(ir, op).into_iter().enumerate() {
        if let (GepIndex::Constant(member), true) = (index, position > 0 && types::is_struct(ir, ty)) {
            offset = offset.wrapping_add(types::member_offsets(ir, ty)?[member as usize] as i64);
            ty = types::member_type(ir, ty, member as u64)?;
            continue;
        }
        if position > 0 {
            ty = types::as_array(ir, ty).map_or(ir.element_type(ty), |(_, element)| element);
        }
        let stride = size_of(ir, ty)? as i64;
        match index {
            GepIndex::Constant(count) => offset = offset.wrapping_add(count.wrapping_mul(stride)),
            GepIndex::Operand(_) => strides.push(stride),
        }
    }
    Some(elementwise(move |x| {
        let steps = x[1..].iter().zip(&strides).map(|(index, stride)| index.signed().wrapping_mul(*stride));
        Ok(Datum::index(steps.fold(x[0].signed().wrapping_add(offset), i64::wrapping_add)))
    }))
}

pub fn copy(run: &mut Interpreter, to: &Datum, from: &Datum, count: u64, may_overlap: bool) -> Outcome {
    if count == 0 {
        return Ok(());
    }
    let (source, start) = run.follow(from)?;
    let bytes = source.read_bytes(start, count, <[Datum]>::to_vec)?;
    run.reserve(&[count as i64])?;
    let (target, address) = run.follow(to)?;
    if !may_overlap && (1..count).contains(&address.abs_diff(start)) {
        return Err(Fault::undefined(&UNDEFINED, "copies between bytes that overlap"));
    }
    target.write_bytes(address, count, |target| target.clone_from_slice(&bytes))
}

pub fn fill(run: &mut Interpreter, to: &Datum, value: &Datum, count: u64) -> Outcome {
    if count == 0 {
        return Ok(());
    }
    let byte = if value.is_undefined() { value.clone() } else { Datum::wrapped(8, value.bits()) };
    let (target, address) = run.follow(to)?;
    target.write_bytes(address, count, |target| target.fill(byte))?;
    run.spend(count / 4)
}
