use irlab_ir::*;
use irlab_verify::rules::{DIALECT_ATTRIBUTES, RESULT_COUNT};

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

pub fn cast(ir: &Ir, op: Op) -> Result {
    require!(!ir.results(op).is_empty(), ir, op, RESULT_COUNT, "expected at least one result for cast operation");
    Ok(())
}
