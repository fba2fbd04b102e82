//! The attributes that steer bufferization from other dialects' ops.

use irlab_ir::schema::EffectKind;
use irlab_ir::*;

rule! {
    /// Bufferization reads three attributes of a function's argument: `writable` says whether its buffer may be changed
    /// in place, `access` what the function does with it, and `buffer_layout` its layout. On an op that allocates or
    /// frees, `manual_deallocation` keeps the passes from adding to that. Any other name would be silently ignored.
    ATTRIBUTE = "bufferization.attribute", "An attribute for bufferization is one that it reads",
    bad: "func.func @f(%t: tensor<4xf32> {bufferization.access = \"all\"}) {\n  return\n}",
    good: "func.func @f(%t: tensor<4xf32> {bufferization.access = \"read-write\"}) {\n  return\n}",
}

pub fn verify_on_argument(ir: &Ir, op: Op, _: usize, NamedAttr { name, value }: NamedAttr) -> Result {
    let name = ir.name_str(name);
    let complaint = match name.trim_start_matches("bufferization.") {
        "writable" if ir.as_bool(value).is_none() => format!("'{name}' is expected to be a boolean attribute"),
        "writable" if irlab_verify::is_declaration(ir, op) => format!("'{name}' is invalid on external functions"),
        "writable" => return Ok(()),
        "access" => match ir.as_str(value) {
            Some("none" | "read" | "write" | "read-write") => return Ok(()),
            Some(_) => format!("invalid value for '{name}'"),
            None => format!("'{name}' is expected to be a string attribute"),
        },
        "buffer_layout" => match ir.attr_kind(value) {
            AttrKind::AffineMap(_) | AttrKind::Strided { .. } => return Ok(()),
            _ => format!("'{name}' is expected to be a memref layout attribute"),
        },
        // MLIR names this attribute, whichever was given.
        _ => "attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect".into(),
    };
    Err(ir.error(op, &ATTRIBUTE, complaint).label(ir.loc(op), format!("has `{name}` on an argument")))
}

pub fn verify_on_op(ir: &Ir, op: Op, attr: NamedAttr) -> Result {
    let name = ir.name_str(attr.name);
    if name != "bufferization.manual_deallocation" {
        let message = format!("attribute '\"{name}\"' not supported as an op attribute by the bufferization dialect");
        return Err(ir.error(op, &ATTRIBUTE, message));
    }
    let effects = irlab_passes::own_effects(ir, op).unwrap_or_default();
    require!(
        effects.iter().any(|effect| matches!(effect.kind, EffectKind::Allocate | EffectKind::Free)),
        ir,
        op,
        ATTRIBUTE,
        "attribute '{name}' can be used only on ops that have an allocation and/or free side effect"
    );
    Ok(())
}
