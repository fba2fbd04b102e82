//! Shardy's meshes, shardings and sharding rules. Their parts are attributes too, which have no text of their own.

use super::Decoded;
use crate::entries::{Entry, Fields, Kind, Sort};
use crate::error::Result;
use crate::spelling::joined;

pub fn attr<'b>(f: &mut Fields<'_, 'b>) -> Decoded<'b> {
    let word = |text| Entry::new(text, Kind::Word);
    Ok(Some(match f.number()? {
        0 => Entry::plain(format!("#sdy<manual_axes{{{}}}>", axes(f)?)),
        1 => word(format!("{}={}", f.string()?, f.signed()?)),
        2 => {
            let (axes, devices) = (axes(f)?, joined(f.signed_list()?));
            let devices = if devices.is_empty() { devices } else { format!(", device_ids=[{devices}]") };
            let body = format!("mesh<[{axes}]{devices}>");
            Entry::new(format!("#sdy.{body}"), Kind::Spelt(body))
        }
        3 => word(format!(":({}){}", f.signed()?, f.signed()?)),
        4 => word(f.string()? + f.optional_attr()?.unwrap_or_default()),
        5 => word(dimension(f)?),
        code @ (6 | 15) => {
            let body = sharding(f, if code == 15 { &["replicated", "unreduced"] } else { &["replicated"] })?;
            Entry::new(format!("#sdy.sharding{body}"), Kind::Spelt(body))
        }
        7 => Entry::plain(format!("#sdy.sharding_per_value<[{}]>", joined(f.each(|f| f.spelt("<"))?))),
        8 => word(factors(f)?.concat()),
        9 => word(format!("[{}]", joined(f.each(Fields::attr)?))),
        10 => Entry::plain(sharding_rule(f)?),
        _ => return Ok(None),
    }))
}

fn axes(f: &mut Fields) -> Result<String> {
    f.each(|f| f.word('"')).map(joined)
}

fn dimension(f: &mut Fields) -> Result<String> {
    let mut axes = f.each(|f| f.word('"'))?;
    let is_closed = f.bool()?;
    if !is_closed {
        axes.push("?");
    }
    let priority = f.optional_number()?.map(|priority| format!("p{priority}"));
    Ok(format!("{{{}}}{}", joined(axes), priority.unwrap_or_default()))
}

/// `lists` names the lists of axes that follow the dimensions.
fn sharding(f: &mut Fields, lists: &[&str]) -> Result<String> {
    let mesh = f.next(Sort::Attr)?;
    let mesh = if mesh.text.starts_with('@') { &mesh.text } else { f.spelling_of(mesh, "mesh<")? };
    let mut text = format!("<{mesh}, [{}]", joined(f.each(|f| f.word('{'))?));
    for label in lists {
        let axes = axes(f)?;
        if !axes.is_empty() {
            text += &format!(", {label}={{{axes}}}");
        }
    }
    Ok(text + ">")
}

/// Factors are named from `i` to `z`, and then `z_1` and so on.
fn factor_name(index: i64) -> String {
    const LAST_LETTER: i64 = (b'z' - b'i') as i64;
    if (0..=LAST_LETTER).contains(&index) {
        char::from(b'i' + index as u8).into()
    } else {
        format!("z_{}", index.saturating_sub(LAST_LETTER))
    }
}

fn factors(f: &mut Fields) -> Result<Vec<String>> {
    Ok(f.signed_list()?.into_iter().map(factor_name).collect())
}

fn sharding_rule(f: &mut Fields) -> Result<String> {
    let sizes =
        joined(f.signed_list()?.into_iter().zip(0..).map(|(size, index)| format!("{}={size}", factor_name(index))));
    let (operands, results) = (joined(f.each(|f| f.word('['))?), joined(f.each(|f| f.word('['))?));
    let mut text = format!("#sdy.op_sharding_rule<({operands})->({results})");
    if !sizes.is_empty() {
        text += &format!(" {{{sizes}}}");
    }
    for label in ["reduction", "need_replication", "permutation", "blocked_propagation"] {
        let names = joined(factors(f)?);
        if !names.is_empty() {
            text += &format!(" {label}={{{names}}}");
        }
    }
    Ok(text + if f.bool()? { ", custom>" } else { ">" })
}
