//! The functions that `mlir-runner` links in: those of its two libraries of utilities, and of libm.

use irlab_dialects_core::math::fold::{approximate, exactly};
use irlab_interpreter::*;
use irlab_ir::*;
use irlab_verify::function_signature;

use crate::memory::memref::copy;

pub fn call(run: &mut Interpreter, function: Op, arguments: &[Datum]) -> Outcome<Data> {
    let ir = run.ir;
    let full_name = ir.attr_str(function, "sym_name").unwrap_or_default();
    let name = full_name.strip_prefix("_mlir_ciface_").unwrap_or(full_name);
    let unknown = || Fault::unsupported(format!("`@{full_name}` has no body"));
    let signature = function_signature(ir, function).ok_or_else(unknown)?;
    match (&*signature.inputs, &*signature.results) {
        (inputs, []) if let Some(text) = printed(run, name, inputs, arguments)? => run.print(&text)?,
        ([from, to], []) if name == "memrefCopy" && ir.element_type(*from) == ir.element_type(*to) => {
            copy(run, arguments[0].memref()?, arguments[1].memref()?)?;
        }
        (inputs @ [_, ..], [result @ (Type::F32 | Type::F64)]) if inputs.iter().all(|ty| ty == result) => {
            if let Some(undefined) = arguments.iter().find(|argument| argument.is_undefined()) {
                return Ok(smallvec![undefined.clone()]);
            }
            let name = if *result == Type::F32 { name.strip_suffix('f').ok_or_else(unknown)? } else { name };
            return Ok(smallvec![of_libm(name, arguments).ok_or_else(unknown)?.into()]);
        }
        // Only reading the clock moves it, so that every run prints the same.
        ([], [Type::F64]) if name == "rtclock" => {
            run.clock_reads += 1;
            return Ok(smallvec![Datum::rounded(FloatFormat::F64, f64::from(run.clock_reads) / 1000.0)]);
        }
        // The real one writes to standard error.
        ([Type::F64], []) if name == "printFlops" => {}
        _ => return Err(unknown()),
    }
    Ok(Data::new())
}

fn of_libm(name: &str, x: &[Datum]) -> Option<Float> {
    let first = x[0].float();
    let binary =
        |function: fn(f64, f64) -> f64| Some(Float::from_f64(first.format, function(x[0].to_f64(), x[1].to_f64())));
    match (name, x.len()) {
        ("fabs", 1) => exactly("absf", &[first]),
        ("ceil" | "floor" | "roundeven", 1) => exactly(name, &[first]),
        (_, 1) => approximate(name, first),
        ("pow", 2) => binary(libm::pow),
        ("atan2", 2) => binary(libm::atan2),
        ("fmod", 2) => binary(libm::fmod),
        ("fmax", 2) => binary(libm::fmax),
        ("fmin", 2) => binary(libm::fmin),
        ("copysign", 2) => binary(libm::copysign),
        _ => None,
    }
}

/// Nothing if the function is not one that prints.
fn printed(run: &mut Interpreter, name: &str, types: &[Type], arguments: &[Datum]) -> Outcome<Option<String>> {
    let text = match (name, arguments) {
        ("printNewline", []) => "\n".into(),
        ("printOpen", []) => "( ".into(),
        ("printClose", []) => " )".into(),
        ("printComma", []) => ", ".into(),
        ("printU64", [number]) if types == [Type::I64] => number.defined("prints")?.bits().to_string(),
        ("printI64" | "printF32" | "printF64" | "printF16" | "printBF16", [number]) if !run.ir.is_shaped(types[0]) => {
            number_text(number)?
        }
        (_, [array]) if name.starts_with("printMemref") && run.ir.is_shaped(types[0]) => {
            array_text(run, name, array, run.ir.shape(types[0]).is_some())?
        }
        _ => return Ok(None),
    };
    Ok(Some(text))
}

/// What the function of this name prints for a memref or a tensor. It flushes the output if it prints the elements.
pub fn array_text(run: &mut Interpreter, name: &str, array: &Datum, is_ranked: bool) -> Outcome<String> {
    let (heading, description) = (if is_ranked { "Memref" } else { "Unranked Memref" }, describe(array));
    if name.starts_with("printMemrefShape") {
        return Ok(format!("{heading} {description}\n"));
    }
    run.reserve(array.shape())?;
    let contents = if let Datum::MemRef(memref) = array { memref.contents()? } else { array.clone() };
    let mut text = format!("{heading} {description} data = \n");
    let shape = if array.shape().is_empty() { &[1] } else { array.shape() };
    write_rows(&mut text, shape, shape.len(), contents.elements())?;
    text.push('\n');
    run.flushed = run.printed.len() + text.len();
    Ok(text)
}

fn describe(array: &Datum) -> String {
    let sizes = array.shape();
    let (address, offset, strides) = match array {
        Datum::MemRef(memref) => (memref.buffer.address, memref.offset, memref.strides.clone()),
        _ => (0, 0, row_major_strides(sizes)),
    };
    format!("base@ = {address:#x} rank = {} offset = {offset} sizes = {sizes:?} strides = {strides:?}", sizes.len())
}

fn write_rows(text: &mut String, shape: &[i64], rank: usize, elements: &[Datum]) -> Outcome {
    let [size, inner @ ..] = shape else {
        *text += &number_text(&elements[0])?;
        return Ok(());
    };
    text.push('[');
    for (position, row) in elements.chunks((elements.len() / (*size).max(1) as usize).max(1)).enumerate() {
        if position > 0 {
            *text += if inner.is_empty() { ", " } else { ", \n" };
            *text += &" ".repeat(rank - inner.len());
        }
        write_rows(text, inner, rank, row)?;
    }
    text.push(']');
    Ok(())
}

pub fn number_text(number: &Datum) -> Outcome<String> {
    Ok(match number.defined("prints")? {
        Datum::Complex(parts) => format!("({},{})", number_text(&parts[0])?, number_text(&parts[1])?),
        Datum::Float(..) | Datum::WideFloat(_) => shortest(number.to_f64(), 6),
        _ => number.int().signed().to_string(),
    })
}

/// As C's `%g`, with at most so many digits.
pub fn shortest(value: f64, most: usize) -> String {
    if !value.is_finite() {
        let sign = if value.is_sign_negative() { "-" } else { "" };
        return format!("{sign}{}", if value.is_nan() { "nan" } else { "inf" });
    }
    let trimmed = |digits: &str| match digits.contains('.') {
        true => digits.trim_end_matches('0').trim_end_matches('.').to_string(),
        false => digits.to_string(),
    };
    let scientific = format!("{value:.*e}", most - 1);
    let (digits, exponent) = scientific.split_once('e').expect("it has an exponent");
    match exponent.parse::<i32>().expect("the exponent is a number") {
        exponent if (-4..most as i32).contains(&exponent) => {
            trimmed(&format!("{value:.*}", (most as i32 - 1 - exponent) as usize))
        }
        exponent => format!("{}e{exponent:+03}", trimmed(digits)),
    }
}
