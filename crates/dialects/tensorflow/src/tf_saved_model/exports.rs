//! Keeps the signature of an exported function valid when its variables are promoted.

use irlab_ir::*;

use super::{BOUND_INPUT, EXPORTED_NAMES, INDEX_PATH};
use crate::tf::passes::functions::{Interface, set_entry};
use crate::tf::passes::promote::RESOURCE_NAME;

/// The model no longer binds anything to the function. Its caller passes each variable and asset under its name, and gets
/// a written variable back under the same.
pub fn pass_variables_by_name(ir: &Ir, function: Op, interface: &mut Interface) {
    if !ir.has_attr(function, EXPORTED_NAMES) {
        return;
    }
    let path_to = |name: Attr| ir.array_attr(&[name]);
    for attrs in &mut interface.arguments {
        let global = entry(ir, attrs, BOUND_INPUT).and_then(|global| ir.as_flat_symbol(global));
        let Some(name) = global.map(Name::attr).or_else(|| entry(ir, attrs, RESOURCE_NAME)) else { continue };
        attrs.retain(|entry| ir.name_str(entry.name) != BOUND_INPUT);
        set_entry(ir, attrs, INDEX_PATH, path_to(name));
        let written = entry(ir, attrs, "tf.aliasing_output").and_then(|result| ir.as_int(result));
        if let Some((_, attrs)) = written.and_then(|result| interface.results.get_mut(result as usize)) {
            set_entry(ir, attrs, INDEX_PATH, path_to(name));
        }
    }
    for (_, attrs) in &mut interface.results {
        if let Some(name) = entry(ir, attrs, RESOURCE_NAME) {
            set_entry(ir, attrs, INDEX_PATH, path_to(name));
        }
    }
}

/// The attributes of an [`Interface`] are in no order.
fn entry(cx: &Context, attrs: &[NamedAttr], name: &str) -> Option<Attr> {
    attrs.iter().find(|entry| cx.name_str(entry.name) == name).map(|entry| entry.value)
}
