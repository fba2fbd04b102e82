use irlab_ir::unpack_float;

use super::Decoded;
use super::elements::{in_brackets, unpacked};
use crate::entries::{Entry, Fields, Sort};
use crate::error::Result;
use crate::spelling::{Number, double, joined};

pub fn ty<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    Ok(Some(Entry::plain(match f.number()? {
        1 => format!("!quant.any<{}{}>", storage(f)?, range(f)?),
        2 => {
            let (storage, expressed) = (storage(f)?, f.ty()?);
            format!("!quant.any<{storage}{}:{expressed}>", range(f)?)
        }
        3 => format!("!quant.calibrated<{}<{}:{}>>", f.ty()?, double(f.double()?), double(f.double()?)),
        4 => {
            let (storage, expressed, scale, zero_point) = (storage(f)?, f.ty()?, double(f.double()?), f.signed()?);
            format!("!quant.uniform<{storage}{}:{expressed}, {scale}:{zero_point}>", range(f)?)
        }
        5 => {
            let (storage, expressed, axis, range) = (storage(f)?, f.ty()?, f.number()?, range(f)?);
            let (scales, zero_points) = (f.each(|f| f.double().map(double))?, f.signed_list()?);
            let scales = joined(pairs(f, &scales, &zero_points)?);
            format!("!quant.uniform<{storage}{range}:{expressed}:{axis}, {{{scales}}}>")
        }
        6 => by_blocks(f)?,
        _ => return Ok(None),
    })))
}

/// Such as `u8`.
fn storage(f: &mut Fields) -> Result<String> {
    let (is_signed, ty) = (f.number()? & 1 == 1, f.next(Sort::Type)?);
    Ok(match ty.number() {
        Some(Number::Integer { width, .. }) if ty.text.starts_with('i') && !is_signed => format!("u{width}"),
        _ => ty.text.clone(),
    })
}

fn range(f: &mut Fields) -> Result<String> {
    Ok(format!("<{}:{}>", f.signed()?, f.signed()?))
}

fn pairs(f: &Fields, lefts: &[impl ToString], rights: &[impl ToString]) -> Result<Vec<String>> {
    if lefts.len() != rights.len() {
        return Err(f.damaged("the lists of a quantized type differ in length"));
    }
    Ok(lefts.iter().zip(rights).map(|(left, right)| format!("{}:{}", left.to_string(), right.to_string())).collect())
}

fn by_blocks(f: &mut Fields) -> Result<String> {
    let (storage, expressed, range) = (storage(f)?, f.ty()?, range(f)?);
    let (axes, sizes) = (f.signed_list()?, f.signed_list()?);
    let blocks = joined(pairs(f, &axes, &sizes)?);
    let (scales, zero_points) = (f.next(Sort::Attr)?, f.next(Sort::Attr)?);
    let (shape, scales) = unpacked(f, scales, |number, bytes| match number {
        Number::Float(format) => double(unpack_float(format, bytes).to_f64()),
        Number::Integer { .. } => number.literal(bytes),
    })?;
    let (_, zero_points) = unpacked(f, zero_points, Number::literal)?;
    let scales = in_brackets(f, shape, pairs(f, &scales, &zero_points)?, ['{', '}'])?;
    Ok(format!("!quant.uniform<{storage}{range}:{expressed}:{{{blocks}}}, {scales}>"))
}
