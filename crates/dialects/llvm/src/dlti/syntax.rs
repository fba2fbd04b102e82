//! Lists of entries, such as `<"dlti.endianness" = "little", i64 = dense<64> : vector<2xi64>>`.

use irlab_ir::*;
use irlab_syntax::{Delimiter, Parser};

use crate::dlti;

rule! {
    /// These attributes are tables in which passes look up a key, so each key is there once and is not empty. A system
    /// lists devices by their names, and a device lists its properties by theirs.
    ENTRIES = "dlti.entries", "Each key of a table has one value",
    bad: r#"module attributes {dlti.map = #dlti.map<"cores" = 4, "cores" = 8>} {}"#,
    good: r#"module attributes {dlti.map = #dlti.map<"cores" = 4, "threads" = 8>} {}"#,
}

/// The key and the value of each entry of a list.
pub fn entries(cx: &Context, list: Attr) -> impl Iterator<Item = (Attr, Attr)> {
    let entries = cx.as_array(list).unwrap_or_default().iter();
    entries.filter_map(|&entry| cx.attr_params(entry, dlti::DL_ENTRY_ATTR)).map(|entry| (entry[0], entry[1]))
}

fn optional_key(p: &mut Parser, allows_types: bool) -> Result<Option<Attr>> {
    let ty = if allows_types { p.optional_type()? } else { None };
    Ok(ty.map(|ty| p.cx.type_attr(ty)).or_else(|| p.optional_string().map(|key| p.cx.string_attr(key))))
}

pub fn parse_entry(p: &mut Parser) -> Result<Vec<Attr>> {
    p.expect("<")?;
    let key = optional_key(p, true)?.ok_or_else(|| p.fail(p.here(), "expected a type or a quoted string"))?;
    p.expect(",")?;
    let value = p.attr()?;
    p.expect(">")?;
    Ok(vec![key, value])
}

pub fn print_entry(p: &mut AttrPrinter, params: &[Attr]) {
    p.enclosed("<", params.iter().copied(), ">", AttrPrinter::attr);
}

/// `key = value`, or a whole `#dlti.dl_entry`.
fn parse_listed_entry(p: &mut Parser, allows_types: bool) -> Result<Attr> {
    if let Some(key) = optional_key(p, allows_types)? {
        p.expect("=")?;
        return Ok(p.cx.custom_attr(dlti::DL_ENTRY_ATTR, &[key, p.attr()?]));
    }
    let (start, entry) = (p.here(), p.attr()?);
    match p.cx.attr_params(entry, dlti::DL_ENTRY_ATTR) {
        Some(_) => Ok(entry),
        None => Err(p.fail(p.since(start), "invalid kind of attribute specified")),
    }
}

/// `fault` says what is wrong with an entry, given whether its key is a repeat.
fn parse_list(p: &mut Parser, is_map: bool, fault: &dyn Fn(Attr, Attr, bool) -> Option<String>) -> Result<Vec<Attr>> {
    let start = p.mnemonic_span();
    let read = p.collect(Delimiter::Angles, "", |p| parse_listed_entry(p, is_map))?;
    let (list, mut keys) = (p.cx.array_attr(&read), HashSet::new());
    let complaint = match read[..] {
        [] if !is_map => Some("no DLTI entries provided".into()),
        _ => entries(p.cx, list).find_map(|(key, value)| fault(key, value, !keys.insert(key))),
    };
    complaint.map_or(Ok(vec![list]), |complaint| Err(p.fail_under(&ENTRIES, p.since(start), complaint)))
}

fn key_fault(cx: &Context, key: Attr, is_repeat: bool) -> Option<String> {
    if cx.as_str(key) == Some("") {
        return Some("empty string as DLTI key is not allowed".into());
    }
    is_repeat.then(|| format!("repeated DLTI key: {}", cx.show(key)))
}

pub fn parse_map(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    parse_list(p, true, &|key, _, is_repeat| key_fault(cx, key, is_repeat))
}

pub fn parse_device(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    parse_list(p, false, &|key, _, is_repeat| match cx.as_type(key) {
        Some(_) => Some("type as DLTI key is not allowed".into()),
        None => key_fault(cx, key, is_repeat),
    })
}

pub fn parse_system(p: &mut Parser) -> Result<Vec<Attr>> {
    let cx = p.cx;
    parse_list(p, false, &|key, value, is_repeat| {
        if cx.as_type(key).is_some() {
            Some("non-string key of DLTI system spec".into())
        } else if cx.attr_params(value, dlti::TARGET_DEVICE_SPEC_ATTR).is_none() {
            Some(format!("value associated with key {} is not a DLTI device spec", cx.show(key)))
        } else {
            is_repeat.then(|| format!("repeated device ID in dlti.target_system_spec: {}", cx.show(key)))
        }
    })
}

pub fn print_entries(p: &mut AttrPrinter, params: &[Attr]) {
    p.enclosed("<", entries(p.cx, params[0]), ">", |p, (key, value)| {
        p.attr(key);
        p.text(" = ");
        p.attr(value);
    });
}
