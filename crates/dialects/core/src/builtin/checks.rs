use irlab_ir::*;
use irlab_verify::hooks::VerifyOpAttr;
use irlab_verify::rules::DIALECT_ATTRIBUTES;

pub fn module(ir: &Ir, op: Op) -> Result {
    for name in ir.discardable_attrs(op).iter().map(|attr| ir.name_str(attr.name)) {
        require!(
            name.contains('.'),
            ir,
            op,
            DIALECT_ATTRIBUTES,
            "can only contain attributes with dialect-prefixed names, found: '{name}'"
        );
    }
    // Some attributes, such as a data layout, apply to the module under any name. Their definitions have the hook.
    for &attr in ir.discardable_attrs(op) {
        if let AttrKind::Custom(custom) = ir.attr_kind(attr.value)
            && let Some(VerifyOpAttr(verify)) = ir.custom_hooks(custom.id).get()
        {
            verify(ir, op, attr)?;
        }
    }
    Ok(())
}
