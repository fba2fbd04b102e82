use super::{Decoded, elements};
use crate::cursor::Cursor;
use crate::entries::{Entry, Fields, Kind, Sort, distinct_number};
use crate::error::Result;
use crate::spelling::joined;

pub fn attr<'b>(index: usize, f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    Ok(Some(match f.number()? {
        0 => Entry::plain(format!("[{}]", joined(f.each(Fields::attr)?))),
        1 => {
            let text = format!("{{{}}}", joined(f.each(|f| Ok(format!("{} = {}", f.word('"')?, f.attr()?)))?));
            Entry::new(text.clone(), Kind::Spelt(text))
        }
        2 => Entry::new(f.string()?, Kind::Word),
        3 => Entry::plain(format!("{} : {}", f.string()?, f.ty()?)),
        4 => Entry::new(format!("@{}", f.word('"')?), Kind::Word),
        5 => {
            let root = format!("@{}", f.word('"')?);
            let nested = f.each(|f| f.word('@'))?;
            Entry::new(nested.into_iter().fold(root, |path, name| path + "::" + name), Kind::Word)
        }
        6 => Entry::plain(f.ty()?),
        7 => Entry::plain("unit"),
        8 | 9 => constant(f)?,
        10 => location(format!("callsite({} at {})", f.location()?, f.location()?)),
        11 => position(f.word('"')?, f.number()?, f.number()?),
        code @ (12 | 13) => {
            let parts = joined(f.each(Fields::location)?);
            let metadata = if code == 13 { format!("<{}>", f.attr()?) } else { String::new() };
            location(format!("fused{metadata}[{parts}]"))
        }
        14 => location(format!("{}({})", f.word('"')?, f.location()?)),
        15 => location("unknown".into()),
        16 => {
            let ty = f.ty()?;
            Entry::plain(format!("dense_resource<{}> : {ty}", f.resource_key()?))
        }
        17 => elements::array(f)?,
        18 => elements::dense(f)?,
        19 => elements::strings(f)?,
        20 => elements::sparse(f)?,
        21 => Entry::plain(format!("distinct[{}]<{}>", distinct_number(index, 0), f.attr()?)),
        22 => location(range(f)?),
        _ => return Ok(None),
    }))
}

fn constant<'b>(f: &mut Fields) -> Result<Entry<'b>> {
    let ty = f.next(Sort::Type)?;
    let number = ty.number().ok_or_else(|| f.damaged("a number has a type that is not numeric"))?;
    Ok(Entry::plain(match (number.literal(&f.constant(number)?).as_str(), ty.text.as_str()) {
        ("0", "i1") => "false".into(),
        ("1", "i1") => "true".into(),
        (literal, ty) => format!("{literal} : {ty}"),
    }))
}

fn location<'b>(text: String) -> Entry<'b> {
    Entry::new(format!("loc({text})"), Kind::Location)
}

/// Nearly every op has one of its own, so this takes the quickest way.
fn position<'b>(file: &str, line: u64, column: u64) -> Entry<'b> {
    let [mut line_digits, mut column_digits] = [itoa::Buffer::new(); 2];
    let parts = ["loc(", file, ":", line_digits.format(line), ":", column_digits.format(column), ")"];
    Entry::new(parts.concat(), Kind::Location)
}

fn range(f: &mut Fields) -> Result<String> {
    let file = f.word('"')?;
    Ok(match f.list(Cursor::number)?[..] {
        [] => format!("{file}:0:0"),
        [line] => format!("{file}:{line}:0"),
        [line, column] => format!("{file}:{line}:{column}"),
        [line, column, end_column] => format!("{file}:{line}:{column} to :{end_column}"),
        [line, column, end_line, end_column] => format!("{file}:{line}:{column} to {end_line}:{end_column}"),
        _ => return Err(f.damaged("a location has too many numbers")),
    })
}
