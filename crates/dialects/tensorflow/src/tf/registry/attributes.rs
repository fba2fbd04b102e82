//! Compares an op's attributes with the registry's.

use irlab_ir::*;

use super::Fit;
use super::definition::{Attribute, Definition};
use crate::tf_type::{FUNC_ATTR, is_elements, is_shape, runtime_name, spelling_of};

pub fn check(ir: &Ir, op: Op, definition: &Definition) -> Fit {
    for entry in ir.all_attrs(op) {
        let name = ir.name_str(entry.name);
        let is_for_any_op = name.starts_with('_') || name.contains('.') || matches!(name, "device" | "name");
        match definition.attribute(name) {
            Some(attribute) => check_value(ir, attribute, entry.value)?,
            None if is_for_any_op => {}
            None => return Err(format!("has no attribute '{name}'")),
        }
    }
    for &Attribute { name, has_default, .. } in &definition.attributes {
        if !has_default && !definition.derives(name) && !ir.has_attr(op, name) {
            return Err(format!("requires attribute '{name}'"));
        }
    }
    Ok(())
}

fn check_value(cx: &Context, attribute: &Attribute, value: Attr) -> Fit {
    let Attribute { name, kind, minimum, .. } = *attribute;
    let wrong_kind = || format!("attribute '{name}' must be of kind {kind}, but got {}", cx.show(value));
    let (item_kind, items, size) = match kind.strip_prefix("list(") {
        Some(rest) => {
            let items = cx.as_array(value).ok_or_else(wrong_kind)?;
            (rest.trim_end_matches(')'), items, Some(items.len() as i64))
        }
        None => (kind, std::slice::from_ref(&value), cx.as_int(value)),
    };
    for &item in items {
        if !has_kind(cx, item, item_kind) {
            return Err(wrong_kind());
        }
        let word = if item_kind == "type" { cx.as_type(item).map(|ty| runtime_name(cx, ty)) } else { None };
        if let Some(word) = word.or_else(|| cx.as_str(item).filter(|_| item_kind == "string").map(String::from))
            && !attribute.allows(&word)
        {
            return Err(format!("attribute '{name}' must be {}, but got {}", choices(attribute), cx.show(item)));
        }
    }
    match size.zip(minimum) {
        Some((size, minimum)) if size < minimum => {
            let unit = if kind == "int" { "" } else { " items long" };
            Err(format!("attribute '{name}' must be at least {minimum}{unit}, but is {size}"))
        }
        _ => Ok(()),
    }
}

fn has_kind(cx: &Context, value: Attr, kind: &str) -> bool {
    let is_bool = value == Attr::TRUE || value == Attr::FALSE;
    match kind {
        "string" => matches!(cx.attr_kind(value), AttrKind::String(..)),
        "bool" => is_bool,
        "int" => !is_bool && cx.as_ap_int(value).is_some(),
        "float" => matches!(cx.attr_kind(value), AttrKind::Float(_)),
        "type" => {
            cx.as_type(value).is_some()
                || cx.is_classic() && cx.as_str(value).is_some_and(|text| text.starts_with("tfdtype$"))
        }
        "shape" => is_shape(cx, value),
        "tensor" => is_elements(cx, value),
        _ => cx.as_flat_symbol(value).is_some() || cx.attr_params(value, FUNC_ATTR).is_some(),
    }
}

/// The allowed values, as MLIR writes them.
pub fn choices(attribute: &Attribute) -> String {
    let spell = |&word: &&str| match spelling_of(word) {
        Some(ty) if attribute.kind.contains("type") => ty.into(),
        _ => format!("\"{word}\""),
    };
    attribute.allowed.iter().map(spell).collect::<Vec<String>>().join(" or ")
}
