//! The places that hold shardings.

use irlab_ir::*;
use irlab_verify::hooks::{UncheckedAttrs, VerifyAttrSymbolUses};
use irlab_verify::{SymbolTables, function_signature};

use super::sharding::{SHARDING, mesh_of, part};
use super::{SHARDING_ATTR, SHARDING_PER_VALUE_ATTR};
use crate::checker::*;

function_rule! {
    /// The region of a manual computation sees one device's part of each operand, and returns its part of each result.
    /// A part's size is the whole size, divided by the sizes of the manual axes that split that dimension.
    LOCAL_SHAPE = "sdy.local-shape", "A manual computation works on one device's parts",
    ("%x: tensor<8xf32>")
    "sdy.manual_computation(%x) in_shardings=[<mesh<[\"x\"=2]>, [{\"x\"}]>] out_shardings=[]\n      \
    manual_axes={\"x\"} (%part: tensor<"
    ["8" => "4"] "xf32>) {\n    sdy.return\n  } : (tensor<8xf32>) -> ()"
}

pub static ANNOTATIONS: VerifyAttrSymbolUses = VerifyAttrSymbolUses(annotations);
pub static UNCHECKED: UncheckedAttrs = UncheckedAttrs(&["sdy.sharding_rule"]);

/// The attribute `sdy.sharding` on any op, and on the arguments and results of a function.
fn annotations(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let c = Checker::new(ir, op);
    c.under(&SHARDING);
    let sharding_in =
        |attrs: &[NamedAttr]| Some(attrs.iter().find(|attr| ir.name_str(attr.name) == "sdy.sharding")?.value);
    if let Some(attr) = sharding_in(ir.discardable_attrs(op)) {
        ensure!(op c, is_a(ir, attr, SHARDING_PER_VALUE_ATTR), "should have a sharding attribute of type TensorShardingPerValueAttr");
        match &fields(ir, attr)[1..] {
            // It says where an op without results runs.
            &[only] if c.results.is_empty() => _ = mesh_of(&c, symbols, only, "result 0 - ")?,
            shardings => {
                check_count(&c, "result", shardings, c.results)?;
                for (index, (&sharding, &ty)) in shardings.iter().zip(c.results).enumerate() {
                    part(&c, symbols, sharding, ty, &[], &prefix("result", index, shardings))?;
                }
            }
        }
    }
    let Some(signature) = function_signature(ir, op) else { return Ok(()) };
    for (noun, name, types) in [("arg", "arg_attrs", &signature.inputs), ("result", "res_attrs", &signature.results)] {
        let lists = ir.attr(op, name).and_then(|lists| ir.as_array(lists)).unwrap_or_default();
        for (index, (&list, &ty)) in lists.iter().zip(types).enumerate() {
            let Some(attr) = ir.as_dictionary(list).and_then(sharding_in) else { continue };
            let prefix = format!("{noun} {index} - ");
            ensure!(op c, is_a(ir, attr, SHARDING_ATTR), "{prefix}should have a sharding attribute of type TensorShardingAttr");
            part(&c, symbols, attr, ty, &[], &prefix)?;
        }
    }
    Ok(())
}

fn is_a(cx: &Context, attr: Attr, key: CustomKey) -> bool {
    cx.attr_params(attr, key).is_some()
}

fn prefix(noun: &str, index: usize, shardings: &[Attr]) -> String {
    if shardings.len() == 1 { format!("{noun} - ") } else { format!("{noun} {index} - ") }
}

fn check_count(c: &Checker, noun: &str, shardings: &[Attr], types: &[Type]) -> Result {
    let (found, count) = (shardings.len(), types.len());
    ensure!(op c, found == count, "{noun} shardings don't match number of values: {found} shardings vs {count} values");
    Ok(())
}

pub fn sharded_value(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let c = Checker::new(ir, op);
    part(&c, symbols, ir.attr(op, "sharding").unwrap_or(Attr::UNIT), c.result(), &[], "").map(|_| ())
}

pub fn manual_computation(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let c = Checker::new(ir, op);
    let listed = |name| c.fields(name).get(1..).unwrap_or_default();
    for (noun, name, wholes, parts) in [
        ("operand", "in_shardings", &c.operands[..], c.arguments(0)),
        ("result", "out_shardings", c.results, c.returned(0)),
    ] {
        let (shardings, count) = (listed(name), wholes.len());
        c.under(&LOCAL_SHAPE);
        check_count(&c, noun, shardings, wholes)?;
        ensure!(
            op c, parts.len() == count,
            "number of op {noun}s and region {noun}s must match. Op has {count} op {noun}s and {} region {noun}s",
            parts.len()
        );
        for (index, &found) in parts.iter().enumerate() {
            let wanted = part(
                &c,
                symbols,
                shardings[index],
                wholes[index],
                listed("manual_axes"),
                &prefix(noun, index, shardings),
            )?;
            c.under(&LOCAL_SHAPE);
            ensure!(
                op c, wanted == found,
                "{noun} shape, corresponding sharding, and region {noun} shape at index {index} must match. Expected \
                local shape {}, actual local shape {}",
                c.quote(wanted),
                c.quote(found)
            );
        }
    }
    Ok(())
}
