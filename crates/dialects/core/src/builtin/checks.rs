use irlab_ir::*;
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
    Ok(())
}
