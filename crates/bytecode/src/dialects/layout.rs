//! Attributes whose text is a list of `label = value`, and whose encoding is those values in order.

use irlab_dialects_llvm::llvm::dwarf::Family;

use crate::entries::{Entry, Fields};
use crate::error::Result;
use crate::spelling::{double, joined};

#[derive(Clone, Copy)]
pub enum Field {
    Attr,
    OptionalAttr,
    /// After a byte that says whether it is there.
    AttrIfSet,
    /// Written without brackets.
    OptionalAttrs,
    /// Written in brackets.
    Attrs,
    Type,
    Bool,
    Unsigned,
    OptionalUnsigned,
    Signed,
    SignedList,
    Double,
    Text,
    /// A case of the enum that has this name.
    Case(&'static str),
    /// A constant of DWARF, or 0 for none.
    Dwarf(&'static Family),
}

pub type Layout = &'static [(&'static str, Field)];

/// `start` is the text up to the first label.
pub fn read<'b>(f: &mut Fields, start: &str, layout: Layout) -> Result<Entry<'b>> {
    let mut written = Vec::new();
    for &(label, field) in layout {
        if let Some(value) = value(f, field)?.filter(|value| !value.is_empty()) {
            f.spend(label.len())?;
            written.push(format!("{label} = {value}"));
        }
    }
    Ok(Entry::plain(format!("{start}{}>", joined(written))))
}

fn value(f: &mut Fields, field: Field) -> Result<Option<String>> {
    Ok(Some(match field {
        Field::Attr => f.attr()?.into(),
        Field::OptionalAttr => return Ok(f.optional_attr()?.map(String::from)),
        Field::AttrIfSet if f.bool()? => f.attr()?.into(),
        Field::AttrIfSet => return Ok(None),
        Field::OptionalAttrs => joined(optional_list(f, Fields::optional_attr)?.into_iter().flatten()),
        Field::Attrs => format!("[{}]", joined(f.each(Fields::attr)?)),
        Field::Type => f.ty()?.into(),
        Field::Bool => f.bool()?.to_string(),
        Field::Unsigned => f.number()?.to_string(),
        Field::OptionalUnsigned => return Ok(f.optional_number()?.map(|number| number.to_string())),
        Field::Signed => f.signed()?.to_string(),
        Field::SignedList => format!("[{}]", joined(f.signed_list()?)),
        Field::Double => double(f.double()?),
        Field::Text => f.string()?,
        Field::Case(name) => case(f, name)?,
        Field::Dwarf(family) => match f.number()? {
            0 => return Ok(None),
            number => dwarf_name(f, family, number)?,
        },
    }))
}

pub fn optional_list<'a, 'b, T>(
    f: &mut Fields<'a, 'b>,
    field: impl FnMut(&mut Fields<'a, 'b>) -> Result<T>,
) -> Result<Vec<T>> {
    if f.bool()? { f.each(field) } else { Ok(Vec::new()) }
}

pub fn dwarf_name(f: &Fields, family: &Family, number: u64) -> Result<String> {
    family.name_of(number).ok_or_else(|| f.damaged("a constant of DWARF is unknown"))
}

/// Empty for a set of no flags that has no name.
pub fn case(f: &mut Fields, enum_name: &str) -> Result<String> {
    let (cx, value) = (f.cx(), f.number()?);
    let schema = cx.enum_named(enum_name).map(|id| cx.enum_schema(id)).filter(|schema| schema.has_value(value));
    let mut text = String::new();
    schema.ok_or_else(|| f.damaged("a number is no case of its enum"))?.write(value, &mut text);
    Ok(if text.contains('|') { format!("\"{text}\"") } else { text })
}
