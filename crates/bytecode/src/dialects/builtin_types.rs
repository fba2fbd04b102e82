use irlab_ir::FloatFormat;

use super::Decoded;
use crate::entries::{Entry, Fields, Kind, Sort};
use crate::error::Result;
use crate::spelling::{Number, dimension, joined};

const FLOATS: [&str; 6] = ["bf16", "f16", "f32", "f64", "f80", "f128"];
/// MLIR 22 stores these as text. Later versions, such as JAX's, have codes for them.
const SMALL_FLOATS: [&str; 12] = [
    "tf32",
    "f8E5M2",
    "f8E4M3",
    "f8E4M3FN",
    "f8E5M2FNUZ",
    "f8E4M3FNUZ",
    "f8E4M3B11FNUZ",
    "f8E3M4",
    "f4E2M1FN",
    "f6E2M3FN",
    "f6E3M2FN",
    "f8E8M0FNU",
];

pub fn ty<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    Ok(Some(match f.number()? {
        0 => integer(f)?,
        1 => Entry::new("index", Kind::Number(Number::Integer { width: 64, is_signed: true })),
        2 => Entry::plain(format!("({}) -> ({})", joined(f.each(Fields::ty)?), joined(f.each(Fields::ty)?))),
        code @ 3..=8 => float(FLOATS[code as usize - 3]),
        9 => Entry::plain(format!("complex<{}>", f.ty()?)),
        code @ (10 | 11) => {
            let space = attr_if(f, code == 11)?;
            let (start, kind) = shaped(f, &[])?;
            Entry::new(format!("memref<{start}, {}{space}>", f.attr()?), kind)
        }
        12 => Entry::plain("none"),
        code @ (13 | 14) => {
            let encoding = attr_if(f, code == 14)?;
            let (start, kind) = shaped(f, &[])?;
            Entry::new(format!("tensor<{start}{encoding}>"), kind)
        }
        15 => Entry::plain(format!("tuple<{}>", joined(f.each(Fields::ty)?))),
        code @ (16 | 17) => {
            let space = attr_if(f, code == 17)?;
            Entry::plain(format!("memref<*x{}{space}>", f.ty()?))
        }
        18 => Entry::plain(format!("tensor<*x{}>", f.ty()?)),
        code @ (19 | 20) => {
            let scalable = if code == 20 { f.each(|f| f.bool())? } else { Vec::new() };
            let (start, kind) = shaped(f, &scalable)?;
            Entry::new(format!("vector<{start}>"), kind)
        }
        code @ 21..=32 => float(SMALL_FLOATS[code as usize - 21]),
        _ => return Ok(None),
    }))
}

fn float<'b>(name: &str) -> Entry<'b> {
    Entry::new(name, FloatFormat::named(name).map_or(Kind::Other, |format| Kind::Number(Number::Float(format))))
}

fn integer<'b>(f: &mut Fields) -> Result<Entry<'b>> {
    let packed = f.number()?;
    let prefix = *f.pick(&["i", "si", "ui"], packed & 3)?;
    let width = u32::try_from(packed >> 2).map_err(|_| f.damaged("an integer type is too wide"))?;
    let is_signed = prefix == "si" || prefix == "i" && width > 1;
    Ok(Entry::new(format!("{prefix}{width}"), Kind::Number(Number::Integer { width, is_signed })))
}

/// With a comma before it.
fn attr_if(f: &mut Fields, is_present: bool) -> Result<String> {
    Ok(if is_present { format!(", {}", f.attr()?) } else { String::new() })
}

/// A shape and an element type, as `2x?xf32`.
fn shaped<'b>(f: &mut Fields, scalable: &[bool]) -> Result<(String, Kind<'b>)> {
    let (shape, element) = (f.signed_list()?, f.next(Sort::Type)?);
    let mut text = String::new();
    for (index, &size) in shape.iter().enumerate() {
        let size = dimension(size);
        text += &if scalable.get(index) == Some(&true) { format!("[{size}]x") } else { format!("{size}x") };
    }
    Ok((text + &element.text, Kind::Shaped { shape, element: element.number() }))
}
