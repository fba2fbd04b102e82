//! The builtin attributes that hold many numbers or strings.

use irlab_syntax::MAX_NESTING;

use crate::entries::{Entry, Fields, Kind, Sort};
use crate::error::{Error, Result};
use crate::spelling::{Number, element_count, hex, joined, nested};

/// The most text that a byte of packed data becomes, with its comma.
const TEXT_PER_BYTE: usize = 7;

pub fn array<'b>(f: &mut Fields) -> Result<Entry<'b>> {
    let (ty, count, data) = (f.next(Sort::Type)?, f.number()?, f.sized_part()?.rest());
    let number = ty.number().filter(|number| count.checked_mul(number.size() as u64) == Some(data.len() as u64));
    let number = number.ok_or_else(|| f.damaged("an array's data does not fit its type"))?;
    f.spend(data.len().saturating_mul(TEXT_PER_BYTE))?;
    let literal = |bytes: &[u8]| if ty.text == "i1" { (bytes != [0]).to_string() } else { number.literal(bytes) };
    let colon = if data.is_empty() { "" } else { ": " };
    Ok(Entry::plain(format!("array<{}{colon}{}>", ty.text, joined(data.chunks(number.size()).map(literal)))))
}

pub fn dense<'b>(f: &mut Fields<'_, 'b>) -> Result<Entry<'b>> {
    let index = f.number()?;
    let (ty, data) = (f.entry(Sort::Type, index)?, f.sized_part()?.rest());
    // It may be large, so it is not spelt out in an attempt that will be made again.
    if matches!(ty.kind, Kind::Pending) {
        return Ok(Entry::plain(""));
    }
    f.spend(data.len().saturating_mul(2))?;
    let literal = if data.is_empty() { String::new() } else { hex(data) };
    Ok(Entry::new(format!("dense<{literal}> : {}", ty.text), Kind::Dense(index, data)))
}

pub fn strings<'b>(f: &mut Fields) -> Result<Entry<'b>> {
    let ty = f.next(Sort::Type)?;
    let literal = if f.number()? != 0 {
        f.string()?
    } else {
        let misfit = f.damaged("strings do not fit their type");
        let Kind::Shaped { shape, .. } = &ty.kind else { return Err(misfit) };
        let count = f.bounded(element_count(shape).ok_or(misfit)? as u64)?;
        let strings = (0..count).map(|_| f.string()).collect::<Result<_>>()?;
        in_brackets(f, shape, strings, ['[', ']'])?
    };
    Ok(Entry::new(format!("dense<{literal}> : {}", ty.text), Kind::Spelt(literal)))
}

pub fn sparse<'b>(f: &mut Fields) -> Result<Entry<'b>> {
    let (ty, indices, values) = (f.ty()?, f.next(Sort::Attr)?, f.next(Sort::Attr)?);
    let (shape, indices) = unpacked(f, indices, Number::literal)?;
    if indices.is_empty() {
        return Ok(Entry::plain(format!("sparse<> : {ty}")));
    }
    let values = match values.kind {
        Kind::Dense(_, data) => f.spend(data.len().saturating_mul(2)).map(|()| hex(data))?,
        _ => f.spelling_of(values, "")?.into(),
    };
    Ok(Entry::plain(format!("sparse<{}, {values}> : {ty}", in_brackets(f, shape, indices, ['[', ']'])?)))
}

/// The shape of a dense attribute, and the text of each element, even if it is a splat.
pub fn unpacked<'a>(
    f: &mut Fields<'a, '_>,
    dense: &Entry,
    literal: impl Fn(Number, &[u8]) -> String,
) -> Result<(&'a [i64], Vec<String>)> {
    let misfit = f.damaged("dense data does not fit its type");
    let Kind::Dense(ty, data) = dense.kind else { return Err(misfit) };
    let Kind::Shaped { shape, element: Some(number) } = &f.entry(Sort::Type, ty)?.kind else { return Err(misfit) };
    let count = element_count(shape).ok_or(Error::TooLarge)?;
    let size = count.saturating_mul(number.size());
    if data.len() != size && data.len() != number.size() {
        return Err(misfit);
    }
    f.spend(size.saturating_mul(TEXT_PER_BYTE).saturating_add(shape.len()))?;
    Ok((shape, data.chunks(number.size()).cycle().take(count).map(|bytes| literal(*number, bytes)).collect()))
}

/// Each level of the lists copies the text once more.
pub fn in_brackets(f: &Fields, shape: &[i64], items: Vec<String>, brackets: [char; 2]) -> Result<String> {
    if shape.len() > MAX_NESTING as usize {
        return Err(Error::TooDeep);
    }
    f.spend(items.len().saturating_mul(2 * shape.len()))?;
    Ok(nested(shape, items, brackets))
}
