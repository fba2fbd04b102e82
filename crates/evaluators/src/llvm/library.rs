//! The functions without a body that lowered programs call: those of the C library, and the runner's.

use irlab_dialects_llvm::llvm;
use irlab_interpreter::rules::BAD_FREE;
use irlab_interpreter::*;
use irlab_ir::*;

use super::bytes::offset_by;
use super::memory::{byte_count, copy, fill};
use super::{descriptors, number_of, printf};
use crate::runner::{self, number_text};
use crate::scalar::integers::bitcast;

pub fn call(run: &mut Interpreter, function: Op, arguments: &[Datum]) -> Outcome<Data> {
    let (ir, call) = (run.ir, run.op);
    let name = ir.attr_str(function, "sym_name").unwrap_or_default();
    let name = name.strip_prefix("_mlir_ciface_").unwrap_or(name);
    let name = name.strip_prefix("_mlir_memref_to_llvm_").unwrap_or(name);
    let takes_numbers = llvm::call_arguments(ir, call).iter().all(|&it| !ir.is_vector(ir.type_of(it)));
    let result = if takes_numbers { of_c(run, name, arguments)? } else { None };
    let Some(result) = result else { return runner::call(run, function, arguments) };
    // A program may declare such a function to return any integer, or nothing.
    match *ir.result_types(call) {
        [] => Ok(Data::new()),
        [ty] if let (Some(Number::Int { width, .. }), false) = (number_of(ir, ty), ir.is_vector(ty)) => {
            Ok(smallvec![ApInt::from_i64(width, result).into()])
        }
        _ => Err(Fault::unsupported(format!("`@{name}` is declared with a result that it does not have"))),
    }
}

/// What the function returns, or 0 if nothing. Nothing at all if it is none of these.
fn of_c(run: &mut Interpreter, name: &str, arguments: &[Datum]) -> Outcome<Option<i64>> {
    let print = |run: &mut Interpreter, text: &str| run.print(text).map(|()| text.len() as i64);
    Ok(Some(match (name, arguments) {
        ("malloc" | "alloc" | "mlirAlloc", [size]) | ("aligned_alloc" | "mlirAlignedAlloc", [_, size]) => {
            run.allocate_bytes(byte_count(size)?, Storage::Heap)?.address
        }
        ("calloc", [count, size]) => {
            let buffer = run.allocate_bytes(byte_count(count)?.saturating_mul(byte_count(size)?), Storage::Heap)?;
            buffer.initialize(|bytes| bytes.fill(Datum::Int(8, 0)));
            buffer.address
        }
        ("realloc", [old, size]) => reallocate(run, old, byte_count(size)?)?,
        ("free" | "mlirFree" | "mlirAlignedFree", [pointer]) => free(run, pointer).map(|()| 0)?,
        ("memcpy" | "memmove", [to, from, size]) => {
            copy(run, to, from, byte_count(size)?, name == "memmove").map(|()| to.signed())?
        }
        ("memset", [to, value, size]) => fill(run, to, value, byte_count(size)?).map(|()| to.signed())?,
        ("strlen", [pointer]) => string_at(run, pointer)?.len() as i64,
        ("abort", []) => return Err(Fault::failed_assertion("the program aborts")),
        ("putchar", [code]) => {
            let code = code.defined("prints")?.bits() as u8;
            print(run, &String::from_utf8_lossy(&[code])).map(|_| code.into())?
        }
        ("puts" | "printString", [pointer]) => {
            let text = String::from_utf8_lossy(&string_at(run, pointer)?).into_owned();
            print(run, &if name == "puts" { text + "\n" } else { text })?
        }
        ("printf", [format, rest @ ..]) => {
            let text = printf::format(run, format, rest)?;
            print(run, &text)?
        }
        // The runner takes these as their bits.
        ("printF16" | "printBF16", [bits @ Datum::Int(16, _)]) => {
            let format = if name == "printF16" { FloatFormat::F16 } else { FloatFormat::BF16 };
            print(run, &number_text(&bitcast(bits, Number::Float(format)))?)?
        }
        ("memrefCopy", [size, from, to]) => descriptors::copy_elements(run, size, from, to).map(|()| 0)?,
        _ if descriptors::print(run, name, arguments)? => 0,
        _ => return Ok(None),
    }))
}

fn free(run: &mut Interpreter, pointer: &Datum) -> Outcome {
    if pointer.defined("frees")?.bits() == 0 {
        return Ok(());
    }
    match run.follow(pointer) {
        Ok((buffer, address)) if buffer.address == address => run.free(&buffer.clone()),
        _ => Err(Fault::undefined(&BAD_FREE, "frees an address at which no live buffer starts")),
    }
}

fn reallocate(run: &mut Interpreter, old: &Datum, size: u64) -> Outcome<i64> {
    let new = run.allocate_bytes(size, Storage::Heap)?.address;
    if old.defined("frees")?.bits() != 0 {
        let kept = run.follow(old)?.0.size().min(size);
        copy(run, &Datum::index(new), old, kept, false)?;
        free(run, old)?;
    }
    Ok(new)
}

/// The bytes up to the first zero.
pub fn string_at(run: &mut Interpreter, pointer: &Datum) -> Outcome<Vec<u8>> {
    let mut text = Vec::new();
    loop {
        run.spend(1)?;
        let (buffer, address) = run.follow(&offset_by(pointer, text.len() as i64))?;
        match buffer.read_bytes(address, 1, |bytes| bytes[0].clone())?.defined("reads a string with")?.bits() {
            0 => return Ok(text),
            byte => text.push(byte as u8),
        }
    }
}
