//! Shardings against their meshes and their tensors.

use irlab_ir::*;
use irlab_verify::SymbolTables;

use crate::checker::*;

hlo_rule! {
    /// A sharding names a mesh, and lists for each dimension of the tensor the axes of that mesh that split it. With an
    /// unknown mesh or axis, or another number of lists, it does not say where an element lives.
    SHARDING = "sdy.sharding", "A sharding fits its mesh and its tensor",
    ("%x: tensor<8xf32>") "%y = sdy.sharding_constraint %x <mesh<[\"x\"=2]>, [{\"" ["y" => "x"] "\"}]> : tensor<8xf32>"
}

hlo_rule! {
    /// The region of a manual computation sees one device's part of each operand, and returns its part of each result.
    /// A part's size is the whole size, divided by the sizes of the manual axes that split that dimension.
    LOCAL_SHAPE = "sdy.local-shape", "A manual computation works on one device's parts",
    ("%x: tensor<8xf32>")
    "sdy.manual_computation(%x) in_shardings=[<mesh<[\"x\"=2]>, [{\"x\"}]>] out_shardings=[]\n      \
    manual_axes={\"x\"} (%part: tensor<"
    ["8" => "4"] "xf32>) {\n    sdy.return\n  } : (tensor<8xf32>) -> ()"
}

/// Checks a sharding of `ty`, and gives the type of one part, if the axes in `manual` split it.
fn part(
    c: &Checker,
    symbols: &mut SymbolTables,
    sharding: Attr,
    ty: Type,
    manual: &[Attr],
    prefix: &str,
) -> Result<Type> {
    c.under(&SHARDING);
    let (ir, [_, mesh, dims @ ..]) = (c.ir, fields(c.ir, sharding)) else { return Ok(ty) };
    let found = match ir.as_flat_symbol(*mesh) {
        Some(_) => symbols.lookup(ir, c.op, *mesh).and_then(|named| ir.attr(named, "mesh")),
        None => Some(*mesh),
    };
    ensure!(op c, found.is_some(), "{prefix}unknown mesh: {}", ir.show(*mesh));
    let axes = found.and_then(|mesh| fields(ir, mesh).get(1..)).unwrap_or_default();
    let mut sizes = c.shape(ty).to_vec();
    let is_one_device = axes.is_empty() && dims.is_empty();
    ensure!(
        op c, is_one_device || dims.len() == sizes.len(),
        "{prefix}sharding doesn't match tensor rank: {} != {}",
        dims.len(),
        sizes.len()
    );
    for (size, &names) in sizes.iter_mut().zip(dims) {
        for name in ir.as_array(names).unwrap_or_default() {
            let count = axes.chunks_exact(2).find(|axis| axis[0] == *name).and_then(|axis| ir.as_int(axis[1]));
            ensure!(op c, count.is_some(), "{prefix}unknown axis name: {}", ir.show(*name));
            if manual.contains(name) && *size != DYNAMIC {
                *size /= count.unwrap_or(1).max(1);
            }
        }
    }
    Ok(if ir.is_tensor(ty) { ir.tensor_type(&sizes, c.element(ty)) } else { ty })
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
        ensure!(
            op c, shardings.len() == count,
            "{noun} shardings don't match number of values: {} shardings vs {count} values",
            shardings.len()
        );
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
                &format!("{noun} {index} - "),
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
